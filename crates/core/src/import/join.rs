//! Blank lines among rows, which may or may not part two levels.

use super::alphabet::{Alphabet, Counts};
use super::choose::{fit_of, is_whole, likeliest_format};
use super::formats::{EPFL, ETF};
use super::note::Choice;
use super::scan::Item;
use super::table::{Origin, Table};
use crate::kit::message::messages;
use crate::kit::text::cursor::Fault;

/// Makes one table of rows that only blank lines part, unless they are several levels.
pub fn join_parts(text: &str, items: Vec<Item>, alphabet: &Alphabet) -> Vec<Item> {
    let (mut joined, mut parts) = (Vec::new(), Vec::<Table>::new());
    for item in items {
        match item {
            Item::Table(table) if table.origin == Origin::Lines && table.header.is_none() => {
                if parts.last().is_some_and(|last| !may_go_on(last, &table, alphabet)) {
                    join(text, std::mem::take(&mut parts), alphabet, &mut joined);
                }
                parts.push(table);
            }
            other => {
                join(text, std::mem::take(&mut parts), alphabet, &mut joined);
                joined.push(other);
            }
        }
    }
    join(text, parts, alphabet, &mut joined);
    joined
}

fn may_go_on(above: &Table, below: &Table, alphabet: &Alphabet) -> bool {
    let pads = || {
        alphabet.has_legend || [EPFL, ETF].contains(&likeliest_format(&above.counts, alphabet).0)
    };
    let is_familiar = || {
        2 * below.counts.sum(&|symbol| above.counts.has(symbol) || alphabet.knows(symbol))
            > below.counts.total
    };
    !below.adjoins
        && above.is_parted() == below.is_parted()
        && (above.width() == below.width() || (!above.is_parted() && pads() && is_familiar()))
}

fn join(text: &str, mut parts: Vec<Table>, alphabet: &Alphabet, items: &mut Vec<Item>) {
    let mut counts = Counts::default();
    for part in &parts {
        counts.merge(&part.counts);
    }
    if parts.len() > 1 {
        let all = fit_of(&counts, alphabet);
        let are_one = match all.goals {
            // Alone, a few rows of one format can look like a level in another.
            1 => {
                all.unknown == 0
                    || (2 * all.unknown < counts.total
                        && !parts.iter().all(|part| is_whole(&part.counts, alphabet)))
            }
            0 => parts.iter().all(|part| part.rows.len() == 1),
            _ => false,
        };
        let is_double_spaced =
            parts.iter().all(|part| part.rows.len() == 1) && 2 * all.unknown >= counts.total;
        if are_one || is_double_spaced {
            for part in parts.split_off(1) {
                let (table, start) = (&mut parts[0], part.span.start);
                if let Some(comma) =
                    text[table.span.end..start].find([',', ';']).filter(|_| part.is_parted())
                {
                    table.fault = Some(Fault::new(
                        table.span.end + comma,
                        "uneven-row",
                        say::empty_row(),
                        say::fill_empty_row(),
                    ));
                }
                if table.choices.is_empty() {
                    table.choices.push((Choice::JoinedParts, start));
                }
                table.span.end = part.span.end;
                part.rows.into_iter().for_each(|row| table.push(row));
            }
        }
    }
    items.extend(parts.into_iter().map(Item::Table));
}

messages! {
    lean {
        empty_row() = "this row has only empty cells";
        fill_empty_row() = "fill it with void, or remove it";
    }
}
