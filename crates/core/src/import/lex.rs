//! Source code and JSON as tokens. It knows no meaning, and never fails.

use std::ops::Range;

use crate::kit::text::cursor::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word,
    Number,
    /// A string, with its quotes.
    Text,
    /// Any other character.
    Sign,
    Open,
    Close,
    Comma,
    Semicolon,
    /// What follows a key: `:`, `=` or an arrow.
    KeyMark,
    Comment,
    LineBreak,
    BlankLine,
}

pub struct Lexer<'a> {
    pub cursor: Cursor<'a>,
    last: Token,
    /// The end of a line in which a `#` has been found to be a tile.
    no_comment_until: usize,
}

impl<'a> Lexer<'a> {
    pub const fn new(cursor: Cursor<'a>) -> Self {
        Self { cursor, last: Token::LineBreak, no_comment_until: 0 }
    }

    fn take(&mut self, follows_space: bool) -> Option<Token> {
        let start = self.cursor;
        let cursor = &mut self.cursor;
        let Some(first) = cursor.take() else {
            let lines = cursor.skip_blank() - usize::from(start.at == 0);
            let token = if lines > 1 { Token::BlankLine } else { Token::LineBreak };
            return (lines > 0).then_some(token);
        };
        let second = cursor.peek();
        Some(match (first, second) {
            ('(' | '[' | '{', _) => Token::Open,
            (')' | ']' | '}', _) => Token::Close,
            (',', _) => Token::Comma,
            (';', _) => Token::Semicolon,
            ('/', Some('*')) => {
                let length = cursor.rest()[1..].windows(2).position(|pair| pair == b"*/");
                cursor.at += length.map_or(cursor.rest().len(), |length| length + 3);
                Token::Comment
            }
            ('/', Some('/')) => self.comment(),
            ('-', _) if follows_space && cursor.starts_with("- ") => self.comment(),
            ('#', _) if follows_space && self.is_comment() => self.comment(),
            ('=' | '!' | '<' | '>' | '+', Some('=')) | (':', Some(':')) | ('\\', _) => {
                self.cursor.take();
                Token::Sign
            }
            ('=' | '-', Some('>')) | (':', Some('=')) => {
                self.cursor.take();
                Token::KeyMark
            }
            (':' | '=', _) => Token::KeyMark,
            ('\'', _) if self.last == Token::Word && !follows_space => Token::Sign,
            ('"' | '\'' | '`', _) => self.string(start, first),
            ('-', Some('0'..='9')) if follows_space || self.last != Token::Number => {
                self.cursor.take_digits();
                Token::Number
            }
            _ if is_in_word(first) => self.word(start),
            _ => Token::Sign,
        })
    }

    fn comment(&mut self) -> Token {
        self.cursor = self.cursor.line_end();
        Token::Comment
    }

    /// After a `#`. One that stands in place of a row's quote or bracket must not hide the row.
    fn is_comment(&mut self) -> bool {
        if self.cursor.at < self.no_comment_until {
            return false;
        }
        let end = self.cursor.line_end().at;
        let rest = self.cursor.until(end).rest();
        let count = |wanted: &[u8]| rest.iter().filter(|byte| wanted.contains(byte)).count();
        let is_whole = count(b"\"'") % 2 == 0 && count(b")]}") <= count(b"([{");
        let is_comment = is_whole || self.cursor.peek() == Some(' ');
        if !is_comment {
            self.no_comment_until = end;
        }
        is_comment
    }

    /// A name may have dots in it, as `Tile.FLOOR` does, and end as `vec!` does.
    fn word(&mut self, start: Cursor<'a>) -> Token {
        loop {
            self.cursor.skip(is_in_word);
            let mut next = self.cursor;
            match next.take() {
                Some('.') if next.peek().is_some_and(is_in_word) => self.cursor = next,
                Some('!') if next.peek() == Some('[') => self.cursor = next,
                _ => break,
            }
        }
        let is_number = start.after(|next| next.is_ascii_digit()).at == self.cursor.at;
        if is_number { Token::Number } else { Token::Word }
    }

    /// A quote that is never closed is a mere sign.
    fn string(&mut self, start: Cursor<'a>, quote: char) -> Token {
        let mut next = start;
        let length = quote_length(start);
        let is_value = !matches!(self.last, Token::Word | Token::Number | Token::Sign);
        let spans_lines = length == 3 || (quote == '`' && is_value);
        (0..length).for_each(|_| _ = next.take());
        let mut closed = 0;
        while closed < length {
            match next.take() {
                Some(character) if character == quote => closed += 1,
                Some('\\') => (_, closed) = (next.take(), 0),
                None if !(spans_lines && next.next_line()) => return Token::Sign,
                _ => closed = 0,
            }
        }
        self.cursor = next;
        Token::Text
    }

    /// Passes the likes of `.stripMargin` and `.split('')`, which leave a string's rows as they are.
    fn skip_methods(&mut self) {
        let mut next = self.cursor;
        while next.take_text(".") && next.skip(is_in_word) > 0 {
            let arguments = ["()", "('')", "(\"\")", "('\\n')", "(\"\\n\")", "('|')"];
            if !arguments.iter().any(|each| next.take_text(each)) && next.peek() == Some('(') {
                return;
            }
            self.cursor = next;
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = (Token, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let begins_line = matches!(self.last, Token::LineBreak | Token::BlankLine);
        let follows_space = self.cursor.skip(|next| next == ' ') > 0 || begins_line;
        let start = self.cursor.at;
        self.last = self.take(follows_space)?;
        let end = self.cursor.at;
        if self.last == Token::Text {
            self.skip_methods();
        }
        Some((self.last, start..end))
    }
}

const fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || character >= 'À'
}

/// Three for a long string.
fn quote_length(mut start: Cursor) -> usize {
    let quote = start.take();
    if start.take() == quote && start.take() == quote { 3 } else { 1 }
}

/// What is between the quotes of a [`Token::Text`].
pub fn unquoted(text: &str, token: Range<usize>) -> Range<usize> {
    let mut start = Cursor::new(text.as_bytes(), token.start).until(token.end);
    let length = quote_length(start);
    (0..length).for_each(|_| _ = start.take());
    let closing = text[token.clone()].char_indices().nth_back(length - 1);
    start.at..closing.map_or(start.at, |(offset, _)| start.at.max(token.start + offset))
}
