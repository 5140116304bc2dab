//! Showing a spot in a line.

use crate::error::Place;

/// Characters of a long line that are shown on each side of the spot.
const WINDOW: usize = 40;

/// The place of the character at `index`, from 0, in the line with this number.
pub fn place(line: usize, text: &str, index: usize) -> Place {
    let length = text.chars().count();
    let index = index.min(length);
    let skipped = index.saturating_sub(WINDOW).min(length.saturating_sub(2 * WINDOW));
    let mut excerpt = String::from(if skipped > 0 { "…" } else { "" });
    excerpt.extend(text.chars().skip(skipped).take(2 * WINDOW).map(printable));
    if skipped + 2 * WINDOW < length {
        excerpt.push('…');
    }
    let excerpt_offset = index - skipped + usize::from(skipped > 0);
    Place { line, column: index + 1, excerpt, excerpt_offset }
}

/// A character as a message quotes it.
pub fn quoted(character: char) -> String {
    if printable(character) == character && character != ' ' {
        format!("`{character}`")
    } else {
        format!("U+{:04X}", u32::from(character))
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
