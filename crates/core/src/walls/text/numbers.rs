//! Mazes as numbers.

use super::NUMBERS;
use crate::kit::flaw::check_size;
use crate::kit::grid::{Grid, Size};
use crate::kit::limits::MAZE_SIDE;
use crate::kit::message::messages;
use crate::kit::puzzle::PuzzleDraft;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::notation::{Context, Imported};
use crate::kit::text::numbers::{JUDGE_NUMBERS, Numbers, after_numbers, is_separator, take_number};
use crate::walls::draft::{Draft, JUDGE_SIZE, say::cell_is_sum};

/// Passes a header and its cells, if those are next.
pub fn take_numbers(cursor: &mut Cursor, context: Context) -> Option<Imported<Draft>> {
    let (start, numbers) = (*cursor, &Numbers::at(*cursor));
    let is_named = context.named == Some(NUMBERS);
    (numbers.count >= 2 || is_named).then_some(())?;
    let is_own_line =
        numbers.are_header() && !context.mid_line && !(context.run_on && numbers.count == 4);
    let count =
        if is_own_line { Ok(numbers.count) } else { run_on_header(start, context, numbers) };
    let is_run_on = context.run_on || !is_own_line;
    let maze = count.and_then(|count| Maze::take(start, count));
    let maze = if is_run_on { maze } else { maze.and_then(Maze::check_layout) };
    // A row of a board of digits, perhaps with a slip, may happen to be a tiny maze, header and all.
    let is_row = || {
        const ONE_CELL: usize = r#""1", "#.len();
        let length = |line: Cursor| line.line_end().at - line.line_start().at;
        let above = start.moved_to(start.line_start().at.saturating_sub(2));
        let is_as_long = |other: Cursor| {
            other.line_start().at != start.line_start().at
                && length(other).abs_diff(length(start)) <= ONE_CELL
        };
        numbers.largest <= 9
            && (!numbers.fill_line || is_as_long(above) || is_as_long(start.following_line()))
    };
    let is_whole = |maze: &Maze| {
        let ends_well =
            || maze.end.after(is_separator).peek().is_none_or(|next| next.is_ascii_digit());
        maze.is_valid() && (context.run_on || if is_own_line { ends_well() } else { !is_row() })
    };
    if !(is_named || maze.as_ref().is_ok_and(is_whole) || is_meant(start, numbers, context)) {
        cursor.at = maze.map_or_else(|fault| fault.at, |maze| maze.end.at);
        return None;
    }
    let (draft, cells_at) = match maze {
        Ok(Maze { draft, cells_at, end, .. }) => {
            *cursor = end;
            (Ok(draft), cells_at)
        }
        Err(fault) => (Err(fault), Vec::new()),
    };
    Some(Imported { draft, format: NUMBERS, cells_at, is_run_on })
}

/// Whether numbers that make no maze were meant as one, and not as a board of digits or its lines.
fn is_meant(start: Cursor, header: &Numbers, context: Context) -> bool {
    let mut cell = if header.are_header() { start.following_line() } else { start };
    let row = Numbers::at(cell);
    let (_, size) = super::header(header.first, header.count.min(4));
    let has_its_row =
        header.are_header() && row.count == (size.columns as usize).min(JUDGE_NUMBERS);
    // Three in eight sums of walls have two digits, and a course's tiles seldom do.
    let (mut high_sums, mut slips) = (0, 0);
    for _ in 0..JUDGE_NUMBERS {
        skip_separators(&mut cell);
        match take_number(&mut cell) {
            Some(sum) => high_sums += usize::from((10..16).contains(&sum)),
            None if slips == 0
                && Numbers::at(cell.until(cell.at + 40).word_end()).count > 0
                && !context.mid_line =>
            {
                (cell, slips) = (cell.word_end(), 1);
            }
            None => break,
        }
    }
    let is_sized = header.count == 4 && header.fill_line;
    (high_sums >= 4 && (row.count > 4 || has_its_row || !row.fill_line))
        || (is_sized && has_its_row && size.columns != 4 && size.area() > 0)
        || ((is_sized || header.count == JUDGE_NUMBERS) && size.rows.max(size.columns) > MAZE_SIDE)
        || (context.last == Some(NUMBERS)
            && (header.count > 2 || (header.fill_line && row.count > 0)))
}

/// Passes separators and blank lines, and gives the number of lines that began on the way.
fn skip_separators(cursor: &mut Cursor) -> usize {
    let mut lines = cursor.skip_blank();
    while cursor.skip(is_separator) > 0 {
        lines += cursor.skip_blank();
    }
    lines
}

/// Without line breaks, only what follows can tell a header of two numbers from one of four.
fn run_on_header(start: Cursor, context: Context, numbers: &Numbers) -> Result<usize, Fault> {
    const LOOKAHEAD: usize = 3;
    let (_, size) = super::header(numbers.first, 4);
    let is_sure = context.mid_line || context.run_on || numbers.count == JUDGE_NUMBERS;
    let is_sized = reads_on(start, 4, LOOKAHEAD);
    if is_sized && reads_on(start, 2, LOOKAHEAD) {
        let message = say::two_maze_sizes(JUDGE_SIZE, size);
        return Err(start.fault("ambiguous", message, say::header_on_own_line()));
    }
    let longest = size.rows.max(size.columns);
    if is_sized || longest > MAZE_SIDE || (longest > 15 && reads_on(start, 4, 0)) {
        return Ok(4);
    }
    // Six numbers are the first row of a maze that has lost its header.
    if numbers.count >= 2 && (is_sure || (numbers.count != 6 && reads_on(start, 2, LOOKAHEAD))) {
        return Ok(2);
    }
    Err(start.fault("bad-header", say::maze_header_length(numbers.count), say::maze_header_form()))
}

/// Whether a header of `count` numbers begins a valid maze, and `more` follow it or all that do.
fn reads_on(start: Cursor, count: usize, more: usize) -> bool {
    let Some(maze) = Maze::take(start, count).ok().filter(Maze::is_valid) else { return false };
    let mut next = maze.end;
    skip_separators(&mut next);
    let numbers = Numbers::at(next);
    more == 0
        || numbers.count == 0
        || (numbers.count == 2 && (numbers.are_zeros() || !numbers.fill_line))
        || [2, 4].into_iter().any(|count| reads_on(next, count, more - 1))
}

struct Maze<'a> {
    draft: Draft,
    cells_at: Vec<u32>,
    end: Cursor<'a>,
    /// The first line that holds neither one row nor the whole maze.
    odd_line: Option<Cursor<'a>>,
}

impl<'a> Maze<'a> {
    fn take(header: Cursor<'a>, count: usize) -> Result<Self, Fault> {
        let (mut end, mut numbers) = (header, [0; 4]);
        for number in &mut numbers[..count] {
            skip_separators(&mut end);
            *number = take_number(&mut end).unwrap_or(0);
        }
        let (start, size) = super::header(numbers, count);
        check_size(size, MAZE_SIDE).map_err(|flaw| Fault { error: flaw.error, at: header.at })?;
        if size.area() == 0 {
            return Err(header.fault("bad-header", say::empty_maze(), say::maze_header_form()));
        }
        let (mut sums, mut cells_at, mut odd_line, mut line) = (Vec::new(), Vec::new(), None, end);
        while sums.len() < size.area() {
            let mut next = end;
            if skip_separators(&mut next) > 0 {
                if !sums.len().is_multiple_of(size.columns as usize) {
                    odd_line = odd_line.or(Some(line));
                }
                line = next;
            }
            let cell = next;
            match take_number(&mut next) {
                Some(sum @ ..=255) => sums.push(sum as u8),
                Some(_) => {
                    return Err(cell.fault("bad-mask", say::number_too_large(), cell_is_sum()));
                }
                None => return Err(not_a_cell(cell, end, sums.len(), size)),
            }
            cells_at.push(cell.at as u32);
            end = next;
        }
        if end.after(is_separator).peek().is_some() {
            odd_line = odd_line.or(Some(line));
        }
        Ok(Self { draft: Draft { walls: Grid::new(size, sums), start }, cells_at, end, odd_line })
    }

    fn is_valid(&self) -> bool {
        self.draft.clone().validate().is_ok()
    }

    /// Cells are read by count, however they are laid out. But the layout explains a maze that
    /// makes no sense, and numbers left over show that the count was wrong.
    fn check_layout(self) -> Result<Self, Fault> {
        let size = self.draft.walls.size();
        let mut next = self.end;
        let is_mid_line = skip_separators(&mut next) == 0;
        let rest = Numbers::at(next);
        let is_end = rest.count == 2 && rest.are_zeros();
        let is_left_over = is_mid_line && rest.count > 0 && !(is_end && self.is_valid());
        let columns = size.columns as usize;
        if let Some(line) = self.odd_line
            && (is_left_over || !self.is_valid())
        {
            let (mut end, mut count) = (line, 0);
            while take_number(&mut end).is_some() {
                count += 1;
            }
            let extra = after_numbers(line, columns).after(is_separator);
            let at = if count > columns { extra } else { end };
            let help = say::correct_maze_row(say::maze_header_form());
            return Err(at.fault("ragged-row", say::ragged_maze_row(count, columns), help));
        }
        let is_another_row = rest.count == columns && rest.count < JUDGE_NUMBERS && rest.fill_line;
        if is_another_row && !rest.are_header() && !is_mid_line {
            let message = say::extra_maze_row(size.rows);
            return Err(next.fault("header-mismatch", message, say::maze_header_form()));
        }
        Ok(self)
    }
}

/// The error for what stands where a cell is due, after `count` of them that end at `end`.
fn not_a_cell(cell: Cursor, end: Cursor, count: usize, size: Size) -> Fault {
    let has_sums = Numbers::at(cell.word_end()).count > 1;
    let begins_line = end.after(is_separator).peek().is_none();
    if cell.peek().is_none() || (begins_line && !has_sums) {
        let message = say::maze_cut_off(count, size, size.area());
        return end.fault("cut-off", message, say::add_maze_cells(say::maze_header_form()));
    }
    cell.fault("bad-mask", say::not_a_sum(), cell_is_sum())
}

messages! {
    lean {
        correct_maze_row(form: message) = "correct the row, or the header: {form}";
        add_maze_cells(form: message) = "add the missing cells, or correct the header: {form}";
        maze_header_form() =
            "a maze begins with its start, as `x y`, or `x y columns rows` if it is not 4×6";
        two_maze_sizes(first: text, second: text) =
            "this could be a maze of {first}, or one of {second}";
        maze_header_length(count: number) = "a header is 2 or 4 numbers, but this has {count}";
        ragged_maze_row(cells: number, columns: number) =
            "this row has {cells} [cell|cells], but the maze has {columns} [column|columns]";
        extra_maze_row(rows: number) = "the maze has {rows} [row|rows], but here is another";
        maze_cut_off(count: number, size: text, cells: number) =
            "the maze ends after {count} [number|numbers], but {size} takes {cells}";
        header_on_own_line() = "put the header on a line of its own";
        empty_maze() = "a maze needs a row and a column";
        number_too_large() = "a cell is at most 15";
        not_a_sum() = "this is not a number from 0 to 15";
    }
}
