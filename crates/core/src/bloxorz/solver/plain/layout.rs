//! Sets of cells as bits. The board is cut into bands of 16 rows, and each column of a band is one
//! number. Sixteen columns make a patch, which the processor works on at once.

use wide::{CmpEq, i16x16, u16x16};

use crate::kit::grid::{Cell, Size};

/// A bit for each row of a band, from the top.
pub type Column = u16;

pub const BAND_ROWS: usize = Column::BITS as usize;
pub const PATCH_COLUMNS: usize = 16;

/// The columns of a patch.
pub type Patch = u16x16;

/// A bit for each column that is not empty.
#[inline(always)]
pub fn columns_in(patch: Patch) -> u16 {
    !i16x16::new(patch.to_array().map(u16::cast_signed)).cmp_eq(i16x16::ZERO).move_mask() as u16
}

/// Where the columns lie, in reading order. A void band above and below, and a void patch at the
/// head of each band, give every real patch four neighbours.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Columns in a band, with the void ones.
    pub stride: usize,
    /// Without the void ones.
    pub bands: usize,
}

impl Layout {
    /// Anchors lie up to one cell past the last row and column.
    pub const fn new(size: Size) -> Self {
        let patches = size.columns as usize / PATCH_COLUMNS + 2;
        Self { stride: patches * PATCH_COLUMNS, bands: size.rows as usize / BAND_ROWS + 1 }
    }

    pub const fn len(self) -> usize {
        self.stride * (self.bands + 2)
    }

    pub const fn patches(self) -> usize {
        self.len() / PATCH_COLUMNS
    }

    /// A cell's column, and its bit there.
    #[inline(always)]
    pub const fn place(self, cell: Cell) -> (usize, Column) {
        let row = (cell.row + BAND_ROWS as i32) as u32 as usize;
        let column = (cell.column + PATCH_COLUMNS as i32) as u32 as usize;
        (row / BAND_ROWS * self.stride + column, 1 << (row % BAND_ROWS))
    }

    /// The cell of a column's lowest bit.
    pub const fn cell(self, index: usize, bits: Column) -> Cell {
        let row = (index / self.stride - 1) * BAND_ROWS + bits.trailing_zeros() as usize;
        Cell::new(row as i32, (index % self.stride - PATCH_COLUMNS) as i32)
    }
}

/// A set of poses as its anchors for each stance.
#[inline(always)]
pub fn thirds(set: &[Column], len: usize) -> [&[Column]; 3] {
    [&set[..len], &set[len..][..len], &set[2 * len..][..len]]
}

#[inline(always)]
pub fn thirds_mut(set: &mut [Column], len: usize) -> [&mut [Column]; 3] {
    let (first, rest) = set.split_at_mut(len);
    let (second, third) = rest.split_at_mut(len);
    [first, second, &mut third[..len]]
}
