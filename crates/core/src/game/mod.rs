//! Playing a level move by move.

mod playthrough;

use std::fmt;

pub use self::playthrough::{Playthrough, Trail};
use crate::kit::error::Error;
use crate::kit::event::{Event, Listener, Refusal, Report};
use crate::kit::moves::{self, Move};
use crate::kit::position::{Described, OnLevel};
use crate::kit::puzzle::Puzzle;
use crate::kit::scene::{Piece, Scene};
use crate::kit::scheduler::{Method, Scheduler, Solvable};
use crate::position::Position;
use crate::registry::{Kind, Level, with_position};
use crate::solve::{Options, Outcome, Search};

/// Moves between kept positions: going back replays fewer than this many.
const CHECKPOINT_EVERY: usize = 1024;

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
#[derive(Clone)]
pub struct Game {
    level: Level,
    position: Position,
    moves: Vec<Move>,
    checkpoints: Vec<Position>,
}

#[warn(missing_docs)]
impl Game {
    /// A game at the level's start.
    pub fn new(level: &Level) -> Self {
        let position = level.start();
        Self {
            level: level.clone(),
            checkpoints: vec![position.clone()],
            position,
            moves: Vec::new(),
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
        self.try_move(step).map_err(|refusal| Error::new("illegal-move", refusal.reason()))
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let (&last, rest) = self.moves().split_last()?;
        self.truncate(rest.len());
        Some(last)
    }

    /// The moves so far, swaps included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves so far, not counting swaps.
    pub fn length(&self) -> usize {
        moves::length(self.moves())
    }

    /// Whether the last move won the level.
    pub fn is_won(&self) -> bool {
        self.position.is_won()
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
        let swapping = Move::parse_with_s_as_swap(text).filter(|moves| level.is_won_by(moves))?;
        (!Move::parse_all(text).is_ok_and(|moves| level.is_won_by(&moves))).then_some(swapping)
    }

    pub fn search(&self, options: &Options) -> Search {
        let solver = (!self.is_won()).then(|| {
            let memory = options.memory().allowance();
            with_position!(&self.position.0, |on| Scheduler::new(&on.level, &on.position, memory))
        });
        Search::new(self.level.kind(), options, solver)
    }

    /// In a game that is not won, a search by each single method that suits it, with its name.
    pub fn search_by_each_method(&self, options: &Options) -> Vec<(&'static str, Search)> {
        with_position!(&self.position.0, |on| each_method(on, self.level.kind(), options))
    }

    pub fn try_move(&mut self, step: Move) -> Result<(), Refusal> {
        self.step(step, &mut ())
    }

    /// What a move would do, without making it.
    pub fn preview(&self, step: Move) -> Report {
        let (mut position, mut events) = (self.position.clone(), Vec::new());
        let refusal = position.step(step, &mut events).err();
        if refusal.is_none() && position.is_won() {
            events.push(Event::Won);
        }
        Report { events, refusal }
    }

    pub fn piece(&self) -> Piece {
        self.position.piece()
    }

    pub fn scene(&self) -> Scene {
        with_position!(&self.position.0, |on| on.level.scene(&on.position))
    }

    fn step(&mut self, step: Move, listener: &mut impl Listener) -> Result<(), Refusal> {
        self.position.step(step, listener)?;
        self.moves.push(step);
        if self.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(())
    }

    /// Takes back all but the first `count` moves.
    fn truncate(&mut self, count: usize) {
        if count >= self.moves.len() {
            return;
        }
        let checkpoint = count / CHECKPOINT_EVERY;
        self.moves.truncate(count);
        self.checkpoints.truncate(checkpoint + 1);
        let replayed =
            self.checkpoints[checkpoint].play(&self.moves[checkpoint * CHECKPOINT_EVERY..]);
        self.position = replayed.expect("only legal moves are kept");
    }
}

fn each_method<P: Solvable + Described>(
    OnLevel { level, position }: &OnLevel<P>,
    kind: Kind,
    options: &Options,
) -> Vec<(&'static str, Search)> {
    let begin = |(number, method): (usize, &Method<P>)| {
        let solver = Scheduler::of([number], level, position, options.memory().allowance());
        (method.name, Search::new(kind, options, Some(solver)))
    };
    P::METHODS
        .iter()
        .enumerate()
        .filter(|(_, method)| (method.suits)(level, position))
        .map(begin)
        .collect()
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("level", &self.level).field("moves", &self.moves()).finish_non_exhaustive()
    }
}
