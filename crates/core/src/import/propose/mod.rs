//! Legends to offer for a text that leaves something open. This is the only place for a rule of thumb.
//! It writes `?` for what it cannot tell, and only the user can accept what it offers.

mod form;
mod symbols;
mod trial;
mod words;

pub use self::form::forms;
use self::symbols::{USUAL_STARTS, guess_ground, guess_landmarks, guess_marked};
use self::trial::{Trial, Trier};
use self::words::{guess_named_symbols, guess_places, guess_words, is_open_or_close};
use super::legend::{CELLS, Legend, Numbering, REST, Sense, TARGETS, is_place};
use super::settings::Settings;
use super::work::{Findings, ask_once};
use crate::kit::edit::Verb;
use crate::kit::error::{Question, Topic};
use crate::kit::message::{Message, messages};
use crate::kit::text::format::Meaning::Start;

const MOST_OFFERS: usize = 4;

#[derive(Clone, Debug)]
pub struct Offer {
    pub legend: Legend,
    /// What sets it apart from the other offers. Empty if there are none.
    pub differences: Vec<Message>,
    /// What it leaves open, in any board.
    pub questions: Vec<Question>,
}

/// The likeliest first. Each keeps all that the settings say. There are none if the text has no board.
pub fn offers(text: &str, settings: &Settings) -> Vec<Offer> {
    Trier::new(text, settings).iter().flat_map(propose).map(|(offer, _)| offer).collect()
}

/// Each offer, with how it reads all the boards.
fn propose(trier: &Trier) -> impl Iterator<Item = (Offer, Trial)> {
    let mut trials = Vec::new();
    for placed in guess_places(guess_named_symbols(trier), trier) {
        for numbered in numberings(placed, trier) {
            let marked = guess_marked(guess_words(numbered, trier), trier);
            for grounded in guess_ground(&marked, trier) {
                for legend in guess_landmarks(grounded, trier) {
                    trials.extend(polarities(&guess_words(legend, trier), trier));
                }
            }
        }
    }
    let legends: Vec<_> = best_of(trials).iter().map(|it| with_leftovers(it, trier)).collect();
    legends.clone().into_iter().map(move |legend| {
        let (trial, mut questions) = (trier.try_on(&legend, usize::MAX), Vec::new());
        trial.questions().for_each(|question| ask_once(&mut questions, question.clone()));
        (Offer { differences: differences(&legend, &legends), legend, questions }, trial)
    })
}

/// The legend with each numbering that it leaves open, the commonest first.
fn numberings(legend: Legend, trier: &Trier) -> Vec<Legend> {
    let needs_numbers = |topic| matches!(topic, Topic::Numbering | Topic::Leftover);
    if legend.numbering(CELLS).is_some()
        || !trier.try_out(&legend).questions().any(|question| needs_numbers(question.about))
    {
        return vec![legend];
    }
    let mut legends = Vec::new();
    for first in [0, 1] {
        for orders in [[false, false], [true, true], [false, true], [true, false]] {
            let [cells, targets] =
                orders.map(|is_column_first| Numbering { is_column_first, first });
            let mut legend = legend.clone();
            legend.set(CELLS, Sense::Numbering(cells));
            if targets != cells && legend.numbering(TARGETS) == Some(cells) {
                legend.set(TARGETS, Sense::Numbering(targets));
            }
            legends.push(legend);
        }
    }
    legends
}

/// `open` makes a bridge appear in most courses, and go in some. Both are offered, unless the user has
/// said, or one of them leaves switches with nothing to do.
fn polarities(legend: &Legend, trier: &Trier) -> Vec<Trial> {
    let mut reversed = legend.clone();
    for (name, sense) in &mut reversed.0 {
        *sense = match *sense {
            other if !is_open_or_close(name) || is_place(name) => other,
            Sense::Verb(Verb::On) => Sense::Verb(Verb::Off),
            Sense::Verb(Verb::Off) => Sense::Verb(Verb::On),
            other => other,
        };
    }
    let is_given = trier.legend.0.iter().any(|it| is_open_or_close(&it.0) && it.1.verb().is_some());
    if is_given || reversed == *legend {
        return vec![trier.try_out(legend)];
    }
    with_least(vec![trier.try_out(legend), trier.try_out(&reversed)], Trial::idle_switches)
}

/// Adds an entry for each record that is left over. Wiring of another shape is to be ignored, since its
/// switches then wait for the editor. Of anything else the user must say so.
fn with_leftovers(trial: &Trial, trier: &Trier) -> Legend {
    let mut legend = trial.legend.clone();
    let waits = |findings: &Findings| {
        let has = |topic| findings.questions.iter().any(|question| question.about == topic);
        has(Topic::Wiring) || !has(Topic::Leftover)
    };
    let sense = if trial.findings.iter().all(waits) { Sense::Ignore } else { Sense::Open };
    for question in trial.questions().filter(|question| question.about == Topic::Leftover) {
        legend.add(&question.name, sense);
    }
    // A numbering that reads nothing is only noise.
    let mut plainer = legend.clone();
    plainer.0.retain(|entry| !matches!(entry.1, Sense::Numbering(_)));
    let is_given = trier.legend.sense(CELLS).is_some();
    let has_places =
        legend.0.iter().any(|it| is_place(&it.0) && it.0 != REST && matches!(it.1, Sense::Tile(_)));
    if is_given || has_places || !trier.try_out(&plainer).reads_as(trial) {
        legend
    } else {
        plainer
    }
}

/// Those against which least speaks, without any that reads the boards as an earlier one does.
fn best_of(trials: Vec<Trial>) -> Vec<Trial> {
    let mut best = distinct(with_least(trials, Trial::doubts), Trial::reads_as);
    // Where the file's numbers can be the start, a symbol that merely stands once is left open.
    if best.iter().any(|trial| trial.legend.names(Sense::Tile(Start)).any(is_place)) {
        let is_likely = |name: &str| is_place(name) || USUAL_STARTS.contains(&name);
        best.retain(|trial| trial.legend.names(Sense::Tile(Start)).any(is_likely));
    }
    best.sort_by_cached_key(Trial::idle_switches);
    // With too many to show, the right one may be left out. So none may be whole but for its numbering.
    if best.len() > MOST_OFFERS && !best.iter().all(|trial| trial.legend.has(Sense::Open)) {
        let legends: Vec<_> = best.iter().map(|trial| trial.legend.clone()).collect();
        for (name, sense) in best.iter_mut().flat_map(|trial| &mut trial.legend.0) {
            let differs = legends.iter().any(|it| it.sense(name).is_some_and(|its| its != *sense));
            if differs && !matches!(sense, Sense::Numbering(_)) {
                *sense = Sense::Open;
            }
        }
        best = distinct(best, |a, b| a.legend == b.legend);
    }
    best.truncate(MOST_OFFERS);
    best
}

fn with_least<T: Ord>(mut trials: Vec<Trial>, measure: fn(&Trial) -> T) -> Vec<Trial> {
    let least = trials.iter().map(measure).min();
    trials.retain(|trial| Some(measure(trial)) == least);
    trials
}

fn distinct(trials: Vec<Trial>, are_same: fn(&Trial, &Trial) -> bool) -> Vec<Trial> {
    let mut kept = Vec::new();
    for trial in trials {
        if !kept.iter().any(|earlier| are_same(earlier, &trial)) {
            kept.push(trial);
        }
    }
    kept
}

fn differences(legend: &Legend, all: &[Legend]) -> Vec<Message> {
    let differs = |entry: &&(String, Sense)| {
        entry.1 != Sense::Open && all.iter().any(|other| other.sense(&entry.0) != Some(entry.1))
    };
    let describe = |(name, sense): &(String, Sense)| match *sense {
        Sense::Numbering(Numbering { is_column_first, first }) => {
            let order = if is_column_first {
                say::column_then_row(first)
            } else {
                say::row_then_column(first)
            };
            if name == CELLS { say::cells_are(order) } else { say::targets_are(order) }
        }
        Sense::Verb(Verb::On) => say::means_present(name),
        Sense::Verb(Verb::Off) => say::means_absent(name),
        Sense::Tile(meaning) => say::name_is(name, meaning.noun()),
        other => Message::verbatim(format_args!("{name}={other}")),
    };
    legend.0.iter().filter(differs).map(describe).collect()
}

messages! {
    studio {
        row_then_column(first: number) = "row and column from {first}";
        column_then_row(first: number) = "column and row from {first}";
        cells_are(order: message) = "cells are {order}";
        targets_are(order: message) = "targets are {order}";
        means_present(word: text) = "`{word}` means that a bridge is there";
        means_absent(word: text) = "`{word}` means that a bridge is gone";
        name_is(name: text, meaning: message) = "`{name}` is {meaning}";
    }
}
