//! What `convert` prints, and what it refuses.

use crate::run::{BOARD, MAZE, tumblewall};

#[test]
fn our_text_has_headers_and_titles() {
    let converted = tumblewall(&["convert"], "x..o\ntitle Hall\n\nO..X\n").answers();
    assert_eq!(converted, "1 4\nX..O\ntitle Hall\n\n1 4\nO..X\n");
}

#[test]
fn titles_in_legacy_encodings_survive() {
    let titles: [(&[u8], _); 2] = [
        (b"\xb5\xda\xd2\xbb\xb9\xd8\xa3\xba\xd0\xa1\xc7\xc5", "第一关：小桥"),
        (b"Caf\xe9 cr\xe8me", "Café crème"),
    ];
    for (bytes, title) in titles {
        let file = [BOARD.as_bytes(), b"title ", bytes, b"\n"].concat();
        assert_eq!(tumblewall(&["convert"], file).answers(), format!("{BOARD}title {title}\n"));
    }
}

#[test]
fn the_judges_input_has_a_border_and_an_end() {
    let converted = tumblewall(&["convert", "--to", "judge"], BOARD.repeat(2)).answers();
    assert_eq!(converted, "3 6\n######\n#X..O#\n######\n".repeat(2) + "0 0\n");
}

#[test]
fn drawn_mazes_read_back() {
    let mazes = format!("{MAZE}\n{MAZE}");
    let drawn = tumblewall(&["convert", "--to", "drawn"], &mazes).answers();
    assert!(drawn.starts_with("+---+---+\n| S"), "{drawn}");
    assert_eq!(tumblewall(&["convert", "--from", "drawn"], drawn).answers(), mazes);
}

#[test]
fn a_conversion_that_would_lose_something_is_refused() {
    let titled = format!("\n{BOARD}title Hall\n");
    let message = tumblewall(&["convert", "--to", "judge"], titled).refusal();
    assert!(message.contains("title") && message.contains("<stdin>:2:1"), "{message}");
    let message = tumblewall(&["convert", "--to", "drawn"], BOARD).refusal();
    assert!(message.contains("Bloxorz"), "{message}");
}

#[test]
fn a_judge_gets_one_puzzle_only() {
    let maze = "1 1\n3 2 2 2 2 2\n1 0 0 0 0 4\n1 0 0 0 0 4\n9 8 8 8 8 12\n";
    let ran = tumblewall(&["convert", "--to", "judge"], format!("{BOARD}{maze}"));
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "3 6\n######\n#X..O#\n######\n"));
    assert!(ran.stderr.contains("both puzzles"), "{}", ran.stderr);
}

#[test]
fn a_grid_is_written_by_the_legend_and_read_back_by_it() {
    let (board, legend) = ("2 4\nX..O\n#..#\n", "0=void 1=floor S=start G=goal");
    let grid = tumblewall(&["convert", "--to", "grid", "--legend", legend], board).answers();
    assert_eq!(grid, "S11G\n0110\n");
    assert_eq!(tumblewall(&["convert", "--legend", legend], grid).answers(), board);
    assert!(tumblewall(&["convert", "--to", "grid"], board).refusal().contains("--legend"));
}

#[test]
fn titles_are_left_out_only_when_asked() {
    let titled = format!("pack Week one\n\n{BOARD}title Hall\n");
    assert!(tumblewall(&["convert", "--to", "epfl"], &titled).refusal().contains("--no-titles"));
    assert_eq!(tumblewall(&["convert", "--to", "EPFL", "--no-titles"], titled).answers(), "SooT\n");
}

#[test]
fn a_packs_name_is_not_left_out_unnoticed() {
    let ran = tumblewall(&["convert", "--to", "epfl"], format!("pack Week one\n\n{BOARD}"));
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "SooT\n"));
    assert!(ran.stderr.contains("the pack's name"), "{}", ran.stderr);
}

#[test]
fn a_pack_with_no_name_loses_none() {
    let link = tumblewall(&["link", "--pack"], BOARD).links();
    assert_eq!(tumblewall(&["convert"], link).answers(), BOARD);
}
