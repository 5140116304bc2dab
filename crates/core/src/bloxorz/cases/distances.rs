//! The array that a textbook breadth-first search fills in.

use std::collections::VecDeque;
use std::fmt;

use crate::bloxorz::{Block, Tile};
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Board, Level};
use crate::moves::Move;
use crate::puzzle::Puzzle;

/// The least number of moves from the start to each position of the block.
pub struct Distances {
    /// Upright, lying along a row, and lying along a column.
    pub tables: [Grid<Option<u32>>; 3],
    tiles: Grid<Tile>,
}

impl Distances {
    const ORIENTATIONS: [&str; 3] =
        ["upright", "lying along a row, by its left cell", "lying along a column, by its top cell"];

    /// `None` unless a position is only a cell and an orientation: no maze, switch or split.
    pub fn of(level: &Level) -> Option<Self> {
        let Board::Bloxorz(board) = level.board() else { return None };
        if !board.draft().wires.is_empty() {
            return None;
        }
        let mut tables = [(); 3].map(|()| Grid::filled(board.size(), None));
        let mut queue = VecDeque::from([(board.start(), 0)]);
        while let Some((position, distance)) = queue.pop_front() {
            let entry = match position.block {
                Block::Upright(at) => &mut tables[0][at],
                Block::Lying(first, second) if first.row == second.row => &mut tables[1][first],
                Block::Lying(first, _) => &mut tables[2][first],
                Block::Cubes { .. } => return None,
            };
            if entry.is_some() {
                continue;
            }
            *entry = Some(distance);
            for direction in Direction::ALL {
                let mut next = position;
                if board.step(&mut next, Move::towards(direction), &mut ()).is_ok() {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Some(Self { tables, tiles: board.draft().tiles.clone() })
    }
}

impl fmt::Display for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.tiles.size();
        let farthest = self.tables.iter().flat_map(Grid::values).flatten().max();
        let digits = |number: u32| number.max(1).ilog10() as usize + 1;
        let (margin, width) =
            (digits(size.rows), 1 + digits(size.columns.max(farthest.copied().unwrap_or(0))));
        writeln!(f, "moves from the start, by row and column from 1 (# void, . never reached)")?;
        for (name, table) in Self::ORIENTATIONS.into_iter().zip(&self.tables) {
            write!(f, "\n{name}\n{:margin$} |", "")?;
            (1..=size.columns).try_for_each(|column| write!(f, "{column:width$}"))?;
            writeln!(f, "\n{:-<margin$}-+{}", "", "-".repeat(width * size.columns as usize))?;
            for row in 0..size.rows as i32 {
                write!(f, "{:margin$} |", row + 1)?;
                for at in (0..size.columns as i32).map(|column| Cell::new(row, column)) {
                    match table[at] {
                        Some(distance) => write!(f, "{distance:width$}")?,
                        None if self.tiles[at] == Tile::Void => write!(f, "{:>width$}", '#')?,
                        None => write!(f, "{:>width$}", '.')?,
                    }
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
