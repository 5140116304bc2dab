//! What the editor finds out about a level, in time slices.

use tumblewall::Options;
use tumblewall::internal::edit;
use wasm_bindgen::prelude::*;

use crate::clock::for_millis;
use crate::data::{level_from, to_js};

/// States between looks at the clock.
const WORK: u64 = 4000;

/// Far less than a search may take, since these run beside the level's own.
const MEMORY: usize = 128 << 20;

#[wasm_bindgen]
pub struct Analyser(edit::Analyser);

#[wasm_bindgen]
impl Analyser {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, optimum: usize) -> Result<Self, JsValue> {
        let options = Options::default().memory_limit(MEMORY);
        Ok(Self(edit::Analyser::new(&level_from(text)?, optimum, &options)))
    }

    #[wasm_bindgen(unchecked_return_type = "LevelAnalysis | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        to_js(&for_millis(millis, || self.0.advance(WORK)))
    }
}

#[wasm_bindgen]
pub struct Hardener(edit::Hardener);

#[wasm_bindgen]
impl Hardener {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, seed: u32) -> Result<Self, JsValue> {
        let options = Options::default().memory_limit(MEMORY);
        Ok(Self(edit::Hardener::new(&level_from(text)?, seed.into(), &options)))
    }

    /// Whether it is done.
    pub fn advance(&mut self, millis: f64) -> bool {
        for_millis(millis, || self.0.advance().then_some(())).is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "HarderLevel | undefined")]
    pub fn best(&self) -> JsValue {
        to_js(&self.0.best())
    }
}
