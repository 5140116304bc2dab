//! The records that are left unused once a level is found. They may not name its cells.

use super::choose::Key;
use super::legend::{Numbering, REST, Sense};
use super::places::add_pairs;
use super::records::{Field, Value};
use super::work::Work;
use crate::kit::error::Topic;
use crate::kit::message::messages;
use crate::kit::text::place::quoted_name;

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
        if pairs.iter().any(|(pair, _)| pair.numbers != first.numbers)
            || record.holds(&is_mechanism)
        {
            let (name, message) = match record.key {
                "" => (REST.to_owned(), say::unused_cells()),
                key => (format!("@{key}"), say::unused_key(quoted_name(key))),
            };
            let name = if name.contains(char::is_whitespace) { REST } else { &name };
            work.ask(Topic::Leftover, name, at, "leftover", message);
        }
    }
}

fn is_mechanism(field: &Field) -> bool {
    let says_so = |name: &str| MECHANISMS.iter().any(|it| name.to_ascii_lowercase().contains(it));
    says_so(field.key) || (!field.key.is_empty() && field.word().is_some_and(says_so))
}

/// Whether a field is only numbers with no names, of which one is negative.
fn are_offsets(field: &Field) -> bool {
    let has = |is_so: &dyn Fn(&Field) -> bool| field.members().iter().any(|it| it.holds(is_so));
    let is_negative = |each: &Field| match each.value {
        Value::Number(number) => number < 0,
        Value::Pair(pair) => pair.numbers.iter().any(|&number| number < 0),
        _ => false,
    };
    has(&is_negative) && !has(&|each| !each.key.is_empty())
}

messages! {
    lean {
        unused_cells() = "these numbers name cells of the board, and were not read";
        unused_key(key: message) = "{key} names cells of the board, and was not read";
    }
}
