//! The positions along a line of play, behind one interface for every puzzle.

use std::sync::Arc;

use crate::memory::Allowance;
use crate::moves::Move;
use crate::puzzle::{Puzzle, Solver};
use crate::scene::{Event, Piece, Refusal, Report, Scene};

/// Moves between kept positions: going back replays fewer than this many.
const CHECKPOINT_EVERY: usize = 1024;

pub trait Playthrough: Send + Sync {
    fn moves(&self) -> &[Move];
    fn play(&mut self, step: Move) -> Result<(), Refusal>;
    /// Takes back all but the first `count` moves.
    fn truncate(&mut self, count: usize);
    fn preview(&self, step: Move) -> Report;
    fn is_won(&self) -> bool;
    fn piece(&self) -> Piece;
    fn scene(&self) -> Scene;
    /// `None` where the position is won.
    fn solver(&self, memory: Allowance) -> Option<Box<dyn Solver>>;
}

pub fn begin<P: Puzzle>(level: &Arc<P>) -> Box<dyn Playthrough> {
    let position = level.start();
    let checkpoints = vec![position.clone()];
    Box::new(Line { level: Arc::clone(level), position, moves: Vec::new(), checkpoints })
}

struct Line<P: Puzzle> {
    level: Arc<P>,
    position: P::Position,
    moves: Vec<Move>,
    checkpoints: Vec<P::Position>,
}

impl<P: Puzzle> Playthrough for Line<P> {
    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        if self.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        self.level.step(&mut self.position, step, &mut ())?;
        self.moves.push(step);
        if self.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(())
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
}
