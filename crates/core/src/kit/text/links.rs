//! Finding links among words.

use std::ops::Range;

use super::cursor::Cursor;

/// The characters that end the level in a link.
pub const CHECKSUM_LENGTH: usize = 6;

/// The first word in the rest of this line that is a link, with its fragment.
pub fn link_in(mut line: Cursor<'_>) -> Option<(Range<usize>, &[u8])> {
    while line.peek().is_some() {
        line = line.after_spaces();
        let (start, end) = (line, line.word_end());
        if let Some(fragment) = fragment_in(start.until(end.at).rest()) {
            return Some((start.at..end.at, fragment));
        }
        line = end;
    }
    None
}

/// The fragment of a word that is a link.
fn fragment_in(word: &[u8]) -> Option<&[u8]> {
    let hash = word.iter().position(|&byte| byte == b'#')?;
    let (address, mut fragment) = (&word[..hash], without_markup(&word[hash + 1..]));
    // A link ends in a letter or digit, so what follows is the punctuation of its sentence.
    while let [rest @ .., b'.' | b',' | b';' | b':' | b'!' | b'?' | b'\'' | b'`'] = fragment {
        fragment = rest;
    }
    let level = fragment.split(|&byte| byte == b'&').next().unwrap_or_default();
    let has_version = level.first().is_none_or(u8::is_ascii_digit);
    let has_shape = level.len() > CHECKSUM_LENGTH
        && level.iter().all(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    // After an address, one sign is enough: the other may be what was damaged.
    let has_scheme = address.windows(3).any(|three| three == b"://");
    // But `#sample-input` is a place on some other page.
    let is_coded = has_shape && level.iter().any(u8::is_ascii_uppercase);
    ((has_version && has_shape) || (has_scheme && (has_version || is_coded))).then_some(fragment)
}

/// Cuts off the Markdown, HTML or unspaced prose that follows a fragment, unless that would lose
/// another link.
fn without_markup(text: &[u8]) -> &[u8] {
    // Moves may be arrows.
    let mut in_options = false;
    let end = text.iter().position(|&byte| {
        in_options |= byte == b'&';
        matches!(byte, b'"' | b'<' | b'>' | b'[' | b']' | b')' | b'*')
            || !(byte.is_ascii() || in_options)
    });
    let (fragment, rest) = text.split_at(end.unwrap_or(text.len()));
    let mut others = rest.split(|&byte| byte == b'#').skip(1);
    if others.all(|other| other.starts_with(fragment)) { fragment } else { text }
}
