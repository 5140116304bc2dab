//! Tokens grouped by their brackets into lists, with the name before a `:` or `=` as a key.

use std::ops::{Deref, Range};

use super::lex::{Lexer, Token, unquoted};
use crate::kit::limits::NESTING;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::own_text;

/// What stands between a node and the one before it.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub comma: bool,
    pub semicolon: bool,
    /// 1 for a line break, and 2 where there is a blank line.
    pub lines: u8,
}

impl Gap {
    pub const fn is_empty(self) -> bool {
        !self.comma && !self.semicolon && self.lines == 0
    }
}

/// A word, a number, a string or a sign, or with [`Token::Open`] a list. A list begins with the
/// name before its bracket, as in `Vector(1, 2)`.
#[derive(Clone, Copy)]
pub struct Node {
    pub token: Token,
    pub gap: Gap,
    /// Whether a list lacks the bracket that matches its first.
    pub is_unclosed: bool,
    span: [u32; 2],
    key: [u32; 2],
    /// The number of nodes inside it, which follow it.
    descendants: u32,
}

impl Node {
    pub const fn start(&self) -> usize {
        self.span[0] as usize
    }

    pub const fn end(&self) -> usize {
        self.span[1] as usize
    }

    pub const fn span(&self) -> Range<usize> {
        self.start()..self.end()
    }

    pub const fn has_key(&self) -> bool {
        self.key[1] > 0
    }

    pub const fn start_of_key(&self) -> usize {
        if self.has_key() { self.key[0] as usize } else { self.start() }
    }

    pub fn key<'a>(&self, text: &'a str) -> &'a str {
        &text[self.key[0] as usize..self.key[1] as usize]
    }

    /// For a string, what is between its quotes.
    pub fn content(&self, text: &str) -> Range<usize> {
        if self.token == Token::Text { unquoted(text, self.span()) } else { self.span() }
    }

    /// For a list: the name before its bracket, and the bracket.
    pub fn opening<'a>(&self, text: &'a str) -> (&'a str, Option<char>) {
        let start = Cursor::new(text.as_bytes(), self.start());
        let bracket = start.after(|next| !matches!(next, '(' | '[' | '{'));
        (&text[start.at..bracket.at], bracket.peek())
    }

    pub fn is_call(&self, text: &str) -> bool {
        !self.opening(text).0.is_empty()
    }
}

/// A node with all that is inside it.
#[derive(Clone, Copy)]
pub struct Branch<'a>(&'a [Node]);

impl<'a> Branch<'a> {
    pub fn members(self) -> Siblings<'a> {
        Siblings(&self.0[1..])
    }

    pub fn only_member(self) -> Option<Self> {
        self.members().next().filter(|first| first.0.len() + 1 == self.0.len())
    }
}

impl Deref for Branch<'_> {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0[0]
    }
}

#[derive(Clone)]
pub struct Siblings<'a>(&'a [Node]);

impl<'a> Siblings<'a> {
    /// Of a group that [`Self::split_before`] gave, which is never empty.
    pub fn first(&self) -> Branch<'a> {
        Branch(&self.0[..=self.0[0].descendants as usize])
    }

    /// Cuts them into groups, before each node that begins another.
    pub fn split_before(mut self, begins: fn(&Node) -> bool) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let all = self.0;
            self.next()?;
            while self.0.first().is_some_and(|node| !begins(node)) {
                self.next();
            }
            Some(Self(&all[..all.len() - self.0.len()]))
        })
    }
}

impl<'a> Iterator for Siblings<'a> {
    type Item = Branch<'a>;

    fn next(&mut self) -> Option<Branch<'a>> {
        self.0.split_off(..=self.0.first()?.descendants as usize).map(Branch)
    }
}

/// All the nodes of a text, in its order.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The nodes of the line and of each open list so far, without those inside them.
    members: Vec<usize>,
    /// For each open list, its place among those.
    open: Vec<usize>,
    /// For the next node.
    gap: Gap,
    key: [u32; 2],
}

impl Tree {
    pub const fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn siblings(&self, range: Range<usize>) -> Siblings<'_> {
        Siblings(&self.nodes[range])
    }

    /// Adds the lines of a span, and gives the range of their nodes.
    pub fn push_lines(&mut self, text: &str, span: Range<usize>) -> Range<usize> {
        let (first, mut line) = (self.len(), Cursor::over(text, span));
        while line.peek().is_some() && self.push_line(text, &mut line, false).is_ok() {
            line = line.following_line();
        }
        first..self.len()
    }

    /// Passes a line, and as many more as its brackets and strings take.
    pub fn push_line(
        &mut self,
        text: &str,
        cursor: &mut Cursor,
        is_below_blank: bool,
    ) -> Result<(), Fault> {
        self.gap.lines = self.gap.lines.max(1 + u8::from(is_below_blank));
        // A value may stand below its key, but a heading that ends in a colon names nothing.
        let is_below_key = self.key[1] as usize <= cursor.at;
        if !(is_below_key && matches!(cursor.peek(), Some('"' | '\'' | '`' | '[' | '{' | '('))) {
            self.key = [0; 2];
        }
        self.members.clear();
        let (mut lexer, mut result) = (Lexer::new(*cursor), Ok(()));
        while let Some((token, span)) = lexer.next() {
            match token {
                Token::LineBreak | Token::BlankLine if self.ends_at(text, token, lexer.cursor) => {
                    break;
                }
                Token::LineBreak => self.gap.lines = self.gap.lines.max(1),
                Token::BlankLine => self.gap.lines = 2,
                Token::Comma => self.gap.comma = true,
                Token::Semicolon => self.gap.semicolon = true,
                Token::Comment => {}
                Token::Open if self.open.len() == NESTING => {
                    let message = say::nested_too_deeply(NESTING);
                    result =
                        Err(Fault::new(span.start, "too-large", message, say::give_the_grid()));
                    break;
                }
                Token::Open => self.open_list(span.clone()),
                Token::Close if !self.open.is_empty() => {
                    self.close_list(text, span.end, Cursor::over(text, span.clone()).peek());
                }
                Token::KeyMark if self.take_key(text) => {}
                Token::Word if &text[span.clone()] == "new" => {}
                Token::Word | Token::Number | Token::Text => self.push(token, span.clone()),
                Token::Sign if &text[span.clone()] == "&" => {}
                Token::Sign | Token::Close | Token::KeyMark => self.push(Token::Sign, span.clone()),
            }
            if !matches!(token, Token::LineBreak | Token::BlankLine) {
                cursor.at = lexer.cursor.at;
            }
        }
        while !self.open.is_empty() {
            self.close_list(text, cursor.at, None);
        }
        result
    }

    /// Whether a line break ends the statement. Prose may leave a bracket open, and that must not
    /// swallow the levels below it.
    fn ends_at(&self, text: &str, token: Token, mut next: Cursor) -> bool {
        let Some(&outermost) = self.open.first() else { return true };
        let is_aside = text[self.nodes[self.members[outermost]].start()..].starts_with('(');
        let ends_in_word =
            self.last().is_some_and(|last| last.token == Token::Word) && self.gap.is_empty();
        (is_aside && (ends_in_word || token == Token::BlankLine))
            || next.starts_with("```")
            || own_text::take(&mut next).is_some_and(|draft| draft.validate().is_ok())
    }

    /// The last member so far of the innermost list, or of the line.
    fn last(&self) -> Option<Node> {
        let first = self.open.last().map_or(0, |&list| list + 1);
        self.members[first..].last().map(|&index| self.nodes[index])
    }

    /// Takes back the last member. The next has its gap and its key.
    fn pop(&mut self, last: Node) {
        self.nodes.truncate(self.members.pop().unwrap_or_default());
        (self.gap, self.key) = (last.gap, last.key);
    }

    fn push(&mut self, token: Token, span: Range<usize>) {
        self.members.push(self.nodes.len());
        self.nodes.push(Node {
            token,
            gap: std::mem::take(&mut self.gap),
            is_unclosed: false,
            span: [span.start as u32, span.end as u32],
            key: std::mem::take(&mut self.key),
            descendants: 0,
        });
    }

    /// The list takes in a name or a type before it, as in `f(` and `Tile[] {`.
    fn open_list(&mut self, mut span: Range<usize>) {
        if let Some(last) = self.last().filter(|_| self.gap.is_empty() && self.key[1] == 0) {
            if last.token == Token::Word && last.end() == span.start {
                self.pop(last);
                span.start = last.start();
            } else if last.token == Token::Open && last.descendants == 0 {
                self.pop(last);
            }
        }
        self.open.push(self.members.len());
        self.push(Token::Open, span);
    }

    fn close_list(&mut self, text: &str, end: usize, bracket: Option<char>) {
        // A key with no value may be a row with a slip after it.
        if let [start, end @ 1..=u32::MAX] = std::mem::take(&mut self.key) {
            self.push(Token::Sign, start as usize..end as usize);
        }
        let list = self.open.pop().unwrap_or_default();
        self.members.truncate(list + 1);
        let index = self.members[list];
        let descendants = (self.nodes.len() - index - 1) as u32;
        let node = &mut self.nodes[index];
        let brackets = node.opening(text).1.zip(bracket);
        node.is_unclosed = !matches!(brackets, Some(('(', ')') | ('[', ']') | ('{', '}')));
        (node.span[1], node.descendants) = (end as u32, descendants);
        self.gap = Gap::default();
    }

    /// Makes the last member the key of the next, if it can be one.
    fn take_key(&mut self, text: &str) -> bool {
        let Some(mut last) = self.last().filter(|_| self.gap.is_empty()) else { return false };
        let holds_strings = self.nodes.last().is_some_and(|node| node.token == Token::Text);
        match last.token {
            Token::Open if last.descendants > 2 || holds_strings => return false,
            Token::Number if self.open.is_empty() => return false,
            Token::Sign => return false,
            _ => {}
        }
        let mut key = last.content(text);
        self.pop(last);
        // The rest of `map[3][6]`.
        while let Some(before) = self.last().filter(|before| before.end() == last.start())
            && before.token == Token::Open
        {
            self.pop(before);
            (key.start, last) = (before.start(), before);
        }
        // In `rows: List = …` the first name is the key.
        if !last.has_key() {
            self.key = [key.start as u32, key.end as u32];
        }
        true
    }
}

messages! {
    lean {
        nested_too_deeply(most: number) = "brackets are nested more than {most} deep, which is the limit";
        give_the_grid() = "give the level without the code around it";
    }
}
