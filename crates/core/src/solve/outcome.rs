//! How a search ends.

use std::fmt;
use std::time::Duration;

use crate::kit::message::{Message, messages};
use crate::kit::moves::{self, Move};
use crate::kit::puzzle::Conclusion;
use crate::registry::Kind;

/// What a search found. It displays as the moves, `Impossible` or `Unknown`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "bindings", derive(serde::Serialize), serde(into = "Answer"))]
pub enum Outcome {
    /// No solution is shorter than this one.
    Solved(Solution),
    /// It is proved that there is no solution.
    Impossible,
    /// The search gave up.
    Unknown(Reason),
}

impl Outcome {
    pub(crate) fn of(conclusion: Conclusion, kind: Kind) -> Self {
        match conclusion {
            Conclusion::Shortest(moves) => Self::Solved(Solution::new(kind, moves)),
            Conclusion::Impossible => Self::Impossible,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(solution) => solution.fmt(f),
            Self::Impossible => f.write_str("Impossible"),
            Self::Unknown(_) => f.write_str("Unknown"),
        }
    }
}

/// An outcome as JavaScript has it.
#[cfg(feature = "bindings")]
#[derive(serde::Serialize, tsify::Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Answer {
    Solved { moves: String, length: usize },
    Impossible,
    Unknown { reason: Message },
}

#[cfg(feature = "bindings")]
impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(best) => {
                Self::Solved { moves: best.to_string(), length: best.length() }
            }
            Outcome::Impossible => Self::Impossible,
            Outcome::Unknown(reason) => Self::Unknown { reason: reason.message() },
        }
    }
}

/// Moves that win. It displays as their letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    kind: Kind,
    moves: Vec<Move>,
}

impl Solution {
    pub(crate) const fn new(kind: Kind, moves: Vec<Move>) -> Self {
        Self { kind, moves }
    }

    /// The moves, swaps included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves, not counting swaps.
    pub fn length(&self) -> usize {
        moves::length(&self.moves)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind.spell(&self.moves))
    }
}

/// Why a search gave up. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    limit: Limit,
    states: u64,
}

/// What a search ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// In bytes.
    Memory(usize),
    Expansions,
    /// With the length that no solution is shorter than.
    Time(Duration, u32),
}

impl Reason {
    pub(crate) const fn new(limit: Limit, states: u64) -> Self {
        Self { limit, states }
    }

    #[doc(hidden)]
    pub const fn is_out_of_time(&self) -> bool {
        matches!(self.limit, Limit::Time(..))
    }

    pub(crate) fn message(&self) -> Message {
        match self.limit {
            Limit::Memory(bytes) if bytes >= 1 << 20 => {
                say::out_of_megabytes(self.states, bytes >> 20)
            }
            Limit::Memory(bytes) => say::out_of_bytes(self.states, bytes),
            Limit::Expansions => say::out_of_expansions(self.states),
            Limit::Time(time, bound) => {
                let seconds = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
                let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
                match bound {
                    0 | 1 => say::out_of_time(seconds),
                    _ => say::out_of_time_with_bound(seconds, bound),
                }
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

messages! {
    lean {
        out_of_megabytes(states: number, limit: number) =
            "the search ran out of memory after {states} states (limit: {limit} MB)";
        out_of_bytes(states: number, limit: number) =
            "the search ran out of memory after {states} states (limit: {limit} bytes)";
        out_of_expansions(states: number) =
            "the search stopped at its budget of {states} expanded states";
        out_of_time(seconds: text) = "the search stopped at its time limit of {seconds} s";
        out_of_time_with_bound(seconds: text, moves: number) =
            "the search stopped at its time limit of {seconds} s, having proved that no solution has fewer than {moves} moves";
    }
}
