//! What `check` prints for a class.

use std::process::Command;

use serde_json::{Value, json};

use crate::run::{BINARY, BOARD, MAZE, Ran, field, run};

const FILES: [(&str, &str); 5] = [
    ("good", "RR\nEE\n"),
    ("chatty", "Solving...\n2\nEE\n"),
    ("=long", "RLRR\nEN\n"),
    ("short", "3\n"),
    ("extra", "2\nEE\n2\n"),
];

fn check_on(levels: &str, arguments: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(BINARY);
    command.current_dir(&folder).args(["check", "-"]).args(arguments.split(' '));
    run(&mut command, levels.as_bytes())
}

fn check(arguments: &str) -> Ran {
    check_on(&format!("{BOARD}{MAZE}"), arguments)
}

#[test]
fn each_file_gets_its_score_and_its_faults() {
    let ran = check("good =long");
    assert!(ran.stdout.starts_with(
        "good: 2 of 2 right\n=long: 0 of 2 right\n  level 1: wrong: legal but longer"
    ));
    assert!(check("good =long --any-length").stdout.contains("=long: 1 of 2 right"));
}

#[test]
fn an_unreadable_file_has_a_row_and_stops_nothing() {
    let ran = check("--csv gone good =long");
    let rows: Vec<_> = ran.stdout.lines().collect();
    assert_eq!(rows[0], "file,right,out of,level 1,level 2,notes");
    assert!(rows[1].starts_with("gone,,2,,,not graded") && ran.stderr.contains("cannot read gone"));
    assert_eq!(rows[2..], ["good,2,2,right,right,", "'=long,0,2,longer,illegal-move,"]);
}

#[test]
fn json_has_an_object_for_each_answer() {
    let ran = check("--json chatty short extra gone");
    let fields = |line| {
        let object: Value = serde_json::from_str(line).unwrap();
        json!([object["file"], object["level"], object["verdict"]])
    };
    assert_eq!(
        ran.stdout.lines().map(fields).collect::<Value>(),
        json!([
            ["chatty", 1, "right"],
            ["chatty", 2, "right"],
            ["short", 1, "wrong-count"],
            ["short", 2, "missing"],
            ["extra", 1, "right"],
            ["extra", 2, "right"],
            ["extra", null, "too-many"],
            ["gone", null, "unreadable-file"],
        ])
    );
    assert!(ran.stderr.contains("chatty: skipped line 1"));
}

#[test]
fn the_gravest_file_decides_the_status() {
    for (arguments, status) in [
        ("good chatty", 0),
        ("good chatty --strict", 1),
        ("extra good", 1),
        ("gone short", 2),
        ("chatty", 0),
        ("chatty --strict", 1),
    ] {
        assert_eq!(check(arguments).status, status, "{arguments}");
    }
    assert_eq!(check_on(&field(1000), "--json short --memory-limit 1KB").status, 3);
}

#[test]
fn answers_out_of_step_get_no_score() {
    let levels = format!("{MAZE}{MAZE}{BOARD}{}", field(4));
    assert!(
        check_on(&levels, "--csv good").stdout.contains("good,2,4,right,right,missing,missing")
    );
    let levels = format!("{}{BOARD}{MAZE}", field(4));
    assert!(check_on(&levels, "--csv good").stdout.contains("\ngood,,3,,,,\"needs a look: line 1"));
    assert!(check_on(&levels, "--json good").stdout.contains(r#""verdict":"needs-look""#));
    let ran = check_on(&levels, "good");
    assert!(ran.status == 1 && ran.stdout.ends_with("no score\n") && !ran.stdout.contains("wrong"));
}

#[test]
fn a_table_with_other_letters_is_marked_for_excel() {
    assert!(check("--csv good 李雷").stdout.starts_with("\u{feff}file,"));
}

#[test]
fn a_bad_level_gives_no_table() {
    assert!(check_on(&format!("{BOARD}1 4\nX.?O\n"), "--csv good").refusal().contains('?'));
}

/// The limit is on address space, which is more than the memory in use.
#[cfg(target_os = "linux")]
#[test]
fn a_looping_programs_output_is_judged_in_250_mb() {
    let levels = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&levels, BOARD.repeat(2)).unwrap();
    for piece in ["RL".repeat(16) + "\n", "RL".to_owned(), "RL".repeat(1 << 20) + "\n"] {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -v 250000; exec "$0" check "$1" -"#, BINARY]);
        let output = piece.repeat((64 << 20) / piece.len());
        let ran = run(command.arg(levels.path()), output.as_bytes());
        assert!(ran.status == 1 && ran.stdout.contains("loop?"), "{}", ran.stderr);
    }
}

/// These names are promised. Add to them, but never change one.
#[test]
fn the_verdicts_keep_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let maze = folder.path().join("maze");
    std::fs::write(&maze, MAZE).unwrap();
    let board = folder.path().join("board");
    std::fs::write(&board, BOARD).unwrap();
    for (level, answer, option, verdict) in [
        (&maze, "EE", "--strict", "right"),
        (&maze, "ee", "--strict", "format"),
        (&maze, "EWEE", "--strict", "longer"),
        (&maze, "N", "--strict", "illegal-move"),
        (&maze, "E", "--strict", "stops-short"),
        (&maze, "Impossible", "--strict", "wrongly-impossible"),
        (&maze, "what?", "--strict", "unreadable"),
        (&maze, "", "--strict", "missing"),
        (&board, "3", "--strict", "wrong-count"),
        (&board, "2", "--moves", "count-only"),
        (&board, "2", "--any-length", "count-only"),
        (&board, "Level 1\nRR\nRR", "--moves", "several"),
        (&board, "2", "--memory-limit=1B", "unknown"),
    ] {
        let mut command = Command::new(BINARY);
        command.args(["check", "--json", option]).arg(level).arg("-");
        let object: Value =
            serde_json::from_str(&run(&mut command, answer.as_bytes()).stdout).unwrap();
        assert_eq!(object["verdict"], verdict, "{answer}");
    }
}
