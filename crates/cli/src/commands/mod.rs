//! The subcommands, one a file.

mod convert;
mod solve;

use crate::Status;
use crate::problem::Problem;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each level's answer, as its judge expects it
    Solve(solve::Args),
    /// Print the levels in another format
    Convert(convert::Args),
}

impl Command {
    pub fn run(self) -> Result<Status, Problem> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Convert(args) => convert::run(&args),
        }
    }
}
