//! What there is to say of a file of answers, besides its marks.

use std::fmt;

use super::habit::Habit;
use super::output::Answers;
use crate::kit::message::{Message, messages};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize), serde(into = "Message"))]
pub enum FileNote {
    Unread {
        reason: String,
    },
    /// The answer on this line is right for a level that did not get it.
    Misplaced {
        line: usize,
        level: usize,
    },
    /// Too many answers are wrong to look for one that is misplaced.
    Unmatched,
    TooLong {
        line: usize,
    },
    /// This line may be the level's right answer.
    Overlooked {
        line: usize,
        level: usize,
        text: String,
    },
    Habit(Habit),
    Skipped {
        count: usize,
        line: usize,
        text: String,
    },
    TooMany {
        answers: usize,
        levels: usize,
        line: usize,
        text: String,
    },
    TooFew {
        answers: usize,
        levels: usize,
        seems_stopped: bool,
    },
    SAsSwap {
        level: usize,
    },
}

impl FileNote {
    /// The notes on how the lines were matched with the levels.
    pub(super) fn all_on(answers: &Answers) -> impl Iterator<Item = Self> {
        let Answers { placed, first_stray, skipped, extra, .. } = answers;
        let (count, levels) = (answers.count(), placed.len());
        let skipped = first_stray.as_ref().filter(|_| *skipped > 0).map(|stray| Self::Skipped {
            count: *skipped,
            line: stray.line,
            text: stray.excerpt(),
        });
        let too_many = extra.as_ref().map(|(_, extra)| Self::TooMany {
            answers: count,
            levels,
            line: extra.line,
            text: extra.excerpt(),
        });
        // Otherwise the answers may all be there, with no newline between them.
        let seems_stopped = placed.is_sorted_by_key(Option::is_none)
            && !placed.iter().flatten().any(|answer| answer.may_hold_all);
        let too_few =
            (count < levels).then_some(Self::TooFew { answers: count, levels, seems_stopped });
        [skipped, too_many, too_few].into_iter().flatten()
    }

    /// Whether it says why a file that was read has no score.
    pub const fn needs_look(&self) -> bool {
        matches!(
            self,
            Self::Misplaced { .. }
                | Self::Unmatched
                | Self::TooLong { .. }
                | Self::Overlooked { .. }
        )
    }
}

impl From<FileNote> for Message {
    fn from(note: FileNote) -> Self {
        match note {
            FileNote::Unread { reason } => say::not_graded(reason),
            FileNote::Misplaced { line, level } => say::misplaced_answer(line, level),
            FileNote::Unmatched => say::unmatched_answers(),
            FileNote::TooLong { line } => say::output_too_long(line),
            FileNote::Overlooked { line, level, text } => say::overlooked_answer(line, level, text),
            FileNote::Habit(habit) => habit.message(),
            FileNote::Skipped { count: 1, line, text } => say::skipped_stray_line(line, text),
            FileNote::Skipped { count, line, text } => say::skipped_stray_lines(count, line, text),
            FileNote::TooMany { answers, levels, line, text } => {
                say::too_many_answers(answers, levels, line, text)
            }
            FileNote::TooFew { answers, levels, seems_stopped: true } => {
                say::answers_stop(answers, levels)
            }
            FileNote::TooFew { answers, levels, .. } => say::too_few_answers(answers, levels),
            FileNote::SAsSwap { level } => say::s_as_swap(level),
        }
    }
}

impl fmt::Display for FileNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

messages! {
    studio {
        not_graded(reason: text) = "not graded: {reason}";
        misplaced_answer(line: number, level: number) =
            "needs a look: line {line} is out of step, and would be right for level {level}. Labels such as `Level {level}:` would settle it";
        unmatched_answers() =
            "needs a look: so many answers are wrong that they may be out of step. Labels such as `Level 1:` would settle it";
        overlooked_answer(line: number, level: number, text: text) =
            "needs a look: line {line} may answer level {level} in a form that cannot be read: `{text}`";
        output_too_long(line: number) =
            "needs a look: the output is too long to read past line {line}. Does the program loop?";
        skipped_stray_line(line: number, text: text) =
            "skipped line {line}, which is no answer: `{text}`";
        skipped_stray_lines(count: number, line: number, text: text) =
            "skipped {count} lines that are no answers, from line {line} on: `{text}`";
        too_many_answers(answers: number, levels: number, line: number, text: text) =
            "too many answers: {answers} [answer|answers] for {levels} [level|levels], with line {line} left over: {text}";
        answers_stop(answers: number, levels: number) =
            "too few answers: {answers} [answer|answers] for {levels} [level|levels], as if the program crashed or was stopped";
        too_few_answers(answers: number, levels: number) =
            "too few answers: {answers} [answer|answers] for {levels} [level|levels]";
        s_as_swap(level: number) =
            "level {level}: S is read as a swap, since the moves win only so";
    }
}
