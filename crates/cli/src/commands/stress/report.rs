//! What `stress` says about a failure.

use std::process::ExitStatus;

use tumblewall::internal::judge::Cause;
use tumblewall::internal::text::{self, Target};

use super::trial::{Failure, Tester};
use crate::findings::{Details, quoted};
use crate::output::counted;
use crate::problem::printable;
use crate::program::Ending;

/// No array is too short for a board of this many cells.
const TINY: usize = 100;

/// A misread rule would have shrunk to fewer cells than this.
const LARGE: usize = 2500;

/// The input comes first, so that a large one does not scroll the verdict away.
pub fn describe(failure: &Failure, tester: &Tester, details: &Details) -> String {
    let Failure { levels, input, execution, summary } = failure;
    let mut parts = vec![format!("input:\n{input}\n")];
    let finding = summary.finding.as_ref().filter(|_| !has_surplus(failure));
    let level = finding.map_or(&levels[0], |finding| &finding.level);
    let drawing = text::write(level, Target::Drawn).ok().filter(|drawing| drawing != input);
    parts.extend(drawing.map(|drawing| drawing + "\n"));
    parts.push(headline(failure) + "\n");
    parts.extend(suggestions(failure, tester).iter().map(|line| format!("  {line}\n")));
    parts.push(finding.map_or_else(|| details.link(level), |finding| details.describe(finding)));
    let is_unanswered = summary.missing > 0;
    if finding.is_none() || (is_unanswered && levels.len() == 1) {
        parts.push(quoted("output", &execution.stdout));
    }
    if execution.ending != Ending::Finished || is_unanswered {
        parts.push(quoted("standard error", &execution.stderr));
    }
    if tester.rules.strictness.like_judge && tester.has_printed {
        let weaker = "a judge's data can be weaker than ours, so a program that it accepts may still be wrong\n";
        parts.push(weaker.to_owned());
    }
    parts.concat()
}

fn headline(Failure { levels, execution, summary, .. }: &Failure) -> String {
    let ending = execution.ending;
    match (ending, &summary.finding) {
        (Ending::Crashed(_) | Ending::TooMuchMemory(_), _) => format!("crash: {ending}"),
        (Ending::TimedOut(_), _) => format!("time-out: {ending} (see --time-limit)"),
        (Ending::TooMuchOutput(_), _) => format!("too much output: {ending}"),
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

/// The usual causes of a failure like this.
fn suggestions(failure: &Failure, tester: &Tester) -> Vec<String> {
    let Failure { levels, execution, summary, .. } = failure;
    let mut lines = Vec::new();
    let finding = summary.finding.as_ref();
    let (count, like_judge) = (levels.len(), tester.rules.strictness.like_judge);
    let area = levels.iter().map(|level| level.size().area()).max().unwrap_or(0);
    let is_finished = execution.ending == Ending::Finished;
    match execution.ending {
        Ending::TimedOut(_) | Ending::TooMuchOutput(_) if count > 1 => {
            lines.push(format!("the limit is for all {count} levels together, and they add up"));
        }
        Ending::TimedOut(_) => {}
        _ if like_judge && has_surplus(failure) => {
            lines.push("does it print lines for debugging, or go on past the closing 0 0?".to_owned());
        }
        _ if finding.is_some_and(|it| it.mistake.is_in_printing()) => {}
        _ if count > 1 && is_finished && summary.missing > 0 => {
            lines.push("an answer is missing: does it read levels until 0 0, and start each afresh?".to_owned());
        }
        _ if count > 1 => lines.push(format!(
            "it took {count} levels together: is something left over from the level before?"
        )),
        _ if area >= LARGE => lines.push("on so large a level, suspect a short array or queue, a narrow integer, or deep recursion (--save FILE keeps this input)".to_owned()),
        _ if !like_judge && finding.is_some_and(|it| it.mistake.cause == Cause::Longer) => lines.push("in A*, suspect a heuristic that overestimates. For depth-first or greedy search, give --any-length".to_owned()),
        _ => {}
    }
    if matches!(execution.ending, Ending::Crashed(status) if is_segmentation_fault(status))
        && area <= TINY
    {
        lines.push("on so small a level, suspect the stack: make large local arrays global or static, and look for endless recursion".to_owned());
    }
    if !tester.has_printed && execution.stderr.is_empty() {
        lines.push("it printed nothing at all: is a freopen left in? If that is under #ifndef ONLINE_JUDGE, compile with -DONLINE_JUDGE".to_owned());
    }
    lines
}

/// Then no one line can be taken for a level's answer.
fn has_surplus(Failure { execution, summary, .. }: &Failure) -> bool {
    matches!(execution.ending, Ending::TooMuchOutput(_)) || summary.extra > 0
}

#[cfg(unix)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    matches!(
        std::os::unix::process::ExitStatusExt::signal(&status),
        Some(libc::SIGSEGV | libc::SIGBUS)
    )
}

/// An access violation, or a stack overflow.
#[cfg(windows)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(0xC000_0005 | 0xC000_00FD))
}
