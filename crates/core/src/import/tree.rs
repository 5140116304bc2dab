//! Tokens grouped by their brackets into lists, with the name before a `:` or `=` as a key.

use std::ops::Range;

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
pub struct Node {
    pub token: Token,
    pub gap: Gap,
    /// Whether a list lacks the bracket that matches its first.
    pub is_unclosed: bool,
    pub members: Box<[Self]>,
    span: [u32; 2],
    key: [u32; 2],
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

    pub fn only_member(&self) -> Option<&Self> {
        if let [only] = &*self.members { Some(only) } else { None }
    }

    fn descendants(&self) -> usize {
        self.members.iter().map(|member| 1 + member.descendants()).sum()
    }

    fn ends_in_string(&self) -> bool {
        self.members.last().map_or(self.token == Token::Text, Self::ends_in_string)
    }
}

/// Cuts nodes into groups, before each that begins another.
pub fn groups(nodes: &[Node], begins: fn(&Node) -> bool) -> impl Iterator<Item = &[Node]> {
    nodes.chunk_by(move |_, next| !begins(next))
}

/// The nodes of some lines.
pub fn nodes_in(text: &str, span: Range<usize>) -> Vec<Node> {
    let (mut tree, mut line) = (Tree::default(), Cursor::over(text, span));
    while line.peek().is_some() && tree.push_line(text, &mut line, false).is_ok() {
        line = line.following_line();
    }
    tree.nodes
}

#[derive(Default)]
pub struct Tree {
    /// The statements. A list that is still open is followed by its members so far.
    pub nodes: Vec<Node>,
    /// Where the members of each open list begin, the outermost first.
    open: Vec<usize>,
    /// The first statement of the line.
    line: usize,
    /// For the next node.
    gap: Gap,
    key: [u32; 2],
}

impl Tree {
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
        self.line = self.nodes.len();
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
                    let (message, help) = (say::nested_too_deeply(NESTING), say::give_the_grid());
                    result = Err(Fault::new(span.start, "too-large", message, help));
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
        let Some(first) = self.open.first() else { return true };
        let is_aside = text[self.nodes[first - 1].start()..].starts_with('(');
        let ends_in_word =
            self.last().is_some_and(|last| last.token == Token::Word) && self.gap.is_empty();
        (is_aside && (ends_in_word || token == Token::BlankLine))
            || next.starts_with("```")
            || own_text::take(&mut next).is_some_and(|draft| draft.validate().is_ok())
    }

    /// The last member so far of the innermost list, or of the line.
    fn last(&self) -> Option<&Node> {
        self.nodes[*self.open.last().unwrap_or(&self.line)..].last()
    }

    /// Takes back the last member, if it is wanted. The next has its gap and its key.
    fn pop_if(&mut self, wanted: &dyn Fn(&Node) -> bool) -> Option<Node> {
        self.last().filter(|last| wanted(last))?;
        self.nodes.pop().inspect(|last| (self.gap, self.key) = (last.gap, last.key))
    }

    #[inline]
    fn push(&mut self, token: Token, span: Range<usize>) {
        self.nodes.push(Node {
            token,
            gap: std::mem::take(&mut self.gap),
            is_unclosed: false,
            members: Box::default(),
            span: [span.start as u32, span.end as u32],
            key: std::mem::take(&mut self.key),
        });
    }

    /// The list takes in a name or a type before it, as in `f(` and `Tile[] {`.
    fn open_list(&mut self, mut span: Range<usize>) {
        if self.gap.is_empty() && self.key[1] == 0 {
            let is_name = |last: &Node| last.token == Token::Word && last.end() == span.start;
            let is_type = |last: &Node| last.token == Token::Open && last.members.is_empty();
            if let Some(name) = self.pop_if(&|last| is_name(last) || is_type(last)).filter(is_name)
            {
                span.start = name.start();
            }
        }
        self.push(Token::Open, span);
        self.open.push(self.nodes.len());
    }

    fn close_list(&mut self, text: &str, end: usize, bracket: Option<char>) {
        // A key with no value may be a row with a slip after it.
        if let [start, end @ 1..=u32::MAX] = std::mem::take(&mut self.key) {
            self.push(Token::Sign, start as usize..end as usize);
        }
        let Some(first) = self.open.pop() else { return };
        let (members, node) = (self.nodes.split_off(first), &mut self.nodes[first - 1]);
        let brackets = node.opening(text).1.zip(bracket);
        node.is_unclosed = !matches!(brackets, Some(('(', ')') | ('[', ']') | ('{', '}')));
        (node.span[1], node.members) = (end as u32, members.into());
        self.gap = Gap::default();
    }

    /// Makes the last member the key of the next, if it can be one.
    fn take_key(&mut self, text: &str) -> bool {
        let (is_next, is_in_list) = (self.gap.is_empty(), !self.open.is_empty());
        let can_be_key = |last: &Node| match last.token {
            Token::Open => last.descendants() <= 2 && !last.ends_in_string(),
            Token::Number => is_in_list,
            token => token != Token::Sign,
        };
        let Some(mut last) = self.pop_if(&|last| is_next && can_be_key(last)) else { return false };
        let mut key = last.content(text);
        // The rest of `map[3][6]`.
        while let Some(list) =
            self.pop_if(&|it| it.token == Token::Open && it.end() == last.start())
        {
            (key.start, last) = (list.start(), list);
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
