//! New levels.

use tumblewall::internal::generate;
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::clock::for_millis;
use crate::data::{thrown, to_js};

/// Positions between looks at the clock.
const WORK: u64 = 4000;

/// Those that a puzzle's levels can be asked to need.
#[wasm_bindgen(unchecked_return_type = "Mechanism[]")]
pub fn mechanisms(
    #[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&generate::mechanisms(from_js(puzzle)?)))
}

/// The levels of a request, made in time slices.
#[wasm_bindgen]
pub struct Series(generate::Series);

#[wasm_bindgen]
impl Series {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "LevelRequest")] request: JsValue,
    ) -> Result<Self, JsValue> {
        generate::Series::new(from_js(request)?).map(Self).map_err(thrown)
    }

    /// The least and the greatest length that are used, if some that were asked for cannot be made.
    #[wasm_bindgen(js_name = narrowedLengths)]
    pub fn narrowed_lengths(&self) -> Option<Vec<u32>> {
        self.0.narrowed_lengths().map(|lengths| vec![*lengths.start(), *lengths.end()])
    }

    /// The next level in our text, once it is made.
    pub fn advance(&mut self, millis: f64) -> Result<Option<String>, JsValue> {
        let level = for_millis(millis, || self.0.advance(WORK)).transpose().map_err(thrown)?;
        Ok(level.map(|level| level.to_string()))
    }
}
