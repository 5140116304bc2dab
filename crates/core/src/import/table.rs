//! Rows that belong together, wherever they were found. No symbol has a meaning yet.

use std::ops::Range;

use super::alphabet::{Alphabet, BLANK, Counts};
use super::note::Choices;
use super::row::Row;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::{Format, Meaning};

/// A size that is written above the rows.
#[derive(Clone, Copy)]
pub struct Header {
    pub at: usize,
    pub rows: usize,
    pub columns: usize,
    /// The format that it names, in which it gives the columns first.
    pub format: Option<&'static Format>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Lines,
    /// Strings or lists in source code or JSON.
    Code,
    /// The lines of a string, which may be indented with the code around them.
    LongString,
    /// One string or flat list, which is more often a program's list of tiles than a level.
    Lone,
}

#[derive(Clone, Default)]
pub struct Table {
    pub span: Range<usize>,
    pub rows: Vec<Row>,
    pub counts: Counts,
    pub origin: Origin,
    pub header: Option<Header>,
    /// Whether it is straight below the table before it.
    pub adjoins: bool,
    /// Why it cannot be read whole, if it is a board.
    pub fault: Option<Fault>,
    pub choices: Choices,
}

impl Table {
    pub fn push(&mut self, row: Row) {
        self.counts.merge(&row.counts());
        self.rows.push(row);
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Row::width).max().unwrap_or(0)
    }

    pub fn is_rectangle(&self) -> bool {
        self.rows.iter().all(|row| row.width() == self.rows[0].width())
    }

    pub fn is_parted(&self) -> bool {
        self.rows.iter().any(|row| row.is_parted)
    }

    pub fn is_numeric(&self, alphabet: &Alphabet) -> bool {
        self.counts.sum(&|symbol| alphabet.is_number(symbol)) == self.counts.total
    }

    /// Settles which spaces are cells, which only all of the rows together show.
    pub fn line_up(&mut self, text: Cursor, alphabet: &mut Alphabet) {
        let width = self.width();
        if self.rows.iter().any(|row| !row.is_parted && row.width() > 1) {
            let is_spaced =
                |row: &&mut Row| row.is_parted && row.width() < width && row.margins == [0; 2];
            for row in self.rows.iter_mut().filter(is_spaced) {
                let indent = row.indent;
                *row = Row::joined(text.moved_to(row.span.start).until(row.span.end), alphabet);
                row.indent = indent;
            }
        }
        self.rows
            .iter_mut()
            .filter(|row| !row.is_parted)
            .for_each(|row| row.margins[0] += row.indent);
        let blank = alphabet.meaning(BLANK);
        let (is_parted, is_even) = (self.is_parted(), self.is_rectangle());
        let in_lines = matches!(self.origin, Origin::Lines | Origin::LongString);
        let mut common = [0, 0];
        if blank.is_none() || self.origin == Origin::LongString {
            // The first line often loses its indentation when it is copied.
            let is_first_apart = in_lines
                && !is_parted
                && self.rows.len() > 1
                && self.rows[0].margins[0] == 0
                && blank.is_none()
                && (is_even || self.rows.len() > 2)
                && self.rows[1..].iter().all(|row| row.margins[0] == self.rows[1].margins[0]);
            common[0] = self
                .rows
                .iter()
                .skip(is_first_apart.into())
                .map(|row| row.margins[0])
                .min()
                .unwrap_or(0);
        }
        if in_lines && !is_parted && blank.is_none_or(|meaning| meaning == Meaning::Void) {
            common[1] = usize::MAX;
        } else if is_parted
            && self.rows.iter().all(|row| row.margins[0] == self.rows[0].margins[0])
            && (blank.is_none() || is_even)
        {
            // A comma may follow every row, or all but the last.
            let ended = &self.rows[..self.rows.len() - usize::from(is_even && self.rows.len() > 1)];
            common[1] = ended.iter().map(|row| row.margins[1]).min().unwrap_or(0);
        }
        self.counts = Counts::default();
        for mut row in std::mem::take(&mut self.rows) {
            row.margins = [0, 1].map(|side| row.margins[side].saturating_sub(common[side]));
            row.fill_margins();
            self.push(row);
        }
    }
}
