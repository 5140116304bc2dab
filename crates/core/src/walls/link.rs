//! A maze as the bits of a link.

use super::draft::{Draft, SIDES, side};
use crate::kit::bits::{BitReader, BitWriter, Linkable};
use crate::kit::error::Error;
use crate::kit::grid::{Cell, Direction, Grid, Size};

impl Linkable for Draft {
    const NUMBER: u32 = 2;

    fn write_bits(&self, bits: &mut BitWriter) {
        let size = self.walls.size();
        bits.cell(self.start, size);
        let walls: Vec<bool> = edges(size).map(|(at, side)| self.has_wall(at, side)).collect();
        bits.sequence(&walls);
    }

    fn read_bits(bits: &mut BitReader, size: Size) -> Result<Self, Error> {
        let (start, rows, columns) = (bits.cell(size)?, size.rows as usize, size.columns as usize);
        let walls: Vec<bool> = bits.sequence(2 * size.area() + rows + columns)?;
        let (inner, borders) = walls.split_at(2 * size.area());
        let ((inner, _), (south, east)) = (inner.as_chunks(), borders.split_at(columns));
        let mut sums = Vec::with_capacity(size.area());
        for (row, &east) in east.iter().enumerate() {
            let (cells, below) = inner[row * columns..].split_at(columns);
            for (column, &[up, left]) in cells.iter().enumerate() {
                let right = cells.get(column + 1).map_or(east, |&[_, left]| left);
                let down = below.get(column).map_or(south[column], |&[up, _]| up);
                let sides = SIDES.into_iter().zip([left, up, right, down]);
                sums.push(sides.map(|(way, is_wall)| side(way) * u8::from(is_wall)).sum());
            }
        }
        Ok(Self { walls: Grid::new(size, sums), start })
    }
}

/// Each edge once: the north and west of each cell, then the south border, then the east.
fn edges(size: Size) -> impl Iterator<Item = (Cell, Direction)> {
    let (rows, columns) = (size.rows as i32, size.columns as i32);
    let inner = size.cells().flat_map(|at| [(at, Direction::Up), (at, Direction::Left)]);
    let south = (0..columns).map(move |column| (Cell::new(rows - 1, column), Direction::Down));
    let east = (0..rows).map(move |row| (Cell::new(row, columns - 1), Direction::Right));
    inner.chain(south).chain(east)
}
