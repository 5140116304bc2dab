//! The levels of a text in their order, each board with the records that are its own.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::choose::{Key, choose};
use super::gaps::Gaps;
use super::join::join_parts;
use super::reading::{Link, Reading, misplaced};
use super::records::Records;
use super::scan::{History, Item, Scan};
use super::settings::Settings;
use super::table::{Origin, Table};
use super::tree::{Node, nodes_in};
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::lines::LinesBelow;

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
    Link(Box<Link>),
    Board(Box<Board<'a>>),
}

impl Part<'_> {
    fn board(table: Table, key: Key) -> Self {
        let (span, lines, records) =
            (table.span.clone(), LinesBelow::default(), Records::default());
        Self::Board(Box::new(Board { table, key, lines, room: span.clone(), span, records }))
    }

    fn span(&self) -> Range<usize> {
        match self {
            Self::Level(reading) => reading.span.clone(),
            Self::Link(link) => link.span.clone(),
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
    pub end: usize,
    /// Where the next sheet begins.
    pub next: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, start: usize, settings: &Settings, history: &mut History) -> Self {
        let mut scan = Scan::new(text, settings, history);
        let [next, end] = scan.walk(Cursor::new(text.as_bytes(), start), true);
        let Scan { mut alphabet, items, .. } = scan;
        let (mut items, mut tables) = (join_parts(text, items, &alphabet), Vec::new());
        let mut has_levels = history.has_levels;
        for item in &mut items {
            has_levels |= matches!(item, Item::Link(_) | Item::Level(Reading { level: Ok(_), .. }));
            if let Item::Table(table) = item {
                table.line_up(text, &mut alphabet);
                tables.push(&*table);
            }
        }
        let keys = choose(&tables, settings.from, &alphabet, has_levels);
        let mut sheet = Self { text, alphabet, parts: Vec::new(), ending: None, end, next };
        let code = sheet.add_parts(items, keys, has_levels);
        if sheet.boards().next().is_some() {
            sheet.add_records(start, &code);
        }
        history.has_levels |= !sheet.parts.is_empty();
        sheet
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board<'a>> {
        self.parts.iter().filter_map(|it| if let Part::Board(it) = it { Some(&**it) } else { None })
    }

    /// Gives the statements that may hold records.
    fn add_parts(
        &mut self,
        items: Vec<Item>,
        keys: Vec<Option<Key>>,
        has_levels: bool,
    ) -> Vec<Vec<Node>> {
        // In a course's own file, `0 0` is a cell.
        let has_known = has_levels || keys.iter().flatten().any(|&key| key != Key::Unknown);
        let can_end = has_known || keys.iter().all(Option::is_none);
        let (mut keys, mut code, mut follows_board) = (keys.into_iter(), Vec::new(), false);
        for item in items {
            let (was_board, is_open) = (std::mem::take(&mut follows_board), self.ending.is_none());
            match item {
                Item::Level(reading) => self.push(Part::Level(reading)),
                Item::Link(Ok(link)) => self.push(Part::Link(link)),
                Item::Table(table) => {
                    let key = keys.next().flatten().filter(|&key| {
                        !self.is_in_last_board(&table) && (is_open || key != Key::Unknown)
                    });
                    if table.origin == Origin::Lines && is_open {
                        let end = if key.is_some() { table.rows_start() } else { table.span.end };
                        code.push(nodes_in(self.text, table.span.start..end));
                    }
                    if let Some(key) = key {
                        follows_board = true;
                        self.push(Part::board(table, key));
                    }
                }
                Item::Lines(span, lines) => self.attach(span, lines, was_board),
                Item::Link(Err(reading)) if is_open => self.push(Part::Level(reading)),
                Item::Code(nodes) if is_open => code.push(nodes),
                Item::End(span) if !can_end => code.push(nodes_in(self.text, span)),
                Item::End(span) if is_open => self.ending = Some(span.start),
                _ => {}
            }
        }
        code
    }

    /// A list that has gone wrong is a table, and so may be those inside it.
    fn is_in_last_board(&self, table: &Table) -> bool {
        matches!(self.parts.last(), Some(Part::Board(last)) if table.span.start < last.span.end)
            && table.origin != Origin::Lines
    }

    fn push(&mut self, mut part: Part<'a>) {
        if self.ending.is_some() {
            let (at, help) = (part.span().start, say::move_ending());
            let fault = Fault::new(at, "level-after-end", say::level_after_end(), help);
            part = Part::Level(Reading::failed(part.span(), fault));
        }
        self.parts.push(part);
    }

    /// Gives `title` and wiring lines to the last board, or else refuses them. Under a legend, and in
    /// code, other records may stand between.
    fn attach(&mut self, span: Range<usize>, lines: Result<LinesBelow, Fault>, adjoins: bool) {
        let written = &self.text[span.clone()];
        // As in a program's `title = "First"`.
        let is_assignment =
            written.get(5..).is_some_and(|it| it.trim_ascii_start().starts_with('='));
        let follows_fault = match self.parts.last_mut() {
            Some(Part::Board(board)) => {
                let may_wait = board.span == board.table.span
                    && (board.key == Key::Legend || board.table.origin != Origin::Lines);
                if adjoins || (may_wait && lines.is_ok() && !is_assignment) {
                    board.span.end = span.end;
                    return match lines {
                        Ok(lines) => board.lines = lines,
                        Err(fault) => board.table.fail(Some(fault)),
                    };
                }
                board.table.fault.is_some() || board.key == Key::Unknown
            }
            Some(Part::Level(reading)) => reading.level.is_err(),
            _ => false,
        };
        // A page may have a heading that begins with the word.
        let is_ours =
            (written.starts_with("title") && !is_assignment) || written.starts_with(['s', 'S']);
        if is_ours && !follows_fault && self.ending.is_none() {
            self.parts.push(Part::Level(Reading::failed(span.clone(), misplaced(span.start))));
        }
    }

    fn add_records(&mut self, start: usize, code: &[Vec<Node>]) {
        let mut last_end = start;
        let levels = self.parts.iter().map(|part| {
            let span = match part {
                Part::Board(board) => board.table.rows_start()..board.table.span.end,
                _ => part.span(),
            };
            let first = span.start.max(last_end);
            last_end = span.end.max(last_end);
            first..last_end
        });
        let mut gaps = Gaps::new(self.text, levels.collect());
        for nodes in code {
            gaps.add(nodes, None);
        }
        let end = self.ending.unwrap_or(self.end);
        // The end of the part above, and how many records below it are its own.
        let (mut before, mut taken) = (start, 0);
        let mut parts = self.parts.iter_mut().enumerate().peekable();
        while let Some((index, part)) = parts.next() {
            let (above, below) = (&gaps.records[index][taken..], &gaps.records[index + 1]);
            let (span, next) = (part.span(), parts.peek().map(|next| &*next.1));
            taken = 0;
            if let Part::Board(board) = part {
                let is_shared = matches!(next, Some(Part::Board(_)));
                taken = if is_shared { gaps.split(index + 1) } else { below.len() };
                let after = next.map_or(end, |next| next.span().start.min(end));
                board.room = before.min(span.start)..after.max(span.end);
                // What is above a judge's whole input is the statement of its problem.
                let is_judges = self.ending.is_some() && board.table.header.is_some();
                let own = above.iter().filter(|_| !is_judges).chain(&below[..taken]);
                board.records = Records::new(self.text, own.map(|record| record.nodes));
            }
            before = span.end;
        }
    }
}

messages! {
    lean {
        level_after_end() = "a level follows the `0 0` that ends the file";
        move_ending() = "move the `0 0` below the last level";
    }
}
