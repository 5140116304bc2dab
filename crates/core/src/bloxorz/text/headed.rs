//! Boards under a header.

use super::bare::starts_whole_board;
use super::sheet::{Row, Sheet, too_large};
use crate::limits::BOARD_SIDE;
use crate::text::cursor::{Cursor, Fault};
use crate::text::header::{Numbers, after_numbers, is_separator};
use crate::text::notes::starts_note;
use crate::text::place::counted;
use crate::text::prose::{Tally, is_aside, is_fence};
use crate::text::rows::is_syntax;
use crate::text::scanner::{Scanner, starts_level};
use crate::text::{Format, Transcript};

/// If `BLOX 1` is next, the start of what follows it.
pub fn after_blox(mut cursor: Cursor) -> Option<Cursor> {
    cursor.take_word("blox").then_some(())?;
    cursor.skip_spaces();
    cursor.take_word("1").then_some(())?;
    cursor.skip_blank();
    Some(cursor)
}

/// Passes a header and its rows. Only `blx` files put the columns first.
pub fn take_headed(
    cursor: &mut Cursor,
    scanner: &mut Scanner,
    is_blx: bool,
) -> Result<Transcript, Fault> {
    let (header, numbers) = (*cursor, Numbers::at(*cursor));
    let [mut rows, mut columns, ..] = numbers.first.map(|number| number as usize);
    let mut order = "the header is the number of rows, then the number of columns";
    if is_blx {
        (rows, columns) = (columns, rows);
        order = "this header is the number of columns, then the number of rows";
        scanner.format = scanner.from.or(Some(Format::Blx));
    }
    if rows.max(columns) > BOARD_SIDE as usize {
        return Err(too_large(header.at, if rows > columns { "rows" } else { "columns" }));
    }
    if rows.min(columns) == 0 || (numbers.count > 2 && numbers.fill_line) {
        return Err(header.fault("bad-header", "a board's header is two numbers from 1", order));
    }
    *cursor = after_numbers(header, 2).after(|next| matches!(next, ',' | ';' | '"'));
    let mut sheet = Sheet::default();
    while sheet.rows.len() < rows && take_rows(cursor, &mut sheet, columns)? {}
    let mut next = *cursor;
    let lines = next.skip_blank();
    let too_few = |found: usize| {
        let (rows, found) = (counted(rows, "row"), counted(found, "row"));
        if next.peek().is_none() {
            let message = format!("the text ends after {found}, but the header says {rows}");
            cursor.fault("cut-off", &message, "add the missing rows, or correct the header")
        } else {
            let message = format!("the header says {rows}, but the board has {found}");
            header.fault("header-mismatch", &message, order)
        }
    };
    let Some(width) = sheet.rows.first().map(Row::width) else {
        return Err(too_few(0));
    };
    let (format, tiles) = sheet.tiles(next, scanner, true)?;
    let is_cut_off = sheet.rows.len() < rows && next.peek().is_none();
    let is_rectangle = sheet.rows.iter().all(|row| row.width() == width);
    if width != columns && is_rectangle && (sheet.rows.len() > 1 || !is_cut_off || width > columns)
    {
        let (columns, tiles) = (counted(columns, "column"), counted(width, "tile"));
        let message = format!("the header says {columns}, but each row has {tiles}");
        let swapped = format!("the two numbers look swapped: {order}");
        return Err(header.fault(
            "header-mismatch",
            &message,
            if width == rows { &swapped } else { order },
        ));
    }
    if !is_cut_off {
        sheet.check_width(columns, "the header says", format)?;
    }
    if sheet.rows.len() < rows {
        return Err(too_few(sheet.rows.len()));
    }
    let extra = sheet.rows.get(rows).map(|row| row.start);
    if let Some(at) = extra.or_else(|| is_extra_row(next, lines, columns).then_some(next.at)) {
        let message = format!("the header says {}, but here is another", counted(rows, "row"));
        return Err(Fault::new(
            at,
            "header-mismatch",
            &message,
            "correct the header, or remove this",
        ));
    }
    Ok(sheet.into_transcript(format, tiles))
}

/// Passes the next row or line of rows, or fails where the board has clearly ended.
fn take_rows(cursor: &mut Cursor, sheet: &mut Sheet, columns: usize) -> Result<bool, Fault> {
    let mut next = *cursor;
    let mid_line = next.skip_blank() == 0;
    let numbers = Numbers::at(next);
    let is_row_of_digits = numbers.count == columns && numbers.largest == 1;
    let is_header = numbers.count >= 2
        && (mid_line || numbers.are_header())
        && next.peek().is_some_and(|first| first.is_ascii_digit());
    if next.peek().is_none() || starts_note(next) || (is_header && !is_row_of_digits) {
        return Ok(false);
    }
    let mut end = next.word_end();
    let width = word_width(next);
    // Where line breaks were turned into spaces, a row is a word, or a run of single tiles.
    if width == Some(columns) || (mid_line && width > Some(0)) {
        if width == Some(1) {
            for _ in 1..columns {
                end = end.after(|space| space == ' ').word_end();
            }
        }
        sheet.push_row(next, end.at)?;
        *cursor = end;
    } else if is_fence(next) {
        *cursor = next.line_end();
    } else {
        *cursor = next;
        sheet.push_line(cursor)?;
    }
    Ok(true)
}

/// The number of tiles in the next word, unless it is code or prose.
fn word_width(start: Cursor) -> Option<usize> {
    let (mut cursor, mut width) = (start, 0);
    while let Some(character) = cursor.take_if(|next| next != ' ') {
        width += match character {
            _ if is_syntax(character) => return None,
            '…' => 3,
            _ => usize::from(!is_separator(character)),
        };
    }
    let tally = Tally::of(start, cursor.at);
    (tally.foreign <= tally.tiles).then_some(width)
}

/// Whether what comes `lines` lines after a board's last row is yet another.
fn is_extra_row(next: Cursor, lines: usize, columns: usize) -> bool {
    let numbers = Numbers::at(next);
    if next.peek().is_none() || numbers.count >= 2 || starts_level(next) {
        return false;
    }
    let is_output = || { next }.take_word("output");
    let is_one_word = next.word_end().after(|space| space == ' ').peek().is_none();
    if lines < 2 && is_one_word && word_width(next) == Some(columns) && !is_output() {
        return true;
    }
    let is_stray_number =
        numbers.count == 1 && numbers.fill_line && word_width(next) != Some(columns);
    !(is_stray_number || is_aside(next) || (lines >= 2 && starts_whole_board(next)))
}
