//! The fastest exact searches for Bloxorz. `docs/algorithms.md` explains them.
#![expect(clippy::needless_bitwise_bool, reason = "a branch on the board is often mispredicted")]

mod landing;
mod legs;
mod plain;
mod reach;
mod settings;
mod swaps;
mod whole;

pub use self::whole::count_solutions;
use super::{Block, Level, Position};
use crate::kit::puzzle::Puzzle;
use crate::kit::scheduler::{Method, Solvable};

/// Whole states give the fewest swaps, so they go first on a board of about the game's size.
const SMALL_AREA: usize = 1 << 10;
const HEAD_START: u64 = 1 << 17;

impl Solvable for Level {
    const METHODS: &[Method<Self>] = &[
        Method { name: "waves", suits: is_plain, begin: plain::begin },
        Method { name: "whole states", suits: is_wired, begin: whole::begin },
        Method { name: "legs", suits: is_wired, begin: legs::begin },
        Method { name: "settings", suits: settings::suits, begin: settings::begin },
    ];

    fn head_start(&self) -> u64 {
        if self.size().area() <= SMALL_AREA { HEAD_START } else { 0 }
    }

    fn reach(&self, from: &Position) -> Vec<bool> {
        if is_plain(self, from) { plain::reach(self, *from) } else { reach::cells(self, *from) }
    }
}

fn is_plain(level: &Level, from: &Position) -> bool {
    level.draft().wires.is_empty() && !matches!(from.block, Block::Cubes { .. })
}

fn is_wired(level: &Level, from: &Position) -> bool {
    !is_plain(level, from)
}
