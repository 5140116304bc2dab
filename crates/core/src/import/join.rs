//! Blank lines among rows, which may or may not part two levels.

use super::alphabet::{Alphabet, Counts};
use super::fit::Fit;
use super::formats::has_short_rows;
use super::scan::Item;
use super::table::{Origin, Table};
use crate::kit::message::messages;
use crate::kit::text::cursor::Fault;

/// Makes one table of rows that only blank lines part, unless they are several levels.
pub fn join_parts(text: &str, items: Vec<Item>, alphabet: &Alphabet) -> Vec<Item> {
    let (mut joined, mut parts) = (Vec::new(), Vec::new());
    for item in items {
        match item {
            Item::Table(table) if table.origin == Origin::Lines && table.header.is_none() => {
                if parts.last().is_some_and(|last| !may_go_on(last, &table, alphabet)) {
                    flush(text, &mut parts, alphabet, &mut joined);
                }
                parts.push(table);
            }
            other => {
                flush(text, &mut parts, alphabet, &mut joined);
                joined.push(other);
            }
        }
    }
    flush(text, &mut parts, alphabet, &mut joined);
    joined
}

fn may_go_on(above: &Table, below: &Table, alphabet: &Alphabet) -> bool {
    let may_be_short = || {
        !above.is_parted()
            && Fit::best(&above.counts, alphabet).format.is_none_or(has_short_rows)
            && below.counts.is_mostly(&|symbol| above.counts.has(symbol) || alphabet.knows(symbol))
    };
    !below.adjoins
        && above.is_parted() == below.is_parted()
        && (above.width() == below.width() || may_be_short())
}

fn are_one(parts: &[Table], alphabet: &Alphabet) -> bool {
    let mut counts = Counts::default();
    for part in parts {
        counts.merge(&part.counts);
    }
    let all = Fit::best(&counts, alphabet);
    let is_foreign = 2 * all.unknown >= all.total;
    let is_double_spaced = parts.iter().all(|part| part.rows.len() == 1);
    // Alone, a few rows of one format can look like a level in another.
    let are_levels = || parts.iter().all(|part| Fit::best(&part.counts, alphabet).is_level());
    (is_double_spaced && (is_foreign || all.goals == 0))
        || (all.goals == 1 && (all.unknown == 0 || !(is_foreign || are_levels())))
}

/// Moves the parts to the items, as one table if that is what they are.
fn flush(text: &str, parts: &mut Vec<Table>, alphabet: &Alphabet, items: &mut Vec<Item>) {
    if parts.len() > 1 && are_one(parts, alphabet) {
        let (below, table) = (parts.split_off(1), &mut parts[0]);
        table.notes.push((say::joined_parts, below[0].span.start));
        for part in below {
            let end = table.span.end;
            if let Some(comma) =
                text[end..part.span.start].find([',', ';']).filter(|_| part.is_parted())
            {
                let help = say::fill_empty_row();
                table.fault = Some(Fault::new(end + comma, "uneven-row", say::empty_row(), help));
            }
            table.append(part);
        }
    }
    items.extend(parts.drain(..).map(Item::Table));
}

messages! {
    lean {
        joined_parts(line: number) =
            "line {line} follows a blank line, and is read as more of the grid above";
        empty_row() = "this row has only empty cells";
        fill_empty_row() = "fill it with void, or remove it";
    }
}
