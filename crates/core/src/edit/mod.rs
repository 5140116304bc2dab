//! Changing a draft, and the editor's findings, whose terms `docs/making-levels.md` defines.

mod analyser;
mod excerpt;
mod hardener;

pub use analyser::{Analyser, Analysis};
pub use excerpt::Excerpt;
pub use hardener::{Hardener, Harder};

use crate::kit::edit::{Edit, Editable};
use crate::kit::error::Error;
use crate::kit::flaw::{Flaw, Subject};
use crate::kit::grid::{Cell, Direction};
use crate::registry::{Draft, Kind, Level, with_draft, with_kind};

impl Draft {
    /// What a new level begins as, in the size of the original game or judge.
    pub fn blank(kind: Kind) -> Self {
        with_kind!(kind, |puzzle| puzzle::Draft::blank().into())
    }

    /// A refused edit leaves the draft as it was.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Error> {
        with_draft!(&mut self.board, |board| board.apply(edit))
    }

    /// Where the editor marks a flaw of this draft.
    pub fn cell_of(&self, flaw: &Flaw) -> Option<Cell> {
        match flaw.subject {
            Subject::Cell(at) => Some(at),
            Subject::Wire { index, .. } => Some(self.layout().wires[index].at),
            Subject::Whole | Subject::Title => None,
        }
    }
}

impl Level {
    /// `None` if an edit is refused, or they leave no valid level.
    fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Option<Self> {
        let mut draft = self.to_draft();
        edits.into_iter().try_for_each(|edit| draft.apply(edit)).ok()?;
        draft.validate().ok()
    }
}

/// The level with a tile turned between floor and void, or with a maze's wall on this side of the
/// cell built or removed. `None` where the level needs what is there.
pub fn toggled(level: &Level, at: Cell, side: Direction) -> Option<Level> {
    let mut draft = level.size().contains(at).then(|| level.to_draft())?;
    with_draft!(&mut draft.board, |board| board.toggle(at, side));
    draft.validate().ok().filter(|changed| changed != level)
}
