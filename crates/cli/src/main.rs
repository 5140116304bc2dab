//! The `tumblewall` command.

mod commands;
mod findings;
mod form;
mod input;
mod output;
mod parallel;
mod problem;
mod program;
mod progress;
mod seed;
mod site;
mod solving;
#[cfg(test)]
mod surface;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;

/// Shortest solutions to Bloxorz (POJ 3322) and Wall Pushers (UVa 10384)
#[derive(Parser)]
#[command(name = "tumblewall", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  tumblewall solve levels.txt               what the judge expects
  tumblewall solve --moves < levels.txt     the moves themselves
  tumblewall convert --to judge course.txt  a course's level as the judge's input
  tumblewall check levels.txt out.txt       why a program's answers are wrong
  tumblewall check --csv levels.txt out/*   a class's table of marks
  tumblewall check levels.txt --run 'python3 {}' class/*.py
                                            the marks of a class's programs
  tumblewall stress bloxorz -- ./program    a small level that a program fails

Exit status:
  0  answered (Impossible is an answer)
  1  check or stress found a wrong answer
  2  bad input or usage
  3  some answer is Unknown";

/// How a run ended, as its exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Answered = 0,
    Wrong = 1,
    BadInput = 2,
    Unknown = 3,
}

fn main() -> ExitCode {
    let result = parse_arguments().command.run();
    progress::finish();
    let status = result.unwrap_or_else(|problem| {
        problem.report();
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn parse_arguments() -> Cli {
    // On Windows the shell leaves `class/*.txt` to us.
    Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| {
        // The error quotes the arguments, so it is made again from ones that are safe to show.
        let safe = wild::args_os().map(|word| problem::printable(&word.to_string_lossy()));
        Cli::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}
