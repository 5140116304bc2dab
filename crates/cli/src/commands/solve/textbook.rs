//! `tumblewall solve --algorithm`

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process;
use std::time::Instant;

use indicatif::HumanCount;
use tumblewall::Outcome;
use tumblewall::internal::Direction;
use tumblewall::internal::search::{Algorithm, Costs, Run, RunSettings, Stats, parse_order};

use super::{Args, json, remedy, write_answer};
use crate::commands::one_of;
use crate::input::{Found, Levels};
use crate::output::{Output, json_line};
use crate::problem::{self, Problem};
use crate::{Status, progress};

/// Nodes between looks at the clock.
const SLICE: u64 = 1 << 16;

#[derive(clap::Args, Default, PartialEq)]
#[command(
    next_help_heading = "Textbook searches (each of these implies bfs, or --costs ucs, unless another is named)"
)]
pub struct Textbook {
    /// Use a textbook search in place of the fast solver
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// Count the states: on standard error, or in each object of --json
    #[arg(long)]
    stats: bool,
    /// Print each state as it is expanded, one a line on standard error
    #[arg(long)]
    trace: bool,
    /// What moves cost, for ucs and astar, as in 'fragile=3 bridge=2'. The names are floor,
    /// fragile, bridge, switch, split and push [default: 1 each]
    #[arg(long, value_name = "LIST")]
    costs: Option<Costs>,
    /// The order in which neighbours are tried [default: UDLR]
    #[arg(long, value_name = "LETTERS", value_parser = parse_order)]
    order: Option<[Direction; 4]>,
    /// Keep no visited set
    #[arg(long)]
    no_visited: bool,
    /// Give up after expanding this many states [default: 1000000]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

impl Textbook {
    /// `None` where the fast solver is wanted.
    pub fn settings(&self) -> Option<RunSettings> {
        let usual = RunSettings::default();
        let implied = if self.costs.is_some() { Algorithm::UniformCost } else { usual.algorithm };
        (*self != Self::default()).then(|| RunSettings {
            algorithm: self.algorithm.unwrap_or(implied),
            costs: self.costs.unwrap_or(usual.costs),
            order: self.order.unwrap_or(usual.order),
            visited: !self.no_visited,
            budget: self.budget.unwrap_or(usual.budget),
        })
    }
}

pub fn run(
    args: &Args,
    settings: &RunSettings,
    levels: Levels,
    output: &Output,
) -> Result<Status, Problem> {
    let (name, is_optimal) = (settings.algorithm.name(), settings.is_optimal());
    let has_costs = args.textbook.costs.is_some() || settings.algorithm == Algorithm::UniformCost;
    if !is_optimal && has_costs {
        problem::note(&format!("{name} ignores costs: its solutions may not be the cheapest"));
    } else if !is_optimal {
        problem::note(&format!("{name} is not optimal: its solutions may not be the shortest"));
    }
    let started = Instant::now();
    let mut status = Status::Answered;
    for found in levels {
        let found = found?;
        if args.textbook.trace && found.number > 1 {
            problem::note(&format!("the trace of {found} follows"));
        }
        let (outcome, run) = search(&found, settings, args, started);
        let Stats { expanded, generated, largest_frontier } = run.stats();
        let cost = run.cost().filter(|_| has_costs);
        if args.json {
            let counts = json::Stats {
                algorithm: name,
                optimal: is_optimal,
                expanded,
                generated,
                largest_frontier,
            };
            let object = json::Object {
                answer: (&outcome).into(),
                cost,
                stats: args.textbook.stats.then_some(counts),
            };
            output.write(json_line(&object).as_bytes());
        } else {
            let mut line = Vec::new();
            write_answer(&mut line, args, found.level.kind(), &outcome);
            output.write(&line);
        }
        output.flush();
        if args.textbook.stats && !args.json {
            problem::note(&format!(
                "{found}, {name}: {expanded} expanded, {generated} generated, \
                 largest frontier {largest_frontier}"
            ));
            if let Some(cost) = cost {
                problem::note(&format!("{found}, {name}: the solution costs {cost}"));
            }
        }
        if let Outcome::Unknown(reason) = outcome {
            status = Status::Unknown;
            let is_spent = expanded >= settings.budget;
            let help = if is_spent { "allow more with --budget" } else { remedy(&reason) };
            problem::warn(&format!("{found} is Unknown: {reason}"), help);
        }
    }
    Ok(status)
}

fn search(found: &Found, settings: &RunSettings, args: &Args, started: Instant) -> (Outcome, Run) {
    let resources = &args.resources;
    let mut time_is_up = resources.timer();
    let mut run = Run::new(&found.level, settings, &resources.options());
    loop {
        let outcome =
            if args.textbook.trace { advance_tracing(&mut run) } else { run.advance(SLICE) };
        let outcome = outcome.or_else(|| Some(run.out_of_time(time_is_up()?)));
        if let Some(outcome) = outcome {
            return (outcome, run);
        }
        let message = || format!("{found}, {} states", HumanCount(run.stats().expanded));
        progress::show(started.elapsed(), message);
    }
}

fn advance_tracing(run: &mut Run) -> Option<Outcome> {
    progress::hidden(|| {
        let mut trace = BufWriter::new(io::stderr());
        let outcome = run.advance_tracing(SLICE, |node| end_if_unread(writeln!(trace, "{node}")));
        end_if_unread(trace.flush());
        outcome
    })
}

/// A reader such as `head` has all that it wants. After any other failure the answers are still due.
fn end_if_unread(written: io::Result<()>) {
    if written.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        process::exit(Status::Answered as i32);
    }
}
