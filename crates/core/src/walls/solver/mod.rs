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

use std::sync::Arc;

use self::methods::{reach, walls_now};
use super::{Level, Position};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::{Conclusion, Method, Progress, Puzzle, Solvable, Solver};
use crate::kit::scheduler::Scheduler;

/// The work that the first method does alone, beyond a unit for each state. Most mazes need far less.
const HEAD_START: u64 = 1 << 15;

impl Solvable for Level {
    const METHODS: &[Method<Self>] = methods::METHODS;

    fn quick_answer(&self, from: &Position) -> Option<Conclusion> {
        small::fits(self.size()).then(|| small::solve(&walls_now(self, from), from.walker))?
    }

    fn solver(level: &Arc<Self>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
        if let Some(conclusion) = level.quick_answer(from) {
            let (level, from) = (Arc::clone(level), from.clone());
            return Box::new(Answered { conclusion, level, from });
        }
        let head_start = HEAD_START + 8 * level.size().area() as u64;
        Box::new(Scheduler::new(level, from, head_start, memory))
    }
}

struct Answered {
    conclusion: Conclusion,
    level: Arc<Level>,
    from: Position,
}

impl Solver for Answered {
    fn advance(&mut self, _: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        Ok(Some(self.conclusion.clone()))
    }

    fn progress(&self) -> Progress {
        let Conclusion::Shortest(moves) = &self.conclusion else { return Progress::default() };
        Progress { states: self.level.size().area() as u64, depth: moves.len() as u32 }
    }

    fn reach(&self) -> Vec<bool> {
        reach(&self.level, &self.from)
    }
}
