//! Reading levels from whatever people have. A text is known, asked about or refused: nothing that
//! comes out of here rests on a guess.
//!
//! The `reader` streams our own text through the strict parser. Anything else takes these steps:
//!
//! 1. `scan` walks the lines. It cuts plain rows into cells (`in_lines`), and has the rest lexed (`lex`)
//!    and grouped by its brackets (`tree`), where it finds more tables (`in_code`).
//! 2. `choose` tells which tables are boards, and a `sheet` gives each its `records`.
//! 3. `apply` gives a board its meanings from a named format or a `legend`, with the `places` and the
//!    `wiring` that its records hold, refuses `near_rows`, and asks about the `leftovers`.
//!
//! Only `propose` has rules of thumb. What it offers goes to the user, and never to a solver.

mod alphabet;
mod apply;
mod choose;
#[cfg(feature = "bindings")]
mod data;
mod fit;
mod formats;
mod gaps;
mod in_code;
mod in_lines;
mod input;
mod join;
mod leftovers;
mod legend;
mod lex;
mod near_rows;
mod note;
mod places;
mod propose;
mod reader;
mod reading;
mod records;
mod row;
mod scan;
mod settings;
mod shape;
mod sheet;
mod table;
mod tree;
mod wiring;
mod work;

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

pub use formats::{BLX, CS404, OWN, describe, format_named, formats, meanings};
pub use legend::{Legend, SPACE, parse_start};
pub use note::Note;
pub use propose::{Offer, forms, offers};
pub use reader::{Entry, Reader};
pub use settings::{Settings, unknown_format};

use crate::kit::error::Error;
use crate::kit::text::decode::decode;
use crate::registry::Level;

/// Reads the levels in a text or in a file's bytes, one at a time.
///
/// The puzzle, the format and the encoding are detected. Reading ends after the first error, and
/// input that holds no level gives the error `no-level`.
///
/// ```
/// let mut levels = tumblewall::read("1 4\nX..O\n1 4\nX..?\n");
/// assert!(levels.next().unwrap().is_ok());
/// let error = levels.next().unwrap().unwrap_err();
/// assert_eq!((error.code(), error.line(), error.column()), ("unknown-tile", Some(4), Some(4)));
/// assert!(levels.next().is_none());
/// ```
pub fn read(input: &(impl AsRef<[u8]> + ?Sized)) -> Levels<'_> {
    Levels(Some(
        Reader::new(Cow::Borrowed(input.as_ref()), None)
            .decoding(|bytes| decode(bytes, "").into_owned()),
    ))
}

/// The iterator that [`read`] gives.
#[must_use = "levels are read only as they are asked for"]
pub struct Levels<'a>(Option<Reader<'a>>);

impl Iterator for Levels<'_> {
    type Item = Result<Level, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let level = self.0.as_mut()?.next()?.level;
        self.0.take_if(|_| level.is_err());
        Some(level)
    }
}

impl FusedIterator for Levels<'_> {}

impl fmt::Debug for Levels<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Levels").finish_non_exhaustive()
    }
}

/// Reads exactly one level. More is the error `many-levels`, and none is `no-level`.
impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Reader::new(Cow::Borrowed(text.as_bytes()), None).only_level()
    }
}
