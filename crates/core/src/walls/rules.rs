//! The rules of Wall Pushers.

use super::draft::{Draft, side};
use super::level::Level;
use crate::kit::event::{Event, Listener, Refusal};
use crate::kit::grid::{Cell, Direction};
use crate::kit::moves::Move;
use crate::kit::puzzle::Puzzle;
use crate::kit::scene::{Changes, Piece, Scene};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Outside the maze once it is won.
    pub walker: Cell,
    /// The cells whose walls are not as they started, in reading order, with the sides that differ.
    pub(super) moved: Vec<(Cell, u8)>,
}

impl Level {
    pub fn has_wall(&self, position: &Position, at: Cell, direction: Direction) -> bool {
        let moved = position.find(at).map_or(0, |index| position.moved[index].1);
        (self.draft().walls[at] ^ moved) & side(direction) != 0
    }

    /// The maze as it now stands, starting at the walker.
    pub fn rearranged(&self, position: &Position) -> Draft {
        let mut walls = self.draft().walls.clone();
        for &(at, sides) in &position.moved {
            walls[at] ^= sides;
        }
        Draft { walls, start: position.walker }
    }

    fn flip_wall(&self, position: &mut Position, at: Cell, direction: Direction) {
        position.flip(at, direction);
        if self.size().contains(at.towards(direction)) {
            position.flip(at.towards(direction), direction.opposite());
        }
    }
}

impl Position {
    /// Whether every wall is where it started.
    pub const fn is_undisturbed(&self) -> bool {
        self.moved.is_empty()
    }

    fn find(&self, at: Cell) -> Result<usize, usize> {
        self.moved.binary_search_by_key(&at, |&(cell, _)| cell)
    }

    fn flip(&mut self, at: Cell, direction: Direction) {
        match self.find(at) {
            Ok(index) if self.moved[index].1 == side(direction) => _ = self.moved.remove(index),
            Ok(index) => self.moved[index].1 ^= side(direction),
            Err(index) => self.moved.insert(index, (at, side(direction))),
        }
    }
}

impl Puzzle for Level {
    type Draft = Draft;
    type Position = Position;

    const LETTERS: &[u8; 5] = b"NSWEX";

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn start(&self) -> Position {
        Position { walker: self.draft().start, moved: Vec::new() }
    }

    fn step(
        &self,
        position: &mut Position,
        step: Move,
        listener: &mut impl Listener,
    ) -> Result<(), Refusal> {
        let direction = step.direction().ok_or(Refusal::NothingToSwap)?;
        let (from, to) = (position.walker, position.walker.towards(direction));
        let pushes = self.has_wall(position, from, direction);
        if pushes && !self.size().contains(to) {
            return Err(Refusal::BorderWall);
        }
        if pushes && self.has_wall(position, to, direction) {
            return Err(Refusal::WallBehindWall);
        }
        position.walker = to;
        listener.hear(|| Event::Moved { to: Piece::Walker { at: to } });
        if pushes {
            self.flip_wall(position, from, direction);
            self.flip_wall(position, to, direction);
            listener.hear(|| Event::Pushed {
                closed_exit: !self.size().contains(to.towards(direction)),
            });
        }
        Ok(())
    }

    fn is_won(&self, position: &Position) -> bool {
        !self.size().contains(position.walker)
    }

    fn piece(position: &Position) -> Piece {
        Piece::Walker { at: position.walker }
    }

    fn scene(&self, position: &Position) -> Scene {
        let now = |&(at, sides): &(Cell, u8)| (at, self.draft().walls[at] ^ sides);
        let changed = Changes::new(self.size(), position.moved.iter().map(now));
        Scene { piece: Self::piece(position), changed, won: self.is_won(position) }
    }
}
