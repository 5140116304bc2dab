//! Playing a level move by move.

mod history;
mod playthrough;

use std::fmt;

use self::history::History;
pub use self::playthrough::{Playthrough, Trail};
use crate::kit::error::Error;
use crate::kit::event::{Refusal, Report};
use crate::kit::moves::{self, Move};
use crate::kit::scene::{Piece, Scene};
use crate::registry::{Level, with_board};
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
    history: Box<dyn History>,
}

#[warn(missing_docs)]
impl Game {
    /// A game at the level's start.
    pub fn new(level: &Level) -> Self {
        Self { level: level.clone(), history: with_board!(level, |board| history::begin(board)) }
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
        self.try_move(step).map_err(|refusal| Error::new("illegal-move", refusal.reason()))
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let (&last, rest) = self.moves().split_last()?;
        self.history.truncate(rest.len());
        Some(last)
    }

    /// The moves so far, swaps included.
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The number of moves so far, not counting swaps.
    pub fn length(&self) -> usize {
        moves::length(self.moves())
    }

    /// Whether the last move won the level.
    pub fn is_won(&self) -> bool {
        self.history.is_won()
    }

    /// Finds a shortest way to win from the present position.
    pub fn solve(&self, options: &Options) -> Outcome {
        self.search(options).finish()
    }

    /// The same, unless `stop` returns true first. See [`solve_until`](crate::solve_until).
    pub fn solve_until(&self, options: &Options, stop: impl FnMut() -> bool) -> Option<Outcome> {
        self.search(options).finish_unless(stop)
    }
}

#[doc(hidden)]
impl Game {
    /// Reads moves in which `S` is a swap, as walkthroughs write it, if that is the only way they win.
    pub fn moves_with_s_as_swap(level: &Level, text: &str) -> Option<Vec<Move>> {
        let wins = |moves: &Vec<Move>| {
            let mut game = Self::new(level);
            moves.iter().all(|&step| game.try_move(step).is_ok()) && game.is_won()
        };
        let swapping = Move::parse_with_s_as_swap(text).filter(wins)?;
        (!Move::parse_all(text).is_ok_and(|moves| wins(&moves))).then_some(swapping)
    }

    pub fn search(&self, options: &Options) -> Search {
        Search::new(self.level.kind(), options, |memory| self.history.solver(memory))
    }

    /// In a game that is not won, a search by each single method that suits it, with its name.
    pub fn search_by_each_method(&self, options: &Options) -> Vec<(&'static str, Search)> {
        let search = |solver| Search::new(self.level.kind(), options, |_| Some(solver));
        let solvers = with_board!(self.level, |board| history::each_method(
            board,
            self.moves(),
            options.memory()
        ));
        solvers.into_iter().map(|(name, solver)| (name, search(solver))).collect()
    }

    pub fn try_move(&mut self, step: Move) -> Result<(), Refusal> {
        self.history.play(step).map(drop)
    }

    /// What a move would do, without making it.
    pub fn preview(&self, step: Move) -> Report {
        self.history.preview(step)
    }

    pub fn piece(&self) -> Piece {
        self.history.piece()
    }

    pub fn scene(&self) -> Scene {
        self.history.scene()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { level: self.level.clone(), history: self.history.boxed_clone() }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("level", &self.level).field("moves", &self.moves()).finish_non_exhaustive()
    }
}
