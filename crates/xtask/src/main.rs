//! The project's chores, as `cargo xtask TASK`.

mod bench;
mod build;
mod function_order;
mod notices;
mod panics;
mod setup;
mod slow;
mod stages;
mod stamp;
mod test;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use pico_args::Arguments;
use xshell::{Cmd, Shell, cmd};

use crate::build::Mode;
use crate::test::Scope;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve   Set up, build, and serve the site on loopback
            --port N   another port than 8642
            --quick    as for build
  build   Set up, and write the site to www/dist
            --quick    for development: rebuilds in seconds, but is large and slow
            --no-npm   never run npm's installer
  test    Set up, then run the linters, type checks, Rust tests and browser tests
            --full     also run the slow checks, as CI does
            --slow     only build, and run the slow checks
  bench   Build, then time the solvers and the page against their targets
            FILE...    time these levels instead
  notices Write the licence notices of the Rust crates again, with cargo-about
            --check    write nothing, but check that every crate has its notice
  stages  Solve the original game's stages, and store their passcodes and moves for the page
            FOLDER     holds the stages, as docs/development.md describes
            --check    store nothing, but check that the stored moves win in the optimum";

/// Links point here unless `TUMBLEWALL_SITE` is set.
const PORT: u16 = 8642;

enum Task {
    Help,
    Serve { mode: Mode, port: u16 },
    Build { mode: Mode, npm: bool },
    Test { scope: Scope },
    Bench { files: Vec<OsString> },
    Notices { check: bool },
    Stages { folder: PathBuf, check: bool },
}

fn main() -> ExitCode {
    match parse(Arguments::from_env()).and_then(|task| run(&task)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn parse(mut args: Arguments) -> Result<Task> {
    if args.contains(["-h", "--help"]) {
        return Ok(Task::Help);
    }
    let mode =
        |args: &mut Arguments| if args.contains("--quick") { Mode::Quick } else { Mode::Full };
    let task = match args.subcommand()?.as_deref() {
        None | Some("help") => Task::Help,
        Some("serve") => {
            let port = args.opt_value_from_str("--port").context("bad --port")?.unwrap_or(PORT);
            Task::Serve { mode: mode(&mut args), port }
        }
        Some("build") => Task::Build { mode: mode(&mut args), npm: !args.contains("--no-npm") },
        Some("test") if args.contains("--full") => Task::Test { scope: Scope::Full },
        Some("test") if args.contains("--slow") => Task::Test { scope: Scope::Slow },
        Some("test") => Task::Test { scope: Scope::Usual },
        Some("bench") => return Ok(Task::Bench { files: args.finish() }),
        Some("notices") => Task::Notices { check: args.contains("--check") },
        Some("stages") => {
            let check = args.contains("--check");
            let folder: PathBuf = args.free_from_str().context("name the stages' folder")?;
            Task::Stages { folder: path::absolute(folder)?, check }
        }
        Some(other) => bail!("there is no task `{other}`\n\n{USAGE}"),
    };
    if let Some(extra) = args.finish().first() {
        bail!("unexpected `{}`\n\n{USAGE}", extra.display());
    }
    Ok(task)
}

fn run(task: &Task) -> Result<()> {
    let sh = &shell_at_root()?;
    match *task {
        Task::Help => {
            println!("{USAGE}");
            Ok(())
        }
        Task::Serve { mode, port } => {
            setup::npm_packages(sh)?;
            build::site(sh, mode)?;
            let port = port.to_string();
            hand_over(cmd!(sh, "node www/build/serve.mjs www/dist {port}"))
        }
        Task::Build { mode, npm } => {
            if npm {
                setup::npm_packages(sh)?;
            }
            build::site(sh, mode)
        }
        Task::Test { scope } => test::run(sh, scope),
        Task::Bench { ref files } => bench::run(sh, files),
        Task::Notices { check: true } => notices::check(sh),
        Task::Notices { check: false } => notices::write(sh),
        Task::Stages { ref folder, check: true } => stages::check(sh, folder),
        Task::Stages { ref folder, check: false } => stages::store(sh, folder),
    }
}

/// Replaces this process with the command, so that a signal to end it ends the command.
#[cfg(unix)]
fn hand_over(command: Cmd) -> Result<()> {
    use std::os::unix::process::CommandExt;

    Err(std::process::Command::from(command).exec().into())
}

#[cfg(not(unix))]
fn hand_over(command: Cmd) -> Result<()> {
    Ok(command.quiet().run()?)
}

fn shell_at_root() -> Result<Shell> {
    // Read when it runs, because a target folder may be shared by several checkouts.
    let package = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    let sh = Shell::new()?;
    sh.change_dir(Path::new(&package).ancestors().nth(2).context("the xtask has moved")?);
    Ok(sh)
}
