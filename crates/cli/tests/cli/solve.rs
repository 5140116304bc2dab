//! What `solve` prints.

use serde_json::{Value, json};

use crate::run::{BOARD, IMPOSSIBLE_BOARD, MAZE, endless, field, tumblewall};

#[test]
fn the_plain_output_is_the_judges() {
    let boards = format!("{BOARD}{IMPOSSIBLE_BOARD}0 0\n");
    assert_eq!(tumblewall(&["solve"], boards).answers(), "2\nImpossible\n");
    let mazes = format!("{MAZE}1 1 1 1\n15\n0 0\n");
    assert_eq!(tumblewall(&["solve"], mazes).answers(), "EE\nImpossible\n");
}

#[test]
fn moves_are_given_for_either_puzzle() {
    let levels = format!("{BOARD}{IMPOSSIBLE_BOARD}{MAZE}");
    assert_eq!(tumblewall(&["solve", "--moves"], levels).answers(), "RR\nImpossible\nEE\n");
}

#[test]
fn json_is_one_object_a_line() {
    assert_eq!(
        tumblewall(&["solve", "--json"], format!("{BOARD}{IMPOSSIBLE_BOARD}{MAZE}")).answers(),
        r#"{"status":"solved","moves":"RR","length":2}
{"status":"impossible"}
{"status":"solved","moves":"EE","length":2}
"#
    );
}

#[test]
fn swaps_are_printed_but_not_counted() {
    let level = "2 9\nX..T#####\n##.....O#\nsplit 1,4 to 1,1 2,3\n";
    let json = tumblewall(&["solve", "--json"], level).answers();
    let answer: Value = serde_json::from_str(&json).unwrap();
    let moves = answer["moves"].as_str().unwrap();
    assert!(moves.contains('X'), "{moves}");
    let length = moves.replace('X', "").len();
    assert_eq!(answer["length"], json!(length));
    assert_eq!(tumblewall(&["solve"], level).answers(), format!("{length}\n"));
}

#[test]
fn a_search_out_of_memory_is_unknown_and_the_rest_are_answered() {
    let levels = format!("{BOARD}{}{BOARD}", field(1000));
    let ran = tumblewall(&["solve", "--memory-limit", "64KB"], &levels);
    assert_eq!((ran.status, ran.stdout.as_str()), (3, "2\nUnknown\n2\n"));
    assert!(ran.stderr.starts_with("warning: level 2 (line 3) is Unknown: "), "{}", ran.stderr);
    assert!(ran.stderr.contains("--memory-limit"));

    let ran = tumblewall(&["solve", "--json", "--memory-limit", "64KB"], &levels);
    let answer: Value = serde_json::from_str(ran.stdout.lines().nth(1).unwrap()).unwrap();
    assert_eq!((ran.status, &answer["status"]), (3, &json!("unknown")));
    assert!(answer["reason"].as_str().unwrap().contains("memory"));
}

#[test]
fn a_search_out_of_time_is_unknown_and_the_rest_are_answered() {
    let levels = format!("{BOARD}{}{BOARD}", endless());
    for more in [["--threads", "2"], ["--budget", "999999999999"]] {
        let ran = tumblewall(&["solve", "--time-limit", "0.05", more[0], more[1]], &levels);
        assert_eq!((ran.status, ran.stdout.as_str()), (3, "2\nUnknown\n2\n"));
        assert!(ran.stderr.contains("its time limit of 0.05 s"), "{}", ran.stderr);
        assert!(ran.stderr.contains("allow more with --time-limit"));
    }
    assert!(tumblewall(&["solve", "--time-limit", "-1"], BOARD).refusal().contains("seconds"));
}

#[test]
fn the_time_limit_is_a_minute_unless_it_is_lifted() {
    let help = tumblewall(&["solve", "--help"], "").answers();
    assert!(help.contains("[default: 60]"), "{help}");
    assert_eq!(tumblewall(&["solve", "--time-limit", "none"], BOARD).answers(), "2\n");
}

#[test]
fn bad_input_outranks_unknown() {
    let ran = tumblewall(&["solve", "--memory-limit", "1KB"], field(1000) + "1 4\nX...\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "Unknown\n"));
}
