//! What a puzzle provides for the editor's findings about a level.

use crate::kit::edit::Edit;
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::Allowance;
use crate::kit::random::Random;
use crate::kit::sliced::Meter;

/// Counts of solutions stop at one more than this.
pub const MOST_SOLUTIONS: u32 = 1_000_000_000;

pub trait Analysable: Sized {
    /// Each part that a level might do without, with the edit that takes it away.
    fn removals(&self) -> impl Iterator<Item = (Part, Edit)>;

    /// A change at a cell that may bar a route through it, if one can be made there.
    fn obstacle(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)>;

    /// A change at a cell that may let a route through it.
    fn opening(&self, at: Cell, random: &mut Random) -> Option<(Part, Edit)>;

    /// The number of shortest solutions, and the plain tiles that none of them touches. `None` where
    /// this puzzle's are not counted, or the level is too large.
    async fn count_solutions(
        &self,
        _optimum: usize,
        _: Allowance,
        _: &Meter,
    ) -> Option<(u32, Vec<Cell>)> {
        None
    }
}

/// A tile, or the wall at one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Part {
    pub at: Cell,
    pub side: Option<Direction>,
}
