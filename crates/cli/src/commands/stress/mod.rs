//! `tumblewall stress`

mod report;
mod rules;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::TypedValueParser;
use tumblewall::internal::Kind;

use self::rules::Rules;
use self::trial::Tester;
use super::one_of;
use crate::findings::Details;
use crate::output::{Output, counted};
use crate::problem::Problem;
use crate::program::Program;
use crate::solving::parse_seconds;
use crate::{Status, form, progress, seed};

/// Without `--count`, a run ends at the first of these.
const USUAL_COUNT: u32 = 500;
const USUAL_TIME: Duration = Duration::from_secs(8);

/// Even a slow program gets the edge cases and a full-size board.
const LEAST_COUNT: u32 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The judge: bloxorz is POJ 3322 (AcWing 172, Luogu P10485, 滚石柱), and walls is UVa 10384
    #[arg(ignore_case = true, value_parser = puzzle_parser())]
    puzzle: Kind,
    /// The seed of the random inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try [default: 500, or as many as take 8 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// How long the program may take over one input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Also try mazes with no way out, which the judge never has, and expect Impossible
    #[arg(long)]
    unsolvable: bool,
    /// Test a course's program, which gets one small level a run and prints moves in any spelling
    #[arg(long)]
    moves: bool,
    /// Accept every legal win, and not only a shortest one. Implies --moves
    #[arg(long)]
    any_length: bool,
    /// The form in which a course's program gets a level [default: tumblewall, or grid with --legend]
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = form::parser())]
    to: Option<String>,
    /// The symbols of a grid, as in '0=void 1=floor S=start G=goal'
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<String>,
    /// Also write the failing input to a file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    details: Details,
    /// The program and its arguments. It reads standard input, or the file {level}, and prints its answers
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

/// A puzzle goes by its own name and by its judge's.
fn puzzle_parser() -> impl TypedValueParser<Value = Kind> {
    let by_judge = [("poj3322", Kind::Bloxorz), ("uva10384", Kind::Walls)];
    let names = Kind::ALL.iter().map(|&kind| (kind.name(), kind)).chain(by_judge);
    one_of(names, |(name, _)| name).map(|(_, kind)| kind)
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    let seed = args.seed.unwrap_or_else(seed::fresh);
    let rules = Rules::new(args)?;
    let mut tester = Tester::new(Program::new(&args.program), &rules, args.time_limit);
    let mut inputs = rules.inputs(seed)?;
    let started = Instant::now();
    let (mut tried, mut levels_tried) = (0, 0);
    let fraction_done = |tried: u32| {
        let of_count = f64::from(tried) / f64::from(args.count.unwrap_or(USUAL_COUNT));
        let is_timed = args.count.is_none() && tried >= LEAST_COUNT;
        of_count.max(if is_timed { started.elapsed().div_duration_f64(USUAL_TIME) } else { 0.0 })
    };
    while fraction_done(tried) < 1.0
        && let Some(levels) = inputs.next()
    {
        progress::show_bar(fraction_done(tried), format!("{levels_tried} levels right"));
        tried += 1;
        levels_tried += levels.len();
        let Some(failure) = tester.try_input(&levels)? else { continue };
        let failure = tester.shrink(failure)?;
        progress::finish();
        let output = Output::failing_when_closed();
        output.write(report::describe(&failure, &tester, &args.details).as_bytes());
        output.write(format!("found in input {tried} of --seed {seed}\n").as_bytes());
        if let Some(path) = &args.save {
            let refuse = |error| Problem::new(format!("cannot write {}: {error}", path.display()));
            std::fs::write(path, &failure.input).map_err(refuse)?;
        }
        return Ok(Status::Wrong);
    }
    progress::finish();
    let (levels, inputs) = (counted(levels_tried, "level"), counted(tried as usize, "input"));
    let slowest = tester.slowest.as_secs_f64();
    let summary =
        format!("passed: {levels} in {inputs} of --seed {seed}; the slowest took {slowest:.2} s\n");
    Output::new().write(summary.as_bytes());
    Ok(Status::Answered)
}
