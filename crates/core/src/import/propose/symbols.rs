//! Guesses from where a symbol stands, and from how often.

use super::trial::{Trier, draft_of};
use crate::import::alphabet::Counts;
use crate::import::apply::is_joined;
use crate::import::choose::meaning_in;
use crate::import::formats::OWN;
use crate::import::legend::{Legend, SPACE, Sense};
use crate::import::work::Role;
use crate::kit::grid::Grid;
use crate::kit::text::format::Meaning::{self, Floor, Goal, Start, Void};

/// Other symbols are void in too few courses to guess it.
const VOIDS: [&str; 11] = ["0", SPACE, "-", "_", "#", ".", "x", "X", "O", "-1", "1"];

pub const USUAL_STARTS: &[&str] = &["S", "s"];

/// The open symbols, each with its number of cells, the commonest first.
fn open_symbols(legend: &Legend, trier: &Trier) -> Vec<(String, usize)> {
    symbols_meaning(Sense::Open, legend, trier)
}

fn symbols_meaning(sense: Sense, legend: &Legend, trier: &Trier) -> Vec<(String, usize)> {
    let mut counts = Counts::default();
    trier.boards.iter().for_each(|board| counts.merge(&board.table.counts));
    counts.each.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    let named =
        counts.each.iter().map(|&(symbol, count)| (trier.sheet.alphabet.name(symbol), count));
    named.filter(|(name, _)| legend.sense(name) == Some(sense)).collect()
}

/// Gives a symbol the role that the records give to every one of its cells.
pub fn guess_marked(mut legend: Legend, trier: &Trier) -> Legend {
    let trial = trier.try_out(legend.clone());
    for (name, count) in open_symbols(&legend, trier) {
        let mut roles = Vec::new();
        for (board, (_, findings)) in trier.boards.iter().zip(&trial.readings) {
            let mut own: Vec<_> = findings
                .roles
                .iter()
                .filter(|(cell, _)| {
                    board.table.rows[cell.row as usize]
                        .cells
                        .get(cell.column as usize)
                        .is_some_and(|&symbol| trier.sheet.alphabet.name(symbol) == name)
                })
                .collect();
            own.sort_by_key(|each| each.0);
            own.dedup_by_key(|each| each.0);
            roles.extend(own.iter().map(|each| each.1));
        }
        let is_switch = |role: &Role| matches!(role, Role::Is(Meaning::Soft | Meaning::Heavy));
        let sense = match roles.first().filter(|_| roles.len() == count) {
            Some(&Role::Is(meaning))
                if roles.iter().all(|&role| role == Role::Is(meaning)) && !is_switch(&roles[0]) =>
            {
                Sense::Tile(meaning)
            }
            // The weight is in the file, and another level may have the other under this symbol.
            Some(_) if roles.iter().all(is_switch) => Sense::Switch(None, None),
            Some(_) if roles.iter().all(|&role| role == Role::Bridge(true)) => {
                Sense::Tile(Meaning::Bridge)
            }
            _ => continue,
        };
        legend.set(&name, sense);
    }
    legend
}

/// The two commonest symbols as floor and void, each way round that joins the start and the goal. If
/// neither does, as where a level needs its split tile, both.
pub fn guess_ground(legend: &Legend, trier: &Trier) -> Vec<Legend> {
    let open = open_symbols(legend, trier);
    // A rare symbol that the user has made floor is not the floor of the whole board.
    let is_lacking = |&meaning: &Meaning| {
        let given = symbols_meaning(Sense::Tile(meaning), legend, trier);
        given.first().map_or(0, |each| each.1) < open.get(1).map_or(1, |each| each.1)
    };
    let lacking: Vec<_> = [Floor, Void].into_iter().filter(is_lacking).collect();
    let mut commonest: Vec<_> = open
        .iter()
        .take(lacking.len())
        .filter(|each| each.1 > trier.boards.len())
        .map(|each| &*each.0)
        .collect();
    commonest.sort_by_key(|name| {
        std::cmp::Reverse(VOIDS.iter().position(|void| void == name).unwrap_or(VOIDS.len()))
    });
    let with = |names: &[&str]| {
        let mut legend = legend.clone();
        for (name, &meaning) in names
            .iter()
            .zip(&lacking)
            .filter(|(name, meaning)| **meaning == Floor || VOIDS.contains(name))
        {
            legend.set(name, Sense::Tile(meaning));
        }
        legend
    };
    let [a, b] = commonest[..] else { return vec![with(&commonest)] };
    let both = vec![with(&[a, b]), with(&[b, a])];
    let joins = |legend: &Legend, void: &str| {
        let mut legend = legend.clone();
        legend.set(void, Sense::Tile(Void));
        guess_landmarks(&legend, trier).into_iter().take(1).all(|legend| {
            trier
                .try_out(legend)
                .readings
                .iter()
                .filter(|(_, findings)| findings.faults.is_empty())
                .filter_map(|each| draft_of(&each.0))
                .any(|draft| {
                    let meanings = draft
                        .layout()
                        .cells
                        .0
                        .iter()
                        .map(|&code| meaning_in(OWN, code.into()).unwrap_or(Void))
                        .collect();
                    is_joined(&Grid::new(draft.size(), meanings), &|meaning| meaning != Void)
                })
        })
    };
    let joined: Vec<_> = both
        .iter()
        .zip([b, a])
        .filter(|(legend, void)| joins(legend, void))
        .map(|each| each.0.clone())
        .collect();
    if joined.is_empty() { both } else { joined }
}

/// Symbols that stand once in each board, as its start and its goal.
pub fn guess_landmarks(legend: &Legend, trier: &Trier) -> Vec<Legend> {
    let mut legend = legend.clone();
    let lacks = |legend: &Legend, meaning| {
        legend.0.iter().all(|entry| entry.1 != Sense::Tile(meaning))
            && (meaning != Start || trier.settings.start.is_none())
    };
    let single = |legend: &Legend| {
        let open = open_symbols(legend, trier).into_iter();
        open.filter(|each| each.1 == trier.boards.len()).map(|each| each.0).collect::<Vec<_>>()
    };
    for (meaning, usual) in [(Start, USUAL_STARTS), (Goal, &["G", "g", "9"])] {
        let name = usual.iter().find(|usual| single(&legend).iter().any(|name| name == *usual));
        if let Some(name) = name.filter(|_| lacks(&legend, meaning)) {
            legend.set(name, Sense::Tile(meaning));
        }
    }
    let lacking: Vec<_> =
        [Start, Goal].into_iter().filter(|&meaning| lacks(&legend, meaning)).collect();
    let mut names = single(&legend);
    if names.len() != lacking.len() || names.is_empty() {
        return vec![legend];
    }
    let mut legends = Vec::new();
    for _ in 0..names.len() {
        names
            .iter()
            .zip(&lacking)
            .for_each(|(name, &meaning)| legend.set(name, Sense::Tile(meaning)));
        legends.push(legend.clone());
        names.reverse();
    }
    legends
}
