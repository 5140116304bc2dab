//! Finding tables among the lists and strings of source code and JSON. A list is a table as a whole
//! or not at all.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::lex::{Token, unquoted};
use super::row::Row;
use super::table::{Header, Origin, Table};
use super::tree::{Node, groups};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::numbers::{self, Numbers};

pub enum Found {
    Table(Table),
    /// A long string that is a level file in itself.
    File(Range<usize>),
}

/// The tables among some statements, in their order.
pub fn find_tables(text: &str, statements: &[Node], alphabet: &mut Alphabet) -> Vec<Found> {
    let mut finder = Finder { text, alphabet, found: Vec::new(), run: None };
    finder.statements(statements, None);
    finder.found
}

struct Finder<'a> {
    text: &'a str,
    alphabet: &'a mut Alphabet,
    found: Vec<Found>,
    run: Option<Run>,
}

/// Consecutive statements that each add rows, as in `rows.add("X..");`.
struct Run {
    table: Table,
    /// What the first has before its row, without digits.
    name: String,
    is_string: bool,
    pieces: usize,
}

impl Finder<'_> {
    fn is_sign(&self, node: &Node, signs: &str) -> bool {
        node.token == Token::Sign && signs.contains(&self.text[node.span()])
    }

    /// `fault` is that of the list that they are in.
    fn statements(&mut self, nodes: &[Node], fault: Option<&Fault>) {
        let statements = groups(nodes, |node| {
            node.gap.lines > 0 || node.gap.semicolon || (node.has_key() && node.gap.comma)
        });
        statements.for_each(|statement| self.statement(statement, fault));
        self.end_run();
    }

    fn statement(&mut self, nodes: &[Node], outer_fault: Option<&Fault>) {
        let has_strings = nodes.iter().any(|node| node.token == Token::Text);
        // A line of quoted cells, as spreadsheets save them.
        if has_strings
            && nodes.len() > 1
            && let Some(row) = self.cells(nodes)
        {
            return self.extend_run(&nodes[0], &nodes[0], table_of(row.span.clone(), vec![row]));
        }
        let fault = self.fault_in(nodes, has_strings);
        let mut has_rows = false;
        for node in nodes {
            let is_list = node.token == Token::Open;
            // The one argument of a call, as in `rows.add(…)`.
            let inner = node.only_member().filter(|_| node.is_call(self.text));
            // Beside a string, a list is no row.
            let may_be_rows = !(has_strings && is_list);
            let mut candidates = inner.into_iter().chain([node]);
            if may_be_rows && let Some(mut piece) = candidates.find_map(|node| self.piece(node)) {
                let is_own_statement = nodes.len() == 1 && (!is_list || inner.is_some());
                piece.fail(fault.as_ref().or(outer_fault.filter(|_| !is_own_statement)).cloned());
                self.extend_run(&nodes[0], inner.unwrap_or(node), piece);
                has_rows = true;
            } else if !node.members.is_empty() {
                self.end_run();
                self.list(node, fault.as_ref(), has_strings || is_wrapped(node));
            }
        }
        if !has_rows {
            self.end_run();
        }
    }

    /// Arithmetic on rows, a string that is cut short, or a stray bracket.
    fn fault_in(&self, nodes: &[Node], has_strings: bool) -> Option<Fault> {
        let signs = if has_strings { "*" } else { "*+" };
        let is_rows = |node: &Node| matches!(node.token, Token::Open | Token::Text);
        let computed = nodes.windows(2).find(|pair| {
            let (left, right) = (&pair[0], &pair[1]);
            (left.token == Token::Text && left.end() == right.start() && !self.is_sign(right, "+."))
                || (self.is_sign(left, signs) && is_rows(right) && !right.has_key())
                || (self.is_sign(right, signs) && is_rows(left))
        });
        let stray = nodes.iter().find(|node| self.is_sign(node, ")]}"));
        computed.map(|pair| not_a_row(pair[1].start())).or(stray.map(|it| unmatched(it.start())))
    }

    /// Adds the rows of a node in the statement that `first` begins.
    fn extend_run(&mut self, first: &Node, node: &Node, piece: Table) {
        let is_new_statement =
            self.run.as_ref().is_none_or(|it| it.table.span.end <= first.start());
        let before = self.text.get(first.start_of_key()..node.start()).filter(|_| is_new_statement);
        let name = before.unwrap_or("").replace(|next| matches!(next, '0'..='9' | ' ' | '+'), "");
        let is_string = node.token == Token::Text;
        if let Some(run) = self.run.as_mut().filter(|run| run.is_string == is_string) {
            // A string of several lines is a level, unless the next is joined to it.
            let is_long = piece.rows.len() > 1 || run.table.rows.len() > run.pieces;
            let is_same_form = name.is_empty() || (name == run.name && !is_long);
            let is_apart = (first.gap.lines > 1 && is_new_statement) || (is_long && node.gap.comma);
            if is_same_form && !is_apart {
                run.pieces += 1;
                return run.table.append(piece);
            }
        }
        self.end_run();
        self.run = Some(Run { table: piece, name, is_string, pieces: 1 });
    }

    fn end_run(&mut self) {
        let Some(Run { mut table, pieces, .. }) = self.run.take() else { return };
        if table.rows.len() == 1 {
            table.origin = Origin::Lone;
        }
        if pieces == 1 && table.origin == Origin::LongString && self.is_file(&table) {
            self.found.push(Found::File(unquoted(self.text, table.span)));
        } else {
            self.add(table);
        }
    }

    fn add(&mut self, mut table: Table) {
        table.header = table.header.or_else(|| self.header_above(&table));
        self.found.push(Found::Table(table));
    }

    /// The size on the line above rows that are statements of their own.
    fn header_above(&self, table: &Table) -> Option<Header> {
        const LONGEST: usize = 16;
        let start = table.span.start.saturating_sub(LONGEST);
        let before = self.text.get(start..table.span.start)?.trim_ascii_end();
        let at = before.rfind('\n').map(|last| start + last + 1).or((start == 0).then_some(0))?;
        let size = numbers::Header::at(Cursor::new(self.text.as_bytes(), at))?;
        let header = Header::new(at, size.numbers, None);
        let fits =
            table.origin == Origin::Code && size.count == 2 && header.columns == table.width();
        fits.then_some(header)
    }

    /// Whether a long string has more in it than one grid: headers, titles or wiring.
    fn is_file(&self, table: &Table) -> bool {
        let text = self.text[table.span.clone()].trim_matches(['"', '\'', '`']).trim_ascii();
        let is_no_row = |line: &str| {
            let numbers = Numbers::at(Cursor::new(line.as_bytes(), 0));
            line.is_empty()
                || (numbers.are_header() && numbers.largest > 1 && !self.alphabet.has_legend)
                || ["title ", "switch ", "split "].iter().any(|word| line.starts_with(word))
        };
        !text.contains(['|', '\\'])
            && text.lines().map(str::trim_ascii).any(is_no_row)
            && table.rows.iter().take(2).any(|row| self.is_row(row))
    }

    /// The rows that a string or a flat list holds, if it looks like a part of a board.
    fn piece(&mut self, node: &Node) -> Option<Table> {
        if node.token == Token::Text {
            let table = self.lines_of(node);
            return table.rows.iter().take(3).any(|row| self.is_row(row)).then_some(table);
        }
        (node.token == Token::Open && !is_wrapped(node)).then_some(())?;
        Some(table_of(node.span(), vec![self.row(node)?]))
    }

    fn is_row(&self, row: &Row) -> bool {
        row.width() > 1 && row.looks_like_row(self.alphabet)
    }

    /// Cuts a string at its line breaks, written or escaped.
    fn lines_of(&mut self, string: &Node) -> Table {
        let (content, mut table) = (string.content(self.text), table_of(string.span(), Vec::new()));
        let (mut start, mut margin_above) = (content.start, None);
        while start < content.end {
            let (cells, line) = first_line(&self.text[start..content.end]);
            let mut cursor = Cursor::over(self.text, start..start + cells.len());
            let is_only_line = line.len() == content.len();
            if line.ends_with('\n') {
                table.origin = Origin::LongString;
            }
            // Scala's margin, which every line after the first has or none does.
            let mut margin = cursor.after_spaces();
            let has_margin =
                !is_only_line && margin.take_text("|") && !self.alphabet.knows(b'|'.into());
            if start > content.start
                && margin.peek().is_some()
                && margin_above.replace(has_margin) == Some(!has_margin)
            {
                table.fault = Some(not_a_row(start));
            }
            (cursor, start) = (if has_margin { margin } else { cursor }, start + line.len());
            let size = (!is_only_line && !self.alphabet.has_legend).then(|| Numbers::at(cursor));
            match size.filter(|size| size.count == 2 && size.fill_line) {
                Some(size) if size.are_zeros() => {}
                Some(size) if size.largest > 1 && table.rows.is_empty() => {
                    table.header = Some(Header::new(cursor.at, size.first, None));
                }
                _ => {
                    let row = Row::cut(cursor, self.alphabet);
                    table.rows.extend((row.width() > 0 || is_only_line).then_some(row));
                }
            }
        }
        table
    }

    /// A list as one row: of its members, or of its one string.
    fn row(&mut self, list: &Node) -> Option<Row> {
        if let [string @ Node { token: Token::Text, .. }] = &*list.members
            && !string.has_key()
            && let Some(mut piece) = self.piece(string).filter(|piece| piece.rows.len() == 1)
        {
            return piece.rows.pop();
        }
        // As in `[X..#]`.
        let is_bare = |it: &Node| {
            matches!(it.token, Token::Word | Token::Sign) && it.gap.is_empty() && !it.has_key()
        };
        let closing = list.end() - 1;
        if list.members.iter().all(is_bare)
            && !(list.is_call(self.text) || list.is_unclosed)
            && self.text.is_char_boundary(closing)
        {
            let inside = Cursor::over(self.text, list.members.first()?.start()..closing);
            return Some(Row::cut(inside, self.alphabet));
        }
        self.cells(&list.members)
    }

    /// Nodes as the cells of a row. Commas stand between all of them or between none.
    fn cells(&mut self, nodes: &[Node]) -> Option<Row> {
        let mut row = Row::parted(nodes.first()?.start()..nodes.last()?.end());
        let (mut objects, mut strings) = (0, 0);
        for node in nodes {
            let cell = match node.token {
                _ if node.has_key() => return None,
                Token::Sign if self.text[node.span()].chars().nth(1).is_some() => return None,
                Token::Open => self.symbol_in(node).inspect(|_| objects += 1)?,
                _ => node,
            };
            let content = cell.content(self.text);
            let written = &self.text[content.clone()];
            let symbol = self.alphabet.symbol(written.get(..64).unwrap_or(written));
            if node.token == Token::Text && written.len() > 1 && !self.alphabet.knows(symbol) {
                strings += usize::from(self.is_rows_in_string(node));
                (2 * strings < nodes.len()).then_some(())?;
            }
            row.push(symbol, content.start);
        }
        if nodes[1..].iter().any(|node| node.gap.comma) {
            row.lacks_comma = nodes[1..].iter().find(|node| !node.gap.comma).map(Node::start);
        }
        (2 * objects <= nodes.len() || row.is_tiles(self.alphabet)).then_some(row)
    }

    /// Whether a string is more like a row, or several, than like the name of one cell.
    fn is_rows_in_string(&mut self, string: &Node) -> bool {
        self.piece(string).is_some_and(|Table { rows, .. }| {
            rows.len() > 1 || rows[0].width() > 2 || rows[0].is_tiles(self.alphabet)
        })
    }

    /// What stands for a cell that is an object or a call: its first string, or its one argument.
    fn symbol_in<'n>(&self, list: &'n Node) -> Option<&'n Node> {
        let string =
            list.members.iter().find(|member| member.has_key() && member.token == Token::Text);
        let argument = list.only_member().filter(|_| list.is_call(self.text));
        string.or(argument.filter(|it| it.token != Token::Open && it.span().len() <= 3))
    }

    /// Finds the table that a list is, or else those inside it. Most are known by now not to be flat.
    fn list(&mut self, list: &Node, outer_fault: Option<&Fault>, may_be_flat: bool) {
        let unclosed = list.is_unclosed.then(|| unmatched(list.start()));
        let is_flat = may_be_flat && self.row(list).is_some();
        if let Some(mut table) = if is_flat { self.flat_table(list) } else { self.table(list) } {
            let is_whole = table.fault.is_none();
            table.fail(unclosed.as_ref().or(outer_fault).cloned());
            self.add(table);
            if is_whole {
                return;
            }
        }
        if list.members.iter().any(|member| member.has_key() || member.gap.semicolon)
            || list.opening(self.text).1 == Some('{')
        {
            return self.statements(&list.members, unclosed.as_ref());
        }
        // Its members are no rows of one another.
        for member in groups(&list.members, |node| node.gap.comma) {
            self.statements(member, unclosed.as_ref());
        }
    }

    /// One list of cells, with a row on each line.
    fn flat_table(&mut self, list: &Node) -> Option<Table> {
        let lines = groups(&list.members, |node| node.gap.lines > 0);
        let rows: Vec<_> = lines.map(|line| self.cells(line)).collect::<Option<_>>()?;
        (rows.len() > 1).then(|| table_of(list.span(), rows))
    }

    fn table(&mut self, list: &Node) -> Option<Table> {
        let has_commas = list.members.iter().any(|member| member.gap.comma);
        let is_sum = !has_commas && list.members.iter().all(|member| member.token != Token::Open);
        let rows = Vec::with_capacity(list.members.len().min(BOARD_SIDE as usize));
        let (mut table, mut is_board) = (table_of(list.span(), rows), false);
        for (index, member) in list.members.iter().enumerate() {
            let row = match member.token {
                _ if member.has_key() || member.gap.semicolon => return None,
                Token::Text => {
                    let mut rows = self.lines_of(member).rows;
                    (rows.len() <= 1).then_some(())?;
                    let is_unparted = index > 0 && has_commas && !member.gap.comma;
                    let lacks_comma = is_unparted.then(|| member.start());
                    rows.pop().map(|row| Row { lacks_comma, ..row })
                }
                Token::Open => match self.row(member) {
                    None if self.holds_rows(member) => return None,
                    row => row,
                },
                _ if is_sum && self.is_sign(member, "+") => continue,
                _ => None,
            };
            table.fail(row.as_ref().map_or_else(|| Some(not_a_row(member.start())), missing_comma));
            is_board =
                is_board || row.iter().any(|row| member.token == Token::Open || self.is_row(row));
            table.rows.extend(row);
        }
        is_board.then_some(table)
    }

    /// Whether a list that is no row is an object or a table, and so no row gone wrong.
    fn holds_rows(&mut self, list: &Node) -> bool {
        list.members.first().is_some_and(|first| {
            first.has_key() || first.token == Token::Open || self.piece(first).is_some()
        }) || 2 * list.members.iter().filter(|member| member.has_key()).count()
            >= list.members.len()
    }
}

/// Whether a list has several lines, with several members on the first.
fn is_wrapped(list: &Node) -> bool {
    let mut breaks = list.members.iter().skip(1).map(|member| member.gap.lines > 0);
    breaks.next() == Some(false) && breaks.any(|is_break| is_break)
}

fn table_of(span: Range<usize>, rows: Vec<Row>) -> Table {
    let fault = rows.iter().find_map(missing_comma);
    Table { span, rows, fault, origin: Origin::Code, ..Table::default() }
}

/// The first line in a string, without and with its line break, which may be escaped.
fn first_line(text: &str) -> (&str, &str) {
    let is_end = |&end: &usize| matches!(text.as_bytes()[..end], [.., b'\n'] | [.., b'\\', b'n']);
    let line = &text[..(1..text.len()).find(is_end).unwrap_or(text.len())];
    let mut cells = line.strip_suffix("\\n").unwrap_or(line);
    while let Some(shorter) = cells.strip_suffix("\\r") {
        cells = shorter;
    }
    (cells.trim_end_matches(['\n', '\r']), line)
}

fn not_a_row(at: usize) -> Fault {
    Fault::new(at, "bad-row", say::not_a_row(), say::write_rows_out())
}

fn unmatched(at: usize) -> Fault {
    Fault::new(at, "bad-row", say::unmatched_bracket(), say::match_brackets())
}

fn missing_comma(row: &Row) -> Option<Fault> {
    Some(Fault::new(row.lacks_comma?, "bad-row", say::missing_comma(), say::add_comma()))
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
