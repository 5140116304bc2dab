//! The board as 8×8 patches, each with what one search knows of the poses anchored in it.

use super::bits::{self, Bits, SIDE};
use super::pose::Pose;
use crate::grid::{Cell, Size};

/// Anchors for each stance.
pub type Poses = [Bits; 3];

/// A depth modulo 3. Every roll can be undone, so the depths of neighbouring poses differ by at
/// most one, and this is enough to tell which comes first.
#[derive(Clone, Copy)]
pub enum Phase {
    First,
    Second,
    Third,
}

impl Phase {
    pub const fn of(depth: u32) -> Self {
        [Self::First, Self::Second, Self::Third][depth as usize % 3]
    }

    pub const fn next(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::Third,
            Self::Third => Self::First,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Patch {
    /// Supported, and not yet expanded.
    pub open: Poses,
    /// By phase. A pose is marked at its depth, and may be marked again at the next if a neighbour
    /// of its own depth was expanded before it.
    pub marked: [Poses; 3],
    /// By phase: whether the patch waits in that layer's queue.
    pub queued: [bool; 3],
}

impl Patch {
    pub const VOID: Self = Self::new([0; 3]);

    pub const fn new(supported: Poses) -> Self {
        Self { open: supported, marked: [[0; 3]; 3], queued: [false; 3] }
    }

    /// Marks those of the poses that are open. True if the patch must now join the queue.
    #[expect(clippy::inline_always, reason = "callers pass constant zeros, which must fold away")]
    #[inline(always)]
    pub const fn mark(&mut self, phase: Phase, [upright, row, column]: Poses) -> bool {
        let new = [upright & self.open[0], row & self.open[1], column & self.open[2]];
        let marked = &mut self.marked[phase as usize];
        marked[0] |= new[0];
        marked[1] |= new[1];
        marked[2] |= new[2];
        let (any, queued) = (new[0] | new[1] | new[2] != 0, &mut self.queued[phase as usize]);
        let joins = any & !*queued;
        *queued |= any;
        joins
    }

    /// Whether a pose anchored here was first marked in this phase.
    #[inline]
    pub const fn has(&self, pose: Pose, phase: Phase) -> bool {
        let marked = self.marked[phase as usize][pose.stance as usize];
        let earlier = self.marked[phase.next().next() as usize][pose.stance as usize];
        marked & !earlier & bits::only(pose.anchor) != 0
    }

    pub const fn all_marked(&self, stance: usize) -> Bits {
        self.marked[0][stance] | self.marked[1][stance] | self.marked[2][stance]
    }
}

/// Where the patches lie, in reading order. A void band above and below, and a void patch at the
/// head of each band, give every real patch four neighbours.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Patches in a band, with the void one.
    pub stride: usize,
    /// Bands, without the void ones.
    pub bands: usize,
}

impl Layout {
    /// Anchors lie up to one cell past the last row and column.
    pub const fn new(size: Size) -> Self {
        Self { stride: size.columns as usize / SIDE + 2, bands: size.rows as usize / SIDE + 1 }
    }

    pub const fn len(self) -> usize {
        self.stride * (self.bands + 2)
    }

    #[inline]
    pub const fn index(self, anchor: Cell) -> usize {
        let (row, column) = (anchor.row + SIDE as i32, anchor.column + SIDE as i32);
        row as usize / SIDE * self.stride + column as usize / SIDE
    }

    /// The first of some anchors in a patch.
    pub const fn first(self, index: usize, anchors: Bits) -> Cell {
        let bit = anchors.trailing_zeros() as usize;
        let row = (index / self.stride - 1) * SIDE + bit % SIDE;
        let column = (index % self.stride - 1) * SIDE + bit / SIDE;
        Cell::new(row as i32, column as i32)
    }
}
