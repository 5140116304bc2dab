//! What it takes to test a solution to UVa 10384: mazes to try, and plainer ones where it fails.

use super::draft::{Draft, JUDGE_SIZE};
use super::text;
use crate::kit::grid::Direction::{self, Down, Left, Right, Up};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::judge::{AnswerForm, JudgeProblem, Judged};
use crate::kit::message::Message;
use crate::kit::random::Random;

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

impl Judged for Draft {
    const PROBLEM: JudgeProblem =
        JudgeProblem { name: "UVa 10384", answer: AnswerForm::Moves, has_impossible_levels: false };

    fn for_judge(&self) -> Result<String, Message> {
        text::for_judge(self)
    }

    /// Each case as it is, and turned half way round.
    fn edge_cases() -> Vec<Self> {
        let maze = |((row, column), edges): (_, &[Edge]), is_turned: bool| {
            let place = |row, column| {
                let index = JUDGE_SIZE.index(Cell::new(row, column));
                JUDGE_SIZE.cell(if is_turned { JUDGE_SIZE.area() - 1 - index } else { index })
            };
            let mut maze = room(place(row, column));
            for &(row, column, side) in edges {
                let side = if is_turned { side.opposite() } else { side };
                maze.toggle_wall(place(row, column), side);
            }
            maze
        };
        EDGE_CASES.into_iter().flat_map(|case| [maze(case, false), maze(case, true)]).collect()
    }

    /// As the judge has them, except that some have no way out.
    fn random(random: &mut Random, _scale: u32) -> Self {
        let mut maze = room(JUDGE_SIZE.cell(random.index(JUDGE_SIZE.area())));
        let density = random.between(15, 75) as u32;
        let (border, inner): (Vec<_>, Vec<_>) =
            edges(JUDGE_SIZE).partition(|&edge| maze.is_border(edge));
        for (at, side) in inner {
            maze.set_wall(at, side, random.chance(density));
        }
        for _ in 0..random.pick(&[1, 1, 1, 2, 3, 8]) {
            let (at, side) = random.pick(&border);
            maze.set_wall(at, side, false);
        }
        maze
    }

    fn feature_count(&self) -> usize {
        self.features().count()
    }

    /// Offers mazes with one wall or exit less.
    fn simplify(mut self, keep: &mut dyn FnMut(&Self) -> bool) {
        for (at, side) in self.clone().features() {
            self.toggle_wall(at, side);
            if !keep(&self) {
                self.toggle_wall(at, side);
            }
        }
    }
}

impl Draft {
    /// The inner walls and the exits.
    fn features(&self) -> impl Iterator<Item = (Cell, Direction)> {
        edges(self.walls.size())
            .filter(|&(at, side)| self.has_wall(at, side) != self.is_border((at, side)))
    }

    const fn is_border(&self, (at, side): (Cell, Direction)) -> bool {
        !self.walls.size().contains(at.towards(side))
    }
}

fn room(start: Cell) -> Draft {
    let mut maze = Draft { walls: Grid::filled(JUDGE_SIZE, 0), start };
    for (at, side) in edges(JUDGE_SIZE) {
        maze.set_wall(at, side, maze.is_border((at, side)));
    }
    maze
}

/// Every edge, once.
fn edges(size: Size) -> impl Iterator<Item = (Cell, Direction)> {
    let sides = size.cells().flat_map(|at| Direction::ALL.map(|side| (at, side)));
    sides.filter(move |&(at, side)| matches!(side, Up | Left) || !size.contains(at.towards(side)))
}
