//! Running the command, and some levels to give it.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tumblewall");

/// Its one shortest solution is `RR`.
pub const BOARD: &str = "1 4\nX..O\n";
pub const IMPOSSIBLE_BOARD: &str = "1 3\nX.O\n";
/// Its one shortest solution is `EE`.
pub const MAZE: &str = "1 1 2 1\n11 10\n";

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The output of a run that succeeded and had nothing else to say.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    /// The output of a run that succeeded, and said only that its links are for this computer.
    #[track_caller]
    pub fn links(self) -> String {
        let notes = usize::from(tumblewall::internal::link::SITE.contains("127.0.0.1"));
        assert_eq!((self.status, self.stderr.lines().count()), (0, notes), "{}", self.stderr);
        assert_eq!(self.stderr.matches("--base").count(), notes);
        self.stdout
    }

    /// The message of a run that was refused before any output.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        self.stderr
    }
}

pub fn tumblewall(args: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    run(Command::new(BINARY).args(args), stdin.as_ref())
}

pub fn run(command: &mut Command, stdin: &[u8]) -> Ran {
    command.env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may stop reading early.
        scope.spawn(move || pipe.write_all(stdin).ok());
        child.wait_with_output().unwrap()
    });
    Ran {
        status: output.status.code().expect("it was killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// One row that takes `2 * pairs` moves.
pub fn corridor(pairs: usize) -> String {
    format!("1 {}\nX{}O\n", 3 * pairs + 1, ".".repeat(3 * pairs - 1))
}

/// A square of floor from corner to corner. With a side of `3n + 1`, it takes `4n` moves.
pub fn field(side: usize) -> String {
    let rest = ".".repeat(side - 1);
    format!("{side} {side}\nX{rest}\n{}{rest}O\n", format!(".{rest}\n").repeat(side - 2))
}

/// A hall with 60 scattered switches that are all needed, which no search finishes.
pub fn endless() -> String {
    let (mut rows, mut lines) = (vec![".".repeat(64); 40], Vec::new());
    for switch in 0..60 {
        let row = 1 + switch * switch % 37;
        rows[row].replace_range(switch..=switch, "s");
        lines.push(format!("switch {},{} toggle 42,{}\n", row + 1, switch + 1, switch + 2));
    }
    rows[0].replace_range(..1, "X");
    let (wall, bridge) = ("#".repeat(63), "-".repeat(60));
    format!("42 64\n{}\n.{wall}\n.{bridge}..O\n{}", rows.join("\n"), lines.concat())
}
