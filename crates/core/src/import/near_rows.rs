//! What stands next to a board may not be one edit away from a row of it.

use std::ops::Range;

use super::choose::Key;
use super::formats::OWN;
use super::legend::{REST, Sense};
use super::shape::extra_row;
use super::table::{Origin, Table};
use super::work::Work;
use crate::kit::message::messages;
use crate::kit::text::characters::plain;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::Meaning;
use crate::kit::text::numbers::is_separator;
use crate::kit::text::place::offset_in;
use crate::kit::text::wires::take_cell;

/// Refuses a line or a piece of code beside the board that may be a row of it, or wiring in our text.
pub fn check_near_rows(work: &Work) -> Result<(), Fault> {
    let (text, board, table) = (work.text, work.board, &work.board.table);
    let is_code = table.origin != Origin::Lines;
    let check = Check { work, table, is_code, width: work.grid.size().columns as usize };
    // A row of code may take many lines. Otherwise only the nearest line matters.
    let longest = table.rows.iter().map(|row| row.span.len()).max().unwrap_or(0);
    let reach = 2 * longest + if is_code { 40 } else { 200 };
    let boundary = |at| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let first = boundary(table.span.start.saturating_sub(reach).max(board.room.start));
    let last = boundary((board.span.end + reach).min(board.room.end));
    for (side, is_above) in [(first..table.span.start, true), (board.span.end..last, false)] {
        let lines = lines_of(Cursor::over(text, side));
        if is_code {
            check.line_of_code(is_above).map_or(Ok(()), Err)?;
            check.lines(&lines)?;
        } else if let Some(&nearest) = if is_above { lines.last() } else { lines.first() }
            && !(is_above && table.header.is_some())
        {
            check.no_wiring(nearest)?;
            check.lines(&[nearest])?;
        }
    }
    Ok(())
}

/// Those that are neither blank nor comments.
fn lines_of(mut rest: Cursor) -> Vec<Cursor> {
    let mut lines = Vec::new();
    loop {
        let line = rest.line().after(|next| matches!(next, ' ' | '>'));
        if line.peek().is_some() && !["//", "# ", "* "].iter().any(|mark| line.starts_with(mark)) {
            lines.push(line);
        }
        if !rest.next_line() {
            return lines;
        }
    }
}

struct Check<'a> {
    work: &'a Work<'a>,
    table: &'a Table,
    is_code: bool,
    width: usize,
}

impl Check<'_> {
    /// Beside our own text, one `row,column` is enough.
    fn no_wiring(&self, line: Cursor) -> Result<(), Fault> {
        let mut word = line;
        while self.work.board.key == Key::Format(OWN) && word.peek().is_some() {
            if take_cell(&mut { word }).is_some_and(|cell| self.work.grid.size().contains(cell)) {
                let help = say::one_line_a_switch();
                return Err(line.fault("bad-wiring", say::stray_wiring(), help));
            }
            word = word.word_end().after_spaces();
        }
        Ok(())
    }

    /// In its own case, or in that of the board.
    fn is_tile(&self, name: &str) -> bool {
        let is_in_key = match self.work.board.key {
            Key::Format(format) => format.legend.iter().any(|entry| name.as_bytes() == [entry.0]),
            _ => self.work.legend.tile(name).is_some(),
        };
        is_in_key || self.work.senses.iter().any(|entry| self.work.alphabet.name(entry.0) == name)
    }

    /// Looks at the line of code beyond the first or the last row, which is one of them if it differs from
    /// that row's line in only one character and in its tiles.
    fn line_of_code(&self, is_above: bool) -> Option<Fault> {
        let (text, room) = (self.work.text.as_bytes(), &self.work.board.room);
        let row = &if is_above { self.table.rows.first() } else { self.table.rows.last() }?.span;
        let reach = 4 * (row.len() + 40);
        let near = room.start.max(row.start.saturating_sub(reach))..room.end.min(row.end + reach);
        let lines = text.get(near)?.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let lines = lines.filter(|line| !line.is_empty());
        let lines: Vec<_> = lines.map(|line| line.strip_suffix(b",").unwrap_or(line)).collect();
        let own = lines.iter().rposition(|line| offset_in(text, line) <= row.start)?;
        let line = *lines.get(if is_above { own.checked_sub(1)? } else { own + 1 })?;
        let (model, at) = (lines[own], offset_in(text, line));
        let is_tile =
            |byte: u8| byte.is_ascii() && self.is_tile(&self.work.alphabet.name(byte.into()));
        let differs = |&(&a, &b): &(&u8, &u8)| a != b && !(is_tile(a) && is_tile(b));
        let is_row = line.len().abs_diff(model.len()) <= 1
            && line.len() > 4
            && model.iter().zip(line).filter(differs).count() <= 1;
        (is_row && !self.table.span.contains(&at) && !self.is_used(at + 1)).then(|| self.fault(at))
    }

    fn lines(&self, lines: &[Cursor]) -> Result<(), Fault> {
        if !self.table.is_parted() {
            return lines.iter().try_for_each(|&line| self.joined_rows(line));
        }
        // A bracket ends a row of code. A line break ends any row, unless the first has one inside.
        let spans_lines = self.work.text[self.table.rows[0].span.clone()].contains('\n');
        let mut words = Vec::new();
        for &(mut line) in lines {
            while line.peek().is_some() {
                if let Some(word) = take_word(&mut line) {
                    words.push(word.span());
                } else if line.take().is_some_and(|next| "[]{}()".contains(next)) && self.is_code {
                    self.parted_row(&std::mem::take(&mut words))?;
                }
            }
            if !spans_lines {
                self.parted_row(&std::mem::take(&mut words))?;
            }
        }
        self.parted_row(&words)
    }

    /// Looks at a line as a whole, and at each of its words.
    fn joined_rows(&self, line: Cursor) -> Result<(), Fault> {
        let (mut word, mut rest) = (Some(line), line);
        loop {
            match word {
                Some(word) if self.is_joined_row(word, line) => return Err(self.fault(word.at)),
                None if rest.take().is_none() => return Ok(()),
                _ => word = take_word(&mut rest),
            }
        }
    }

    fn is_joined_row(&self, word: Cursor, line: Cursor) -> bool {
        let (text, span) = (self.work.text, word.span());
        let written = text[span.clone()].trim_ascii_end().replace('…', "...");
        let cells = || written.chars().filter_map(plain);
        let (length, is_alone) = (cells().count(), span == line.span());
        // Where short rows are filled up, a line of any length may be one.
        let may_be_short = is_alone && !self.is_code && !self.table.is_rectangle();
        let is_only = |mark: u8| written.bytes().all(|byte| byte == mark);
        let is_markdown = (is_only(b'#') && word.at == line.at && !is_alone)
            || (is_only(b'-') && self.table.header.is_some());
        if length > self.width + 1
            || (length + 1 < self.width.max(3) && !may_be_short)
            || is_markdown
            || self.is_used(word.at)
        {
            return false;
        }
        let unknown = cells().filter(|next| !self.is_tile(next.encode_utf8(&mut [0; 4]))).count();
        let edits =
            if length < self.width { 1 + unknown } else { unknown.max(length - self.width) };
        let is_string =
            text[..span.start].ends_with(['"', '\'']) && text[span.end..].starts_with(['"', '\'']);
        // A few characters, or a word among others, are too easily near a row by chance.
        let may_have_slip = if is_string { length == self.width } else { is_alone || self.is_code };
        edits <= usize::from(may_have_slip && self.width > 3) || (may_be_short && unknown == 0)
    }

    fn parted_row(&self, words: &[Range<usize>]) -> Result<(), Fault> {
        let Some((first, last)) = words.first().zip(words.last()) else { return Ok(()) };
        let is_used = |word: &Range<usize>| self.is_used(word.start);
        if self.width < 3 || words.iter().any(is_used) || self.may_be_record(words) {
            return Ok(());
        }
        let is_tile = |word: &Range<usize>| self.is_tile(&self.work.text[word.clone()]);
        let unknown: Vec<_> = words.iter().filter(|word| !is_tile(word)).collect();
        let odd_cell = match (words.len() as isize - self.width as isize, &unknown[..]) {
            (0, [] | [_]) => return Err(self.fault(first.start)),
            (1, [] | [_]) if !self.is_code => last.start,
            (-1, []) if !self.is_code => last.end,
            // A slip in place of a separator makes one word of two cells.
            (-1, [word]) if !self.is_code && word.len() > 2 => last.end,
            _ => {
                let run = words.split(|word| !is_tile(word)).find(|run| run.len() == self.width);
                return run.map_or(Ok(()), |run| Err(self.fault(run[0].start)));
            }
        };
        if self.table.header.is_some() {
            return Err(self.fault(first.start));
        }
        let message = say::stray_row(words.len(), self.width);
        Err(Fault::new(odd_cell, "ragged-row", message, say::mend_stray_row()))
    }

    /// Whether these are numbers that a legend has yet to explain, or has said to ignore.
    fn may_be_record(&self, words: &[Range<usize>]) -> bool {
        let work = self.work;
        let has_mechanisms = work.senses.iter().any(|entry| entry.1.may_be_wired());
        let lacks_start = words[0].start < work.board.span.start && !work.has(Meaning::Start);
        words.iter().all(|word| work.text[word.clone()].parse::<i32>().is_ok())
            && (has_mechanisms || lacks_start || work.legend.sense(REST) == Some(Sense::Ignore))
    }

    fn is_used(&self, at: usize) -> bool {
        let mut records = self.work.board.records.fields.iter().filter(|it| it.span.contains(&at));
        records.any(|it| it.holds(&|field| self.work.used[field.id] && field.span.contains(&at)))
    }

    fn fault(&self, row: usize) -> Fault {
        match self.table.header {
            Some(header) if !self.is_code => extra_row(row, header.rows),
            _ => Fault::new(row, "ambiguous", say::heading_or_row(), say::row_on_own_line()),
        }
    }
}

fn take_word<'a>(cursor: &mut Cursor<'a>) -> Option<Cursor<'a>> {
    let start = *cursor;
    (cursor.skip(|next| !is_separator(next) && next != ':') > 0).then(|| start.until(cursor.at))
}

messages! {
    lean {
        stray_wiring() = "this names a cell of the board, but is no `switch` or `split` line";
        one_line_a_switch() =
            "put all that a switch does on its one line, as in: switch 1,3 on 2,4 off 2,5";
        heading_or_row() = "this could be a row of the board, but it stands apart from the others";
        row_on_own_line() = "write it as the other rows are, or remove it";
        stray_row(cells: number, due: number) = "this row has {cells} [cell|cells], but the board has {due} columns";
        mend_stray_row() = "mend the row, or remove it";
    }
}
