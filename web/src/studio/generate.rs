//! New levels.

use tumblewall::Error;
use tumblewall::internal::Kind;
use tumblewall::internal::generate::{self, Difficulty};
use wasm_bindgen::prelude::*;

use crate::data::thrown;

/// A level of the usual size, in our text.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "'easy' | 'medium' | 'hard'")] difficulty: &str,
    seed: u32,
) -> Result<String, JsValue> {
    let (kind, difficulty) = Kind::from_name(puzzle)
        .zip(Difficulty::from_name(difficulty))
        .ok_or_else(|| thrown(Error::new("bad-option", "there is no such puzzle or difficulty")))?;
    Ok(generate::generate(kind, difficulty, seed.into(), None).map_err(thrown)?.to_string())
}
