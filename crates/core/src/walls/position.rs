//! A position as other programs see it.

use super::level::Level;
use super::rules::Position;
use crate::kit::grid::{Cell, Direction};
use crate::kit::position::Described;
use crate::kit::puzzle::Puzzle;
use crate::kit::scene::Piece;
use crate::kit::text::format::Meaning;

impl Described for Level {
    fn meaning(&self, at: Cell) -> Meaning {
        if self.size().contains(at) { Meaning::Floor } else { Meaning::Void }
    }

    fn is_walled(&self, position: &Position, at: Cell, side: Direction) -> bool {
        self.has_wall(position, at, side)
    }

    fn pack(&self, position: &Position) -> Vec<u32> {
        let pack = |&(at, sides)| (self.size().index(at) as u32) << 4 | u32::from(sides);
        position.moved.iter().map(pack).collect()
    }

    fn unpack(&self, piece: Piece, changes: &[u32]) -> Position {
        let unpack = |&number: &u32| (self.size().cell(number as usize >> 4), number as u8 & 15);
        Position { walker: piece.cells()[0], moved: changes.iter().map(unpack).collect() }
    }
}
