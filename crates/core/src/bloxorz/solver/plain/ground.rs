//! Turns tiles into the poses that they support, a band of eight rows at a time.

use super::bits::{Bits, SIDE, down, right};
use super::patch::Patch;
use crate::bloxorz::Tile;
use crate::grid::Grid;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Appends the patches of one band. `above` has, for each patch across, the cells of the band
/// before that hold a lying block, and is left with those of this band.
pub fn survey(tiles: &Grid<Tile>, band: usize, above: &mut [Bits], patches: &mut Vec<Patch>) {
    let columns = tiles.size().columns as usize;
    let rows = SIDE.min(tiles.size().rows as usize - band * SIDE);
    let tiles = &tiles.values()[band * SIDE * columns..];
    let mut before = 0;
    patches.push(Patch::VOID);
    for (across, above) in above.iter_mut().enumerate() {
        let first = across * SIDE;
        let (mut holds, mut firm) = (0, 0);
        for row in (0..rows).rev() {
            let symbols = eight_symbols(&tiles[row * columns + first..]);
            holds = holds << 1 | is_not(symbols, Tile::Void) & is_not(symbols, Tile::AbsentBridge);
            firm = firm << 1 | is_not(symbols, Tile::Fragile);
        }
        if columns - first < SIDE {
            // What was read past the end of a row belongs to the next.
            holds &= (1 << (8 * (columns - first))) - 1;
        }
        let along_row = (right::<1>(holds).stays | right::<1>(before).spills)
            & (right::<2>(holds).stays | right::<2>(before).spills);
        let along_column = (down::<1>(holds).stays | down::<1>(*above).spills)
            & (down::<2>(holds).stays | down::<2>(*above).spills);
        patches.push(Patch::new([holds & firm, along_row, along_column]));
        (before, *above) = (holds, holds);
    }
}

/// The first tiles, one to a byte.
#[inline]
fn eight_symbols(tiles: &[Tile]) -> u64 {
    let byte = |column: usize| u64::from(tiles[column].symbol()) << (8 * column);
    if tiles.len() < SIDE {
        return (0..tiles.len()).map(byte).sum();
    }
    // Spelled out, this is one load even in a build for size, which unrolls no loops.
    byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7)
}

/// 1 in each byte that is another tile, else 0. Symbols are ASCII, so no sum leaves its byte.
#[inline]
const fn is_not(symbols: u64, tile: Tile) -> Bits {
    let difference = symbols ^ (EACH_BYTE * tile.symbol() as u64);
    (difference + EACH_BYTE * 0x7f) >> 7 & EACH_BYTE
}
