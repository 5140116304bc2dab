//! Solving a level: at one go, or in slices.
#![warn(missing_docs)]

mod outcome;

use std::time::Duration;

pub(crate) use self::outcome::Limit;
pub use self::outcome::{Outcome, Reason, Solution};
use crate::kit::limits;
use crate::kit::memory::{Budget, OutOfMemory};
use crate::kit::puzzle::{Conclusion, Progress, Puzzle};
use crate::kit::scheduler::{Scheduler, Solvable};
use crate::registry::{Kind, Level, with_board};

/// The work between calls of a function that may stop a search: about a millisecond's.
const SLICE: u64 = 1 << 16;

/// Finds a shortest solution, or proves that there is none.
///
/// A hard level may take any time. [`solve_until`] can be stopped.
pub fn solve(level: &Level, options: &Options) -> Outcome {
    Search::quick_outcome(level).unwrap_or_else(|| Search::from_start(level, options).finish())
}

/// The same as [`solve`], unless `stop` returns true first. Then it gives `None`.
///
/// `stop` is called every few milliseconds. It may look at a clock, or at a flag that another
/// thread sets.
///
/// ```
/// use std::time::{Duration, Instant};
/// use tumblewall::{Options, solve_until};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let outcome = solve_until(&"X..O".parse()?, &Options::default(), || Instant::now() > deadline);
/// assert_eq!(outcome.unwrap().to_string(), "RR");
/// # Ok::<(), tumblewall::Error>(())
/// ```
pub fn solve_until(
    level: &Level,
    options: &Options,
    stop: impl FnMut() -> bool,
) -> Option<Outcome> {
    Search::from_start(level, options).finish_unless(stop)
}

/// Settings for a search.
///
/// ```
/// use tumblewall::{Options, Outcome, solve};
///
/// let starved = Options::default().memory_limit(0);
/// assert!(matches!(solve(&"X.....O".parse()?, &starved), Outcome::Unknown(_)));
/// # Ok::<(), tumblewall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    memory: Budget,
}

impl Default for Options {
    fn default() -> Self {
        Self { memory: Budget::new(limits::SEARCH_MEMORY) }
    }
}

impl Options {
    /// Sets how many bytes may be held at once by all searches that use these options or their
    /// clones. The default is 1 GiB, or 512 MiB in WebAssembly.
    #[must_use]
    pub const fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory.limit = bytes;
        self
    }

    pub(crate) const fn memory(&self) -> &Budget {
        &self.memory
    }
}

/// A search that advances by a budget of work. Drop it to cancel.
#[doc(hidden)]
pub struct Search {
    kind: Kind,
    memory_limit: usize,
    /// `None` where the position is already won.
    solver: Option<Scheduler>,
}

#[doc(hidden)]
impl Search {
    /// What a search from the start would give, where that takes less time than to set one up.
    #[inline]
    pub fn quick_outcome(level: &Level) -> Option<Outcome> {
        let conclusion = with_board!(level, |board| board.quick_answer(&board.start()))?;
        Some(Outcome::of(conclusion, level.kind()))
    }

    pub fn from_start(level: &Level, options: &Options) -> Self {
        let memory = options.memory.allowance();
        let solver = with_board!(level, |board| Scheduler::new(board, &board.start(), memory));
        Self::new(level.kind(), options, Some(solver))
    }

    pub(crate) fn new(kind: Kind, options: &Options, solver: Option<Scheduler>) -> Self {
        Self { kind, memory_limit: options.memory.limit, solver }
    }

    /// Does about `work` units of work. Once this has given an outcome, it must not be called again.
    pub fn advance(&mut self, work: u64) -> Option<Outcome> {
        let conclusion = match &mut self.solver {
            Some(solver) => solver.advance(work).transpose()?,
            None => Ok(Conclusion::Shortest(Vec::new())),
        };
        Some(conclusion.map_or_else(
            |OutOfMemory| {
                Outcome::Unknown(Reason::new(
                    Limit::Memory(self.memory_limit),
                    self.progress().states,
                ))
            },
            |conclusion| Outcome::of(conclusion, self.kind),
        ))
    }

    /// The outcome of a search that its caller, who has the clock, stops at a time limit.
    pub fn out_of_time(&self, limit: Duration) -> Outcome {
        let Progress { states, depth } = self.progress();
        Outcome::Unknown(Reason::new(Limit::Time(limit, depth), states))
    }

    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance(1 << 40) {
                return outcome;
            }
        }
    }

    pub(crate) fn finish_unless(&mut self, mut stop: impl FnMut() -> bool) -> Option<Outcome> {
        loop {
            let outcome = self.advance(SLICE);
            if outcome.is_some() || stop() {
                return outcome;
            }
        }
    }

    /// Whether more memory might have led to another of the shortest solutions.
    pub fn was_short_of_memory(&self) -> bool {
        self.solver.as_ref().is_some_and(Scheduler::was_short_of_memory)
    }

    pub fn progress(&self) -> Progress {
        self.solver.as_ref().map_or_else(Progress::default, Scheduler::progress)
    }

    /// After `Impossible`: for each cell in reading order, whether the piece may touch it.
    pub fn reach(&self) -> Vec<bool> {
        self.solver.as_ref().map_or_else(Vec::new, Scheduler::reach)
    }
}
