//! The symbols of a text as numbers, and which of them could be tiles.

use std::cmp::Reverse;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::formats::formats;
use super::legend::{Legend, SPACE, Sense};
use super::settings::Settings;
use crate::kit::text::characters::plain;
use crate::kit::text::format::Meaning;

/// An ASCII character is its own number. Any other symbol is numbered as it is met.
pub type Symbol = u32;

/// A space inside a row, or a cell with nothing in it.
pub const BLANK: Symbol = b' ' as Symbol;
const ASCII: usize = 128;

pub struct Alphabet {
    names: IndexSet<String, FxBuildHasher>,
    /// For each symbol of the legend, or else of any named format: what it is there.
    known: Vec<Option<Meaning>>,
    pub has_legend: bool,
}

impl Alphabet {
    pub fn new(settings: &Settings) -> Self {
        let has_legend = settings.legend.is_some();
        let mut this = Self { names: IndexSet::default(), known: vec![None; ASCII], has_legend };
        if let Some(Legend(entries)) = &settings.legend {
            for (name, sense) in entries {
                let symbol = this.symbol(name) as usize;
                this.known.resize(ASCII + this.names.len(), None);
                this.known[symbol] = match sense {
                    Sense::Tile(meaning) => Some(*meaning),
                    Sense::Switch(..) | Sense::Open => Some(Meaning::Floor),
                    _ => None,
                };
            }
            return this;
        }
        for format in formats().filter(|&format| settings.from.is_none_or(|from| from == format)) {
            for &(symbol, meaning) in format.legend {
                let known = &mut this.known[usize::from(symbol)];
                *known = known.filter(|&earlier| is_ground(earlier)).or(Some(meaning));
            }
        }
        this
    }

    pub fn symbol(&mut self, written: &str) -> Symbol {
        if let &[byte] = written.as_bytes() {
            return byte.into();
        }
        let name: String = written.chars().filter_map(plain).collect();
        match name.as_bytes() {
            &[byte] => byte.into(),
            _ if name.is_empty() || name == SPACE => BLANK,
            _ => (ASCII + self.names.insert_full(name).0) as Symbol,
        }
    }

    pub fn name(&self, symbol: Symbol) -> String {
        match ascii(symbol) {
            Some(b' ') => SPACE.to_owned(),
            Some(byte) => char::from(byte).to_string(),
            None => self.names[symbol as usize - ASCII].clone(),
        }
    }

    /// In its own case.
    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        self.known.get(symbol as usize).copied().flatten()
    }

    /// The named formats take either case.
    pub fn knows(&self, symbol: Symbol) -> bool {
        let is_letter = ascii(symbol).is_some_and(|byte| byte.is_ascii_alphabetic());
        self.meaning(symbol).is_some()
            || (is_letter && !self.has_legend && self.meaning(symbol ^ 0x20).is_some())
    }

    pub fn has_goal(&self) -> bool {
        self.known.contains(&Some(Meaning::Goal))
    }

    pub fn is_number(&self, symbol: Symbol) -> bool {
        match ascii(symbol) {
            Some(byte) => byte.is_ascii_digit(),
            None => self.names[symbol as usize - ASCII].parse::<i32>().is_ok(),
        }
    }
}

pub fn ascii(symbol: Symbol) -> Option<u8> {
    u8::try_from(symbol).ok().filter(u8::is_ascii)
}

/// What boards are mostly made of.
pub const fn is_ground(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Floor | Meaning::Void | Meaning::Fragile)
}

/// How often each symbol occurs, in the order of meeting them.
#[derive(Clone, Default)]
pub struct Counts {
    pub each: Vec<(Symbol, usize)>,
    /// Without the blanks.
    pub total: usize,
}

impl Counts {
    pub fn add_cells(&mut self, cells: &[Symbol]) {
        let mut ascii = [0_u32; ASCII];
        for &symbol in cells {
            match ascii.get_mut(symbol as usize) {
                Some(count @ 0) => {
                    *count = 1;
                    self.add(symbol, 0);
                }
                Some(count) => *count += 1,
                None => self.add(symbol, 1),
            }
        }
        for (symbol, count) in &mut self.each {
            *count += ascii.get(*symbol as usize).map_or(0, |&count| count as usize);
        }
        self.total += cells.len() - ascii[BLANK as usize] as usize;
    }

    /// No legend has more symbols than are kept.
    fn add(&mut self, symbol: Symbol, count: usize) {
        if let Some(entry) = self.each.iter_mut().find(|entry| entry.0 == symbol) {
            entry.1 += count;
        } else if self.each.len() <= Legend::MOST_ENTRIES {
            self.each.push((symbol, count));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.each.iter().for_each(|&(symbol, count)| self.add(symbol, count));
        self.total += other.total;
    }

    fn without_blanks(&self) -> impl Iterator<Item = &(Symbol, usize)> {
        self.each.iter().filter(|entry| entry.0 != BLANK)
    }

    /// The cells whose symbols are wanted.
    pub fn sum(&self, wanted: &dyn Fn(Symbol) -> bool) -> usize {
        self.without_blanks().filter(|entry| wanted(entry.0)).map(|entry| entry.1).sum()
    }

    pub fn is_mostly(&self, wanted: &dyn Fn(Symbol) -> bool) -> bool {
        2 * self.sum(wanted) > self.total
    }

    /// How many of its symbols the other lacks.
    pub fn new_to(&self, other: &Self) -> usize {
        self.without_blanks().filter(|entry| !other.has(entry.0)).count()
    }

    /// The commonest first.
    pub fn sorted(mut self) -> Vec<(Symbol, usize)> {
        self.each.sort_by_key(|entry| Reverse(entry.1));
        self.each
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.each.iter().any(|entry| entry.0 == symbol)
    }

    /// The cells of the commonest symbol, and of the next. Words have no such two, and boards do.
    pub fn commonest(&self) -> [usize; 2] {
        self.without_blanks().fold([0, 0], |[first, second], &(_, count)| {
            [first.max(count), second.max(first.min(count))]
        })
    }
}
