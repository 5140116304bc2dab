//! Rows of symbols, gathered before it is known what they mean.

use std::ops::Range;

use super::census::{Census, digit_grid, legend, symbol_of};
use super::wires::starts_wire;
use crate::bloxorz::{Draft, Tile};
use crate::draft::Plan;
use crate::grid::{Grid, Size};
use crate::limits::BOARD_SIDE;
use crate::text::cursor::{Cursor, Fault};
use crate::text::header::is_separator;
use crate::text::place::{counted, quoted};
use crate::text::rows::rows_in;
use crate::text::scanner::Scanner;
use crate::text::{Format, Transcript};

#[derive(Default)]
pub struct Sheet {
    symbols: Vec<u8>,
    symbols_at: Vec<u32>,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// Its part of the sheet's symbols.
    symbols: Range<usize>,
    pub start: usize,
    end: usize,
    /// Whether separators part its cells.
    pub is_spaced: bool,
    /// Where it parts some cells but not others.
    uneven_at: Option<usize>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.symbols.len()
    }
}

pub fn too_large(at: usize, what: &str) -> Fault {
    let message = format!("the board has more than {BOARD_SIDE} {what}, which is the limit");
    Fault::new(at, "too-large", &message, "make the level smaller")
}

impl Sheet {
    /// Adds the rows in the rest of a line, and moves to its end.
    pub fn push_line(&mut self, line: &mut Cursor) -> Result<(), Fault> {
        for row in rows_in(*line) {
            self.push_row(line.moved_to(row.start), row.end)?;
        }
        *line = line.line_end();
        Ok(())
    }

    pub fn push_row(&mut self, mut cursor: Cursor, until: usize) -> Result<(), Fault> {
        cursor.skip(is_separator);
        let (first, start, mut end) = (self.symbols.len(), cursor.at, cursor.at);
        let (mut gaps, mut commas) = (0, 0);
        let (mut first_gap, mut first_join, mut empty_cell) = (None, None, None);
        while let at = cursor.at
            && at < until
            && let Some(character) = cursor.take()
        {
            if is_separator(character) {
                commas += usize::from(matches!(character, ',' | ';'));
                continue;
            }
            if at > end {
                gaps += 1;
                first_gap = first_gap.or(Some(end));
                empty_cell = empty_cell.or((commas > 1).then_some(end));
            } else if at > start {
                first_join = first_join.or(Some(at));
            }
            let (symbol, count) =
                if character == '…' { (b'.', 3) } else { (symbol_of(character), 1) };
            for _ in 0..count {
                self.symbols.push(symbol);
                self.symbols_at.push(at as u32);
            }
            if self.symbols.len() - first > BOARD_SIDE as usize {
                return Err(too_large(at, "columns"));
            }
            (end, commas) = (cursor.at, 0);
        }
        let symbols = first..self.symbols.len();
        let is_spaced = 2 * gaps >= symbols.len();
        let uneven_at = if is_spaced { first_join.or(empty_cell) } else { first_gap };
        self.rows.push(Row { symbols, start, end, is_spaced, uneven_at });
        Ok(())
    }

    pub fn truncate(&mut self, rows: usize) {
        if let Some(row) = self.rows.get(rows) {
            self.symbols.truncate(row.symbols.start);
            self.symbols_at.truncate(row.symbols.start);
            self.rows.truncate(rows);
        }
    }

    pub fn census(&self, rows: Range<usize>) -> Census {
        let symbol =
            |row| self.rows.get(row).map_or(self.symbols.len(), |row: &Row| row.symbols.start);
        Census::of(&self.symbols[symbol(rows.start)..symbol(rows.end)])
    }

    pub fn whole_census(&self) -> Census {
        Census::of(&self.symbols)
    }

    /// Decides the format of a grid that ends at the cursor, and refuses what is no tile in it.
    pub fn tiles(
        &self,
        mut end: Cursor,
        scanner: &mut Scanner,
        has_header: bool,
    ) -> Result<(Format, Vec<Tile>), Fault> {
        let census = self.whole_census();
        end.skip_blank();
        let format = match scanner.format {
            Some(format) => format,
            None if starts_wire(end) => Format::Tumblewall,
            None if census.is_all_digits() => return Err(digit_grid(self.rows[0].start)),
            None => census.format(has_header),
        };
        scanner.format = Some(format);
        let mut meanings = [None; 128];
        for (symbol, tile) in format.legend() {
            meanings[usize::from(symbol.to_ascii_uppercase())] = Some(tile);
        }
        let mut tiles = Vec::with_capacity(self.symbols.len());
        for row in &self.rows {
            for index in row.symbols.clone() {
                let at = end.moved_to(self.symbols_at[index] as usize);
                let tile = meanings[usize::from(self.symbols[index])];
                tiles.push(tile.ok_or_else(|| unknown_tile(at, format))?);
            }
            if let Some(at) = row.uneven_at {
                let (void, message) =
                    (format.symbol(Tile::Void), "only some tiles of this row are set apart");
                let help =
                    format!("write each row on its own line, with {void} for void and no gaps");
                return Err(Fault::new(at, "uneven-row", message, &help));
            }
        }
        Ok((format, tiles))
    }

    /// Refuses a row of another width than the one that `authority` gives.
    pub fn check_width(&self, width: usize, authority: &str, format: Format) -> Result<(), Fault> {
        let Some(index) = self.rows.iter().position(|row| row.width() != width) else {
            return Ok(());
        };
        let row = &self.rows[index];
        let tiles = counted(row.width(), "tile");
        let message = format!("row {} has {tiles}, but {authority} {width}", index + 1);
        let (at, help) = if row.width() < width {
            (row.end, format!("add a tile here, or use {} for void", format.symbol(Tile::Void)))
        } else {
            let at = self.symbols_at[row.symbols.start + width] as usize;
            (at, format!("remove {} from this row", counted(row.width() - width, "tile")))
        };
        Err(Fault::new(at, "ragged-row", &message, &help))
    }

    /// For a sheet whose rows are all of one width.
    pub fn into_transcript(self, format: Format, tiles: Vec<Tile>) -> Transcript {
        let size = Size::new(self.rows.len() as u32, self.rows[0].width() as u32);
        let plan = Plan::Bloxorz(Draft { tiles: Grid::new(size, tiles), wires: Vec::new() });
        Transcript { plan, format, cells_at: self.symbols_at }
    }
}

fn unknown_tile(at: Cursor, format: Format) -> Fault {
    let character = at.peek().unwrap_or(' ');
    let has_letter_o = format.legend().any(|(symbol, _)| symbol.eq_ignore_ascii_case(&b'O'));
    let help = match character {
        '0' if has_letter_o => "this is the digit zero: use the letter O".to_owned(),
        '—' => "a word processor may have put this for - or --: type them again".to_owned(),
        _ => legend(format),
    };
    at.fault("unknown-tile", &format!("{} is not a tile", quoted(character)), &help)
}
