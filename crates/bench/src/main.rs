//! The benchmark that `cargo xtask bench` builds and runs. `docs/performance.md` has its method.

mod browser;
mod families;
mod hard_levels;
mod interfaces;
mod levels;
mod limits;
mod oracle;
mod programs;
mod sets;
mod speed;
mod sweep;
mod table;

use std::path::Path;
use std::{env, fs, io};

use anyhow::Result;

use crate::browser::Browser;
use crate::programs::Programs;
use crate::sets::Set;
use crate::table::Table;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    // It also runs itself, for the parts that must be processes of their own.
    match args.first().map(String::as_str) {
        Some("--launch") => programs::launch(&args[1..]),
        Some("--pathfinding") => oracle::solve_standard_input(),
        Some("--sweep") => {
            let mut table = Table::default();
            sweep::run(args.get(1).map_or(Ok(1), |seed| seed.parse())?, &mut table)?;
            table.finish();
            Ok(())
        }
        Some("--read") => {
            let mut buffer = vec![0; 64 << 10];
            while io::Read::read(&mut io::stdin(), &mut buffer)? > 0 {}
            Ok(())
        }
        _ => run(&args),
    }
}

fn run(files: &[String]) -> Result<()> {
    let sets = if files.is_empty() {
        sets::generated()?
    } else {
        files.iter().map(|file| Set::open(Path::new(file))).collect::<Result<_>>()?
    };
    let programs = Programs::prepare()?;
    let mut browser = Browser::start()?;
    let mut table = Table::default();
    speed::compare(&sets, &programs, &mut browser, &mut table)?;
    if files.is_empty() {
        table.begin(&limits::COLUMNS);
        limits::memory(&programs, &mut table)?;
        limits::growth(&programs, &mut table)?;
        limits::hard(&programs, &mut table)?;
        interfaces::time(&programs, &mut browser, &mut table)?;
        limits::page(&programs, &mut browser, &mut table)?;
        sweep::run(1, &mut table)?;
    }
    table.finish();
    Ok(fs::remove_file(&programs.input)?)
}
