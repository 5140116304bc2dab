//! Explaining each answer of one file.

use tumblewall::internal::judge::{FileNote, Grader, Mark};

use super::{Args, Marked, plain_verdict, status};
use crate::Status;
use crate::output::Output;
use crate::problem::{self, Problem, printable};

/// `solved` is what ended the levels early, if anything did.
pub fn report(
    args: &Args,
    grader: &Grader,
    Marked { row, answers, runs }: &Marked,
    solved: Result<(), Problem>,
    output: &Output,
) -> Result<Status, Problem> {
    let Some(answers) = answers else { return Ok(Status::BadInput) };
    let say = |line: String| output.write((printable(&line) + "\n").as_bytes());
    let (habits, notes): (Vec<_>, Vec<_>) =
        row.notes.iter().partition(|note| matches!(note, FileNote::Habit(_)));
    for habit in habits {
        say(habit.to_string());
    }
    for (index, Mark { verdict, message }) in row.marks.iter().enumerate() {
        let word = plain_verdict(verdict);
        let reason = message.as_ref().map(|message| format!(": {message}")).unwrap_or_default();
        say(format!("level {}: {word}{reason}", index + 1));
        // Of several levels in a row with no answer, only the first can be the cause.
        let is_cause = index == 0 || answers.placed[index - 1..=index].iter().any(Option::is_some);
        if let Some(finding) =
            (word == "wrong" && is_cause).then(|| grader.explain(answers, index)).flatten()
        {
            output.write(args.details.describe(&finding).as_bytes());
        }
        if let Some(run) = runs.get(index).filter(|_| word != "right") {
            output.write(run.quotes.as_bytes());
        }
    }
    solved?;
    for note in notes {
        match note {
            FileNote::Skipped { .. } | FileNote::SAsSwap { .. } => problem::note(&note.to_string()),
            // The marks have said it.
            _ if note.needs_look() && !row.marks.is_empty() => {}
            _ => say(note.to_string()),
        }
    }
    say(row
        .right
        .map_or("no score".to_owned(), |right| format!("{right} of {} right", row.marks.len())));
    Ok(status(row))
}
