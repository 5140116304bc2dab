//! The block, and how it rolls on an endless floor.

use crate::kit::grid::{Cell, Direction};
use crate::kit::scene::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Upright(Cell),
    /// The top or left cell comes first.
    Lying(Cell, Cell),
    Cubes {
        active: Cell,
        idle: Cell,
    },
}

impl Block {
    pub fn lying(a: Cell, b: Cell) -> Self {
        Self::Lying(a.min(b), a.max(b))
    }

    /// The cells under its two halves, which are the same for an upright block.
    pub(super) const fn cells(self) -> [Cell; 2] {
        let (Self::Upright(a @ b) | Self::Lying(a, b) | Self::Cubes { active: a, idle: b }) = self;
        [a, b]
    }

    /// One cube, wherever the other may be.
    pub(super) const fn cube(at: Cell) -> Self {
        Self::Cubes { active: at, idle: at }
    }

    /// Its cells in one number, whichever cube is active.
    pub(super) fn key(self) -> u64 {
        let [a, b] =
            self.cells().map(|at| (at.row as u64 & 0xffff) << 16 | at.column as u64 & 0xffff);
        a.min(b) << 32 | a.max(b)
    }

    /// Where a roll over one edge takes the block, or its active cube.
    #[must_use]
    pub fn rolled(self, direction: Direction) -> Self {
        let next = |cell: Cell| cell.towards(direction);
        match self {
            Self::Upright(at) => Self::lying(next(at), next(next(at))),
            Self::Lying(a, b) if next(a) == b => Self::Upright(next(b)),
            Self::Lying(a, b) if next(b) == a => Self::Upright(next(a)),
            Self::Lying(a, b) => Self::Lying(next(a), next(b)),
            Self::Cubes { active, idle } => Self::Cubes { active: next(active), idle },
        }
    }

    pub(super) const fn piece(self) -> Piece {
        match self {
            Self::Upright(at) => Piece::Upright { at },
            Self::Lying(first, second) => Piece::Lying { first, second },
            Self::Cubes { active, idle } => Piece::Cubes { active, idle },
        }
    }
}
