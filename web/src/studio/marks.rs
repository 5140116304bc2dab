//! Grading a class's files.

use tumblewall::internal::judge::{self, Row};
use tumblewall::internal::text::with_byte_order_mark;
use wasm_bindgen::prelude::*;

use super::judge::strictness;
use crate::data::{level_from, to_js};

#[wasm_bindgen]
pub struct Grader {
    grader: judge::Grader,
    csv: String,
}

#[wasm_bindgen]
impl Grader {
    /// Each level's outcome is its moves, `Impossible` or `Unknown`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        levels: Vec<String>,
        outcomes: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "Wanted")] wanted: JsValue,
    ) -> Result<Self, JsValue> {
        let levels = levels.iter().map(|text| level_from(text)).collect::<Result<_, _>>()?;
        let grader = judge::Grader::from_displayed(levels, &outcomes, strictness(wanted)?);
        Ok(Self { csv: grader.csv_header(), grader })
    }

    #[wasm_bindgen(unchecked_return_type = "FileMarks")]
    pub fn grade(&mut self, file: String, output: &str) -> JsValue {
        self.add(&self.grader.grade(file, &self.grader.read(output)))
    }

    /// The row of a file that could not be read.
    #[wasm_bindgen(unchecked_return_type = "FileMarks")]
    pub fn skip(&mut self, file: String, reason: String) -> JsValue {
        self.add(&Row::unread(file, reason))
    }

    /// The rows so far.
    pub fn csv(&self) -> String {
        with_byte_order_mark(self.csv.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "Failure | undefined")]
    pub fn explain(&self, output: &str, index: usize) -> JsValue {
        to_js(&self.grader.explain(&self.grader.read(output), index))
    }

    fn add(&mut self, row: &Row) -> JsValue {
        self.csv += &self.grader.csv_row(row);
        to_js(row)
    }
}

#[wasm_bindgen(js_name = looksLikeOutput)]
pub fn looks_like_output(start: &str) -> bool {
    judge::looks_like_output(start)
}
