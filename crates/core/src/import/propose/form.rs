//! Offers as a form, in which the user settles each entry and then accepts the whole reading.

use super::{MOST_OFFERS, Offer, offers};
use crate::import::legend::{CELLS, Legend, Numbering, Sense, TARGETS, is_place};
use crate::import::settings::Settings;
use crate::kit::edit::Verb;
use crate::kit::error::{Question, Topic};
use crate::kit::grid::Cell;
use crate::kit::message::{Message, messages};
use crate::kit::text::format::Meaning::{Floor, Fragile, Goal, Heavy, Soft, Split, Start, Void};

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
    let offers_for = |legend| offers(text, &Settings { legend, ..Settings::default() });
    let mut all = offers_for(chosen.cloned());
    let symbols = all.first().map(|offer| offer.counts.clone()).unwrap_or_default();
    let suits = |legend: &&Legend| {
        3 * symbols.iter().filter(|(name, _)| legend.sense(name).is_some()).count()
            > 2 * symbols.len()
    };
    if let Some(legend) = remembered.iter().find(suits).cloned() {
        let legend = legend.overruled(chosen.cloned().unwrap_or_default());
        if let Some(recalled) =
            offers_for(Some(legend)).into_iter().find(|offer| offer.fault.is_none())
        {
            all.retain(|offer| offer.draft != recalled.draft);
            all.insert(0, Offer { differences: vec![say::as_chosen_before()], ..recalled });
            all.truncate(MOST_OFFERS);
        }
    }
    all.into_iter().map(|offer| form(offer, text)).collect()
}

fn form(
    Offer { legend, differences, counts, draft, open_cells, questions, fault }: Offer,
    text: &str,
) -> LegendForm {
    let entry = |(name, sense): &(String, Sense)| {
        let cells = counts.iter().find(|each| each.0 == *name).map(|each| each.1);
        let choices: Vec<Sense> = match sense {
            _ if cells.is_some() => Sense::all()
                .into_iter()
                .filter(|each| {
                    matches!(
                        each,
                        Sense::Tile(_) | Sense::Switch(Some(_), _) | Sense::Switch(None, None)
                    )
                })
                .collect(),
            _ if name == CELLS || name == TARGETS => Numbering::ALL.map(Sense::Numbering).into(),
            _ if is_place(name) => [Start, Goal, Fragile, Floor, Void]
                .map(Sense::Tile)
                .into_iter()
                .chain([Sense::Ignore])
                .collect(),
            // A symbol or a word that only the course's other files have.
            _ if name.chars().count() < 3 || !text.contains(&**name) => return None,
            _ => Verb::ALL
                .map(Sense::Verb)
                .into_iter()
                .chain([Soft, Heavy, Split].map(Sense::Tile))
                .chain([Sense::Ignore])
                .collect(),
        };
        Some(LegendEntry {
            name: name.clone(),
            cells,
            sense: sense.to_string(),
            choices: choices.iter().map(Sense::to_string).collect(),
        })
    };
    let is_shown = |question: &&Question| legend.sense(&question.name) == Some(Sense::Open);
    let mut remarks: Vec<_> = fault.into_iter().collect();
    remarks.extend(
        questions
            .iter()
            .filter(|question| !question.about.can_be_drawn() && !is_shown(question))
            .map(|question| question.message.clone()),
    );
    if questions.iter().any(|question| question.about.can_be_drawn())
        && !questions.iter().any(|question| question.about == Topic::Symbol)
    {
        remarks.push(say::rest_is_drawn());
    }
    LegendForm {
        entries: legend.0.iter().filter_map(entry).collect(),
        legend: legend.to_string(),
        differences,
        draft: draft.map(|draft| draft.to_string()),
        open_cells,
        is_settled: questions.iter().all(|question| question.about.can_be_drawn()),
        remarks,
    }
}

messages! {
    studio {
        as_chosen_before() = "as you chose for an earlier file";
        rest_is_drawn() = "the file does not give everything in a form that can be read, so you will draw the rest";
    }
}
