//! Playing a level move by move.

use std::fmt;

use crate::error::Error;
use crate::level::{Level, with_puzzle};
use crate::memory::Allowance;
use crate::moves::{self, Move};
use crate::playthrough::{self, Playthrough};
use crate::puzzle::Solver;
use crate::scene::{Piece, Refusal, Report, Scene};
use crate::solve::{Options, Outcome, Search};

/// A level being played, with unlimited undo.
///
/// ```
/// use tumblewall::{Game, Move, Options};
///
/// let mut game = Game::new(&"X.....O".parse()?);
/// game.play(Move::Right)?;
/// assert_eq!(game.play(Move::Up).unwrap_err().code(), "illegal-move");
/// assert_eq!(game.solve(&Options::default()).to_string(), "RRR");
/// # Ok::<(), tumblewall::Error>(())
/// ```
pub struct Game {
    level: Level,
    line: Box<dyn Playthrough>,
}

impl Game {
    /// A game at the level's start.
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            line: with_puzzle!(level, |puzzle| playthrough::begin(puzzle)),
        }
    }

    /// The level being played.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// Makes a move.
    ///
    /// # Errors
    /// `illegal-move`, with the reason. The game is then as it was.
    pub fn play(&mut self, step: Move) -> Result<(), Error> {
        self.try_move(step).map_err(|refusal| Error::new("illegal-move", refusal.to_string()))
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let (&last, rest) = self.moves().split_last()?;
        self.line.truncate(rest.len());
        Some(last)
    }

    /// The moves so far, swaps included.
    pub fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    /// The number of moves so far, not counting swaps.
    pub fn length(&self) -> usize {
        moves::length(self.moves())
    }

    /// Whether the last move won the level.
    pub fn is_won(&self) -> bool {
        self.line.is_won()
    }

    /// Finds a shortest way to win from the present position.
    pub fn solve(&self, options: &Options) -> Outcome {
        Search::from_position(self, options).finish()
    }

    pub(crate) fn solver(&self, memory: Allowance) -> Option<Box<dyn Solver>> {
        self.line.solver(memory)
    }
}

#[doc(hidden)]
impl Game {
    /// # Errors
    /// Why the move is illegal.
    pub fn try_move(&mut self, step: Move) -> Result<(), Refusal> {
        self.line.play(step)
    }

    /// Takes back all but the first `count` moves.
    pub fn truncate(&mut self, count: usize) {
        self.line.truncate(count);
    }

    /// What a move would do, without making it.
    pub fn preview(&self, step: Move) -> Report {
        self.line.preview(step)
    }

    pub fn piece(&self) -> Piece {
        self.line.piece()
    }

    pub fn scene(&self) -> Scene {
        self.line.scene()
    }
}

// `Playthrough` has no methods for these two, since the browser would download them unused.
impl Clone for Game {
    fn clone(&self) -> Self {
        let mut game = Self::new(&self.level);
        let replayed = self.moves().iter().try_for_each(|&step| game.try_move(step));
        debug_assert!(replayed.is_ok(), "only legal moves are kept");
        game
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("level", &self.level).field("moves", &self.moves()).finish_non_exhaustive()
    }
}
