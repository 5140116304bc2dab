//! The one edit that a reader can make in a figure.

use crate::bloxorz::Tile;
use crate::draft::Plan;
use crate::grid::{Cell, Direction};
use crate::level::Level;

/// The level with a tile turned between floor and void, or with a maze's wall on this side of the
/// cell built or removed. `None` where the level needs what is there.
pub fn toggled(level: &Level, at: Cell, side: Direction) -> Option<Level> {
    let mut draft = level.size().contains(at).then(|| level.to_draft())?;
    match &mut draft.plan {
        Plan::Bloxorz(board) => {
            board.tiles[at] = match board.tiles[at] {
                Tile::Void => Tile::Floor,
                Tile::Floor | Tile::Fragile => Tile::Void,
                _ => return None,
            };
        }
        Plan::Walls(maze) => maze.toggle_wall(at, side),
    }
    draft.validate().ok()
}
