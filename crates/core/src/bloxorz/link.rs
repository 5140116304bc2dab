//! A board as the bits of a link.

use super::draft::{Draft, Effect, Tile, Verb, Wire};
use crate::error::Error;
use crate::grid::{Cell, Grid};
use crate::limits;
use crate::link::{BitReader, BitWriter, Code, damaged};

const TILES: &Code<Tile> = &[
    (Tile::Floor, 0b0, 1),
    (Tile::Void, 0b10, 2),
    (Tile::Fragile, 0b110, 3),
    (Tile::Start, 0b111_000, 6),
    (Tile::Goal, 0b111_001, 6),
    (Tile::SoftSwitch, 0b111_010, 6),
    (Tile::HeavySwitch, 0b111_011, 6),
    (Tile::Split, 0b111_100, 6),
    (Tile::PresentBridge, 0b111_101, 6),
    (Tile::AbsentBridge, 0b111_110, 6),
];

/// Not `Verb::ALL`, which may grow: links fix this order and this count.
const VERBS: [Verb; 3] = [Verb::Toggle, Verb::On, Verb::Off];

/// The most that text could hold, where each takes at least four bytes.
const MOST_ACTIONS: usize = limits::INPUT_BYTES / 4;

/// The draft is a valid level's, so each wired tile has its wire, in reading order.
pub fn write(Draft { tiles, wires }: &Draft, bits: &mut BitWriter) {
    bits.size(tiles.size());
    bits.sequence(tiles.values(), TILES);
    let bridges = bridges(tiles);
    for wire in wires {
        match &wire.effect {
            Effect::Switch(actions) => {
                bits.number(actions.len() as u32);
                for (verb, at) in actions {
                    bits.choice(VERBS.iter().take_while(|&each| each != verb).count(), VERBS.len());
                    bits.choice(bridges.partition_point(|bridge| bridge < at), bridges.len());
                }
            }
            Effect::Split(targets) => targets.iter().for_each(|&at| bits.cell(at, tiles.size())),
        }
    }
}

pub fn read(bits: &mut BitReader) -> Result<Draft, Error> {
    let size = bits.size(limits::BOARD_SIDE)?;
    let tiles = Grid::new(size, bits.sequence(size.area(), TILES)?);
    let bridges = bridges(&tiles);
    let mut wires = Vec::new();
    let mut allowed = MOST_ACTIONS;
    for at in size.cells() {
        let effect = if tiles[at] == Tile::Split {
            Effect::Split([bits.cell(size)?, bits.cell(size)?])
        } else if tiles[at].is_switch() {
            let count = bits.number()? as usize;
            allowed = allowed.checked_sub(count).ok_or_else(damaged)?;
            let mut actions = Vec::new();
            for _ in 0..count {
                actions
                    .push((VERBS[bits.choice(VERBS.len())?], bridges[bits.choice(bridges.len())?]));
            }
            Effect::Switch(actions)
        } else {
            continue;
        };
        wires.push(Wire { at, effect });
    }
    Ok(Draft { tiles, wires })
}

fn bridges(tiles: &Grid<Tile>) -> Vec<Cell> {
    tiles.size().cells().filter(|&at| tiles[at].is_bridge()).collect()
}
