//! Guesses from the names of keys, and from words.

use crate::import::legend::{Legend, Sense};
use crate::import::places::find;
use crate::import::records::{Field, Records, Value};
use crate::import::sheet::Board;
use crate::kit::edit::Verb;
use crate::kit::text::format::Meaning::{
    self, Floor, Fragile, Goal, Heavy, Soft, Split, Start, Void,
};

/// The first whose word a name has gives its meaning.
const TILES: [(Meaning, &str); 8] = [
    (
        Split,
        "split splits splitter splitters teleport teleports teleporter teleporters portal portals",
    ),
    (Soft, "soft light round circle"),
    (Heavy, "heavy hard cross"),
    (Fragile, "fragile weak orange breakable thin"),
    (Goal, "goal finish end exit destination dest target win"),
    (Start, "start spawn begin player initial init origin block"),
    (Void, "void empty none air space abyss"),
    (Floor, "floor tile solid normal ground"),
];

const VERBS: [(Verb, &str); 3] = [
    (Verb::Toggle, "toggle toggles flip"),
    (Verb::Off, "close closes closed off deactivate disable hide hidden remove retract inactive"),
    (
        Verb::On,
        "open opens opened on activate active enable enabled show visible present extend extended",
    ),
];

/// The words of `lightButtons` or `starts_open`, in lower case.
fn parts(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for next in name.chars() {
        if !next.is_alphabetic() || (next.is_uppercase() && last.is_lowercase()) {
            spaced.push(' ');
        }
        spaced.extend(next.to_lowercase().filter(|_| next.is_alphabetic()));
        last = next;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn has_any(name: &str, words: &str) -> bool {
    parts(name).iter().any(|part| words.split(' ').any(|word| word == part))
}

fn look_up<T: Copy>(name: &str, table: &[(T, &str)]) -> Option<T> {
    table.iter().find(|entry| has_any(name, entry.1)).map(|entry| entry.0)
}

/// For a symbol that is a word, or for what a file calls one of its symbols.
pub fn tile_named(name: &str) -> Option<Sense> {
    // A bridge's first state cannot be told, and `block` is a tile as often as it is the player.
    look_up(name, &TILES).filter(|_| !has_any(name, "bridge block")).map(Sense::Tile)
}

pub fn is_open_or_close(name: &str) -> bool {
    has_any(name, "open opens opened close closes closed")
}

/// The likes of `{"#": "void"}` and `VOID = 0`, by which a file explains its own symbols.
pub fn file_legend(records: &Records) -> Vec<(String, Sense)> {
    let mut entries = Vec::new();
    records.visit(&mut |field| {
        let is_constant = field.key.chars().all(|next| !next.is_lowercase());
        let entry = match field.value {
            Value::Word(word) if word.chars().count() > 2 && field.key.chars().count() <= 2 => {
                Some((field.key.to_owned(), word))
            }
            Value::Word(symbol) if symbol.chars().count() <= 2 => {
                Some((symbol.to_owned(), field.key))
            }
            Value::Number(symbol) if is_constant && !has_any(field.key, "x y row col") => {
                Some((symbol.to_string(), field.key))
            }
            _ => None,
        };
        entries.extend(entry.and_then(|(symbol, name)| Some((symbol, tile_named(name)?))));
    });
    entries
}

/// The legend with each way in which the records may give its start, its goal and its fragile tiles.
pub fn guess_places(legend: &Legend, board: &Board, has_start: bool) -> Vec<Legend> {
    let (mut legend, records) = (legend.clone(), &board.records);
    let is_placed = |legend: &Legend, meaning| {
        legend.0.iter().any(|entry| {
            entry.0.len() > 1 && entry.0.starts_with('@') && entry.1 == Sense::Tile(meaning)
        })
    };
    let mut fields: Vec<&Field> = records.fields.iter().collect();
    fields.extend(
        records
            .fields
            .iter()
            .filter(|record| !has_any(record.key, "switch switches buttons bridges"))
            .flat_map(Field::members),
    );
    for field in fields {
        let name = format!("@{}", field.key);
        let is_free = legend.sense(&name).is_none() && !name.contains(char::is_whitespace);
        match look_up(field.key, &TILES)
            .filter(|_| is_free && !has_any(field.key, "size"))
            .map(|meaning| (meaning, find(records, field.key).1.len()))
        {
            Some((meaning @ Start, 1 | 2) | (meaning @ Goal, 1) | (meaning @ Fragile, 1..))
                if !(is_placed(&legend, meaning) || (meaning == Start && has_start)) =>
            {
                legend.set(&name, Sense::Tile(meaning));
            }
            _ => {}
        }
    }
    let lacks = |meaning| legend.symbol(meaning).is_none() && !is_placed(&legend, meaning);
    if has_start || !lacks(Start) {
        return vec![legend];
    }
    // Of numbers with no name, the start comes first or follows the size, and the goal may follow it.
    let bare = records.bare_numbers();
    let numbers: Vec<_> = bare.iter().map(|number| number.0 as usize).collect();
    let above =
        bare.iter().filter(|number| number.1.span.start < board.table.rows[0].span.start).count();
    let sides = [board.table.rows.len(), board.table.width()];
    let first = match numbers[..] {
        [a, b, ..] if sides == [a, b] || sides == [b, a] => 2,
        [rows, ..]
            if rows == sides[0]
                && records.fields.first().is_some_and(|line| {
                    line.members().len() != 4 && !matches!(line.value, Value::Pair(_))
                }) =>
        {
            1
        }
        _ => 0,
    };
    let mut legends = Vec::new();
    for meanings in [&[Start][..], &[Start, Goal]].into_iter().filter(|meanings| {
        numbers.len() >= first + 2 * meanings.len()
            && (meanings.len() == 1 || (lacks(Goal) && (above == 0 || above >= first + 4)))
    }) {
        let mut placed = legend.clone();
        (first + 1..)
            .step_by(2)
            .zip(meanings)
            .for_each(|(number, &meaning)| placed.set(&format!("@{number}"), Sense::Tile(meaning)));
        legends.push(placed);
    }
    legends.push(legend);
    legends
}

/// Adds the keys and words that say what kind of switch a record is, or what it does. Reading cannot
/// ask about them, since without them it sees no switch.
pub fn guess_kinds(records: &Records, legend: &mut Legend) {
    records.visit(&mut |field| {
        let has_cells = matches!(field.value, Value::Pair(_)) || !field.members().is_empty();
        let has_targets = field
            .members()
            .iter()
            .any(|member| matches!(member.value, Value::Pair(_) | Value::Word(_)));
        let is_flag = matches!(field.value, Value::Flag(_));
        let word = field.members().iter().filter_map(|member| match member.value {
            Value::Word(word) if has_any(member.key, "type kind weight") => Some(word),
            _ => None,
        });
        let has_place = field.members().iter().any(|member| matches!(member.value, Value::Pair(_)));
        let names = [field.key, field.callee]
            .into_iter()
            .filter(|_| has_cells || is_flag)
            .chain(word.filter(|_| has_place));
        for name in names.filter(|name| !name.contains(char::is_whitespace)) {
            let kind = look_up(name, &TILES[..3]).map(Sense::Tile);
            let verb =
                look_up(name, &VERBS).filter(|_| name == field.key && has_targets).map(Sense::Verb);
            if let Some(sense) = kind
                .or(verb)
                .filter(|_| legend.word(name).is_none() && legend.0.len() < Legend::MOST_ENTRIES)
            {
                legend.set(name, sense);
            }
        }
    });
}

/// For a word or a flag in a record that is read.
pub fn guess_word(word: &str, legend: &Legend, boards: &[&Board]) -> Sense {
    // `starts_open` goes with `open`, whichever that means.
    let related = parts(word).iter().find_map(|part| legend.word(part)?.verb());
    if has_any(word, "not no once") {
        return Sense::Open;
    }
    let mut is_label =
        has_any(word, "switch button bridge standing upright stand colour color description");
    for board in boards {
        board.records.visit(&mut |field| {
            is_label |= matches!(field.value, Value::Word(each) if each == word)
                && has_any(field.key, "colour color description comment note symbol char sprite");
        });
    }
    let kind = look_up(word, &TILES[..3]).map(Sense::Tile);
    related.or_else(|| look_up(word, &VERBS)).map(Sense::Verb).or(kind).unwrap_or(if is_label {
        Sense::Ignore
    } else {
        Sense::Open
    })
}
