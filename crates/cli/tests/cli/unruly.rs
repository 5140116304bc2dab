//! `stress` on programs that misbehave.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::run::{BINARY, tumblewall};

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
fn no_process_outlives_a_signal() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let mut stress = Command::new(BINARY)
            .args(["stress", "walls", "--time-limit", "60", "--", "sh", "-c"])
            .arg(format!("{LEAVE_A_CHILD}wait"))
            .arg(ids.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| fs::read_to_string(&ids).unwrap().ends_with('\n'));
        let kill = format!("kill -{name} {}", stress.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(stress.wait().unwrap().signal(), Some(number));
        assert_all_end(ids.path());
    }
}
