//! The whole recipe for one course's files: what symbols and words mean, where the start is given,
//! and how cells are numbered.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::kit::edit::Verb;
use crate::kit::error::Error;
use crate::kit::grid::Cell;
use crate::kit::message::{Message, messages};
use crate::kit::text::characters::plain;
use crate::kit::text::format::{Format, Meaning};
use crate::kit::text::place::{offset_in, place};

/// What a legend calls a space, and a cell with nothing in it.
pub const SPACE: &str = "space";
/// The entries that give a [`Numbering`]: of all cells, and of those that a switch or a split acts on.
pub const CELLS: &str = "cells";
pub const TARGETS: &str = "targets";
/// The place that stands for every record that nothing else uses.
pub const REST: &str = "@rest";

/// How a file's two numbers name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub is_column_first: bool,
    /// The number of the top row and of the left column.
    pub first: i32,
}

impl Numbering {
    /// The commonest first.
    pub const ALL: [Self; 4] = [
        Self { is_column_first: false, first: 0 },
        Self { is_column_first: true, first: 0 },
        Self { is_column_first: false, first: 1 },
        Self { is_column_first: true, first: 1 },
    ];
}

/// What follows the `=` of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Tile(Meaning),
    /// A switch whose weight, or else whose verb, may be left to the file's wiring.
    Switch(Option<Meaning>, Option<Verb>),
    Verb(Verb),
    Numbering(Numbering),
    Ignore,
    /// `?`: nobody has said yet.
    Open,
}

impl Sense {
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> =
            Meaning::VARIANTS.iter().map(|&meaning| Self::Tile(meaning)).collect();
        for weight in [Some(Meaning::Soft), Some(Meaning::Heavy), None] {
            all.extend(Verb::ALL.map(|verb| Self::Switch(weight, Some(verb))));
        }
        all.push(Self::Switch(None, None));
        all.extend(Verb::ALL.map(Self::Verb));
        all.extend(Numbering::ALL.map(Self::Numbering));
        all.extend([Self::Ignore, Self::Open]);
        all
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|sense| sense.to_string().eq_ignore_ascii_case(name))
    }

    /// `Soft`, `Heavy` or `Split`, where it says which.
    pub const fn mechanism(self) -> Option<Meaning> {
        match self {
            Self::Tile(kind @ (Meaning::Soft | Meaning::Heavy | Meaning::Split)) => Some(kind),
            Self::Switch(weight, _) => weight,
            _ => None,
        }
    }

    pub const fn verb(self) -> Option<Verb> {
        match self {
            Self::Verb(verb) => Some(verb),
            Self::Switch(_, verb) => verb,
            _ => None,
        }
    }

    /// Whether a cell of this sense may have wiring.
    pub const fn may_be_wired(self) -> bool {
        self.mechanism().is_some() || matches!(self, Self::Switch(..) | Self::Open)
    }
}

impl fmt::Display for Sense {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tile(meaning) => f.write_str(meaning.name()),
            Self::Switch(weight, verb) => {
                f.write_str(weight.map_or("switch", Meaning::name))?;
                verb.map_or(Ok(()), |verb| write!(f, "-{}", verb.name()))
            }
            Self::Verb(verb) => f.write_str(verb.name()),
            Self::Numbering(Numbering { is_column_first, first }) => {
                write!(f, "{}-{first}", if is_column_first { "column-row" } else { "row-column" })
            }
            Self::Ignore => f.write_str("ignore"),
            Self::Open => f.write_str("?"),
        }
    }
}

/// Names, each with its sense: symbols of any length, words, places that begin with `@`, and the
/// numberings. A symbol's case matters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub(super) Vec<(String, Sense)>);

impl Legend {
    /// Far more than any course needs. It bounds the time of a look-up.
    pub(super) const MOST_ENTRIES: usize = 200;

    pub fn sense(&self, name: &str) -> Option<Sense> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// What a symbol means, if that is something that a cell can be.
    pub(super) fn tile(&self, symbol: &str) -> Option<Sense> {
        self.sense(symbol).filter(|sense| matches!(sense, Sense::Tile(_)) || sense.may_be_wired())
    }

    /// What a word in a record means. Our own words mean themselves.
    pub(super) fn word(&self, word: &str) -> Option<Sense> {
        (!word.is_empty()).then_some(())?;
        let is_it = |name: &str| name.eq_ignore_ascii_case(word);
        let given = self.sense(word).or_else(|| Some(self.0.iter().find(|it| is_it(&it.0))?.1));
        let kind =
            [Meaning::Soft, Meaning::Heavy, Meaning::Split].into_iter().find(|it| is_it(it.name()));
        let verb = Verb::ALL.into_iter().find(|verb| is_it(verb.name()));
        let own = kind.map(Sense::Tile).or(verb.map(Sense::Verb));
        given.filter(|sense| !matches!(sense, Sense::Numbering(_))).or(own)
    }

    pub(super) fn mechanism(&self, word: &str) -> Option<Meaning> {
        self.word(word)?.mechanism()
    }

    pub(super) fn verb(&self, word: &str) -> Option<Verb> {
        self.word(word)?.verb()
    }

    pub(super) fn numbering(&self, name: &str) -> Option<Numbering> {
        match self.sense(name).or_else(|| self.sense(CELLS))? {
            Sense::Numbering(numbering) => Some(numbering),
            _ => None,
        }
    }

    pub(super) fn names(&self, sense: Sense) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |entry| entry.1 == sense).map(|entry| &*entry.0)
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.names(sense).next().is_some()
    }

    pub fn symbol(&self, meaning: Meaning) -> Option<&str> {
        self.names(Sense::Tile(meaning)).find(|name| !is_place(name))
    }

    pub fn has_only_characters(&self) -> bool {
        let mut symbols = Meaning::VARIANTS.iter().filter_map(|&meaning| self.symbol(meaning));
        symbols.all(|symbol| symbol == SPACE || symbol.chars().count() == 1)
    }

    /// Adds an entry, or changes the one of that name.
    pub fn set(&mut self, name: &str, sense: Sense) {
        match self.0.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1 = sense,
            None => self.0.push((name.to_owned(), sense)),
        }
    }

    /// Adds an entry, unless there is one of that name.
    pub(super) fn add(&mut self, name: &str, sense: Sense) {
        self.set(name, self.sense(name).unwrap_or(sense));
    }

    #[must_use]
    pub fn overruled(mut self, by: Self) -> Self {
        by.0.into_iter().for_each(|(name, sense)| self.set(&name, sense));
        self
    }

    /// Adds the symbols of a format that it does not give itself.
    #[must_use]
    pub fn extended(mut self, format: &Format) -> Self {
        for &(symbol, meaning) in format.legend {
            self.add(&char::from(symbol).to_string(), Sense::Tile(meaning));
        }
        self
    }
}

/// Whether an entry's name says where in a file some cells are given.
pub fn is_place(name: &str) -> bool {
    name.len() > 1 && name.starts_with('@')
}

/// Reads the likes of `0=void 1=floor 9=goal @spawn=start cells=row-column-0`, or gives `bad-legend`.
impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |entry: &str, message: Message| {
            let names: Vec<_> = Sense::all().iter().map(Sense::to_string).collect();
            let offset = offset_in(text.as_bytes(), entry.as_bytes());
            let help = say::legend_form(names.join(" "));
            Error::new("bad-legend", message).with_help(help).at(place(text, offset))
        };
        let mut legend = Self::default();
        for entry in text.split_whitespace() {
            let Some((name, sense)) = entry.rsplit_once('=').filter(|parts| !parts.0.is_empty())
            else {
                return Err(refuse(entry, say::not_a_legend_entry()));
            };
            let sense = Sense::named(sense.trim_end_matches([',', ';']))
                .filter(|sense| {
                    !matches!(sense, Sense::Numbering(_)) || [CELLS, TARGETS].contains(&name)
                })
                .ok_or_else(|| refuse(sense, say::unknown_meaning()))?;
            let name: String = name.chars().filter_map(plain).collect();
            match legend.sense(&name) {
                Some(earlier) if earlier != sense => {
                    return Err(refuse(entry, say::symbol_taken(earlier)));
                }
                None if legend.0.len() == Self::MOST_ENTRIES => {
                    return Err(refuse(entry, say::legend_too_long(Self::MOST_ENTRIES)));
                }
                _ => legend.set(&name, sense),
            }
        }
        if legend.0.is_empty() {
            return Err(refuse(text, say::empty_legend()));
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, sense)) in self.0.iter().enumerate() {
            write!(f, "{}{name}={sense}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// Reads `ROW,COLUMN`, counted from 1, or gives `bad-start`.
pub fn parse_start(text: &str) -> Result<Cell, Error> {
    let number = |digits: &str| digits.trim().parse::<i32>().ok().filter(|&number| number > 0);
    let cell = |(row, column)| Some(Cell::new(number(row)? - 1, number(column)? - 1));
    text.split_once(',').and_then(cell).ok_or_else(|| {
        Error::new("bad-start", say::not_a_start()).with_help(say::start_option_form())
    })
}

messages! {
    lean {
        legend_form(meanings: text) = "write it as in 0=void 1=floor, with any of: {meanings}";
        symbol_taken(meaning: text) = "this already means `{meaning}`";
        legend_too_long(most: number) = "a legend has at most {most} entries";
        not_a_legend_entry() = "this is not a symbol, `=` and a meaning";
        unknown_meaning() = "this is no meaning that a symbol can have";
        empty_legend() = "the legend is empty";
        not_a_start() = "a start is a row and a column, counted from 1";
        start_option_form() = "write it as in 2,3, and add 1 to numbers that count from 0";
    }
}
