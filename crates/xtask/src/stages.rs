//! The original game's passcodes and moves. Its layouts are not ours to ship, so the page cannot
//! solve them, and these are the only results that the project stores.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

/// A line for each stage: its number, its passcode and its moves.
const STORED: &str = "www/src/app/levels/stages.txt";

const PASSCODES: &str = "classic-passcodes.list";
const LEVELS: &str = "data/bloxorz-classic.txt";
const OPTIMA: &str = "data/bloxorz-classic.answers";

pub fn store(sh: &Shell, folder: &Path) -> Result<()> {
    let passcodes = sh.read_file(folder.join(PASSCODES))?;
    let solutions = tumblewall(sh).args(["solve", "--moves"]).arg(folder.join(LEVELS)).read()?;
    let lines = passcodes.lines().zip(solutions.lines());
    let lines: Vec<_> = lines.map(|(stage, moves)| format!("{stage} {moves}\n")).collect();
    sh.write_file(STORED, lines.concat())?;
    check(sh, folder)
}

/// Replays the moves. They need not be the ones that the solver would give today.
pub fn check(sh: &Shell, folder: &Path) -> Result<()> {
    let stored = sh.read_file(STORED)?;
    let (stages, moves): (Vec<_>, Vec<_>) =
        stored.lines().filter_map(|line| line.rsplit_once(' ')).unzip();

    let passcodes = sh.read_file(folder.join(PASSCODES))?;
    ensure!(stages.iter().copied().eq(passcodes.lines()), "{STORED} differs from {PASSCODES}");

    let optima = sh.read_file(folder.join(OPTIMA))?;
    let lengths = moves.iter().map(|moves| moves.replace('X', "").len().to_string());
    ensure!(lengths.eq(optima.lines()), "the lengths in {STORED} differ from {OPTIMA}");

    let replay = tumblewall(sh).arg("check").arg(folder.join(LEVELS)).arg("-");
    Ok(replay.stdin(moves.join("\n")).run()?)
}

fn tumblewall(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo run --quiet --release --locked --package tumblewall-cli --")
}
