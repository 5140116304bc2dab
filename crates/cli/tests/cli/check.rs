//! What `check` prints.

use crate::run::{BOARD, IMPOSSIBLE_BOARD, MAZE, Ran, endless, field, tumblewall};

fn check(levels: &str, answers: &str, options: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, levels).unwrap();
    tumblewall(&[&["check", file.path().to_str().unwrap(), "-"], options].concat(), answers)
}

fn wrong(levels: &str, answers: &str, options: &[&str]) -> String {
    let ran = check(levels, answers, options);
    assert_eq!(ran.status, 1, "{ran:?}");
    ran.stdout
}

#[test]
fn right_answers_pass() {
    assert_eq!(
        check(&format!("{BOARD}{IMPOSSIBLE_BOARD}{MAZE}"), "2\nImpossible\nEE\n", &[]).answers(),
        "level 1: right\nlevel 2: right\nlevel 3: right\n3 of 3 right\n"
    );
}

#[test]
fn an_illegal_move_gets_a_link_that_replays_it() {
    let link = tumblewall(&["link", "--mode=watch", "--moves=EN"], MAZE).links();
    assert_eq!(
        wrong(MAZE, "ENE", &[]),
        format!(
            "level 1: wrong: move 2 (N) is illegal: a wall on the border never moves\n  \
             expected: EE, or any as short\n  answered: ENE\n  replay:   {link}0 of 1 right\n"
        )
    );
}

#[test]
fn distances_are_printed_when_small_or_asked_for() {
    assert!(wrong(BOARD, "3", &[]).contains("  upright\n    | 1 2 3 4\n"));
    assert!(wrong(&field(40), "3", &[]).contains("add --distances"));
    assert!(wrong(&field(40), "3", &["--distances"]).contains("\n  40 |"));
}

#[test]
fn the_number_of_answers_must_match() {
    assert!(wrong(&BOARD.repeat(3), "2\n", &[]).contains("too few answers: 1 answer for 3 levels"));
    assert!(wrong(BOARD, "2\n2\n", &[]).contains("too many answers: 2 answers for 1 level"));
}

#[test]
fn strict_wants_the_judges_spelling() {
    check(IMPOSSIBLE_BOARD, "impossible", &[]).answers();
    assert!(wrong(IMPOSSIBLE_BOARD, "impossible", &["--strict"]).contains("as Impossible"));
}

#[test]
fn bad_levels_and_unknown_answers_have_their_own_status() {
    let ran = check(&format!("{BOARD}1 4\nX.?O\n"), "2\n2\n", &[]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "level 1: right\n"));
    assert_eq!(check(&field(1000), "1", &["--memory-limit", "1KB"]).status, 3);
    let ran = check(&(endless() + BOARD), "1\n2\n", &["--time-limit", "0.05"]);
    assert_eq!(ran.status, 3);
    assert!(ran.stdout.contains("time limit") && ran.stdout.contains("level 2: right"));
    assert!(tumblewall(&["check", "-", "-"], BOARD).refusal().contains("both"));
    assert!(tumblewall(&["check", "-", "no-such-file"], BOARD).refusal().contains("cannot read"));
}
