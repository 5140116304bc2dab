//! A level in the making. Text, links and the editor all produce one.

use std::sync::Arc;

use crate::error::Error;
use crate::grid::{Cell, Size};
use crate::level::{Board, Level};
use crate::{bloxorz, walls};

/// A level that may still lack something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub title: Option<String>,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Bloxorz(bloxorz::Draft),
    Walls(walls::Draft),
}

/// What keeps a draft from being a level. The reader turns its subject into a line and column,
/// and the editor marks it on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub error: Error,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Whole,
    Title,
    Cell(Cell),
    /// A `switch` or `split` line, by its place in the draft, and one of the cells that it
    /// names: 0 is its own, and its targets count from 1.
    Wire {
        index: usize,
        cell: usize,
    },
}

impl Flaw {
    pub fn new(subject: Subject, code: &'static str, message: String, help: &str) -> Self {
        Self { error: Error::new(code, message).with_help(help), subject }
    }
}

impl Draft {
    /// # Errors
    /// The first flaw.
    pub fn validate(self) -> Result<Level, Flaw> {
        let title = self.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        if title.is_some_and(|title| title.contains(|c: char| c.is_control() && c != '\t')) {
            let message = "the title has a line break or a control character".to_owned();
            return Err(Flaw::new(
                Subject::Title,
                "bad-title",
                message,
                "keep it to one plain line",
            ));
        }
        let board = match self.plan {
            Plan::Bloxorz(draft) => Board::Bloxorz(Arc::new(draft.validate()?)),
            Plan::Walls(draft) => Board::Walls(Arc::new(draft.validate()?)),
        };
        Ok(Level::new(title.map(str::to_owned), board))
    }
}

/// Refuses a size before anything is allocated for it.
pub fn check_size(size: Size, longest_side: u32) -> Result<(), Flaw> {
    if size.rows.max(size.columns) <= longest_side {
        return Ok(());
    }
    let message = format!("{size} is over the limit of {longest_side}×{longest_side}");
    Err(Flaw::new(Subject::Whole, "too-large", message, "make the level smaller"))
}
