//! Rows that belong together, wherever they were found. No symbol has a meaning yet.

use std::ops::Range;

use super::alphabet::{Alphabet, BLANK, Counts, Symbol};
use super::note::Remark;
use super::row::Row;
use crate::kit::grid::Cell;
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

impl Header {
    pub fn new(at: usize, [first, second, ..]: [u32; 4], format: Option<&'static Format>) -> Self {
        let (rows, columns) = if format.is_some() { (second, first) } else { (first, second) };
        Self { at, rows: rows as usize, columns: columns as usize, format }
    }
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
    /// In code, they are not known until it is lined up.
    pub counts: Counts,
    pub origin: Origin,
    pub header: Option<Header>,
    /// Whether it is straight below the table before it.
    pub adjoins: bool,
    /// Why it cannot be read whole, if it is a board.
    pub fault: Option<Fault>,
    pub notes: Vec<(Remark, usize)>,
}

impl Table {
    /// Adds the rows of the table below it.
    pub fn append(&mut self, mut below: Self) {
        self.counts.merge(&below.counts);
        self.rows.append(&mut below.rows);
        self.span.end = below.span.end;
        self.fail(below.fault);
    }

    /// Only its first fault is kept.
    pub fn fail(&mut self, fault: Option<Fault>) {
        self.fault = self.fault.take().or(fault);
    }

    /// Where it begins without its header.
    pub fn rows_start(&self) -> usize {
        let first = self.rows.first().filter(|_| self.origin == Origin::Lines);
        first.map_or(self.span.start, |row| row.span.start)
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

    /// Whether its rows are strings, in which a space is void.
    pub fn is_quoted(&self) -> bool {
        self.origin != Origin::Lines && !self.is_parted()
    }

    /// `None` off the table, and beyond the end of a short row.
    pub fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        self.rows.get(cell.row as usize)?.cells.get(cell.column as usize).copied()
    }

    /// The offset of the first cell whose symbol is wanted, and that symbol.
    pub fn first_cell(&self, wanted: &dyn Fn(Symbol) -> bool) -> Option<(usize, Symbol)> {
        self.counts.each.iter().find(|entry| wanted(entry.0))?;
        self.rows.iter().find_map(|row| {
            let column = row.cells.iter().position(|&symbol| wanted(symbol))?;
            Some((row.offset(column), row.cells[column]))
        })
    }

    /// Settles which spaces are cells, which only all of the rows together show.
    pub fn line_up(&mut self, text: &str, alphabet: &mut Alphabet) {
        let width = self.width();
        let has_joined = self.rows.iter().any(|row| !row.is_parted && row.width() > 1);
        for row in &mut self.rows {
            if has_joined && row.is_parted && row.width() < width && row.margins == [0; 2] {
                let end = Cursor::new(text.as_bytes(), row.span.end).after_spaces().at;
                let joined = Row::joined(Cursor::over(text, row.span.start..end), alphabet);
                *row = Row { indent: row.indent, ..joined };
            }
            row.margins[0] += if row.is_parted { 0 } else { row.indent };
        }
        let common = self.common_margins(alphabet.meaning(BLANK));
        self.counts = Counts::default();
        for row in &mut self.rows {
            row.margins = [0, 1].map(|side| row.margins[side].saturating_sub(common[side]));
            row.fill_margins();
            self.counts.add_cells(&row.cells);
        }
    }

    /// How many blanks before and after each row are no cells, where a blank may have a meaning.
    fn common_margins(&self, blank: Option<Meaning>) -> [usize; 2] {
        let (rows, is_parted, is_even) = (&self.rows, self.is_parted(), self.is_rectangle());
        let least =
            |rows: &[Row], side| rows.iter().map(|row| row.margins[side]).min().unwrap_or(0);
        let are_aligned =
            |rows: &[Row]| rows.iter().all(|row| row.margins[0] == rows[0].margins[0]);
        let is_drawn = matches!(self.origin, Origin::Lines | Origin::LongString) && !is_parted;
        let is_first_apart = rows.len() > 2 - usize::from(is_even)
            && rows[0].margins[0] == 0
            && are_aligned(&rows[1..]);
        let before = match blank {
            // The first line often loses its indentation when it is copied.
            None if is_drawn && is_first_apart => rows[1].margins[0],
            Some(_) if self.origin != Origin::LongString => 0,
            _ => least(rows, 0),
        };
        let after = if is_drawn && blank.is_none_or(|meaning| meaning == Meaning::Void) {
            usize::MAX
        } else if is_parted && are_aligned(rows) && (blank.is_none() || is_even) {
            // A comma may follow every row, or all but the last.
            least(&rows[..rows.len() - usize::from(is_even && rows.len() > 1)], 1)
        } else {
            0
        };
        [before, after]
    }
}
