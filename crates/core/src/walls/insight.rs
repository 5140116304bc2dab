//! What the editor says about a maze.

use super::Level;
use super::draft::inner_edges;
use crate::edit::{Edit, Part};

/// Each inner wall, with the edit that takes it away.
pub fn removals(level: &Level) -> impl Iterator<Item = (Part, Edit)> {
    let maze = level.draft();
    inner_edges(maze.walls.size())
        .filter(|&(at, side)| maze.has_wall(at, side))
        .map(|(at, side)| (Part { at, side: Some(side) }, Edit::Wall { at, side, present: false }))
}
