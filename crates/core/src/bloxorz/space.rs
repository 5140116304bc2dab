//! The states that the textbook searches walk, and their heuristic.

use super::block::Block;
use super::draft::Effect;
use super::level::Level;
use super::rules::Position;
use super::tile::{Bears, Role, Tile};
use crate::kit::costs::{Charge, Costs};
use crate::kit::grid::{Cell, Direction};
use crate::kit::search::{Landmark, Searchable};

/// A move takes the middle of the block, or the point between its cubes, at most three half cells
/// along one axis. `a` and `b` are its two halves.
fn least_rolls(a: Cell, b: Cell, to: Cell) -> u32 {
    let rows = (a.row + b.row).abs_diff(2 * to.row);
    let columns = (a.column + b.column).abs_diff(2 * to.column);
    rows.div_ceil(3) + columns.div_ceil(3)
}

fn charge(tile: Tile) -> Charge {
    match tile.role() {
        Role::Switch { .. } => Charge::Switch,
        Role::Split => Charge::Split,
        Role::Bridge => Charge::Bridge,
        Role::None if tile.bears() == Bears::Half => Charge::Fragile,
        Role::None | Role::Start | Role::Goal => Charge::Floor,
    }
}

impl Searchable for Level {
    /// The goal, and each split tile, since a split can carry the block any distance. After it the
    /// block may take other splits, so each counts as the one that lands nearest the goal.
    fn landmarks(&self) -> Vec<Landmark> {
        let (mut landmarks, mut rest) = (vec![(self.goal(), 0)], u32::MAX);
        for wire in &self.draft.wires {
            if let Effect::Split([a, b]) = wire.effect {
                rest = rest.min(least_rolls(a, b, self.goal()));
                landmarks.push((wire.at, 0));
            }
        }
        for split in &mut landmarks[1..] {
            split.1 = rest;
        }
        landmarks
    }

    #[inline]
    fn least_moves(position: &Position, to: Cell) -> u32 {
        let [a, b] = position.block.cells();
        least_rolls(a, b, to)
    }

    /// By where the roll lands, before any split or merge.
    fn cost(&self, from: &Position, direction: Direction, costs: &Costs) -> u32 {
        let cost = |at| costs.of(charge(self.tile(at)));
        match from.block.rolled(direction) {
            Block::Upright(at) | Block::Cubes { active: at, .. } => cost(at),
            Block::Lying(a, b) => cost(a).max(cost(b)),
        }
    }

    fn spell_cell(code: u8) -> String {
        char::from(code).into()
    }

    fn normalise(position: &mut Position) -> bool {
        match &mut position.block {
            Block::Cubes { active, idle } if *idle < *active => {
                std::mem::swap(active, idle);
                true
            }
            _ => false,
        }
    }
}
