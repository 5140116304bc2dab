//! The `title`, `switch` and `split` lines that follow a grid.

use super::cursor::{Cursor, Fault};
use super::encoding::characters;
use super::header::{Numbers, is_separator};
use crate::bloxorz::Wire;
use crate::bloxorz::text::{starts_wire, take_wire};

#[derive(Default)]
pub struct Notes {
    pub title: Option<String>,
    pub title_at: usize,
    pub wires: Vec<Wire>,
    /// For each wire, the offset of each cell that it names.
    pub wires_at: Vec<Vec<usize>>,
}

pub fn starts_note(mut cursor: Cursor) -> bool {
    cursor.take_word("title") || starts_wire(cursor)
}

impl Notes {
    /// Passes every such line, and stops at the end of the last.
    pub fn take(cursor: &mut Cursor) -> Result<Self, Fault> {
        let mut notes = Self::default();
        loop {
            let mut next = *cursor;
            let lines = next.skip_blank();
            let mid_line = lines == 0;
            let start = next;
            if next.peek().is_none_or(|first| first.is_ascii_digit()) {
                return Ok(notes);
            }
            if next.take_word("title") {
                if notes.title.is_some() {
                    let help = "keep one: a title follows the grid that it names";
                    return Err(start.fault("bad-title", "this level already has a title", help));
                }
                let end = if mid_line { title_end(next)? } else { next.line_end() };
                notes.title = Some(characters(next.bytes(end.at - next.at)).collect());
                (notes.title_at, next) = (start.at, end);
            } else if starts_wire(next) {
                let (wire, cells_at) = take_wire(&mut next, mid_line)?;
                notes.wires.push(wire);
                notes.wires_at.push(cells_at);
            } else if lines < 2 && is_misspelt_title(next) {
                let help = "write it as in: title Two bridges";
                return Err(start.fault("bad-title", "this looks like a misspelt `title`", help));
            } else {
                return Ok(notes);
            }
            *cursor = next;
        }
    }
}

/// The likes of `titel` and `Title:`, which would be skipped as a heading.
fn is_misspelt_title(mut word: Cursor) -> bool {
    word.take_text("ti")
        && word.skip(|next| matches!(next.to_ascii_lowercase(), 't' | 'l' | 'e')) >= 2
        && matches!(word.peek(), Some(' ' | ':' | '='))
}

/// Where a title ends that has lost its line breaks.
fn title_end(mut end: Cursor) -> Result<Cursor, Fault> {
    loop {
        let word = end.after(|character| character == ' ');
        let numbers = Numbers::at_word(word);
        let names_cell = || word.word_end().after(is_separator).take_digits().is_some();
        if word.peek().is_none()
            || (starts_wire(word) && names_cell())
            || (numbers.are_zeros() && numbers.are_header())
        {
            return Ok(end);
        }
        if numbers.count >= 2 && !(numbers.count == 3 && numbers.first[1..] == [0; 3]) {
            let message = "these numbers could be part of the title, or the next level's header";
            return Err(word.fault("ambiguous", message, "put the title on a line of its own"));
        }
        end = word.word_end();
    }
}
