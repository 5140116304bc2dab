//! Every check, the quickest first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::build::{self, Mode};
use crate::setup::{self, WASM_TARGET};

pub fn run(sh: &Shell, full: bool) -> Result<()> {
    setup::wasm_target(sh)?;
    setup::rust_linters(sh)?;
    setup::npm_packages(sh)?;
    setup::chromium(sh)?;

    lint(sh)?;
    cmd!(sh, "cargo test --locked --quiet").run()?;
    // The types of the bindings come from the build.
    build::site(sh, Mode::Full)?;
    cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
    cmd!(sh, "node node_modules/@playwright/test/cli.js test").run()?;
    if full {
        slow_checks(sh)?;
    }
    eprintln!("All checks passed.");
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "node node_modules/@biomejs/biome/bin/biome check --error-on-warnings").run()?;
    let clippy = || cmd!(sh, "cargo clippy --locked --all-targets");
    let strictly = ["--", "--deny", "warnings"];
    clippy().args(["--workspace", "--exclude", "tumblewall-web"]).args(strictly).run()?;
    for features in ["--features=", "--features=studio"] {
        let bindings = ["--package", "tumblewall-web", "--target", WASM_TARGET, features];
        clippy().args(bindings).args(strictly).run()?;
    }
    Ok(())
}

/// What is too slow to run on every change goes here.
fn slow_checks(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo doc --locked --no-deps").env("RUSTDOCFLAGS", "--deny warnings").run()?;
    Ok(())
}
