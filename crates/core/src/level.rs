//! A valid level of either puzzle. A new puzzle is registered here and in `draft`.

use std::sync::Arc;

use crate::draft::{Draft, Plan};
use crate::grid::Size;
use crate::moves::Move;
use crate::puzzle::Puzzle;
use crate::{bloxorz, walls};

/// A valid level of either puzzle. It never changes, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    title: Option<String>,
    board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Board {
    Bloxorz(Arc<bloxorz::Level>),
    Walls(Arc<walls::Level>),
}

/// Evaluates code that is generic over [`Puzzle`], with `$puzzle` as the level's `&Arc<impl Puzzle>`.
macro_rules! with_puzzle {
    ($level:expr, |$puzzle:ident| $body:expr) => {
        match $level.board() {
            $crate::level::Board::Bloxorz($puzzle) => $body,
            $crate::level::Board::Walls($puzzle) => $body,
        }
    };
}
pub(crate) use with_puzzle;

/// Which puzzle a level belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Kind {
    Bloxorz,
    Walls,
}

#[doc(hidden)]
impl Kind {
    pub const ALL: [Self; 2] = [Self::Bloxorz, Self::Walls];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bloxorz => "bloxorz",
            Self::Walls => "walls",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub const fn letter(self, step: Move) -> char {
        let letters = match self {
            Self::Bloxorz => b"UDLRX",
            Self::Walls => b"NSWEX",
        };
        letters[step as usize] as char
    }

    pub fn spell(self, moves: &[Move]) -> String {
        moves.iter().map(|&step| self.letter(step)).collect()
    }
}

impl Level {
    pub(crate) const fn new(title: Option<String>, board: Board) -> Self {
        Self { title, board }
    }

    /// The text of its `title` line.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }
}

#[doc(hidden)]
impl Level {
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub const fn kind(&self) -> Kind {
        match self.board {
            Board::Bloxorz(_) => Kind::Bloxorz,
            Board::Walls(_) => Kind::Walls,
        }
    }

    pub fn size(&self) -> Size {
        with_puzzle!(self, |puzzle| puzzle.size())
    }

    pub fn to_draft(&self) -> Draft {
        let plan = match &self.board {
            Board::Bloxorz(level) => Plan::Bloxorz(level.draft().clone()),
            Board::Walls(level) => Plan::Walls(level.draft().clone()),
        };
        Draft { title: self.title.clone(), plan }
    }
}
