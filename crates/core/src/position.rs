//! The rules as a library: a position, its legal moves, and what it looks like.

use std::fmt;

use crate::kit::event::{Listener, Refusal};
use crate::kit::grid::{Cell, Direction};
use crate::kit::moves::Move;
use crate::kit::position::{Described, OnLevel};
use crate::kit::puzzle::Puzzle;
use crate::kit::scene::Piece;
use crate::registry::{AnyPosition, Level, with_board, with_position};

/// Each direction after a swap, in the order of the textbook searches.
static SWAP_AND_MOVE: [[Move; 2]; 4] = [
    [Move::Swap, Move::Up],
    [Move::Swap, Move::Down],
    [Move::Swap, Move::Left],
    [Move::Swap, Move::Right],
];

/// Where the piece is on a level, with all that moves have changed. It never changes itself.
///
/// Rows and columns count from 1. Swaps are free, so two positions that differ only in which cube is
/// active are equal. Each successor is one move away, and a breadth-first search finds the optimum:
///
/// ```
/// use pathfinding::prelude::bfs;
/// use tumblewall::{Level, Position};
///
/// let level: Level = "
///     X.....
///     ......
///     ...O..
/// ".parse()?;
/// let next = |from: &Position| from.successors().into_iter().map(|(_, position)| position);
/// let path = bfs(&level.start(), next, Position::is_won).expect("it can be won");
/// assert_eq!(path.len() - 1, 4);
/// assert_eq!(path[4].cells(), [(3, 4)]);
/// # Ok::<(), tumblewall::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) AnyPosition);

#[warn(missing_docs)]
impl Level {
    /// The position before any move.
    pub fn start(&self) -> Position {
        with_board!(self, |board| Position(OnLevel::new(board, board.start()).into()))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size().rows as usize
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size().columns as usize
    }

    /// What a cell is at the start, as a legend names it: `void`, `floor`, `fragile`, `start`, `goal`,
    /// `soft`, `heavy`, `split`, `bridge` or `gap`. A maze is all floor, and off the board is void.
    pub fn tile(&self, row: usize, column: usize) -> &'static str {
        let from_zero = |number| i32::try_from(number).unwrap_or(0) - 1;
        let at = Cell::new(from_zero(row), from_zero(column));
        with_board!(self, |board| board.meaning(at)).name()
    }
}

impl Level {
    /// Whether all these moves are legal from the start, and the last one wins.
    pub(crate) fn is_won_by(&self, moves: &[Move]) -> bool {
        self.start().play(moves).is_some_and(|position| position.is_won())
    }
}

#[warn(missing_docs)]
impl Position {
    /// The positions one move away, each with the moves that lead there from this one. A won position
    /// has none.
    ///
    /// The order is up, down, left, right. Of two cubes, the first in reading order has its turn first.
    /// The moves are one direction, after a [`Move::Swap`] if it is the idle cube that goes.
    pub fn successors(&self) -> Vec<(&'static [Move], Self)> {
        let mut successors = Vec::with_capacity(4);
        let swaps_first = with_position!(&self.0, |on| on.normalised().1);
        for swaps in [swaps_first, !swaps_first] {
            if swaps && !matches!(self.piece(), Piece::Cubes { .. }) {
                break;
            }
            for both in &SWAP_AND_MOVE {
                let moves = if swaps { both } else { &both[1..] };
                successors.extend(self.play(moves).map(|position| (moves, position)));
            }
        }
        successors
    }

    /// The position after some moves, or `None` if one of them is illegal.
    pub fn play(&self, moves: &[Move]) -> Option<Self> {
        let mut position = self.clone();
        moves.iter().try_for_each(|&step| position.step(step, &mut ())).ok()?;
        Some(position)
    }

    /// Whether the block stands on the goal, or the walker is out of the maze.
    pub fn is_won(&self) -> bool {
        with_position!(&self.0, |on| on.level.is_won(&on.position))
    }

    /// The row and column of each cell under the piece, in reading order. A walker who has won is
    /// just off the board, which may be in row or column 0.
    pub fn cells(&self) -> Vec<(usize, usize)> {
        let [a, b] = self.piece().cells();
        let mut cells = vec![from_one(a.min(b)), from_one(a.max(b))];
        cells.dedup();
        cells
    }

    /// The row and column of each bridge that is present, in reading order.
    pub fn bridges(&self) -> Vec<(usize, usize)> {
        let bridges = with_position!(&self.0, |on| on.level.bridges(&on.position));
        bridges.into_iter().map(from_one).collect()
    }

    /// Each wall as a row, a column and the move that meets it, in reading order. A wall between two
    /// cells is listed for both.
    pub fn walls(&self) -> Vec<(usize, usize, Move)> {
        let mut walls = Vec::new();
        with_position!(&self.0, |on| {
            for at in on.level.size().cells() {
                let (row, column) = from_one(at);
                for side in Direction::ALL {
                    if on.level.is_walled(&on.position, at, side) {
                        walls.push((row, column, Move::towards(side)));
                    }
                }
            }
        });
        walls
    }
}

#[doc(hidden)]
impl Position {
    /// A refused move leaves it as it was.
    pub(crate) fn step(&mut self, step: Move, listener: &mut impl Listener) -> Result<(), Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        with_position!(&mut self.0, |on| on.level.step(&mut on.position, step, listener))
    }

    pub fn piece(&self) -> Piece {
        with_position!(&self.0, |on| on.piece())
    }

    /// All but the piece, as numbers. There are none while that is as it started.
    pub fn pack(&self) -> Vec<u32> {
        with_position!(&self.0, |on| on.level.pack(&on.position))
    }

    /// The position of a level that gave this piece and these numbers.
    pub fn unpack(level: &Level, piece: Piece, changes: &[u32]) -> Self {
        with_board!(level, |board| Self(OnLevel::new(board, board.unpack(piece, changes)).into()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut position = f.debug_struct("Position");
        position.field("cells", &self.cells()).field("won", &self.is_won()).finish_non_exhaustive()
    }
}

const fn from_one(Cell { row, column }: Cell) -> (usize, usize) {
    ((row + 1) as usize, (column + 1) as usize)
}
