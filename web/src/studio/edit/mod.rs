//! The editor's drafts.

mod change;
mod survey;

use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::text::{self, Format};
use tumblewall::internal::{Draft, Kind, Plan, Subject, edit};
use wasm_bindgen::prelude::*;

use crate::data::{Cell, to_js};
use crate::scene::{Layout, Piece};

/// A draft during one stroke, which can go back to how it began.
#[wasm_bindgen]
pub struct Sketch {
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
    message: &'a str,
    at: Option<Cell>,
}

/// A document, as one level in our text and what surrounds it.
#[derive(Serialize, Tsify)]
pub struct Excerpt {
    before: String,
    text: String,
    after: String,
}

#[wasm_bindgen]
impl Sketch {
    /// From a draft in our text.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        let draft = edit::read_draft(text).ok_or_else(|| JsError::new("this is not a draft"))?;
        Ok(Self { began: draft.clone(), draft })
    }

    /// Gives the reason if the edit is refused.
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Result<Option<String>, JsValue> {
        let edit: change::Edit = serde_wasm_bindgen::from_value(edit)?;
        Ok(self.draft.apply(edit.try_into()?).err().map(|error| error.message().to_owned()))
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
        let piece = self.draft.piece().map(Piece::from);
        to_js(&Drawing { layout: self.draft.clone().into(), piece })
    }

    #[wasm_bindgen(unchecked_return_type = "Flaw | undefined")]
    pub fn flaw(&self) -> JsValue {
        let Err(flaw) = self.draft.clone().validate() else { return JsValue::UNDEFINED };
        let at = match (flaw.subject, &self.draft.plan) {
            (Subject::Cell(at), _) => Some(at),
            (Subject::Wire { index, .. }, Plan::Bloxorz(board)) => Some(board.wires[index].at),
            _ => None,
        };
        let (code, message) = (flaw.error.code(), flaw.error.message());
        to_js(&Flaw { code, message, at: at.map(Cell::from) })
    }
}

#[wasm_bindgen(js_name = blankDraft)]
pub fn blank_draft(#[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: &str) -> String {
    Draft::blank(Kind::from_name(puzzle).unwrap_throw()).to_string()
}

#[wasm_bindgen(unchecked_return_type = "Excerpt | undefined")]
pub fn excerpt(bytes: &[u8], from: Option<String>, index: usize) -> JsValue {
    let from = from.and_then(|name| Format::from_name(&name));
    let found = edit::Excerpt::of(&text::decode(bytes), from, index);
    to_js(&found.map(|edit::Excerpt { before, draft, after }| Excerpt {
        before,
        text: draft.to_string(),
        after,
    }))
}
