//! Mazes drawn with `+`, `-` and `|`.

use crate::kit::flaw::check_size;
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::limits::MAZE_SIDE;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::place::quoted;
use crate::walls::Draft;

fn is_corners(line: Cursor) -> bool {
    let mut second = line;
    second.take_text("+")
        && second.skip(|next| matches!(next, '-' | ' ')) > 0
        && second.peek() == Some('+')
}

fn is_cells(line: Cursor) -> bool {
    let end = line.after(|next| matches!(next, 'S' | 's' | ' '));
    end.peek() == Some('|') || (end.peek().is_none() && line.peek().is_some())
}

/// A Bloxorz row of bridges has corners too, but no row of cells below.
pub fn starts_drawing(mut line: Cursor) -> bool {
    /// More rows with no walls than this settle it too.
    const ENOUGH: usize = 16;
    for _ in 0..ENOUGH {
        if !is_corners(line) {
            return false;
        }
        line = line.line_end();
        let is_blank_between = line.skip_blank() > 1;
        if is_cells(line) {
            return true;
        }
        if !is_blank_between {
            return false;
        }
    }
    true
}

/// A line, from its first character that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: Cursor<'a>,
    indent: usize,
    blanks_above: usize,
}

impl<'a> Line<'a> {
    fn at(start: Cursor<'a>, blanks_above: usize) -> Self {
        Self { start, indent: start.line_start().until(start.at).width(), blanks_above }
    }

    fn next(self) -> Self {
        let mut start = self.start.line_end();
        let blanks_above = start.skip_blank().saturating_sub(1);
        Self::at(start, blanks_above)
    }

    /// For a line of corners, the distance between the first two, and from the first to the last.
    fn measure(self) -> (usize, usize) {
        let (mut cursor, mut column, mut pitch, mut span) = (self.start, 0, 0, 0);
        while let Some(character) = cursor.take() {
            if character == '+' {
                (pitch, span) = (if pitch == 0 { column } else { pitch }, column);
            }
            column += 1;
        }
        (pitch, span)
    }
}

/// A row of cells, which is `None` where its line is blank, and the corners below it.
type Row<'a> = (Option<Line<'a>>, Line<'a>);

pub fn take_drawing(cursor: &mut Cursor) -> Result<Draft, Fault> {
    if !is_corners(*cursor) {
        return Err(cursor.fault("bad-drawing", say::no_top_edge(), say::drawing_form()));
    }
    let top = Line::at(*cursor, 0);
    let (rows, (pitch, span)) = (gather(top)?, top.measure());
    let size = Size::new(rows.len() as u32, (span / pitch) as u32);
    check_size(size, MAZE_SIDE).map_err(|flaw| Fault { error: flaw.error, at: cursor.at })?;
    let Some((_, bottom)) = rows.last() else { return Err(cut_off(top)) };
    let maze = Draft { walls: Grid::filled(size, 0), start: Cell::new(-1, -1) };
    let mut tracing = Tracing { maze, indent: top.indent, pitch };
    tracing.corners(top, 0, Direction::Up)?;
    for (row, &(cells, corners)) in (0..).zip(&rows) {
        if let Some(cells) = cells {
            tracing.cells(cells, row)?;
        }
        tracing.corners(corners, row, Direction::Down)?;
    }
    if tracing.maze.start.row < 0 {
        return Err(cursor.fault("no-start", say::no_maze_start(), say::put_maze_start()));
    }
    *cursor = bottom.start.line_end();
    Ok(tracing.maze)
}

fn cut_off(last: Line) -> Fault {
    last.start.line_end().fault("cut-off", say::no_bottom_edge(), say::add_bottom_edge())
}

/// The rows of one drawing. A blank line between corners is a row with no walls, unless it has to
/// part two drawings because each side of it has a start.
fn gather(top: Line) -> Result<Vec<Row>, Fault> {
    let (mut rows, mut line) = (Vec::<Row>::new(), top.next());
    let (mut start_row, mut is_double_spaced) = (None, line.blanks_above > 1);
    while rows.len() <= 2 * MAZE_SIDE as usize && line.start.peek().is_some() {
        if is_corners(line.start) {
            let is_one_row = line.blanks_above == 1 || (line.blanks_above > 1 && is_double_spaced);
            let is_aligned = line.indent == top.indent && line.measure() == top.measure();
            if line.blanks_above == 0 && line.next().start.peek().is_none() {
                let message = say::no_cells_above();
                return Err(line.start.fault("bad-drawing", message, say::drawing_form()));
            }
            if !is_one_row || (!is_aligned && start_row.is_some()) {
                break;
            }
            rows.push((None, line));
            line = line.next();
            continue;
        }
        let below = line.next();
        let has_corners_below = below.start.peek() == Some('+');
        let is_between_corners = has_corners_below && line.blanks_above + below.blanks_above == 0;
        let is_caption =
            || start_row.is_some() && line.start.after(|next| next != '|').peek().is_none();
        if !is_cells(line.start) && (!is_between_corners || is_caption()) {
            break;
        }
        if !has_corners_below {
            return Err(cut_off(line));
        }
        is_double_spaced |= line.blanks_above > 0 && below.blanks_above > 0;
        if line.start.after(|next| !matches!(next, 'S' | 's')).peek().is_some()
            && let Some(first) = start_row.replace(rows.len())
            && let Some(gap) = widest_gap(&rows[first..])?
        {
            rows.truncate(first + gap);
            break;
        }
        rows.push((Some(line), below));
        line = below.next();
    }
    Ok(rows)
}

/// The place among these rows of the blank one with the most lines.
fn widest_gap(rows: &[Row]) -> Result<Option<usize>, Fault> {
    let gap = |(cells, corners): &Row| if cells.is_none() { corners.blanks_above } else { 0 };
    let widest = rows.iter().map(gap).max().unwrap_or(0);
    let mut places = (0..rows.len()).filter(|&index| widest > 0 && gap(&rows[index]) == widest);
    let first = places.next();
    let Some(second) = places.next() else { return Ok(first) };
    Err(rows[second].1.start.fault("ambiguous", say::open_row_or_gap(), say::part_mazes()))
}

struct Tracing {
    maze: Draft,
    indent: usize,
    /// Characters from one corner to the next.
    pitch: usize,
}

impl Tracing {
    const fn span(&self) -> usize {
        self.maze.walls.size().columns as usize * self.pitch
    }

    fn corners(&mut self, line: Line, row: i32, side: Direction) -> Result<(), Fault> {
        let (mut cursor, mut edge) = (line.start, None);
        if line.indent != self.indent {
            return Err(misplaced(cursor));
        }
        for column in 0..=self.span() {
            let here = cursor;
            match (column % self.pitch, cursor.take()) {
                (0, Some('+')) => {}
                (1, first @ Some('-' | ' ')) => {
                    edge = first;
                    let at = Cell::new(row, (column / self.pitch) as i32);
                    self.maze.set_wall(at, side, first == Some('-'));
                }
                (2.., next) if next == edge => {}
                _ => return Err(misplaced(here)),
            }
        }
        cursor = cursor.after_spaces();
        cursor.peek().map_or(Ok(()), |_| Err(misplaced(cursor)))
    }

    fn cells(&mut self, line: Line, row: i32) -> Result<(), Fault> {
        let mut cursor = line.start;
        let mut column = line.indent.checked_sub(self.indent).ok_or_else(|| misplaced(cursor))?;
        while let here = cursor
            && let Some(character) = cursor.take()
        {
            let at = Cell::new(row, (column / self.pitch) as i32);
            match (column % self.pitch, character) {
                // A tab would shift all that follows by an unknown amount.
                (_, ' ') if !here.rest().starts_with(b"\t") => {}
                (_, ' ') if cursor.after_spaces().peek().is_none() => break,
                _ if column > self.span() => return Err(misplaced(here)),
                (0, '|') if column == 0 => self.maze.set_wall(at, Direction::Left, true),
                (0, '|') => self.maze.set_wall(at.towards(Direction::Left), Direction::Right, true),
                (1.., 'S' | 's') if self.maze.start.row < 0 => self.maze.start = at,
                (1.., 'S' | 's') => {
                    let message = say::second_maze_start(at, self.maze.start);
                    return Err(here.fault("too-many-starts", message, say::keep_one_maze_start()));
                }
                _ => return Err(misplaced(here)),
            }
            column += 1;
        }
        Ok(())
    }
}

fn misplaced(at: Cursor) -> Fault {
    let message = match at.peek() {
        None => say::short_corners(),
        Some(_) if at.rest().starts_with(b"\t") => say::tab_in_drawing(),
        Some(character) => say::misplaced_in_drawing(quoted(character)),
    };
    at.fault("bad-drawing", message, say::drawing_form())
}

messages! {
    lean {
        drawing_form() =
            "draw + at every corner, - and | for walls, and S for the start, in a fixed-width font";
        no_top_edge() = "a drawing begins with a line of corners";
        no_maze_start() = "the maze has no start";
        put_maze_start() = "put an S in one cell";
        no_bottom_edge() = "the drawing has no bottom edge";
        add_bottom_edge() = "end it with a line of corners, such as +---+---+";
        no_cells_above() = "no row of cells is above this line";
        open_row_or_gap() = "the blank line above could be a row with no walls, or part two mazes";
        part_mazes() = "put two blank lines between mazes";
        keep_one_maze_start() = "keep one S";
        short_corners() = "this line of corners is shorter than the first";
        tab_in_drawing() = "a tab has no fixed width in a drawing";
        second_maze_start(at: text, first: text) = "there is a second start at {at}, after {first}";
        misplaced_in_drawing(character: message) =
            "{character} does not belong at this place in the drawing";
    }
}
