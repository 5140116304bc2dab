//! Guesses from the names of keys, and from words.

use super::trial::Trier;
use crate::import::legend::{CELLS, Legend, Sense, is_place};
use crate::import::places::find;
use crate::import::records::{Field, Value};
use crate::import::sheet::Board;
use crate::kit::edit::Verb;
use crate::kit::error::Topic;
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

pub fn is_open_or_close(name: &str) -> bool {
    has_any(name, "open opens opened close closes closed")
}

/// The given legend with the symbols that are words, and those that the file explains itself, as in
/// `{"#": "void"}` and `VOID = 0`.
pub fn guess_named_symbols(trier: &Trier) -> Legend {
    let mut legend = trier.legend.clone();
    let mut explain = |symbol: &str, name: &str| {
        // A bridge's first state cannot be told, and `block` is a tile as often as it is the player.
        if let Some(meaning) = look_up(name, &TILES).filter(|_| !has_any(name, "bridge block"))
            && legend.sense(symbol) == Some(Sense::Open)
        {
            legend.set(symbol, Sense::Tile(meaning));
        }
    };
    let is_symbol = |text: &str| text.chars().count() <= 2;
    let is_constant = |key: &str| !key.contains(char::is_lowercase) && !has_any(key, "x y row col");
    trier.visit(&mut |field| match field.value {
        Value::Word(symbol) if is_symbol(symbol) => explain(symbol, field.key),
        Value::Word(name) if is_symbol(field.key) => explain(field.key, name),
        Value::Number(symbol) if is_constant(field.key) => explain(&symbol.to_string(), field.key),
        _ => {}
    });
    trier.symbols.iter().for_each(|(name, _)| explain(name, name));
    legend
}

/// The legend with each way in which the records may give its start, its goal and its fragile tiles.
pub fn guess_places(mut legend: Legend, trier: &Trier) -> Vec<Legend> {
    let Some(board) = trier.boards().next() else { return Vec::new() };
    let fields = &board.records.fields;
    let outer = fields.iter().filter(|it| !has_any(it.key, "switch switches buttons bridges"));
    for Field { key, .. } in fields.iter().chain(outer.flat_map(Field::members)) {
        let Some(meaning) = look_up(key, &TILES).filter(|_| !has_any(key, "size")) else {
            continue;
        };
        let is_placed = legend.names(Sense::Tile(meaning)).any(is_place)
            || (meaning == Start && trier.start.is_some());
        let fits = |cells| matches!((meaning, cells), (Start, 1 | 2) | (Goal, 1) | (Fragile, 1..));
        if !is_placed
            && !key.contains(char::is_whitespace)
            && fits(find(&board.records, key).1.len())
        {
            legend.add(&format!("@{key}"), Sense::Tile(meaning));
        }
    }
    let lacks_start = trier.start.is_none() && !legend.has(Sense::Tile(Start));
    let mut legends = if lacks_start { guess_by_number(&legend, board) } else { Vec::new() };
    legends.push(legend);
    legends
}

/// Of numbers with no name, the start comes first or follows the size, and the goal may follow it.
fn guess_by_number(legend: &Legend, Board { table, records, .. }: &Board) -> Vec<Legend> {
    let bare = records.bare_numbers();
    let numbers: Vec<_> = bare.iter().map(|number| number.0 as usize).collect();
    let above = bare.iter().filter(|number| number.1.span.start < table.rows[0].span.start).count();
    let sides = [table.rows.len(), table.width()];
    let is_cells = |line: &Field| line.members().len() == 4 || line.pair().is_some();
    let skipped = match numbers[..] {
        [a, b, ..] if sides == [a, b] || sides == [b, a] => 2,
        [rows, ..] if rows == sides[0] && !is_cells(&records.fields[0]) => 1,
        _ => 0,
    };
    let (mut legend, mut legends) = (legend.clone(), Vec::new());
    let may_have_goal = !legend.has(Sense::Tile(Goal)) && (above == 0 || above >= skipped + 4);
    for (meaning, number) in [(Start, skipped + 1), (Goal, skipped + 3)] {
        if number < numbers.len() && (meaning == Start || may_have_goal) {
            legend.set(&format!("@{number}"), Sense::Tile(meaning));
            legends.push(legend.clone());
        }
    }
    legends
}

/// Adds the names that say a switch's kind, and then each word that reading asks about.
pub fn guess_words(mut legend: Legend, trier: &Trier) -> Legend {
    if legend.numbering(CELLS).is_none() {
        return legend;
    }
    trier.visit(&mut |field| guess_kinds(field, &mut legend));
    for question in trier.try_out(&legend).questions().filter(|it| it.about == Topic::Word) {
        if is_new(&question.name, &legend) {
            legend.set(&question.name, guess_word(&question.name, &legend, trier));
        }
    }
    legend
}

fn is_new(word: &str, legend: &Legend) -> bool {
    legend.word(word).is_none() && !word.contains(char::is_whitespace)
}

/// Adds the keys and words that say what kind of switch a record is, or what it does. Reading cannot
/// ask about them, since without them it sees no switch.
fn guess_kinds(field: &Field, legend: &mut Legend) {
    let members = field.members();
    let has_place = members.iter().any(|member| member.pair().is_some());
    let has_targets = has_place || members.iter().any(|member| member.word().is_some());
    let may_be_kind = !members.is_empty() || matches!(field.value, Value::Pair(_) | Value::Flag(_));
    let kinds = members.iter().filter(|it| has_place && has_any(it.key, "type kind weight"));
    let own = [field.key, field.callee].into_iter().filter(|_| may_be_kind);
    for name in own.chain(kinds.filter_map(Field::word)) {
        let verb = look_up(name, &VERBS).filter(|_| name == field.key && has_targets);
        if let Some(sense) = look_up(name, &TILES[..3]).map(Sense::Tile).or(verb.map(Sense::Verb))
            && is_new(name, legend)
            && legend.0.len() < Legend::MOST_ENTRIES
        {
            legend.set(name, sense);
        }
    }
}

/// For a word or a flag in a record that is read.
fn guess_word(word: &str, legend: &Legend, trier: &Trier) -> Sense {
    if has_any(word, "not no once") {
        return Sense::Open;
    }
    let mut is_label =
        has_any(word, "switch button bridge standing upright stand colour color description");
    trier.visit(&mut |field| {
        is_label |= field.word() == Some(word)
            && has_any(field.key, "colour color description comment note symbol char sprite");
    });
    // `starts_open` goes with `open`, whichever that means.
    let verb = parts(word).iter().find_map(|part| legend.verb(part)).or(look_up(word, &VERBS));
    let kind = look_up(word, &TILES[..3]).map(Sense::Tile);
    verb.map(Sense::Verb).or(kind).unwrap_or(if is_label { Sense::Ignore } else { Sense::Open })
}
