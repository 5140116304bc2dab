//! What the editor says about a maze.

use super::Level;
use super::draft::inner_edges;
use crate::kit::analysis::{Analysable, Part};
use crate::kit::edit::Edit;
use crate::kit::grid::{Cell, Direction};
use crate::kit::random::Random;

impl Analysable for Level {
    /// Each inner wall.
    fn removals(&self) -> impl Iterator<Item = (Part, Edit)> {
        inner_edges(self.draft.walls.size()).filter_map(|(at, side)| self.set(at, side, false))
    }

    fn obstacle(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)> {
        self.set(at, random.pick(&Direction::ALL), true)
    }

    fn opening(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)> {
        self.set(at, random.pick(&Direction::ALL), false)
    }
}

impl Level {
    /// Builds or removes an inner wall, unless it is so already. It is named by its top or left cell.
    fn set(&self, at: Cell, side: Direction, present: bool) -> Option<(Part, Edit)> {
        let (maze, other) = (&self.draft, at.towards(side));
        let is_change = maze.walls.size().contains(other) && maze.has_wall(at, side) != present;
        let (at, side) = if other < at { (other, side.opposite()) } else { (at, side) };
        is_change.then_some((Part { at, side: Some(side) }, Edit::Wall { at, side, present }))
    }
}
