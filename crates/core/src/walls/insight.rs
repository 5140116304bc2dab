//! What the editor says about a maze.

use super::Level;
use crate::edit::{Edit, Part};
use crate::grid::Direction;

/// Each inner wall, with the edit that takes it away.
pub fn removals(level: &Level) -> impl Iterator<Item = (Part, Edit)> {
    let (maze, size) = (level.draft(), level.draft().walls.size());
    size.cells()
        .flat_map(|at| [(at, Direction::Right), (at, Direction::Down)])
        .filter(move |&(at, side)| size.contains(at.towards(side)) && maze.has_wall(at, side))
        .map(|(at, side)| (Part { at, side: Some(side) }, Edit::Wall { at, side, present: false }))
}
