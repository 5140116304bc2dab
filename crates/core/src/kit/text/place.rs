//! Showing a spot in a line.

use super::characters::{count_line_breaks, is_line_break};
use crate::kit::error::Place;
use crate::kit::message::{Message, messages};

/// Characters of a long line that are shown on each side of the spot.
const SIDE: usize = 40;

/// Keeps count of lines and columns, so that finding a place costs only the way from the last one.
#[derive(Clone, Copy)]
pub struct Locator {
    pub at: usize,
    pub line: usize,
    column: usize,
}

impl Locator {
    /// For a text whose first line has this number.
    pub const fn new(line: usize) -> Self {
        Self { at: 0, line, column: 1 }
    }

    #[must_use]
    pub fn moved_to(self, text: &str, at: usize) -> Self {
        let bytes = text.as_bytes();
        // The middle of a CRLF is in the line that it ends.
        let at = at - usize::from(at > 0 && bytes[at - 1..].starts_with(b"\r\n"));
        let passed = &bytes[at.min(self.at)..at.max(self.at)];
        let width = |line: &[u8]| line.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        let breaks = count_line_breaks(passed);
        let column = match breaks {
            0 if at < self.at => self.column - width(passed),
            0 => self.column + width(passed),
            _ => 1 + width(bytes[..at].rsplit(|&byte| is_line_break(byte)).next().unwrap_or(&[])),
        };
        let line = if at < self.at { self.line - breaks } else { self.line + breaks };
        Self { at, line, column }
    }

    pub fn place(self, text: &str) -> Place {
        let (before, after) = text.split_at(self.at);
        let shown = SIDE.min(self.column - 1);
        let from = before.char_indices().rev().take(shown).last().map_or(self.at, |first| first.0);
        let is_cut = shown < self.column - 1;
        let mut excerpt = String::from(if is_cut { "…" } else { "" });
        let mut rest = after.chars().take_while(|&next| next != '\n' && next != '\r');
        excerpt.extend(before[from..].chars().chain(rest.by_ref().take(SIDE + 1)).map(printable));
        excerpt.extend(rest.next().map(|_| '…'));
        let excerpt_offset = shown + usize::from(is_cut);
        Place { line: self.line, column: self.column, excerpt, excerpt_offset }
    }
}

/// The place of an offset in a whole text.
pub fn place(text: &str, at: usize) -> Place {
    Locator::new(1).moved_to(text, at).place(text)
}

/// Where a part of a text begins in it.
pub fn offset_in(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A symbol or a word as a message quotes it.
pub fn quoted_name(name: &str) -> Message {
    let short = || name.chars().filter(|next| !next.is_control()).take(30).collect::<String>();
    name.parse().map_or_else(|_| say::symbol(short()), quoted)
}

/// A character as a message quotes it.
pub fn quoted(character: char) -> Message {
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        ' ' => say::space(),
        char::REPLACEMENT_CHARACTER => say::not_utf8(),
        '!'..='~' => say::symbol(character),
        _ if printable(character) == character => say::symbol_with_code(character, code),
        _ => Message::verbatim(code),
    }
}

/// Replaces what would steer a terminal or reorder the line.
const fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    }
}

messages! {
    lean {
        space() = "a space";
        not_utf8() = "a character that is not UTF-8";
        symbol(symbol: text) = "`{symbol}`";
        symbol_with_code(symbol: text, code: text) = "`{symbol}` ({code})";
    }
}
