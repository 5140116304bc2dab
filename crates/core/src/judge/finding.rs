//! A wrong answer, and what may help to find its cause.

use super::answer::{Answer, excerpt};
use super::inputs::level_of;
use super::verdict::{Mistake, Strictness, Verdict, expected, judge};
use crate::kit::distances::Distances;
use crate::kit::judge::Judged;
use crate::kit::message::Message;
use crate::kit::puzzle::Puzzle;
use crate::registry::{Level, with_board};
use crate::solve::{Options, Outcome, solve};

/// A level that was answered wrongly, or not at all.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize), serde(into = "shown::Failure"))]
pub struct Finding {
    /// Its place among the levels, from 0.
    pub index: usize,
    pub level: Level,
    pub outcome: Outcome,
    pub answer: Option<Answer>,
    pub mistake: Mistake,
    pub wants_moves: bool,
    /// The level before, where something seems to be left over from one level to the next.
    pub previous: Option<Level>,
}

impl Finding {
    /// A right answer. Where that is moves, any as short would do.
    pub fn expected(&self) -> String {
        expected(&self.outcome, self.wants_moves)
    }

    /// The answer, cut short where it is long. A wrong list of moves is spelt as the right one is.
    pub fn answered(&self) -> Option<String> {
        let answer = self.answer.as_ref()?;
        let is_list =
            !self.mistake.moves.is_empty() && !answer.text.chars().all(char::is_alphabetic);
        let moves = answer.moves(&self.level).filter(|_| is_list);
        Some(moves.map_or_else(|| answer.excerpt(), |it| excerpt(&self.level.kind().spell(&it))))
    }

    /// The common mistake that would give this wrong count, where exactly one would.
    pub fn hint(&self) -> Option<Message> {
        let is_miscount = self.mistake.is_miscount() && self.previous.is_none();
        let answer = self.answer.as_ref().filter(|_| is_miscount)?;
        let misreadings: Vec<_> = with_board!(self.level, |board| {
            let all = board.draft().misreadings().into_iter();
            all.filter_map(|(hint, draft)| Some((hint, level_of(draft)?))).collect()
        });
        let mut alike = misreadings.iter().filter(|(_, level)| {
            let outcome = solve(level, &Options::default());
            judge(level, &outcome, Some(answer), Strictness::LENIENT) == Verdict::Right
        });
        let (first, _) = alike.next()?;
        alike.all(|(other, _)| other == first).then(|| first.clone())
    }
}

/// The table that a student's own search should fill in, where there is one.
pub fn distances(level: &Level) -> Option<Distances> {
    with_board!(level, |board| board.draft().distances())
}

#[cfg(feature = "bindings")]
mod shown {
    use super::super::inputs::judge_input;
    use super::{Finding, Message};

    /// A finding as the page shows it.
    #[derive(serde::Serialize, tsify::Tsify)]
    pub struct Failure {
        /// Its place among the levels, from 0.
        index: usize,
        level: String,
        /// The level as a whole input for its judge, where it can be one.
        input: Option<String>,
        /// The level before and this one, as one input, where it takes both to fail.
        pair: Option<String>,
        message: Message,
        hint: Option<Message>,
        expected: String,
        answered: Option<String>,
        /// The answer's moves. Empty if it gave none.
        moves: String,
        /// Whether the fault is in how answers are printed, whatever the level.
        misprinted: bool,
        miscount: bool,
    }

    impl From<Finding> for Failure {
        fn from(finding: Finding) -> Self {
            let (hint, expected, answered) =
                (finding.hint(), finding.expected(), finding.answered());
            let Finding { index, level, mistake, previous, .. } = finding;
            let pair = previous.map(|previous| {
                let pair = [previous, level.clone()];
                judge_input(&pair).unwrap_or_else(|_| format!("{}\n{}", pair[0], pair[1]))
            });
            Self {
                index,
                level: level.to_string(),
                input: judge_input(std::slice::from_ref(&level)).ok(),
                pair,
                hint,
                expected,
                answered,
                moves: level.kind().spell(&mistake.moves),
                misprinted: mistake.is_in_printing(),
                miscount: mistake.is_miscount(),
                message: mistake.message,
            }
        }
    }
}
