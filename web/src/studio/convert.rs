//! Files as text, and levels in other forms.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::Level;
use tumblewall::internal::text::{self, Format, Target};
use wasm_bindgen::prelude::*;

use crate::data::{thrown, to_js};

#[derive(Serialize, Tsify)]
pub struct FormatInfo {
    name: &'static str,
    description: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "FormatInfo[]")]
pub fn formats() -> JsValue {
    let info =
        |format: Format| FormatInfo { name: format.name(), description: format.description() };
    to_js(&Format::ALL.map(info).as_slice())
}

/// A file's text as the reader sees it, whatever its encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    text::decode(bytes)
}

/// Levels in our text, as one file of another form.
#[wasm_bindgen]
pub fn convert(
    levels: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "'tumblewall' | 'judge' | 'drawn'")] to: &str,
) -> Result<String, JsValue> {
    let target = match to {
        "judge" => Target::Judge,
        "drawn" => Target::Drawn,
        _ => Target::Tumblewall,
    };
    let write = |level: String| text::write(&level.parse::<Level>()?, target);
    let written: Vec<_> =
        levels.into_iter().map(write).collect::<Result<_, _>>().map_err(thrown)?;
    Ok(written.join(target.separator()) + target.ending())
}

/// The most bytes that an input may have.
#[wasm_bindgen(js_name = inputLimit)]
pub fn input_limit() -> usize {
    tumblewall::internal::limits::INPUT_BYTES
}
