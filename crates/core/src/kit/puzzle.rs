//! What each puzzle provides, so that play, undo and solving are written once.

use std::fmt::Debug;
use std::hash::Hash;

use crate::kit::event::{Listener, Refusal};
use crate::kit::flaw::Flaw;
use crate::kit::grid::Size;
use crate::kit::layout::Layout;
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
