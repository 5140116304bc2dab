//! What a puzzle provides for the editor's findings about a level.

use std::sync::Arc;

use crate::kit::edit::Edit;
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::random::Random;

/// Counts of solutions stop at one more than this.
pub const MOST_SOLUTIONS: u32 = 1_000_000_000;

pub trait Analysable: Sized {
    /// Each part that a level might do without, with the edit that takes it away.
    fn removals(&self) -> impl Iterator<Item = (Part, Edit)>;

    /// A change at a cell that may bar a route through it, if one can be made there.
    fn obstacle(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)>;

    /// A change at a cell that may let a route through it.
    fn opening(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)>;

    /// `None` where this puzzle's shortest solutions are not counted.
    fn counter(_: &Arc<Self>, _optimum: usize, _: Allowance) -> Option<Box<dyn SolutionCounter>> {
        None
    }
}

pub trait SolutionCounter: Send {
    /// Ends with the number of shortest solutions, and the plain tiles that none of them touches.
    fn advance(&mut self, work: u64) -> Result<Option<(u32, Vec<Cell>)>, OutOfMemory>;
}

/// A tile, or the wall at one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Part {
    pub at: Cell,
    pub side: Option<Direction>,
}
