//! A level with a line of moves, for the questions that must be answered at once.

use js_sys::Int16Array;
use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::{Board, Piece};
use tumblewall::{Game, Level, Move};
use wasm_bindgen::prelude::*;

use crate::data::{thrown, to_js};
use crate::scene::{Layout, Report, Scene};

#[wasm_bindgen]
pub struct Stage {
    game: Game,
    /// The legal part of the line. The game's moves are always a beginning of it.
    moves: Vec<Move>,
}

/// How far a line of moves goes.
#[derive(Serialize, Tsify)]
pub struct Trail {
    /// How many moves come before the first illegal one.
    legal: u32,
    wins: bool,
    /// For each legal move: x and y of the piece's middle before and after, in half cells.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    segments: Int16Array,
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        let level: Level = text.parse().map_err(thrown)?;
        Ok(Self { game: Game::new(&level), moves: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(&self) -> JsValue {
        to_js(&Layout::from(self.game.level().to_draft()))
    }

    /// Moves in any spelling, as this puzzle's letters.
    pub fn spell(&self, moves: &str) -> Result<String, JsValue> {
        Ok(self.game.level().kind().spell(&Move::parse_all(moves).map_err(thrown)?))
    }

    /// Replaces the line of moves.
    #[wasm_bindgen(unchecked_return_type = "Trail")]
    pub fn follow(&mut self, moves: &str) -> Result<JsValue, JsValue> {
        let moves = Move::parse_all(moves).map_err(thrown)?;
        let mut segments = Vec::with_capacity(moves.len() * 4);
        self.game.truncate(0);
        // Only a split, a merge or a swap leaves the piece elsewhere than it landed. Otherwise a
        // preview, which copies the position, would only make a long line slow.
        let may_split = matches!(self.game.level().board(),
            Board::Bloxorz(board) if !board.draft().wires.is_empty());
        for step in moves {
            let from = self.game.piece().centre();
            let landing = may_split.then(|| self.game.preview(step).landing());
            if self.game.try_move(step).is_err() {
                break;
            }
            let to = landing.unwrap_or_else(|| Some(self.game.piece())).map_or(from, Piece::centre);
            segments.extend([from[0] as i16, from[1] as i16, to[0] as i16, to[1] as i16]);
        }
        self.moves = self.game.moves().to_vec();
        let (legal, wins) = (self.moves.len() as u32, self.game.is_won());
        Ok(to_js(&Trail { legal, wins, segments: segments[..].into() }))
    }

    /// The position after `count` moves of the line.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&mut self, count: usize) -> JsValue {
        self.seek(count);
        to_js(&Scene::new(&self.game.scene(), self.game.level().size()))
    }

    /// What a move would do after `count` moves of the line.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn report(&mut self, count: usize, step: &str) -> Result<JsValue, JsValue> {
        self.seek(count);
        let step = Move::parse_all(step).map_err(thrown)?.first().copied();
        Ok(to_js(&step.map(|step| Report::from(self.game.preview(step)))))
    }

    fn seek(&mut self, count: usize) {
        self.game.truncate(count);
        for &step in self.moves.iter().take(count).skip(self.game.moves().len()) {
            self.game.try_move(step).ok().unwrap_throw();
        }
    }
}
