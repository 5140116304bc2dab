//! The subcommands, one a file.

mod check;
mod convert;
mod generate;
mod link;
mod solve;
mod states;
mod stress;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::Status;
use crate::problem::Problem;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each level's answer, as its judge expects it
    Solve(solve::Args),
    /// Print a level's states as CSV, with their distances from the start and to the goal
    States(states::Args),
    /// Judge answers, or the programs that give them, and say why any are wrong
    Check(check::Args),
    /// Run a program on many inputs, and print a small one that it fails
    Stress(stress::Args),
    /// Print a link that opens each level in the browser
    Link(link::Args),
    /// Print the levels in another format
    Convert(convert::Args),
    /// Print new levels
    Generate(generate::Args),
}

impl Command {
    pub fn run(self) -> Result<Status, Problem> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::States(args) => states::run(&args),
            Self::Check(args) => check::run(args),
            Self::Stress(args) => stress::run(&args),
            Self::Link(args) => link::run(&args),
            Self::Convert(args) => convert::run(args),
            Self::Generate(args) => generate::run(&args),
        }
    }
}

/// Parses a choice by its name.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |given| {
        let is_named = |&choice: &T| name(choice).eq_ignore_ascii_case(&given);
        choices.iter().copied().find(is_named).ok_or("unknown")
    })
}
