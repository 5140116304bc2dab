//! Turns tiles into the poses that they support, a band at a time.

use super::layout::{BAND_ROWS, Column, Layout, PATCH_COLUMNS, thirds_mut};
use crate::bloxorz::tile::{Bears, Tile};
use crate::kit::grid::Grid;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::sliced::Meter;

pub struct Ground {
    /// For each stance in turn, the anchors of the poses that are supported.
    pub poses: Vec<Column>,
    pub layout: Layout,
    _memory: Allowance,
}

impl Ground {
    pub async fn new(tiles: &Grid<Tile>, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (layout, mut memory) = (Layout::new(tiles.size()), meter.allowance());
        let mut poses = memory.filled(3 * layout.len(), 0)?;
        let mut above = vec![0; layout.stride];
        for band in 0..layout.bands {
            let sets = thirds_mut(&mut poses, layout.len());
            let sets = sets.map(|set| &mut set[(band + 1) * layout.stride..]);
            above = lay_band(sets, columns_of(tiles, band * BAND_ROWS, layout.stride), &above);
            meter.spend(layout.stride / 2).await;
        }
        Ok(Self { poses, layout, _memory: memory })
    }
}

/// Gives back the cells that hold a lying block, which are `above` for the next band.
fn lay_band(
    [upright, along_row, along_column]: [&mut [Column]; 3],
    [holds, unbreakable]: [Vec<Column>; 2],
    above: &[Column],
) -> Vec<Column> {
    for ((upright, holds), unbreakable) in upright.iter_mut().zip(&holds).zip(unbreakable) {
        *upright = holds & unbreakable;
    }
    for ((along_row, far), near) in along_row[2..].iter_mut().zip(&holds).zip(&holds[1..]) {
        *along_row = far & near;
    }
    for ((along_column, holds), above) in along_column.iter_mut().zip(&holds).zip(above) {
        *along_column = (holds << 1 | above >> 15) & (holds << 2 | above >> 14);
    }
    holds
}

/// Of a band's cells: those that bear something, and those that are not fragile.
fn columns_of(tiles: &Grid<Tile>, first_row: usize, stride: usize) -> [Vec<Column>; 2] {
    // Half a band at a time, since twice as many bytes as columns fit in an instruction.
    let [top, bottom] = [first_row, first_row + 8].map(|row| bytes_of(tiles, row, stride));
    [0, 1].map(|set| join(&top[set], &bottom[set]))
}

#[inline(never)]
fn join(top: &[u8], bottom: &[u8]) -> Vec<Column> {
    top.iter().zip(bottom).map(|(&top, &bottom)| Column::from_le_bytes([top, bottom])).collect()
}

#[inline(never)]
fn bytes_of(tiles: &Grid<Tile>, first_row: usize, stride: usize) -> [Vec<u8>; 2] {
    let (mut holds, mut unbreakable) = (vec![0_u8; stride], vec![0_u8; stride]);
    for (row, tiles) in tiles.rows().skip(first_row).take(8).enumerate() {
        let bytes = holds[PATCH_COLUMNS..].iter_mut().zip(&mut unbreakable[PATCH_COLUMNS..]);
        for ((holds, unbreakable), &tile) in bytes.zip(tiles) {
            let is_any = |of: &[Tile]| of.iter().fold(false, |any, &one| any | (one == tile));
            *holds |= if is_any(&BEAR_NOTHING) { 0 } else { 1 << row };
            *unbreakable |= if is_any(&BEAR_HALF) { 0 } else { 1 << row };
        }
    }
    [holds, unbreakable]
}

// Worked out as the code is compiled. Left to the optimiser, it would be done for every row in the wasm.
const BEAR_NOTHING: [Tile; 2] = that_bear(Bears::Nothing);
const BEAR_HALF: [Tile; 1] = that_bear(Bears::Half);

/// It does not compile unless there are just `COUNT` of them.
const fn that_bear<const COUNT: usize>(wanted: Bears) -> [Tile; COUNT] {
    // A new kind of bearing needs its own set of bits.
    let (Bears::Nothing | Bears::Half | Bears::Whole) = wanted;
    let (mut tiles, mut found, mut rest) = ([Tile::Void; COUNT], 0, Tile::ALL);
    while let &[tile, ref others @ ..] = rest {
        if tile.bears() as u8 == wanted as u8 {
            tiles[found] = tile;
            found += 1;
        }
        rest = others;
    }
    assert!(found == COUNT);
    tiles
}
