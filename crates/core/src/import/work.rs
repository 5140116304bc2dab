//! A board while a legend is applied to it: its meanings so far, what has been used, and what is open.

use super::alphabet::Symbol;
use super::legend::{Legend, Sense};
use super::records::Field;
use super::shape::shown;
use super::sheet::Board;
use crate::kit::error::{Question, Topic};
use crate::kit::grid::{Cell, Grid};
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Fault;
use crate::kit::text::format::Meaning;
use crate::kit::text::lines::LinesBelow;

/// More open questions than this would be no help.
const MOST_QUESTIONS: usize = Legend::MOST_ENTRIES;

/// What the records say of a cell. An offer takes from it what the cell's symbol may mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// `Start`, `Goal`, or for a wired cell what its record says that it is.
    Is(Meaning),
    /// A wired cell whose record does not say.
    Wired,
    /// A bridge, and whether its first state is given.
    Bridge(bool),
}

/// What applying a legend has shown, besides a level.
#[derive(Default)]
pub struct Findings {
    /// Each with its offset, and the code of the error if it is the first.
    pub questions: Vec<(Question, usize, &'static str)>,
    /// Where the records and the grid disagree, as they do under a wrong numbering.
    pub faults: Vec<Fault>,
    pub roles: Vec<(Cell, Role)>,
}

pub struct Work<'w, 'a> {
    pub board: &'w Board<'a>,
    pub legend: &'w Legend,
    /// Of each symbol of the board.
    pub senses: Vec<(Symbol, Sense)>,
    /// A symbol that is still open is floor here.
    pub grid: Grid<Meaning>,
    pub lines: LinesBelow,
    pub used: Vec<bool>,
    pub findings: Findings,
}

impl Work<'_, '_> {
    /// `None` off the board, and where a short row was filled up.
    pub fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        self.board.table.rows.get(cell.row as usize)?.cells.get(cell.column as usize).copied()
    }

    pub fn sense_at(&self, cell: Cell) -> Option<Sense> {
        let symbol = self.symbol_at(cell)?;
        self.senses.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub fn offset(&self, cell: Cell) -> usize {
        self.board.table.rows[cell.row as usize].offset(cell.column as usize)
    }

    pub fn mark_used(&mut self, field: &Field) {
        field.visit(&mut |each| self.used[each.id] = true);
    }

    pub fn ask(
        &mut self,
        about: Topic,
        name: &str,
        at: usize,
        code: &'static str,
        message: Message,
    ) {
        let questions = &mut self.findings.questions;
        let is_asked =
            questions.iter().any(|(asked, ..)| asked.about == about && asked.name == name);
        if !is_asked && questions.len() < MOST_QUESTIONS {
            questions.push((Question { about, name: name.to_owned(), message }, at, code));
        }
    }

    pub fn ask_word(&mut self, word: &str, at: usize) {
        self.ask(Topic::Word, word, at, "unknown-word", say::what_word(shown(word)));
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

messages! {
    lean {
        what_word(word: message) = "the legend does not say what {word} means";
        cell_misfits(at: text, found: message, due: message) = "{at} is {found}, and cannot be {due}";
        cell_off_board(at: text, size: text) = "{at} is off the {size} board";
        check_numbering() = "check whether rows or columns come first, and whether they count from 0 or 1";
    }
}
