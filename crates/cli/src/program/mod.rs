//! Running someone's program on an input, whatever it does, and leaving nothing of it behind.

mod capture;
mod command;
mod family;
#[cfg_attr(unix, path = "process_group_unix.rs")]
#[cfg_attr(windows, path = "process_group_windows.rs")]
mod process_group;
mod signals;

use std::io::{self, ErrorKind, Write};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use tempfile::{TempDir, TempPath};

use self::capture::Capture;
pub use self::command::{Program, Template};
use self::process_group::ProcessGroup;

/// Enough for a stack trace.
const MOST_STDERR: usize = 64 << 10;

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// What one run may take. Memory and output are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: usize,
}

impl Limits {
    /// So many runs at once leave half of the machine's memory alone.
    pub fn sharing_machine(runs: usize) -> Self {
        let memory = family::machine_memory() / 2 / runs as u64;
        Self { time: Duration::from_secs(5), memory, output: 1 << 20 }
    }

    /// Weighing a program is dear, so it waits until the memory that is left could be gone.
    fn until_weighing(self, used: u64) -> Duration {
        const BYTES_PER_MILLISECOND: u64 = 2 << 20;
        Duration::from_millis((self.memory.saturating_sub(used) / BYTES_PER_MILLISECOND).min(100))
    }
}

/// A limit that ended the run is given with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    TooMuchMemory(u64),
    TooMuchOutput(usize),
}

impl Ending {
    pub const fn is_time_out(self) -> bool {
        matches!(self, Self::TimedOut(_))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the program ")?;
        match self {
            Self::Finished => write!(f, "finished"),
            Self::Crashed(status) => write!(f, "ended with {status}"),
            Self::TimedOut(limit) => write!(f, "was still running after {} s", limit.as_secs_f64()),
            Self::TooMuchMemory(limit) => write!(f, "took over {} MB of memory", limit >> 20),
            Self::TooMuchOutput(limit) => write!(f, "printed over {} MB", limit >> 20),
        }
    }
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only its end, where there was much.
    pub stderr: Vec<u8>,
    pub took: Duration,
    /// In bytes.
    pub peak_memory: u64,
}

impl Program {
    /// An error of the kind `Other` is the machine's. Any other means that the program cannot start.
    pub fn run(&self, input: &str, limits: Limits) -> io::Result<Execution> {
        // It is dropped last, when the processes and the files are gone.
        let _delay = signals::Delay::new();
        let file = self.wants_file().then(|| private_file(input)).transpose()?;
        let folder = self.has_own_folder.then(private_folder).transpose()?;
        let mut command = self.command(file.as_deref());
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let (stdout, to_stdout) = Capture::start(limits.output).map_err(io::Error::other)?;
        let (stderr, to_stderr) = Capture::start(MOST_STDERR).map_err(io::Error::other)?;
        let stdin = if file.is_some() { Ok(Stdio::null()) } else { pipe_of(input) };
        command.stdin(stdin.map_err(io::Error::other)?).stdout(to_stdout).stderr(to_stderr);

        let started = Instant::now();
        let mut group = ProcessGroup::start(command)?;
        let mut peak_memory = 0;
        let stopped = watch(&mut group, &stdout, limits, started, &mut peak_memory);
        let took = started.elapsed();
        if !matches!(stopped, Ok(None)) {
            family::kill(group.id());
        }
        let used = group.end().map_err(io::Error::other)?;
        let stopped = stopped.map_err(io::Error::other)?;

        peak_memory = peak_memory.max(used.rusage.maxrss);
        let ((stdout, overflowed), (stderr, _)) = (stdout.finish(), stderr.finish());
        let ending = match stopped {
            Some(ending) => ending,
            None if overflowed => Ending::TooMuchOutput(limits.output),
            // Linux starts a program's peak at our own size, so up to that it proves nothing.
            None if peak_memory > limits.memory && peak_memory > 2 * family::own_memory() => {
                Ending::TooMuchMemory(limits.memory)
            }
            None if used.status.success() => Ending::Finished,
            None => Ending::Crashed(used.status),
        };
        Ok(Execution { ending, stdout, stderr, took, peak_memory })
    }
}

/// Waits until the program ends by itself, or gives the limit that it broke.
fn watch(
    group: &mut ProcessGroup,
    stdout: &Capture,
    limits: Limits,
    started: Instant,
    peak_memory: &mut u64,
) -> io::Result<Option<Ending>> {
    let (mut is_open, mut pause) = (true, Duration::from_micros(20));
    let mut next_weighing = started + limits.until_weighing(0);
    loop {
        // The end of its output is the earliest sign that it is about to end.
        if is_open {
            is_open = !stdout.ends_within(LOOK_EVERY);
        } else {
            thread::sleep(pause);
            pause = LOOK_EVERY.min(2 * pause);
        }
        if signals::is_waiting() {
            return Err(ErrorKind::Interrupted.into());
        }
        if group.has_ended()? {
            return Ok(None);
        }
        if stdout.overflowed() {
            return Ok(Some(Ending::TooMuchOutput(limits.output)));
        }
        if started.elapsed() >= limits.time {
            return Ok(Some(Ending::TimedOut(limits.time)));
        }
        if Instant::now() >= next_weighing {
            let used = family::memory(group.id());
            *peak_memory = used.max(*peak_memory);
            next_weighing = Instant::now() + limits.until_weighing(used);
            if *peak_memory > limits.memory {
                return Ok(Some(Ending::TooMuchMemory(limits.memory)));
            }
        }
    }
}

/// A pipe that holds the text, which the program need not read.
fn pipe_of(text: &str) -> io::Result<Stdio> {
    /// Every system's pipe takes this much with nobody reading.
    const ROOM: usize = 2048;
    let (reader, mut writer) = io::pipe()?;
    if text.len() <= ROOM {
        writer.write_all(text.as_bytes())?;
    } else {
        let text = text.to_owned();
        thread::Builder::new().spawn(move || writer.write_all(text.as_bytes()).ok())?;
    }
    Ok(reader.into())
}

/// A file that only this user can read, and that goes when it is dropped.
fn private_file(text: &str) -> io::Result<TempPath> {
    let file = tempfile::Builder::new().prefix("level-").suffix(".txt").tempfile();
    file.and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file.into_temp_path()))
        .map_err(|error| io::Error::other(format!("no file can be made for the level: {error}")))
}

fn private_folder() -> io::Result<TempDir> {
    let mut folder = tempfile::Builder::new();
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = folder.prefix("run-").tempdir();
    folder.map_err(|error| io::Error::other(format!("no folder can be made for the run: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_weighed_sooner_as_it_nears_its_limit() {
        let limits = Limits { memory: 1 << 30, ..Limits::sharing_machine(1) };
        let waits = [0, 960, 1024, 2000].map(|used| limits.until_weighing(used << 20).as_millis());
        assert_eq!(waits, [100, 32, 0, 0]);
    }
}
