//! A puzzle as a graph of numbered states, so that each algorithm is compiled once for all puzzles.

use std::sync::Arc;

use super::table::{Table, hash};
use crate::grid::{Cell, Direction};
use crate::memory::{Allowance, OutOfMemory};
use crate::moves::Move;
use crate::puzzle::Puzzle;
use crate::scene::Piece;

/// A whole position. States are numbered in the order in which they are first generated.
pub type State = u32;

pub const START: State = 0;

/// All that the searches know of a puzzle.
pub trait Space: Send {
    /// The states one move away: in this order of directions, and of two cubes the first's first.
    fn neighbours(
        &mut self,
        state: State,
        order: [Direction; 4],
        memory: &mut Allowance,
    ) -> Result<Vec<Edge>, OutOfMemory>;

    fn is_goal(&self, state: State) -> bool;

    /// The heuristic: never more than the moves that it takes to win.
    fn estimate(&self, state: State) -> u32;

    fn piece(&self, state: State) -> Piece;
}

/// One move. Swaps are free, so a state does not say which cube is active, and its edges do.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: State,
    pub direction: Direction,
    pub moves_second_cube: bool,
    pub leaves_second_active: bool,
}

/// A place through which the level may be won, and at least how many moves that takes from there.
pub type Landmark = (Cell, u32);

/// What a puzzle adds to its rules in order to be searched.
pub trait Searchable: Puzzle {
    /// Every solution from every position passes one of these.
    fn landmarks(&self) -> Vec<Landmark>;

    /// At least how many moves bring the piece to a landmark.
    fn least_moves(position: &Self::Position, to: Cell) -> u32;

    /// Makes the first cube in reading order the active one, and says whether that took a swap.
    fn normalise(_position: &mut Self::Position) -> bool {
        false
    }

    /// The bytes that a position holds on the heap.
    fn heap_size(&self, _position: &Self::Position) -> usize {
        0
    }
}

/// The positions of a puzzle that have been generated so far.
struct Positions<P: Searchable> {
    level: Arc<P>,
    landmarks: Vec<Landmark>,
    known: Vec<P::Position>,
    table: Table,
}

pub fn of<P: Searchable>(level: &Arc<P>) -> Box<dyn Space> {
    let start = level.start();
    Box::new(Positions {
        level: Arc::clone(level),
        landmarks: level.landmarks(),
        table: Table::new(hash(&start)),
        known: vec![start],
    })
}

impl<P: Searchable> Positions<P> {
    fn number(&mut self, new: P::Position, memory: &mut Allowance) -> Result<State, OutOfMemory> {
        let is_same = |state: State| self.known[state as usize] == new;
        let state = self.table.number(hash(&new), &is_same, memory)?;
        if state as usize == self.known.len() {
            memory.charge(self.level.heap_size(&new))?;
            memory.reserve(&mut self.known, 1)?;
            self.known.push(new);
        }
        Ok(state)
    }
}

impl<P: Searchable> Space for Positions<P> {
    fn neighbours(
        &mut self,
        state: State,
        order: [Direction; 4],
        memory: &mut Allowance,
    ) -> Result<Vec<Edge>, OutOfMemory> {
        let mut edges = Vec::new();
        let mut from = self.known[state as usize].clone();
        for moves_second_cube in [false, true] {
            if moves_second_cube && self.level.step(&mut from, Move::Swap, &mut ()).is_err() {
                break;
            }
            for &direction in &order {
                let mut next = from.clone();
                if self.level.step(&mut next, Move::towards(direction), &mut ()).is_ok() {
                    let leaves_second_active = P::normalise(&mut next);
                    let to = self.number(next, memory)?;
                    edges.push(Edge { to, direction, moves_second_cube, leaves_second_active });
                }
            }
        }
        Ok(edges)
    }

    fn is_goal(&self, state: State) -> bool {
        self.level.is_won(&self.known[state as usize])
    }

    fn estimate(&self, state: State) -> u32 {
        if self.is_goal(state) {
            return 0;
        }
        let position = &self.known[state as usize];
        let through = |&(at, rest): &Landmark| P::least_moves(position, at) + rest;
        self.landmarks.iter().map(through).min().unwrap_or(0)
    }

    fn piece(&self, state: State) -> Piece {
        P::piece(&self.known[state as usize])
    }
}
