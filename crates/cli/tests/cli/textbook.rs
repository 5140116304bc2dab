//! `solve --algorithm`

use serde_json::{Value, json};

use crate::run::{BOARD, MAZE, field, tumblewall};

#[test]
fn the_output_stays_the_judges_and_says_when_it_may_be_longer() {
    for name in ["bfs", "dfs", "iddfs", "greedy", "astar", "idastar"] {
        let ran = tumblewall(&["solve", "--algorithm", name, "--stats"], format!("{BOARD}{MAZE}"));
        assert_eq!((ran.status, ran.stdout.as_str()), (0, "2\nEE\n"));
        assert_eq!(ran.stderr.matches(" expanded, ").count(), 2);
        assert_eq!(ran.stderr.contains("not optimal"), matches!(name, "dfs" | "greedy"));
    }
}

#[test]
fn stats_join_each_json_object() {
    let line = tumblewall(&["solve", "--stats", "--json"], BOARD).answers();
    // The start has one legal move, and the lying block two.
    let expected = json!({
        "status": "solved", "moves": "RR", "length": 2, "algorithm": "bfs", "optimal": true,
        "expanded": 2, "generated": 3, "largestFrontier": 1,
    });
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), expected);
}

#[test]
fn the_order_breaks_ties() {
    for (order, moves) in [("RDLU", "RRDD\n"), ("DRLU", "DDRR\n")] {
        assert_eq!(tumblewall(&["solve", "--moves", "--order", order], field(4)).answers(), moves);
    }
}

#[test]
fn a_runaway_search_stops_at_its_budget() {
    assert_eq!(tumblewall(&["solve", "--budget", "500"], field(10)).answers(), "12\n");
    let ran = tumblewall(&["solve", "--budget", "500", "--no-visited"], field(10));
    assert_eq!((ran.status, ran.stdout.as_str()), (3, "Unknown\n"));
    assert!(ran.stderr.contains("--budget"));
}
