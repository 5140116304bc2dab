//! The text that we write, and the strict parser that reads it back without a guess.

use std::fmt;

use crate::kit::puzzle::Puzzle;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::lines::LinesBelow;
use crate::kit::text::notation::Notation;
use crate::kit::text::numbers::Header;
use crate::registry::{Draft, Kind, Level, with_board, with_draft, with_kind};

/// Passes one level, up to its last line break, if it is exactly in our own text.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn take(cursor: &mut Cursor) -> Option<Draft> {
    let header = Header::at(*cursor)?;
    let mut grid = cursor.moved_to(cursor.at + header.length);
    grid.next_line();
    let (draft, end) = Kind::ALL
        .iter()
        .find_map(|kind| with_kind!(kind, |puzzle| take_below::<puzzle::Draft>(header, grid)))?;
    cursor.at = end;
    Some(draft)
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn take_below<D>(header: Header, mut cursor: Cursor) -> Option<(Draft, usize)>
where
    D: Notation + Into<Draft>,
{
    let mut board = D::parse_grid(&mut cursor, header)?;
    if cursor.is_before_numbers() {
        return Some((board.into(), cursor.at));
    }
    let LinesBelow { title, wires, .. } = LinesBelow::take(&mut cursor).ok()?;
    if !wires.is_empty() {
        *board.wires_mut()? = wires;
    }
    Some((board.into().titled(title), cursor.at))
}

impl Draft {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut cursor = Cursor::new(text.as_bytes(), 0);
        take(&mut cursor).filter(|_| cursor.following_line().peek().is_none())
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_draft!(&self.board, |board| board.write(f, &Title(self.title.as_deref())))
    }
}

/// Tumblewall's own text: a header, the grid, and any `title`, `switch` and `split` lines.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_board!(self, |board| board.draft().write(f, &Title(self.title())))
    }
}

/// What goes above the levels of a pack. One with no name has nothing there.
pub fn pack_line(name: Option<&str>) -> String {
    name.filter(|name| !name.is_empty()).map_or_else(String::new, |name| format!("pack {name}\n\n"))
}

/// A `title` line, or nothing.
pub struct Title<'a>(pub Option<&'a str>);

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(title) = self.0.map(str::trim).filter(|title| !title.is_empty()) else {
            return Ok(());
        };
        // A draft's title is unchecked, and a line break in it would become another line.
        let breaks = |character: char| character.is_control() && character != '\t';
        f.write_str("title")?;
        title.split(breaks).try_for_each(|part| write!(f, " {part}"))?;
        f.write_str("\n")
    }
}
