//! Getting what a machine with only Rust and Node lacks.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::stamp::Stamp;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;

pub fn rust_target(sh: &Shell, target: &str) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
    if Path::new(&libraries).exists() {
        return Ok(());
    }
    cmd!(sh, "rustup target add {target}")
        .run()
        .with_context(|| format!("install Rust's {target} target, then try again"))
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}")
                .run()
                .with_context(|| format!("install {component}, then try again"))?;
        }
    }
    Ok(())
}

pub fn npm_packages(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read().unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "install Node {OLDEST_NODE} or later: https://nodejs.org");
    npm_packages_in(sh, ".")
}

pub fn npm_packages_in(sh: &Shell, folder: &str) -> Result<()> {
    let _folder = sh.push_dir(folder);
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    Stamp::of(sh, (), &["package-lock.json"])?.update(sh, "node_modules", || {
        // Without --ignore-scripts, npm would run `prepare`, which builds the site.
        Ok(cmd!(sh, "{npm} ci --ignore-scripts --include=dev").run()?)
    })
}

pub fn chromium(sh: &Shell) -> Result<()> {
    if has_chromium(sh)? {
        return Ok(());
    }
    if let Some(path) = sh.var("TUMBLEWALL_CHROMIUM").ok().filter(|path| !path.is_empty()) {
        bail!("TUMBLEWALL_CHROMIUM is `{path}`, but there is no such program");
    }
    debian_packages(sh, &["chromium-headless-shell", "fonts-dejavu-core"])?;
    ensure!(
        has_chromium(sh)?,
        "the browser tests need Chromium or Chrome\n\
         help: install one (on Debian: sudo apt install chromium), \
         or set TUMBLEWALL_CHROMIUM to its path"
    );
    Ok(())
}

/// Installs packages if this is root on a system with apt, and otherwise does nothing.
pub fn debian_packages(sh: &Shell, packages: &[&str]) -> Result<()> {
    let is_root = cmd!(sh, "id -u").read().is_ok_and(|id| id == "0");
    if is_root && cmd!(sh, "apt-get --version").read().is_ok() {
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -qq --no-install-recommends {packages...}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    Ok(())
}

/// Asks the code that the browser tests use.
fn has_chromium(sh: &Shell) -> Result<bool> {
    let script =
        "import('./www/build/chromium.mjs').then(m => console.log(m.findChromium() ?? ''))";
    Ok(!cmd!(sh, "node --eval {script}").read()?.is_empty())
}
