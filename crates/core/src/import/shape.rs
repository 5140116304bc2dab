//! What refuses a board whatever else the text says: a slip in a row, or a size that is wrong.

use super::alphabet::{Alphabet, BLANK};
use super::choose::Key;
use super::formats::{has_short_rows, meaning_in};
use super::row::Row;
use super::sheet::Sheet;
use super::table::{Header, Table};
use crate::kit::flaw::say::make_level_smaller;
use crate::kit::limits::BOARD_SIDE;
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::{Format, Meaning};
use crate::kit::text::place::quoted_name;

/// Gives the width of a board that has none of these faults.
pub fn check_shape(sheet: &Sheet, table: &Table, key: Key) -> Result<usize, Fault> {
    let fault = beyond_limits(table).or_else(|| table.fault.clone());
    if let Some(fault) = fault.or_else(|| unknown_tile(table, key.format()?, &sheet.alphabet)) {
        return Err(fault);
    }
    let mut after = Cursor::new(sheet.text.as_bytes(), table.span.end);
    after.skip_blank();
    // Two numbers above a course's grid need not be its size.
    let may_differ = key == Key::Unknown && table.header.is_some() && !table.rows.is_empty();
    match check_size(table, key, after.rest().is_empty()) {
        Err(_) if may_differ => Ok(table.width()),
        width => width,
    }
}

fn beyond_limits(table: &Table) -> Option<Fault> {
    const MOST: usize = BOARD_SIDE as usize;
    let too_wide = table.rows.iter().find(|row| row.width() > MOST);
    let (at, message) = match (table.header, too_wide) {
        (Some(Header { at, rows, .. }), _) if rows > MOST => (at, say::too_many_rows(MOST)),
        (Some(Header { at, columns, .. }), _) if columns > MOST => {
            (at, say::too_many_columns(MOST))
        }
        (Some(Header { at, rows, columns, format }), _) if rows.min(columns) == 0 => {
            return Some(Fault::new(at, "bad-header", say::board_header_form(), order(format)));
        }
        (_, Some(row)) => (row.offset(MOST), say::too_many_columns(MOST)),
        _ => (table.rows.get(MOST)?.span.start, say::too_many_rows(MOST)),
    };
    Some(Fault::new(at, "too-large", message, make_level_smaller()))
}

fn order(format: Option<&Format>) -> Message {
    if format.is_some() { say::columns_first() } else { say::rows_first() }
}

fn unknown_tile(table: &Table, format: &Format, alphabet: &Alphabet) -> Option<Fault> {
    let is_quoted = table.is_quoted();
    let is_unknown = |it| meaning_in(format, it).is_none() && !(it == BLANK && is_quoted);
    let (at, symbol) = table.first_cell(&is_unknown)?;
    if symbol == BLANK {
        // Of rows that begin at different places, the one that differs from the first is at fault.
        let indent = |row: &Row| row.cells.iter().take_while(|&&cell| cell == BLANK).count();
        let shifted = table.rows.iter().find(|row| indent(row) != indent(&table.rows[0]));
        let at = shifted.map_or(at, |row| row.span.start);
        let help = say::close_gaps(format.symbol(Meaning::Void));
        return Some(Fault::new(at, "uneven-row", say::blank_in_row(), help));
    }
    let name = alphabet.name(symbol);
    let tiles = format.legend.iter().map(|it| say::symbol_for(char::from(it.0), it.1.noun()));
    let help = match &*name {
        "0" if meaning_in(format, b'O'.into()).is_some() => say::zero_for_letter(),
        "—" => say::long_dash(),
        "\u{fffd}" => say::save_as_utf8(),
        _ => say::tiles_of_format(format.name, tiles.collect()),
    };
    Some(Fault::new(at, "unknown-tile", say::not_a_tile(quoted_name(&name)), help))
}

/// Gives the width, if the rows and any header agree on a size.
fn check_size(table: &Table, key: Key, is_last: bool) -> Result<usize, Fault> {
    let rows = &table.rows;
    // Some courses leave out the void at the end of a row.
    let pads =
        !table.is_parted() && (table.counts.has(BLANK) || key.format().is_none_or(has_short_rows));
    let width = |index: usize| rows.get(index).map(Row::width);
    let model = usize::from(width(1).is_some() && width(0) != width(1) && width(1) == width(2));
    let due = match table.header {
        Some(header) => check_header(table, header, is_last, pads)?,
        None if pads => table.width(),
        None => rows[model].width(),
    };
    let Some(index) = rows.iter().position(|row| row.width() > due || (row.width() < due && !pads))
    else {
        return Ok(due);
    };
    let (row, tiles) = (&rows[index], rows[index].width());
    let message = match table.header {
        Some(_) => say::row_against_header(index + 1, tiles, due),
        None => say::ragged_row(index + 1, tiles, model + 1, due),
    };
    let help = match key {
        _ if tiles > due => say::remove_tiles(tiles - due),
        Key::Format(format) => say::add_tile_or_void(format.symbol(Meaning::Void)),
        Key::Legend | Key::Unknown => say::add_tile(),
    };
    Err(Fault::new(row.offset(due), "ragged-row", message, help))
}

fn check_header(table: &Table, header: Header, is_last: bool, pads: bool) -> Result<usize, Fault> {
    let (Header { at, rows, columns, format }, found) = (header, table.rows.len());
    let is_swapped = table.is_rectangle() && (found, table.width()) == (columns, rows);
    let help = |help| if is_swapped { say::header_swapped(order(format)) } else { help };
    let is_other_width = found > 1
        && table.is_rectangle()
        && table.width() != columns
        && !(pads && table.width() < columns && !is_swapped);
    let mismatch = |message, help| Err(Fault::new(at, "header-mismatch", message, help));
    match table.rows.get(rows) {
        _ if is_other_width => {
            mismatch(say::other_width(columns, table.width()), help(order(format)))
        }
        Some(extra) => Err(extra_row(extra.span.start, rows)),
        None if found == rows => Ok(columns),
        None if is_last => {
            let message = say::board_cut_off(found, rows);
            Err(Fault::new(table.span.end, "cut-off", message, say::add_rows()))
        }
        None => mismatch(say::too_few_rows(rows, found), help(say::add_rows())),
    }
}

pub fn extra_row(at: usize, rows: usize) -> Fault {
    Fault::new(at, "header-mismatch", say::extra_row(rows), say::remove_extra_row())
}

messages! {
    lean {
        too_many_rows(most: number) = "the board has more than {most} rows, which is the limit";
        too_many_columns(most: number) =
            "the board has more than {most} columns, which is the limit";
        rows_first() = "the header is the number of rows, then the number of columns";
        columns_first() = "this header is the number of columns, then the number of rows";
        board_header_form() = "a board's header is two numbers from 1";
        board_cut_off(found: number, rows: number) =
            "the text ends after {found} [row|rows], but the header says {rows} [row|rows]";
        too_few_rows(rows: number, found: number) =
            "the header says {rows} [row|rows], but the board has {found} [row|rows]";
        other_width(columns: number, tiles: number) =
            "the header says {columns} [column|columns], but each row has {tiles} [tile|tiles]";
        header_swapped(order: message) = "the two numbers look swapped: {order}";
        row_against_header(row: number, tiles: number, due: number) =
            "row {row} has {tiles} [tile|tiles], but the header says {due}";
        extra_row(rows: number) = "the header says {rows} [row|rows], but here is another";
        add_rows() = "add the missing rows, or correct the header";
        remove_extra_row() = "correct the header, or remove this";
        ragged_row(row: number, tiles: number, other: number, due: number) =
            "row {row} has {tiles} [tile|tiles], but row {other} has {due}";
        add_tile() = "add a tile here";
        add_tile_or_void(symbol: text) = "add a tile here, or use {symbol} for void";
        remove_tiles(tiles: number) = "remove {tiles} [tile|tiles] from this row";
        blank_in_row() = "a space or an empty cell stands here in place of a tile";
        close_gaps(symbol: text) = "line the rows up, with {symbol} for void and no gaps";
        not_a_tile(symbol: message) = "{symbol} is not a tile";
        symbol_for(symbol: text, meaning: message) = "{symbol} for {meaning}";
        tiles_of_format(format: text, tiles: list) = "the tiles of the {format} format are {tiles}";
        zero_for_letter() = "this is the digit zero: use the letter O";
        long_dash() = "a word processor may have put this for - or --: type them again";
        save_as_utf8() = "save the file as plain text in UTF-8";
    }
}
