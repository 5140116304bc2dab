//! What a user waits for besides a solution: the editor's analysis, and opening a pack's link.

use std::time::Instant;

use anyhow::{Context, Result, bail};
use tumblewall::internal::Size;
use tumblewall::internal::edit::Analyser;
use tumblewall::internal::generate::Random;
use tumblewall::internal::link::{PackWriter, SITE};
use tumblewall::{Options, Outcome, solve};

use crate::browser::Browser;
use crate::hard_levels::lock;
use crate::levels::{solvable, wired_board};
use crate::limits::{random_board, row};
use crate::programs::{Program, Programs};
use crate::speed::best_of;
use crate::table::Table;

pub fn time(programs: &Programs, browser: &mut Browser, table: &mut Table) -> Result<()> {
    let random = &mut Random::new(6);
    for (levels, text) in [
        ("a 10×15 wired board", solvable(20, || wired_board(random, true))),
        ("a lock of 8, with a split", lock(random, Size::new(15, 20), 8, true)),
        ("a 500×500 board", random_board(random, 500)),
    ] {
        row(table, "Analysis after a stroke", levels, best_of(|| analyse(&text))?, None, " ms");
    }

    let small = (0..500).map(|_| solvable(0, || wired_board(random, true))).collect();
    let large = (0..20).map(|_| random_board(random, 500)).collect();
    for (levels, texts) in [("500 wired boards", small), ("20 boards of 500×500", large)] {
        programs.give(&pack_link(texts)?)?;
        let native = best_of(|| Ok(programs.run(Program::Solve)?.millis))?;
        row(table, "A pack's link, solved", levels, native, None, " ms");
        let in_chromium = best_of(|| Ok(browser.solve(&programs.input)?.0))?;
        row(table, "The same, in Chromium", levels, in_chromium, None, " ms");
    }
    Ok(())
}

/// In milliseconds, natively.
fn analyse(text: &str) -> Result<f64> {
    let (level, options) = (text.parse()?, Options::default());
    let Outcome::Solved(best) = solve(&level, &options) else { bail!("it has no solution") };
    let (started, mut analyser) = (Instant::now(), Analyser::new(&level, best.length(), &options));
    while analyser.advance(1 << 12).is_none() {}
    Ok(started.elapsed().as_secs_f64() * 1000.0)
}

fn pack_link(texts: Vec<String>) -> Result<String> {
    let mut pack = PackWriter::default();
    texts.into_iter().try_for_each(|text| pack.add(&text.parse()?))?;
    pack.link("", SITE, None).context("the pack is empty")
}
