//! A mistake that a program makes on every level.

use super::answer::{Answer, Claim};
use super::verdict::{Cause, Verdict};
use crate::kit::grid::Direction;
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;
use crate::registry::Level;
use crate::solve::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    OneMoveShort,
    OneMoveOver,
    Backwards,
    CountOffBy(i64),
    CountOnly,
    AlwaysImpossible,
}

impl Habit {
    /// The way in which all the answers to levels that can be won fail, if there are several.
    pub(super) fn of_all<'a>(
        judged: impl Iterator<Item = (&'a Level, &'a Outcome, &'a Answer, &'a Verdict)>,
    ) -> Option<Self> {
        let mut habits = judged.filter_map(|(level, outcome, answer, verdict)| match outcome {
            Outcome::Solved(best) => Some(Self::of(level, best.length(), answer, verdict)),
            _ => None,
        });
        let first = habits.next()??;
        (habits.next()? == Some(first) && habits.all(|habit| habit == Some(first))).then_some(first)
    }

    fn of(level: &Level, best: usize, answer: &Answer, verdict: &Verdict) -> Option<Self> {
        let Verdict::Wrong(mistake) = verdict else { return None };
        match (mistake.cause, answer.claim) {
            (Cause::CountOnly, _) => Some(Self::CountOnly),
            (Cause::WronglyImpossible, _) => Some(Self::AlwaysImpossible),
            (Cause::WrongCount, Claim::Count(count)) => {
                Some(Self::CountOffBy(count.saturating_sub(best as i64)))
            }
            (Cause::StopsShort | Cause::IllegalMove, _) => {
                Self::of_moves(level, &answer.moves(level)?)
            }
            _ => None,
        }
    }

    fn of_moves(level: &Level, moves: &[Move]) -> Option<Self> {
        let completes = |direction| {
            let step = [Move::towards(direction)];
            level.is_won_by(&[moves, &step].concat()) || level.is_won_by(&[&step, moves].concat())
        };
        if Direction::ALL.into_iter().any(completes) {
            Some(Self::OneMoveShort)
        } else if level.is_won_by(moves.split_last()?.1) || level.is_won_by(&moves[1..]) {
            Some(Self::OneMoveOver)
        } else {
            let backwards: Vec<_> = moves.iter().rev().copied().collect();
            level.is_won_by(&backwards).then_some(Self::Backwards)
        }
    }

    /// Whether it shows that the answers were read as they were meant.
    pub(super) const fn is_near_miss(self) -> bool {
        matches!(
            self,
            Self::OneMoveShort | Self::OneMoveOver | Self::Backwards | Self::CountOffBy(-1 | 1)
        )
    }

    pub(super) fn message(self) -> Message {
        match self {
            Self::OneMoveShort => say::all_one_move_short(),
            Self::OneMoveOver => say::all_one_move_over(),
            Self::Backwards => say::all_backwards(),
            Self::CountOffBy(by @ 1..) => say::all_counts_high(by as usize),
            Self::CountOffBy(by) => say::all_counts_low(by.unsigned_abs() as usize),
            Self::CountOnly => say::all_counts_only(),
            Self::AlwaysImpossible => say::all_impossible(),
        }
    }
}

messages! {
    studio {
        all_one_move_short() = "every answer is one move short";
        all_one_move_over() = "every answer has one move too many";
        all_backwards() = "every answer is backwards: the moves win from last to first";
        all_counts_high(by: number) = "every count is {by} too high";
        all_counts_low(by: number) = "every count is {by} too low";
        all_counts_only() = "every answer is the right count, but the moves are wanted";
        all_impossible() = "every answer is Impossible, also for levels that can be won";
    }
}
