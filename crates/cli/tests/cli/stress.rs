//! `stress` and the page's test file, against a solution with planted bugs.

use std::process::Command;
use std::sync::LazyLock;

use tumblewall::internal::Kind;
use tumblewall::internal::judge::{
    Review, Strictness, Summary, judge_input, small_test_file, test_file,
};
use tumblewall::{Level, Options};

use crate::run::{BINARY, Ran, run, tumblewall};

static SUBMISSION: LazyLock<String> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/submission.rs");
    let binary =
        format!("{}/submission{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let flags = ["--edition=2024", "-Copt-level=1", source, "-o", &binary];
    assert!(Command::new("rustc").args(flags).status().unwrap().success());
    binary
});

fn stress(puzzle: &str, bug: &str, options: &[&str]) -> Ran {
    let (head, tail) = (["stress", puzzle, "--seed", "1"], ["--", &SUBMISSION, puzzle, bug]);
    tumblewall(&[&head[..], options, &tail[..]].concat(), "")
}

/// The shrunken input's levels, and the whole report.
fn shrunken(puzzle: &str, bug: &str, options: &[&str]) -> (Vec<Level>, String) {
    let Ran { status, stdout, stderr } = stress(puzzle, bug, options);
    assert_eq!(status, 1, "{stdout}{stderr}");
    let input = &stdout["input:\n".len()..stdout.find("\n0 0\n").unwrap()];
    (tumblewall::read(input).map(Result::unwrap).collect(), stdout)
}

/// The solution also asserts that each input is one that its judge could give.
#[test]
fn a_right_solution_passes() {
    for puzzle in ["bloxorz", "walls"] {
        let report = stress(puzzle, "", &["--count", "42", "--time-limit", "60"]).answers();
        assert!(report.starts_with("passed: ") && report.contains("42 inputs of --seed 1"));
    }
}

#[test]
fn misread_rules_shrink_to_one_line_of_tiles() {
    for (bug, most_cells, hint) in
        [("stands-on-fragile", 27, "stand on a fragile"), ("upright-start", 15, "lying start")]
    {
        let (levels, report) = shrunken("bloxorz", bug, &[]);
        assert!(levels.len() == 1 && levels[0].size().area() <= most_cells, "{report}");
        for part in
            [hint, "expected: ", "answered: ", "replay:   http", "by its left cell", "weaker"]
        {
            assert!(report.contains(part), "{part}: {report}");
        }
    }
}

#[test]
fn stale_state_shrinks_to_two_small_levels() {
    let (levels, report) = shrunken("bloxorz", "stale-state", &[]);
    assert!(levels.len() == 2 && levels.iter().all(|level| level.size().area() <= 20), "{report}");
    assert!(report.contains("left over from the level before"));
}

#[test]
fn a_small_queue_is_found_on_a_large_board() {
    let (levels, report) = shrunken("bloxorz", "small-queue", &["--time-limit", "60"]);
    assert!(levels.len() == 1 && levels[0].size().area() < 500 * 500);
    assert!(report.contains("\ncrash: ") && report.contains("| the queue is full"));
    assert!(report.contains("on so large a level, suspect a short array or queue"));
}

#[test]
fn a_pushed_border_shrinks_to_an_empty_room() {
    let (levels, report) = shrunken("walls", "pushes-border", &[]);
    assert_eq!(levels.len(), 1);
    assert!(report.contains("is illegal: a wall on the border never moves"), "{report}");
    // The border has 20 edges, and one is the exit.
    assert_eq!(report.matches("+---").count() + report.matches('|').count(), 19, "{report}");
}

#[test]
fn one_move_mazes_are_tried() {
    let (_, report) = shrunken("walls", "one-move", &[]);
    assert!(report.contains("the answer is an empty line"), "{report}");
}

#[test]
fn unsolvable_mazes_come_only_when_asked_for() {
    stress("walls", "endless-search", &["--count", "30"]).answers();
    let (levels, report) = shrunken("walls", "endless-search", &["--unsolvable", "--time-limit=2"]);
    assert!(levels.len() == 1 && report.contains("\ntime-out: "), "{report}");
    assert!(report.contains("expected: Impossible"), "{report}");
}

#[test]
fn the_failing_input_can_be_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (levels, _) =
        shrunken("walls", "pushes-border", &["--save", file.path().to_str().unwrap()]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), judge_input(&levels).unwrap());
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    let message = tumblewall(&["stress", "walls", "--", "./no-such-program"], "").refusal();
    assert!(message.starts_with("error: cannot run ./no-such-program"), "{message}");
    let message = tumblewall(&["stress", "POJ3322", "--", "main.cpp"], "").refusal();
    assert!(message.contains("compile it") && message.contains("g++"), "{message}");
}

/// Our own solver stands in for the course's program.
fn stress_course(options: &[&str], solver: &[&str]) -> Ran {
    let head = ["stress", "bloxorz", "--seed=1", "--count=60", "--time-limit=60"];
    tumblewall(&[&head, options, &["--", BINARY, "solve"], solver].concat(), "")
}

#[test]
fn a_courses_program_gets_one_level_in_its_own_symbols() {
    let legend = "--legend=0=void 1=floor S=start G=goal";
    let report = stress_course(&["--moves", legend], &["--moves", legend, "{level}"]).answers();
    assert!(report.starts_with("passed: 60 levels in 60 inputs"), "{report}");
    let ran = stress_course(&["--moves", legend], &[legend]);
    assert!(ran.status == 1 && ran.stdout.starts_with("input:\n000"), "{ran:?}");
    assert!(ran.stdout.contains("the moves are wanted") && !ran.stdout.contains("judge"));
}

#[test]
fn a_longer_win_passes_only_where_any_length_will_do() {
    let depth_first = ["--moves", "--algorithm=dfs"];
    let report = stress_course(&["--moves"], &depth_first).stdout;
    assert!(
        report.contains("legal but longer") && report.contains("give --any-length"),
        "{report}"
    );
    stress_course(&["--any-length"], &depth_first).answers();
}

#[test]
fn a_form_that_holds_no_level_is_refused() {
    assert!(stress_course(&["--to=walls"], &[]).refusal().contains("other puzzle"));
    assert!(stress_course(&["--to=grid"], &[]).refusal().contains("needs a legend"));
}

fn review_run(levels: Vec<Level>, bug: &str) -> Summary {
    let kind = levels[0].kind();
    let input = judge_input(&levels).unwrap();
    let ran = run(Command::new(&*SUBMISSION).args([kind.name(), bug]), input.as_bytes());
    Review::new(levels, &ran.stdout, Strictness::JUDGE).finish(&Options::default())
}

#[test]
fn the_test_file_exposes_every_planted_bug() {
    for &kind in Kind::ALL {
        assert!(review_run(test_file(kind), "").is_faultless());
    }
    for (kind, bug, most_cells) in [
        (Kind::Bloxorz, "stands-on-fragile", 27),
        (Kind::Bloxorz, "upright-start", 15),
        (Kind::Bloxorz, "stale-state", 18),
        (Kind::Bloxorz, "small-queue", 500 * 500),
        (Kind::Walls, "pushes-border", 24),
        (Kind::Walls, "one-move", 24),
    ] {
        let summary = review_run(test_file(kind), bug);
        assert!(summary.finding.unwrap().level.size().area() <= most_cells, "{bug}");
        assert_eq!(summary.right_then_wrong.is_some(), bug == "stale-state", "{bug}");
        assert_eq!(summary.missing > 0, bug == "small-queue", "{bug}");
        let passes_small = review_run(small_test_file(kind), bug).is_faultless();
        assert_eq!(passes_small, bug == "small-queue", "{bug}");
    }
}

#[test]
fn state_left_over_gives_a_pair_that_fails_only_together() {
    for levels in [test_file(Kind::Bloxorz), small_test_file(Kind::Bloxorz)] {
        let finding = review_run(levels, "stale-state").finding.unwrap();
        let pair = vec![finding.previous.unwrap(), finding.level];
        assert!(review_run(pair[1..].to_vec(), "stale-state").is_faultless());
        assert!(!review_run(pair, "stale-state").is_faultless());
    }
}
