//! What a position looks like and what a move did, in terms that need no rules to draw.

use std::fmt;

use crate::grid::Cell;

/// What the player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Upright {
        at: Cell,
    },
    /// `first` is the top or left cell.
    Lying {
        first: Cell,
        second: Cell,
    },
    Cubes {
        active: Cell,
        idle: Cell,
    },
    Walker {
        at: Cell,
    },
}

impl Piece {
    /// The middle of the part that moves, as `[x, y]` in half cells from the top left corner.
    pub const fn centre(self) -> [i32; 2] {
        let (a, b) = match self {
            Self::Lying { first, second } => (first, second),
            Self::Upright { at } | Self::Walker { at } | Self::Cubes { active: at, .. } => (at, at),
        };
        [a.column + b.column + 1, a.row + b.row + 1]
    }
}

/// A position, as its difference from the level's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub piece: Piece,
    /// Cells that are not as they started, each with its present code: a tile's symbol, or a
    /// maze cell's sum of walls.
    pub changed: Vec<(Cell, u8)>,
    pub won: bool,
}

/// One thing that a move did. A move's events come in the order in which they happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The piece rolled or stepped. `to` is where it landed, before any split, merge or fall.
    Moved {
        to: Piece,
    },
    Pressed {
        at: Cell,
    },
    Bridges {
        appeared: Vec<Cell>,
        vanished: Vec<Cell>,
    },
    Split,
    Merged,
    Swapped,
    /// The wall that was crossed now stands on the far edge of the cell entered.
    Pushed {
        closed_exit: bool,
    },
    Won,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// `held` is the cell that still holds half of a lying block.
    Falls {
        over: Cell,
        held: Option<Cell>,
    },
    Breaks {
        at: Cell,
    },
    BorderWall,
    WallBehindWall,
    NothingToSwap,
    AlreadyWon,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Falls { over, .. } if over.row.min(over.column) < 0 => {
                f.write_str("nothing holds the block past the edge, so it falls")
            }
            Self::Falls { over, .. } => write!(f, "nothing holds the block at {over}, so it falls"),
            Self::Breaks { at } => {
                write!(f, "the fragile tile at {at} breaks under the upright block")
            }
            Self::BorderWall => f.write_str("a wall on the border never moves"),
            Self::WallBehindWall => f.write_str("that wall has another right behind it"),
            Self::NothingToSwap => f.write_str("there are no cubes to swap"),
            Self::AlreadyWon => f.write_str("the level is already won"),
        }
    }
}

/// Everything that a move does, or would do before it is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub events: Vec<Event>,
    pub refusal: Option<Refusal>,
}

impl Report {
    /// Where the piece came down, before any split, merge or fall.
    pub fn landing(&self) -> Option<Piece> {
        match self.events.first() {
            Some(&Event::Moved { to }) => Some(to),
            _ => None,
        }
    }
}

/// Hears the events of a move. Searches pass `()`, which costs nothing.
pub trait Listener {
    fn hear(&mut self, event: impl FnOnce() -> Event);
}

impl Listener for () {
    fn hear(&mut self, _: impl FnOnce() -> Event) {}
}

impl Listener for Vec<Event> {
    fn hear(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
