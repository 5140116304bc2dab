//! A level in the making, of any puzzle.

use super::{DraftBoard, Level, with_draft};
use crate::kit::flaw::{Flaw, Subject};
use crate::kit::grid::Size;
use crate::kit::layout::Layout;
use crate::kit::message::messages;
use crate::kit::puzzle::PuzzleDraft;
use crate::kit::scene::Piece;

/// A level that may still lack something. Text, links and the editor all make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub title: Option<String>,
    pub board: DraftBoard,
}

impl Draft {
    #[must_use]
    pub fn titled(self, title: Option<String>) -> Self {
        Self { title, ..self }
    }

    /// Gives the level, or the first flaw.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn validate(self) -> Result<Level, Flaw> {
        let title = self.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        if title.is_some_and(|title| title.contains(|c: char| c.is_control() && c != '\t')) {
            let message = say::title_not_plain();
            return Err(Flaw::new(Subject::Title, "bad-title", message, say::keep_title_plain()));
        }
        let board = with_draft!(self.board, |board| board.validate()?.into());
        Ok(Level { title: title.map(str::to_owned), board })
    }

    pub fn size(&self) -> Size {
        with_draft!(&self.board, |board| board.size())
    }

    pub fn layout(&self) -> Layout {
        let layout = with_draft!(&self.board, |board| board.layout());
        Layout { puzzle: self.board.kind().name(), title: self.title.clone(), ..layout }
    }

    /// The piece as it starts, if there is a proper start.
    pub fn piece(&self) -> Option<Piece> {
        with_draft!(&self.board, |board| board.piece())
    }
}

messages! {
    lean {
        title_not_plain() = "the title has a line break or a control character";
        keep_title_plain() = "keep it to one plain line";
    }
}
