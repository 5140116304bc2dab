//! Judging a program's output.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use tumblewall::Options;
use tumblewall::internal::judge::{self, Strictness};
use tumblewall::internal::{Grid, Message};
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::clock::for_millis;
use crate::data::{level_from, thrown, to_js};

/// States between looks at the clock.
const WORK: u64 = 20_000;

/// What a program was asked to print.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Wanted {
    /// A shortest solution.
    Moves,
    /// That, or its length.
    Count,
    /// Any moves that win.
    Win,
    /// Just what the online judge accepts.
    Judge,
}

pub(super) fn strictness(wanted: JsValue) -> Result<Strictness, JsValue> {
    Ok(match from_js(wanted)? {
        Wanted::Moves => Strictness { moves_only: true, ..Strictness::LENIENT },
        Wanted::Count => Strictness::LENIENT,
        Wanted::Win => Strictness { any_length: true, ..Strictness::LENIENT },
        Wanted::Judge => Strictness::JUDGE,
    })
}

#[wasm_bindgen]
pub struct Review(judge::Review);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(
        levels: &str,
        output: &str,
        #[wasm_bindgen(unchecked_param_type = "Wanted")] wanted: JsValue,
    ) -> Result<Self, JsValue> {
        let levels = tumblewall::read(levels).collect::<Result<_, _>>().map_err(thrown)?;
        Ok(Self(judge::Review::new(levels, output, strictness(wanted)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Marks | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        let options = Options::default();
        to_js(&for_millis(millis, || self.0.advance(WORK, &options)))
    }
}

/// The input that a student runs their program on.
#[wasm_bindgen(js_name = testFile)]
pub fn test_file(
    #[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: JsValue,
    small: bool,
) -> Result<String, JsValue> {
    let make = if small { judge::small_test_file } else { judge::test_file };
    judge::judge_input(&make(from_js(puzzle)?)).map_err(thrown)
}

#[derive(Serialize, Tsify)]
pub struct DistanceTables {
    /// Upright, along a row, and along a column: each as rows, with -1 for never.
    tables: Option<Vec<Vec<Vec<i32>>>>,
    /// Each part begins on a new line.
    text: Vec<Message>,
}

/// The moves from the start to each position. Only a board of up to `most_cells` has `tables`.
#[wasm_bindgen(unchecked_return_type = "DistanceTables | undefined")]
pub fn distances(level: &str, most_cells: usize) -> Result<JsValue, JsValue> {
    let level = level_from(level)?;
    let number = |distance: &Option<u32>| distance.map_or(-1, |moves| moves as i32);
    let rows = |(_, table): &(_, Grid<_>)| {
        table.rows().map(|row| row.iter().map(number).collect()).collect()
    };
    Ok(to_js(
        &judge::distances(&level).map(|distances| DistanceTables {
            tables: (level.size().area() <= most_cells)
                .then(|| distances.tables.iter().map(rows).collect()),
            text: distances.text(),
        }),
    ))
}
