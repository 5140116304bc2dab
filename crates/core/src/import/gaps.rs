//! Cutting what stands between levels into records, and telling whose each is.

use std::ops::Range;

use super::lex::Token;
use super::tree::{Node, Siblings};
use crate::kit::text::cursor::Cursor;

pub struct Record<'n> {
    pub nodes: Siblings<'n>,
    span: Range<usize>,
    /// Of the list that it stands in.
    list: Range<usize>,
    has_numbers: bool,
}

/// The records before each level, and after the last.
pub struct Gaps<'a, 'n> {
    pub text: &'a str,
    pub spans: Vec<Range<usize>>,
    pub records: Vec<Vec<Record<'n>>>,
}

impl<'n> Gaps<'_, 'n> {
    /// The first level that ends after an offset, and whether it begins before another.
    fn level_in(&self, span: &Range<usize>) -> (usize, bool) {
        let index = self.spans.partition_point(|level| level.end <= span.start);
        (index, self.spans.get(index).is_some_and(|level| level.start < span.end))
    }

    /// A record is a line, or a keyed member of a list that holds a level.
    pub fn add(&mut self, mut nodes: Siblings<'n>, brackets: Option<&Range<usize>>) {
        let begins_record = match brackets {
            Some(_) => |node: &Node| {
                node.gap.lines > 0
                    || node.gap.semicolon
                    || node.has_key()
                    || node.token == Token::Open
            },
            None => |node: &Node| {
                node.gap.lines > 0 || (node.gap.semicolon && node.token != Token::Number)
            },
        };
        while let Some(mut statement) = nodes.take_statement(begins_record) {
            let (Some(first), Some(last)) = (statement.clone().next(), statement.clone().last())
            else {
                continue;
            };
            let span = first.start_of_key()..last.end();
            let (gap, has_level) = self.level_in(&span);
            let is_block = last.members().any(|member| member.gap.semicolon);
            if !has_level && !is_block {
                let has_numbers =
                    self.text[span.clone()].contains(|next: char| next.is_ascii_digit());
                self.records[gap].push(Record {
                    nodes: statement,
                    span,
                    list: brackets.cloned().unwrap_or(0..usize::MAX),
                    has_numbers,
                });
                continue;
            }
            while let Some(one) =
                statement.take_statement(|node| node.token != Token::Number || node.has_key())
            {
                let Some(node) = one.clone().next() else { continue };
                let span = node.start()..node.end();
                let (index, has_level) = self.level_in(&span);
                let is_rows = has_level
                    && (self.spans[index].start <= span.start
                        || span.end <= self.spans[index].end && node.members().count() == 1);
                let is_block = node.members().any(|member| member.gap.semicolon);
                if is_rows {
                    continue;
                }
                if has_level || is_block {
                    self.add(node.members(), Some(&span));
                } else {
                    self.records[index].push(Record {
                        nodes: one,
                        span,
                        list: brackets.cloned().unwrap_or(0..usize::MAX),
                        has_numbers: true,
                    });
                }
            }
        }
    }

    /// How many of the records between two boards are those of the one above.
    pub fn split(&self, gap: usize) -> usize {
        let (records, above, below) = (&self.records[gap], &self.spans[gap - 1], &self.spans[gap]);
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
