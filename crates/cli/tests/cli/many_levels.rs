//! Streams of levels, on one thread and on several.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;
use tumblewall::{Level, Options, Outcome};

use crate::run::{BINARY, BOARD, corridor, field, tumblewall};

/// Tiny levels with a large one now and then, and their answers.
fn mixed_levels() -> (String, String) {
    let level = |index: usize| match index % 500 {
        0 => (field(301), "400\n".to_owned()),
        rest => (corridor(rest % 37 + 1), format!("{}\n", 2 * (rest % 37 + 1))),
    };
    (0..5000).map(level).unzip()
}

#[test]
fn answers_keep_their_order_up_to_a_bad_level() {
    let (levels, answers) = mixed_levels();
    let broken = format!("{levels}1 4\nX...\n{levels}");
    for threads in ["1", "2", "16"] {
        assert_eq!(tumblewall(&["solve", "--threads", threads], &levels).answers(), answers);
        let ran = tumblewall(&["solve", "--threads", threads], &broken);
        assert_eq!((ran.status, &ran.stdout), (2, &answers));
    }
}

#[test]
fn levels_that_fit_the_memory_only_one_at_a_time_are_all_solved() {
    let text = field(601);
    let level: Level = text.parse().unwrap();
    let fits = |&bytes: &usize| {
        let outcome = tumblewall::solve(&level, &Options::default().memory_limit(bytes));
        matches!(outcome, Outcome::Solved(_))
    };
    let limit = (10..30).map(|power| 1 << power).find(fits).unwrap();
    let args = ["solve", "--threads", "8", "--memory-limit", &format!("{limit}B")];
    assert_eq!(tumblewall(&args, text.repeat(24)).answers(), "800\n".repeat(24));
}

#[test]
#[cfg(target_os = "linux")]
fn many_threads_fit_a_limited_address_space() {
    let (levels, answers) = mixed_levels();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 1000000 && "$0" solve --threads 1000"#, BINARY]);
    let ran = crate::run::run(&mut shell, (levels + &field(2047)).as_bytes());
    assert_eq!(ran.answers(), answers + "2728\n");
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn threads_that_cannot_start_are_done_without() {
    let mut command = Command::new(BINARY);
    command.args(["solve", "--threads", "4"]).env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let ran = crate::run::run(&mut command, BOARD.repeat(100).as_bytes());
    assert_eq!(ran.answers(), "2\n".repeat(100));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let file = NamedTempFile::new().unwrap();
    // More output than a pipe holds, then an error that only a run to the end would meet.
    fs::write(&file, corridor(300).repeat(2000) + "1 4\nX...\n").unwrap();
    for args in [&["solve", "--moves"][..], &["convert"]] {
        let mut command = Command::new(BINARY);
        command.args(args).arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
