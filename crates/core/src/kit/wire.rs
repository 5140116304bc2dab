//! What a switch or a split tile does.

use crate::kit::edit::Verb;
use crate::kit::grid::{Cell, Size};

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

impl Wire {
    /// Moves its own cell and its targets.
    pub fn carry(&mut self, to: impl Fn(Cell) -> Cell) {
        self.at = to(self.at);
        match &mut self.effect {
            Effect::Switch(actions) => actions.iter_mut().for_each(|(_, at)| *at = to(*at)),
            Effect::Split(targets) => *targets = targets.map(to),
        }
    }

    pub fn lies_within(&self, size: Size) -> bool {
        size.contains(self.at)
            && match &self.effect {
                Effect::Switch(actions) => actions.iter().all(|action| size.contains(action.1)),
                Effect::Split(cells) => cells.iter().all(|&cell| size.contains(cell)),
            }
    }
}
