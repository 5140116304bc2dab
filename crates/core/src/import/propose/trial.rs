//! Trying a legend on a text's boards, and what speaks against it.

use std::cmp::Reverse;

use crate::import::alphabet::Counts;
use crate::import::apply::apply;
use crate::import::choose::Key;
use crate::import::fit::Fit;
use crate::import::formats::{CS404, meaning_in, meanings};
use crate::import::legend::{Legend, Sense};
use crate::import::reading::Reading;
use crate::import::records::Field;
use crate::import::scan::History;
use crate::import::settings::Settings;
use crate::import::sheet::{Board, Sheet};
use crate::import::work::Findings;
use crate::kit::edit::Verb;
use crate::kit::error::{Error, Question, Topic};
use crate::kit::grid::Cell;
use crate::kit::layout::{Wire, WireTarget};
use crate::kit::text::format::Meaning::{Bridge, Split};
use crate::registry::Draft;

/// Each guess is tried on the first boards, up to about this many cells.
pub const TRIED_CELLS: usize = 50_000;

/// The boards as one legend reads them.
pub struct Trial {
    pub legend: Legend,
    pub readings: Vec<Reading>,
    pub findings: Vec<Findings>,
}

impl Trial {
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.findings.iter().flat_map(|findings| &findings.questions)
    }

    /// The first thing that does not fit, once no symbol is open.
    pub fn refusal(&self) -> Option<&Error> {
        let errors = self.readings.iter().filter_map(|reading| reading.level.as_ref().err());
        errors.map(|fault| &fault.error).find(|error| error.questions().is_empty())
    }

    /// How much speaks against it: first what is impossible, then what it leaves unread, and then how
    /// few symbols it has found to be switches and bridges.
    pub fn doubts(&self) -> (usize, usize, Reverse<usize>) {
        let faults = self.findings.iter().map(|findings| findings.faults.len());
        let unread = self.questions().filter(|it| !matches!(it.about, Topic::Symbol | Topic::Word));
        let senses = self.legend.0.iter().map(|entry| entry.1);
        let wired =
            senses.filter(|it| matches!(it, Sense::Switch(..) | Sense::Tile(Split | Bridge)));
        (faults.sum(), unread.count(), Reverse(wired.count()))
    }

    /// The switches that can change nothing, which a level seldom has.
    pub fn idle_switches(&self) -> usize {
        let idle = |draft: Draft| {
            let (grid, wires) = (meanings(&draft), draft.layout().wires);
            let is_idle = |target: &WireTarget| {
                let Some(tile) = grid.get(target.at) else { return false };
                let as_it_starts = if tile == Bridge { Verb::On } else { Verb::Off }.name();
                let mut all = wires.iter().flat_map(|wire| &wire.targets);
                all.all(|other| other.at != target.at || other.verb == as_it_starts)
            };
            let does_nothing = |wire: &&Wire| wire.targets.iter().take(100).all(is_idle);
            wires.iter().take(100).filter(does_nothing).count()
        };
        self.readings.iter().filter_map(Reading::to_draft).map(idle).sum()
    }

    pub fn reads_as(&self, other: &Self) -> bool {
        self.readings.iter().zip(&other.readings).all(|(a, b)| a.to_draft() == b.to_draft())
    }
}

/// A text's boards, on which legends are tried.
pub struct Trier<'a> {
    pub sheet: Sheet<'a>,
    /// What the user has said, with every other symbol of the boards.
    pub legend: Legend,
    pub start: Option<Cell>,
    /// Each symbol with its number of cells, the commonest first: in the text, and in the tried boards.
    pub symbols: Vec<(String, usize)>,
    pub tried_symbols: Vec<(String, usize)>,
    /// How many boards are tried.
    pub tried: usize,
    /// The first board that is open as the text stands.
    pub first_open: usize,
}

impl<'a> Trier<'a> {
    /// `None` if the text has no board.
    pub fn new(text: &'a str, settings: &Settings) -> Option<Self> {
        let given = settings.clone().merged();
        // Of a long text, only the first sheet that has something open is tried.
        let (mut start, mut history) = (0, History::default());
        let (first, first_open) = loop {
            let mut after = history;
            let sheet = Sheet::new(text, start, &given, &mut after);
            let open = sheet.boards().position(|it| apply(&sheet, it, &given).0.level.is_err());
            if open.is_some() || sheet.end == text.len() {
                break (sheet, open.unwrap_or(0));
            }
            (start, history) = (sheet.next, after);
        };
        let (legend, symbols) = with_symbols(&first, &given);
        let settings = Settings { legend: Some(legend.clone()), from: None, ..given };
        let sheet = Sheet::new(&text[..first.end], start, &settings, &mut history);
        let (mut counts, mut tried) = (Counts::default(), 0);
        for board in sheet.boards() {
            if counts.total < TRIED_CELLS {
                counts.merge(&board.table.counts);
                tried += 1;
            }
        }
        let named = |(symbol, count)| (sheet.alphabet.name(symbol), count);
        let tried_symbols = counts.sorted().into_iter().map(named).collect();
        let has_board = tried > 0 && !symbols.is_empty();
        has_board.then_some(Self {
            sheet,
            legend,
            start: given.start,
            symbols,
            tried_symbols,
            tried,
            first_open,
        })
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board<'a>> {
        self.sheet.boards().take(self.tried)
    }

    /// Calls a function for each field of the tried boards' records.
    pub fn visit(&self, each: &mut dyn FnMut(&Field)) {
        for record in self.boards().flat_map(|board| &board.records.fields) {
            record.visit(&mut |field| each(field));
        }
    }

    pub fn try_out(&self, legend: &Legend) -> Trial {
        self.try_on(legend, self.tried)
    }

    pub fn try_on(&self, legend: &Legend, boards: usize) -> Trial {
        let settings = Settings { from: None, legend: Some(legend.clone()), start: self.start };
        let boards = self.sheet.boards().take(boards);
        let (readings, findings) = boards.map(|board| apply(&self.sheet, board, &settings)).unzip();
        Trial { legend: legend.clone(), readings, findings }
    }
}

/// The given legend with every other symbol of the boards, open unless they are mostly in a named
/// format. And how many cells each symbol has.
fn with_symbols(sheet: &Sheet, settings: &Settings) -> (Legend, Vec<(String, usize)>) {
    let (mut legend, mut counts) = (settings.legend.clone().unwrap_or_default(), Counts::default());
    sheet.boards().for_each(|board| counts.merge(&board.table.counts));
    let fit = Fit::likeliest(&counts);
    let is_known = sheet.boards().any(|board| Some(board.key) == fit.format.map(Key::Format));
    let is_mostly_known = fit.has_both_ends() && fit.has_landmark && 4 * fit.unknown <= fit.total;
    let likely = fit.format.filter(|&format| format != CS404 && (is_known || is_mostly_known));
    let format = sheet.boards().find_map(|it| it.table.header?.format).or(settings.from).or(likely);
    let mut symbols = Vec::new();
    for (symbol, count) in counts.sorted().into_iter().take(Legend::MOST_ENTRIES / 2) {
        let meaning = format.and_then(|format| {
            meaning_in(format, symbol)
                .filter(|&it| is_known || u32::from(format.symbol(it)) == symbol)
        });
        let name = sheet.alphabet.name(symbol);
        legend.add(&name, meaning.map_or(Sense::Open, Sense::Tile));
        symbols.push((name, count));
    }
    (legend, symbols)
}
