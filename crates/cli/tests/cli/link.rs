//! `link`, and links as input.

use crate::run::{BOARD, MAZE, tumblewall};

#[test]
fn links_read_back_as_an_argument_or_a_file() {
    let links = tumblewall(&["link"], format!("{BOARD}{MAZE}")).answers();
    assert_eq!(tumblewall(&["solve"], &links).answers(), "2\nEE\n");
    assert_eq!(tumblewall(&["convert", links.lines().next().unwrap()], "").answers(), BOARD);
}

#[test]
fn options_are_written_and_survive_a_change_of_site() {
    let link = tumblewall(&["link", "--mode", "play", "--moves", "right x2"], BOARD).answers();
    assert!(link.contains("&mode=play") && link.ends_with("&moves=RR\n"), "{link}");
    let moved = tumblewall(&["link", "--base", "https://example.org/t/"], &link).answers();
    assert_eq!(moved, format!("https://example.org/t/#{}", link.split_once('#').unwrap().1));
}

#[test]
fn an_unknown_option_is_skipped_with_a_notice() {
    let link = tumblewall(&["link"], BOARD).answers();
    let ran = tumblewall(&["solve", &format!("{}&sound=on", link.trim())], "");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "2\n"));
    assert!(ran.stderr.contains("unknown option `sound=on`"), "{}", ran.stderr);
}

#[test]
fn bad_options_are_refused() {
    assert!(tumblewall(&["link", "--moves", "RQ"], BOARD).refusal().contains("--moves:1:2"));
    assert!(tumblewall(&["link", "--base", "example.org"], BOARD).refusal().contains("https://"));
}
