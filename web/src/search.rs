//! The solver, in time slices.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::{Error, Game, Level, Move, Options, Outcome, internal};
use wasm_bindgen::prelude::*;

use crate::clock::for_millis;
use crate::data::to_js;

/// States between looks at the clock.
const WORK: u64 = 20_000;

thread_local! {
    /// Its clones share one budget, so the limit holds for all searches together.
    static OPTIONS: Options = Options::default();
}

#[wasm_bindgen]
pub struct Search(internal::Search);

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Answer {
    Solved { moves: String, length: u32 },
    Impossible,
    Unknown { reason: String },
}

#[derive(Serialize, Tsify)]
pub struct Progress {
    states: f64,
    /// No solution is shorter than this.
    depth: u32,
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(solution) => {
                Self::Solved { moves: solution.to_string(), length: solution.length() as u32 }
            }
            Outcome::Impossible => Self::Impossible,
            Outcome::Unknown(reason) => Self::Unknown { reason: reason.to_string() },
            other => Self::Unknown { reason: other.to_string() },
        }
    }
}

impl Search {
    pub fn new(level: &Level, after: &str, memory_limit: Option<f64>) -> Result<Self, Error> {
        let mut options = OPTIONS.with(Options::clone);
        if let Some(bytes) = memory_limit {
            options = options.memory_limit(bytes as usize);
        }
        let mut game = Game::new(level);
        Move::parse_all(after)?.into_iter().try_for_each(|step| game.play(step))?;
        Ok(Self(internal::Search::from_position(&game, &options)))
    }
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(unchecked_return_type = "Answer | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        to_js(&for_millis(millis, || self.0.advance(WORK)).map(Answer::from))
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        let internal::Progress { states, depth } = self.0.progress();
        to_js(&Progress { states: states as f64, depth })
    }

    /// After `impossible`: a byte a cell, 1 where the piece may come.
    pub fn reach(&self) -> Vec<u8> {
        self.0.reach().into_iter().map(u8::from).collect()
    }
}
