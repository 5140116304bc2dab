//! A level with a line of moves, which can be looked at after any number of them.

use super::Game;
use crate::kit::column::Int16Array;
use crate::kit::event::{Event, Listener};
use crate::kit::moves::Move;
use crate::kit::scene::Piece;
use crate::registry::Level;

pub struct Playthrough {
    game: Game,
    /// The legal part of the line. The game's moves are always a beginning of it.
    moves: Vec<Move>,
}

/// How far a line of moves goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Trail {
    /// How many moves come before the first illegal one.
    pub legal: usize,
    pub wins: bool,
    /// For each legal move: x and y of the piece's middle before and after, in half cells.
    pub segments: Int16Array,
}

impl Playthrough {
    pub fn new(level: &Level) -> Self {
        Self { game: Game::new(level), moves: Vec::new() }
    }

    pub const fn level(&self) -> &Level {
        self.game.level()
    }

    /// Replaces the line of moves.
    pub fn follow(&mut self, moves: &[Move]) -> Trail {
        let game = &mut self.game;
        game.truncate(0);
        let segment = |&step: &Move| {
            let (from, mut landing) = (game.piece().centre(), Landing(None));
            game.step(step, &mut landing).ok()?;
            let to = landing.0.map_or(from, Piece::centre);
            Some([from[0], from[1], to[0], to[1]].map(|number| number as i16))
        };
        let segments = moves.iter().map_while(segment).flatten().collect();
        self.moves = game.moves().to_vec();
        Trail { legal: self.moves.len(), wins: game.is_won(), segments }
    }

    /// The game after `count` moves of the line, or after all of them.
    pub fn after(&mut self, count: usize) -> &Game {
        self.game.truncate(count);
        for &step in self.moves.iter().take(count).skip(self.game.moves().len()) {
            let replayed = self.game.try_move(step);
            debug_assert!(replayed.is_ok(), "only legal moves are kept");
        }
        &self.game
    }
}

/// Hears only where a move lands, before any split or merge. A swap lands nowhere.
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
