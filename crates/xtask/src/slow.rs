//! The checks that are too slow to run on every change, and the programs that they need.

use std::env;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::setup;
use crate::stamp::Stamp;

const SITES: &str = "www/tests/sites";
const TOOLS: &str = "target/tools";
const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-gnu", "aarch64-apple-darwin"];

pub fn run(sh: &Shell) -> Result<()> {
    let tools = sh.current_dir().join(TOOLS);
    let folders = ["conda", "mkdocs"].map(|name| tools.join(name).join("bin"));
    let inherited = sh.var_os("PATH").unwrap_or_default();
    let path = env::join_paths(folders.into_iter().chain(env::split_paths(&inherited)))?;
    let _path = sh.push_env("PATH", path);
    install(sh)?;

    cmd!(sh, "actionlint").args(sh.read_dir(".github/workflows")?).run()?;
    crates(sh)?;
    cmd!(sh, "node node_modules/@playwright/test/cli.js test --config {SITES}").run()?;
    Ok(())
}

fn crates(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo doc --locked --no-deps").env("RUSTDOCFLAGS", "--deny warnings").run()?;
    for target in OTHER_SYSTEMS {
        setup::rust_target(sh, target)?;
        cmd!(sh, "cargo check --locked --package tumblewall-cli --target {target}").run()?;
    }
    // Together, since the command line needs a library that no registry may have yet.
    let both = ["--package", "tumblewall", "--package", "tumblewall-cli"];
    // In a folder that it has used before, Cargo may verify against its cached copy of the library.
    let folder = format!("target/package-{}", UNIX_EPOCH.elapsed()?.as_secs());
    let packaged =
        cmd!(sh, "cargo package --locked --allow-dirty --target-dir {folder} {both...}").run();
    sh.remove_path(folder)?;
    Ok(packaged?)
}

fn install(sh: &Shell) -> Result<()> {
    setup::npm_packages_in(sh, SITES)?;

    let has_firefox = || has(sh, "firefox-esr") || has(sh, "firefox");
    if !has_firefox() {
        setup::debian_packages(sh, &["firefox-esr"])?;
    }
    ensure!(has_firefox(), "install Firefox (on Debian: sudo apt install firefox-esr)");

    if !(has(sh, "mdbook") && has(sh, "actionlint")) {
        let prefix = sh.current_dir().join(TOOLS).join("conda");
        cmd!(sh, "micromamba create -y -q -p {prefix} -c conda-forge mdbook actionlint")
            .run()
            .context("install mdbook and actionlint, or micromamba to fetch them")?;
    }
    mkdocs(sh)
}

fn mkdocs(sh: &Shell) -> Result<()> {
    let (venv, wanted) = (format!("{TOOLS}/mkdocs"), format!("{SITES}/requirements.txt"));
    // A virtual environment holds its own path, so a copy of one does not work.
    let place = sh.current_dir().join(&venv);
    Stamp::of(sh, &place, &[&wanted])?.update(sh, &venv, || {
        if cmd!(sh, "python3 -c 'import ensurepip'").ignore_stderr().read().is_err() {
            setup::debian_packages(sh, &["python3-venv"])?;
        }
        cmd!(sh, "python3 -m venv --clear {place}").run()?;
        let pip = place.join("bin/pip");
        Ok(cmd!(sh, "{pip} install --quiet --requirement {wanted}").run()?)
    })
}

fn has(sh: &Shell, program: &str) -> bool {
    cmd!(sh, "{program} --version").ignore_stderr().read().is_ok()
}
