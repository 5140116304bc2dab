//! A small board without wires as bits, on which all poses roll at once.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::kit::grid::{Cell, Size};

/// A row takes 16 bits. The last is always void, so that no roll leads into another row.
pub const LARGEST: Size = Size::new(12, 15);

/// Row `n` is in word `n % 3`, so a step up or down shifts only one word.
#[derive(Clone, Copy, Default, Eq)]
pub struct Cells([u64; 3]);

impl Cells {
    pub fn of(Cell { row, column }: Cell) -> Self {
        Self(array::from_fn(|word| u64::from(word as i32 == row % 3) << (row / 3 * 16 + column)))
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn has(self, at: Cell) -> bool {
        !(self & Self::of(at)).is_empty()
    }

    /// One of them, unless there are none.
    pub fn any(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[word].trailing_zeros() as i32;
        Some(Cell::new(bit / 16 * 3 + word as i32, bit % 16))
    }

    fn count(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    const fn left(self) -> Self {
        Self([self.0[0] >> 1, self.0[1] >> 1, self.0[2] >> 1])
    }

    const fn right(self) -> Self {
        Self([self.0[0] << 1, self.0[1] << 1, self.0[2] << 1])
    }

    const fn up(self) -> Self {
        Self([self.0[1], self.0[2], self.0[0] >> 16])
    }

    const fn down(self) -> Self {
        Self([self.0[2] << 16, self.0[0], self.0[1]])
    }
}

/// The derived one calls `memcmp` in the wasm.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

/// Poses of the whole block, each by its top or left cell.
#[derive(Clone, Copy, Default)]
pub struct Poses {
    pub upright: Cells,
    along_row: Cells,
    along_column: Cells,
}

impl Poses {
    pub fn standing(at: Cell) -> Self {
        Self { upright: Cells::of(at), ..Self::default() }
    }

    /// One of those that lie, unless there are none.
    pub fn lying(self) -> Option<Self> {
        let along_row = |at| Self { along_row: Cells::of(at), ..Self::default() };
        let along_column = |at| Self { along_column: Cells::of(at), ..Self::default() };
        self.along_row.any().map(along_row).or_else(|| self.along_column.any().map(along_column))
    }

    pub fn count(self) -> u32 {
        self.upright.count() + self.along_row.count() + self.along_column.count()
    }

    pub fn is_empty(self) -> bool {
        (self.upright | self.along_row | self.along_column).is_empty()
    }

    /// The cells under them.
    pub fn covered(self) -> Cells {
        let Self { upright, along_row: row, along_column: column } = self;
        upright | row | row.right() | column | column.down()
    }

    /// Where one roll leads, whatever is there.
    #[inline(always)]
    pub fn rolled(self) -> Self {
        let Self { upright, along_row: row, along_column: column } = self;
        Self {
            upright: row.left() | row.right().right() | column.up() | column.down().down(),
            along_row: upright.left().left() | upright.right() | row.up() | row.down(),
            along_column: upright.up().up() | upright.down() | column.left() | column.right(),
        }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Cells {
            type Output = Self;

            fn $method(self, Self([a, b, c]): Self) -> Self {
                Self([self.0[0].$method(a), self.0[1].$method(b), self.0[2].$method(c)])
            }
        }

        impl $trait for Poses {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self {
                    upright: self.upright.$method(other.upright),
                    along_row: self.along_row.$method(other.along_row),
                    along_column: self.along_column.$method(other.along_column),
                }
            }
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

#[derive(Clone, Copy)]
pub struct Bitboard {
    /// The cells that are not void.
    pub tiles: Cells,
    /// Those that are floor and not fragile, wherever there is a tile.
    pub firm: Cells,
    pub goal: Cell,
}

impl Bitboard {
    pub fn supported(&self) -> Poses {
        let tiles = self.tiles;
        Poses {
            upright: tiles & self.firm,
            along_row: tiles & tiles.left(),
            along_column: tiles & tiles.up(),
        }
    }

    /// Lists the poses within no roll of `reached`, within one, and so on. Gives the last set.
    pub fn spread(&self, mut reached: Poses, layers: &mut Vec<Poses>) -> Poses {
        let supported = self.supported();
        layers.clear();
        loop {
            layers.push(reached);
            let wider = reached | reached.rolled() & supported;
            if (wider ^ reached).is_empty() {
                return reached;
            }
            reached = wider;
        }
    }

    pub fn optimum(&self, start: Poses) -> Option<usize> {
        let mut layers = Vec::new();
        self.spread(Poses::standing(self.goal), &mut layers);
        layers.iter().position(|&layer| !(layer & start).is_empty())
    }
}
