//! `switch` and `split` lines.

use super::cursor::{Cursor, Fault};
use crate::kit::edit::Verb;
use crate::kit::grid::Cell;
use crate::kit::message::{Message, messages};
use crate::kit::wire::{Effect, Wire};

/// Also true if the first word is misspelt, which must not make the line a heading.
pub fn starts_wire(mut cursor: Cursor) -> bool {
    if cursor.take_word("switch") || cursor.take_word("split") {
        // Prose and programs have these words too.
        let next = cursor.after(|next| matches!(next, ' ' | '('));
        return next.peek().is_none_or(|first| first.is_ascii_digit());
    }
    cursor.take_text("s") && cursor.skip(|next| next.is_ascii_alphabetic() || next == ':') > 2 && {
        let mut line = Line { cursor, form: say::switch_form, cells_at: Vec::new() };
        line.try_cell().is_some() && (line.next_word().take_text("to") || line.switch().is_ok())
    }
}

/// Passes a wire, and gives the offset of each cell that it names. Only one that began in the
/// middle of a line may end in the middle of it.
pub fn take_wire(cursor: &mut Cursor, mid_line: bool) -> Result<(Wire, Vec<usize>), Fault> {
    let is_switch = cursor.take_word("switch");
    if !is_switch && !cursor.take_word("split") {
        return Err(cursor.fault("bad-wiring", say::expected_wire(), say::correct_spelling()));
    }
    let form = if is_switch { say::switch_form } else { say::split_form };
    let mut line = Line { cursor: *cursor, form, cells_at: Vec::new() };
    let at = line.cell()?;
    let effect = if is_switch { line.switch()? } else { line.split()? };
    if !mid_line && line.next_word().peek().is_some() {
        return Err(line.fault(if is_switch {
            say::expected_cell_or_verb()
        } else {
            say::expected_line_end()
        }));
    }
    *cursor = line.cursor;
    Ok((Wire { at, effect }, line.cells_at))
}

/// Passes `3,5`, with or without spaces and parentheses.
pub fn take_cell(cursor: &mut Cursor) -> Option<Cell> {
    let mut next = *cursor;
    next.take_text("(");
    let row = next.take_digits()?;
    next = next.after_spaces();
    next.take_if(|comma| comma == ',')?;
    next = next.after_spaces();
    let column = next.take_digits()?;
    next.take_text(")");
    *cursor = next;
    Some(Cell::new(row as i32 - 1, column as i32 - 1))
}

struct Line<'a> {
    cursor: Cursor<'a>,
    form: fn() -> Message,
    cells_at: Vec<usize>,
}

impl<'a> Line<'a> {
    fn switch(&mut self) -> Result<Effect, Fault> {
        let mut actions = Vec::new();
        while let Some(verb) = Verb::ALL.into_iter().find(|verb| self.word(verb.name())) {
            actions.push((verb, self.cell()?));
            while let Some(bridge) = self.try_cell() {
                actions.push((verb, bridge));
            }
        }
        if actions.is_empty() {
            return Err(self.fault(say::expected_verb()));
        }
        Ok(Effect::Switch(actions))
    }

    fn split(&mut self) -> Result<Effect, Fault> {
        if !self.word("to") {
            return Err(self.fault(say::expected_to()));
        }
        Ok(Effect::Split([self.cell()?, self.cell()?]))
    }

    fn next_word(&self) -> Cursor<'a> {
        self.cursor.after(|next| matches!(next, ' ' | ',' | ';'))
    }

    fn word(&mut self, word: &str) -> bool {
        let mut next = self.next_word();
        let found = next.take_word(word);
        if found {
            self.cursor = next;
        }
        found
    }

    fn try_cell(&mut self) -> Option<Cell> {
        let start = self.next_word();
        let mut next = start;
        let cell = take_cell(&mut next)?;
        self.cursor = next;
        self.cells_at.push(start.at);
        Some(cell)
    }

    fn cell(&mut self) -> Result<Cell, Fault> {
        self.try_cell().ok_or_else(|| self.fault(say::expected_cell()))
    }

    fn fault(&self, message: Message) -> Fault {
        self.next_word().fault("bad-wiring", message, (self.form)())
    }
}

messages! {
    lean {
        switch_form() = "write it as in: switch 1,3 toggle 3,5 3,6 on 2,4 off 2,5";
        split_form() = "write it as in: split 2,4 to 1,7 3,7";
        expected_wire() = "`switch` or `split` should come here";
        correct_spelling() = "correct the spelling";
        expected_cell_or_verb() = "a cell or a verb should come here";
        expected_line_end() = "the end of the line should come here";
        expected_verb() = "`toggle`, `on` or `off` should come here";
        expected_to() = "`to` should come here";
        expected_cell() = "a cell, as row,column, should come here";
    }
}
