//! The textbook searches, in time slices, and their history as one array.

use js_sys::Uint32Array;
use tumblewall::internal::search::{self, Algorithm, Run, Settings, Stats};
use tumblewall::internal::{Cell, Direction, Piece};
use tumblewall::{Level, Options};
use wasm_bindgen::prelude::*;

use crate::clock::for_millis;
use crate::data::{thrown, to_js};
use crate::search::Answer;

/// Nodes between looks at the clock. One can be slow, since it holds a whole maze.
const WORK: u64 = 64;
/// For each search, so that two side by side and the table's stay under a browser's limit.
const MEMORY: usize = 128 << 20;

#[wasm_bindgen]
pub struct Tracer(Run);

#[wasm_bindgen]
impl Tracer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        algorithm: &str,
        order: &str,
        visited: bool,
        budget: u32,
    ) -> Result<Self, JsValue> {
        let level: Level = text.parse().map_err(thrown)?;
        let algorithm = Algorithm::from_name(algorithm).unwrap_throw();
        let order = search::parse_order(order).map_err(thrown)?;
        let settings = Settings { algorithm, order, visited, budget: budget.into() };
        Ok(Self(Run::new(&level, &settings, &Options::default().memory_limit(MEMORY))))
    }

    #[wasm_bindgen(unchecked_return_type = "Answer | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        to_js(&for_millis(millis, || self.0.advance(WORK)).map(Answer::from))
    }

    /// Expanded, generated, and the largest frontier.
    pub fn counts(&self) -> Uint32Array {
        let Stats { expanded, generated, largest_frontier } = self.0.stats();
        [expanded as u32, generated as u32, largest_frontier as u32][..].into()
    }

    /// Eight numbers a node, which `www/src/player/search/trace.ts` names.
    pub fn nodes(&self) -> Uint32Array {
        // From 1, since a walker that has won stands outside.
        let pack = |Cell { row, column }| ((row + 1) << 16 | (column + 1)) as u32;
        let mut numbers = Vec::with_capacity(self.0.nodes().len() * 8);
        for node in self.0.nodes() {
            let (pose, first, second) = match self.0.piece(node) {
                Piece::Upright { at } => (0, at, at),
                Piece::Lying { first, second } => (1 + (second.row - first.row), first, second),
                Piece::Cubes { active, idle } => (3, active, idle),
                Piece::Walker { at } => (4, at, at),
            };
            let (first, second, fate) = (pack(first), pack(second), node.fate as u32);
            let step = node.direction as u32 | u32::from(node.swaps) << 2;
            let kind = pose as u32 | step << 3;
            numbers.extend([node.parent, node.g, node.h, node.left_at, fate, kind, first, second]);
        }
        numbers[..].into()
    }
}

/// A level's text with one tile or wall changed. `side` counts up, down, left, right.
#[wasm_bindgen]
pub fn toggled(text: &str, row: i32, column: i32, side: usize) -> Option<String> {
    let side = *Direction::ALL.get(side)?;
    Some(search::toggled(&text.parse().ok()?, Cell::new(row, column), side)?.to_string())
}
