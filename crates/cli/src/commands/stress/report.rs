//! What `stress` says about a failure.

use tumblewall::internal::text::{self, Target};

use super::Args;
use super::trial::Failure;
use crate::output::counted;
use crate::problem::printable;
use crate::program::{Ending, MOST_OUTPUT};

/// How much of the program's own output is quoted.
const END_LINES: usize = 4;
const LINE_WIDTH: usize = 160;

/// The input comes first, so that a large one does not scroll the verdict away.
pub fn describe(failure: &Failure, args: &Args) -> String {
    let Failure { levels, input, execution, summary } = failure;
    let mut parts = vec![format!("input:\n{input}\n")];
    let finding = summary.finding.as_ref().filter(|_| execution.ending != Ending::TooMuchOutput);
    let level = finding.map_or(&levels[0], |finding| &finding.level);
    parts.extend(text::write(level, Target::Drawn).map(|drawing| drawing + "\n"));
    parts.push(headline(failure, args) + "\n");
    if levels.len() > 1 && !finding.is_some_and(|finding| finding.mistake.is_in_printing()) {
        parts.push(format!(
            "  it took {} together: is something left over from the level before?\n",
            counted(levels.len(), "level")
        ));
    }
    match finding {
        Some(finding) => parts.push(args.details.describe(finding)),
        None => parts.push(args.details.link(level)),
    }
    if finding.is_none() || summary.extra > 0 {
        parts.push(quoted("output", &execution.stdout));
    }
    if execution.ending != Ending::Finished || summary.missing > 0 {
        parts.push(quoted("standard error", &execution.stderr));
    }
    parts.concat()
}

fn headline(Failure { levels, execution, summary, .. }: &Failure, args: &Args) -> String {
    match (execution.ending, &summary.finding) {
        (Ending::Crashed(status), _) => format!("crash: the program ended with {status}"),
        (Ending::TimedOut, _) => {
            let limit = args.time_limit.as_secs_f64();
            format!("time-out: the program was still running after {limit} s (see --time-limit)")
        }
        (Ending::TooMuchOutput, _) => {
            format!("too much output: the program printed over {} MB", MOST_OUTPUT >> 20)
        }
        (Ending::Finished, Some(finding)) if summary.extra == 0 => {
            let (number, message) =
                (finding.index + 1, printable(&finding.mistake.message.to_string()));
            format!("wrong answer on level {number}: {message}")
        }
        (Ending::Finished, _) => format!(
            "wrong answer: the program printed {} for {}",
            counted(levels.len() + summary.extra, "line"),
            counted(levels.len(), "level"),
        ),
    }
}

/// Both ends are kept, since a stack trace may have its cause at either.
fn quoted(name: &str, bytes: &[u8]) -> String {
    let text = text::decode(bytes, "");
    let mut lines: Vec<_> = text.trim().lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    if lines.len() > 2 * END_LINES {
        lines.splice(END_LINES..lines.len() - END_LINES, ["…"]);
    }
    let quote = |line: &str| {
        let start: String = line.replace('\t', " ").chars().take(LINE_WIDTH).collect();
        format!("  | {}\n", printable(&start))
    };
    format!("  its {name}:\n{}", lines.into_iter().map(quote).collect::<String>())
}
