//! What our other crates and the tests need. Outside the promise: any release may change it.

pub use crate::draft::{Draft, Flaw, Plan, Subject};
pub use crate::error::Place;
pub use crate::grid::{Cell, Direction, Grid, Size};
pub use crate::level::{Board, Kind};
pub use crate::puzzle::{Progress, Puzzle};
pub use crate::scene::{Event, Piece, Refusal, Report, Scene};
pub use crate::solve::Search;

pub mod bloxorz {
    pub use crate::bloxorz::*;
}

pub mod limits {
    pub use crate::limits::*;
}

pub mod text {
    pub use crate::text::place::counted;
    pub use crate::text::{Entry, Format, Reader, Target, decode, write};
}

pub mod walls {
    pub use crate::walls::*;
}

pub mod edit {
    pub use crate::edit::*;
}

pub mod generate {
    pub use crate::generate::*;
}

pub mod judge {
    pub use crate::judge::*;
}

pub mod link {
    pub use crate::link::*;
}

pub mod search {
    pub use crate::search::*;
}
