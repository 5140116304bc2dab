//! Grading programs, each of which is run once for each level.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{fs, io, mem, slice};

use serde::Serialize;
use tumblewall::internal::Message;
use tumblewall::internal::judge::{Answers, FileNote, Grader, Mark};

use super::{Args, Marked, unreadable};
use crate::findings::{complaint, quoted};
use crate::form::Form;
use crate::input::{Found, decode};
use crate::problem::{self, Problem};
use crate::program::{Ending, Execution, Limits, Template};
use crate::{parallel, progress};

const USUAL_MEMORY: u64 = 1 << 30;

/// A large level's answer may be long, in words and by a depth-first search.
const OUTPUT_PER_INPUT_BYTE: usize = 16;

/// What one run took.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub seconds: f64,
    /// In bytes.
    pub peak_memory: u64,
    /// The ends of what it printed, where that may explain a fault.
    #[serde(skip)]
    pub quotes: String,
}

pub struct Runner {
    template: Template,
    pub form: Form,
    limits: Limits,
    /// Each level as the programs get it.
    inputs: Vec<String>,
}

impl Runner {
    /// Takes the arguments that `--run` gives another meaning.
    pub fn from_args(args: &mut Args) -> Result<Option<Self>, Problem> {
        let Some(command) = &args.run else { return Ok(None) };
        let template = Template::parse(command)?;
        let form = Form::new(args.to.as_deref(), args.reading.legend()?)?;
        let (time, memory) = args.resources.take_limits();
        let usual = Limits::sharing_machine(args.resources.threads());
        let memory = memory.map_or(usual.memory.min(USUAL_MEMORY), |bytes| bytes as u64);
        let limits = Limits { time: time.unwrap_or(usual.time), memory, ..usual };
        Ok(Some(Self { template, form, limits, inputs: Vec::new() }))
    }

    /// Refuses a level of the file `name` that the form cannot hold.
    pub fn add_level(&mut self, found: Found, name: &str) -> Result<Found, Problem> {
        let input = self.form.write(slice::from_ref(&found.level));
        self.inputs
            .push(input.map_err(|error| Problem::in_input(error, name).on_line(found.line))?);
        Ok(found)
    }

    /// Prints no marks, since a closed pipe would end us with programs still running.
    pub fn grade(&self, args: &Args, grader: &Grader) -> Result<Vec<Marked>, Problem> {
        let (files, total) = (&args.answers, args.answers.len() * self.inputs.len());
        let (done, broken) = (AtomicUsize::new(0), OnceLock::new());
        let jobs = files.iter().flat_map(|file| self.inputs.iter().map(move |input| (file, input)));
        let work = |(file, input): (&PathBuf, &String)| {
            let execution = fs::metadata(file).and_then(|_| {
                let program = self.template.program(file);
                let output = self.limits.output + OUTPUT_PER_INPUT_BYTE * input.len();
                program.run(input, Limits { output, ..self.limits }).inspect_err(|error| {
                    if !self.template.starts_file() || error.kind() == io::ErrorKind::Other {
                        broken.get_or_init(|| program.explain(error));
                    }
                })
            });
            let done = done.fetch_add(1, SeqCst) + 1;
            progress::show_bar(done as f64 / total as f64, format!("{done} of {total} runs"));
            execution.map(without_flood)
        };
        let (mut marked, mut executions) = (Vec::new(), Vec::new());
        let give = |execution| {
            executions.push(execution);
            if executions.len() == self.inputs.len() && broken.get().is_none() {
                let file = &files[marked.len()];
                marked.push(
                    match mem::take(&mut executions).into_iter().collect::<Result<Vec<_>, _>>() {
                        Ok(executions) => mark(args, grader, file, &executions),
                        Err(error) => self.not_run(file, &error),
                    },
                );
            }
        };
        let jobs = jobs.take_while(|_| broken.get().is_none());
        parallel::map_in_order(args.resources.threads(), jobs, work, give);
        progress::finish();
        if let Some(problem) = broken.into_inner() {
            return Err(problem);
        }
        warn_if_all_crash(&marked);
        Ok(marked)
    }

    fn not_run(&self, file: &Path, error: &io::Error) -> Marked {
        if file.exists() {
            self.template.program(file).explain(error).report();
        } else {
            unreadable(file, error).report();
        }
        Marked::unread(file, error)
    }
}

/// Of a failed run's output only the ends are ever shown, so no more is kept.
fn without_flood(mut execution: Execution) -> Execution {
    const END: usize = 2048;
    let Execution { ending, stdout, .. } = &mut execution;
    if *ending != Ending::Finished && stdout.len() > 2 * END {
        *stdout = [&stdout[..END], &stdout[stdout.len() - END..]].concat();
    }
    execution
}

fn mark(args: &Args, grader: &Grader, file: &Path, executions: &[Execution]) -> Marked {
    let grade = |counts: fn(&Execution) -> bool| {
        let outputs: Vec<_> =
            executions.iter().map(|it| decode(if counts(it) { &it.stdout } else { b"" })).collect();
        let outputs = outputs.iter().map(AsRef::as_ref);
        let answers = Answers::of_runs(outputs, grader.levels(), args.strictness());
        (grader.grade(file.display().to_string(), &answers), answers)
    };
    // As at a judge, what a failed run printed does not count. But a teacher may want to know.
    let (mut row, answers) = grade(|it| it.ending == Ending::Finished);
    let uncounted = LazyCell::new(|| {
        grade(|it| matches!(it.ending, Ending::Crashed(_) | Ending::TimedOut(_))).0
    });
    // Each level had its own run, so its mark says why it has no answer.
    row.notes.retain(|note| !matches!(note, FileNote::TooFew { .. }));
    let mut runs = Vec::new();
    for (index, (mark, execution)) in row.marks.iter_mut().zip(executions).enumerate() {
        let Execution { ending, stdout, stderr, took, peak_memory } = execution;
        if *ending != Ending::Finished {
            *mark = failed(execution, uncounted.marks.get(index));
        }
        let quotes = match mark.verdict {
            "timeout" | "crash" | "missing" | "several" => {
                quoted("output", stdout) + &quoted("standard error", stderr)
            }
            _ => String::new(),
        };
        let seconds = took.as_micros() as f64 / 1e6;
        runs.push(Run { seconds, peak_memory: *peak_memory, quotes });
    }
    Marked { row, answers: Some(answers), runs }
}

fn failed(Execution { ending, stderr, .. }: &Execution, uncounted: Option<&Mark>) -> Mark {
    let mut message = match (ending, complaint(stderr)) {
        (Ending::Crashed(_), Some(complaint)) => format!("{ending}, saying `{complaint}`"),
        _ => ending.to_string(),
    };
    if uncounted.is_some_and(|mark| mark.verdict == "right") {
        message += ", though it had printed a right answer";
    }
    let verdict = if ending.is_time_out() { "timeout" } else { "crash" };
    Mark { verdict, message: Some(Message::verbatim(message)) }
}

/// A sandbox or a script that fails by itself looks like a class in which everyone crashed.
fn warn_if_all_crash(marked: &[Marked]) {
    let mut marks = marked.iter().flat_map(|file| &file.row.marks);
    if marked.len() > 1
        && marks.clone().all(|mark| mark.verdict == "crash")
        && let Some(Mark { message: Some(first), .. }) = marks.next()
    {
        problem::warn(
            &format!("every run of every program crashed. In the first, {first}"),
            "check the command of --run, and that --to is the form that the programs read",
        );
    }
}
