//! A puzzle as a graph of numbered states, so that each algorithm is compiled once for all puzzles.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::kit::costs::Costs;
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::scene::{Changes, Piece};
use crate::kit::search::{Landmark, Searchable};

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

    /// The cells that are not as they started, each as the puzzle's text has it.
    fn changes(&self, state: State) -> Vec<(Cell, String)>;
}

/// A state's changes in reading order, as in `3,5=+ 3,6=+`.
pub fn spell_changes(space: &dyn Space, state: State) -> String {
    let mut changes = space.changes(state);
    changes.sort_unstable();
    changes.iter().map(|(at, now)| format!("{at}={now}")).collect::<Vec<_>>().join(" ")
}

/// One move. Swaps are free, so a state does not say which cube is active, and its edges do.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: State,
    pub direction: Direction,
    pub cost: u32,
    pub moves_second_cube: bool,
    pub leaves_second_active: bool,
}

/// The positions of a puzzle that have been generated so far.
struct Positions<P: Searchable> {
    level: Arc<P>,
    costs: Costs,
    landmarks: Vec<Landmark>,
    known: IndexSet<P::Position, FxBuildHasher>,
}

pub fn of<P: Searchable>(level: &Arc<P>, costs: Costs) -> Box<dyn Space> {
    Box::new(Positions {
        level: Arc::clone(level),
        costs,
        landmarks: level.landmarks(),
        known: std::iter::once(level.start()).collect(),
    })
}

impl<P: Searchable> Positions<P> {
    fn number(&mut self, new: P::Position, memory: &mut Allowance) -> Result<State, OutOfMemory> {
        self.known.try_reserve(1).or(Err(OutOfMemory))?;
        let (state, is_new) = self.known.insert_full(new);
        if is_new {
            // Beside each position is its hash and its slot, and the table may just have doubled.
            let entry = 2 * (size_of::<P::Position>() + 2 * size_of::<usize>());
            memory.charge(entry + P::heap_size(&self.known[state]))?;
        }
        Ok(state as State)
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
                    let cost = self.level.cost(&from, direction, &self.costs);
                    edges.push(Edge {
                        to,
                        direction,
                        cost,
                        moves_second_cube,
                        leaves_second_active,
                    });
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

    fn changes(&self, state: State) -> Vec<(Cell, String)> {
        let Changes { places, codes } = self.level.scene(&self.known[state as usize]).changed;
        let cells = places.0.into_iter().map(|place| self.level.size().cell(place as usize));
        cells.zip(codes.0.into_iter().map(P::spell_cell)).collect()
    }
}
