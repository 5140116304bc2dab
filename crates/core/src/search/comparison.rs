//! The table of a report: a row for each level and search.

use std::time::Duration;

use super::run::Run;
use super::tree::Stats;
use crate::kit::costs::Costs;
use crate::kit::text::csv::{csv_text, with_byte_order_mark};
use crate::solve::Outcome;

const HEADINGS: [&str; 9] = [
    "level",
    "title",
    "algorithm",
    "length",
    "expanded",
    "generated",
    "largest frontier",
    "milliseconds",
    "bytes",
];

pub struct Comparison {
    has_costs: bool,
    /// With tabs between the cells, in none of which `csv_text` leaves one.
    rows: String,
}

impl Comparison {
    /// Where some move costs more than 1, a last column has each solution's cost.
    pub fn new(costs: &Costs) -> Self {
        let has_costs = *costs != Costs::default();
        let rows = HEADINGS.join("\t") + if has_costs { "\tcost\n" } else { "\n" };
        Self { has_costs, rows }
    }

    /// The row of a run that has ended. Levels are numbered from 1.
    pub fn add(
        &mut self,
        number: usize,
        title: &str,
        run: &Run,
        outcome: &Outcome,
        time: Duration,
    ) {
        let Stats { expanded, generated, largest_frontier } = run.stats();
        let mut cells = vec![
            number.to_string(),
            csv_text(title),
            run.settings().algorithm.name().to_owned(),
            match outcome {
                Outcome::Solved(solution) => solution.length().to_string(),
                unsolved => unsolved.to_string(),
            },
            expanded.to_string(),
            generated.to_string(),
            largest_frontier.to_string(),
            format!("{}.{:03}", time.as_millis(), time.subsec_micros() % 1000),
            run.bytes().to_string(),
        ];
        if self.has_costs {
            cells.push(run.cost().map(|cost| cost.to_string()).unwrap_or_default());
        }
        self.rows += &cells.join("\t");
        self.rows.push('\n');
    }

    pub fn csv(&self) -> String {
        with_byte_order_mark(self.rows.replace('\t', ","))
    }

    /// For the clipboard, from which a spreadsheet parts cells at tabs and not at commas.
    pub fn tabbed(&self) -> &str {
        &self.rows
    }
}
