//! What a puzzle provides so that other programs can walk and draw its positions.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::kit::grid::{Cell, Direction};
use crate::kit::scene::Piece;
use crate::kit::search::Searchable;
use crate::kit::text::format::Meaning;

pub trait Described: Searchable + Eq {
    /// What a cell is at the start. Off the board is void.
    fn meaning(&self, at: Cell) -> Meaning;

    /// The bridges that are present, in reading order.
    fn bridges(&self, _position: &Self::Position) -> Vec<Cell> {
        Vec::new()
    }

    fn is_walled(&self, _position: &Self::Position, _at: Cell, _side: Direction) -> bool {
        false
    }

    /// All of a position but its piece, as numbers. There are none while that is as it started.
    fn pack(&self, position: &Self::Position) -> Vec<u32>;

    /// The position that gave this piece and these numbers.
    fn unpack(&self, piece: Piece, changes: &[u32]) -> Self::Position;
}

/// A position with its level. Swaps are free, so which cube is active takes no part in equality.
#[derive(Clone)]
pub struct OnLevel<P: Described> {
    pub level: Arc<P>,
    pub position: P::Position,
}

impl<P: Described> OnLevel<P> {
    pub fn new(level: &Arc<P>, position: P::Position) -> Self {
        Self { level: Arc::clone(level), position }
    }

    pub fn piece(&self) -> Piece {
        P::piece(&self.position)
    }

    /// The position with its first cube active, and whether that took a swap.
    pub fn normalised(&self) -> (Cow<'_, P::Position>, bool) {
        if !matches!(self.piece(), Piece::Cubes { .. }) {
            return (Cow::Borrowed(&self.position), false);
        }
        let mut position = self.position.clone();
        let swapped = P::normalise(&mut position);
        (Cow::Owned(position), swapped)
    }
}

impl<P: Described> PartialEq for OnLevel<P> {
    fn eq(&self, other: &Self) -> bool {
        self.normalised().0 == other.normalised().0 && self.level == other.level
    }
}

impl<P: Described> Eq for OnLevel<P> {}

impl<P: Described> Hash for OnLevel<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.normalised().0.hash(state);
    }
}
