//! Guesses from where a symbol stands, and from how often.

use std::cmp::Reverse;

use super::trial::Trier;
use crate::import::apply::is_joined;
use crate::import::formats::meanings;
use crate::import::legend::{Legend, SPACE, Sense};
use crate::kit::text::format::Meaning::{Floor, Goal, Heavy, Soft, Start, Void};

/// Other symbols are void in too few courses to guess it.
const VOIDS: [&str; 11] = ["0", SPACE, "-", "_", "#", ".", "x", "X", "O", "-1", "1"];

pub const USUAL_STARTS: &[&str] = &["S", "s"];

/// The symbols of a sense, each with its number of cells, the commonest first.
fn symbols<'t>(sense: Sense, legend: &Legend, trier: &'t Trier) -> Vec<(&'t str, usize)> {
    let all = trier.tried_symbols.iter().map(|(name, count)| (&**name, *count));
    all.filter(|(name, _)| legend.sense(name) == Some(sense)).collect()
}

/// Gives a symbol the role that the records give to every one of its cells.
pub fn guess_marked(mut legend: Legend, trier: &Trier) -> Legend {
    let mut marked = Vec::new();
    for (board, mut findings) in trier.boards().zip(trier.try_out(&legend).findings) {
        findings.roles.sort_by_key(|each| each.0);
        findings.roles.dedup_by_key(|each| each.0);
        for (cell, role) in findings.roles {
            let symbol = board.table.symbol_at(cell);
            marked.extend(symbol.map(|symbol| (trier.sheet.alphabet.name(symbol), role)));
        }
    }
    for (name, count) in symbols(Sense::Open, &legend, trier) {
        let roles: Vec<_> = marked.iter().filter(|it| it.0 == name).map(|it| it.1).collect();
        let Some(&first) = roles.first().filter(|_| roles.len() == count) else { continue };
        if roles.iter().all(|role| matches!(role, Soft | Heavy)) {
            // The weight is in the file, and another level may have the other under this symbol.
            legend.set(name, Sense::Switch(None, None));
        } else if roles.iter().all(|&role| role == first) {
            legend.set(name, Sense::Tile(first));
        }
    }
    legend
}

/// The two commonest symbols as floor and void, each way round that joins the start and the goal. If
/// neither does, as where a level needs its split tile, both.
pub fn guess_ground(legend: &Legend, trier: &Trier) -> Vec<Legend> {
    let open = symbols(Sense::Open, legend, trier);
    // A rare symbol that the user has made floor is not the floor of the whole board.
    let is_lacking = |&meaning: &_| {
        let given = symbols(Sense::Tile(meaning), legend, trier);
        given.first().map_or(0, |each| each.1) < open.get(1).map_or(1, |each| each.1)
    };
    let lacking: Vec<_> = [Floor, Void].into_iter().filter(is_lacking).collect();
    let commonest = open.iter().take(lacking.len()).filter(|each| each.1 > trier.tried);
    let mut names: Vec<_> = commonest.map(|each| each.0).collect();
    names.sort_by_key(|name| Reverse(VOIDS.iter().take_while(|&void| void != name).count()));
    let with = |names: &[&str]| {
        let mut legend = legend.clone();
        for (name, &meaning) in names.iter().zip(&lacking) {
            if meaning == Floor || VOIDS.contains(name) {
                legend.set(name, Sense::Tile(meaning));
            }
        }
        legend
    };
    let [a, b] = names[..] else { return vec![with(&names)] };
    let mut orders = vec![[a, b], [b, a]];
    orders.retain(|order| joins_ends(with(order), order[1], trier));
    if orders.is_empty() {
        orders = vec![[a, b], [b, a]];
    }
    orders.iter().map(|order| with(order)).collect()
}

/// Whether, with this symbol as void, the tiles of some board join its start and its goal.
fn joins_ends(mut legend: Legend, void: &str, trier: &Trier) -> bool {
    legend.set(void, Sense::Tile(Void));
    let trial = trier.try_out(&guess_landmarks(legend, trier)[0]);
    let sound = trial.readings.iter().zip(&trial.findings).filter(|each| each.1.faults.is_empty());
    let mut grids = sound.filter_map(|each| each.0.to_draft()).map(|draft| meanings(&draft));
    grids.any(|grid| is_joined(&grid, &|meaning| meaning != Void))
}

/// Symbols that stand once in each board, as its start and its goal. There is at least one legend.
pub fn guess_landmarks(mut legend: Legend, trier: &Trier) -> Vec<Legend> {
    let open = symbols(Sense::Open, &legend, trier).into_iter();
    let mut names: Vec<_> = open.filter(|each| each.1 == trier.tried).map(|each| each.0).collect();
    let mut lacking = Vec::new();
    for (meaning, usual) in [(Start, USUAL_STARTS), (Goal, &["G", "g", "9"])] {
        if legend.has(Sense::Tile(meaning)) || (meaning == Start && trier.start.is_some()) {
            continue;
        }
        match usual.iter().find_map(|usual| names.iter().position(|name| name == usual)) {
            Some(index) => legend.set(names.remove(index), Sense::Tile(meaning)),
            None => lacking.push(Sense::Tile(meaning)),
        }
    }
    if names.len() != lacking.len() || names.is_empty() {
        return vec![legend];
    }
    let in_turn = |_| {
        names.iter().zip(&lacking).for_each(|(name, &sense)| legend.set(name, sense));
        names.reverse();
        legend.clone()
    };
    (0..lacking.len()).map(in_turn).collect()
}
