//! What a maze is made of.

use crate::grid::{Cell, Direction, Grid};

/// A wall's part in its cell's sum.
pub const fn side(direction: Direction) -> u8 {
    match direction {
        Direction::Left => 1,
        Direction::Up => 2,
        Direction::Right => 4,
        Direction::Down => 8,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Each cell's sum of [`side`]s.
    pub walls: Grid<u8>,
    pub start: Cell,
}

impl Draft {
    pub fn has_wall(&self, at: Cell, direction: Direction) -> bool {
        self.walls[at] & side(direction) != 0
    }

    /// Builds or removes a wall, for both of the cells that it parts.
    pub fn set_wall(&mut self, at: Cell, direction: Direction, present: bool) {
        for (cell, facing) in [(at, direction), (at.towards(direction), direction.opposite())] {
            if let Some(sum) = self.walls.get(cell) {
                self.walls[cell] = if present { sum | side(facing) } else { sum & !side(facing) };
            }
        }
    }
}
