//! Cutting a line or a string into cells.

use std::ops::Range;

use super::alphabet::{Alphabet, BLANK, Counts, Symbol, ascii, is_ground};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::text::cursor::Cursor;

/// One more than a board may have, which is enough to refuse it.
const MOST_CELLS: usize = BOARD_SIDE as usize + 1;

/// The most cells that may be wrong in a row or a grid that is still taken for one of its format.
pub const MOST_SLIPS: usize = 2;

#[derive(Clone, Default)]
pub struct Row {
    pub span: Range<usize>,
    pub cells: Vec<Symbol>,
    /// Where each cell was written. Empty if they are the bytes of the span.
    pub offsets: Vec<u32>,
    /// The blank cells before and after the others. They may only be the table's margins.
    pub margins: [usize; 2],
    /// Of its line, which matters only where each character is a cell.
    pub indent: usize,
    /// Whether something parts the cells. Otherwise each character is one.
    pub is_parted: bool,
    /// In code, the offset of what should have a comma before it.
    pub lacks_comma: Option<usize>,
}

impl Row {
    /// For the members of a list, which are then pushed.
    pub fn parted(span: Range<usize>) -> Self {
        Self { span, is_parted: true, ..Self::default() }
    }

    /// The rest of the cursor's text, which has no line break.
    pub fn cut(line: Cursor, alphabet: &mut Alphabet) -> Self {
        let is_simple = |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b',' | b';' | b'|');
        let bytes = line.rest();
        if bytes.iter().all(is_simple) {
            let cells = bytes.iter().take(MOST_CELLS).map(|&byte| byte.into()).collect();
            return Self { span: line.span(), cells, ..Self::default() };
        }
        let (mut row, words) = Self::words(line, alphabet);
        let has_blank_tile = alphabet.knows(BLANK);
        // Several tiles in one word show that the spaces are no separators.
        let is_run = |&&(symbol, word): &&(Symbol, Cursor)| {
            let is_number = alphabet.is_number(symbol) && word.span().len() <= 3;
            ascii(symbol).is_none()
                && !alphabet.knows(symbol)
                && (words.len() == 1
                    || has_blank_tile
                    || (!is_number && Self::joined(word, alphabet).looks_like_row(alphabet)))
        };
        let runs = words.iter().filter(is_run).count();
        if let [(_, word)] = words[..]
            && (runs == 1 || row.margins == [0; 2])
        {
            let joined = Self::joined(word, alphabet);
            let after = line.moved_to(joined.span.end).skip(|next| next == ' ');
            return Self { margins: [line.until(word.at).width(), after], ..joined };
        }
        if runs > 0 && (2 * runs >= words.len() || has_blank_tile) {
            return Self::joined(line, alphabet);
        }
        // Where an empty cell is a tile, those at the ends count too.
        if has_blank_tile {
            row.fill_margins();
        }
        row
    }

    /// Each character as a cell.
    pub fn joined(mut line: Cursor, alphabet: &mut Alphabet) -> Self {
        let mut row = Self::default();
        row.margins[0] = line.skip(|next| next == ' ');
        row.span = line.at..line.at;
        while let at = line.at
            && let Some(character) = line.take().filter(|_| row.width() < MOST_CELLS)
        {
            let symbol = alphabet.symbol(character.encode_utf8(&mut [0; 4]));
            if character == '…' && !alphabet.knows(symbol) {
                (0..3).for_each(|_| row.push(b'.'.into(), at));
            } else {
                row.push(symbol, at);
            }
            row.span.end = if symbol == BLANK { row.span.end } else { line.at };
        }
        let width = row.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1);
        row.margins[1] = row.width() - width;
        row.cells.truncate(width);
        row.offsets.truncate(width);
        row
    }

    /// Each word as a cell, and the words that are not blank.
    fn words<'a>(
        mut line: Cursor<'a>,
        alphabet: &mut Alphabet,
    ) -> (Self, Vec<(Symbol, Cursor<'a>)>) {
        let (mut row, mut words) = (Self::parted(line.at..line.at), Vec::new());
        let has_tabs = line.after_spaces().rest().trim_ascii_end().contains(&b'\t');
        // Separators since the last word, of the kind that can have an empty cell between them.
        let mut commas = 0;
        while row.width() < MOST_CELLS {
            let start = line;
            let is_separator = |character: char| {
                character == ' '
                    || (matches!(character, ',' | ';' | '|') && !alphabet.knows(character.into()))
            };
            while line.peek().is_some_and(|next| !is_separator(next)) {
                line.take();
            }
            if line.at == start.at {
                let Some(separator) = line.take() else { break };
                let is_tab = has_tabs && start.rest()[0] == b'\t';
                commas += usize::from(is_tab || matches!(separator, ',' | ';'));
                continue;
            }
            if row.cells.is_empty() {
                (row.margins[0], commas) = (commas, 0);
            }
            for _ in 1..std::mem::take(&mut commas).min(MOST_CELLS) {
                row.push(BLANK, row.span.end);
            }
            let symbol = alphabet.symbol(start.text_to(line.at).unwrap_or_default());
            words.extend((symbol != BLANK).then(|| (symbol, start.until(line.at))));
            row.push(symbol, start.at);
            row.span.end = line.at;
        }
        row.margins[1] = commas + usize::from(row.cells.is_empty() && commas > 0);
        (row, words)
    }

    #[inline]
    pub fn push(&mut self, symbol: Symbol, at: usize) {
        self.cells.push(symbol);
        self.offsets.push(at as u32);
    }

    /// Makes cells of what is left of the margins.
    pub fn fill_margins(&mut self) {
        let [before, after] = std::mem::take(&mut self.margins).map(|count| count.min(MOST_CELLS));
        if before + after > 0 {
            let mut row =
                Self { cells: Vec::new(), offsets: Vec::new(), span: self.span.clone(), ..*self };
            (0..before).for_each(|_| row.push(BLANK, self.span.start));
            (0..self.width()).for_each(|index| row.push(self.cells[index], self.offset(index)));
            (0..after).for_each(|_| row.push(BLANK, self.span.end));
            *self = row;
        }
    }

    pub const fn width(&self) -> usize {
        self.cells.len()
    }

    /// Where a cell was written, or where it is missing.
    pub fn offset(&self, column: usize) -> usize {
        match self.offsets.get(column) {
            Some(&at) => at as usize,
            None if column < self.width() => self.span.start + column,
            None => self.span.end,
        }
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        counts.add_cells(&self.cells);
        counts
    }

    pub fn is_tiles(&self, alphabet: &Alphabet) -> bool {
        are_tiles(&self.counts(), alphabet)
    }

    pub fn is_only(&self, symbol: u8) -> bool {
        self.cells.iter().all(|&cell| cell == Symbol::from(symbol))
    }

    /// Whether it is tiles but for a slip, or is mostly two symbols, as no word is.
    pub fn looks_like_row(&self, alphabet: &Alphabet) -> bool {
        let counts = self.counts();
        let [first, second] = counts.commonest();
        are_tiles(&counts, alphabet)
            || (counts.total >= 3 && first >= 2 && 3 * (first + second) >= 2 * counts.total)
    }
}

/// Whether these are tiles but for a slip, and not just a word that is spelt in their letters.
pub fn are_tiles(counts: &Counts, alphabet: &Alphabet) -> bool {
    let unknown = counts.total - counts.sum(&|symbol| alphabet.knows(symbol));
    let ground = counts.sum(&|symbol| alphabet.meaning(symbol).is_some_and(is_ground));
    let is_exact = counts.sum(&|symbol| alphabet.meaning(symbol).is_some()) == counts.total;
    counts.total > 0
        && (is_exact || (unknown <= MOST_SLIPS.min(counts.total / 3) && 3 * ground >= counts.total))
}
