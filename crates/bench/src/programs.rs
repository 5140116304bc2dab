//! Running a program as a whole process on one core, and what that cost.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, str};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// This crate's folder.
pub const HOME: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Solve,
    SolveWithMoves,
    /// With a second for each level.
    SolveInTime,
    /// Only reads its input.
    Read,
    Pathfinding,
    Cpp(&'static str),
}

pub const BLOXORZ_BFS: Program = Program::Cpp("bloxorz_bfs");
pub const BLOXORZ_WATCH: Program = Program::Cpp("bloxorz_watch");
pub const WALLS_IDASTAR: Program = Program::Cpp("walls_idastar");
pub const WALLS_EXACT: Program = Program::Cpp("walls_exact");

pub struct Run {
    pub millis: f64,
    pub peak_bytes: u64,
    pub output: String,
}

pub struct Programs {
    /// The file that each of them reads.
    pub input: PathBuf,
    bench: PathBuf,
    folder: PathBuf,
}

impl Programs {
    /// Compiles the C++ baselines, where they are newer than their programs.
    pub fn prepare() -> Result<Self> {
        let bench = env::current_exe()?;
        let folder = bench.with_file_name("bench");
        fs::create_dir_all(&folder)?;
        let changed = |file: &Path| file.metadata().and_then(|facts| facts.modified()).ok();
        for source in fs::read_dir(Path::new(HOME).join("baselines"))? {
            let source = source?.path();
            let program = folder.join(source.file_stem().unwrap_or_default());
            if source.extension() == Some("cpp".as_ref()) && changed(&program) < changed(&source) {
                let mut compile = Command::new("g++");
                compile.args(["-O2", "-std=c++17", "-o"]).args([&program, &source]);
                let status = compile.status().context("the baselines need g++")?;
                ensure!(status.success(), "{} did not compile", source.display());
            }
        }
        Ok(Self { input: folder.join("input.txt"), bench, folder })
    }

    pub fn give(&self, input: &str) -> Result<()> {
        Ok(fs::write(&self.input, input)?)
    }

    pub fn run(&self, program: Program) -> Result<Run> {
        let ours = || self.bench.with_file_name("tumblewall");
        let (path, args): (_, &[&str]) = match program {
            Program::Solve => (ours(), &["solve", "--threads=1"]),
            Program::SolveWithMoves => (ours(), &["solve", "--threads=1", "--moves"]),
            Program::SolveInTime => (ours(), &["solve", "--threads=1", "--time-limit=1"]),
            Program::Read => (self.bench.clone(), &["--read"]),
            Program::Pathfinding => (self.bench.clone(), &["--pathfinding"]),
            Program::Cpp(name) => (self.folder.join(name), &[]),
        };
        let output = self.folder.join("output.txt");
        let mut launcher = Command::new(&self.bench);
        launcher.arg("--launch").arg(&path).args(args);
        let ran =
            launcher.stdin(File::open(&self.input)?).stdout(File::create(&output)?).output()?;
        let report = str::from_utf8(&ran.stderr)?;
        ensure!(ran.status.success(), "{} failed:\n{report}", path.display());
        let last_line = report.lines().last().unwrap_or_default();
        let (millis, peak) = last_line.split_once(' ').context("the launcher gave no figures")?;
        let output = fs::read_to_string(output)?;
        let is_answered = program == Program::SolveInTime || !output.contains("Unknown");
        ensure!(is_answered, "{} gave up on a level", path.display());
        Ok(Run { millis: millis.parse()?, peak_bytes: peak.parse()?, output })
    }
}

/// Runs a command, and reports its processor time and peak memory on standard error. This is a
/// process apart, because a child inherits its parent's core and starts from its parent's peak.
pub fn launch(command: &[String]) -> Result<()> {
    if let Some(core) = core_affinity::get_core_ids().and_then(|mut cores| cores.pop()) {
        core_affinity::set_for_current(core);
    }
    let (program, args) = command.split_first().context("there is nothing to launch")?;
    let used = Command::new(program).args(args).spawn()?.wait4()?;
    // The status for a level that is `Unknown`, which then shows among the answers.
    ensure!(matches!(used.status.code(), Some(0 | 3)), "it ended with {}", used.status);
    let millis = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0;
    eprintln!("{millis} {}", used.rusage.maxrss);
    Ok(())
}
