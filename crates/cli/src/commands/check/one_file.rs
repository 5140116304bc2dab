//! Explaining each answer of one file.

use std::path::Path;

use tumblewall::internal::judge::{FileNote, Grader, Mark};

use super::{Args, read_answers, status, unreadable};
use crate::Status;
use crate::output::Output;
use crate::problem::{self, Problem, printable};

/// `solved` is what ended the levels early, if anything did.
pub fn run(
    args: &Args,
    path: &Path,
    grader: &Grader,
    solved: Result<(), Problem>,
    output: &Output,
) -> Result<Status, Problem> {
    let answers = read_answers(path, grader).map_err(|error| unreadable(path, &error))?;
    let row = grader.grade(String::new(), &answers);
    let say = |line: String| output.write((printable(&line) + "\n").as_bytes());
    let (habits, notes): (Vec<_>, Vec<_>) =
        row.notes.iter().partition(|note| matches!(note, FileNote::Habit(_)));
    for habit in habits {
        say(habit.to_string());
    }
    for (index, Mark { verdict, message }) in row.marks.iter().enumerate() {
        let word = if matches!(*verdict, "right" | "unknown") { verdict } else { "wrong" };
        let reason = message.as_ref().map(|message| format!(": {message}")).unwrap_or_default();
        say(format!("level {}: {word}{reason}", index + 1));
        // Of several levels in a row with no answer, only the first can be the cause.
        let is_cause = index == 0 || answers.placed[index - 1..=index].iter().any(Option::is_some);
        if let Some(finding) =
            (word == "wrong" && is_cause).then(|| grader.explain(&answers, index)).flatten()
        {
            output.write(args.details.describe(&finding).as_bytes());
        }
    }
    solved?;
    for note in notes {
        match note {
            FileNote::Skipped { .. } | FileNote::SAsSwap { .. } => problem::note(&note.to_string()),
            _ => say(note.to_string()),
        }
    }
    say(row
        .right
        .map_or("no score".to_owned(), |right| format!("{right} of {} right", row.marks.len())));
    Ok(status(&row))
}
