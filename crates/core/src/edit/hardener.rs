//! A few changes to a level that make its shortest solution longer.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use crate::kit::analysis::{Analysable, Part};
use crate::kit::edit::Edit;
use crate::kit::grid::Cell;
use crate::kit::moves::Move;
use crate::kit::random::Random;
use crate::kit::sliced::{Meter, Task};
use crate::registry::{Level, with_board};
use crate::solve::{Options, Outcome, Search};

/// More than a few changes are made only where a few gain nothing.
const FEW_CHANGES: usize = 3;
const MOST_CHANGES: usize = 8;

/// How often it begins again. It goes on for ten times as long while it has found nothing.
const ROUNDS: u32 = 5000;

/// The cells at an end of a route, where other routes are most likely to pass too.
const CELLS_AT_AN_END: usize = 6;

/// The work that a search does at a time.
const SLICE: u64 = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "HarderLevel"))]
pub struct Harder {
    /// The changed level, in our text.
    pub text: String,
    /// Its optimum.
    pub length: usize,
    pub changed: Vec<Part>,
}

/// Looks for a [`Harder`] level in slices. Its caller, who has the clock, may stop at any time.
pub struct Hardener {
    task: Task<()>,
    best: Rc<RefCell<Option<Variant>>>,
}

impl Hardener {
    pub fn new(level: &Level, seed: u64, options: &Options) -> Self {
        let (level, options, best) = (level.clone(), options.clone(), Rc::default());
        let shared = Rc::clone(&best);
        let task = Task::new(async move |meter| {
            let mut trials = Trials {
                level,
                options,
                meter,
                best: &shared,
                optimum: None,
                most_slices: u64::MAX,
            };
            trials.run(&mut Random::new(seed)).await;
        });
        Self { task, best }
    }

    /// Does a little work. Once this has said that it is done, it must not be called again.
    pub fn advance(&mut self) -> bool {
        self.task.advance(SLICE).is_some()
    }

    /// The best so far.
    pub fn best(&self) -> Option<Harder> {
        self.best.borrow().as_ref().map(|Variant { level, length, changes }| Harder {
            text: level.to_string(),
            length: *length,
            changed: changes.iter().map(|&(part, _)| part).collect(),
        })
    }
}

type Change = (Part, Edit);

struct Variant {
    level: Level,
    length: usize,
    changes: Vec<Change>,
}

impl Variant {
    fn merit(&self) -> impl Ord + use<> {
        let count = self.changes.len();
        (Reverse(count.max(FEW_CHANGES)), self.length, Reverse(count))
    }
}

struct Trials<'a> {
    level: Level,
    options: Options,
    meter: &'a Meter,
    best: &'a RefCell<Option<Variant>>,
    optimum: Option<usize>,
    /// What one trial may take.
    most_slices: u64,
}

impl Trials<'_> {
    async fn run(&mut self, random: &mut Random) {
        let Some(route) = self.attempt(&[]).await.filter(|route| !route.is_empty()) else { return };
        for round in 0..10 * ROUNDS {
            let before = self.best_changes();
            if round >= ROUNDS && !before.is_empty() {
                break;
            }
            self.round(round, &route, random).await;
            if self.best_changes() != before {
                self.drop_idle_changes().await;
            }
        }
    }

    /// Bars the shortest route, and then the next. Where none is left, it opens another way.
    async fn round(&mut self, round: u32, first: &[Cell], random: &mut Random) -> Option<()> {
        let mut changes = self.best_changes();
        let most = if changes.is_empty() { MOST_CHANGES } else { changes.len().max(FEW_CHANGES) };
        changes.retain(|_| random.chance(40));
        let mut route =
            if changes.is_empty() { first.into() } else { self.attempt(&changes).await? };
        // Many a cell has nothing to change.
        for _ in 0..4 * most {
            let at = match (changes.last(), round % 4) {
                _ if changes.len() == most => break,
                (Some((last, _)), _) if route.is_empty() => {
                    let around = if random.chance(60) { last.at } else { random.pick(first) };
                    random.cell_near(around, 2, self.level.size())
                }
                (_, 0) => random.pick(&route[route.len().saturating_sub(CELLS_AT_AN_END)..]),
                (_, 1) => random.pick(&route[..route.len().min(CELLS_AT_AN_END)]),
                _ => random.pick(&route),
            };
            let change = with_board!(self.level, |board| if route.is_empty() {
                board.opening(at, random)
            } else {
                board.obstacle(at, random)
            });
            if let Some(change) = change.filter(|new| changes.iter().all(|old| old.0 != new.0)) {
                changes.push(change);
                route = self.attempt(&changes).await?;
            }
        }
        Some(())
    }

    async fn drop_idle_changes(&mut self) {
        let mut index = 0;
        while let mut changes = self.best_changes()
            && index < changes.len()
        {
            changes.remove(index);
            self.attempt(&changes).await;
            index = if self.best_changes() == changes { 0 } else { index + 1 };
        }
    }

    fn best_changes(&self) -> Vec<Change> {
        self.best.borrow().as_ref().map_or_else(Vec::new, |best| best.changes.clone())
    }

    /// Solves the level with these changes, and keeps it if it is the best so far. Gives the cells
    /// along a shortest route, which are none if it cannot be won, or `None` if that is not known.
    async fn attempt(&mut self, changes: &[Change]) -> Option<Vec<Cell>> {
        let level = self.level.edited(changes.iter().map(|&(_, edit)| edit))?;
        let solution = match self.solve(&level).await? {
            Outcome::Solved(solution) => solution,
            Outcome::Impossible => return Some(Vec::new()),
            Outcome::Unknown(_) => return None,
        };
        let route = cells_along(&level, solution.moves());
        let variant = Variant { level, length: solution.length(), changes: changes.into() };
        let mut best = self.best.borrow_mut();
        if variant.length > *self.optimum.get_or_insert(variant.length)
            && best.as_ref().is_none_or(|best| variant.merit() > best.merit())
        {
            *best = Some(variant);
        }
        Some(route)
    }

    /// Gives up where it takes far longer than the unchanged level did, which is solved first.
    async fn solve(&mut self, level: &Level) -> Option<Outcome> {
        let mut search = Search::from_start(level, &self.options);
        for slices in 1..=self.most_slices {
            self.meter.spend(SLICE as usize).await;
            if let Some(outcome) = search.advance(SLICE) {
                if self.optimum.is_none() {
                    self.most_slices = 4 * slices + 8;
                }
                return Some(outcome);
            }
        }
        None
    }
}

fn cells_along(level: &Level, moves: &[Move]) -> Vec<Cell> {
    let mut position = level.start();
    let cells = moves.iter().flat_map(|&step| {
        let cells = position.piece().cells();
        _ = position.step(step, &mut ());
        cells
    });
    cells.collect()
}
