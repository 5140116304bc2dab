//! Offers as a form, in which the user settles each entry and then accepts the whole reading.

use super::trial::{TRIED_CELLS, Trial, Trier};
use super::{MOST_OFFERS, Offer, propose};
use crate::import::legend::{CELLS, Legend, Numbering, Sense, TARGETS, is_place};
use crate::import::settings::Settings;
use crate::kit::edit::Verb;
use crate::kit::error::Topic;
use crate::kit::grid::Cell;
use crate::kit::message::{Message, messages};
use crate::kit::text::format::Meaning::{Floor, Fragile, Goal, Heavy, Soft, Split, Start, Void};

const MOST_OPEN_CELLS: usize = 2000;

#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct LegendForm {
    pub legend: String,
    pub differences: Vec<Message>,
    pub entries: Vec<LegendEntry>,
    /// The board as it would be read, in our text.
    pub draft: Option<String>,
    /// The cells of that board whose symbols are still open, with those symbols.
    pub open_cells: Vec<(Cell, String)>,
    /// Whether it may be accepted. What is still open then can be drawn in the editor.
    pub is_settled: bool,
    /// What is open or wrong, besides the entries that say `?`.
    pub remarks: Vec<Message>,
}

#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct LegendEntry {
    pub name: String,
    /// For a symbol.
    pub cells: Option<usize>,
    pub sense: String,
    pub choices: Vec<String>,
}

/// `chosen` is what the user has said so far. The first of the `remembered` legends that suits the
/// text leads the offers, and is no more than one of them.
pub fn forms(text: &str, chosen: Option<&Legend>, remembered: &[Legend]) -> Vec<LegendForm> {
    let trier_for = |legend| Trier::new(text, &Settings { legend, ..Settings::default() });
    let Some(trier) = trier_for(chosen.cloned()) else { return Vec::new() };
    let mut all: Vec<_> =
        propose(&trier).map(|(offer, trial)| form(offer, &trial, &trier)).collect();
    let suits = |legend: &&Legend| {
        let known = trier.symbols.iter().filter(|(name, _)| legend.sense(name).is_some());
        3 * known.count() > 2 * trier.symbols.len()
    };
    if let Some(legend) = remembered.iter().find(suits).cloned()
        && let Some(trier) = trier_for(Some(legend.overruled(chosen.cloned().unwrap_or_default())))
        && let Some((offer, trial)) = propose(&trier).find(|(_, trial)| trial.refusal().is_none())
    {
        let recalled = form(offer, &trial, &trier);
        all.retain(|form| form.draft != recalled.draft);
        all.insert(0, LegendForm { differences: vec![say::as_chosen_before()], ..recalled });
        all.truncate(MOST_OFFERS);
    }
    all
}

fn form(offer: Offer, trial: &Trial, trier: &Trier) -> LegendForm {
    let Offer { legend, differences, questions } = offer;
    let mut remarks = Vec::from_iter(trial.refusal().map(|error| error.message_data().clone()));
    let (drawn, others): (Vec<_>, Vec<_>) =
        questions.iter().partition(|it| it.about.can_be_drawn());
    let is_open = |name: &str| legend.sense(name) == Some(Sense::Open);
    remarks.extend(others.iter().filter(|it| !is_open(&it.name)).map(|it| it.message.clone()));
    if !drawn.is_empty() && others.iter().all(|question| question.about != Topic::Symbol) {
        remarks.push(say::rest_is_drawn());
    }
    let shown = if trier.first_open < trial.readings.len() { trier.first_open } else { 0 };
    let rows = trier.sheet.boards().nth(shown).map_or(&[][..], |board| &board.table.rows);
    let cells = (0..).zip(rows).flat_map(|(row, cells)| {
        (0..).zip(&cells.cells).map(move |(column, &symbol)| (Cell::new(row, column), symbol))
    });
    let named = cells.take(TRIED_CELLS).map(|(at, symbol)| (at, trier.sheet.alphabet.name(symbol)));
    LegendForm {
        legend: legend.to_string(),
        differences,
        entries: legend.0.iter().filter_map(|(name, sense)| entry(name, *sense, trier)).collect(),
        draft: trial.readings[shown].to_draft().map(|draft| draft.to_string()),
        open_cells: named.filter(|(_, name)| is_open(name)).take(MOST_OPEN_CELLS).collect(),
        is_settled: others.is_empty(),
        remarks,
    }
}

fn entry(name: &str, sense: Sense, trier: &Trier) -> Option<LegendEntry> {
    let cells = trier.symbols.iter().find(|each| each.0 == name).map(|each| each.1);
    let choices = if cells.is_some() {
        let suits_symbol = |sense: &Sense| {
            matches!(sense, Sense::Tile(_) | Sense::Switch(Some(_), _) | Sense::Switch(None, None))
        };
        Sense::all().into_iter().filter(suits_symbol).collect()
    } else if name == CELLS || name == TARGETS {
        Numbering::ALL.map(Sense::Numbering).into()
    } else if is_place(name) {
        [&[Start, Goal, Fragile, Floor, Void].map(Sense::Tile)[..], &[Sense::Ignore]].concat()
    } else if name.chars().count() >= 3 && trier.sheet.text.contains(name) {
        let (verbs, kinds) = (Verb::ALL.map(Sense::Verb), [Soft, Heavy, Split].map(Sense::Tile));
        [&verbs[..], &kinds, &[Sense::Ignore]].concat()
    } else {
        // A symbol or a word that only the course's other files have.
        return None;
    };
    let choices = choices.iter().map(Sense::to_string).collect();
    Some(LegendEntry { name: name.to_owned(), cells, sense: sense.to_string(), choices })
}

messages! {
    studio {
        as_chosen_before() = "as you chose for an earlier file";
        rest_is_drawn() = "the file does not give everything in a form that can be read, so you will draw the rest";
    }
}
