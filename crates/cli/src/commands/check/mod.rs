//! `tumblewall check`

mod class;
mod one_file;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tumblewall::internal::judge::{Answers, FileNote, Grader, Row, Strictness};
use tumblewall::internal::limits::INPUT_BYTES;

use crate::Status;
use crate::findings::Details;
use crate::input::{self, Found, Reading, STDIN};
use crate::output::Output;
use crate::problem::Problem;
use crate::solving::{self, Resources};

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// A file of levels, a link, or - for standard input
    levels: PathBuf,
    /// Files with one answer a line, or - for standard input
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    /// Accept only what the judge does: its own spelling, one answer a line, and nothing else
    #[arg(long)]
    strict: bool,
    /// Accept only moves, and no count in their place
    #[arg(long)]
    moves: bool,
    /// Accept every legal win, and not only a shortest one. Implies --moves
    #[arg(long)]
    any_length: bool,
    /// Print a JSON object for each answer, one a line
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a table of marks, with a row for each file
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    details: Details,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    let readers_of_stdin = args.answers.iter().filter(|&path| path == Path::new(STDIN)).count();
    if readers_of_stdin + usize::from(args.levels == Path::new(STDIN)) > 1 {
        let problem = Problem::new("two files cannot both be standard input".to_owned());
        return Err(problem.with_help("put one of them in a file"));
    }
    let output = Output::failing_when_closed();
    let (mut levels, mut outcomes) = (Vec::new(), Vec::new());
    let record = |batch: &mut Vec<_>, found: Found, outcome| batch.push((found.level, outcome));
    let give = |batch: Vec<_>| {
        for (level, outcome) in batch {
            levels.push(level);
            outcomes.push(outcome);
        }
    };
    let solved = solving::solve_all(
        args.reading.open(&args.levels)?,
        &args.resources,
        &output,
        record,
        give,
    );
    let grader = Grader::new(levels, outcomes, args.strictness());
    match &args.answers[..] {
        [path] if !args.json && !args.csv => one_file::run(args, path, &grader, solved, &output),
        // Marks for only some of the levels would be taken for the whole.
        _ => solved.map(|()| class::run(args, &grader, &output)),
    }
}

impl Args {
    const fn strictness(&self) -> Strictness {
        Strictness { like_judge: self.strict, any_length: self.any_length, moves_only: self.moves }
    }
}

fn read_answers(path: &Path, grader: &Grader) -> io::Result<Answers> {
    let mut bytes = Vec::new();
    input::open_bytes(path, "answers")?.take(INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > INPUT_BYTES {
        let limit = INPUT_BYTES >> 20;
        return Err(io::Error::other(format!(
            "it is over the limit of {limit} MB: does the program loop?"
        )));
    }
    Ok(grader.read(&input::decode(&bytes)))
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let name = if path == Path::new(STDIN) { Path::new("<stdin>") } else { path };
    input::unreadable(&name.display().to_string(), error)
}

/// How a file's marks end the run.
fn status(Row { right, marks, notes, .. }: &Row) -> Status {
    let unknown = marks.iter().filter(|mark| mark.verdict == "unknown").count();
    let has_extra = notes.iter().any(|note| matches!(note, FileNote::TooMany { .. }));
    match (right, &notes[..]) {
        (_, [FileNote::Unread { .. }]) => Status::BadInput,
        (Some(right), _) if !has_extra && right + unknown == marks.len() => {
            if unknown > 0 {
                Status::Unknown
            } else {
                Status::Answered
            }
        }
        _ => Status::Wrong,
    }
}
