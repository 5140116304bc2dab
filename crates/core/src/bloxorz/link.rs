//! A board as the bits of a link.

use super::{Draft, Effect, Tile, Wire};
use crate::kit::bits::{BitReader, BitWriter, Coded, Linkable, damaged};
use crate::kit::edit::Verb;
use crate::kit::error::Error;
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::limits;

impl Coded for Tile {
    const ALL: &[Self] = Self::ALL;

    fn code(self) -> (u32, u32) {
        self.properties().link_code
    }
}

/// Not `Verb::ALL`, which may grow: links fix this order and this count.
const VERBS: [Verb; 3] = [Verb::Toggle, Verb::On, Verb::Off];

/// The most that text could hold, where each takes at least four bytes.
const MOST_ACTIONS: usize = limits::INPUT_BYTES / 4;

impl Linkable for Draft {
    const NUMBER: u32 = 1;

    /// In a valid level each wired tile has its wire, in reading order.
    fn write_bits(&self, bits: &mut BitWriter) {
        let Self { tiles, wires } = self;
        bits.sequence(tiles.values());
        let bridges = bridges(tiles);
        for wire in wires {
            match &wire.effect {
                Effect::Switch(actions) => {
                    bits.number(actions.len() as u32);
                    for (verb, at) in actions {
                        bits.choice(
                            VERBS.iter().take_while(|&each| each != verb).count(),
                            VERBS.len(),
                        );
                        bits.choice(bridges.partition_point(|bridge| bridge < at), bridges.len());
                    }
                }
                Effect::Split([active, idle]) => {
                    bits.cell(*active, tiles.size());
                    bits.cell(*idle, tiles.size());
                }
            }
        }
    }

    fn read_bits(bits: &mut BitReader, size: Size) -> Result<Self, Error> {
        let tiles = Grid::<Tile>::new(size, bits.sequence(size.area())?);
        let bridges = bridges(&tiles);
        let mut wires = Vec::new();
        let mut allowed = MOST_ACTIONS;
        for at in rare_cells(&tiles, Tile::is_wired) {
            let effect = if tiles[at] == Tile::Split {
                Effect::Split([bits.cell(size)?, bits.cell(size)?])
            } else {
                let count = bits.number()? as usize;
                allowed = allowed.checked_sub(count).ok_or_else(damaged)?;
                let mut actions = Vec::new();
                for _ in 0..count {
                    actions.push((
                        VERBS[bits.choice(VERBS.len())?],
                        bridges[bits.choice(bridges.len())?],
                    ));
                }
                Effect::Switch(actions)
            };
            wires.push(Wire { at, effect });
        }
        Ok(Self { tiles, wires })
    }
}

fn bridges(tiles: &Grid<Tile>) -> Vec<Cell> {
    rare_cells(tiles, Tile::is_bridge)
}

/// It is much quicker to pass over the common tiles than to ask for each one's role.
fn rare_cells(tiles: &Grid<Tile>, is_wanted: fn(Tile) -> bool) -> Vec<Cell> {
    let is_rare = |tile| tile != Tile::Void && tile != Tile::Floor && tile != Tile::Fragile;
    tiles.cells_where(is_rare).filter(|&at| is_wanted(tiles[at])).collect()
}
