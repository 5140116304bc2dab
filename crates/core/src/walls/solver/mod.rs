//! The exact solver. `docs/algorithms.md` has the method and its proof.

mod curl;
mod distances;
mod graph;
mod labels;
mod loops;
mod marks;
mod methods;
mod relaxation;
mod search;
mod small;
#[cfg(test)]
mod tests;
mod trail;
mod ways;

use self::methods::walls_now;
use self::relaxation::Relaxation;
use super::{Level, Position};
use crate::kit::puzzle::{Conclusion, Puzzle};
use crate::kit::scheduler::{Method, Solvable};

/// The work that the first method does alone, beyond a unit for each state. Most mazes need far less.
const HEAD_START: u64 = 1 << 15;

impl Solvable for Level {
    const METHODS: &[Method<Self>] = methods::METHODS;

    fn quick_answer(&self, from: &Position) -> Option<Conclusion> {
        small::fits(self.size()).then(|| small::solve(&walls_now(self, from), from.walker))?
    }

    fn head_start(&self) -> u64 {
        HEAD_START + 8 * self.size().area() as u64
    }

    fn reach(&self, from: &Position) -> Vec<bool> {
        Relaxation::new(&walls_now(self, from), from.walker, Vec::new()).reach()
    }
}
