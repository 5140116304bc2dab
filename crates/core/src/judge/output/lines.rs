//! From bytes, as they arrive, to lines of bounded length.

use encoding_rs::{Decoder, UTF_8};

use crate::kit::text::characters::is_line_break;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without the space around it.
    pub text: &'a str,
    pub is_indented: bool,
    /// It was too long, and the text is only its beginning.
    pub is_cut: bool,
}

pub struct Lines {
    decoder: Decoder,
    splitter: Splitter,
}

impl Lines {
    /// Keeps up to `longest` bytes of a line.
    pub fn new(longest: usize) -> Self {
        Self { decoder: UTF_8.new_decoder(), splitter: Splitter { longest, ..Splitter::default() } }
    }

    pub fn push(&mut self, bytes: &[u8], is_last: bool, take: &mut impl FnMut(Line)) {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, &mut text, is_last);
        self.splitter.push(text.as_bytes(), take);
        if is_last && !self.splitter.line.is_empty() {
            self.splitter.end_line(take);
        }
    }
}

#[derive(Default)]
struct Splitter {
    longest: usize,
    line: Vec<u8>,
    is_cut: bool,
    ended: usize,
    follows_return: bool,
}

impl Splitter {
    fn push(&mut self, bytes: &[u8], take: &mut impl FnMut(Line)) {
        for piece in bytes.split_inclusive(|&byte| is_line_break(byte)) {
            let follows_return =
                std::mem::replace(&mut self.follows_return, piece.ends_with(b"\r"));
            match piece.split_last() {
                Some((b'\n', [])) if follows_return => {}
                Some((&last, text)) if is_line_break(last) => {
                    self.extend(text);
                    self.end_line(take);
                }
                _ => self.extend(piece),
            }
        }
    }

    fn extend(&mut self, bytes: &[u8]) {
        let room = self.longest - self.line.len();
        self.is_cut |= bytes.len() > room;
        self.line.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    fn end_line(&mut self, take: &mut impl FnMut(Line)) {
        // A line that was cut may end inside a character.
        let text = self.line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        self.ended += 1;
        take(Line {
            number: self.ended,
            text: text.trim_matches(is_padding),
            is_indented: text.starts_with([' ', '\t']),
            is_cut: std::mem::take(&mut self.is_cut),
        });
        self.line.clear();
    }
}

const fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\x1a')
}
