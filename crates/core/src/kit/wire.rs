//! What a switch or a split tile does.

use crate::kit::edit::Verb;
use crate::kit::grid::Cell;

/// A `switch` or `split` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire {
    pub at: Cell,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Applied in order.
    Switch(Vec<(Verb, Cell)>),
    /// The cube on the first target is active.
    Split([Cell; 2]),
}
