//! How much of the rules a round keeps. Whatever it leaves out can only make a route shorter.

use crate::bloxorz::solver::landing::Landing;
use crate::bloxorz::{Block, Bridges, Level};
use crate::kit::grid::Cell;

/// A group of bridges that is not watched is always present.
#[derive(Default)]
pub struct Watch {
    /// Absent until a switch could have made them present, and present from then on.
    latched: Bridges,
    /// Just as the rules have them.
    exact: Bridges,
    /// Where a waiting cube makes the other merge with it. Elsewhere the other passes through.
    solid: Vec<Cell>,
}

/// What went wrong when a route was played under the rules.
#[derive(Default, PartialEq, Eq)]
pub struct Faults {
    /// The groups that were absent when it landed on them.
    pub absent: Bridges,
    /// Where a cube was waiting when the other touched it too soon.
    pub touched: Vec<Cell>,
}

impl Watch {
    pub const fn groups(&self) -> Bridges {
        self.latched | self.exact
    }

    pub fn solid(&self) -> &[Cell] {
        &self.solid
    }

    pub fn landing(&self, level: &Level, block: Block) -> Landing {
        let Landing { needs, keep, flip } = Landing::of(level, block);
        Landing {
            needs: needs & self.groups(),
            keep: (keep | !self.exact) & !(flip & self.latched),
            flip: flip & self.groups(),
        }
    }

    /// Keeps more of the rules, where a route has broken them.
    pub fn tighten(&mut self, faults: Faults, present_at_first: Bridges) {
        self.exact |= faults.absent & (self.latched | present_at_first);
        self.latched = (self.latched | faults.absent) & !self.exact;
        for cell in faults.touched {
            if !self.solid.contains(&cell) {
                self.solid.push(cell);
            }
        }
    }
}
