//! The fastest exact searches for Bloxorz. `docs/algorithms.md` explains them.
#![expect(clippy::needless_bitwise_bool, reason = "a branch on the board is often mispredicted")]

mod landing;
mod legs;
mod plain;
mod reach;
mod settings;
mod swaps;
mod whole;

use std::sync::Arc;

pub use self::whole::count_solutions;
use super::{Level, Position};
use crate::kit::memory::Allowance;
use crate::kit::puzzle::{Method, Puzzle, Solvable, Solver};
use crate::kit::scheduler::Scheduler;

/// Whole states give the fewest swaps, so they go first on a board of about the game's size.
const SMALL_AREA: usize = 1 << 10;
const HEAD_START: u64 = 1 << 17;

impl Solvable for Level {
    /// For boards with switches or splits.
    const METHODS: &[Method<Self>] = &[
        Method { name: "whole states", suits: |_| true, begin: whole::begin },
        Method { name: "legs", suits: |_| true, begin: legs::begin },
        Method { name: "settings", suits: settings::suits, begin: settings::begin },
    ];

    fn solver(level: &Arc<Self>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
        match plain::Pose::of(from.block) {
            Some(pose) if level.draft().wires.is_empty() => plain::begin(level, pose, memory),
            _ => {
                let head_start = if level.size().area() <= SMALL_AREA { HEAD_START } else { 0 };
                Box::new(Scheduler::new(level, from, head_start, memory))
            }
        }
    }
}
