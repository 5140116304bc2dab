//! The formats that can be read. A course's is only a legend with a name.

use crate::kit::grid::Grid;
use crate::kit::message::{Message, messages};
use crate::kit::text::format::Format;
use crate::kit::text::format::Meaning::{self, Floor, Fragile, Goal, Start, Void};
use crate::kit::text::notation::Notation;
use crate::registry::{Draft, Kind, with_kind};

const EPFL: &Format =
    &Format { name: "epfl", legend: &[(b'-', Void), (b'o', Floor), (b'S', Start), (b'T', Goal)] };

const ETF: &Format = &Format {
    name: "etf",
    legend: &[(b'-', Void), (b'o', Floor), (b'.', Fragile), (b'S', Start), (b'T', Goal)],
};

const CODEWARS: &Format = &Format {
    name: "codewars",
    legend: &[(b'0', Void), (b'1', Floor), (b'B', Start), (b'X', Goal)],
};

pub const BLX: &Format = &Format {
    name: "blx",
    legend: &[(b'O', Void), (b'X', Floor), (b'W', Fragile), (b'S', Start), (b'G', Goal)],
};

pub const CS404: &Format =
    &Format { name: "cs404", legend: &[(b'X', Void), (b'O', Floor), (b'S', Start), (b'G', Goal)] };

/// Our own format for a grid of symbols.
pub const OWN: &Format = {
    let mut index = 0;
    while Kind::ALL[index].formats()[0].legend.is_empty() {
        index += 1;
    }
    Kind::ALL[index].formats()[0]
};

/// The formats that can be told by their symbols. The earlier wins a tie.
pub const DETECTED: [&Format; 5] = [OWN, CODEWARS, CS404, EPFL, ETF];

/// The puzzles' own formats, and then the courses'.
pub fn formats() -> impl Iterator<Item = &'static Format> {
    let own = Kind::ALL.iter().flat_map(|kind| kind.formats()).copied();
    own.chain([EPFL, ETF, CODEWARS, BLX, CS404])
}

pub fn format_named(name: &str) -> Option<&'static Format> {
    formats().find(|format| format.name.eq_ignore_ascii_case(name))
}

/// Whether a format's files may leave out the void at the end of a row.
pub fn has_short_rows(format: &Format) -> bool {
    format == EPFL || format == ETF
}

/// A symbol's meaning in a named format, in either case.
pub fn meaning_in(format: &Format, symbol: u32) -> Option<Meaning> {
    let byte = u8::try_from(symbol).ok()?;
    format.legend.iter().find(|entry| entry.0.eq_ignore_ascii_case(&byte)).map(|entry| entry.1)
}

/// The cells of a draft whose format is [`OWN`].
pub fn meanings(draft: &Draft) -> Grid<Meaning> {
    let meaning = |&code: &u8| meaning_in(OWN, code.into()).unwrap_or(Void);
    Grid::new(draft.size(), draft.layout().cells.0.iter().map(meaning).collect())
}

/// What one of [`formats`] is, for a list of them.
pub fn describe(format: &Format) -> Message {
    if let Some(kind) = Kind::ALL.iter().find(|kind| kind.formats().contains(&format)) {
        return with_kind!(kind, |puzzle| puzzle::Draft::describe(format));
    }
    match format.name {
        "epfl" => say::epfl_format(),
        "etf" => say::etf_format(),
        "codewars" => say::codewars_format(),
        "blx" => say::blx_format(),
        "cs404" => say::cs404_format(),
        name => Message::verbatim(name),
    }
}

messages! {
    studio {
        epfl_format() = "Bloxorz, as in the EPFL Scala course";
        etf_format() = "Bloxorz, as in the ETF course";
        codewars_format() = "Bloxorz, as in the Codewars kata";
        blx_format() = "Bloxorz, as a BLOX 1 file";
        cs404_format() = "Bloxorz, as in the CS 404 course";
    }
}
