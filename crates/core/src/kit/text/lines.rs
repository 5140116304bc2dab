//! The `title` and wiring lines that follow a grid.

use super::cursor::{Cursor, Fault};
use super::numbers::{Numbers, is_separator};
use super::wires::{starts_wire, take_wire};
use crate::kit::message::messages;
use crate::kit::wire::Wire;

/// What the lines say, and the offsets at which it was written.
#[derive(Clone, Default)]
pub struct LinesBelow {
    pub title: Option<String>,
    pub title_at: usize,
    pub wires: Vec<Wire>,
    /// For each wire, the offset of each cell that it names.
    pub wires_at: Vec<Vec<usize>>,
}

pub fn starts_title(mut line: Cursor) -> bool {
    line.take_word("title")
}

pub fn starts_line_below(line: Cursor) -> bool {
    starts_title(line) || starts_wire(line)
}

impl LinesBelow {
    /// Passes every such line, and stops at the end of the last.
    pub fn take(cursor: &mut Cursor) -> Result<Self, Fault> {
        let mut found = Self::default();
        loop {
            let mut next = *cursor;
            let lines = next.skip_blank();
            let (start, mid_line) = (next, lines == 0);
            if next.peek().is_none_or(|first| first.is_ascii_digit()) {
                return Ok(found);
            }
            if next.take_word("title") {
                if found.title.is_some() {
                    let help = say::keep_one_title();
                    return Err(start.fault("bad-title", say::second_title(), help));
                }
                if lines > 1 && is_above_grid(next) {
                    let message = say::title_between_levels();
                    return Err(start.fault("ambiguous", message, say::title_below_grid()));
                }
                let end = if mid_line { title_end(next)? } else { next.line_end() };
                // Only the strict parser meets other bytes, and leaves them to the importer.
                let Some(title) = next.text_to(end.at) else { return Ok(found) };
                (found.title, found.title_at, next) = (Some(title.to_owned()), start.at, end);
            } else if starts_wire(next) {
                let (wire, cells_at) = take_wire(&mut next, mid_line)?;
                found.wires.push(wire);
                found.wires_at.push(cells_at);
            } else if lines < 2 && is_misspelt_title(next) {
                return Err(start.fault("bad-title", say::misspelt_title(), say::title_form()));
            } else {
                return Ok(found);
            }
            *cursor = next;
        }
    }
}

/// Whether a header or a row is straight below this line.
fn is_above_grid(line: Cursor) -> bool {
    let mut below = line.line_end();
    let is_adjoining = below.skip_blank() == 1 && below.peek().is_some();
    let numbers = Numbers::at(below);
    let is_row = below.word_end().after_spaces().peek().is_none() && !below.starts_with("```");
    is_adjoining && (is_row || (numbers.count >= 2 && !numbers.are_zeros()))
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
        let word = end.after_spaces();
        let numbers = Numbers::at_word(word);
        let names_cell = || word.word_end().after(is_separator).take_digits().is_some();
        if word.peek().is_none()
            || (starts_wire(word) && names_cell())
            || (numbers.are_zeros() && numbers.are_header())
        {
            return Ok(end);
        }
        if numbers.count >= 2 && !(numbers.count == 3 && numbers.first[1..] == [0; 3]) {
            return Err(word.fault("ambiguous", say::title_or_header(), say::title_on_own_line()));
        }
        end = word.word_end();
    }
}

messages! {
    lean {
        second_title() = "this level already has a title";
        keep_one_title() = "keep one: a title follows the grid that it names";
        title_between_levels() = "this could name the level above, or the one below";
        title_below_grid() = "put a title straight below the grid that it names";
        misspelt_title() = "this looks like a misspelt `title`";
        title_form() = "write it as in: title Two bridges";
        title_or_header() = "these numbers could be part of the title, or the next level's header";
        title_on_own_line() = "put the title on a line of its own";
    }
}
