//! What the editor says about a board.

use super::{Level, Tile, solver};
use crate::kit::analysis::{Analysable, Part};
use crate::kit::edit::{Area, Edit};
use crate::kit::grid::Cell;
use crate::kit::memory::Allowance;
use crate::kit::puzzle::Puzzle;
use crate::kit::random::Random;
use crate::kit::sliced::Meter;

impl Analysable for Level {
    /// Each switch and split tile, made plain floor.
    fn removals(&self) -> impl Iterator<Item = (Part, Edit)> {
        self.draft().wires.iter().map(|wire| painted(wire.at, Tile::Floor))
    }

    /// A board that has no fragile tile is given none.
    fn obstacle(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)> {
        let has_fragile =
            || self.draft.tiles.cells_where(|it| it == Tile::Fragile).next().is_some();
        match self.tile(at) {
            Tile::Floor if random.chance(30) && has_fragile() => Some(painted(at, Tile::Fragile)),
            Tile::Floor | Tile::Fragile => Some(painted(at, Tile::Void)),
            _ => None,
        }
    }

    fn opening(&self, at: Cell, _: &mut Random) -> Option<(Part, Edit)> {
        matches!(self.tile(at), Tile::Void | Tile::Fragile).then(|| painted(at, Tile::Floor))
    }

    async fn count_solutions(
        &self,
        optimum: usize,
        memory: Allowance,
        meter: &Meter,
    ) -> Option<(u32, Vec<Cell>)> {
        solver::count_solutions(self, optimum, memory, meter).await.ok()
    }
}

fn painted(at: Cell, tile: Tile) -> (Part, Edit) {
    (Part { at, side: None }, Edit::Fill { area: Area(at, at), tile: tile.symbol().into() })
}
