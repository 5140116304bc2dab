//! What only the page needs.

mod analysis;
mod comparison;
mod convert;
mod edit;
mod generate;
mod judge;
mod marks;

use wasm_bindgen::JsValue;

fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
