//! How many shortest solutions a level has, and what in it is never needed.

use crate::bloxorz::insight::RouteCounter;
use crate::draft::Draft;
use crate::edit::Edit;
use crate::grid::{Cell, Direction};
use crate::level::{Board, Level};
use crate::memory::OutOfMemory;
use crate::solve::{Options, Outcome, Search};
use crate::{bloxorz, walls};

/// Counts of solutions stop at one more than this.
pub const MOST_SOLUTIONS: u32 = 1_000_000_000;

/// The work that all trials together may take: states expanded, and cells copied.
const TRIAL_WORK: u64 = 30_000_000;

/// A switch or split tile, or the wall at one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub at: Cell,
    pub side: Option<Direction>,
}

/// Each finding is `None` where the puzzle has no such thing, or the level is too large for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Insight {
    /// Shortest solutions. Swaps do not tell them apart.
    pub solutions: Option<u32>,
    /// Tiles that no shortest solution touches, other than switches and split tiles.
    pub untouched: Option<Vec<Cell>>,
    /// Parts without any one of which the optimum is the same.
    pub idle: Option<Vec<Part>>,
}

/// Finds a level's [`Insight`] in slices. Drop it to cancel.
pub struct Survey {
    draft: Draft,
    optimum: usize,
    options: Options,
    counter: Option<RouteCounter>,
    /// The parts still to try, from the last, each with the edit that takes it away.
    trials: Vec<(Part, Edit)>,
    running: Option<(Part, Search)>,
    spent: u64,
    found: Insight,
}

impl Survey {
    /// `optimum` is the length of the level's shortest solutions.
    pub fn new(level: &Level, optimum: usize, options: &Options) -> Self {
        let most_trials = TRIAL_WORK as usize / (4 * level.size().area());
        let (counter, mut trials): (_, Vec<_>) = match level.board() {
            Board::Bloxorz(board) => (
                Some(RouteCounter::new(board, optimum, options.memory().allowance())),
                bloxorz::insight::removals(board).take(most_trials + 1).collect(),
            ),
            Board::Walls(maze) => {
                (None, walls::insight::removals(maze).take(most_trials + 1).collect())
            }
        };
        trials.reverse();
        let found =
            Insight { idle: (trials.len() <= most_trials).then(Vec::new), ..Insight::default() };
        let (draft, options) = (level.to_draft(), options.clone());
        Self { draft, optimum, options, counter, trials, running: None, spent: 0, found }
    }

    /// Expands about `work` states. Once this has given the insight, it must not be called again.
    pub fn advance(&mut self, work: u64) -> Option<Insight> {
        if let Some(counter) = &mut self.counter {
            match counter.advance(work) {
                Ok(None) => return None,
                Ok(Some((solutions, untouched))) => {
                    (self.found.solutions, self.found.untouched) =
                        (Some(solutions), Some(untouched));
                }
                Err(OutOfMemory) => {}
            }
            self.counter = None;
        } else if self.found.idle.is_none() {
            return Some(std::mem::take(&mut self.found));
        } else if let Some((part, search)) = self.running.take() {
            self.continue_trial(part, search, work);
        } else if let Some((part, edit)) = self.trials.pop() {
            self.running = self.without(edit).map(|search| (part, search));
        } else {
            return Some(std::mem::take(&mut self.found));
        }
        None
    }

    fn without(&mut self, edit: Edit) -> Option<Search> {
        let mut draft = self.draft.clone();
        draft.apply(edit).ok()?;
        let level = draft.validate().ok()?;
        self.spent += level.size().area() as u64;
        Some(Search::from_start(&level, &self.options))
    }

    fn continue_trial(&mut self, part: Part, mut search: Search, work: u64) {
        let before = search.progress().states;
        let outcome = search.advance(work);
        self.spent += search.progress().states.saturating_sub(before);
        match (outcome, &mut self.found.idle) {
            (Some(Outcome::Solved(best)), Some(idle)) if best.length() == self.optimum => {
                idle.push(part);
            }
            (Some(Outcome::Solved(_) | Outcome::Impossible), _) => {}
            // It is already known to be longer.
            (None, _) if search.progress().depth as usize > self.optimum => {}
            (None, _) if self.spent <= TRIAL_WORK => self.running = Some((part, search)),
            (_, idle) => *idle = None,
        }
    }
}
