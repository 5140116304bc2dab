//! Grouping quick levels, since taking turns at the reader costs more than solving one of them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::input::Found;
use crate::problem::Problem;

const MOST_LEVELS: usize = 256;

/// A batch ends with the level that reaches this, so that it holds at most one large level.
const MOST_CELLS: usize = 1 << 14;

/// Levels that take longer than this together are worth sharing out.
const QUICK: Duration = Duration::from_micros(500);

/// How many levels to batch. It goes by the clock, because a small level may be a hard one.
#[derive(Default)]
pub struct Pace(AtomicUsize);

impl Pace {
    pub fn adjust(&self, levels: usize, took: Duration) {
        let next = if took < QUICK { levels * 2 } else { levels / 2 };
        self.0.store(next, Relaxed);
    }

    fn levels(&self) -> usize {
        self.0.load(Relaxed).clamp(1, MOST_LEVELS)
    }
}

/// The levels before the first problem, a few at a time.
pub struct Batches<'a, Levels> {
    levels: Levels,
    pace: &'a Pace,
    end: Option<Result<(), Problem>>,
}

impl<'a, Levels> Batches<'a, Levels> {
    pub const fn new(levels: Levels, pace: &'a Pace) -> Self {
        Self { levels, pace, end: None }
    }

    pub fn finish(self) -> Result<(), Problem> {
        self.end.unwrap_or(Ok(()))
    }
}

impl<Levels: Iterator<Item = Result<Found, Problem>>> Batches<'_, Levels> {
    pub const fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The next batch, which is read as it is taken.
    pub fn lazily(&mut self) -> impl Iterator<Item = Found> {
        let (wanted, mut cells) = (self.pace.levels(), 0);
        let next = move || {
            (self.end.is_none() && cells < MOST_CELLS).then_some(())?;
            match self.levels.next() {
                Some(Ok(found)) => {
                    cells += found.level.size().area();
                    Some(found)
                }
                end => {
                    self.end = Some(end.transpose().map(drop));
                    None
                }
            }
        };
        std::iter::from_fn(next).take(wanted)
    }
}

impl<Levels: Iterator<Item = Result<Found, Problem>>> Iterator for Batches<'_, Levels> {
    type Item = Vec<Found>;

    fn next(&mut self) -> Option<Vec<Found>> {
        let mut batch = Vec::with_capacity(self.pace.levels());
        batch.extend(self.lazily());
        (!batch.is_empty()).then_some(batch)
    }
}
