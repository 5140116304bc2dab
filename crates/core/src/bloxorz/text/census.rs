//! Telling a board's format from its symbols, and speaking in that format's terms.

use crate::bloxorz::Tile;
use crate::text::Format;
use crate::text::cursor::{Cursor, Fault};
use crate::text::header::is_separator;

/// The formats that can be told by their symbols. The earlier wins a tie.
const DETECTED: [Format; 5] =
    [Format::Tumblewall, Format::Codewars, Format::Cs404, Format::Epfl, Format::Etf];

/// A character as a [`Census`] counts it: ASCII in upper case, and all else as one symbol.
pub const fn symbol_of(character: char) -> u8 {
    if character.is_ascii() { character.to_ascii_uppercase() as u8 } else { 0x7f }
}

/// How often each symbol occurs.
pub struct Census {
    counts: [u32; 128],
    total: u32,
}

impl Census {
    pub fn of(symbols: &[u8]) -> Self {
        let mut counts = [0; 128];
        for &symbol in symbols {
            counts[usize::from(symbol & 0x7f)] += 1;
        }
        Self { counts, total: symbols.len() as u32 }
    }

    pub const fn count(&self, symbol: u8) -> u32 {
        self.counts[symbol.to_ascii_uppercase() as usize]
    }

    pub fn has(&self, format: Format, tile: Tile) -> bool {
        self.count(format.symbol(tile) as u8) > 0
    }

    /// Whether there is a start and a goal.
    pub fn is_whole(&self, format: Format) -> bool {
        self.has(format, Tile::Start) && self.has(format, Tile::Goal)
    }

    fn known(&self, format: Format) -> u32 {
        format.legend().map(|(symbol, _)| self.count(symbol)).sum()
    }

    pub fn fits(&self, format: Format) -> bool {
        self.known(format) == self.total
    }

    pub fn is_all_digits(&self) -> bool {
        (b'0'..=b'9').map(|digit| self.count(digit)).sum::<u32>() == self.total
    }

    /// The format that knows the most symbols. A valid board fits only one, or `epfl` and `etf`
    /// alike; for a faulty one this finds the format in which the fault is smallest.
    pub fn format(&self, has_header: bool) -> Format {
        let score = |&format: &Format| {
            let is_likely =
                self.has(format, Tile::Start) || (has_header && format == Format::Tumblewall);
            4 * self.known(format) + 2 * u32::from(self.is_whole(format)) + u32::from(is_likely)
        };
        DETECTED.into_iter().rev().max_by_key(score).unwrap_or(Format::Tumblewall)
    }
}

/// Whether the text up to `end` is all tiles, and holds a board's start or goal.
pub fn is_key_row(mut cursor: Cursor, end: usize) -> bool {
    let mut symbols = Vec::new();
    while cursor.at < end
        && let Some(character) = cursor.take()
    {
        if !is_separator(character) {
            symbols.push(symbol_of(if character == '…' { '.' } else { character }));
        }
    }
    symbols.len() >= 3 && {
        let census = Census::of(&symbols);
        DETECTED.into_iter().any(|format| {
            let has = |tile| census.has(format, tile);
            let has_ground = has(Tile::Floor) || has(Tile::Void);
            census.fits(format)
                && (census.is_whole(format)
                    || (has_ground && (has(Tile::Start) || has(Tile::Goal))))
        })
    }
}

/// What each of a format's symbols means.
pub fn legend(format: Format) -> String {
    const NAMES: [&str; 10] = [
        "void",
        "floor",
        "fragile",
        "start",
        "goal",
        "soft switch",
        "heavy switch",
        "split",
        "bridge",
        "absent bridge",
    ];
    let mut text = format!("the tiles of the {} format are", format.name());
    for (index, (tile, name)) in Tile::ALL.into_iter().zip(NAMES).enumerate() {
        if format.legend().any(|(_, each)| each == tile) {
            text.push_str(if index == 0 { " " } else { ", " });
            text.push(format.symbol(tile));
            text.push(' ');
            text.push_str(name);
        }
    }
    text
}

/// The help for a flaw, where it names a symbol that another format writes differently.
pub fn help_in(format: Format, code: &str) -> Option<String> {
    let (start, goal) = (format.symbol(Tile::Start), format.symbol(Tile::Goal));
    match code {
        _ if format == Format::Tumblewall => None,
        "no-goal" => Some(format!("mark the hole with the letter {goal}")),
        "no-start" | "starts-apart" | "too-many-starts" => Some(format!(
            "use one {start} for an upright block, or two side by side for a lying one"
        )),
        _ => None,
    }
}

pub fn digit_grid(at: usize) -> Fault {
    let message = "a grid of digits alone means something different in every course";
    let help = format!("replace the digits: {}", legend(Format::Tumblewall));
    Fault::new(at, "digit-grid", message, &help)
}
