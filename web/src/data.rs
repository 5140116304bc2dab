//! Plain data that many bindings share.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// Counted from 0 at the top left. It may be off the board.
#[derive(Serialize, Tsify)]
pub struct Cell {
    row: i32,
    column: i32,
}

impl From<internal::Cell> for Cell {
    fn from(internal::Cell { row, column }: internal::Cell) -> Self {
        Self { row, column }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleName {
    Bloxorz,
    Walls,
}

impl From<internal::Kind> for PuzzleName {
    fn from(kind: internal::Kind) -> Self {
        match kind {
            internal::Kind::Bloxorz => Self::Bloxorz,
            internal::Kind::Walls => Self::Walls,
        }
    }
}

/// What is thrown for bad input.
#[derive(Serialize, Tsify)]
pub struct Fault<'a> {
    code: &'a str,
    message: &'a str,
    help: Option<&'a str>,
    line: u32,
    column: u32,
    excerpt: Option<&'a str>,
    #[serde(rename = "excerptOffset")]
    excerpt_offset: u32,
}

impl<'a> From<&'a tumblewall::Error> for Fault<'a> {
    fn from(error: &'a tumblewall::Error) -> Self {
        let place = error.place();
        Self {
            code: error.code(),
            message: error.message(),
            help: error.help(),
            line: error.line().unwrap_or(1) as u32,
            column: error.column().unwrap_or(1) as u32,
            excerpt: place.map(|place| &*place.excerpt),
            excerpt_offset: place.map_or(0, |place| place.excerpt_offset as u32),
        }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "so that it can be given to `map_err`")]
pub fn thrown(error: tumblewall::Error) -> JsValue {
    to_js(&Fault::from(&error))
}
