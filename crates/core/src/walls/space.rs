//! The states that the textbook searches walk, and their heuristic.

use super::level::Level;
use super::rules::Position;
use crate::grid::{Cell, Direction};
use crate::puzzle::Puzzle;
use crate::search::space::{Landmark, Searchable};

impl Searchable for Level {
    /// The cell outside each gap in the border. Gaps may close, but none ever opens.
    fn landmarks(&self) -> Vec<Landmark> {
        let (size, mut exits) = (self.size(), Vec::new());
        for at in size.cells() {
            for direction in Direction::ALL {
                let outside = at.towards(direction);
                if !size.contains(outside) && !self.draft().has_wall(at, direction) {
                    exits.push((outside, 0));
                }
            }
        }
        exits
    }

    fn least_moves(position: &Position, to: Cell) -> u32 {
        position.walker.distance(to)
    }

    /// Its list of changed cells, which may have grown to twice their size.
    fn heap_size(&self, position: &Position) -> usize {
        2 * size_of_val(&self.scene(position).changed[..])
    }
}
