//! Turns tiles into the poses that they support, a band of eight rows at a time.

use super::bits::{Bits, SIDE, down, right};
use super::patch::Patch;
use crate::bloxorz::Tile;
use crate::grid::Grid;

/// Appends the patches of one band. `above` has, for each patch across, the cells of the band
/// before that hold a lying block, and is left with those of this band.
pub fn survey(tiles: &Grid<Tile>, band: usize, above: &mut [Bits], patches: &mut Vec<Patch>) {
    let mut before = 0;
    patches.push(Patch::VOID);
    for (first, above) in (0..).step_by(RUN).zip(above.chunks_mut(RUN / SIDE)) {
        let mut run = Run { holds: [0; RUN], fragile: [0; RUN] };
        for (row, bit) in tiles.rows().skip(band * SIDE).zip(0..SIDE) {
            run.add_row(&row[first.min(row.len())..], 1 << bit);
        }
        let words = run.holds.as_chunks().0.iter().zip(run.fragile.as_chunks().0);
        for ((&holds, &fragile), above) in words.zip(above) {
            let holds = Bits::from_le_bytes(holds);
            let along_row = (right::<1>(holds).stays | right::<1>(before).spills)
                & (right::<2>(holds).stays | right::<2>(before).spills);
            let along_column = (down::<1>(holds).stays | down::<1>(*above).spills)
                & (down::<2>(holds).stays | down::<2>(*above).spills);
            let upright = holds & !Bits::from_le_bytes(fragile);
            patches.push(Patch::new([upright, along_row, along_column]));
            (before, *above) = (holds, holds);
        }
    }
}

/// Columns that are read together. A fixed count vectorises even in a build for size.
const RUN: usize = 32;

/// For each column, a bit for each row of the band.
struct Run {
    holds: [u8; RUN],
    fragile: [u8; RUN],
}

impl Run {
    fn add_row(&mut self, rest: &[Tile], bit: u8) {
        let tiles = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [Tile::Void; RUN];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        for (column, &tile) in tiles.iter().enumerate() {
            let falls = (tile == Tile::Void) | (tile == Tile::AbsentBridge);
            self.holds[column] |= if falls { 0 } else { bit };
            self.fragile[column] |= if tile == Tile::Fragile { bit } else { 0 };
        }
    }
}
