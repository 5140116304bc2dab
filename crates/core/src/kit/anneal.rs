//! Simulated annealing towards a long level. It uses whole numbers only, so it is the same on every
//! machine.

use crate::kit::grid::Size;
use crate::kit::random::Random;
use crate::kit::sliced::Meter;

/// What one move of a solution adds to a score.
pub const MOVE: u32 = 100;

/// A level that is being changed a little at a time.
pub trait Annealed {
    type Made;

    /// The loss of score that is kept half of the time, at the start of a run and at its end.
    const HOT: u32;
    const COLD: u32;

    /// The length of a run, and of all runs together.
    const STEPS_A_CELL: u32;
    const MOST_STEPS: u32;

    /// What a step takes, in positions of a plain search.
    const WORK_A_STEP: usize;

    /// Makes a random change, and keeps it unless the score falls by more than `slack`. Gives the
    /// level once it is as wanted.
    fn step(&mut self, slack: u32, random: &mut Random) -> Option<Self::Made>;
}

/// Makes many short runs, since one that has gone astray seldom recovers. `begin` is told which is next.
pub async fn anneal<A: Annealed>(
    begin: impl Fn(u32, &mut Random) -> A,
    size: Size,
    random: &mut Random,
    meter: &Meter,
) -> Option<A::Made> {
    let steps = A::STEPS_A_CELL * size.rows * size.columns;
    for run in 0..A::MOST_STEPS / steps {
        let mut level = begin(run, random);
        for left in (0..steps).rev() {
            let heat = A::COLD + (A::HOT - A::COLD) * left / steps;
            // Each further multiple of the heat is half as likely.
            let slack = heat * random.below(u32::MAX).leading_zeros() + random.below(heat);
            if let Some(made) = level.step(slack, random) {
                return Some(made);
            }
            meter.spend(A::WORK_A_STEP).await;
        }
    }
    None
}
