//! What each puzzle provides, so that play, undo and solving are written once.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use crate::kit::event::{Listener, Refusal};
use crate::kit::flaw::Flaw;
use crate::kit::grid::Size;
use crate::kit::layout::Layout;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::scene::{Piece, Scene};

/// A level of one puzzle that may still lack something. Text, links and the editor all make one.
pub trait PuzzleDraft: Clone {
    type Level: Puzzle<Draft = Self>;

    /// The most rows or columns.
    const LONGEST_SIDE: u32;

    /// The one check of what a level is. It gives the first flaw.
    fn validate(self) -> Result<Self::Level, Flaw>;

    fn size(&self) -> Size;

    fn layout(&self) -> Layout;

    /// The piece as it starts, if there is a proper start.
    fn piece(&self) -> Option<Piece>;
}

/// A valid level of one puzzle, with its rules.
pub trait Puzzle: Clone + Debug + Send + Sync + 'static {
    type Draft: PuzzleDraft<Level = Self>;

    /// Everything that moves can change.
    type Position: Clone + Debug + Eq + Hash + Send + Sync + 'static;

    /// The letters for up, down, left, right and a swap.
    const LETTERS: &[u8; 5];

    fn draft(&self) -> &Self::Draft;

    fn size(&self) -> Size {
        self.draft().size()
    }

    fn start(&self) -> Self::Position;

    /// Makes a move in a position that is not yet won. A refused one leaves it as it was.
    fn step(
        &self,
        position: &mut Self::Position,
        step: Move,
        listener: &mut impl Listener,
    ) -> Result<(), Refusal>;

    fn is_won(&self, position: &Self::Position) -> bool;

    fn piece(position: &Self::Position) -> Piece;

    fn scene(&self, position: &Self::Position) -> Scene;
}

/// A puzzle's exact searches.
pub trait Solvable: Puzzle {
    /// What its solver gives turns to, where it has no quicker way.
    const METHODS: &[Method<Self>];

    /// The answer from a position that is not yet won, where it takes less time than to set up a
    /// search. The solver gives the same one.
    fn quick_answer(&self, _from: &Self::Position) -> Option<Conclusion> {
        None
    }

    /// The fastest exact search from a position that is not yet won. It does no work until advanced.
    fn solver(level: &Arc<Self>, from: &Self::Position, memory: Allowance) -> Box<dyn Solver>;
}

/// One way to search a puzzle's levels. Each is exact, so the first to finish has the answer.
pub struct Method<P: Puzzle> {
    pub name: &'static str,
    pub suits: fn(&P) -> bool,
    pub begin: Begin<P>,
}

type Begin<P> = fn(&Arc<P>, &<P as Puzzle>::Position, Allowance) -> Box<dyn Solver>;

/// A search that advances in slices, and is cancelled by being dropped.
pub trait Solver: Send {
    /// Does about `work` units, each roughly one state expanded. `None` means that there is more
    /// to do. It is not called again once it has given a conclusion or an error.
    fn advance(&mut self, work: u64) -> Result<Option<Conclusion>, OutOfMemory>;

    fn progress(&self) -> Progress;

    /// The work that it knows it must still do before it can have an answer.
    fn work_ahead(&self) -> u64 {
        0
    }

    /// After [`Conclusion::Impossible`]: for each cell in reading order, whether the piece can
    /// touch it, or at least is not proved unable to.
    fn reach(&self) -> Vec<bool>;

    /// Whether more memory might have led to another of the shortest solutions.
    fn was_short_of_memory(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Shortest(Vec<Move>),
    Impossible,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Progress {
    pub states: u64,
    /// No solution is shorter than this.
    pub depth: u32,
}
