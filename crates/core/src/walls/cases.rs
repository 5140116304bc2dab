//! Mazes as UVa 10384 has them, for testing a solution. Some have no way out.

use super::draft::Draft;
use crate::generate::Random;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Cell, Grid, Size};

const SIZE: Size = Size::new(4, 6);

/// A row, a column and a side of that cell.
type Edge = (i32, i32, Direction);

/// The start, and the edges that differ from an empty, closed room.
const EDGE_CASES: [((i32, i32), &[Edge]); 12] = [
    // One move.
    ((1, 0), &[(1, 0, Left)]),
    ((0, 2), &[(0, 2, Up)]),
    ((0, 0), &[(0, 0, Up), (0, 0, Left)]),
    // The border is nearer than the exit.
    ((1, 0), &[(1, 2, Right), (0, 2, Up)]),
    ((0, 0), &[(3, 5, Right)]),
    // The nearer exit is not the first.
    ((2, 4), &[(0, 0, Up), (3, 4, Down)]),
    // The straight way pushes a wall onto the exit.
    ((1, 1), &[(1, 0, Left), (1, 1, Left)]),
    ((2, 2), &[(0, 2, Up), (2, 2, Up), (3, 5, Down)]),
    // A wall behind a wall does not move.
    ((1, 2), &[(1, 0, Left), (1, 2, Left), (1, 1, Left)]),
    // The start is walled in, so a push is the only way.
    ((1, 1), &[(0, 2, Up), (1, 1, Left), (1, 1, Right), (1, 1, Up), (1, 1, Down)]),
    // No way out: no exit, or every push closes it.
    ((1, 1), &[]),
    ((1, 1), &[(0, 0, Left), (0, 0, Right), (0, 0, Down)]),
];

/// Each case as it is, and turned half way round.
pub fn edge_cases() -> impl Iterator<Item = Draft> {
    EDGE_CASES.into_iter().flat_map(|((row, column), edges)| {
        [false, true].map(|is_turned| {
            let place = |row, column| {
                let index = SIZE.index(Cell::new(row, column));
                SIZE.cell(if is_turned { SIZE.area() - 1 - index } else { index })
            };
            let mut maze = room(place(row, column));
            for &(row, column, side) in edges {
                flip(&mut maze, place(row, column), if is_turned { side.opposite() } else { side });
            }
            maze
        })
    })
}

pub fn random(random: &mut Random) -> Draft {
    let mut maze = room(SIZE.cell(random.index(SIZE.area())));
    let density = random.between(15, 75) as u32;
    for (at, side) in edges().filter(|&edge| !is_border(edge)) {
        maze.set_wall(at, side, random.chance(density));
    }
    let border: Vec<_> = edges().filter(|&edge| is_border(edge)).collect();
    for _ in 0..random.pick(&[1, 1, 1, 2, 3, 8]) {
        let (at, side) = random.pick(&border);
        maze.set_wall(at, side, false);
    }
    maze
}

/// The number of inner walls and exits.
pub fn clutter(maze: &Draft) -> usize {
    let features = maze.walls.size().cells().flat_map(|at| Direction::ALL.map(|side| (at, side)));
    let is_feature = |&(at, side): &(Cell, Direction)| match maze.walls.get(at.towards(side)) {
        Some(_) => matches!(side, Up | Left) && maze.has_wall(at, side),
        None => !maze.has_wall(at, side),
    };
    features.filter(is_feature).count()
}

/// Offers mazes with one wall or exit less, and goes on from any that `keep` accepts.
pub fn simplify(mut maze: Draft, keep: &mut dyn FnMut(&Draft) -> bool) {
    for (at, side) in edges() {
        if maze.has_wall(at, side) != is_border((at, side)) {
            flip(&mut maze, at, side);
            if !keep(&maze) {
                flip(&mut maze, at, side);
            }
        }
    }
}

fn room(start: Cell) -> Draft {
    let mut maze = Draft { walls: Grid::filled(SIZE, 0), start };
    for (at, side) in edges().filter(|&edge| is_border(edge)) {
        maze.set_wall(at, side, true);
    }
    maze
}

fn flip(maze: &mut Draft, at: Cell, side: Direction) {
    maze.set_wall(at, side, !maze.has_wall(at, side));
}

/// Every edge, once.
fn edges() -> impl Iterator<Item = (Cell, Direction)> {
    let sides = SIZE.cells().flat_map(|at| Direction::ALL.map(|side| (at, side)));
    sides.filter(|&edge| matches!(edge.1, Up | Left) || is_border(edge))
}

const fn is_border((at, side): (Cell, Direction)) -> bool {
    !SIZE.contains(at.towards(side))
}
