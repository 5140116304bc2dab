//! `link`, and links as input.

use crate::run::{BOARD, MAZE, tumblewall};

#[test]
fn links_read_back_as_an_argument_or_a_file() {
    let links = tumblewall(&["link"], format!("{BOARD}{MAZE}")).links();
    assert_eq!(tumblewall(&["solve"], &links).answers(), "2\nEE\n");
    assert_eq!(tumblewall(&["convert", links.lines().next().unwrap()], "").answers(), BOARD);
}

#[test]
fn options_are_written_and_survive_a_change_of_site() {
    let link = tumblewall(&["link", "--mode", "play", "--moves", "right x2"], BOARD).links();
    assert!(link.contains("&mode=play") && link.ends_with("&moves=RR\n"), "{link}");
    let moved = tumblewall(&["link", "--base", "https://example.org/t/"], &link).answers();
    assert_eq!(moved, format!("https://example.org/t/#{}", link.split_once('#').unwrap().1));
}

#[test]
fn a_challenge_does_not_carry_its_answer() {
    let solved = tumblewall(&["link", "--mode=watch", "--moves=RR"], BOARD).links();
    let challenge = tumblewall(&["link", "--mode=play"], BOARD).links();
    assert_eq!(tumblewall(&["link", "--mode=play"], &solved).links(), challenge);
    assert!(tumblewall(&["link", "--mode=play", "--moves=R"], &solved).links().ends_with("=R\n"));
}

#[test]
fn an_unknown_option_is_skipped_with_a_notice() {
    let link = tumblewall(&["link"], BOARD).links();
    let ran = tumblewall(&["solve", &format!("{}&sound=on", link.trim())], "");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "2\n"));
    assert!(ran.stderr.contains("unknown option `sound=on`"), "{}", ran.stderr);
}

#[test]
fn bad_options_are_refused() {
    assert!(tumblewall(&["link", "--moves", "RQ"], BOARD).refusal().contains("--moves:1:2"));
    assert!(tumblewall(&["link", "--base", "example.org"], BOARD).refusal().contains("https://"));
}

#[test]
fn a_pack_is_one_link_that_keeps_its_name() {
    let text = format!("pack Week 1 of 2\n\n{BOARD}{MAZE}");
    let link = tumblewall(&["link", "--pack", "--mode", "watch"], &text).links();
    assert_eq!(link.lines().count(), 1);
    assert_eq!(tumblewall(&["solve", link.trim()], "").answers(), "2\nEE\n");
    let converted = tumblewall(&["convert"], &link).answers();
    assert!(converted.starts_with("pack Week 1 of 2\n"), "{converted}");
    assert_eq!(converted, tumblewall(&["convert"], &text).answers());
    assert_eq!(tumblewall(&["link", "--pack"], &link).links(), link);
    assert_eq!(tumblewall(&["link"], &link).links().lines().count(), 2);
}

#[test]
fn a_pack_with_a_bad_level_or_too_many_gives_no_link() {
    let ran = tumblewall(&["link", "--pack"], format!("{BOARD}1 4\nX..?\n"));
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    let refusal = tumblewall(&["link", "--pack"], BOARD.repeat(10_001)).refusal();
    assert!(refusal.contains("10000 levels"), "{refusal}");
}
