//! A file that leaves something open gets offers, and one with a typo gets none.

use crate::run::tumblewall;

fn offers(message: &str) -> Vec<&str> {
    message.split("--legend '").skip(1).filter_map(|rest| rest.split('\'').next()).collect()
}

#[test]
fn each_offer_is_whole_and_says_what_sets_it_apart() {
    let file = "start = (0, 1)\nmap = [[1,1,1,1,9],[1,1,1,1,0],[0,0,1,0,0]]\n";
    let message = tumblewall(&["solve"], file).refusal();
    assert!(message.contains("row and column from 0") && message.contains("column and row from 0"));
    let converted = |legend| tumblewall(&["convert", "--legend", legend], file).answers();
    let boards: Vec<_> = offers(&message).into_iter().map(converted).collect();
    assert_eq!(boards, ["3 5\n.X..O\n....#\n##.##\n", "3 5\n....O\nX...#\n##.##\n"]);
}

#[test]
fn an_offer_with_an_open_meaning_gives_no_answer() {
    let file = "2 1 1 1 1 1 9\n0 0 0 5 5 0 0\n";
    let message = tumblewall(&["solve"], file).refusal();
    let legend = offers(&message)[0];
    assert!(legend.contains("5=?"), "{message}");
    assert!(tumblewall(&["solve", "--legend", legend], file).refusal().contains("`5`"));
    assert_eq!(
        tumblewall(&["solve", "--legend", &legend.replace('?', "void")], file).answers(),
        "4\n"
    );
}

#[test]
fn a_typo_gets_its_place_and_no_offer() {
    let message = tumblewall(&["solve"], "3 6\n######\n#Z..O#\n######\n").refusal();
    assert!(message.contains("<stdin>:3:2") && !message.contains("legend"), "{message}");
}
