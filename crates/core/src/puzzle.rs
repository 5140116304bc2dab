//! What each puzzle provides, so that play, undo and solving are written once.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use crate::grid::Size;
use crate::memory::{Allowance, OutOfMemory};
use crate::moves::Move;
use crate::scene::{Listener, Piece, Refusal, Scene};

/// A valid level of one puzzle, with its rules.
pub trait Puzzle: Debug + Send + Sync + Sized + 'static {
    /// Everything that moves can change.
    type Position: Clone + Debug + Eq + Hash + Send + Sync + 'static;

    fn size(&self) -> Size;

    fn start(&self) -> Self::Position;

    /// Makes a move in a position that is not yet won.
    ///
    /// # Errors
    /// If the move is illegal. The position is then as it was.
    fn step(
        &self,
        position: &mut Self::Position,
        step: Move,
        listener: &mut impl Listener,
    ) -> Result<(), Refusal>;

    fn is_won(&self, position: &Self::Position) -> bool;

    fn piece(position: &Self::Position) -> Piece;

    fn scene(&self, position: &Self::Position) -> Scene;

    /// The fastest exact search from a position that is not yet won. It does no work until advanced.
    fn solver(level: &Arc<Self>, from: &Self::Position, memory: Allowance) -> Box<dyn Solver>;
}

/// A search that advances in slices, and is cancelled by being dropped.
pub trait Solver: Send {
    /// Does about `work` units, each roughly one state expanded. `None` means that there is more
    /// to do. It is not called again once it has given a conclusion or an error.
    fn advance(&mut self, work: u64) -> Result<Option<Conclusion>, OutOfMemory>;

    fn progress(&self) -> Progress;

    /// After [`Conclusion::Impossible`]: for each cell in reading order, whether the piece can
    /// touch it, or at least is not proved unable to.
    fn reach(&self) -> Vec<bool>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Shortest(Vec<Move>),
    Impossible,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub states: u64,
    /// No solution is shorter than this.
    pub depth: u32,
}
