//! Grading any number of files, one at a time, on levels that are solved once.

use serde::Serialize;
use tumblewall::internal::judge::{FileNote, Grader, Mark, Row};
use tumblewall::internal::text::with_byte_order_mark;

use super::{Args, Marked, Run, plain_verdict, status};
use crate::Status;
use crate::output::{Output, json_line};
use crate::problem::{self, printable};

pub fn report(
    args: &Args,
    grader: &Grader,
    files: impl Iterator<Item = Marked>,
    output: &Output,
) -> Status {
    let csv_line = |line: String, usage: &str| match args.run {
        Some(_) => format!("{},{usage}\n", line.trim_end_matches('\n')),
        None => line,
    };
    let mut table = csv_line(grader.csv_header(), "seconds,peak memory (MB)");
    let mut statuses = Vec::new();
    for Marked { row, runs, .. } in files {
        match (args.csv, args.json) {
            (true, _) => table += &csv_line(grader.csv_row(&row), &usage_cells(&runs)),
            (_, true) => output.write(as_json(&row, &runs).as_bytes()),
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

/// The time of all the runs together, and the most memory of any.
fn usage_cells(runs: &[Run]) -> String {
    let Some(peak) = runs.iter().map(|run| run.peak_memory).max() else { return ",".to_owned() };
    let seconds: f64 = runs.iter().map(|run| run.seconds).sum();
    format!("{seconds:.3},{:.1}", peak as f64 / f64::from(1 << 20))
}

/// The score, and under it only what is amiss.
fn as_text(Row { file, right, marks, notes }: &Row) -> String {
    let mut lines = vec![match (right, &notes[..]) {
        (Some(right), _) => format!("{file}: {right} of {} right", marks.len()),
        (_, [FileNote::Unread { .. }]) => format!("{file}: not graded"),
        _ => format!("{file}: no score"),
    }];
    let notes = notes.iter().filter(|note| !matches!(note, FileNote::Unread { .. }));
    let notes = notes.filter(|note| marks.is_empty() || !note.needs_look());
    let (habits, notes): (Vec<_>, Vec<_>) = notes.partition(|it| matches!(it, FileNote::Habit(_)));
    lines.extend(habits.iter().map(|habit| format!("  {habit}")));
    // That note says how many are missing at the end.
    let is_short = notes.iter().any(|note| matches!(note, FileNote::TooFew { .. }));
    let skipped =
        marks.iter().rev().take_while(|mark| is_short && mark.verdict == "missing").count();
    // A program that does not even start fails alike on every level.
    let is_repeat =
        |one: &Mark, next: &Mark| one == next && ["crash", "timeout"].contains(&one.verdict);
    let mut last = 0;
    for alike in marks[..marks.len() - skipped].chunk_by(is_repeat) {
        let first = last + 1;
        last += alike.len();
        let levels = if first == last {
            format!("level {last}")
        } else {
            format!("levels {first} to {last}")
        };
        if let Mark { verdict, message: Some(message) } = &alike[0] {
            lines.push(format!("  {levels}: {}: {message}", plain_verdict(verdict)));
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
    #[serde(flatten)]
    run: Option<&'a Run>,
}

/// Notes that are no faults go to standard error.
fn as_json(Row { file, marks, notes, .. }: &Row, runs: &[Run]) -> String {
    let object = |level: Option<usize>, verdict, message| {
        let run = level.and_then(|number| runs.get(number - 1));
        json_line(&JsonMark { file, level, verdict, message, run })
    };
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
