//! One walk through the text, which hands each line to whatever can read it.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::choose::{IsBoard, by_looks};
use super::fit::Fit;
use super::formats::OWN;
use super::in_code::{Found, find_tables};
use super::in_lines::{after_heading, is_fence, is_remark, starts_run_on, take_table};
use super::reading::{Link, Reading};
use super::row::Row;
use super::settings::Settings;
use super::table::Table;
use super::tree::{Node, Tree};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::Format;
use crate::kit::text::lines::{LinesBelow, starts_line_below, starts_title};
use crate::kit::text::links::link_in;
use crate::kit::text::notation::{Context, Imported, Notation};
use crate::kit::text::numbers::{Numbers, after_numbers, is_separator};
use crate::link;
use crate::registry::{Draft, Kind, with_kind};

/// So many items are held at once, where the text can be cut between two levels.
const BATCH: usize = 1000;

pub enum Item {
    /// A level that needs no legend and has no records, or its error.
    Level(Reading),
    Link(Result<Box<Link>, Reading>),
    Table(Table),
    /// Statements.
    Code(Vec<Node>),
    /// Headings, fences or code, which part the rows above from those below.
    Prose,
    /// `title` and wiring lines.
    Lines(Range<usize>, Result<LinesBelow, Fault>),
    /// `0 0`.
    End(Range<usize>),
}

/// What the text so far says about the rest.
#[derive(Clone, Copy, Default)]
pub struct History {
    pub has_levels: bool,
    /// The format of the last level, if it had a header.
    pub headed: Option<&'static Format>,
    pub is_run_on: bool,
}

pub struct Scan<'a> {
    text: &'a str,
    settings: &'a Settings,
    history: &'a mut History,
    pub alphabet: Alphabet,
    pub items: Vec<Item>,
    /// The statements since the last item.
    tree: Tree,
    /// Numbers before this have been tried as a maze.
    tried_until: usize,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, settings: &'a Settings, history: &'a mut History) -> Self {
        let (alphabet, tree, items) = (Alphabet::new(settings), Tree::default(), Vec::new());
        Self { text, settings, history, alphabet, tree, items, tried_until: 0 }
    }

    /// Gives where the next batch begins, and where this one ends. What stands between two levels may
    /// matter to either, and so is in both.
    pub fn walk(&mut self, mut cursor: Cursor<'a>, is_outermost: bool) -> [usize; 2] {
        // The index and the end of the last item that began outside code.
        let (mut has_ended, mut last) = (false, None);
        loop {
            let (last_end, history) = (cursor, *self.history);
            let lines = cursor.skip_blank();
            if cursor.peek().is_none() {
                self.search_code(is_outermost);
                return [cursor.at; 2];
            }
            let start = cursor;
            let Some(item) = self.item(&mut cursor, last_end, lines == 0) else {
                if let Err(fault) = self.code(&mut cursor, lines) {
                    self.items.push(Item::Level(Reading::failed(start.at..cursor.at, fault)));
                    return [self.text.len(); 2];
                }
                continue;
            };
            self.search_code(is_outermost);
            has_ended |= matches!(item, Item::End(_));
            if is_outermost
                && !has_ended
                && self.items.len() >= BATCH
                && let Some((index, end)) = last
                && self.may_end_with(&self.items[index..])
                && self.stands_alone(&item)
            {
                *self.history = history;
                return [end, last_end.at];
            }
            last = Some((self.items.len(), cursor.at));
            let Item::Table(table) = &item else {
                self.items.push(item);
                continue;
            };
            let is_too_high = table.rows.len() > BOARD_SIDE as usize && self.is_whole(table);
            self.items.push(item);
            if is_too_high {
                return [self.text.len(); 2];
            }
            self.items.extend(take_lines(&mut cursor));
        }
    }

    fn is_whole(&self, table: &Table) -> bool {
        Fit::best(&table.counts, &self.alphabet).is_level()
    }

    /// Whether these are a level and mere words. Under a legend, those may be its records.
    fn may_end_with(&self, items: &[Item]) -> bool {
        let is_words =
            |item: &Item| matches!(item, Item::Prose | Item::Code(_)) && !self.alphabet.has_legend;
        self.stands_alone(&items[0]) && items[1..].iter().all(is_words)
    }

    fn stands_alone(&self, item: &Item) -> bool {
        match item {
            Item::Table(table) => {
                let fit = Fit::best(&table.counts, &self.alphabet);
                // A board in symbols of its own is asked about, whatever stands around it.
                let is_asked = fit.format.is_some()
                    && fit.unknown > 0
                    && !table.adjoins
                    && by_looks(table, false) == IsBoard::Yes;
                is_asked || (fit.is_level() && table.rows[0].width() > 2)
            }
            _ => matches!(item, Item::Level(_) | Item::Link(_)),
        }
    }

    /// Passes what begins here, unless it is code or prose.
    fn item(
        &mut self,
        cursor: &mut Cursor<'a>,
        last_end: Cursor<'a>,
        mid_line: bool,
    ) -> Option<Item> {
        let (start, numbers) = (*cursor, Numbers::at(*cursor));
        if starts_line_below(start) {
            *cursor = last_end;
            return take_lines(cursor);
        }
        let by_legend = self.settings.legend.is_some();
        let is_link_due = !mid_line || matches!(self.items.last(), Some(Item::Link(_)));
        if numbers.count < 2
            && is_link_due
            && let Some((span, fragment)) = link_in(start)
        {
            cursor.at = span.end;
            return Some(Item::Link(match link::read(fragment) {
                Ok((levels, options)) => {
                    Ok(Box::new(Link { span, pack: levels.pack.clone(), levels, options }))
                }
                Err(error) => Err(Reading::failed(span.clone(), Fault { error, at: span.start })),
            }));
        }
        if !by_legend {
            let is_zeros = numbers.are_zeros()
                && numbers.are_header()
                && (numbers.count == 2 || self.history.headed.is_some());
            let is_run_on = numbers.count >= 2
                && numbers.first[..2] == [0, 0]
                && (mid_line || self.history.is_run_on);
            if (is_zeros || is_run_on) && !start.starts_with("[") && !start.starts_with("(") {
                *cursor = if is_zeros { start.line_end() } else { after_numbers(start, 2) };
                self.history.headed = None;
                return Some(Item::End(start.at..cursor.at));
            }
            if let Some(reading) =
                self.own_level(cursor).or_else(|| self.other_puzzle(cursor, mid_line))
            {
                self.history.headed = reading.format;
                return Some(Item::Level(reading));
            }
        }
        let is_run_on = starts_run_on(start, &mut self.alphabet);
        if !is_run_on
            && !start.starts_with("//")
            && let Some(level) = after_heading(start, &mut self.alphabet)
        {
            *cursor = level;
            return Some(Item::Prose);
        }
        (is_run_on || !mid_line).then_some(())?;
        let is_first =
            self.items.is_empty() && self.tree.nodes.is_empty() && !self.history.has_levels;
        let expects_board =
            self.history.headed.is_some() || (is_first && start.following_line().peek().is_none());
        let table = take_table(cursor, &mut self.alphabet, expects_board)?;
        let is_own = table.header.is_some() && !by_legend && self.is_whole(&table);
        self.history.headed = is_own.then_some(OWN).or(self.history.headed);
        let adjoins = { last_end }.skip_blank() == 1
            && matches!(self.items.last(), Some(Item::Table(last)) if last.span.end == last_end.at);
        Some(Item::Table(Table { adjoins, ..table }))
    }

    /// A valid level in our own text, between two others.
    fn own_level(&self, cursor: &mut Cursor) -> Option<Reading> {
        let is_alone =
            self.history.headed.is_some() && self.tree.nodes.is_empty() && !self.history.is_run_on;
        is_alone.then(|| Reading::strictly(cursor, self.settings, true)).flatten()
    }

    /// A level in a format that has no legend.
    fn other_puzzle(&mut self, cursor: &mut Cursor, mid_line: bool) -> Option<Reading> {
        let (start, named) = (*cursor, self.settings.from);
        let may_begin = |first: char| first == '+' || first.is_ascii_digit() || is_separator(first);
        let is_grid_named = named.is_some_and(|format| !format.legend.is_empty());
        if is_grid_named || start.at < self.tried_until || !start.peek().is_some_and(may_begin) {
            return None;
        }
        let context =
            Context { named, last: self.history.headed, mid_line, run_on: self.history.is_run_on };
        let mut end = start;
        let imported = Kind::ALL
            .iter()
            .find_map(|kind| with_kind!(kind, |puzzle| import::<puzzle::Draft>(&mut end, context)));
        self.tried_until = end.at;
        let Imported { draft, format, cells_at, is_run_on } = imported?;
        // A list of numbers in code is a maze only as a whole.
        let is_code = start.peek().is_some_and(is_separator) && named.is_none();
        (!is_code || cells_at.len() > 12 || self.tree.nodes.is_empty()).then_some(())?;
        (!is_code || (draft.is_ok() && end.after(is_separator).peek().is_none())).then_some(())?;
        self.history.is_run_on |= is_run_on;
        let read = draft.and_then(|draft| Ok((draft, LinesBelow::take(&mut end)?)));
        let reading = match read {
            Ok((draft, lines)) => {
                let size = draft.size();
                let cell_at = |cell| cells_at[size.index(cell)] as usize;
                Reading::validated(draft, start.at..end.at, lines, &cell_at)
            }
            Err(fault) => {
                end = end_of_maze(start.moved_to(fault.at.max(start.at)));
                Reading::failed(start.at..end.at, fault)
            }
        };
        *cursor = end;
        Some(Reading { format: Some(format), ..reading })
    }

    /// Passes a line of code or prose.
    fn code(&mut self, cursor: &mut Cursor<'a>, lines: usize) -> Result<(), Fault> {
        let start = *cursor;
        if is_fence(start) {
            *cursor = start.line_end();
            self.prose(start.until(start.at));
            return Ok(());
        }
        self.tree.push_line(self.text, cursor, lines > 1)?;
        if !is_remark(start) && !start.starts_with("/*") {
            let end = start.until(cursor.at).after(|next| !"\"'`[{/".contains(next));
            self.prose(start.until(end.at));
        }
        Ok(())
    }

    /// Refuses to skip words of which one is a level.
    fn prose(&mut self, mut words: Cursor) {
        const fn is_between(character: char) -> bool {
            matches!(character, ' ' | ',' | ':' | ';' | '(' | ')' | '!' | '?' | '*')
        }
        while words.after(is_between).peek().is_some() {
            let start = words.after(is_between);
            words = start.after(|next| !is_between(next));
            let word = Row::cut(start.until(words.at), &mut self.alphabet);
            if word.width() > 3 && Fit::best(&word.counts(), &self.alphabet).is_level_as_word() {
                let fault =
                    start.fault("ambiguous", say::level_in_sentence(), say::level_on_own_line());
                return self.items.push(Item::Level(Reading::failed(word.span, fault)));
            }
        }
        if !matches!(self.items.last(), Some(Item::Prose)) {
            self.items.push(Item::Prose);
        }
    }

    /// Adds the statements since the last item, and the tables in them.
    fn search_code(&mut self, is_outermost: bool) {
        let nodes = std::mem::take(&mut self.tree.nodes);
        if nodes.is_empty() {
            return;
        }
        let found = find_tables(self.text, &nodes, &mut self.alphabet);
        self.items.push(Item::Code(nodes));
        for each in found {
            match each {
                Found::Table(table) => self.items.push(Item::Table(table)),
                Found::File(span) if is_outermost => {
                    self.walk(Cursor::over(self.text, span), false);
                }
                Found::File(_) => {}
            }
        }
    }
}

fn import<D: Notation + Into<Draft>>(
    cursor: &mut Cursor,
    context: Context,
) -> Option<Imported<Draft>> {
    let Imported { draft, format, cells_at, is_run_on } = D::import(cursor, context)?;
    Some(Imported { draft: draft.map(D::into), format, cells_at, is_run_on })
}

/// Passes any `title` and wiring lines, and all of one that is wrong.
fn take_lines(cursor: &mut Cursor) -> Option<Item> {
    let mut start = *cursor;
    start.skip_blank();
    let lines = LinesBelow::take(cursor);
    if let Err(fault) = &lines {
        *cursor = cursor.moved_to(fault.at).line_end();
    }
    (cursor.at > start.at).then_some(Item::Lines(start.at..cursor.at, lines))
}

/// Where reading can go on after a fault in a maze.
fn end_of_maze(fault: Cursor) -> Cursor {
    let mut end = fault.line_end();
    loop {
        let mut next = end;
        let is_adjoining = next.skip_blank() == 1;
        let numbers = Numbers::at(next);
        let is_row =
            (numbers.count > 0 && !numbers.are_header()) || matches!(next.peek(), Some('+' | '|'));
        if !is_adjoining || !(is_row || starts_title(next)) {
            return end;
        }
        end = next.line_end();
    }
}

messages! {
    lean {
        level_in_sentence() = "this could be a level, or a word in a sentence";
        level_on_own_line() = "give the level a line of its own, or remove it";
    }
}
