//! A position as other programs see it.

use super::block::Block;
use super::level::Level;
use super::rules::Position;
use super::tile::Tile;
use crate::kit::grid::Cell;
use crate::kit::position::Described;
use crate::kit::scene::Piece;
use crate::kit::text::format::Meaning;

impl Described for Level {
    fn meaning(&self, at: Cell) -> Meaning {
        self.tile(at).properties().meaning
    }

    fn bridges(&self, position: &Position) -> Vec<Cell> {
        let bridges = self.draft.tiles.cells_where(Tile::is_bridge);
        bridges.filter(|&at| self.holds(at, position.bridges)).collect()
    }

    fn pack(&self, position: &Position) -> Vec<u32> {
        match position.bridges ^ self.wiring.at_start {
            0 => Vec::new(),
            flipped => vec![flipped as u32, (flipped >> 32) as u32],
        }
    }

    fn unpack(&self, piece: Piece, changes: &[u32]) -> Position {
        let block = match piece {
            Piece::Upright { at } | Piece::Walker { at } => Block::Upright(at),
            Piece::Lying { first, second } => Block::Lying(first, second),
            Piece::Cubes { active, idle } => Block::Cubes { active, idle },
        };
        let flipped = changes.iter().rfold(0, |high, &low| high << 32 | u64::from(low));
        Position { block, bridges: self.wiring.at_start ^ flipped }
    }
}
