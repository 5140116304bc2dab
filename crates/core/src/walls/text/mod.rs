//! Mazes as text.

mod drawing;
mod numbers;
mod parse;
mod write;

use std::fmt;

pub use write::for_judge;

use super::draft::{Draft, JUDGE_SIZE};
use crate::kit::grid::{Cell, Size};
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Cursor;
use crate::kit::text::format::Format;
use crate::kit::text::notation::{Context, Imported, Notation};
use crate::kit::text::numbers::Header;

const NUMBERS: &Format = &Format { name: "walls", legend: &[] };
const DRAWN: &Format = &Format { name: "drawn", legend: &[] };

impl Notation for Draft {
    const FORMATS: &[&Format] = &[NUMBERS, DRAWN];

    fn describe(format: &Format) -> Message {
        if format == DRAWN { say::drawn_format() } else { say::walls_format() }
    }

    fn parse_grid(cursor: &mut Cursor, header: Header) -> Option<Self> {
        parse::grid(cursor, header)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, title: &dyn fmt::Display) -> fmt::Result {
        write!(f, "{self}{title}")
    }

    fn drawing(&self) -> Result<String, Message> {
        Ok(write::Drawing(self).to_string())
    }

    fn import(cursor: &mut Cursor, context: Context) -> Option<Imported<Self>> {
        if context.named == Some(DRAWN) || drawing::starts_drawing(*cursor) {
            let draft = drawing::take_drawing(cursor);
            // No cell can be at fault, since each wall is drawn once for both of its cells.
            return Some(Imported { draft, format: DRAWN, cells_at: Vec::new(), is_run_on: false });
        }
        numbers::take_numbers(cursor, context)
    }
}

/// The start and the size that a header of two or four numbers gives.
const fn header([x, y, columns, rows]: [u32; 4], count: usize) -> (Cell, Size) {
    let size = if count == 4 { Size::new(rows, columns) } else { JUDGE_SIZE };
    (Cell::new(y as i32 - 1, x as i32 - 1), size)
}

messages! {
    studio {
        walls_format() = "Wall Pushers, as in UVa 10384";
        drawn_format() = "Wall Pushers, drawn with + - |";
    }
}
