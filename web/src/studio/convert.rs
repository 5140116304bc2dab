//! Files as text, and levels in other forms.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::Message;
use tumblewall::internal::text::{self, Legend, Target, Writer};
use wasm_bindgen::prelude::*;

use crate::data::{level_from, thrown, to_js};
use crate::reader::Reader;

#[derive(Serialize, Tsify)]
pub struct Format {
    name: &'static str,
    description: Message,
}

#[wasm_bindgen(unchecked_return_type = "Format[]")]
pub fn formats() -> JsValue {
    let shown =
        |format: &text::Format| Format { name: format.name, description: text::describe(format) };
    to_js(&text::formats().map(shown).collect::<Vec<_>>())
}

/// A file's text, whatever its encoding. `locale` is the user's, or empty.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], locale: &str) -> String {
    text::decode(bytes, locale).into_owned()
}

#[wasm_bindgen]
impl Reader {
    /// The next level as plain data. Unlike `read`, it goes on past a bad one.
    #[wasm_bindgen(js_name = readAny, unchecked_return_type = "LevelData | BadLevel | undefined")]
    pub fn read_any(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::UNDEFINED, |entry| {
            entry.data().map_or_else(|| to_js(&entry.bad_level()), |data| to_js(&data))
        })
    }
}

/// The legends to offer for a text. Each of `chosen` is a legend, and a later one overrules an earlier.
#[wasm_bindgen(js_name = legendForms, unchecked_return_type = "LegendForm[]")]
pub fn legend_forms(bytes: &[u8], chosen: Vec<String>, remembered: Vec<String>) -> JsValue {
    let parsed =
        |legends: Vec<String>| legends.into_iter().filter_map(|each| each.parse::<Legend>().ok());
    let chosen = parsed(chosen).reduce(Legend::overruled);
    to_js(&text::forms(
        &text::decode(bytes, ""),
        chosen.as_ref(),
        &parsed(remembered).collect::<Vec<_>>(),
    ))
}

/// Levels in our text, as one file of the form that `to` names. A grid needs the legend.
#[wasm_bindgen]
pub fn convert(
    levels: Vec<String>,
    to: &str,
    pack: Option<String>,
    legend: Option<String>,
) -> Result<String, JsValue> {
    let levels: Result<Vec<_>, _> = levels.into_iter().map(|text| level_from(&text)).collect();
    let legend = legend.as_deref().map(str::parse).transpose().map_err(thrown)?;
    let to = Target::named(to, legend.as_ref()).map_err(thrown)?;
    Ok(to.beginning(pack.as_deref()) + &Writer::write_all(&levels?, to).map_err(thrown)?)
}

/// The most bytes that an input may have.
#[wasm_bindgen(js_name = inputLimit)]
pub fn input_limit() -> usize {
    tumblewall::internal::limits::INPUT_BYTES
}
