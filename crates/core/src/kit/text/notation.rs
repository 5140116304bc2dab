//! What a puzzle provides for reading and writing its levels.

use std::fmt;

use super::cursor::{Cursor, Fault};
use super::format::{Format, Meaning};
use super::numbers::Header;
use crate::kit::grid::Grid;
use crate::kit::message::Message;
use crate::kit::wire::Wire;

/// A level's own text is a header, a grid, a `title` line and then any wiring lines.
pub trait Notation: Sized {
    /// The first is the one that we write.
    const FORMATS: &[&Format];

    /// What one of those is. It stands apart from them, so that the lean script need not hold it.
    fn describe(format: &Format) -> Message;

    /// The strict parser: passes the grid under a header, up to its last line break, if it is
    /// written as we write it. It never guesses.
    fn parse_grid(cursor: &mut Cursor, header: Header) -> Option<Self>;

    /// Where its wiring lines go, if this puzzle has any.
    fn wires_mut(&mut self) -> Option<&mut Vec<Wire>> {
        None
    }

    /// `title` is a whole line, or nothing.
    fn write(&self, f: &mut fmt::Formatter<'_>, title: &dyn fmt::Display) -> fmt::Result;

    /// The level drawn with `+`, `-` and `|`, or what that would lose.
    fn drawing(&self) -> Result<String, Message>;

    /// For the importer, where this puzzle's levels are grids that a legend can describe.
    fn from_meanings(_: &Grid<Meaning>) -> Option<Self> {
        None
    }

    /// For the importer: passes a grid in one of the formats that have no legend, however it is laid
    /// out. `None` if no such grid begins here. The cursor may then have passed lines where none does.
    fn import(_: &mut Cursor, _: Context) -> Option<Imported<Self>> {
        None
    }
}

/// What the importer knows as a level begins.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The format that the user named.
    pub named: Option<&'static Format>,
    /// The format of the level before.
    pub last: Option<&'static Format>,
    /// Whether the level begins in the middle of a line.
    pub mid_line: bool,
    /// Whether levels have been seen whose line breaks were turned into spaces.
    pub run_on: bool,
}

/// A grid that was read, with where each cell was written.
pub struct Imported<D> {
    pub draft: Result<D, Fault>,
    pub format: &'static Format,
    /// The offset of each cell in reading order, or none where no cell can be at fault.
    pub cells_at: Vec<u32>,
    /// Whether its line breaks were turned into spaces.
    pub is_run_on: bool,
}
