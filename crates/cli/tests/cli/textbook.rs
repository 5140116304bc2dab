//! `solve --algorithm`

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::run::{BINARY, BOARD, MAZE, endless, field, tumblewall};

#[test]
fn the_output_stays_the_judges_and_says_when_it_may_be_longer() {
    for name in ["bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "ucs"] {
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

/// Without its time and memory, which must be numbers over 0.
fn counts_in(row: &str) -> &str {
    let [bytes, millis, counts] = row.rsplitn(3, ',').collect::<Vec<_>>()[..] else { panic!() };
    assert!(bytes.parse::<u64>().unwrap() > 0 && millis.parse::<f64>().is_ok(), "{row}");
    counts
}

#[test]
fn the_table_has_a_row_for_each_level_and_search() {
    let levels = "3 6\nX.....\n......\n...O..\n1 3\nX.O\ntitle =1+1, 无解\n1 2\nX?\n";
    let ran = tumblewall(&["solve", "--algorithm", "bfs,dfs,astar", "--csv"], levels);
    let (header, rows) = ran.stdout.split_once('\n').unwrap();
    assert_eq!(
        header,
        "\u{feff}level,title,algorithm,length,expanded,generated,largest frontier,milliseconds,bytes"
    );
    let expected = [
        "1,,bfs,4,16,41,8",
        "1,,dfs,24,24,66,17",
        "1,,astar,4,5,14,6",
        "2,\"'=1+1, 无解\",bfs,Impossible,2,2,1",
        "2,\"'=1+1, 无解\",dfs,Impossible,2,2,1",
        "2,\"'=1+1, 无解\",astar,Impossible,2,2,1",
    ];
    assert_eq!(rows.lines().map(counts_in).collect::<Vec<_>>(), expected);
    assert_eq!(ran.status, 2, "the third level is bad");
}

#[test]
fn the_table_has_costs_and_searches_that_gave_up() {
    let table = tumblewall(&["solve", "--csv", "--costs", "floor=5"], BOARD).answers();
    assert!(table.starts_with("level,") && table.contains("bytes,cost\n1,,ucs,2,"), "{table}");
    assert!(table.ends_with(",10\n"), "{table}");
    let ran = tumblewall(&["solve", "--csv", "--budget", "1"], BOARD);
    assert!(ran.status == 3 && ran.stdout.contains("\n1,,bfs,Unknown,1,1,1,"), "{ran:?}");
}

#[test]
fn several_searches_each_give_an_answer() {
    let solve = |flag| tumblewall(&["solve", "--algorithm=bfs,astar", flag], BOARD).answers();
    assert_eq!(solve("--moves"), "RR\nRR\n");
    let name = |line| serde_json::from_str::<Value>(line).unwrap()["algorithm"].clone();
    assert_eq!(solve("--json").lines().map(name).collect::<Vec<_>>(), ["bfs", "astar"]);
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

/// Straight on takes 4 moves, two of which lie on a fragile tile. The way round takes 8.
const FRAGILE: &str = "XE..E.O\n.......\n.......\n";

#[test]
fn costs_change_the_route_and_join_the_json() {
    let solve = |flags: &[&str]| {
        let ran = tumblewall(&[&["solve", "--json", "--stats"], flags].concat(), FRAGILE);
        let object: Value = serde_json::from_str(&ran.stdout).unwrap();
        (
            json!([object["algorithm"], object["length"], object["cost"], object["optimal"]]),
            ran.stderr,
        )
    };
    assert_eq!(solve(&["--algorithm", "ucs"]).0, json!(["ucs", 4, 4, true]));
    assert_eq!(solve(&["--costs", "fragile=9"]), (json!(["ucs", 8, 8, true]), String::new()));
    assert_eq!(solve(&["--costs=fragile=9", "--algorithm=astar"]).0, json!(["astar", 8, 8, true]));
    let (blind, note) = solve(&["--costs=fragile=9", "--algorithm=bfs"]);
    assert_eq!(blind, json!(["bfs", 4, 20, false]));
    assert!(note.contains("ignores costs"));
    assert_eq!(tumblewall(&["solve", "--costs", "floor=5"], BOARD).answers(), "2\n");
    let ran = tumblewall(&["solve", "--costs", "fragile=0"], FRAGILE);
    assert!(ran.status == 2 && ran.stderr.contains("whole number from 1"));
}

#[test]
fn a_trace_has_a_line_for_each_expanded_state() {
    let trace = |level| tumblewall(&["solve", "--trace"], level);
    let ran = trace("X..O");
    assert_eq!(ran.stdout, "2\n");
    assert_eq!(ran.stderr, "upright 1,1\tg=0\th=2\nlying 1,2 1,3\tg=1\th=1\n");
    assert!(trace("Xs..--O\nswitch 1,2 on 1,6 1,5").stderr.contains("lying 1,2 1,3 1,5=+ 1,6=+\t"));
    assert!(trace("1 1 3 1\n15 11 10").stderr.contains("walker 1,2 1,1=11 1,2=14 1,3=11\t"));
    let ran = tumblewall(&["solve", "--trace", "--stats", "--json", "--algorithm=iddfs"], FRAGILE);
    let object: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(object["expanded"], ran.stderr.lines().count());
}

#[test]
fn a_trace_stops_when_its_pipe_closes() {
    let mut command = Command::new(BINARY);
    command.args(["solve", "--trace"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(endless().as_bytes()).unwrap();
    child.stderr.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    // Had it gone on to its budget, it would have answered `Unknown`.
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(0), 0));
}
