//! `tumblewall solve`

mod json;
mod textbook;

use std::io::Write;

use tumblewall::internal::Kind;
use tumblewall::internal::judge::AnswerForm;
use tumblewall::{Outcome, Reason};

use self::textbook::Textbook;
use crate::Status;
use crate::input::{Found, Input};
use crate::output::{Output, json_line};
use crate::problem::{self, Problem};
use crate::solving::{self, Resources};

#[derive(clap::Args)]
pub struct Args {
    /// Print the moves for Bloxorz too, instead of their number
    #[arg(long)]
    moves: bool,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    textbook: Textbook,
}

/// The answers to a few levels in a row.
#[derive(Default)]
struct Answers {
    lines: Vec<u8>,
    /// Why any of them are `Unknown`, and what to do about it.
    warnings: Vec<(String, &'static str)>,
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    let levels = args.input.open()?;
    let output = Output::new();
    if args.textbook != Textbook::default() {
        return textbook::run(args, levels, &output);
    }
    let mut status = Status::Answered;
    let record = |answers: &mut Answers, found: Found, outcome: Outcome| {
        write_answer(&mut answers.lines, args, found.level.kind(), &outcome);
        if let Outcome::Unknown(reason) = outcome {
            answers.warnings.push((format!("{found} is Unknown: {reason}"), remedy(&reason)));
        }
    };
    solving::solve_all(levels, &args.resources, &output, record, |answers: Answers| {
        output.write(&answers.lines);
        for (warning, help) in &answers.warnings {
            status = Status::Unknown;
            output.flush();
            problem::warn(warning, help);
        }
    })?;
    Ok(status)
}

const fn remedy(reason: &Reason) -> &'static str {
    if reason.is_out_of_time() {
        "allow more with --time-limit, or any time with --time-limit none"
    } else {
        "allow more with --memory-limit, if the machine has it"
    }
}

fn write_answer(line: &mut Vec<u8>, args: &Args, kind: Kind, outcome: &Outcome) {
    match outcome {
        _ if args.json => line.extend(json_line(&json::Answer::from(outcome)).bytes()),
        Outcome::Solved(solution) if args.moves || kind.problem().answer == AnswerForm::Moves => {
            line.extend(solution.moves().iter().map(|&step| kind.letter(step) as u8));
            line.push(b'\n');
        }
        Outcome::Solved(solution) => _ = writeln!(line, "{}", solution.length()),
        Outcome::Impossible => line.extend(b"Impossible\n"),
        other => _ = writeln!(line, "{other}"),
    }
}
