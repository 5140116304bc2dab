//! The textbook searches, in time slices.

use tumblewall::internal::link::SearchOption;
use tumblewall::internal::search::{self, Algorithm, Run, RunSettings};
use tumblewall::internal::{Cell, edit};
use tumblewall::{Options, Outcome};
use wasm_bindgen::prelude::*;

use crate::clock::for_millis;
use crate::data::{level_from, thrown, to_js};

/// Nodes between looks at the clock. One can be slow, since it holds a whole maze.
const WORK: u64 = 64;
/// For each search, so that two side by side and the table's stay under a browser's limit.
const MEMORY: usize = 128 << 20;

#[wasm_bindgen]
pub struct TextbookSearch(pub(crate) Run);

impl TextbookSearch {
    pub(crate) fn run_for(&mut self, millis: f64) -> Option<Outcome> {
        for_millis(millis, || self.0.advance(WORK))
    }
}

#[wasm_bindgen]
impl TextbookSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "AlgorithmName")] algorithm: &str,
        order: &str,
        visited: bool,
        budget: u32,
        costs: &str,
    ) -> Result<Self, JsValue> {
        let level = level_from(text)?;
        let algorithm = algorithm.parse().ok().unwrap_throw();
        let order = search::parse_order(order).map_err(thrown)?;
        let costs = costs.parse().map_err(thrown)?;
        let settings = RunSettings { algorithm, order, costs, visited, budget: budget.into() };
        Ok(Self(Run::new(&level, &settings, &Options::default().memory_limit(MEMORY))))
    }

    #[wasm_bindgen(unchecked_return_type = "Answer | undefined")]
    pub fn advance(&mut self, millis: f64) -> JsValue {
        to_js(&self.run_for(millis))
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn counts(&self) -> JsValue {
        to_js(&self.0.stats())
    }

    /// What the solution costs, once one is found.
    pub fn cost(&self) -> Option<f64> {
        self.0.cost().map(|cost| cost as f64)
    }

    #[wasm_bindgen(js_name = isOptimal)]
    pub fn is_optimal(&self) -> bool {
        self.0.settings().is_optimal()
    }

    #[wasm_bindgen(unchecked_return_type = "SearchRecord")]
    pub fn record(&self) -> JsValue {
        to_js(&self.0.record())
    }
}

/// Whether its g is a path's cost, and not the number of moves.
#[wasm_bindgen(js_name = weighsCosts)]
pub fn weighs_costs(#[wasm_bindgen(unchecked_param_type = "AlgorithmName")] name: &str) -> bool {
    name.parse().is_ok_and(Algorithm::weighs_costs)
}

/// In the order in which a link has them.
#[wasm_bindgen(js_name = searchOptionNames, unchecked_return_type = "SearchOption[]")]
pub fn search_option_names() -> JsValue {
    to_js(&SearchOption::ALL)
}

/// A value as a link holds it, if it is one of this option's.
#[wasm_bindgen(js_name = searchOption)]
pub fn search_option(
    #[wasm_bindgen(unchecked_param_type = "SearchOption")] name: &str,
    value: &str,
) -> Option<String> {
    SearchOption::named(name)?.read(value)
}

#[wasm_bindgen(js_name = dearestCost)]
pub fn dearest_cost() -> u32 {
    search::DEAREST
}

/// A level's text with one tile or wall changed. `side` is a `Direction`.
#[wasm_bindgen]
pub fn toggled(text: &str, row: i32, column: i32, side: &str) -> Option<String> {
    Some(
        edit::toggled(&text.parse().ok()?, Cell::new(row, column), side.parse().ok()?)?.to_string(),
    )
}
