//! Grading any number of files, one at a time, on levels that are solved once.

use serde::Serialize;
use tumblewall::internal::judge::{FileNote, Grader, Mark, Row};
use tumblewall::internal::text::with_byte_order_mark;

use super::{Args, read_answers, status, unreadable};
use crate::Status;
use crate::output::{Output, json_line};
use crate::problem::{self, printable};

pub fn run(args: &Args, grader: &Grader, output: &Output) -> Status {
    let mut table = grader.csv_header();
    let mut statuses = Vec::new();
    for path in &args.answers {
        let file = path.display().to_string();
        let row = match read_answers(path, grader) {
            Ok(answers) => grader.grade(file, &answers),
            Err(error) => {
                output.flush();
                unreadable(path, &error).report();
                Row::unread(file, error.to_string())
            }
        };
        match (args.csv, args.json) {
            (true, _) => table += &grader.csv_row(&row),
            (_, true) => output.write(as_json(&row).as_bytes()),
            _ => output.write(as_text(&row).as_bytes()),
        }
        statuses.push(status(&row));
    }
    if args.csv {
        output.write(with_byte_order_mark(table).as_bytes());
    }
    let gravest_first = [Status::BadInput, Status::Wrong, Status::Unknown];
    gravest_first.into_iter().find(|grave| statuses.contains(grave)).unwrap_or(Status::Answered)
}

/// The score, and under it only what is amiss.
fn as_text(Row { file, right, marks, notes }: &Row) -> String {
    let mut lines = vec![match (right, &notes[..]) {
        (Some(right), _) => format!("{file}: {right} of {} right", marks.len()),
        (_, [FileNote::Unread { .. }]) => format!("{file}: not graded"),
        _ => format!("{file}: no score"),
    }];
    let notes = notes.iter().filter(|note| !matches!(note, FileNote::Unread { .. }));
    let (habits, notes): (Vec<_>, Vec<_>) = notes.partition(|it| matches!(it, FileNote::Habit(_)));
    lines.extend(habits.iter().map(|habit| format!("  {habit}")));
    // A note says how many are missing at the end.
    let answered = marks.iter().rposition(|mark| mark.verdict != "missing").map_or(0, |it| it + 1);
    for (number, Mark { verdict, message }) in (1..).zip(&marks[..answered]) {
        let message = message.as_ref().map(ToString::to_string).unwrap_or_default();
        match *verdict {
            "right" => {}
            "unknown" => lines.push(format!("  level {number}: unknown: {message}")),
            _ => lines.push(format!("  level {number}: wrong: {message}")),
        }
    }
    lines.extend(notes.iter().map(|note| format!("  {note}")));
    lines.iter().map(|line| printable(line) + "\n").collect()
}

#[derive(Serialize)]
struct JsonMark<'a> {
    file: &'a str,
    /// `None` for a fault of the whole file.
    level: Option<usize>,
    verdict: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// Notes that are no faults go to standard error.
fn as_json(Row { file, marks, notes, .. }: &Row) -> String {
    let object = |level, verdict, message| json_line(&JsonMark { file, level, verdict, message });
    let mut text = String::new();
    for (number, mark) in (1..).zip(marks) {
        let message = mark.message.as_ref().map(ToString::to_string);
        text += &object(Some(number), mark.verdict, message);
    }
    for note in notes {
        match note {
            FileNote::Unread { reason } => {
                text += &object(None, "unreadable-file", Some(reason.clone()));
            }
            FileNote::TooMany { .. } => text += &object(None, "too-many", Some(note.to_string())),
            FileNote::TooFew { .. } => {}
            _ if note.needs_look() => text += &object(None, "needs-look", Some(note.to_string())),
            _ => problem::note(&format!("{file}: {note}")),
        }
    }
    text
}
