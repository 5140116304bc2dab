//! Large mazes, which would take too long to search for: corridors that lead to a small one.

use super::carve::{SOLID, carve};
use crate::kit::edit::{Edit, Editable};
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::random::Random;
use crate::kit::transform::Transform;
use crate::walls::Draft;

/// Sets a small maze in the top right corner, behind solid cells with one gate. Its exit must be
/// on its right, and its start on its left, where the gate opens.
pub fn around(small: &Draft, size: Size, random: &mut Random) -> Draft {
    let inner = small.walls.size();
    let left = (size.columns - inner.columns) as i32;
    let start = Cell::new(random.below(size.rows) as i32, 0);
    let mut maze = Draft { walls: Grid::filled(size, SOLID), start };
    carve(&mut maze, |at| at.row > inner.rows as i32 || at.column < left - 1, random);
    for at in inner.cells() {
        maze.walls[Cell::new(at.row, at.column + left)] = small.walls[at];
    }
    let gate = Cell::new(small.start.row, left - 1);
    maze.set_wall(gate, Direction::Left, false);
    maze.set_wall(gate, Direction::Right, false);
    maze
}

pub fn transposed(mut maze: Draft) -> Draft {
    for turn in [Transform::Rotate, Transform::Mirror] {
        maze.apply(Edit::Transform(turn)).expect("its sides are as long as before");
    }
    maze
}
