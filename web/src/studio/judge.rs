//! Judging a program's output.

use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::judge::{self, Cause, Distances, Strictness};
use tumblewall::internal::{Grid, Kind};
use tumblewall::{Level, Options};
use wasm_bindgen::prelude::*;

use crate::clock::for_millis;
use crate::data::{thrown, to_js};

/// States between looks at the clock.
const WORK: u64 = 20_000;

#[wasm_bindgen]
pub struct Review(judge::Review);

#[derive(Serialize, Tsify)]
pub struct Marks {
    right: u32,
    wrong: u32,
    unknown: u32,
    missing: u32,
    extra: u32,
    failure: Option<Failure>,
    /// The two places, from 0, of a level that was answered rightly and then wrongly.
    twins: Option<Vec<u32>>,
}

#[derive(Serialize, Tsify)]
pub struct Failure {
    /// Its place among the levels, from 0.
    index: u32,
    level: String,
    /// The level as a whole input for its judge, where it can be one.
    input: Option<String>,
    message: String,
    hint: Option<String>,
    expected: String,
    answered: Option<String>,
    /// The answer's moves. Empty if it gave none.
    moves: String,
    /// Whether the last of them is illegal.
    refused: bool,
    miscount: bool,
}

impl From<judge::Summary> for Marks {
    fn from(summary: judge::Summary) -> Self {
        Self {
            right: summary.right as u32,
            wrong: summary.wrong as u32,
            unknown: summary.unknown as u32,
            missing: summary.missing as u32,
            extra: summary.extra as u32,
            failure: summary.finding.map(Failure::from),
            twins: summary.changed_its_mind.map(|places| places.map(|at| at as u32).to_vec()),
        }
    }
}

impl From<judge::Finding> for Failure {
    fn from(judge::Finding { index, level, outcome, answer, mistake }: judge::Finding) -> Self {
        let miscounted = answer.as_ref().filter(|_| mistake.is_miscount());
        Self {
            index: index as u32,
            level: level.to_string(),
            input: judge::judge_input(std::slice::from_ref(&level)).ok(),
            hint: miscounted.and_then(|answer| judge::suspect(&level, answer)),
            expected: judge::expected(level.kind(), &outcome),
            answered: answer.as_ref().map(judge::Answer::excerpt),
            moves: level.kind().spell(&mistake.moves),
            refused: mistake.cause == Cause::IllegalMove,
            miscount: mistake.is_miscount(),
            message: mistake.message,
        }
    }
}

#[wasm_bindgen]
impl Review {
    /// `strict` accepts only the judge's own spelling.
    #[wasm_bindgen(constructor)]
    pub fn new(levels: &str, output: &[u8], strict: bool) -> Result<Self, JsValue> {
        let levels = tumblewall::read(levels).collect::<Result<_, _>>().map_err(thrown)?;
        let strictness = if strict { Strictness::Judge } else { Strictness::Lenient };
        Ok(Self(judge::Review::new(levels, output, strictness)))
    }

    #[wasm_bindgen(unchecked_return_type = "Marks | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        let options = Options::default();
        to_js(&for_millis(millis, || self.0.advance(WORK, &options)).map(Marks::from))
    }
}

/// The input that a student runs their program on.
#[wasm_bindgen(js_name = testFile)]
pub fn test_file(
    #[wasm_bindgen(unchecked_param_type = "PuzzleName")] puzzle: &str,
) -> Result<String, JsValue> {
    let kind = Kind::from_name(puzzle).unwrap_throw();
    judge::judge_input(&judge::test_file(kind)).map_err(thrown)
}

#[derive(Serialize, Tsify)]
pub struct DistanceTables {
    /// Upright, along a row, and along a column: each as rows, with -1 for never.
    tables: Option<Vec<Vec<Vec<i32>>>>,
    text: String,
}

/// The moves from the start to each position. Only a board of up to `most_cells` has `tables`.
#[wasm_bindgen(unchecked_return_type = "DistanceTables | undefined")]
pub fn distances(level: &str, most_cells: usize) -> Result<JsValue, JsValue> {
    let level: Level = level.parse().map_err(thrown)?;
    let number = |distance: &Option<u32>| distance.map_or(-1, |moves| moves as i32);
    let rows = |table: &Grid<_>| table.rows().map(|row| row.iter().map(number).collect()).collect();
    Ok(to_js(
        &Distances::of(&level).map(|distances| DistanceTables {
            tables: (level.size().area() <= most_cells)
                .then(|| distances.tables.iter().map(rows).collect()),
            text: distances.to_string(),
        }),
    ))
}
