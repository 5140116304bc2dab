//! Characters as the readers see them, and line breaks.

use std::borrow::Cow;

/// The first character and its length. Bytes that are not UTF-8 are a replacement character.
pub fn first_character(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    Some(match chunk.valid().chars().next() {
        Some(character) => (character, character.len_utf8()),
        None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
    })
}

/// The ASCII character for which a word processor or a keyboard put this one. `None` is for those
/// that cannot be seen.
pub const fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\t'
        | '\x0b'
        | '\x0c'
        | '\x1a'
        | '\u{85}'
        | '\u{a0}'
        | '\u{2000}'..='\u{200a}'
        | '\u{2028}'
        | '\u{2029}'
        | '\u{202f}'
        | '\u{205f}'
        | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{ff01}'..='\u{ff5e}' => (character as u32 - 0xfee0) as u8 as char,
        _ => character,
    })
}

/// The same characters, with ASCII for the full-width ones that a Chinese keyboard types.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |character| match character {
        '\u{3000}' | '‘'..='”' | '！'..='～' => plain(character).unwrap_or(character),
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

pub const fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Counts LF, CR and CRLF alike.
#[expect(clippy::needless_bitwise_bool, reason = "branches would keep it from vectorising")]
pub fn count_line_breaks(bytes: &[u8]) -> usize {
    const RUN: usize = 128;
    let Some(&last) = bytes.last() else { return 0 };
    let ends = |(&byte, &next): (&u8, &u8)| {
        u8::from((byte == b'\n') | ((byte == b'\r') & (next != b'\n')))
    };
    // With a sum that fits in a byte, this vectorises.
    let count =
        |(run, next): (&[u8], &[u8])| usize::from(run.iter().zip(next).map(ends).sum::<u8>());
    let runs = bytes.chunks(RUN).zip(bytes[1..].chunks(RUN));
    runs.map(count).sum::<usize>() + usize::from(is_line_break(last))
}
