//! A maze, and the checks that make a draft one.

use super::draft::{self, Draft, SIDES};
use crate::kit::flaw::{Flaw, Subject, check_size};
use crate::kit::grid::{Cell, Direction, Size};
use crate::kit::layout::Layout;
use crate::kit::limits;
use crate::kit::message::messages;
use crate::kit::puzzle::PuzzleDraft;
use crate::kit::scene::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) draft: Draft,
}

impl PuzzleDraft for Draft {
    type Level = Level;

    const LONGEST_SIDE: u32 = limits::MAZE_SIDE;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn validate(self) -> Result<Level, Flaw> {
        check_size(self.walls.size(), Self::LONGEST_SIDE)?;
        self.check_start()?;
        if !self.is_consistent() {
            self.walls.size().cells().try_for_each(|at| self.check_cell(at))?;
        }
        Ok(Level { draft: self })
    }

    fn size(&self) -> Size {
        self.walls.size()
    }

    fn layout(&self) -> Layout {
        let Size { rows, columns } = self.walls.size();
        let sides = SIDES.to_vec();
        let cells = self.walls.values().iter().copied().collect();
        Layout { rows, columns, cells, sides, ..Layout::default() }
    }

    fn piece(&self) -> Option<Piece> {
        self.walls.get(self.start).map(|_| Piece::Walker { at: self.start })
    }
}

impl Draft {
    fn check_start(&self) -> Result<(), Flaw> {
        let (size, Cell { row, column }) = (self.walls.size(), self.start);
        if size.contains(self.start) {
            return Ok(());
        }
        let (x, y, rows, columns) = (column + 1, row + 1, size.rows, size.columns);
        let message = say::start_outside(x, y, columns, rows);
        let help = if size.contains(Cell::new(column, row)) {
            say::start_swapped(x, y)
        } else {
            say::maze_start_form()
        };
        Err(Flaw::new(Subject::Whole, "start-outside", message, help))
    }

    /// The checks of `check_cell` for all cells, in loops that vectorise natively.
    fn is_consistent(&self) -> bool {
        fn differing(cells: &[u8], later: &[u8]) -> u8 {
            // Two bits up from west is east, and from north is south.
            cells.iter().zip(later).fold(0, |any, (cell, next)| any | (cell ^ (next << 2)))
        }
        let (sums, columns) = (self.walls.values(), self.walls.size().columns as usize);
        let over = sums.iter().fold(0, |any, sum| any | sum) > 15;
        let across = self.walls.rows().fold(0, |any, row| any | differing(row, &row[1..]));
        !over && across & 4 == 0 && differing(sums, &sums[columns..]) & 8 == 0
    }

    fn check_cell(&self, at: Cell) -> Result<(), Flaw> {
        if self.walls[at] > 15 {
            let message = say::sum_too_large(at, self.walls[at]);
            return Err(Flaw::new(
                Subject::Cell(at),
                "bad-mask",
                message,
                draft::say::cell_is_sum(),
            ));
        }
        for direction in [Direction::Left, Direction::Up] {
            let other = at.towards(direction);
            let has = self.has_wall(at, direction);
            if self.walls.get(other).is_some() && has != self.has_wall(other, direction.opposite())
            {
                let message = match (direction, has) {
                    (Direction::Left, true) => say::lone_west_wall(at, other),
                    (Direction::Left, false) => say::lone_east_wall(other, at),
                    (_, true) => say::lone_north_wall(at, other),
                    (_, false) => say::lone_south_wall(other, at),
                };
                let help = say::count_wall_twice();
                return Err(Flaw::new(Subject::Cell(at), "one-sided-wall", message, help));
            }
        }
        Ok(())
    }
}

messages! {
    lean {
        start_outside(x: number, y: number, columns: number, rows: number) =
            "the start, column {x} of row {y}, is outside {columns} [column|columns] and {rows} [row|rows]";
        start_swapped(x: number, y: number) =
            "x and y look swapped: the column comes first, so try {y} {x}";
        maze_start_form() = "the header is the start's column and then its row, counted from 1";
        count_wall_twice() = "count the wall between them in both cells, or in neither";
        sum_too_large(at: text, sum: number) = "cell {at} is {sum}, but a cell is at most 15";
        lone_west_wall(at: text, other: text) =
            "cell {at} has a wall to the west (1), but {other} has none to the east (4)";
        lone_east_wall(at: text, other: text) =
            "cell {at} has a wall to the east (4), but {other} has none to the west (1)";
        lone_north_wall(at: text, other: text) =
            "cell {at} has a wall to the north (2), but {other} has none to the south (8)";
        lone_south_wall(at: text, other: text) =
            "cell {at} has a wall to the south (8), but {other} has none to the north (2)";
    }
}
