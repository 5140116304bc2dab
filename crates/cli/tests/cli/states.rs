//! `tumblewall states`

use crate::run::{BOARD, IMPOSSIBLE_BOARD, MAZE, endless, tumblewall};

fn rows(args: &[&str], level: &str) -> Vec<String> {
    let table = tumblewall(&[&["states"], args].concat(), level).answers();
    table.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn a_row_has_a_state_its_distances_and_its_successors() {
    assert_eq!(
        tumblewall(&["states"], BOARD).answers(),
        "state,pose,row,column,row 2,column 2,changes,from start,to goal,successors\n\
         0,upright,1,1,1,1,,0,2,R=1\n\
         1,lying,1,2,1,3,,1,1,L=0 R=2\n\
         2,upright,1,4,1,4,,2,0,\n"
    );
    assert_eq!(
        rows(&[], IMPOSSIBLE_BOARD),
        ["0,upright,1,1,1,1,,0,,R=1", "1,lying,1,2,1,3,,1,,L=0"]
    );
    assert_eq!(rows(&[], MAZE)[2], "2,walker,1,3,1,3,,2,0,");
}

#[test]
fn bridges_walls_and_cubes_are_part_of_a_state() {
    let bridged = rows(&[], "Xs..--O\nswitch 1,2 on 1,6 1,5");
    assert_eq!(bridged[1], "1,lying,1,2,1,3,\"1,5=+ 1,6=+\",1,3,L=2 R=3");
    let pushed = rows(&[], "1 1 3 1\n15 11 10");
    assert_eq!(pushed[1], "1,walker,1,2,1,2,\"1,1=11 1,2=14 1,3=11\",1,,W=2 E=3");
    let split = rows(&[], "X..T#.....O\nsplit 1,4 to 1,9 1,6");
    assert_eq!(split[2], "2,cubes,1,6,1,9,,2,5,R=3 XL=4 XR=5");
}

#[test]
fn one_level_of_several_must_be_chosen() {
    let levels = format!("{BOARD}{MAZE}");
    assert!(tumblewall(&["states"], &levels).refusal().contains("--level 1"));
    assert_eq!(rows(&["--level", "2"], &levels), rows(&[], MAZE));
    assert!(tumblewall(&["states", "--level", "3"], &levels).refusal().contains("has 2 levels"));
}

#[test]
fn a_level_over_a_limit_is_refused_with_no_row() {
    assert_eq!(rows(&["--budget", "3"], BOARD).len(), 3);
    assert!(tumblewall(&["states", "--budget", "2"], BOARD).refusal().contains("limit of 2"));
    let ran = tumblewall(&["states", "--memory-limit", "1MB"], endless());
    assert!(ran.refusal().contains("--memory-limit"));
}
