//! The whole block as a stance and one cell, its anchor.

use super::layout::{Column, Layout};
use crate::bloxorz::Block;
use crate::kit::grid::{Cell, Direction};

#[derive(Clone, Copy)]
pub enum Stance {
    Upright,
    AlongRow,
    AlongColumn,
}

/// A lying block is anchored where it would stand after a roll to the right, or down. That makes
/// a third of all rolls keep their anchor, and those need no shift.
#[derive(Clone, Copy)]
pub struct Pose {
    pub stance: Stance,
    pub anchor: Cell,
}

impl Stance {
    pub const ALL: [Self; 3] = [Self::Upright, Self::AlongRow, Self::AlongColumn];
}

impl Pose {
    pub const fn upright(anchor: Cell) -> Self {
        Self { stance: Stance::Upright, anchor }
    }

    /// `None` for cubes.
    pub const fn of(block: Block) -> Option<Self> {
        let (stance, anchor) = match block {
            Block::Upright(at) => (Stance::Upright, at),
            Block::Lying(a, b) if a.row == b.row => (Stance::AlongRow, b.towards(Direction::Right)),
            Block::Lying(_, b) => (Stance::AlongColumn, b.towards(Direction::Down)),
            Block::Cubes { .. } => return None,
        };
        Some(Self { stance, anchor })
    }

    #[inline]
    pub const fn rolled(self, direction: Direction) -> Self {
        use Stance::{AlongColumn, AlongRow, Upright};
        /// For each stance, a roll up, down, left and right: the new stance, and the anchor's move.
        const ROLLS: [[(Stance, i8, i8); 4]; 3] = [
            [(AlongColumn, 0, 0), (AlongColumn, 3, 0), (AlongRow, 0, 0), (AlongRow, 0, 3)],
            [(AlongRow, -1, 0), (AlongRow, 1, 0), (Upright, 0, -3), (Upright, 0, 0)],
            [(Upright, -3, 0), (Upright, 0, 0), (AlongColumn, 0, -1), (AlongColumn, 0, 1)],
        ];
        let (stance, rows, columns) = ROLLS[self.stance as usize][direction as usize];
        let anchor = Cell::new(self.anchor.row + rows as i32, self.anchor.column + columns as i32);
        Self { stance, anchor }
    }

    /// A lower bound on the rolls to an upright pose: no two rolls move the middle of the block
    /// more than three cells.
    pub fn rolls_at_least(self, upright: Self) -> u32 {
        let [a, b] = self.cells();
        (a.distance(upright.anchor) + b.distance(upright.anchor)) / 3
    }

    /// An anchor may be a few cells off the board.
    #[inline]
    pub const fn pack(self) -> u32 {
        (self.anchor.row << 16) as u32
            | ((self.anchor.column << 2) as u16 | self.stance as u16) as u32
    }

    #[inline]
    pub const fn unpack(packed: u32) -> Self {
        let anchor = Cell::new(packed as i32 >> 16, packed as i16 as i32 >> 2);
        Self { stance: Stance::ALL[packed as usize % 4], anchor }
    }

    /// Its column and its bit in a set of poses, which has the anchors of each stance in turn.
    #[inline(always)]
    pub const fn place(self, layout: Layout) -> (usize, Column) {
        let (column, bit) = layout.place(self.anchor);
        (self.stance as usize * layout.len() + column, bit)
    }

    /// The cells under the two halves of the block.
    pub fn cells(self) -> [Cell; 2] {
        let back = match self.stance {
            Stance::Upright => return [self.anchor; 2],
            Stance::AlongRow => Direction::Left,
            Stance::AlongColumn => Direction::Up,
        };
        let near = self.anchor.towards(back);
        [near.towards(back), near]
    }
}
