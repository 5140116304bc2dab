//! Winding corridors, dug depth first.

use arrayvec::ArrayVec;

use crate::kit::grid::{Cell, Direction};
use crate::kit::random::Random;
use crate::walls::Draft;

/// A cell with all four walls. No push can enter it, so its walls never move.
pub const SOLID: u8 = 15;

/// Joins the start to every solid cell that it can reach through cells that are `diggable`.
pub fn carve(maze: &mut Draft, diggable: impl Fn(Cell) -> bool, random: &mut Random) {
    let mut trail = vec![maze.start];
    while let Some(&at) = trail.last() {
        let can_dig = |next| maze.walls.get(next) == Some(SOLID) && diggable(next);
        let ways: ArrayVec<_, 4> =
            Direction::ALL.into_iter().filter(|&way| can_dig(at.towards(way))).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let way = random.pick(&ways);
            maze.set_wall(at, way, false);
            trail.push(at.towards(way));
        }
    }
}
