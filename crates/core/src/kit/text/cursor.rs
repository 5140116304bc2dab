//! Moving through text.

use std::ops::Range;

use super::characters::{first_character, is_line_break, plain};
use crate::kit::error::Error;
use crate::kit::message::Message;

/// An error, and the offset in the text of its cause.
#[derive(Clone)]
pub struct Fault {
    pub error: Error,
    pub at: usize,
}

impl Fault {
    pub fn new(at: usize, code: &'static str, message: Message, help: Message) -> Self {
        Self { error: Error::new(code, message).with_help(help), at }
    }
}

/// An offset in a text. It sees [`plain`] characters, and stops at the end of each line.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// Bytes, because the strict parser reads a file before it is decoded.
    text: &'a [u8],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub const fn new(text: &'a [u8], at: usize) -> Self {
        Self { text, at }
    }

    /// At the start of a part of a text, with which it ends.
    pub fn over(text: &'a str, span: Range<usize>) -> Self {
        Self::new(text.as_bytes(), span.start).until(span.end)
    }

    #[must_use]
    pub const fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// The same place in a text that ends early.
    #[must_use]
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end.clamp(self.at, self.text.len())], ..self }
    }

    /// The same place in a text that ends with this line.
    #[must_use]
    pub fn line(self) -> Self {
        self.until(self.line_end().at)
    }

    pub const fn span(self) -> Range<usize> {
        self.at..self.text.len()
    }

    /// The number of characters in the rest of the line.
    pub fn width(mut self) -> usize {
        self.skip(|_| true)
    }

    pub fn rest(self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// The text from here to an offset, as it was written, if it is UTF-8.
    pub fn text_to(self, end: usize) -> Option<&'a str> {
        str::from_utf8(&self.text[self.at..end]).ok()
    }

    /// The next character with the offset after it, or else the offset of the line's end.
    #[inline]
    fn look(self) -> (Option<char>, usize) {
        match self.text.get(self.at) {
            Some(&byte @ b' '..0x80) => (Some(char::from(byte)), self.at + 1),
            None | Some(b'\n') => (None, self.at),
            _ => self.look_closely(),
        }
    }

    #[inline(never)]
    fn look_closely(mut self) -> (Option<char>, usize) {
        while self.rest().first().is_some_and(|&byte| !is_line_break(byte))
            && let Some((character, length)) = first_character(self.rest())
        {
            self.at += length;
            if let Some(character) = plain(character) {
                return (Some(character), self.at);
            }
        }
        (None, self.at)
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn peek(self) -> Option<char> {
        self.look().0
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn take(&mut self) -> Option<char> {
        let (character, after) = self.look();
        character.inspect(|_| self.at = after)
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn take_if(&mut self, wanted: fn(char) -> bool) -> Option<char> {
        let (character, after) = self.look();
        character.filter(|&character| wanted(character)).inspect(|_| self.at = after)
    }

    /// Passes the wanted characters, and gives their number.
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn skip(&mut self, wanted: fn(char) -> bool) -> usize {
        let mut count = 0;
        while let (Some(character), after) = self.look()
            && wanted(character)
        {
            (self.at, count) = (after, count + 1);
        }
        count
    }

    #[must_use]
    pub fn after(mut self, wanted: fn(char) -> bool) -> Self {
        self.skip(wanted);
        self
    }

    #[must_use]
    pub fn after_spaces(self) -> Self {
        self.after(|character| character == ' ')
    }

    #[must_use]
    pub fn word_end(self) -> Self {
        self.after(|character| character != ' ')
    }

    /// Passes this text, which is given in lower case, if it is next in either case.
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn take_text(&mut self, text: &str) -> bool {
        let mut next = *self;
        let found =
            text.chars().all(|due| next.take().map(|c| c.to_ascii_lowercase()) == Some(due));
        if found {
            *self = next;
        }
        found
    }

    /// The same, if the text is a whole word.
    pub fn take_word(&mut self, word: &str) -> bool {
        let mut next = *self;
        let found = next.take_text(word) && matches!(next.peek(), None | Some(' '));
        if found {
            *self = next;
        }
        found
    }

    pub fn starts_with(mut self, text: &str) -> bool {
        self.take_text(text)
    }

    /// Passes digits. A number too large for any use is given as nine nines.
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn take_digits(&mut self) -> Option<u32> {
        let mut number = None;
        while let (Some(digit @ '0'..='9'), after) = self.look() {
            let longer = u64::from(number.unwrap_or(0)) * 10 + u64::from(digit) - u64::from(b'0');
            (number, self.at) = (Some(longer.min(999_999_999) as u32), after);
        }
        number
    }

    #[must_use]
    pub fn line_start(self) -> Self {
        let last_break = self.text[..self.at].iter().rposition(|&byte| is_line_break(byte));
        self.moved_to(last_break.map_or(0, |at| at + 1))
    }

    #[must_use]
    pub fn line_end(self) -> Self {
        let length = self.rest().iter().position(|&byte| is_line_break(byte));
        self.moved_to(length.map_or(self.text.len(), |length| self.at + length))
    }

    /// Moves to the start of the next line, or fails at the end of the text.
    pub fn next_line(&mut self) -> bool {
        *self = self.line_end();
        self.at += match self.rest() {
            [] => return false,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        true
    }

    /// Whether a line break and a digit are next, as they are between the levels of most files.
    #[inline]
    pub fn is_before_numbers(self) -> bool {
        matches!(self.rest(), [b'\n', b'0'..=b'9', ..])
    }

    /// Passes spaces, blank lines and the `>` of quoted mail, and gives the number of lines that
    /// began on the way.
    #[inline(never)]
    pub fn skip_blank(&mut self) -> usize {
        let mut lines = usize::from(self.at == 0);
        if self.is_before_numbers() {
            self.at += 1;
            return lines + 1;
        }
        loop {
            match self.look() {
                (Some(' '), after) => self.at = after,
                (Some('>'), after) if lines > 0 => self.at = after,
                (None, _) if self.next_line() => lines += 1,
                _ => return lines,
            }
        }
    }

    /// The start of the next line that is not blank.
    #[must_use]
    pub fn following_line(self) -> Self {
        let mut next = self.line_end();
        next.skip_blank();
        next
    }

    pub fn fault(self, code: &'static str, message: Message, help: Message) -> Fault {
        Fault::new(self.at, code, message, help)
    }
}
