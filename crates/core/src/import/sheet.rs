//! The levels of a text in their order, each board with the records that are its own.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::choose::{Key, choose};
use super::gaps::Gaps;
use super::join::join_parts;
use super::reading::{Reading, misplaced};
use super::records::Records;
use super::scan::{History, Item, Scan};
use super::settings::Settings;
use super::table::{Origin, Table};
use super::tree::Tree;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::lines::LinesBelow;
use crate::link::{LinkOptions, LinkedLevels};

pub struct Board<'a> {
    pub table: Table,
    pub key: Key,
    pub lines: LinesBelow,
    /// To the end of those lines.
    pub span: Range<usize>,
    /// From the level before to the level after.
    pub room: Range<usize>,
    pub records: Records<'a>,
}

pub enum Part<'a> {
    Level(Reading),
    Link(Range<usize>, Box<LinkedLevels>, LinkOptions),
    Board(Box<Board<'a>>),
}

impl Part<'_> {
    pub fn span(&self) -> Range<usize> {
        match self {
            Self::Level(reading) => reading.span.clone(),
            Self::Link(span, ..) => span.clone(),
            Self::Board(board) => board.span.clone(),
        }
    }
}

/// As much of a text as is read at once.
pub struct Sheet<'a> {
    pub text: &'a str,
    pub alphabet: Alphabet,
    pub parts: Vec<Part<'a>>,
    /// The offset of the `0 0` that ends the levels.
    pub ending: Option<usize>,
    /// For the next sheet: where it begins, and what is known by then.
    pub end: usize,
    pub history: History,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, start: usize, settings: &Settings, history: History) -> Self {
        let Scan { mut alphabet, mut tree, items, history, end, .. } =
            Scan::new(text, start, settings, history);
        let mut items = join_parts(text, items, &alphabet);
        let mut tables = Vec::new();
        let has_levels = history.levels > 0
            || items.iter().any(|item| {
                matches!(item, Item::Link(..) | Item::Level(Reading { level: Ok(_), .. }))
            });
        for item in &mut items {
            if let Item::Table(table) = item {
                table.line_up(Cursor::new(text.as_bytes(), 0), &mut alphabet);
                tables.push(&*table);
            }
        }
        let keys = choose(&tables, settings.from, &alphabet, has_levels);
        let has_known = has_levels || keys.iter().flatten().any(|&key| key != Key::Unknown);
        // In a course's own file, `0 0` is a cell.
        let can_end = has_known || keys.iter().all(Option::is_none);
        let mut sheet = Self { text, alphabet, parts: Vec::new(), ending: None, end, history };
        let code = sheet.add_parts(items, keys, can_end, &mut tree);
        sheet.add_records(start, &tree, code);
        sheet.history.levels += sheet.parts.len();
        sheet
    }

    /// Gives the statements that may hold records, as ranges of the tree.
    fn add_parts(
        &mut self,
        items: Vec<Item>,
        keys: Vec<Option<Key>>,
        can_end: bool,
        tree: &mut Tree,
    ) -> Vec<Range<usize>> {
        let (mut keys, mut code, mut follows_board) = (keys.into_iter(), Vec::new(), false);
        let text = self.text;
        let mut lex = |span: Range<usize>| {
            let (first, mut line) =
                (tree.len(), Cursor::new(text.as_bytes(), span.start).until(span.end));
            while line.peek().is_some() && tree.push_line(text, &mut line, false).is_ok() {
                line = line.following_line();
            }
            first..tree.len()
        };
        for item in items {
            let was_board = std::mem::take(&mut follows_board);
            let last_end = self.parts.last().map_or(0, |part| part.span().end);
            let part = match item {
                Item::Code(nodes) => {
                    code.extend(self.ending.is_none().then_some(nodes));
                    continue;
                }
                Item::End(span) => {
                    if can_end {
                        self.ending = self.ending.or(Some(span.start));
                    } else {
                        code.push(lex(span));
                    }
                    continue;
                }
                Item::Lines(span, lines) => match self.attach(span, lines, was_board) {
                    Some(fault) if self.ending.is_none() => Part::Level(fault),
                    _ => continue,
                },
                Item::Link(span, Ok((levels, options))) => Part::Link(span, levels, options),
                Item::Link(span, Err(fault)) if self.ending.is_none() => {
                    Part::Level(Reading::failed(span, fault))
                }
                Item::Link(..) | Item::Prose => continue,
                Item::Level(reading) => Part::Level(reading),
                Item::Table(table) => {
                    let is_inner = table.origin != Origin::Lines
                        && matches!(self.parts.last(), Some(Part::Board(_)))
                        && table.span.start < last_end;
                    let key = keys
                        .next()
                        .flatten()
                        .filter(|&key| !is_inner && (self.ending.is_none() || key != Key::Unknown));
                    if table.origin == Origin::Lines && self.ending.is_none() {
                        let rows_start =
                            table.rows.first().map_or(table.span.end, |row| row.span.start);
                        code.push(lex(table.span.start..if key.is_some() {
                            rows_start
                        } else {
                            table.span.end
                        }));
                    }
                    let Some(key) = key else { continue };
                    follows_board = true;
                    let (span, lines, records) =
                        (table.span.clone(), LinesBelow::default(), Records::default());
                    Part::Board(Box::new(Board {
                        table,
                        key,
                        lines,
                        room: span.clone(),
                        span,
                        records,
                    }))
                }
            };
            let span = part.span();
            self.parts.push(match self.ending {
                Some(_) => {
                    let fault = Fault::new(
                        span.start,
                        "level-after-end",
                        say::level_after_end(),
                        say::move_ending(),
                    );
                    Part::Level(Reading::failed(span, fault))
                }
                None => part,
            });
        }
        code
    }

    /// Gives `title` and wiring lines to the last board, or else gives their error. Under a legend,
    /// and in code, other records may stand between.
    fn attach(
        &mut self,
        span: Range<usize>,
        lines: Result<LinesBelow, Fault>,
        follows_board: bool,
    ) -> Option<Reading> {
        let written = &self.text[span.clone()];
        if let Some(Part::Board(board)) = self.parts.last_mut()
            && (follows_board
                || (board.span == board.table.span
                    && (board.key == Key::Legend || board.table.origin != Origin::Lines)
                    && lines.is_ok()
                    && !is_assignment(written)))
        {
            match lines {
                Ok(lines) => board.lines = lines,
                Err(fault) => board.table.fault = board.table.fault.take().or(Some(fault)),
            }
            board.span.end = span.end;
            return None;
        }
        let follows_fault = match self.parts.last() {
            Some(Part::Board(board)) => board.table.fault.is_some() || board.key == Key::Unknown,
            Some(Part::Level(reading)) => reading.level.is_err(),
            _ => false,
        };
        // A page may have a heading that begins with the word.
        let is_ours = (written.starts_with("title") && !is_assignment(written))
            || written.starts_with(['s', 'S']);
        (is_ours && !follows_fault).then(|| Reading::failed(span.clone(), misplaced(span.start)))
    }

    fn add_records(&mut self, start: usize, tree: &Tree, code: Vec<Range<usize>>) {
        if !self.parts.iter().any(|part| matches!(part, Part::Board(_))) {
            return;
        }
        let end = self.ending.unwrap_or(self.end);
        let mut gaps = Gaps { text: self.text, spans: Vec::new(), records: Vec::new() };
        for part in &self.parts {
            let last_end = gaps.spans.last().map_or(start, |last| last.end);
            let span = if let Part::Board(board) = part {
                board
                    .table
                    .rows
                    .first()
                    .filter(|_| board.table.origin == Origin::Lines)
                    .map_or(board.table.span.start, |row| row.span.start)
                    ..board.table.span.end
            } else {
                part.span()
            };
            gaps.spans.push(span.start.max(last_end)..span.end.max(last_end));
        }
        gaps.records.resize_with(gaps.spans.len() + 1, Vec::new);
        for nodes in code {
            gaps.add(tree.siblings(nodes), None);
        }
        let is_board = |index: usize| matches!(self.parts.get(index), Some(Part::Board(_)));
        let splits: Vec<_> = (0..=self.parts.len())
            .map(|gap| match (gap > 0 && is_board(gap - 1), is_board(gap)) {
                (true, true) => gaps.split(gap),
                (false, _) => 0,
                (true, false) => gaps.records[gap].len(),
            })
            .collect();
        let spans: Vec<_> = self.parts.iter().map(Part::span).collect();
        for (index, part) in self.parts.iter_mut().enumerate() {
            let Part::Board(board) = part else { continue };
            let before = index.checked_sub(1).map_or(start, |last| spans[last].end);
            let after = spans.get(index + 1).map_or(end, |next| next.start.min(end));
            board.room = before.min(board.span.start)..after.max(board.span.end);
            // What is above a judge's whole input is the statement of its problem.
            let is_judges = self.ending.is_some() && board.table.header.is_some();
            let above = if is_judges { &[] } else { &gaps.records[index][splits[index]..] };
            let own = above.iter().chain(&gaps.records[index + 1][..splits[index + 1]]);
            board.records = Records::new(
                self.text,
                &own.map(|record| record.nodes.clone()).collect::<Vec<_>>(),
            );
        }
    }
}

/// As in a program's `title = "First"`.
fn is_assignment(line: &str) -> bool {
    line.get(5..).is_some_and(|rest| rest.trim_ascii_start().starts_with('='))
}

messages! {
    lean {
        level_after_end() = "a level follows the `0 0` that ends the file";
        move_ending() = "move the `0 0` below the last level";
    }
}
