//! What stands around a board, as plain values: cells, numbers, words and groups of them.

use std::ops::Range;

use super::legend::Numbering;
use super::lex::Token;
use super::tree::Node;
use crate::kit::grid::Cell;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::numbers::{Numbers, is_separator};

/// Two numbers that may name a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pair {
    pub numbers: [i32; 2],
    /// Whether keys say that they are a row and a column.
    pub is_row_first: bool,
}

impl Pair {
    pub const fn of(numbers: [i32; 2]) -> Self {
        Self { numbers, is_row_first: false }
    }

    pub const fn cell(self, Numbering { is_column_first, first }: Numbering) -> Cell {
        let [a, b] = self.numbers;
        let (row, column) = if is_column_first && !self.is_row_first { (b, a) } else { (a, b) };
        Cell::new(row - first, column - first)
    }
}

pub enum Value<'a> {
    Pair(Pair),
    Number(i32),
    /// A string, or a name. Of `Action.TOGGLE` it is the last part.
    Word(&'a str),
    Flag(bool),
    Group(Vec<Field<'a>>),
    Other,
}

pub struct Field<'a> {
    /// Empty if it has none.
    pub key: &'a str,
    /// The name before its bracket, if it is a call.
    pub callee: &'a str,
    pub value: Value<'a>,
    pub span: Range<usize>,
    /// Its number among a board's fields, which those inside it precede.
    pub id: usize,
}

impl<'a> Field<'a> {
    pub fn members(&self) -> &[Self] {
        if let Value::Group(members) = &self.value { members } else { &[] }
    }

    /// Calls a function for it and for all that is inside it.
    pub fn visit<'f>(&'f self, each: &mut dyn FnMut(&'f Self)) {
        each(self);
        self.members().iter().for_each(|member| member.visit(each));
    }

    /// Whether something is so of it, or of anything inside it.
    pub fn holds(&self, is_so: &dyn Fn(&Self) -> bool) -> bool {
        is_so(self) || self.members().iter().any(|member| member.holds(is_so))
    }

    pub fn has_key(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| key.eq_ignore_ascii_case(self.key))
    }

    pub const fn pair(&self) -> Option<Pair> {
        if let Value::Pair(pair) = self.value { Some(pair) } else { None }
    }

    pub const fn word(&self) -> Option<&'a str> {
        if let Value::Word(word) = self.value { Some(word) } else { None }
    }

    pub fn bare_number(&self) -> Option<i32> {
        match self.value {
            Value::Number(number) if self.key.is_empty() => Some(number),
            _ => None,
        }
    }
}

/// The records of one board.
#[derive(Default)]
pub struct Records<'a> {
    pub fields: Vec<Field<'a>>,
    /// How many fields there are at any depth.
    pub count: usize,
}

impl<'a> Records<'a> {
    pub fn new<'n>(text: &'a str, statements: impl Iterator<Item = &'n [Node]>) -> Self {
        let mut this = Self::default();
        this.fields = statements.filter_map(|nodes| this.statement(text, nodes)).collect();
        pair_axes(&mut this.fields);
        this
    }

    /// The numbers that have no name, in their order, each with the field that holds it.
    pub fn bare_numbers(&self) -> Vec<(i32, &Field<'a>)> {
        let mut numbers = Vec::new();
        for record in self.fields.iter().filter(|record| record.key.is_empty()) {
            let is_numbers = record.members().iter().all(|member| {
                member.key.is_empty() && matches!(member.value, Value::Number(_) | Value::Pair(_))
            });
            record.visit(&mut |field| match field.value {
                Value::Number(number) if is_numbers => numbers.push((number, field)),
                Value::Pair(pair) if is_numbers => {
                    numbers.extend(pair.numbers.map(|number| (number, field)));
                }
                _ => {}
            });
        }
        numbers
    }

    fn statement(&mut self, text: &'a str, nodes: &[Node]) -> Option<Field<'a>> {
        let mut members: Vec<_> = nodes.iter().map(|node| self.node(text, node)).collect();
        // As in `start 3 4`.
        if let [Field { key: "", value: Value::Word(word), span, .. }, second, ..] =
            &mut members[..]
            && second.key.is_empty()
            && matches!(second.value, Value::Number(_) | Value::Pair(_))
        {
            (second.key, second.span.start) = (word, span.start);
            members.remove(0);
        }
        if members.len() < 2 {
            return members.pop();
        }
        let span = members[0].span.start..members[members.len() - 1].span.end;
        let has_one_key = members[1..].iter().all(|member| member.key.is_empty());
        let key = if has_one_key { std::mem::take(&mut members[0].key) } else { "" };
        Some(self.field(key, group(members), span))
    }

    fn field(&mut self, key: &'a str, value: Value<'a>, span: Range<usize>) -> Field<'a> {
        self.count += 1;
        Field { key, callee: "", value, span, id: self.count - 1 }
    }

    fn node(&mut self, text: &'a str, node: &Node) -> Field<'a> {
        let (span, written) = (node.start_of_key()..node.end(), &text[node.content(text)]);
        let (mut key, mut callee) = (node.key(text), "");
        let mut value = match node.token {
            Token::Open => {
                if let (name, Some('(')) = node.opening(text) {
                    callee = last_part(name);
                }
                group(node.members.iter().map(|member| self.node(text, member)).collect())
            }
            Token::Number => Value::Number(number(written)),
            Token::Text | Token::Word if is_whole_number(written) => Value::Number(number(written)),
            Token::Text => pair_in(written).map_or(Value::Word(written), Value::Pair),
            Token::Word => match last_part(written) {
                "true" | "True" => Value::Flag(true),
                "false" | "False" => Value::Flag(false),
                "null" | "None" | "nil" | "undefined" => Value::Other,
                word => Value::Word(word),
            },
            _ => Value::Other,
        };
        // As in `{"2,2": […]}`, where the key is the switch.
        if let Some(pair) = pair_in(key) {
            let mut members = match value {
                Value::Group(members) => members,
                other => vec![self.field("", other, span.clone())],
            };
            members.insert(0, self.field("", Value::Pair(pair), span.clone()));
            (key, value) = ("", Value::Group(members));
        }
        let name = last_part(key.split(['[', '(']).next().unwrap_or(key));
        Field { callee, ..self.field(name, value, span) }
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit('.').find(|part| !part.is_empty()).unwrap_or(name)
}

/// As some programs write a row or a column: `"3"`, or `3.0`.
fn is_whole_number(written: &str) -> bool {
    let (digits, fraction) = written.split_once('.').unwrap_or((written, ""));
    (1..=4).contains(&digits.len())
        && digits.bytes().all(|digit| digit.is_ascii_digit())
        && fraction.bytes().all(|digit| digit == b'0')
}

fn number(written: &str) -> i32 {
    let mut digits = Cursor::new(written.as_bytes(), 0);
    let sign = if digits.take_text("-") { -1 } else { 1 };
    sign * digits.take_digits().unwrap_or(0) as i32
}

/// The likes of `"2,3"`.
fn pair_in(text: &str) -> Option<Pair> {
    let start = Cursor::new(text.as_bytes(), 0);
    let numbers = Numbers::at(start.after(is_separator));
    (numbers.count == 2 && numbers.fill_line)
        .then(|| Pair::of([0, 1].map(|index| numbers.first[index] as i32)))
}

fn group(mut members: Vec<Field>) -> Value {
    let count = members.len();
    pair_axes(&mut members);
    match &members[..] {
        [Field { key: "", value: Value::Pair(pair), .. }] if count == 2 => Value::Pair(*pair),
        [
            Field { key: "", value: Value::Number(a), .. },
            Field { key: "", value: Value::Number(b), .. },
        ] => Value::Pair(Pair::of([*a, *b])),
        _ => Value::Group(members),
    }
}

/// Makes one pair of `row` and `col`, of `x` and `y`, or of `start_x` and `start_y`.
fn pair_axes(fields: &mut Vec<Field>) {
    const AXES: [(&str, &str); 5] =
        [("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("x", "z")];
    for index in (1..fields.len()).rev() {
        let Some([a, b]) = fields.get(index - 1..=index) else { continue };
        let (Value::Number(first), Value::Number(second)) = (&a.value, &b.value) else { continue };
        let named = |(one, other): (&str, &str), [a, b]: [&Field<'_>; 2]| {
            stem(a.key, one).filter(|&name| Some(name) == stem(b.key, other)).map(str::len)
        };
        let found = AXES.into_iter().find_map(|axes| {
            let in_order = named(axes, [a, b]).map(|length| (length, [*first, *second]));
            let (length, numbers) =
                in_order.or_else(|| Some((named(axes, [b, a])?, [*second, *first])))?;
            Some((length, Pair { numbers, is_row_first: axes.0 != "x" }))
        });
        if let Some((length, pair)) = found {
            let end = fields.remove(index).span.end;
            let field = &mut fields[index - 1];
            (field.key, field.value, field.span.end) =
                (&field.key[..length], Value::Pair(pair), end);
        }
    }
}

/// What is left of a key without the name of an axis.
fn stem<'a>(key: &'a str, axis: &str) -> Option<&'a str> {
    let name = key.trim_end_matches(|last: char| last.is_ascii_digit());
    let (stem, end) = name.split_at_checked(name.len().checked_sub(axis.len())?)?;
    end.eq_ignore_ascii_case(axis).then(|| stem.trim_end_matches(['_', '-']))
}
