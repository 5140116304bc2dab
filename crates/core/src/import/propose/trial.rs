//! Trying a legend on a text's boards, and what speaks against it.

use std::cmp::Reverse;

use crate::import::apply::apply;
use crate::import::formats::OWN;
use crate::import::legend::{Legend, Sense};
use crate::import::reading::Reading;
use crate::import::settings::Settings;
use crate::import::sheet::{Board, Sheet};
use crate::import::work::Findings;
use crate::kit::edit::Verb;
use crate::kit::error::{Question, Topic};
use crate::kit::layout::WireTarget;
use crate::kit::text::format::Meaning;
use crate::registry::Draft;

/// The boards as one legend reads them.
pub struct Trial {
    pub legend: Legend,
    pub readings: Vec<(Reading, Findings)>,
}

impl Trial {
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.readings.iter().flat_map(|(_, findings)| &findings.questions).map(|each| &each.0)
    }

    /// How much speaks against it: first what is impossible, then what it leaves unread, and then how
    /// few symbols it has found to be switches and bridges.
    pub fn doubts(&self) -> (usize, usize, Reverse<usize>) {
        let faults = self.readings.iter().map(|(_, findings)| findings.faults.len());
        (
            faults.sum(),
            self.questions()
                .filter(|question| !matches!(question.about, Topic::Symbol | Topic::Word))
                .count(),
            Reverse(
                self.legend
                    .0
                    .iter()
                    .filter(|entry| {
                        matches!(
                            entry.1,
                            Sense::Switch(..) | Sense::Tile(Meaning::Split | Meaning::Bridge)
                        )
                    })
                    .count(),
            ),
        )
    }

    /// The switches that can change nothing, which a level seldom has.
    pub fn idle_switches(&self) -> usize {
        let idle = |draft: Draft| {
            let layout = draft.layout();
            let targets = || layout.wires.iter().flat_map(|wire| &wire.targets);
            let is_idle = |target: &WireTarget| {
                let is_present = layout.cells.0.get(draft.size().index(target.at))
                    == Some(&(OWN.symbol(Meaning::Bridge) as u8));
                let as_it_starts = if is_present { Verb::On } else { Verb::Off }.name();
                targets()
                    .filter(|other| other.at == target.at)
                    .all(|other| other.verb == as_it_starts)
            };
            layout
                .wires
                .iter()
                .take(100)
                .filter(|wire| {
                    wire.targets
                        .iter()
                        .take(100)
                        .all(|target| draft.size().contains(target.at) && is_idle(target))
                })
                .count()
        };
        self.readings.iter().filter_map(|reading| draft_of(&reading.0)).map(idle).sum()
    }

    pub fn reads_as(&self, other: &Self) -> bool {
        self.readings.iter().zip(&other.readings).all(|(a, b)| draft_of(&a.0) == draft_of(&b.0))
    }
}

pub struct Trier<'s, 'a> {
    pub sheet: &'s Sheet<'a>,
    pub boards: Vec<&'s Board<'a>>,
    pub settings: &'s Settings,
}

impl<'s, 'a> Trier<'s, 'a> {
    pub fn try_out(&self, legend: Legend) -> Trial {
        self.try_on(legend, &mut self.boards.iter().copied())
    }

    pub fn try_on(&self, legend: Legend, boards: &mut dyn Iterator<Item = &'s Board<'a>>) -> Trial {
        let settings = Settings { legend: Some(legend.clone()), ..self.settings.clone() };
        Trial {
            legend,
            readings: boards.map(|board| apply(self.sheet, board, &settings)).collect(),
        }
    }
}

pub fn draft_of(reading: &Reading) -> Option<Draft> {
    reading
        .level
        .as_ref()
        .map_or_else(|_| reading.draft.as_deref().cloned(), |level| Some(level.to_draft()))
}
