//! Finding tables in plain lines.

use super::alphabet::{Alphabet, BLANK, Counts};
use super::formats::BLX;
use super::row::{MOST_SLIPS, Row, are_tiles};
use super::table::{Header, Table};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::lines::starts_title;
use crate::kit::text::numbers::{JUDGE_NUMBERS, Numbers, after_numbers, is_separator};
use crate::kit::text::wires::starts_wire;

/// Passes the table that begins here, if one does. `expects_board` is for a text whose levels so far
/// had headers, where whatever follows the next one is its rows.
pub fn take_table(
    cursor: &mut Cursor,
    alphabet: &mut Alphabet,
    expects_board: bool,
) -> Option<Table> {
    let mut finder = Finder { table: Table::default(), end: *cursor, alphabet };
    finder.table.header = finder.take_header(expects_board);
    if let Some(header) = finder.table.header {
        finder.take_promised(header);
    } else {
        let first = finder.row_at(*cursor).filter(|first| finder.begins_table(first, *cursor))?;
        finder.push(first, cursor.line_end());
    }
    finder.take_adjoining();
    let Finder { table, end, .. } = finder;
    let span = cursor.at..end.at;
    *cursor = end;
    Some(Table { span, ..table })
}

/// Whether a header is next with a row behind it, as where line breaks were turned into spaces.
pub fn starts_run_on(header: Cursor, alphabet: &mut Alphabet) -> bool {
    let numbers = Numbers::at_word(header);
    numbers.count == 2 && !numbers.fill_line && !alphabet.has_legend && {
        let first = after_numbers(header, 2).after(is_separator);
        let row = run_on_row(first, numbers.first[1] as usize, alphabet);
        row.width() > 1
            && row.width().abs_diff(numbers.first[1] as usize) <= 1
            && are_tiles(&row.counts(), alphabet)
    }
}

/// Where a level begins behind a heading, as it does if line breaks were turned into spaces.
pub fn after_heading<'a>(mut word: Cursor<'a>, alphabet: &mut Alphabet) -> Option<Cursor<'a>> {
    while word
        .peek()
        .is_some_and(|first| !first.is_ascii_digit() || Numbers::at(word).count < JUDGE_NUMBERS)
        && !alphabet.has_legend
    {
        word = word.after(|next| next != ' ' && !is_mark(next));
        word.take_if(|next| next == ' ')?;
        word = word.after_spaces();
        if starts_run_on(word, alphabet) || Numbers::at_word(word).count == JUDGE_NUMBERS {
            return Some(word);
        }
    }
    None
}

/// A word, or as many single tiles as a row has.
fn run_on_row(start: Cursor, columns: usize, alphabet: &mut Alphabet) -> Row {
    let mut end = start.word_end();
    if start.until(end.at).skip(|_| true) == 1 {
        (1..columns.min(BOARD_SIDE as usize)).for_each(|_| end = end.after_spaces().word_end());
    }
    let mut row = Row::cut(start.until(end.at), alphabet);
    row.span.end = end.at;
    row
}

pub fn is_fence(mut line: Cursor) -> bool {
    line.skip(|next| next == '`' || next == '~') >= 3
        && line.after(|next| matches!(next, 'a'..='z' | ' ' | '+')).peek().is_none()
}

/// Whether a line is a comment, or a spreadsheet's empty row.
pub fn is_remark(line: Cursor) -> bool {
    line.starts_with("//")
        || line.starts_with("# ")
        || line.after(|next| matches!(next, ',' | ';' | ' ')).peek().is_none()
}

struct Finder<'a, 'b> {
    table: Table,
    /// After the last row.
    end: Cursor<'a>,
    alphabet: &'b mut Alphabet,
}

impl<'a> Finder<'a, '_> {
    fn push(&mut self, row: Row, end: Cursor<'a>) {
        self.table.push(row);
        self.end = end;
    }

    /// A line as a row, with its indentation.
    fn cut(&mut self, line: Cursor) -> Row {
        let before = line.line_start().until(line.at);
        let is_indented = before.after(|next| matches!(next, ' ' | '>')).at == line.at;
        let mut row = Row::cut(line.until(line.line_end().at), self.alphabet);
        row.indent = if is_indented { { before }.skip(|_| true) } else { 0 };
        if is_indented && row.is_parted && line.until(row.span.end).rest().contains(&b'\t') {
            row.margins[0] += before.rest().split(|&byte| byte == b'\t').count() - 1;
        }
        row
    }

    /// The same, unless it is code or a line of another kind.
    fn row_at(&mut self, line: Cursor) -> Option<Row> {
        let (mut next, mut marks) = (line, 0);
        while marks < 2 {
            next.skip(|next| !is_mark(next));
            let Some(mark) = next.take() else { break };
            marks += usize::from(!self.alphabet.knows(mark.into()));
        }
        if marks > 1
            || (!self.alphabet.knows(b'/'.into())
                && line
                    .until(line.line_end().at)
                    .rest()
                    .windows(2)
                    .any(|pair| pair == b"//" || pair == b"/*"))
            || starts_title(line)
            || starts_wire(line)
            || self.is_fence(line)
        {
            return None;
        }
        let row = self.cut(line);
        // One quote or bracket may be a slip, unless the line goes on as a list does.
        let is_code = marks == 1
            && (row.margins[1] > 0 || row.width() < 3 || !are_tiles(&row.counts(), self.alphabet));
        (row.width() > 0 && !is_code).then_some(row)
    }

    /// A size, a cell or an answer, though its digits may be tiles too.
    fn is_numbers(&self, row: &Row) -> bool {
        (row.is_parted
            || row.width()
                + usize::from(self.alphabet.knows(BLANK)) * (row.indent + row.margins[1])
                <= 2)
            && row.cells.iter().all(|&cell| self.alphabet.is_number(cell))
    }

    fn row_below(&mut self, mut end: Cursor) -> Option<Row> {
        (end.skip_blank() == 1).then(|| self.row_at(end)).flatten()
    }

    /// A row begins a table if it looks like one, or is like the next row, which does.
    fn begins_table(&mut self, first: &Row, line: Cursor) -> bool {
        if !(self.is_numbers(first) && first.width() < 3)
            && first.looks_like_row(self.alphabet)
            && !self.is_rule(first)
        {
            return true;
        }
        self.row_below(line.line_end()).is_some_and(|second| {
            let is_row = second.looks_like_row(self.alphabet)
                || (self.is_numbers(&second) && second.width() > 2);
            is_row
                && second.width() == first.width()
                && self.is_like(first, &second, &second.counts())
        })
    }

    fn is_fence(&self, line: Cursor) -> bool {
        is_fence(line) && !line.peek().is_some_and(|mark| self.alphabet.knows(mark.into()))
    }

    /// A line drawn under a heading.
    fn is_rule(&self, row: &Row) -> bool {
        row.cells.iter().all(|&cell| cell == u32::from(b'=')) && !self.alphabet.knows(b'='.into())
    }

    /// Whether a row belongs with its neighbour, in a table of these symbols. What is left out here
    /// may still be refused as a leftover.
    fn is_like(&self, row: &Row, neighbour: &Row, others: &Counts) -> bool {
        let counts = row.counts();
        let is_same_shape =
            (row.width(), row.is_parted) == (neighbour.width(), neighbour.is_parted);
        let are_tiles = are_tiles(&counts, self.alphabet)
            && 2 * others.sum(&|symbol| self.alphabet.knows(symbol)) > others.total;
        let is_familiar = 2 * counts.sum(&|symbol| others.has(symbol)) > counts.total;
        let new = counts.kinds(&|symbol| !others.has(symbol));
        let has_few_new = new.min(if is_same_shape && others.total == row.width() {
            others.kinds(&|symbol| !counts.has(symbol))
        } else {
            new
        }) <= MOST_SLIPS.min(row.width().saturating_sub(1));
        match [row, neighbour].map(|each| self.is_numbers(each)) {
            _ if counts.total == 0 || others.total == 0 => is_same_shape,
            [true, true] if is_same_shape || !self.alphabet.knows(BLANK) => is_same_shape,
            // Under a legend, the last rows of digits may be short.
            [true, false] if !row.is_parted && !neighbour.is_parted && self.alphabet.has_legend => {
                are_tiles
            }
            // Where a space is a tile, a row of single tiles only seems to be parted.
            _ if self.alphabet.knows(BLANK) && !is_same_shape => {
                are_tiles
                    && [row, neighbour].iter().all(|each| {
                        !self.is_numbers(each)
                            || each.span.len() + 2 >= neighbour.width().max(row.width())
                    })
            }
            [true, _] | [_, true] => is_same_shape && (are_tiles || is_familiar),
            _ if is_same_shape => are_tiles || is_familiar || (has_few_new && !self.is_rule(row)),
            _ if neighbour.is_parted => {
                are_tiles && row.width().abs_diff(neighbour.width()) <= usize::from(row.is_parted)
            }
            _ => are_tiles || (is_familiar && has_few_new),
        }
    }

    /// Passes the lines straight below that are more rows.
    fn take_adjoining(&mut self) {
        while self.table.rows.len() <= BOARD_SIDE as usize
            && let Some(row) = self.row_below(self.end)
            && self
                .table
                .rows
                .last()
                .is_some_and(|last| self.is_like(&row, last, &self.table.counts))
        {
            // Below all the rows of a header, numbers are wiring and dashes a rule.
            let is_complete =
                self.table.header.is_some_and(|header| header.rows == self.table.rows.len());
            if is_complete
                && (self.is_numbers(&row) || row.cells.iter().all(|&cell| cell == u32::from(b'-')))
            {
                return;
            }
            self.push(row, self.end.following_line().line_end());
        }
    }

    /// Passes the rows that a header promises, whatever is wrong with them.
    fn take_promised(&mut self, header: Header) {
        while self.table.rows.len() < header.rows.min(BOARD_SIDE as usize) {
            let mut next = self.end.after(|next| matches!(next, ' ' | ',' | ';' | '"'));
            let mid_line = next.skip_blank() == 0;
            let numbers = Numbers::at(next);
            let is_header = (numbers.are_header() || (mid_line && numbers.count >= 2))
                && (numbers.count != header.columns || !self.table.is_parted())
                && !self.alphabet.knows(BLANK);
            if next.peek().is_none()
                || (is_header && !self.table.rows.is_empty())
                || starts_title(next)
                || starts_wire(next)
            {
                return;
            }
            let is_last_word = next.word_end().after_spaces().peek().is_none();
            let word = (!is_last_word || mid_line)
                .then(|| run_on_row(next, header.columns, self.alphabet));
            let (row, end) = match word
                .filter(|word| mid_line || (!word.is_parted && word.width() == header.columns))
            {
                Some(word) => (word.clone(), next.moved_to(word.span.end)),
                None => (self.cut(next), next.line_end()),
            };
            let is_row = row.width().abs_diff(header.columns) <= 1
                || are_tiles(&row.counts(), self.alphabet);
            if self.is_fence(next)
                || next.starts_with("//")
                || (is_remark(next) && (row.width() == 0 || !is_row))
            {
                self.end = next.line_end();
            } else if is_row || is_last_word || self.table.rows.is_empty() {
                self.push(row, end);
            } else {
                return;
            }
        }
    }

    /// Passes the header that is next, if rows of its board follow.
    fn take_header(&mut self, expects_board: bool) -> Option<Header> {
        let (at, mut line) = (self.end.at, self.end);
        let format = (line.take_word("blox") && Numbers::at(line).count == 1).then_some(BLX);
        line = if format.is_some() { after_numbers(line, 1) } else { self.end };
        line.skip_blank();
        let is_run_on = starts_run_on(line, self.alphabet);
        let (numbers, end) =
            if is_run_on { (Numbers::at(line), after_numbers(line, 2)) } else { size_at(line)? };
        let [first, second, ..] = numbers.first.map(|number| number as usize);
        let (rows, columns) = if format.is_some() { (second, first) } else { (first, second) };
        // Under a legend, or among more numbers, it is a size only if the rows are that wide.
        let is_plain = numbers.count == 2 && !self.alphabet.has_legend;
        let is_header = is_run_on
            || format.is_some()
            || match self.row_at(end.following_line()) {
                None => {
                    is_plain
                        && expects_board
                        && end.following_line().peek().is_none()
                        && !line.rest().contains(&b',')
                }
                // A first row of digits looks like a header, unless it has a number that is no tile.
                Some(row)
                    if (if row.is_parted {
                        row.width() == numbers.count
                    } else {
                        self.alphabet.knows(BLANK)
                    }) && (rows < 2
                        || self.row_at(line).is_some_and(|own| {
                            own.cells.iter().all(|&cell| self.alphabet.knows(cell))
                        })) =>
                {
                    false
                }
                Some(row)
                    if is_plain
                        && !self.is_numbers(&row)
                        && (expects_board || row.looks_like_row(self.alphabet)) =>
                {
                    true
                }
                Some(row) => {
                    rows > 0
                        && row.width() == columns
                        && (self.is_numbers(&row)
                            || !row.is_parted
                            || row.looks_like_row(self.alphabet))
                }
            };
        self.end = if is_header { end } else { self.end };
        is_header.then_some(Header { at, rows, columns, format })
    }
}

/// Two to four numbers that fill a line, or a small one on each of two, and the end of the last.
fn size_at(line: Cursor) -> Option<(Numbers, Cursor)> {
    let mut numbers = Numbers::at(line);
    (numbers.fill_line && !line.peek().is_some_and(is_bracket)).then_some(())?;
    if numbers.count != 1 {
        return (2..=4).contains(&numbers.count).then(|| (numbers, line.line_end()));
    }
    let (below, second) = (line.following_line(), Numbers::at(line.following_line()));
    // Three digits of 0 and 1 are a row of `codewars`.
    let is_side = |line: Cursor| {
        line.peek().is_some_and(|first| first.is_ascii_digit())
            && { line }.skip(|next| next.is_ascii_digit()) <= 3
            && { line }.skip(|next| next == '0' || next == '1') < 3
    };
    (numbers.first[1], numbers.count) = (second.first[0], 2);
    (second.count == 1
        && second.fill_line
        && is_side(line)
        && is_side(below)
        && Numbers::at(below.following_line()).count == 0)
        .then(|| (numbers, below.line_end()))
}

const fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '{' | '}' | '(' | ')')
}

/// What makes a line code.
const fn is_mark(character: char) -> bool {
    is_bracket(character) || matches!(character, '"' | '\'' | '`')
}
