//! The quick way through a board that is written exactly as programs write it.

use crate::bloxorz::{Draft, Tile};
use crate::grid::{Grid, Size};
use crate::limits::BOARD_SIDE;
use crate::text::cursor::Cursor;

const TILES: [Option<Tile>; 256] = {
    let (mut tiles, mut index) = ([None; 256], 0);
    while index < Tile::ALL.len() {
        tiles[Tile::ALL[index].symbol() as usize] = Some(Tile::ALL[index]);
        index += 1;
    }
    tiles
};

/// Passes the rows under a header, up to the last line break.
pub fn take_clean(cursor: &mut Cursor, header: [u32; 4], count: usize) -> Option<Draft> {
    let size = Size::new(header[0], header[1]);
    if count != 2 || size.rows.max(size.columns) > BOARD_SIDE || size.area() == 0 {
        return None;
    }
    let (rows, columns) = (size.rows as usize, size.columns as usize);
    cursor.expect(rows * (columns + 2) + 64);
    if cursor.has_run_out() || cursor.bytes(size.area()).len() < size.area() {
        return None;
    }
    let mut tiles = Vec::with_capacity(size.area());
    for row in 0..rows {
        if row > 0 {
            cursor.at += match cursor.bytes(2) {
                b"\r\n" => 2,
                [b'\n', _] => 1,
                _ => return None,
            };
        }
        push_row(&mut tiles, cursor.bytes(columns).get(..columns)?)?;
        cursor.at += columns;
    }
    cursor.peek().is_none().then(|| Draft { tiles: Grid::new(size, tiles), wires: Vec::new() })
}

fn push_row(tiles: &mut Vec<Tile>, symbols: &[u8]) -> Option<()> {
    // Nearly every row has only the three common tiles, and for those this loop vectorises.
    let (start, mut others) = (tiles.len(), 0);
    tiles.extend(symbols.iter().map(|&symbol| {
        let tile = if symbol > Tile::Floor.symbol() { Tile::Fragile } else { Tile::Floor };
        let tile = if symbol == Tile::Void.symbol() { Tile::Void } else { tile };
        others |= tile.symbol() ^ symbol;
        tile
    }));
    if others != 0 {
        for (tile, &symbol) in tiles[start..].iter_mut().zip(symbols) {
            *tile = TILES[usize::from(symbol)]?;
        }
    }
    Some(())
}
