//! Finding tables among the lists and strings of source code and JSON. A list is a table as a whole
//! or not at all.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::lex::{Token, unquoted};
use super::row::{Row, are_tiles};
use super::table::{Header, Origin, Table};
use super::tree::{Branch, Siblings};
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::numbers::Numbers;

pub enum Found {
    Table(Table),
    /// A long string that is a level file in itself.
    File(Range<usize>),
}

/// The tables among some statements, in their order.
pub fn find_tables(text: &str, statements: Siblings, alphabet: &mut Alphabet) -> Vec<Found> {
    let mut finder = Finder { text, alphabet, found: Vec::new() };
    finder.statements(statements, None);
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    alphabet: &'a mut Alphabet,
    found: Vec<Found>,
}

/// Consecutive statements that each add rows, as in `rows.add("X..");`.
#[derive(Default)]
struct Run {
    table: Table,
    /// What the first has before its row, without digits.
    name: String,
    is_string: bool,
    pieces: usize,
}

impl<'a> Finder<'a> {
    fn cursor(&self, span: Range<usize>) -> Cursor<'a> {
        Cursor::new(self.text.as_bytes(), span.start).until(span.end)
    }

    fn is_sign(&self, node: Branch, signs: &str) -> bool {
        node.token == Token::Sign && signs.contains(&self.text[node.start()..node.end()])
    }

    /// `fault` is that of the list that they are in.
    fn statements(&mut self, mut nodes: Siblings, fault: Option<&Fault>) {
        let mut run = Run::default();
        while let Some(statement) = nodes.take_statement(|node| {
            node.gap.lines > 0 || node.gap.semicolon || (node.has_key() && node.gap.comma)
        }) {
            self.statement(&statement, &mut run, fault);
        }
        self.finish(&mut run);
    }

    fn statement(&mut self, statement: &Siblings, run: &mut Run, outer_fault: Option<&Fault>) {
        let nodes: Vec<_> = statement.clone().collect();
        let has_strings = nodes.iter().any(|node| node.token == Token::Text);
        // A line of quoted cells, as spreadsheets save them.
        if has_strings
            && nodes.len() > 1
            && let Some((row, fault)) = self.cells(statement.clone())
        {
            let piece = Table {
                span: row.span.clone(),
                rows: vec![row],
                fault,
                origin: Origin::Code,
                ..Table::default()
            };
            return self.extend(run, nodes[0], nodes[0], piece);
        }
        let is_rows =
            |node: Branch| matches!(node.token, Token::Open | Token::Text) && !node.has_key();
        let signs = if has_strings { "*" } else { "*+" };
        let arithmetic = nodes.windows(2).find(|pair| {
            let is_cut_string = pair[0].token == Token::Text
                && pair[0].end() == pair[1].start()
                && !self.is_sign(pair[1], "+.");
            is_cut_string
                || (self.is_sign(pair[0], signs) && is_rows(pair[1]))
                || (self.is_sign(pair[1], signs)
                    && matches!(pair[0].token, Token::Open | Token::Text))
        });
        let stray = nodes
            .iter()
            .find(|&&node| self.is_sign(node, ")]}"))
            .map(|node| unmatched(node.start()));
        let fault = arithmetic.map(|pair| not_a_row(pair[1].start())).or(stray);
        let mut has_rows = false;
        for &node in &nodes {
            // The one argument of a call, as in `rows.add(…)`.
            let inner = only_member(node).filter(|_| !node.opening(self.text).0.is_empty());
            let is_other_kind = has_strings && node.token == Token::Open;
            let piece = inner.and_then(|inner| self.piece(inner)).or_else(|| self.piece(node));
            if let Some(mut piece) = piece.filter(|_| !is_other_kind) {
                piece.fault = piece.fault.or_else(|| {
                    fault
                        .as_ref()
                        .or(outer_fault.filter(|_| {
                            nodes.len() > 1 || node.token == Token::Open && inner.is_none()
                        }))
                        .cloned()
                });
                self.extend(run, nodes[0], inner.unwrap_or(node), piece);
                has_rows = true;
            } else if node.token == Token::Open && node.members().next().is_some() {
                self.finish(run);
                self.list(node, fault.as_ref());
            }
        }
        if !has_rows {
            self.finish(run);
        }
    }

    /// Adds the rows of a node in the statement that `first` begins.
    fn extend(&mut self, run: &mut Run, first: Branch, node: Branch, piece: Table) {
        let is_same_statement = run.table.span.end > first.start();
        let before = if is_same_statement {
            ""
        } else {
            &self.text[first.start_of_key()..node.start().max(first.start_of_key())]
        };
        let name: String =
            before.chars().filter(|next| !matches!(next, '0'..='9' | ' ' | '+')).collect();
        let is_string = node.token == Token::Text;
        // A string of several lines is a level, unless the next is joined to it.
        let is_long = piece.rows.len() > 1 || run.table.rows.len() > run.pieces;
        let is_same_form = name.is_empty() || (name == run.name && !is_long);
        let is_apart = (first.gap.lines > 1 && !is_same_statement) || (is_long && node.gap.comma);
        if run.pieces == 0 || is_apart || !is_same_form || is_string != run.is_string {
            self.finish(run);
            let table = Table {
                span: piece.span.clone(),
                origin: piece.origin,
                header: piece.header,
                ..Table::default()
            };
            *run = Run { table, name, is_string, pieces: 0 };
        }
        run.table.fault = run.table.fault.take().or(piece.fault);
        (run.table.span.end, run.pieces) = (piece.span.end, run.pieces + 1);
        piece.rows.into_iter().for_each(|row| run.table.push(row));
    }

    fn finish(&mut self, run: &mut Run) {
        let Run { mut table, pieces, .. } = std::mem::take(run);
        if table.rows.len() == 1 {
            table.origin = Origin::Lone;
        }
        if pieces == 1 && table.origin == Origin::LongString && self.is_file(&table) {
            self.found.push(Found::File(unquoted(self.text, table.span)));
        } else if !table.rows.is_empty() {
            self.found.push(Found::Table(table));
        }
    }

    /// Whether a long string has more in it than one grid: headers, titles or wiring.
    fn is_file(&self, table: &Table) -> bool {
        let text = &self.text[table.span.clone()];
        let mut lines = text.trim_matches(['"', '\'', '`']).trim_ascii().lines();
        !text.contains(['|', '\\'])
            && lines.any(|line| {
                let line = line.trim_ascii();
                let numbers = Numbers::at(Cursor::new(line.as_bytes(), 0));
                line.is_empty()
                    || (numbers.are_header() && numbers.largest > 1 && !self.alphabet.has_legend)
                    || ["title ", "switch ", "split "].iter().any(|word| line.starts_with(word))
            })
            && table.rows.iter().take(2).any(|row| self.is_row(row))
    }

    /// The rows that a string or a flat list holds, if it looks like a part of a board.
    fn piece(&mut self, node: Branch) -> Option<Table> {
        let mut table =
            Table { span: node.start()..node.end(), origin: Origin::Code, ..Table::default() };
        if node.token == Token::Text {
            self.lines_of(node, &mut table);
            return table.rows.iter().take(3).any(|row| self.is_row(row)).then_some(table);
        }
        let (row, fault) = self.row(node)?;
        let is_flat_grid = node.members().skip(1).any(|member| member.gap.lines > 0)
            && node.members().nth(1).is_some_and(|second| second.gap.lines == 0);
        table.rows.push(row);
        (!is_flat_grid).then_some(Table { fault, ..table })
    }

    fn is_row(&self, row: &Row) -> bool {
        row.width() > 1 && row.looks_like_row(self.alphabet)
    }

    /// Cuts a string at its line breaks, written or escaped.
    fn lines_of(&mut self, string: Branch, table: &mut Table) {
        let content = string.content(self.text);
        let (mut start, mut margins) = (content.start, None);
        for line in self.text[content.clone()]
            .split_inclusive('\n')
            .flat_map(|line| line.split_inclusive("\\n"))
        {
            let mut cursor = self.cursor(
                start
                    ..start
                        + line
                            .trim_end_matches("\\n")
                            .trim_end_matches("\\r")
                            .trim_end_matches(['\n', '\r'])
                            .len(),
            );
            start += line.len();
            if line.ends_with('\n') {
                table.origin = Origin::LongString;
            }
            // Scala's margin, which every line after the first has or none does.
            let mut margin = cursor.after_spaces();
            let has_margin = line.len() < content.len()
                && margin.take_text("|")
                && !self.alphabet.knows(b'|'.into());
            if cursor.at > content.start
                && margin.peek().is_some()
                && margins.replace(has_margin) == Some(!has_margin)
            {
                table.fault = Some(not_a_row(cursor.at));
            }
            cursor = if has_margin { margin } else { cursor };
            let (row, size) = (Row::cut(cursor, self.alphabet), Numbers::at(cursor));
            let is_size = size.count == 2
                && size.fill_line
                && line.len() < content.len()
                && !self.alphabet.has_legend;
            if is_size && table.rows.is_empty() && size.largest > 1 {
                let [rows, columns, ..] = size.first.map(|number| number as usize);
                table.header = Some(Header { at: cursor.at, rows, columns, format: None });
            } else if (row.width() > 0 || (line.len() == content.len() && !line.is_empty()))
                && !(is_size && size.are_zeros())
            {
                table.rows.push(row);
            }
        }
    }

    /// A list as one row: of its members, or of its one string.
    fn row(&mut self, list: Branch) -> Option<(Row, Option<Fault>)> {
        (list.token == Token::Open).then_some(())?;
        if let Some(string) =
            only_member(list).filter(|member| member.token == Token::Text && !member.has_key())
        {
            let mut piece = self.piece(string).filter(|piece| piece.rows.len() == 1);
            if let Some(row) = piece.as_mut().and_then(|piece| piece.rows.pop()) {
                return Some((row, None));
            }
        }
        // As in `[X..#]`.
        let is_bare = list.members().all(|member| {
            member.gap.is_empty()
                && matches!(member.token, Token::Word | Token::Sign)
                && !member.has_key()
        });
        if is_bare
            && list.opening(self.text).0.is_empty()
            && !list.is_unclosed
            && self.text.is_char_boundary(list.end() - 1)
        {
            let inside = self.cursor(list.members().next()?.start()..list.end() - 1);
            return Some((Row::cut(inside, self.alphabet), None));
        }
        self.cells(list.members())
    }

    /// Nodes as the cells of a row. Commas stand between all of them or between none.
    fn cells(&mut self, nodes: Siblings) -> Option<(Row, Option<Fault>)> {
        let mut row = Row::parted(0..0);
        let (mut commas, mut unparted, mut objects, mut strings) = (0, None, 0, 0);
        for node in nodes {
            let cell = match node.token {
                _ if node.has_key() => return None,
                Token::Sign if self.text[node.start()..node.end()].chars().nth(1).is_some() => {
                    return None;
                }
                Token::Open => {
                    objects += 1;
                    self.symbol_in(node)?
                }
                _ => node,
            };
            let content = cell.content(self.text);
            let symbol = self.alphabet.symbol(
                self.text[content.clone()].get(..64).unwrap_or(&self.text[content.clone()]),
            );
            if node.token == Token::Text && content.len() > 1 && !self.alphabet.knows(symbol) {
                strings += usize::from(self.piece(node).is_some_and(|piece| {
                    piece.rows.len() > 1
                        || piece.rows[0].width() > 2
                        || are_tiles(&piece.rows[0].counts(), self.alphabet)
                }));
            }
            if row.cells.is_empty() {
                row.span.start = node.start();
            } else if node.gap.comma {
                commas += 1;
            } else {
                unparted = unparted.or(Some(node.start()));
            }
            row.push(symbol, content.start);
            row.span.end = node.end();
        }
        let is_row = 2 * strings < row.width()
            && (2 * objects <= row.width() || are_tiles(&row.counts(), self.alphabet));
        is_row.then(|| (row, unparted.filter(|_| commas > 0).map(missing_comma)))
    }

    /// What stands for a cell that is an object or a call: its first string, or its one argument.
    fn symbol_in<'n>(&self, list: Branch<'n>) -> Option<Branch<'n>> {
        let first_string =
            list.members().find(|member| member.has_key() && member.token == Token::Text);
        let argument = only_member(list)
            .filter(|member| member.token != Token::Open && !list.opening(self.text).0.is_empty());
        first_string.or(argument.filter(|argument| argument.end() - argument.start() <= 3))
    }

    /// Finds the table that a list is, or else those inside it.
    fn list(&mut self, list: Branch, outer_fault: Option<&Fault>) {
        let unclosed = list.is_unclosed.then(|| unmatched(list.start()));
        if let Some(mut table) = self.table(list) {
            let is_whole = table.fault.is_none();
            table.fault = table.fault.or_else(|| unclosed.as_ref().or(outer_fault).cloned());
            self.found.push(Found::Table(table));
            if is_whole {
                return;
            }
        }
        let mut members = list.members();
        if list.members().any(|member| member.has_key() || member.gap.semicolon)
            || list.opening(self.text).1 == Some('{')
        {
            return self.statements(members, unclosed.as_ref());
        }
        // Its members are no rows of one another.
        while let Some(member) = members.take_statement(|node| node.gap.comma) {
            self.statements(member, unclosed.as_ref());
        }
    }

    fn table(&mut self, list: Branch) -> Option<Table> {
        let mut table =
            Table { span: list.start()..list.end(), origin: Origin::Code, ..Table::default() };
        if self.row(list).is_some() {
            // One flat list, with a row on each line.
            let mut members = list.members();
            while let Some(line) = members.take_statement(|node| node.gap.lines > 0) {
                let (row, fault) = self.cells(line)?;
                table.fault = table.fault.or(fault);
                table.push(row);
            }
            return Some(table).filter(|table| table.rows.len() > 1);
        }
        let has_commas = list.members().any(|member| member.gap.comma);
        let mut is_board = false;
        for (index, member) in list.members().enumerate() {
            let (row, mut fault) = match member.token {
                _ if member.has_key() || member.gap.semicolon => return None,
                Token::Text => {
                    let mut piece = Table::default();
                    self.lines_of(member, &mut piece);
                    (piece.rows.len() <= 1).then_some(())?;
                    let is_unparted = index > 0 && has_commas && !member.gap.comma;
                    (piece.rows.pop(), is_unparted.then(|| missing_comma(member.start())))
                }
                Token::Open => match self.row(member) {
                    Some((row, fault)) => (Some(row), fault),
                    None if self.holds_rows(member) => return None,
                    None => (None, None),
                },
                _ if self.is_sign(member, "+")
                    && !has_commas
                    && list.members().all(|each| each.token != Token::Open) =>
                {
                    continue;
                }
                _ => (None, None),
            };
            match row {
                Some(row) => {
                    is_board |= member.token == Token::Open || self.is_row(&row);
                    table.push(row);
                }
                None => fault = Some(not_a_row(member.start())),
            }
            table.fault = table.fault.or(fault);
        }
        is_board.then_some(table)
    }

    /// Whether a list that is no row is an object or a table, and so no row gone wrong.
    fn holds_rows(&mut self, list: Branch) -> bool {
        list.members().next().is_some_and(|first| {
            first.has_key()
                || first.token == Token::Open
                || (first.token == Token::Text && self.piece(first).is_some())
        }) || 2 * list.members().filter(|member| member.has_key()).count() >= list.members().count()
    }
}

fn only_member(list: Branch) -> Option<Branch> {
    let mut members = list.members();
    members.next().filter(|_| members.next().is_none())
}

fn not_a_row(at: usize) -> Fault {
    Fault::new(at, "bad-row", say::not_a_row(), say::write_rows_out())
}

fn unmatched(at: usize) -> Fault {
    Fault::new(at, "bad-row", say::unmatched_bracket(), say::match_brackets())
}

fn missing_comma(at: usize) -> Fault {
    Fault::new(at, "bad-row", say::missing_comma(), say::add_comma())
}

messages! {
    lean {
        not_a_row() = "this is no row, and code is never run";
        write_rows_out() = "write out every row and every cell";
        missing_comma() = "no comma stands before this";
        add_comma() = "add the comma";
        unmatched_bracket() = "no bracket matches this one";
        match_brackets() = "check that no row is missing or cut short";
    }
}
