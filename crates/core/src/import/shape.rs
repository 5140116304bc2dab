//! What refuses a board whatever else the text says: a slip in a row, or a size that is wrong.

use super::alphabet::{Alphabet, BLANK, Symbol};
use super::choose::{Key, meaning_in};
use super::formats::{EPFL, ETF};
use super::row::Row;
use super::table::{Header, Origin, Table};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Fault;
use crate::kit::text::format::{Format, Meaning};
use crate::kit::text::place::{self, quoted};

const LONGEST_SIDE: usize = BOARD_SIDE as usize;

pub fn check_limits(table: &Table) -> Result<(), Fault> {
    let too_large = |at, message| {
        Err(Fault::new(at, "too-large", message, crate::kit::flaw::say::make_level_smaller()))
    };
    match table.header {
        Some(Header { at, rows, .. }) if rows > LONGEST_SIDE => {
            return too_large(at, say::too_many_rows(LONGEST_SIDE));
        }
        Some(Header { at, columns, .. }) if columns > LONGEST_SIDE => {
            return too_large(at, say::too_many_columns(LONGEST_SIDE));
        }
        Some(Header { at, rows, columns, format }) if rows.min(columns) == 0 => {
            return Err(Fault::new(at, "bad-header", say::board_header_form(), order(format)));
        }
        _ => {}
    }
    if let Some(row) = table.rows.iter().find(|row| row.width() > LONGEST_SIDE) {
        return too_large(row.offset(LONGEST_SIDE), say::too_many_columns(LONGEST_SIDE));
    }
    table
        .rows
        .get(LONGEST_SIDE)
        .map_or(Ok(()), |row| too_large(row.span.start, say::too_many_rows(LONGEST_SIDE)))
}

fn order(format: Option<&Format>) -> Message {
    if format.is_some() { say::columns_first() } else { say::rows_first() }
}

/// The offset of the first cell whose symbol is wanted, and that symbol.
pub fn first_cell(table: &Table, wanted: &dyn Fn(Symbol) -> bool) -> Option<(usize, Symbol)> {
    table.counts.each.iter().find(|entry| wanted(entry.0))?;
    table.rows.iter().find_map(|row| {
        let column = row.cells.iter().position(|&symbol| wanted(symbol))?;
        Some((row.offset(column), row.cells[column]))
    })
}

/// Refuses a cell that is no tile of the format. Spaces in quoted rows are void.
pub fn check_tiles(table: &Table, format: &Format, alphabet: &Alphabet) -> Result<(), Fault> {
    let is_quoted = table.origin != Origin::Lines && !table.is_parted();
    let is_unknown =
        |symbol| meaning_in(format, symbol).is_none() && !(symbol == BLANK && is_quoted);
    let Some((at, symbol)) = first_cell(table, &is_unknown) else { return Ok(()) };
    if symbol == BLANK {
        // Of rows that begin at different places, the one that differs from the first is at fault.
        let indent = |row: &Row| row.cells.iter().take_while(|&&cell| cell == BLANK).count();
        let shifted = table.rows.iter().find(|row| indent(row) != indent(&table.rows[0]));
        let at = shifted.map_or(at, |row| row.span.start);
        return Err(Fault::new(
            at,
            "uneven-row",
            say::blank_in_row(),
            say::close_gaps(format.symbol(Meaning::Void)),
        ));
    }
    let name = alphabet.name(symbol);
    let help = match &*name {
        "0" if meaning_in(format, b'O'.into()).is_some() => say::zero_for_letter(),
        "—" => say::long_dash(),
        "\u{fffd}" => say::save_as_utf8(),
        _ => {
            let entry = |&(symbol, meaning): &(u8, Meaning)| {
                say::symbol_for(char::from(symbol), meaning.noun())
            };
            say::tiles_of_format(format.name, format.legend.iter().map(entry).collect())
        }
    };
    Err(Fault::new(at, "unknown-tile", say::not_a_tile(shown(&name)), help))
}

/// A symbol or a word as a message quotes it.
pub fn shown(name: &str) -> Message {
    name.parse().map_or_else(
        |_| {
            place::say::symbol(
                name.chars().filter(|next| !next.is_control()).take(30).collect::<String>(),
            )
        },
        quoted,
    )
}

/// Gives the width, if the rows and any header agree on a size.
pub fn check_size(table: &Table, key: Key, is_last: bool) -> Result<usize, Fault> {
    let rows = &table.rows;
    // Some courses leave out the void at the end of a row.
    let pads = !table.is_parted()
        && (table.counts.has(BLANK)
            || match key {
                Key::Format(format) => format == EPFL || format == ETF,
                Key::Legend | Key::Unknown => true,
            });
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
    let is_swapped =
        table.is_rectangle() && (found, table.width()) == (columns, rows) && rows != columns;
    let help = |help| if is_swapped { say::header_swapped(order(format)) } else { help };
    let is_other_width = found > 1
        && table.is_rectangle()
        && table.width() != columns
        && !(pads && table.width() < columns && !is_swapped);
    match table.rows.get(rows) {
        _ if is_other_width => Err(Fault::new(
            at,
            "header-mismatch",
            say::other_width(columns, table.width()),
            help(order(format)),
        )),
        Some(extra) => Err(extra_row(extra.span.start, rows)),
        None if found == rows => Ok(columns),
        None if is_last => Err(Fault::new(
            table.span.end,
            "cut-off",
            say::board_cut_off(found, rows),
            say::add_rows(),
        )),
        None => Err(Fault::new(
            at,
            "header-mismatch",
            say::too_few_rows(rows, found),
            help(say::add_rows()),
        )),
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
