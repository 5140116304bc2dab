//! Cutting what stands between levels into records, and telling whose each is.

use std::ops::Range;

use super::lex::Token;
use super::tree::{Node, groups};
use crate::kit::text::cursor::Cursor;

pub struct Record<'n> {
    pub nodes: &'n [Node],
    span: Range<usize>,
    /// Of the list that it stands in.
    list: Range<usize>,
    has_numbers: bool,
}

pub struct Gaps<'a> {
    text: &'a str,
    levels: Vec<Range<usize>>,
    /// The records before each level, and after the last.
    pub records: Vec<Vec<Record<'a>>>,
}

impl<'a> Gaps<'a> {
    pub fn new(text: &'a str, levels: Vec<Range<usize>>) -> Self {
        Self { text, records: (0..=levels.len()).map(|_| Vec::new()).collect(), levels }
    }

    /// The first level that ends after a span begins, and whether the span reaches it.
    fn level_in(&self, span: &Range<usize>) -> (usize, bool) {
        let index = self.levels.partition_point(|level| level.end <= span.start);
        (index, self.levels.get(index).is_some_and(|level| level.start < span.end))
    }

    /// A record is a line, or a keyed member of a list that holds a level.
    pub fn add(&mut self, nodes: &'a [Node], brackets: Option<Range<usize>>) {
        let begins_record: fn(&Node) -> bool = match brackets {
            Some(_) => {
                |it| it.gap.lines > 0 || it.gap.semicolon || it.has_key() || it.token == Token::Open
            }
            None => |it| it.gap.lines > 0 || (it.gap.semicolon && it.token != Token::Number),
        };
        let list = brackets.unwrap_or(0..usize::MAX);
        let is_block = |node: &Node| node.members.iter().any(|member| member.gap.semicolon);
        for nodes in groups(nodes, begins_record) {
            let last_node = &nodes[nodes.len() - 1];
            let span = nodes[0].start_of_key()..last_node.end();
            if let (gap, false) = self.level_in(&span)
                && !is_block(last_node)
            {
                let has_numbers = self.text[span.clone()].contains(|it: char| it.is_ascii_digit());
                self.records[gap].push(Record { nodes, span, list: list.clone(), has_numbers });
                continue;
            }
            for nodes in groups(nodes, |node| node.token != Token::Number || node.has_key()) {
                let (node, span) = (&nodes[0], nodes[0].span());
                let (gap, has_level) = self.level_in(&span);
                if !has_level && !is_block(node) {
                    let list = list.clone();
                    self.records[gap].push(Record { nodes, span, list, has_numbers: true });
                } else if !has_level || span.start < self.levels[gap].start {
                    self.add(&node.members, Some(span));
                }
            }
        }
    }

    /// How many of the records between two boards are those of the one above.
    pub fn split(&self, gap: usize) -> usize {
        let (records, above, below) =
            (&self.records[gap], &self.levels[gap - 1], &self.levels[gap]);
        let first = records.iter().take_while(|record| record.list.end <= below.start).count();
        let last = records.len()
            - records.iter().rev().take_while(|record| record.list.start >= above.end).count();
        // Of those that no bracket settles, a board has the ones in its paragraph.
        let mut next = below.start;
        for index in (first..last).rev() {
            if has_blank_line(&self.text[records[index].span.end.min(next)..next]) {
                if index + 1 < last {
                    return index + 1;
                }
                break;
            }
            next = records[index].span.start;
        }
        if next < below.start && has_blank_line(&self.text[above.end.min(next)..next]) {
            return first;
        }
        // Or else as many as stand above the first board.
        let is_shared = |record: &&Record| record.has_numbers && record.list.end > below.start;
        let mut due = self.records[0].iter().rev().take(8).filter(is_shared).count();
        let mut split = last.max(first);
        while due > 0 && split > first {
            split -= 1;
            due -= usize::from(records[split].has_numbers);
        }
        split
    }
}

fn has_blank_line(text: &str) -> bool {
    let mut cursor = Cursor::new(text.as_bytes(), 0).line_end();
    while cursor.next_line() {
        if cursor.after_spaces().peek().is_none() && !cursor.after_spaces().rest().is_empty() {
            return true;
        }
    }
    false
}
