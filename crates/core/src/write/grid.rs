//! Writing boards as bare grids, in the symbols of a course or of a legend.

use std::borrow::Cow;
use std::fmt::Write;

use crate::import::{BLX, CS404, Legend, OWN, Reader, SPACE, Settings, describe, meanings};
use crate::kit::error::Error;
use crate::kit::grid::Size;
use crate::kit::message::{Message, messages};
use crate::kit::text::format::{Format, Meaning};
use crate::registry::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols<'a> {
    Course(&'static Format),
    Legend(&'a Legend),
}

impl Symbols<'_> {
    /// Refuses a level that has more than these symbols can say.
    pub(super) fn check(self, level: &Level) -> Result<(), Error> {
        let name = self.name();
        if level.kind().formats()[0] != OWN {
            return Err(other_puzzle(name, level));
        }
        let (draft, legend) = (level.to_draft(), self.legend());
        let grid = meanings(&draft);
        if let Some(at) = draft.layout().wires.first().map(|wire| wire.at) {
            let lost = if grid[at] == Meaning::Split { say::split_lost } else { say::switch_lost };
            return Err(lossy(lost(name, at), say::keep_own_text()));
        }
        if let Some(at) = grid.size().cells().find(|&at| legend.symbol(grid[at]).is_none()) {
            let lost = grid[at];
            return Err(match self {
                Self::Course(_) => {
                    lossy(say::no_symbol_in_format(name, lost.noun(), at), say::keep_own_text())
                }
                Self::Legend(_) => lossy(
                    say::no_symbol_in_legend(lost.noun(), at),
                    say::add_to_legend(lost.name()),
                ),
            });
        }
        match level.title() {
            Some(_) => Err(lossy(say::title_lost(name), say::leave_titles_out())),
            None => Ok(()),
        }
    }

    /// Checked levels as one file, with the first separator of cells by which they read back the same.
    pub(super) fn write(self, levels: &[Level]) -> Result<String, Error> {
        let mut most_read = 0;
        for separator in self.separators() {
            let grids: Vec<_> = levels.iter().map(|level| self.grid(level, separator)).collect();
            let text = grids.join("\n");
            let read = Reader::new(Cow::Borrowed(text.as_bytes()), self.settings());
            let same =
                read.zip(levels).take_while(|(read, level)| read.level.as_ref() == Ok(level));
            most_read = most_read.max(same.count());
            if most_read == levels.len() {
                return Ok(text);
            }
        }
        Err(lossy(say::not_read_back(most_read + 1), say::add_border()))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Course(format) => format.name,
            Self::Legend(_) => "grid",
        }
    }

    fn legend(self) -> Legend {
        match self {
            Self::Course(format) => Legend::default().extended(format),
            Self::Legend(legend) => legend.clone(),
        }
    }

    fn settings(self) -> Settings {
        match self {
            Self::Course(format) => Some(format).into(),
            Self::Legend(legend) => {
                Settings { legend: Some(legend.clone()), ..Settings::default() }
            }
        }
    }

    fn separators(self) -> &'static [&'static str] {
        match self {
            Self::Course(format) if format == BLX || format == CS404 => &[" "],
            Self::Course(_) => &[""],
            Self::Legend(legend) if legend.has_only_characters() => &["", " ", ","],
            Self::Legend(_) => &[" ", ","],
        }
    }

    fn grid(self, level: &Level, separator: &str) -> String {
        let (Size { rows, columns }, legend) = (level.size(), self.legend());
        let symbol = |&meaning: &Meaning| match legend.symbol(meaning).unwrap_or_default() {
            SPACE if separator.is_empty() => " ",
            SPACE => "",
            symbol => symbol,
        };
        let mut text = String::new();
        if self == Self::Course(BLX) {
            _ = writeln!(text, "BLOX 1\n{columns} {rows}");
        }
        for row in meanings(&level.to_draft()).rows() {
            _ = writeln!(text, "{}", row.iter().map(symbol).collect::<Vec<_>>().join(separator));
        }
        text
    }
}

pub fn other_puzzle(format: &str, level: &Level) -> Error {
    let found = describe(level.kind().formats()[0]);
    lossy(say::other_puzzle(format, found), say::part_puzzles())
}

pub fn lossy(message: Message, help: Message) -> Error {
    Error::new("lossy-conversion", message).with_help(help)
}

messages! {
    studio {
        leave_titles_out() = "leave the titles out, as --no-titles does";
        keep_own_text() = "keep this level in Tumblewall's own text";
        split_lost(format: text, at: text) = "`{format}` cannot hold the split tile at {at}";
        switch_lost(format: text, at: text) = "`{format}` cannot hold the switch at {at}";
        no_symbol_in_format(format: text, tile: message, at: text) =
            "`{format}` has no symbol for {tile} at {at}";
        no_symbol_in_legend(tile: message, at: text) =
            "the legend has no symbol for {tile} at {at}";
        add_to_legend(meaning: text) = "add one to the legend, as in ?={meaning}";
        title_lost(format: text) = "`{format}` cannot hold the title";
        not_read_back(level: number) =
            "in these symbols, level {level} would not be read back as it is";
        other_puzzle(format: text, found: message) =
            "`{format}` cannot hold a level of the other puzzle ({found})";
        add_border() = "give it a border of void, or use letters or digits as symbols";
        part_puzzles() = "put each puzzle in a file of its own";
    }
}
