//! What is left unused once a level is found. It may not be one edit away from a row, or name cells.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::choose::Key;
use super::formats::OWN;
use super::legend::{Numbering, REST, Sense};
use super::places::add_pairs;
use super::records::{Field, Value};
use super::shape::{extra_row, shown};
use super::table::Origin;
use super::work::Work;
use crate::kit::error::Topic;
use crate::kit::message::messages;
use crate::kit::text::characters::{is_line_break, plain};
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::Meaning;
use crate::kit::text::numbers::is_separator;
use crate::kit::text::wires::take_cell;

/// A record that has one of these in a name needs only one cell to matter.
const MECHANISMS: [&str; 10] =
    ["switch", "button", "bridge", "split", "tele", "portal", "fragile", "soft", "heavy", "toggle"];

/// Asks about each record that names two different cells of the board.
pub fn ask_about_records(work: &mut Work) {
    if work.legend.sense(REST) == Some(Sense::Ignore) {
        return;
    }
    let (board, size) = (work.board, work.grid.size());
    let sides = [size.rows as i32, size.columns as i32];
    for record in &board.records.fields {
        // Offsets are no cells, and beside a named format nor are a call's arguments.
        let is_wanted = |field: &Field| {
            !work.used[field.id]
                && (field.callee.is_empty() || board.key == Key::Legend)
                && !are_offsets(field)
        };
        let mut pairs = Vec::new();
        add_pairs(record, &is_wanted, &mut pairs);
        pairs.retain(|&(pair, _)| {
            let is_size = pair.numbers == sides || pair.numbers == [sides[1], sides[0]];
            !is_size && Numbering::ALL.iter().any(|&numbering| size.contains(pair.cell(numbering)))
        });
        let Some(&(first, at)) = pairs.first() else { continue };
        let mut matters = pairs.iter().any(|(pair, _)| pair.numbers != first.numbers);
        record.visit(&mut |field| {
            let said = if let Value::Word(said) = field.value { said } else { "" };
            let is_mechanism =
                |name: &str| MECHANISMS.iter().any(|each| name.to_ascii_lowercase().contains(each));
            matters |= is_mechanism(field.key) || (!field.key.is_empty() && is_mechanism(said));
        });
        if matters {
            let (name, message) = match record.key {
                "" => (REST.to_owned(), say::unused_cells()),
                key => (format!("@{key}"), say::unused_key(shown(key))),
            };
            let name = if name.contains(char::is_whitespace) { REST } else { &name };
            work.ask(Topic::Leftover, name, at, "leftover", message);
        }
    }
}

/// Whether a field is only numbers with no names, of which one is negative.
fn are_offsets(field: &Field) -> bool {
    let (mut has_negative, mut has_other) = (false, false);
    field.members().iter().for_each(|member| {
        member.visit(&mut |each| {
            has_other |= !each.key.is_empty();
            has_negative |= match each.value {
                Value::Number(number) => number < 0,
                Value::Pair(pair) => pair.numbers[0].min(pair.numbers[1]) < 0,
                _ => false,
            };
        });
    });
    has_negative && !has_other
}

/// Refuses a line or a piece of code beside the board that may be a row of it, or wiring in our text.
pub fn check_beside(work: &Work, text: &str, alphabet: &Alphabet) -> Result<(), Fault> {
    let (board, table) = (work.board, &work.board.table);
    let is_code = table.origin != Origin::Lines;
    // A row of code may take many lines. Otherwise only the nearest line matters.
    let reach = 2 * table.rows.iter().map(|row| row.span.len()).max().unwrap_or(0)
        + if is_code { 40 } else { 200 };
    let boundary = |mut at: usize| {
        while !text.is_char_boundary(at) {
            at -= 1;
        }
        at
    };
    let above =
        boundary(table.span.start.saturating_sub(reach).max(board.room.start))..table.span.start;
    let below = board.span.end..boundary((board.span.end + reach).min(board.room.end));
    for (side, is_above) in [(above, true), (below, false)] {
        let mut lines: Vec<_> = text[side.clone()]
            .split(|next: char| next.is_ascii() && is_line_break(next as u8))
            .map(|line| {
                let start = line.as_ptr().addr() - text.as_ptr().addr();
                let cursor = Cursor::new(text.as_bytes(), start)
                    .until(start + line.len())
                    .after(|next| matches!(next, ' ' | '>'));
                (cursor, start + line.len())
            })
            .collect();
        lines.retain(|(line, _)| {
            line.peek().is_some()
                && !line.starts_with("//")
                && !line.starts_with("# ")
                && !line.starts_with("* ")
        });
        let nearest = if is_above { lines.last() } else { lines.first() }.copied();
        if let Some((line, _)) = nearest.filter(|_| {
            board.key == Key::Format(OWN) && !is_code && !(is_above && table.header.is_some())
        }) {
            check_no_wiring(work, line)?;
        }
        let checked = if is_code {
            lines
        } else {
            nearest.filter(|_| table.header.is_none() || !is_above).into_iter().collect()
        };
        let rows =
            RowFinder { work, text, alphabet, is_code, width: work.grid.size().columns as usize };
        let mut words = Vec::new();
        if is_code && let Some(fault) = rows.find_line(is_above) {
            return Err(fault);
        }
        for (line, end) in checked {
            let ends_row = !text[table.rows[0].span.clone()].contains('\n');
            let found = rows.find(line.at..end, &mut words);
            if let Some(fault) =
                found.or_else(|| rows.parted_row(&std::mem::take(ends_row.then_some(&mut words)?)))
            {
                return Err(fault);
            }
        }
        if let Some(fault) = rows.parted_row(&words) {
            return Err(fault);
        }
    }
    Ok(())
}

/// Beside our own text, one `row,column` is enough.
fn check_no_wiring(work: &Work, start: Cursor) -> Result<(), Fault> {
    let mut next = start;
    while next.peek().is_some() {
        if take_cell(&mut { next }).is_some_and(|cell| work.grid.size().contains(cell)) {
            return Err(start.fault("bad-wiring", say::stray_wiring(), say::one_line_a_switch()));
        }
        next = next.word_end().after_spaces();
    }
    Ok(())
}

struct RowFinder<'r> {
    work: &'r Work<'r, 'r>,
    text: &'r str,
    alphabet: &'r Alphabet,
    is_code: bool,
    width: usize,
}

impl RowFinder<'_> {
    /// In its own case, or in that of the board.
    fn is_tile(&self, name: &str) -> bool {
        let board = self.work.board;
        let in_board =
            board.table.counts.each.iter().any(|&(symbol, _)| self.alphabet.name(symbol) == name);
        in_board
            || match board.key {
                Key::Format(format) => {
                    format.legend.iter().any(|entry| name.as_bytes() == [entry.0])
                }
                _ => {
                    self.work.legend.sense(name).is_some_and(|sense| {
                        matches!(sense, Sense::Tile(_)) || sense.may_be_wired()
                    })
                }
            }
    }

    /// Looks at the line of code beyond the first or the last row, which is one of them if it differs from
    /// that row's line in only one character and in its tiles.
    fn find_line(&self, is_above: bool) -> Option<Fault> {
        let board = self.work.board;
        let row = if is_above { board.table.rows.first() } else { board.table.rows.last() }?;
        let room = Cursor::new(self.text.as_bytes(), row.span.start)
            .until(board.room.end.min(row.span.end + 4 * (row.span.len() + 40)));
        let from = board.room.start.max(row.span.start.saturating_sub(4 * (row.span.len() + 40)));
        let lines: Vec<_> = room
            .moved_to(from)
            .rest()
            .split(|&byte| byte == b'\n')
            .map(|line| {
                let line = line.trim_ascii();
                (
                    line.as_ptr().addr() - self.text.as_ptr().addr(),
                    line.strip_suffix(b",").unwrap_or(line),
                )
            })
            .collect();
        let own = lines.iter().rposition(|line| line.0 <= row.span.start)?;
        let (model, (at, line)) =
            (lines[own].1, *lines.get(if is_above { own.checked_sub(1)? } else { own + 1 })?);
        let is_tile = |byte: u8| self.is_tile(char::from(byte).encode_utf8(&mut [0; 4]));
        let differences =
            model.iter().zip(line).filter(|&(&a, &b)| a != b && !(is_tile(a) && is_tile(b)));
        let is_row =
            line.len().abs_diff(model.len()) <= 1 && line.len() > 4 && differences.count() <= 1;
        (is_row && !board.table.span.contains(&at) && !self.is_used(at + 1))
            .then(|| self.fault(at, at, self.width))
    }

    /// Looks at each word of a line, or gathers the words up to each bracket.
    fn find(&self, line: Range<usize>, words: &mut Vec<Range<usize>>) -> Option<Fault> {
        let is_parted = self.work.board.table.is_parted();
        let mut cursor = Cursor::new(self.text.as_bytes(), line.start).until(line.end);
        if !is_parted && self.is_joined_row(cursor, &line) {
            return Some(self.fault(line.start, line.start, self.width));
        }
        while cursor.peek().is_some() {
            let start = cursor;
            cursor.skip(|next| !is_separator(next) && next != ':');
            let word = start.at..cursor.at;
            if word.is_empty() {
                let is_bracket = cursor.take().is_some_and(|next| "[]{}()".contains(next));
                if is_bracket
                    && self.is_code
                    && let Some(fault) = self.parted_row(&std::mem::take(words))
                {
                    return Some(fault);
                }
            } else if is_parted {
                words.push(word);
            } else if self.is_joined_row(start.until(cursor.at), &line) {
                return Some(self.fault(word.start, word.start, self.width));
            }
        }
        None
    }

    fn is_joined_row(&self, word: Cursor, line: &Range<usize>) -> bool {
        let (table, end) = (&self.work.board.table, word.at + word.rest().len());
        let written = self.text[word.at..end].trim_ascii_end().replace('…', "...");
        let cells = || written.chars().filter_map(plain);
        let (length, is_alone) = (cells().count(), (word.at..end) == *line);
        let is_string = self.text[..word.at].ends_with(['"', '\''])
            && self.text[end..].starts_with(['"', '\'']);
        // Where short rows are filled up, a line of any length may be one.
        let may_be_short = is_alone && !table.is_rectangle() && !self.is_code;
        let is_only = |mark: u8| written.bytes().all(|byte| byte == mark);
        let is_markdown = (is_only(b'#') && word.at == line.start && !is_alone)
            || (is_only(b'-') && table.header.is_some());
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
        // A few characters, or a word among others, are too easily near a row by chance.
        let may_have_slip = if is_string { length == self.width } else { is_alone || self.is_code };
        edits <= usize::from(may_have_slip && self.width > 3) || (may_be_short && unknown == 0)
    }

    fn parted_row(&self, words: &[Range<usize>]) -> Option<Fault> {
        let (first, last) = (words.first()?, words.last()?);
        let is_tile = |word: &Range<usize>| self.is_tile(&self.text[word.clone()]);
        let unknown: Vec<_> = words.iter().filter(|word| !is_tile(word)).collect();
        let is_one_edit = match (words.len() as isize - self.width as isize, &unknown[..]) {
            (0, [] | [_]) => true,
            (-1 | 1, []) | (1, [_]) => !self.is_code,
            // A slip in place of a separator makes one word of two cells.
            (-1, [word]) => !self.is_code && word.len() > 2,
            _ => false,
        };
        if self.width < 3
            || words.iter().any(|word| self.is_used(word.start))
            || self.may_be_record(words)
        {
            return None;
        }
        if is_one_edit {
            let at = if words.len() < self.width {
                last.end
            } else {
                words.get(self.width).unwrap_or(first).start
            };
            return Some(self.fault(first.start, at, words.len()));
        }
        let mut runs = words.split(|word| !is_tile(word));
        runs.find(|run| run.len() == self.width && !unknown.is_empty())
            .map(|run| self.fault(run[0].start, run[0].start, self.width))
    }

    /// Whether these are numbers that a legend has yet to explain, or has said to ignore.
    fn may_be_record(&self, words: &[Range<usize>]) -> bool {
        let work = self.work;
        let has_mechanisms = work.senses.iter().any(|entry| entry.1.may_be_wired());
        let lacks_start =
            words[0].start < work.board.span.start && !work.grid.values().contains(&Meaning::Start);
        words.iter().all(|word| self.text[word.clone()].parse::<i32>().is_ok())
            && (has_mechanisms || lacks_start || work.legend.sense(REST) == Some(Sense::Ignore))
    }

    fn is_used(&self, at: usize) -> bool {
        let mut is_used = false;
        for record in
            self.work.board.records.fields.iter().filter(|record| record.span.contains(&at))
        {
            record.visit(&mut |field| {
                is_used |= self.work.used[field.id] && field.span.contains(&at);
            });
        }
        is_used
    }

    fn fault(&self, start: usize, odd_cell: usize, cells: usize) -> Fault {
        match self.work.board.table.header {
            Some(header) if !self.is_code => extra_row(start, header.rows),
            _ if cells == self.width => {
                Fault::new(start, "ambiguous", say::heading_or_row(), say::row_on_own_line())
            }
            _ => Fault::new(
                odd_cell,
                "ragged-row",
                say::stray_row(cells, self.width),
                say::mend_stray_row(),
            ),
        }
    }
}

messages! {
    lean {
        unused_cells() = "these numbers name cells of the board, and were not read";
        unused_key(key: message) = "{key} names cells of the board, and was not read";
        stray_wiring() = "this names a cell of the board, but is no `switch` or `split` line";
        one_line_a_switch() =
            "put all that a switch does on its one line, as in: switch 1,3 on 2,4 off 2,5";
        heading_or_row() = "this could be a row of the board, but it stands apart from the others";
        row_on_own_line() = "write it as the other rows are, or remove it";
        stray_row(cells: number, due: number) = "this row has {cells} [cell|cells], but the board has {due} columns";
        mend_stray_row() = "mend the row, or remove it";
    }
}
