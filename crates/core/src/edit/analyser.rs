//! How many shortest solutions a level has, and what in it is never needed.

use crate::kit::analysis::{Analysable, Part};
use crate::kit::column::Uint32Array;
use crate::kit::sliced::{Meter, Task};
use crate::registry::{Level, with_board};
use crate::solve::{Options, Outcome, Search};

/// The work that a search does at a time.
const SLICE: u64 = 4000;

/// The work that all trials together may take: states expanded, and cells copied.
const TRIAL_WORK: u64 = 30_000_000;

/// Each finding is `None` where the puzzle has no such thing, or the level is too large for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "LevelAnalysis"))]
pub struct Analysis {
    /// Shortest solutions, up to a billion and one. Swaps do not tell them apart.
    pub solutions: Option<u32>,
    /// Tiles that no shortest solution touches, other than switches and split tiles, by their
    /// places in reading order. Empty unless the solutions were counted.
    pub untouched: Uint32Array,
    /// Parts without any one of which the optimum is the same.
    pub idle: Option<Vec<Part>>,
}

/// Finds a level's [`Analysis`] in slices. Drop it to cancel.
pub struct Analyser(Task<Analysis>);

impl Analyser {
    /// `optimum` is the length of the level's shortest solutions.
    pub fn new(level: &Level, optimum: usize, options: &Options) -> Self {
        let (level, options) = (level.clone(), options.clone());
        Self(Task::new(async move |meter| {
            let memory = options.memory().allowance();
            let counted =
                with_board!(level, |board| board.count_solutions(optimum, memory, meter).await);
            let (solutions, untouched) = counted.unzip();
            let place = |at| level.size().index(at) as u32;
            let untouched = untouched.into_iter().flatten().map(place).collect();
            Analysis { solutions, untouched, idle: idle(&level, optimum, &options, meter).await }
        }))
    }

    /// Expands about `work` states. Once this has given the analysis, it must not be called again.
    pub fn advance(&mut self, work: u64) -> Option<Analysis> {
        self.0.advance(work)
    }
}

/// Solves the level without each part in turn.
async fn idle(
    level: &Level,
    optimum: usize,
    options: &Options,
    meter: &Meter,
) -> Option<Vec<Part>> {
    let area = level.size().area();
    let most_trials = TRIAL_WORK as usize / (4 * area);
    let trials: Vec<_> =
        with_board!(level, |board| board.removals().take(most_trials + 1).collect());
    if trials.len() > most_trials {
        return None;
    }
    let (mut idle, mut spent) = (Vec::new(), 0);
    for (part, edit) in trials {
        let Some(without) = level.edited([edit]) else { continue };
        let mut search = Search::from_start(&without, options);
        spent += area as u64;
        let is_idle = loop {
            meter.spend(SLICE as usize).await;
            match search.advance(SLICE) {
                Some(Outcome::Solved(best)) => break best.length() == optimum,
                Some(Outcome::Impossible) => break false,
                // It is already known to be longer.
                None if search.progress().depth as usize > optimum => break false,
                None if spent + search.progress().states <= TRIAL_WORK => {}
                _ => return None,
            }
        };
        spent += search.progress().states;
        idle.extend(is_idle.then_some(part));
    }
    Some(idle)
}
