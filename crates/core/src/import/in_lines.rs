//! Finding tables in plain lines.

use super::alphabet::{Alphabet, BLANK, Counts};
use super::formats::BLX;
use super::row::{MOST_SLIPS, Row, are_tiles};
use super::table::{Header, Table};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::lines::starts_line_below;
use crate::kit::text::numbers::{JUDGE_NUMBERS, Numbers, after_numbers, is_separator};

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
    finder.table.span = cursor.at..finder.end.at;
    *cursor = finder.end;
    Some(finder.table)
}

/// Whether a header is next with a row behind it, as where line breaks were turned into spaces.
pub fn starts_run_on(header: Cursor, alphabet: &mut Alphabet) -> bool {
    let numbers = Numbers::at_word(header);
    numbers.count == 2 && !numbers.fill_line && !alphabet.has_legend && {
        let first = after_numbers(header, 2).after(is_separator);
        let row = run_on_row(first, numbers.first[1] as usize, alphabet);
        row.width() > 1
            && row.width().abs_diff(numbers.first[1] as usize) <= 1
            && row.is_tiles(alphabet)
    }
}

/// Where a level begins behind a heading, as it does if line breaks were turned into spaces.
pub fn after_heading<'a>(mut word: Cursor<'a>, alphabet: &mut Alphabet) -> Option<Cursor<'a>> {
    while !alphabet.has_legend && Numbers::at_word(word).count < JUDGE_NUMBERS {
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
    if start.until(end.at).width() == 1 {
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
        self.table.counts.add_cells(&row.cells);
        self.table.rows.push(row);
        self.end = end;
    }

    /// A line as a row, with its indentation.
    fn cut(&mut self, line: Cursor) -> Row {
        let before = line.line_start().until(line.at);
        let is_indented = before.after(|next| matches!(next, ' ' | '>')).at == line.at;
        let mut row = Row::cut(line.line(), self.alphabet);
        row.indent = if is_indented { before.width() } else { 0 };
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
        let has_comment = || line.line().rest().windows(2).any(|it| it == b"//" || it == b"/*");
        let is_code = marks > 1 || (!self.alphabet.knows(b'/'.into()) && has_comment());
        if is_code || starts_line_below(line) || self.is_fence(line) {
            return None;
        }
        let row = self.cut(line);
        // One quote or bracket may be a slip, unless the line goes on as a list does.
        let is_list =
            marks == 1 && (row.margins[1] > 0 || row.width() < 3 || !row.is_tiles(self.alphabet));
        (row.width() > 0 && !is_list).then_some(row)
    }

    /// A size, a cell or an answer, though its digits may be tiles too.
    fn is_numbers(&self, row: &Row) -> bool {
        let blanks = if self.alphabet.knows(BLANK) { row.indent + row.margins[1] } else { 0 };
        (row.is_parted || row.width() + blanks <= 2)
            && row.cells.iter().all(|&cell| self.alphabet.is_number(cell))
    }

    fn row_below(&mut self, mut end: Cursor) -> Option<Row> {
        (end.skip_blank() == 1).then(|| self.row_at(end)).flatten()
    }

    /// A row begins a table if it looks like one, or is like the next row, which does.
    fn begins_table(&mut self, first: &Row, line: Cursor) -> bool {
        let is_short_numbers = self.is_numbers(first) && first.width() < 3;
        if first.looks_like_row(self.alphabet) && !is_short_numbers && !self.is_rule(first) {
            return true;
        }
        self.row_below(line.line_end()).is_some_and(|next| {
            next.width() == first.width()
                && (next.looks_like_row(self.alphabet)
                    || (self.is_numbers(&next) && next.width() > 2))
                && self.is_like(first, &next, &next.counts())
        })
    }

    fn is_fence(&self, line: Cursor) -> bool {
        is_fence(line) && !line.peek().is_some_and(|mark| self.alphabet.knows(mark.into()))
    }

    /// A line drawn under a heading.
    fn is_rule(&self, row: &Row) -> bool {
        row.is_only(b'=') && !self.alphabet.knows(b'='.into())
    }

    /// Whether a row belongs with its neighbour, in a table of these symbols. What is left out here
    /// may still be refused as a leftover.
    fn is_like(&self, row: &Row, neighbour: &Row, others: &Counts) -> bool {
        let counts = row.counts();
        let is_same_shape =
            (row.width(), row.is_parted) == (neighbour.width(), neighbour.is_parted);
        let are_tiles = are_tiles(&counts, self.alphabet)
            && others.is_mostly(&|symbol| self.alphabet.knows(symbol));
        let is_familiar = counts.is_mostly(&|symbol| others.has(symbol));
        // Of two rows alone, either may be the one with the rare symbols.
        let is_pair = is_same_shape && others.total == row.width();
        let new =
            counts.new_to(others).min(if is_pair { others.new_to(&counts) } else { usize::MAX });
        let has_few_new = new <= MOST_SLIPS.min(row.width().saturating_sub(1));
        match [row, neighbour].map(|each| self.is_numbers(each)) {
            _ if counts.total == 0 || others.total == 0 => is_same_shape,
            [true, true] if is_same_shape || !self.alphabet.knows(BLANK) => is_same_shape,
            // Under a legend, the last rows of digits may be short.
            [true, false] if !row.is_parted && !neighbour.is_parted && self.alphabet.has_legend => {
                are_tiles
            }
            // Where a space is a tile, a row of single tiles only seems to be parted.
            _ if self.alphabet.knows(BLANK) && !is_same_shape => {
                let width = row.width().max(neighbour.width());
                let may_be_row = |it: &Row| !self.is_numbers(it) || it.span.len() + 2 >= width;
                are_tiles && may_be_row(row) && may_be_row(neighbour)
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
            && let Some(last) = self.table.rows.last()
            && self.is_like(&row, last, &self.table.counts)
        {
            // Below all the rows of a header, numbers are wiring and dashes a rule.
            let is_complete = self.table.header.is_some_and(|it| it.rows == self.table.rows.len());
            if is_complete && (self.is_numbers(&row) || row.is_only(b'-')) {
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
                && !self.alphabet.knows(BLANK)
                && !self.table.rows.is_empty();
            if next.peek().is_none() || is_header || starts_line_below(next) {
                return;
            }
            let is_last_word = next.word_end().after_spaces().peek().is_none();
            let word = (!is_last_word || mid_line)
                .then(|| run_on_row(next, header.columns, self.alphabet));
            let fits = |word: &Row| mid_line || (!word.is_parted && word.width() == header.columns);
            let (end, row) = match word.filter(fits) {
                Some(word) => (next.moved_to(word.span.end), word),
                None => (next.line_end(), self.cut(next)),
            };
            let is_row = row.width().abs_diff(header.columns) <= 1 || row.is_tiles(self.alphabet);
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
        let header = Header::new(at, numbers.first, format);
        let is_sure = is_run_on || format.is_some();
        let is_size = is_sure || self.is_size(header, numbers.count, end, expects_board);
        self.end = if is_size { end } else { self.end };
        is_size.then_some(header)
    }

    /// Whether the `count` numbers that are next, up to `end`, are the size of the rows below them.
    fn is_size(&mut self, size: Header, count: usize, end: Cursor, expects_board: bool) -> bool {
        let (line, below) = (self.end, end.following_line());
        // Under a legend, or among more numbers, it is a size only if the rows are that wide.
        let is_plain = count == 2 && !self.alphabet.has_legend;
        let Some(row) = self.row_at(below) else {
            return is_plain
                && expects_board
                && below.peek().is_none()
                && !line.rest().contains(&b',');
        };
        // A first row of digits looks like a header, unless it has a number that is no tile.
        let may_be_row =
            if row.is_parted { row.width() == count } else { self.alphabet.knows(BLANK) };
        if may_be_row && (size.rows < 2 || self.has_only_tiles(line)) {
            return false;
        }
        let (is_numbers, is_row) = (self.is_numbers(&row), row.looks_like_row(self.alphabet));
        let is_that_wide = size.rows > 0 && row.width() == size.columns;
        (is_plain && !is_numbers && (expects_board || is_row))
            || (is_that_wide && (is_numbers || is_row || !row.is_parted))
    }

    fn has_only_tiles(&mut self, line: Cursor) -> bool {
        self.row_at(line).is_some_and(|row| row.cells.iter().all(|&cell| self.alphabet.knows(cell)))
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
