//! `stress` and `check --run` on programs that misbehave.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::run::{BINARY, BOARD, tumblewall};

/// Starts a child that outlives it, and adds that child's id to the file `$0`.
const LEAVE_A_CHILD: &str = r#"sleep 60 & echo $! >> "$0";"#;

fn report_on(script: &str, argument: &str) -> String {
    let arguments = ["stress", "walls", "--time-limit", "0.5", "--", "sh", "-c", script, argument];
    let ran = tumblewall(&arguments, "");
    assert_eq!(ran.status, 1, "{ran:?}");
    ran.stdout
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(20));
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn assert_all_end(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert_ne!(ids, "");
    for id in ids.lines() {
        wait_until(|| {
            if cfg!(target_os = "linux") {
                let stat = fs::read_to_string(format!("/proc/{id}/stat"));
                return !stat.is_ok_and(|stat| !stat.contains(") Z"));
            }
            !Command::new("kill").args(["-0", id]).output().unwrap().status.success()
        });
    }
}

#[test]
fn a_flood_is_cut_off() {
    let ran = tumblewall(&["stress", "walls", "--", "yes", "\x1b[2J"], "");
    assert!(ran.status == 1 && ran.stdout.contains("\ntoo much output: "), "{}", ran.stdout);
    assert!(ran.stdout.len() < 2000 && !ran.stdout.contains('\x1b'));
}

#[test]
fn a_program_need_not_read_its_input() {
    assert!(report_on("true", "").contains("there is no answer"));
    assert!(report_on("kill -ABRT $$", "").contains("SIGABRT"));
}

#[test]
fn no_process_outlives_a_finish_or_a_time_out() {
    for (ending, verdict) in [("", "\nwrong answer"), ("wait", "\ntime-out")] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let report = report_on(&format!("{LEAVE_A_CHILD}{ending}"), ids.path().to_str().unwrap());
        assert!(report.contains(verdict), "{report}");
        assert_all_end(ids.path());
    }
}

#[test]
fn a_failure_comes_with_its_usual_cause() {
    let silent = report_on("true", "");
    assert!(silent.contains("freopen") && silent.contains("-DONLINE_JUDGE"), "{silent}");
    let fault = report_on("echo E; kill -SEGV $$", "");
    assert!(fault.contains("the stack") && !fault.contains("freopen"), "{fault}");
    assert!(fault.contains("weaker") && !silent.contains("weaker"), "{fault}{silent}");
}

#[test]
fn a_wrong_number_of_lines_is_not_blamed_on_the_search() {
    let early = report_on(r#""$0" solve | head -1"#, BINARY);
    assert!(early.contains("until 0 0") && !early.contains("left over"), "{early}");
    let surplus = report_on(r#"echo NNN; "$0" solve"#, BINARY);
    assert!(surplus.contains("for debugging") && !surplus.contains("answered:"), "{surplus}");
}

#[test]
fn time_that_adds_up_is_not_blamed_on_state() {
    // One maze is five lines, and the end is a sixth.
    let script = r#"i=$(cat); [ $(echo "$i" | wc -l) -gt 6 ] && sleep 60; echo "$i" | "$0" solve"#;
    let arguments = ["stress", "uva10384", "--time-limit=1", "--", "sh", "-c", script, BINARY];
    let report = tumblewall(&arguments, "").stdout;
    assert!(report.contains("they add up") && !report.contains("left over"), "{report}");
}

fn send(signal: &str, to: &Child) {
    let kill = format!("kill -{signal} {}", to.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
#[allow(unsafe_code, reason = "Rust's library cannot set what a signal does")]
fn no_process_or_file_outlives_a_signal() {
    // SAFETY: it takes plain numbers. Tests that run in the background inherit it as ignored.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let (ids, temporary) =
            (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
        let levels = tempfile::NamedTempFile::new().unwrap();
        fs::write(&levels, BOARD.repeat(5)).unwrap();
        let mut check = Command::new(BINARY)
            .args(["check", "--threads=3", "--time-limit=60", "--run"])
            .arg(format!("sh -c '{LEAVE_A_CHILD}wait' {{}} {{level}}"))
            .args([levels.path(), ids.path()])
            .env("TMPDIR", temporary.path())
            .spawn()
            .unwrap();
        wait_until(|| fs::read_to_string(&ids).unwrap().matches('\n').count() == 3);
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 6, "a file and a folder for each");
        send(name, &check);
        assert_eq!(check.wait().unwrap().signal(), Some(number));
        assert_all_end(ids.path());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    }
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    let flag = tempfile::NamedTempFile::new().unwrap();
    let script = r#"echo >> "$0"; while [ -s "$0" ]; do sleep 0.01; done; "$1" solve"#;
    let mut stress = Command::new("nohup")
        .args([BINARY, "stress", "walls", "--count=1", "--time-limit=60", "--", "sh", "-c", script])
        .args([flag.path(), Path::new(BINARY)])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| !fs::read(&flag).unwrap().is_empty());
    send("HUP", &stress);
    fs::write(&flag, "").unwrap();
    assert!(stress.wait().unwrap().success());
}
