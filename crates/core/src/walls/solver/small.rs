//! Mazes of up to 64 cells, with a set of cells in one integer and no set-up.
//!
//! This finds one shortest route of the relaxation. Nearly always that is a real solution, or
//! there is none. The few other mazes are left to the full search.

use std::array;

use arrayvec::ArrayVec;

use super::relaxation::{Heading, MOVES, reverse};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::moves::Move;
use crate::kit::puzzle::Conclusion;

/// A bit for each cell, in reading order.
type Cells = u64;

pub const fn fits(size: Size) -> bool {
    size.area() <= Cells::BITS as usize
}

/// `None` where the maze needs the full search.
pub fn solve(walls: &Grid<u8>, start: Cell) -> Option<Conclusion> {
    let maze = Maze::new(walls, start);
    let mut layers = ArrayVec::<_, { Cells::BITS as usize }>::new();
    let mut layer = Layer { unladen: maze.exits, laden: [0; 4] };
    while layer.unladen.iter().fold(0, |any, cells| any | cells) & maze.start == 0 {
        layers.try_push(layer).ok()?;
        let Some(wider) = maze.widen(&layer) else { return Some(Conclusion::Impossible) };
        layer = wider;
    }
    layers.try_push(layer).ok()?;
    let mut moves = vec![Move::Up; layers.len()];
    // Where there is a choice it takes the first heading. If that goes wrong, it tries the last.
    let gets_out = |takes_last| {
        let mut walker = Walker { at: maze.start, takes_last, ..Walker::default() };
        let mut steps = moves.iter_mut().zip(layers.iter().rev());
        steps.all(|(step, layer)| maze.step(layer, &mut walker).map(|way| *step = way).is_some())
    };
    [false, true].into_iter().any(gets_out).then_some(Conclusion::Shortest(moves))
}

/// Each array is by heading.
struct Maze {
    start: Cells,
    /// How far to rotate a set to the left to move it one cell.
    rotations: [u32; 4],
    walls: [Cells; 4],
    /// The cells with a neighbour that way.
    inner: [Cells; 4],
    exits: [Cells; 4],
}

/// For each heading, the cells where a step that way begins a route out of at most some length.
#[derive(Clone, Copy)]
struct Layer {
    unladen: [Cells; 4],
    /// For a walker whose last step pushed a wall the same way.
    laden: [Cells; 4],
}

#[derive(Default)]
struct Walker {
    at: Cells,
    takes_last: bool,
    /// As bits by heading: where it came from, and where it has a wall before it.
    behind: u32,
    carrying: u32,
    /// For each heading, the cells that it entered with a push that way.
    pushes: [Cells; 4],
}

impl Maze {
    fn new(grid: &Grid<u8>, start: Cell) -> Self {
        let size = grid.size();
        let mut walls = [0; 4];
        let mut gather = |sums: u64, place: usize| {
            for (heading, cells) in walls.iter_mut().enumerate() {
                // The product gathers the lowest bit of each byte in the top byte.
                let bits = sums >> heading & 0x0101_0101_0101_0101;
                *cells |= bits.wrapping_mul(0x0102_0408_1020_4080) >> 56 << place;
            }
        };
        let (eights, rest) = grid.values().as_chunks();
        for (index, &sums) in eights.iter().enumerate() {
            gather(u64::from_le_bytes(sums), 8 * index);
        }
        if !rest.is_empty() {
            gather(rest.iter().rfold(0, |sums, &sum| sums << 8 | u64::from(sum)), 8 * eights.len());
        }
        let (area, columns) = (size.area() as u32, size.columns);
        let (all, top) = (Cells::MAX >> (64 - area), Cells::MAX >> (64 - columns));
        let left = (0..size.rows).fold(0, |cells: Cells, row| cells | 1 << (row * columns));
        let borders = [left, top, left << (columns - 1), top << (area - columns)];
        Self {
            start: 1 << size.index(start),
            rotations: [63, 64 - columns, 1, columns],
            walls,
            inner: borders.map(|border| all ^ border),
            exits: array::from_fn(|heading| borders[heading] & !walls[heading]),
        }
    }

    /// The layer for one step more, unless it is the same.
    fn widen(&self, layer: &Layer) -> Option<Layer> {
        let mut wider = Layer { unladen: self.exits, laden: [0; 4] };
        let mut added = 0;
        for heading in 0..4 {
            let back = |cells: Cells| cells.rotate_right(self.rotations[heading]);
            let (wall, inner) = (self.walls[heading], self.inner[heading]);
            let turns = layer.unladen[heading ^ 1] | layer.unladen[heading ^ 3];
            let walks = back(turns | layer.unladen[heading]) & inner;
            let pushes = back((turns | layer.laden[heading]) & !wall) & inner;
            wider.unladen[heading] |= walks & !wall | pushes & wall;
            wider.laden[heading] = pushes;
            added |=
                wider.unladen[heading] ^ layer.unladen[heading] | pushes ^ layer.laden[heading];
        }
        (added != 0).then_some(wider)
    }

    /// `None` if a wall that the walker has pushed is in the way.
    fn step(&self, layer: &Layer, walker: &mut Walker) -> Option<Move> {
        let headings = |sets: &[Cells; 4]| {
            (0..4).fold(0, |bits, heading| {
                bits | u32::from(sets[heading] & walker.at != 0) << heading
            })
        };
        let choices = headings(&layer.unladen) & !(walker.behind | walker.carrying)
            | headings(&layer.laden) & walker.carrying;
        let choice =
            if walker.takes_last { 31 ^ choices.leading_zeros() } else { choices.trailing_zeros() };
        let heading = choice as Heading % 4;
        let ahead = |cells: Cells| cells.rotate_left(self.rotations[heading]);
        let (from, to) = (walker.at, ahead(walker.at));
        let pushes = self.walls[heading] & from | Cells::from(walker.carrying >> heading & 1) != 0;
        let (crosses, fills) =
            (walker.pushes[heading] & from, walker.pushes[reverse(heading)] & ahead(to));
        if (if pushes { fills } else { crosses }) != 0 {
            return None;
        }
        walker.pushes[heading] |= if pushes { to } else { 0 };
        walker.at = to;
        walker.behind = 1 << reverse(heading);
        walker.carrying = u32::from(pushes) << heading;
        Some(MOVES[heading])
    }
}
