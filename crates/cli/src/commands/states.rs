//! `tumblewall states`

use std::num::NonZero;

use indicatif::HumanCount;
use tumblewall::internal::search::{StateGraph, TooMany};

use crate::Status;
use crate::input::{Found, Input};
use crate::output::{Output, counted};
use crate::problem::Problem;
use crate::solving::Memory;

#[derive(clap::Args)]
pub struct Args {
    /// Which level of several, from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZero<usize>>,
    /// Refuse a level that has more states than this
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    budget: u32,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    let found = chosen_level(args)?;
    let graph = StateGraph::of(&found.level, args.budget, &args.memory.options());
    let graph = graph.map_err(|limit| match limit {
        TooMany::States => {
            let most = HumanCount(args.budget.into());
            Problem::new(format!("{found} has more states than the limit of {most}"))
                .with_help("take a smaller level, or allow more with --budget")
        }
        TooMany::Bytes => Problem::new(format!("the states of {found} do not fit in memory"))
            .with_help("take a smaller level, or allow more with --memory-limit"),
    })?;
    let output = Output::new();
    output.write(StateGraph::CSV_HEADER.as_bytes());
    for row in graph.csv_rows() {
        output.write(row.as_bytes());
    }
    Ok(Status::Answered)
}

fn chosen_level(args: &Args) -> Result<Found, Problem> {
    let mut levels = args.input.open()?;
    let (name, wanted) = (levels.name().to_owned(), args.level.map_or(1, NonZero::get));
    let mut count = 0;
    while let Some(found) = levels.next().transpose()? {
        count = found.number;
        if count < wanted {
            continue;
        }
        if args.level.is_none() && levels.next().transpose()?.is_some() {
            return Err(Problem::new(format!("{name} has more than one level"))
                .with_help("choose one, as with --level 1"));
        }
        return Ok(found);
    }
    Err(Problem::new(format!("there is no level {wanted}: {name} has {}", counted(count, "level"))))
}
