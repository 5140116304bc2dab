//! `tumblewall check`

mod class;
mod one_file;
mod programs;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tumblewall::internal::judge::{Answers, FileNote, Grader, Row, Strictness};
use tumblewall::internal::limits::INPUT_BYTES;

use self::programs::{Run, Runner};
use crate::findings::Details;
use crate::input::{self, Found, Reading, STDIN};
use crate::output::Output;
use crate::problem::Problem;
use crate::solving::{self, Resources};
use crate::{Status, form};

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// A file of levels, a link, or - for standard input
    levels: PathBuf,
    /// Files with one answer a line, or - for standard input. With --run, the programs
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    /// Run each file once for each level, as in 'python3 {}'
    ///
    /// {} is the file. The level comes on standard input, or as a file where the command has {level}.
    /// There is no shell, and each run has an empty folder. --time-limit [default: 5] and --memory-limit are then for each run
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// The form in which programs get a level [default: tumblewall, or grid with --legend]
    #[arg(long, value_name = "FORM", requires = "run", ignore_case = true)]
    #[arg(value_parser = form::parser())]
    to: Option<String>,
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

/// The marks of one file, and what they rest on.
struct Marked {
    row: Row,
    /// `None` if it could not be read or run.
    answers: Option<Answers>,
    /// One for each level, if it is a program.
    runs: Vec<Run>,
}

impl Marked {
    fn unread(path: &Path, error: &io::Error) -> Self {
        let row = Row::unread(path.display().to_string(), error.to_string());
        Self { row, answers: None, runs: Vec::new() }
    }
}

pub fn run(mut args: Args) -> Result<Status, Problem> {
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
    let mut runner = Runner::from_args(&mut args)?;
    let found = match &runner {
        Some(runner) if runner.form.is_bare_grid() => {
            args.reading.open_with_or_without_legend(&args.levels)
        }
        _ => args.reading.open(&args.levels),
    }?;
    let name = found.name().to_owned();
    let found = found.map(|found| match &mut runner {
        Some(runner) => runner.add_level(found?, &name),
        None => found,
    });
    let solved = solving::solve_all(found, &args.resources, &output, record, give);
    let grader = Grader::new(levels, outcomes, args.strictness());
    let is_explained = args.answers.len() == 1 && !args.json && !args.csv;
    if is_explained && runner.is_none() {
        let path = &args.answers[0];
        let marked = grade(path, &grader).map_err(|error| unreadable(path, &error))?;
        return one_file::report(&args, &grader, &marked, solved, &output);
    }
    // Marks for only some of the levels would be taken for the whole.
    solved?;
    let Some(runner) = runner else {
        let marked = args.answers.iter().map(|path| {
            grade(path, &grader).unwrap_or_else(|error| {
                output.flush();
                unreadable(path, &error).report();
                Marked::unread(path, &error)
            })
        });
        return Ok(class::report(&args, &grader, marked, &output));
    };
    let marked = runner.grade(&args, &grader)?;
    if is_explained {
        return one_file::report(&args, &grader, &marked[0], Ok(()), &output);
    }
    Ok(class::report(&args, &grader, marked.into_iter(), &output))
}

impl Args {
    const fn strictness(&self) -> Strictness {
        Strictness { like_judge: self.strict, any_length: self.any_length, moves_only: self.moves }
    }
}

fn grade(path: &Path, grader: &Grader) -> io::Result<Marked> {
    let mut bytes = Vec::new();
    input::open_bytes(path, "answers")?.take(INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > INPUT_BYTES {
        let limit = INPUT_BYTES >> 20;
        return Err(io::Error::other(format!(
            "it is over the limit of {limit} MB: does the program loop?"
        )));
    }
    let answers = grader.read(&input::decode(&bytes));
    let row = grader.grade(path.display().to_string(), &answers);
    Ok(Marked { row, answers: Some(answers), runs: Vec::new() })
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let name = if path == Path::new(STDIN) { Path::new("<stdin>") } else { path };
    input::unreadable(&name.display().to_string(), error)
}

/// What the text calls a verdict, whose message tells the rest.
fn plain_verdict(verdict: &str) -> &str {
    match verdict {
        "right" | "unknown" | "timeout" | "crash" => verdict,
        "needs-look" => "needs a look",
        _ => "wrong",
    }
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
