//! Builds all that the benchmark times, and runs it.

use std::ffi::OsString;
use std::path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::build::{self, Mode};
use crate::setup;

pub fn run(sh: &Shell, files: &[OsString]) -> Result<()> {
    let files = files.iter().map(path::absolute).collect::<Result<Vec<_>, _>>()?;
    setup::npm_packages(sh)?;
    setup::chromium(sh)?;
    build::site(sh, Mode::Full)?;
    cmd!(sh, "cargo build --release --package tumblewall-cli").run()?;
    Ok(cmd!(sh, "cargo run --release --package tumblewall-bench -- {files...}").run()?)
}
