//! Changing a draft, and what the editor says about a level. `docs/editor.md` defines the terms.

mod excerpt;
mod insight;
mod transform;

pub use excerpt::{Excerpt, read_draft};
pub use insight::{Insight, MOST_SOLUTIONS, Part, Survey};
pub use transform::Transform;

use crate::bloxorz::{Tile, Verb};
use crate::draft::{Draft, Plan};
use crate::error::Error;
use crate::grid::{Cell, Direction, Size};
use crate::level::Kind;
use crate::scene::Piece;
use crate::{bloxorz, walls};

/// One change. Cells off the board are left out of it, and so is an edit meant for another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Transform(Transform),
    /// Moves the start. A block lies towards the second cell, unless that is the same.
    Start {
        at: Cell,
        towards: Cell,
    },
    /// Paints a rectangle. The start and the goal are moved to its last corner, not multiplied.
    Fill {
        area: Area,
        tile: Tile,
    },
    /// Sets what a switch does to a cell, which becomes a bridge if it is void or floor.
    Wire {
        switch: Cell,
        bridge: Cell,
        verb: Option<Verb>,
    },
    /// Sets a split tile's targets, which become floor if they are void.
    Aim {
        split: Cell,
        targets: [Cell; 2],
    },
    Wall {
        at: Cell,
        side: Direction,
        present: bool,
    },
    /// Builds walls around a rectangle.
    Enclose(Area),
    /// Removes the walls inside a rectangle.
    Clear(Area),
}

/// A rectangle, by two opposite corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area(pub Cell, pub Cell);

impl Area {
    pub(crate) fn contains(self, at: Cell) -> bool {
        let between = |a: i32, b: i32, value| (a.min(b)..=a.max(b)).contains(&value);
        between(self.0.row, self.1.row, at.row) && between(self.0.column, self.1.column, at.column)
    }

    /// Those of its cells that are on a board.
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let span = |a: i32, b: i32, count: u32| a.min(b).max(0)..=a.max(b).min(count as i32 - 1);
        let columns = span(self.0.column, self.1.column, size.columns);
        span(self.0.row, self.1.row, size.rows)
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }
}

#[doc(hidden)]
impl Draft {
    /// What a new level begins as, in the size of the original game or judge.
    pub fn blank(kind: Kind) -> Self {
        let plan = match kind {
            Kind::Bloxorz => Plan::Bloxorz(bloxorz::Draft::blank()),
            Kind::Walls => Plan::Walls(walls::Draft::blank()),
        };
        Self { title: None, plan }
    }

    /// # Errors
    /// Why the edit is refused. The draft is then as it was.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Error> {
        match &mut self.plan {
            Plan::Bloxorz(board) => board.apply(edit),
            Plan::Walls(maze) => maze.apply(edit),
        }
    }

    /// The piece as it starts, if the draft has a proper start.
    pub fn piece(&self) -> Option<Piece> {
        match &self.plan {
            Plan::Bloxorz(board) => board.piece(),
            Plan::Walls(maze) => {
                maze.walls.get(maze.start).map(|_| Piece::Walker { at: maze.start })
            }
        }
    }
}

pub(crate) fn refused(message: impl Into<String>) -> Error {
    Error::new("refused-edit", message)
}
