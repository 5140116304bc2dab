//! What a user waits for besides a solution: the editor's analysis, opening a pack's link, and a search
//! of their own over the package's rules.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use tumblewall::internal::Size;
use tumblewall::internal::edit::Analyser;
use tumblewall::internal::generate::Random;
use tumblewall::internal::link::{PackWriter, SITE};
use tumblewall::{Options, Outcome, solve};

use crate::browser::Browser;
use crate::hard_levels::lock;
use crate::levels::{solvable, wired_board};
use crate::limits::{random_board, row};
use crate::programs::{HOME, Program, Programs};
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

    programs.give(&random_board(random, 500))?;
    let ratio = rules_in_node(&programs.input)?;
    row(table, "JavaScript rules, to by hand", "a 500×500 board", ratio, Some(3.0), "×");
    Ok(())
}

/// The time of a plain search over the package's rules, as a multiple of that over hand-written ones.
fn rules_in_node(level: &Path) -> Result<f64> {
    let mut node = Command::new("node");
    node.arg(Path::new(HOME).join("rules.mjs")).arg(level).stderr(Stdio::inherit());
    let output = node.output().context("the benchmark needs Node")?;
    ensure!(output.status.success(), "the search in Node failed");
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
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
