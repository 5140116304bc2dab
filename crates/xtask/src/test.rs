//! Every check, the quickest first.

use std::thread;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::build::{self, Mode};
use crate::setup::{self, WASM_TARGET};
use crate::{notices, slow};

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Usual,
    Slow,
    Full,
}

pub fn run(sh: &Shell, scope: Scope) -> Result<()> {
    setup::rust_target(sh, WASM_TARGET)?;
    setup::rust_linters(sh)?;
    setup::npm_packages(sh)?;
    setup::chromium(sh)?;

    if scope == Scope::Slow {
        build::site(sh, Mode::Full)?;
    } else {
        usual_checks(sh, scope)?;
    }
    if scope != Scope::Usual {
        slow::run(sh)?;
    }
    eprintln!("All checks passed.");
    Ok(())
}

fn usual_checks(sh: &Shell, scope: Scope) -> Result<()> {
    let playwright = || cmd!(sh, "node node_modules/@playwright/test/cli.js test");
    let (seeds, skipped) = match scope {
        Scope::Usual => ("200", Some("--grep-invert=@slow")),
        Scope::Slow | Scope::Full => ("10000", None),
    };
    notices::check(sh)?;
    lint(sh)?;
    playwright().args(["--config", "www/tests/unit"]).env("TUMBLEWALL_SEEDS", seeds).run()?;
    // Several of the command line's tests only wait for a time limit.
    let threads = (thread::available_parallelism()?.get() + 2).to_string();
    cmd!(sh, "cargo test --locked --quiet -- --test-threads {threads}").run()?;
    // The types of the bindings come from the build.
    build::site(sh, Mode::Full)?;
    cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
    Ok(playwright().args(skipped).run()?)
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
