//! The table of searches that the page copies and saves.

use std::time::Duration;

use tumblewall::internal::search;
use wasm_bindgen::prelude::*;

use crate::clock::now;
use crate::data::thrown;
use crate::textbook::TextbookSearch;

#[wasm_bindgen]
pub struct Comparison {
    table: search::Comparison,
    /// What the present search has taken in its own slices.
    time: Duration,
}

#[wasm_bindgen]
impl Comparison {
    #[wasm_bindgen(constructor)]
    pub fn new(costs: &str) -> Result<Self, JsValue> {
        let table = search::Comparison::new(&costs.parse().map_err(thrown)?);
        Ok(Self { table, time: Duration::ZERO })
    }

    /// Gives a search a slice of time, and says whether it has ended and has its row.
    pub fn advance(
        &mut self,
        number: usize,
        title: &str,
        search: &mut TextbookSearch,
        millis: f64,
    ) -> bool {
        let started = now();
        let outcome = search.run_for(millis);
        self.time += Duration::from_micros(((now() - started) * 1000.0).round() as u64);
        let Some(outcome) = outcome else { return false };
        self.table.add(number, title, &search.0, &outcome, std::mem::take(&mut self.time));
        true
    }

    pub fn csv(&self) -> String {
        self.table.csv()
    }

    pub fn tabbed(&self) -> String {
        self.table.tabbed().to_owned()
    }
}
