//! `tumblewall solve --algorithm`

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use tumblewall::Outcome;
use tumblewall::internal::Direction;
use tumblewall::internal::search::{
    Algorithm, Comparison, Costs, Run, RunSettings, Stats, parse_order,
};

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
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Textbook {
    /// Use a textbook search in place of the fast solver, or several parted by commas
    #[arg(long, value_name = "NAMES", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = one_of(Algorithm::ALL.to_vec(), Algorithm::name))]
    algorithm: Vec<Algorithm>,
    /// Print a table, with the length, counts, time and memory of each level and search
    #[arg(long, conflicts_with_all = ["json", "moves"])]
    csv: bool,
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
    fn searches(&self) -> Vec<RunSettings> {
        let usual = RunSettings::default();
        let implied = [if self.costs.is_some() { Algorithm::UniformCost } else { usual.algorithm }];
        let algorithms = if self.algorithm.is_empty() { &implied[..] } else { &self.algorithm };
        let settings = |&algorithm| RunSettings {
            algorithm,
            costs: self.costs.unwrap_or(usual.costs),
            order: self.order.unwrap_or(usual.order),
            visited: !self.no_visited,
            budget: self.budget.unwrap_or(usual.budget),
        };
        algorithms.iter().map(settings).collect()
    }

    fn has_costs(&self, algorithm: Algorithm) -> bool {
        self.costs.is_some() || algorithm == Algorithm::UniformCost
    }
}

pub fn run(args: &Args, levels: Levels, output: &Output) -> Result<Status, Problem> {
    let textbook = &args.textbook;
    if !textbook.csv {
        return search_all(args, levels, |found, run, outcome, _| {
            output.write(&answer(args, found, run, outcome));
            output.flush();
        });
    }
    // It is printed at the end, since only then is it known whether it needs a byte-order mark.
    let mut table = None;
    let status = search_all(args, levels, |found, run, outcome, time| {
        let table = table.get_or_insert_with(|| Comparison::new(&run.settings().costs));
        table.add(found.number, found.level.title().unwrap_or_default(), run, outcome, time);
    });
    if let Some(table) = table {
        output.write(table.csv().as_bytes());
    }
    status
}

/// Runs each search on each level, up to the first bad one.
fn search_all(
    args: &Args,
    levels: Levels,
    mut give: impl FnMut(&Found, &Run, &Outcome, Duration),
) -> Result<Status, Problem> {
    let (textbook, searches) = (&args.textbook, args.textbook.searches());
    for RunSettings { algorithm, .. } in searches.iter().filter(|each| !each.is_optimal()) {
        let name = algorithm.name();
        problem::note(&if textbook.has_costs(*algorithm) {
            format!("{name} ignores costs: its solutions may not be the cheapest")
        } else {
            format!("{name} is not optimal: its solutions may not be the shortest")
        });
    }
    let started = Instant::now();
    let mut status = Status::Answered;
    for found in levels {
        let found = found?;
        for settings in &searches {
            let subject = match searches.len() {
                1 => found.to_string(),
                _ => format!("{found} by {}", settings.algorithm.name()),
            };
            if textbook.trace && (found.number > 1 || searches.len() > 1) {
                problem::note(&format!("the trace of {subject} follows"));
            }
            let begun = Instant::now();
            let (outcome, run) = search(&found, settings, args, started);
            give(&found, &run, &outcome, begun.elapsed());
            if textbook.stats && !args.json {
                note_counts(textbook, &found, &run);
            }
            if let Outcome::Unknown(reason) = outcome {
                status = Status::Unknown;
                let is_spent = run.stats().expanded >= settings.budget;
                let help = if is_spent { "allow more with --budget" } else { remedy(&reason) };
                problem::warn(&format!("{subject} is Unknown: {reason}"), help);
            }
        }
    }
    Ok(status)
}

fn answer(args: &Args, found: &Found, run: &Run, outcome: &Outcome) -> Vec<u8> {
    if !args.json {
        let mut line = Vec::new();
        write_answer(&mut line, args, found.level.kind(), outcome);
        return line;
    }
    let (textbook, settings) = (&args.textbook, run.settings());
    let Stats { expanded, generated, largest_frontier } = run.stats();
    let (algorithm, optimal) = (settings.algorithm.name(), settings.is_optimal());
    let counts = json::Stats { algorithm, optimal, expanded, generated, largest_frontier };
    let object = json::Object {
        answer: outcome.into(),
        cost: run.cost().filter(|_| textbook.has_costs(settings.algorithm)),
        // They name the search, which tells a level's objects apart.
        stats: (textbook.stats || textbook.algorithm.len() > 1).then_some(counts),
    };
    json_line(&object).into_bytes()
}

fn note_counts(textbook: &Textbook, found: &Found, run: &Run) {
    let algorithm = run.settings().algorithm;
    let (name, Stats { expanded, generated, largest_frontier }) = (algorithm.name(), run.stats());
    problem::note(&format!(
        "{found}, {name}: {expanded} expanded, {generated} generated, \
         largest frontier {largest_frontier}"
    ));
    if let Some(cost) = run.cost().filter(|_| textbook.has_costs(algorithm)) {
        problem::note(&format!("{found}, {name}: the solution costs {cost}"));
    }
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
