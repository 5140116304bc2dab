//! The formats that can be read.

use crate::bloxorz::Tile::{self, Floor, Fragile, Goal, Start, Void};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Tumblewall,
    Walls,
    Drawn,
    Epfl,
    Etf,
    Codewars,
    Blx,
    Cs404,
}

/// A format's symbols, each with the tile in the same place in [`Tile::ALL`]: void, floor,
/// fragile, start, goal and so on. A space stands for a tile that it lacks.
type Legend = &'static [u8];

/// Each format's name, legend and description.
const TABLE: [(&str, Legend, &str); 8] = [
    ("tumblewall", b"#.EXOsHT+-", "Bloxorz, as in POJ 3322"),
    ("walls", b"", "Wall Pushers, as in UVa 10384"),
    ("drawn", b"", "Wall Pushers, drawn with + - |"),
    ("epfl", b"-o ST", "Bloxorz, as in the EPFL Scala course"),
    ("etf", b"-o.ST", "Bloxorz, as in the ETF course"),
    ("codewars", b"01 BX", "Bloxorz, as in the Codewars kata"),
    ("blx", b"OXWSG", "Bloxorz, as a BLOX 1 file"),
    ("cs404", b"XO SG", "Bloxorz, as in the CS 404 course"),
];

const _: () = assert!(matches!(Tile::ALL, [Void, Floor, Fragile, Start, Goal, ..]));

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Tumblewall,
        Self::Walls,
        Self::Drawn,
        Self::Epfl,
        Self::Etf,
        Self::Codewars,
        Self::Blx,
        Self::Cs404,
    ];

    pub const fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    pub const fn description(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The symbol of a tile that this format has.
    pub(crate) fn symbol(self, tile: Tile) -> char {
        self.legend().find(|&(_, each)| each == tile).map_or('?', |(symbol, _)| char::from(symbol))
    }

    /// Each symbol with its tile. A maze has none.
    pub(crate) fn legend(self) -> impl Iterator<Item = (u8, Tile)> {
        let symbols = TABLE[self as usize].1.iter().copied();
        symbols.zip(Tile::ALL).filter(|&(symbol, _)| symbol != b' ')
    }
}
