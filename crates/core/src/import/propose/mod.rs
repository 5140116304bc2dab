//! Legends to offer for a text that leaves something open. This is the only place for a rule of thumb.
//! It writes `?` for what it cannot tell, and only the user can accept what it offers.

mod form;
mod symbols;
mod trial;
mod words;

pub use self::form::forms;
use self::symbols::{USUAL_STARTS, guess_ground, guess_landmarks, guess_marked};
use self::trial::{Trial, Trier, draft_of};
use self::words::{file_legend, guess_places, guess_word, tile_named};
use super::alphabet::Counts;
use super::apply::apply;
use super::choose::{Key, likeliest_format, meaning_in};
use super::formats::{BLX, CS404};
use super::legend::{CELLS, Legend, Numbering, REST, Sense, TARGETS, is_place};
use super::reading::Reading;
use super::scan::History;
use super::settings::Settings;
use super::sheet::{Board, Part, Sheet};
use super::work::Findings;
use crate::kit::edit::Verb;
use crate::kit::error::{Question, Topic};
use crate::kit::grid::Cell;
use crate::kit::message::{Message, messages};
use crate::kit::text::format::Format;
use crate::kit::text::format::Meaning::Start;
use crate::registry::Draft;

const MOST_OFFERS: usize = 4;

/// Each guess is tried on the first boards, up to about this many cells.
const TRIED_CELLS: usize = 50_000;
const MOST_OPEN_CELLS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Offer {
    pub legend: Legend,
    /// What sets it apart from the other offers. Empty if there are none.
    pub differences: Vec<Message>,
    /// How many cells of the text each symbol has.
    pub counts: Vec<(String, usize)>,
    /// The first board that is open as the text stands, as this would read it.
    pub draft: Option<Draft>,
    /// The first of its cells whose symbols are open, with those symbols.
    pub open_cells: Vec<(Cell, String)>,
    /// What it leaves open, in any board.
    pub questions: Vec<Question>,
    /// The first thing that does not fit, once no symbol is open.
    pub fault: Option<Message>,
}

/// The likeliest first. Each keeps all that the settings say. There are none if the text has no board.
pub fn offers(text: &str, settings: &Settings) -> Vec<Offer> {
    let given = settings.clone().merged();
    let first = Sheet::new(text, 0, &given, History::default());
    let (mut base, counts) = known_symbols(&first, &given);
    let first_open = boards(&first).position(|board| apply(&first, board, &given).0.level.is_err());
    let settings = Settings { legend: Some(base.clone()), from: None, ..given };
    let sheet = Sheet::new(text, 0, &settings, History::default());
    let mut cells = 0;
    let is_tried = |board: &&Board| {
        cells += board.table.counts.total;
        cells - board.table.counts.total < TRIED_CELLS
    };
    let trier = Trier {
        sheet: &sheet,
        boards: boards(&sheet).take_while(is_tried).collect(),
        settings: &settings,
    };
    if counts.is_empty() || trier.boards.is_empty() {
        return Vec::new();
    }
    let is_open = |legend: &Legend, name: &str| legend.sense(name) == Some(Sense::Open);
    for (name, sense) in trier
        .boards
        .iter()
        .flat_map(|board| file_legend(&board.records))
        .chain(counts.iter().filter_map(|(name, _)| Some((name.clone(), tile_named(name)?))))
    {
        if is_open(&base, &name) {
            base.set(&name, sense);
        }
    }
    let mut trials: Vec<Trial> = Vec::new();
    for placed in guess_places(&base, trier.boards[0], settings.start.is_some()) {
        for numbered in numberings(&placed, &trier) {
            let marked = guess_marked(trier.with_words(numbered), &trier);
            for legend in guess_ground(&marked, &trier)
                .iter()
                .flat_map(|legend| guess_landmarks(legend, &trier))
            {
                trials.extend(trier.polarities(trier.with_words(legend), &base));
            }
        }
    }
    let best = best_of(trials);
    let legends: Vec<_> = best.iter().map(|trial| trier.with_leftovers(trial)).collect();
    let offer = |legend: &Legend| {
        let trial = trier.try_on(legend.clone(), &mut boards(&sheet));
        let mut questions: Vec<Question> = Vec::new();
        for question in trial.questions() {
            if questions.len() < Legend::MOST_ENTRIES
                && !questions
                    .iter()
                    .any(|asked| (asked.about, &asked.name) == (question.about, &question.name))
            {
                questions.push(question.clone());
            }
        }
        let shown = first_open.filter(|&index| index < trial.readings.len()).unwrap_or(0);
        let rows = boards(&sheet).nth(shown).map_or(&[][..], |board| &board.table.rows);
        let cells = (0..).zip(rows).flat_map(|(row, cells)| {
            (0..).zip(&cells.cells).map(move |(column, &symbol)| (Cell::new(row, column), symbol))
        });
        let named =
            cells.take(TRIED_CELLS).map(|(cell, symbol)| (cell, sheet.alphabet.name(symbol)));
        let refusal = |(reading, _): &(Reading, Findings)| {
            reading
                .level
                .as_ref()
                .err()
                .filter(|fault| fault.error.questions().is_empty())
                .map(|fault| fault.error.message_data().clone())
        };
        Offer {
            legend: legend.clone(),
            differences: differences(legend, &legends),
            counts: counts.clone(),
            draft: draft_of(&trial.readings[shown].0),
            open_cells: named
                .filter(|(_, name)| is_open(legend, name))
                .take(MOST_OPEN_CELLS)
                .collect(),
            questions,
            fault: trial.readings.iter().find_map(refusal),
        }
    };
    legends.iter().map(offer).collect()
}

fn boards<'s, 'a>(sheet: &'s Sheet<'a>) -> impl Iterator<Item = &'s Board<'a>> {
    sheet
        .parts
        .iter()
        .filter_map(|part| if let Part::Board(board) = part { Some(&**board) } else { None })
}

/// The given legend with every other symbol of the boards, open unless they are mostly in a named
/// format. And how many cells each symbol has.
fn known_symbols(sheet: &Sheet, settings: &Settings) -> (Legend, Vec<(String, usize)>) {
    let (mut legend, mut counts) = (settings.legend.clone().unwrap_or_default(), Counts::default());
    boards(sheet).for_each(|board| counts.merge(&board.table.counts));
    counts.each.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    let (format, fit) = likeliest_format(&counts, &sheet.alphabet);
    let is_known = boards(sheet).any(|board| board.key == Key::Format(format));
    let is_mostly_known = fit.is_whole() && fit.has_landmark && 4 * fit.unknown <= counts.total;
    let format =
        settings.from.or((format != CS404 && (is_known || is_mostly_known)).then_some(format));
    let blx =
        boards(sheet).find_map(|board| board.table.header?.format.filter(|&format| format == BLX));
    let mut named = Vec::new();
    for &(symbol, count) in counts.each.iter().take(Legend::MOST_ENTRIES / 2) {
        let name = sheet.alphabet.name(symbol);
        let is_exact = |format: &&Format| {
            is_known || format.legend.iter().any(|entry| u32::from(entry.0) == symbol)
        };
        if legend.sense(&name).is_none() {
            let meaning =
                blx.or(format).filter(is_exact).and_then(|format| meaning_in(format, symbol));
            legend.set(&name, meaning.map_or(Sense::Open, Sense::Tile));
        }
        named.push((name, count));
    }
    (legend, named)
}

/// The legend with each numbering that it leaves open, the commonest first.
fn numberings(legend: &Legend, trier: &Trier) -> Vec<Legend> {
    let is_needed = trier
        .try_out(legend.clone())
        .questions()
        .any(|question| matches!(question.about, Topic::Numbering | Topic::Leftover));
    if legend.numbering(CELLS).is_some() || !is_needed {
        return vec![legend.clone()];
    }
    let numbered = |(cells, is_mixed): (Numbering, bool)| {
        let mut legend = legend.clone();
        legend.set(CELLS, Sense::Numbering(cells));
        if is_mixed && legend.numbering(TARGETS) == Some(cells) {
            legend.set(
                TARGETS,
                Sense::Numbering(Numbering { is_column_first: !cells.is_column_first, ..cells }),
            );
        }
        legend
    };
    Numbering::ALL
        .chunks(2)
        .flat_map(|pair| {
            [false, true]
                .into_iter()
                .flat_map(|is_mixed| pair.iter().map(move |&cells| (cells, is_mixed)))
        })
        .map(numbered)
        .collect()
}

impl Trier<'_, '_> {
    /// Adds the names that say a switch's kind, and then each word that reading asks about.
    fn with_words(&self, mut legend: Legend) -> Legend {
        if legend.numbering(CELLS).is_none() {
            return legend;
        }
        self.boards.iter().for_each(|board| words::guess_kinds(&board.records, &mut legend));
        let trial = self.try_out(legend.clone());
        for question in trial.questions().filter(|question| question.about == Topic::Word) {
            if legend.word(&question.name).is_none() && !question.name.contains(char::is_whitespace)
            {
                legend.set(&question.name, guess_word(&question.name, &legend, &self.boards));
            }
        }
        legend
    }

    /// `open` makes a bridge appear in most courses, and go in some. Both are offered, unless the
    /// user has said, or one of them leaves switches with nothing to do.
    fn polarities(&self, legend: Legend, given: &Legend) -> Vec<Trial> {
        let mut reversed = legend.clone();
        let is_given = given
            .0
            .iter()
            .any(|entry| words::is_open_or_close(&entry.0) && entry.1.verb().is_some());
        for (_, sense) in reversed
            .0
            .iter_mut()
            .filter(|entry| words::is_open_or_close(&entry.0) && !is_given && !is_place(&entry.0))
        {
            *sense = match *sense {
                Sense::Verb(Verb::On) => Sense::Verb(Verb::Off),
                Sense::Verb(Verb::Off) => Sense::Verb(Verb::On),
                other => other,
            };
        }
        if reversed == legend {
            return vec![self.try_out(legend)];
        }
        let both = [legend, reversed].map(|legend| self.try_out(legend));
        let fewest = both.iter().map(Trial::idle_switches).min();
        both.into_iter().filter(|trial| Some(trial.idle_switches()) == fewest).collect()
    }

    /// Adds an entry for each record that is left over. Wiring of another shape is to be ignored, since
    /// its switches then wait for the editor. Of anything else the user must say so.
    fn with_leftovers(&self, trial: &Trial) -> Legend {
        let mut legend = trial.legend.clone();
        let waits = |(_, findings): &(Reading, Findings)| {
            let has = |topic| findings.questions.iter().any(|each| each.0.about == topic);
            has(Topic::Wiring) || !has(Topic::Leftover)
        };
        let sense = if trial.readings.iter().all(waits) { Sense::Ignore } else { Sense::Open };
        for question in trial.questions().filter(|question| question.about == Topic::Leftover) {
            if legend.sense(&question.name).is_none() {
                legend.set(&question.name, sense);
            }
        }
        // A numbering that reads nothing is only noise.
        let mut plainer = legend.clone();
        plainer.0.retain(|entry| {
            ![CELLS, TARGETS].contains(&&*entry.0) || !matches!(entry.1, Sense::Numbering(_))
        });
        let is_given =
            self.settings.legend.as_ref().is_some_and(|given| given.sense(CELLS).is_some());
        let has_places = legend.0.iter().any(|entry| {
            is_place(&entry.0) && entry.0 != REST && matches!(entry.1, Sense::Tile(_))
        });
        if !is_given && !has_places && self.try_out(plainer.clone()).reads_as(trial) {
            plainer
        } else {
            legend
        }
    }
}

/// Those against which least speaks, without any that reads the boards as an earlier one does.
fn best_of(trials: Vec<Trial>) -> Vec<Trial> {
    let fewest = trials.iter().map(Trial::doubts).min();
    let mut best: Vec<Trial> = Vec::new();
    for trial in trials.into_iter().filter(|trial| Some(trial.doubts()) == fewest) {
        if !best.iter().any(|earlier| earlier.reads_as(&trial)) {
            best.push(trial);
        }
    }
    // Where the file's numbers can be the start, a symbol that merely stands once is left open.
    let starts_by = |trial: &Trial, is_it: &dyn Fn(&str) -> bool| {
        trial.legend.0.iter().any(|(name, sense)| *sense == Sense::Tile(Start) && is_it(name))
    };
    if best.iter().any(|trial| starts_by(trial, &is_place)) {
        best.retain(|trial| {
            starts_by(trial, &|name| is_place(name) || USUAL_STARTS.contains(&name))
        });
    }
    best.sort_by_cached_key(Trial::idle_switches);
    // With too many to show, the right one may be left out. So none may be whole but for its numbering.
    let is_open = |trial: &Trial| trial.legend.0.iter().any(|entry| entry.1 == Sense::Open);
    if best.len() > MOST_OFFERS && !best.iter().all(is_open) {
        let legends: Vec<_> = best.iter().map(|trial| trial.legend.clone()).collect();
        for (name, sense) in best.iter_mut().flat_map(|trial| &mut trial.legend.0) {
            if !matches!(sense, Sense::Numbering(_))
                && legends.iter().any(|other| other.sense(name).is_some_and(|its| its != *sense))
            {
                *sense = Sense::Open;
            }
        }
        let mut seen = Vec::new();
        best.retain(|trial| {
            !seen.contains(&trial.legend) && {
                seen.push(trial.legend.clone());
                true
            }
        });
    }
    best.truncate(MOST_OFFERS);
    best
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
