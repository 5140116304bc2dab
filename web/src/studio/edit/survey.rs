//! What the editor says about a level, in time slices.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::{Size, edit};
use tumblewall::{Level, Options};
use wasm_bindgen::prelude::*;

use super::change::Side;
use crate::clock::for_millis;
use crate::data::{Cell, thrown, to_js};

/// States between looks at the clock.
const WORK: u64 = 4000;

/// Far less than a search may take, since nobody asked for this one.
const MEMORY: usize = 128 << 20;

#[wasm_bindgen]
pub struct Survey(edit::Survey, Size);

/// A finding is missing where the puzzle has no such thing, or the level is too large for it.
#[derive(Serialize, Tsify)]
pub struct Insight {
    /// It stops at a billion and one.
    solutions: Option<u32>,
    /// Places in reading order.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    untouched: Uint32Array,
    idle: Option<Vec<Part>>,
}

/// A switch or split tile, or the wall at one side of a cell.
#[derive(Serialize, Tsify)]
pub struct Part {
    at: Cell,
    side: Option<Side>,
}

#[wasm_bindgen]
impl Survey {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, optimum: usize) -> Result<Self, JsValue> {
        let level: Level = text.parse().map_err(thrown)?;
        let options = Options::default().memory_limit(MEMORY);
        Ok(Self(edit::Survey::new(&level, optimum, &options), level.size()))
    }

    #[wasm_bindgen(unchecked_return_type = "Insight | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        let found = for_millis(millis, || self.0.advance(WORK));
        to_js(&found.map(|edit::Insight { solutions, untouched, idle }| {
            let places = untouched.into_iter().flatten().map(|at| self.1.index(at) as u32);
            let part = |edit::Part { at, side }| Part { at: at.into(), side: side.map(Side::from) };
            let idle = idle.map(|parts| parts.into_iter().map(part).collect());
            Insight { solutions, untouched: places.collect::<Vec<_>>()[..].into(), idle }
        }))
    }
}
