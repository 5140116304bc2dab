//! `tumblewall generate`

use clap::builder::TypedValueParser;
use tumblewall::internal::generate::{Difficulty, Mechanism, Request, Series};
use tumblewall::internal::text::Target;
use tumblewall::internal::{Kind, Size};

use super::one_of;
use crate::output::Output;
use crate::problem::{self, Problem};
use crate::{Status, seed};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle to make levels of
    #[arg(ignore_case = true, value_parser = one_of(Kind::ALL.to_vec(), Kind::name))]
    puzzle: Kind,
    /// How hard the levels are [default: medium, or to suit --length]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The first level's seed; each further level takes the next [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Rows and columns, such as 10x15 [default: to suit the level]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Size>,
    /// The only mechanisms to use, each of them needed, such as fragile,switch. `push` is a maze's
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = mechanism_parser())]
    with: Vec<Choice>,
    /// The least and the most moves of a shortest solution, such as 10-30, or one number
    #[arg(long, value_name = "MIN-MAX", value_parser = parse_lengths)]
    length: Option<(u32, u32)>,
    /// Make the levels rise evenly from the least length to the greatest
    #[arg(long)]
    ramp: bool,
}

/// The word for no mechanism.
const NONE: &str = "none";

/// A word of `--with`.
type Choice = Option<Mechanism>;

pub fn run(args: &Args) -> Result<Status, Problem> {
    let seed = args.seed.unwrap_or_else(seed::fresh);
    let series = Series::new(Request {
        puzzle: args.puzzle,
        difficulty: args.difficulty,
        size: args.size,
        mechanisms: mechanisms(&args.with)?,
        lengths: args.length,
        ramp: args.ramp,
        count: args.count,
        seed,
    })?;
    if args.seed.is_none() {
        problem::note(&format!("--seed {seed} makes the same again"));
    }
    if let Some(lengths) = series.narrowed_lengths() {
        let (least, most) = (lengths.start(), lengths.end());
        problem::note(&format!("of these lengths, only {least}-{most} can be made"));
    }
    let output = Output::new();
    for (index, level) in series.levels().enumerate() {
        let level = level?;
        let separator = if index == 0 { "" } else { Target::Tumblewall.separator() };
        output.write(format!("{separator}{level}").as_bytes());
        output.flush();
    }
    Ok(Status::Answered)
}

fn mechanism_parser() -> impl TypedValueParser<Value = Choice> {
    let choices = Mechanism::ALL.map(Some).into_iter().chain([None]);
    one_of(choices, |choice| choice.map_or(NONE, Mechanism::name))
}

fn mechanisms(words: &[Choice]) -> Result<Option<Vec<Mechanism>>, Problem> {
    let named: Vec<_> = words.iter().copied().flatten().collect();
    match named.first() {
        Some(first) if words.contains(&None) => {
            let name = first.name();
            Err(Problem::new(format!("--with cannot have both `{NONE}` and `{name}`")))
        }
        _ => Ok((!words.is_empty()).then_some(named)),
    }
}

fn parse_lengths(text: &str) -> Result<(u32, u32), &'static str> {
    let number = |digits: &str| digits.trim().parse().ok();
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    number(least).zip(number(most)).ok_or("expected the least and the most moves, such as 10-30")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let number = |digits: &str| digits.trim().parse().ok();
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| Some(Size::new(number(rows)?, number(columns)?)))
        .ok_or("expected rows and columns, such as 10x15")
}
