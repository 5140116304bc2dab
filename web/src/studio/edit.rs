//! The editor's drafts.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::Error;
use tumblewall::internal::{Cell, Draft, Layout, Message, Piece, edit, text};
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::data::to_js;

/// A draft during one stroke, which can go back to how it began.
#[wasm_bindgen]
pub struct EditedDraft {
    began: Draft,
    draft: Draft,
}

#[derive(Serialize, Tsify)]
pub struct Drawing {
    layout: Layout,
    piece: Option<Piece>,
}

/// What keeps a draft from being a level.
#[derive(Serialize, Tsify)]
pub struct Flaw<'a> {
    code: &'a str,
    message: &'a Message,
    at: Option<Cell>,
}

#[wasm_bindgen]
impl EditedDraft {
    /// From a draft in our text.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        let draft = Draft::parse(text).ok_or_else(|| JsError::new("this is not a draft"))?;
        Ok(Self { began: draft.clone(), draft })
    }

    /// Gives the reason if the edit is refused.
    #[wasm_bindgen(unchecked_return_type = "CoreMessage | undefined")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Result<JsValue, JsValue> {
        let refusal = self.draft.apply(from_js(edit)?).err();
        Ok(to_js(&refusal.as_ref().map(Error::message_data)))
    }

    pub fn rename(&mut self, title: String) {
        self.draft.title = Some(title);
    }

    pub fn rewind(&mut self) {
        self.draft.clone_from(&self.began);
    }

    pub fn text(&self) -> String {
        self.draft.to_string()
    }

    #[wasm_bindgen(unchecked_return_type = "Drawing")]
    pub fn drawing(&self) -> JsValue {
        to_js(&Drawing { layout: self.draft.layout(), piece: self.draft.piece() })
    }

    #[wasm_bindgen(unchecked_return_type = "Flaw | undefined")]
    pub fn flaw(&self) -> JsValue {
        let Err(flaw) = self.draft.clone().validate() else { return JsValue::UNDEFINED };
        let (code, message) = (flaw.error.code(), flaw.error.message_data());
        to_js(&Flaw { code, message, at: self.draft.cell_of(&flaw) })
    }
}

#[wasm_bindgen(js_name = blankDraft)]
pub fn blank_draft(
    #[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: JsValue,
) -> Result<String, JsValue> {
    Ok(Draft::blank(from_js(puzzle)?).to_string())
}

#[wasm_bindgen(unchecked_return_type = "Excerpt | undefined")]
pub fn excerpt(bytes: &[u8], from: Option<String>, index: usize) -> JsValue {
    let from = from.and_then(|name| text::format_named(&name));
    to_js(&edit::Excerpt::of(&text::decode(bytes, ""), from, index))
}
