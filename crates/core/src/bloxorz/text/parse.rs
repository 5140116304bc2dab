//! The strict parser: a board exactly as programs write it.

use crate::bloxorz::{Draft, Tile};
use crate::kit::grid::{Grid, Size};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::numbers::Header;

const TILES: [Option<Tile>; 256] = {
    let (mut tiles, mut index) = ([None; 256], 0);
    while index < tiles.len() {
        tiles[index] = Tile::from_repr(index as u8);
        index += 1;
    }
    tiles
};

/// Passes the rows under a header, up to the last line break.
pub fn grid(cursor: &mut Cursor, Header { numbers, count, .. }: Header) -> Option<Draft> {
    let size = Size::new(numbers[0], numbers[1]);
    if count != 2 || size.rows.max(size.columns) > BOARD_SIDE || size.area() == 0 {
        return None;
    }
    let (rows, columns) = (size.rows as usize, size.columns as usize);
    if cursor.rest().len() < rows * (columns + 1) - 1 {
        return None;
    }
    let mut tiles = Vec::with_capacity(size.area());
    for row in 0..rows {
        if row > 0 {
            cursor.at += match cursor.rest() {
                [b'\r', b'\n', ..] => 2,
                [b'\n', ..] => 1,
                _ => return None,
            };
        }
        push_row(&mut tiles, cursor.rest().get(..columns)?)?;
        cursor.at += columns;
    }
    cursor.peek().is_none().then(|| Draft { tiles: Grid::new(size, tiles), wires: Vec::new() })
}

fn push_row(tiles: &mut Vec<Tile>, symbols: &[u8]) -> Option<()> {
    let start = tiles.len();
    tiles.resize(start + symbols.len(), Tile::Void);
    let row = &mut tiles[start..];
    if !copy_common_tiles(row, symbols) {
        for (tile, &symbol) in row.iter_mut().zip(symbols) {
            *tile = TILES[usize::from(symbol)]?;
        }
    }
    Some(())
}

/// Fills a long row that has only the three common tiles, as nearly every one does. Runs of a
/// fixed length vectorise.
fn copy_common_tiles(row: &mut [Tile], symbols: &[u8]) -> bool {
    const RUN: usize = 32;
    let mut others = [0; RUN];
    let mut copy = |tiles: &mut [Tile; RUN], symbols: [u8; RUN]| {
        for index in 0..RUN {
            let symbol = symbols[index];
            let tile = if symbol == Tile::Fragile.symbol() { Tile::Fragile } else { Tile::Floor };
            tiles[index] = if symbol < Tile::Floor.symbol() { Tile::Void } else { tile };
            others[index] |= tiles[index].symbol() ^ symbol;
        }
    };
    let Some(last) = symbols.len().checked_sub(RUN) else { return false };
    for start in (0..symbols.len()).step_by(RUN).map(|start| start.min(last)) {
        if let (Some(tiles), Some(&run)) =
            (row[start..].first_chunk_mut(), symbols[start..].first_chunk())
        {
            copy(tiles, run);
        }
    }
    others == [0; RUN]
}
