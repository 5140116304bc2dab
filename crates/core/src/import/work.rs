//! A board while a legend is applied to it: its meanings so far, what has been used, and what is open.

use super::alphabet::{Alphabet, BLANK, Symbol, ascii};
use super::choose::Key;
use super::formats::meaning_in;
use super::legend::{Legend, Sense};
use super::note::Remark;
use super::records::Field;
use super::sheet::{Board, Sheet};
use crate::kit::error::{Question, Topic};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Fault;
use crate::kit::text::format::Meaning;
use crate::kit::text::lines::LinesBelow;
use crate::kit::text::place::quoted_name;

/// More open questions than this would be no help.
pub const MOST_QUESTIONS: usize = Legend::MOST_ENTRIES;

/// What applying a legend has shown, besides a level.
#[derive(Default)]
pub struct Findings {
    pub questions: Vec<Question>,
    /// The offset of the first question, and the code of its error.
    pub first_question: Option<(usize, &'static str)>,
    /// Where the records and the grid disagree, as they do under a wrong numbering.
    pub faults: Vec<Fault>,
    /// What the records say that cells are. An offer takes from it what their symbols may mean.
    pub roles: Vec<(Cell, Meaning)>,
}

pub fn ask_once(questions: &mut Vec<Question>, new: Question) {
    let is_same = |asked: &Question| asked.about == new.about && asked.name == new.name;
    if questions.len() < MOST_QUESTIONS && !questions.iter().any(is_same) {
        questions.push(new);
    }
}

pub struct Work<'a> {
    pub text: &'a str,
    pub alphabet: &'a Alphabet,
    pub board: &'a Board<'a>,
    pub legend: &'a Legend,
    /// Of each symbol of the board.
    pub senses: Vec<(Symbol, Sense)>,
    /// A symbol that is still open is floor here.
    pub grid: Grid<Meaning>,
    pub lines: LinesBelow,
    pub used: Vec<bool>,
    pub findings: Findings,
    pub notes: Vec<(Remark, usize)>,
}

impl<'a> Work<'a> {
    /// Gives the cells their meanings. Short rows are filled up with void.
    pub fn new(sheet: &'a Sheet, board: &'a Board, legend: &'a Legend, width: usize) -> Self {
        let (table, alphabet) = (&board.table, &sheet.alphabet);
        let sense = |symbol| {
            let given = match board.key {
                Key::Format(format) => meaning_in(format, symbol).map(Sense::Tile),
                Key::Legend => legend.tile(&alphabet.name(symbol)),
                Key::Unknown => Some(Sense::Open),
            };
            let is_void = symbol == BLANK && table.is_quoted();
            given.unwrap_or(if is_void { Sense::Tile(Meaning::Void) } else { Sense::Open })
        };
        let senses: Vec<_> = table.counts.each.iter().map(|each| (each.0, sense(each.0))).collect();
        let meaning = |symbol| match sense_of(&senses, symbol) {
            Some(Sense::Tile(meaning)) => meaning,
            Some(Sense::Switch(weight, _)) => weight.unwrap_or(Meaning::Soft),
            _ => Meaning::Floor,
        };
        // A search for each of a million cells would be slow.
        let mut by_byte = [Meaning::Floor; 128];
        for byte in senses.iter().filter_map(|entry| ascii(entry.0)) {
            by_byte[usize::from(byte)] = meaning(byte.into());
        }
        let look_up = |&cell| by_byte.get(cell as usize).copied().unwrap_or_else(|| meaning(cell));
        let mut values = Vec::with_capacity(table.rows.len() * width);
        for row in &table.rows {
            values.extend(row.cells.iter().map(look_up));
            values.resize(values.len() + width - row.width(), Meaning::Void);
        }
        Self {
            text: sheet.text,
            alphabet,
            board,
            legend,
            senses,
            grid: Grid::new(Size::new(table.rows.len() as u32, width as u32), values),
            lines: board.lines.clone(),
            used: vec![false; board.records.count],
            findings: Findings::default(),
            notes: table.notes.clone(),
        }
    }

    pub fn sense_at(&self, cell: Cell) -> Option<Sense> {
        sense_of(&self.senses, self.board.table.symbol_at(cell)?)
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.grid.values().contains(&meaning)
    }

    /// Where a cell was written. For one that is off the board, where the board begins.
    pub fn offset(&self, cell: Cell) -> usize {
        if !self.grid.size().contains(cell) {
            return self.board.span.start;
        }
        self.board.table.rows[cell.row as usize].offset(cell.column as usize)
    }

    pub fn mark_used(&mut self, field: &Field) {
        field.visit(&mut |each| self.used[each.id] = true);
    }

    pub fn ask(&mut self, about: Topic, name: &str, at: usize, code: &'static str, text: Message) {
        self.findings.first_question.get_or_insert((at, code));
        let question = Question { about, name: name.to_owned(), message: text };
        ask_once(&mut self.findings.questions, question);
    }

    pub fn ask_word(&mut self, word: &str, at: usize) {
        self.ask(Topic::Word, word, at, "unknown-word", say::what_word(quoted_name(word)));
    }

    /// Asks for what the legend leaves out about the symbol of a switch.
    pub fn ask_switch(&mut self, cell: Cell, at: usize, question: fn(Message) -> Message) {
        if let Some(symbol) = self.board.table.symbol_at(cell) {
            let name = self.alphabet.name(symbol);
            self.ask(Topic::Symbol, &name, at, "not-wired", question(quoted_name(&name)));
        }
    }

    /// Notes that a record names a cell which is not what it should be.
    pub fn misfit(&mut self, cell: Cell, due: Meaning, at: usize) {
        let message = match self.grid.get(cell) {
            Some(found) => say::cell_misfits(cell, found.noun(), due.noun()),
            None => say::cell_off_board(cell, self.grid.size()),
        };
        let code = if due == Meaning::Start { "bad-start" } else { "wrong-tile" };
        self.findings.faults.push(Fault::new(at, code, message, say::check_numbering()));
    }
}

fn sense_of(senses: &[(Symbol, Sense)], symbol: Symbol) -> Option<Sense> {
    senses.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}

messages! {
    lean {
        what_word(word: message) = "the legend does not say what {word} means";
        cell_misfits(at: text, found: message, due: message) = "{at} is {found}, and cannot be {due}";
        cell_off_board(at: text, size: text) = "{at} is off the {size} board";
        check_numbering() = "check whether rows or columns come first, and whether they count from 0 or 1";
    }
}
