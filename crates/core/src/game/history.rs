//! The positions along a line of play, behind one interface for every puzzle.

use std::sync::Arc;

use crate::kit::event::{Event, Listener, Refusal, Report};
use crate::kit::memory::{Allowance, Budget};
use crate::kit::moves::Move;
use crate::kit::puzzle::{Puzzle, Solvable, Solver};
use crate::kit::scene::{Piece, Scene};

/// Moves between kept positions: going back replays fewer than this many.
const CHECKPOINT_EVERY: usize = 1024;

pub trait History: Send + Sync {
    fn moves(&self) -> &[Move];
    /// Gives where the piece came down, before any split or merge. A swap lands nowhere.
    fn play(&mut self, step: Move) -> Result<Option<Piece>, Refusal>;
    /// Takes back all but the first `count` moves.
    fn truncate(&mut self, count: usize);
    fn preview(&self, step: Move) -> Report;
    fn is_won(&self) -> bool;
    fn piece(&self) -> Piece;
    fn scene(&self) -> Scene;
    /// `None` where the position is won.
    fn solver(&self, memory: Allowance) -> Option<Box<dyn Solver>>;
    fn boxed_clone(&self) -> Box<dyn History>;
}

pub fn begin<P: Solvable>(level: &Arc<P>) -> Box<dyn History> {
    let position = level.start();
    let checkpoints = vec![position.clone()];
    Box::new(Positions { level: Arc::clone(level), position, moves: Vec::new(), checkpoints })
}

/// A search by each method that suits a level, after some legal moves.
pub fn each_method<P: Solvable>(
    level: &Arc<P>,
    moves: &[Move],
    memory: &Budget,
) -> Vec<(&'static str, Box<dyn Solver>)> {
    let mut from = level.start();
    for &step in moves {
        _ = level.step(&mut from, step, &mut ());
    }
    let methods = P::METHODS.iter().filter(|method| (method.suits)(level));
    methods.map(|method| (method.name, (method.begin)(level, &from, memory.allowance()))).collect()
}

/// Hears only where a move lands, which is its first event.
struct Landing(Option<Piece>);

impl Listener for Landing {
    fn hear(&mut self, event: impl FnOnce() -> Event) {
        if self.0.is_none()
            && let Event::Moved { to } = event()
        {
            self.0 = Some(to);
        }
    }
}

#[derive(Clone)]
struct Positions<P: Puzzle> {
    level: Arc<P>,
    position: P::Position,
    moves: Vec<Move>,
    checkpoints: Vec<P::Position>,
}

impl<P: Solvable> History for Positions<P> {
    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn play(&mut self, step: Move) -> Result<Option<Piece>, Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        let mut landing = Landing(None);
        self.level.step(&mut self.position, step, &mut landing)?;
        self.moves.push(step);
        if self.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(landing.0)
    }

    fn truncate(&mut self, count: usize) {
        if count >= self.moves.len() {
            return;
        }
        let checkpoint = count / CHECKPOINT_EVERY;
        self.moves.truncate(count);
        self.checkpoints.truncate(checkpoint + 1);
        self.position.clone_from(&self.checkpoints[checkpoint]);
        for &step in &self.moves[checkpoint * CHECKPOINT_EVERY..] {
            let replayed = self.level.step(&mut self.position, step, &mut ());
            debug_assert!(replayed.is_ok(), "only legal moves are kept");
        }
    }

    fn preview(&self, step: Move) -> Report {
        let mut events = Vec::new();
        if self.is_won() {
            return Report { events, refusal: Some(Refusal::AlreadyWon) };
        }
        let mut position = self.position.clone();
        let refusal = self.level.step(&mut position, step, &mut events).err();
        if self.level.is_won(&position) {
            events.push(Event::Won);
        }
        Report { events, refusal }
    }

    fn is_won(&self) -> bool {
        self.level.is_won(&self.position)
    }

    fn piece(&self) -> Piece {
        P::piece(&self.position)
    }

    fn scene(&self) -> Scene {
        self.level.scene(&self.position)
    }

    fn solver(&self, memory: Allowance) -> Option<Box<dyn Solver>> {
        (!self.is_won()).then(|| P::solver(&self.level, &self.position, memory))
    }

    fn boxed_clone(&self) -> Box<dyn History> {
        Box::new(self.clone())
    }
}
