//! Each rule of `docs/rules.md`, on a level where any other rule would show.

use tumblewall::internal::{Cell, Piece};
use tumblewall::{Game, Move};

#[track_caller]
fn after(level: &str, moves: &str) -> Game {
    let mut game = Game::new(&level.parse().unwrap());
    for step in Move::parse_all(moves).unwrap() {
        game.play(step).unwrap();
    }
    game
}

/// All moves but the last are legal, and the last changes nothing.
#[track_caller]
fn assert_last_is_illegal(level: &str, moves: &str) {
    let (legal, last) = moves.split_at(moves.len() - 1);
    let mut game = after(level, legal);
    let before = game.scene();
    assert_eq!(game.play(Move::parse_all(last).unwrap()[0]).unwrap_err().code(), "illegal-move");
    assert_eq!(game.scene(), before);
}

const fn cell(row: i32, column: i32) -> Cell {
    Cell::new(row - 1, column - 1)
}

#[test]
fn only_the_upright_block_wins() {
    assert!(after("X..O", "RR").is_won());
    assert!(!after("X.O.", "R").is_won());
    assert!(!after("X..T.O.\nsplit 1,4 to 1,5 1,1", "RRR").is_won());
    assert_last_is_illegal("X..O..", "RRR");
}

#[test]
fn the_block_falls_if_any_part_has_no_floor() {
    assert_last_is_illegal("X.#O", "R");
    assert_last_is_illegal("X#.O", "R");
    assert_last_is_illegal("X..O", "U");
}

#[test]
fn a_fragile_tile_holds_all_but_the_upright_block() {
    assert!(after("XEEO", "RR").is_won());
    assert_last_is_illegal("X..E..O", "RR");
    let cubes = after("X..T.EO\nsplit 1,4 to 1,5 1,1", "RRR").piece();
    assert_eq!(cubes, Piece::Cubes { active: cell(1, 6), idle: cell(1, 1) });
}

#[test]
fn a_heavy_switch_needs_the_upright_block_and_a_soft_one_does_not() {
    assert!(after("X..H-.O\nswitch 1,4 on 1,5", "RRRR").is_won());
    assert_last_is_illegal("X.H.-.O\nswitch 1,3 on 1,5", "RRR");
    assert!(after("X.s.-.O\nswitch 1,3 on 1,5", "RRRR").is_won());
    assert_last_is_illegal("X..T.H-O\nsplit 1,4 to 1,5 1,1\nswitch 1,6 on 1,7", "RRRR");
}

#[test]
fn verbs_apply_in_the_order_written() {
    assert!(after("X.s-..O\nswitch 1,3 off 1,4 toggle 1,4", "RRRR").is_won());
    assert_last_is_illegal("X.s-..O\nswitch 1,3 toggle 1,4 off 1,4", "RR");
}

#[test]
fn detail_1_a_move_is_checked_then_switches_fire_then_cubes_merge() {
    assert_last_is_illegal("Xs-O\nswitch 1,2 on 1,3", "R");
    // Had the cubes merged first, the idle one's switch would fire too, and undo the other.
    let level = "X..T#.ss-O\nsplit 1,4 to 1,6 1,8\nswitch 1,7 toggle 1,9\nswitch 1,8 toggle 1,9";
    assert_eq!(after(level, "RRRR").piece(), Piece::Upright { at: cell(1, 9) });
}

#[test]
fn detail_2_a_vanishing_bridge_drops_nothing() {
    assert!(after("Xs+O\nswitch 1,2 off 1,3", "RR").is_won());
    assert_last_is_illegal("Xs+..O\nswitch 1,2 off 1,3", "RRL");
}

#[test]
fn detail_3_the_left_or_bottom_switch_fires_first() {
    assert!(after("Xss-..O\nswitch 1,2 off 1,4\nswitch 1,3 on 1,4", "RRRR").is_won());
    assert!(after("O..-ssX\nswitch 1,5 off 1,4\nswitch 1,6 on 1,4", "LLLL").is_won());
    assert!(after("X\ns\ns\n-\n.\n.\nO\nswitch 3,1 off 4,1\nswitch 2,1 on 4,1", "DDDD").is_won());
    assert!(after("O\n.\n.\n-\ns\ns\nX\nswitch 6,1 off 4,1\nswitch 5,1 on 4,1", "UUUU").is_won());
}

#[test]
fn detail_4_the_first_target_is_active_and_arriving_fires_nothing() {
    let level = "X..T.s-O\nsplit 1,4 to 1,6 1,1\nswitch 1,6 on 1,7";
    assert_eq!(after(level, "RR").piece(), Piece::Cubes { active: cell(1, 6), idle: cell(1, 1) });
    assert_last_is_illegal(level, "RRR");
    assert_eq!(
        after(level, "RRLRR").piece(),
        Piece::Cubes { active: cell(1, 7), idle: cell(1, 1) }
    );
}

#[test]
fn detail_5_a_swap_is_free_and_needs_cubes() {
    let level = "X..T..O\nsplit 1,4 to 1,6 1,1";
    let game = after(level, "RRXR");
    assert_eq!(game.piece(), Piece::Cubes { active: cell(1, 2), idle: cell(1, 6) });
    assert_eq!((game.length(), game.moves().len()), (3, 4));
    assert_last_is_illegal(level, "RX");
}

#[test]
fn detail_6_cubes_merge_at_once_and_that_fires_nothing() {
    let level = "X..T..s-O\nsplit 1,4 to 1,5 1,7\nswitch 1,7 on 1,8";
    let game = after(level, "RRR");
    assert_eq!(
        (game.piece(), game.length()),
        (Piece::Lying { first: cell(1, 6), second: cell(1, 7) }, 3)
    );
    assert_last_is_illegal(level, "RRRR");
}

#[test]
fn the_step_through_a_gap_in_the_border_wins() {
    let maze = "+-+-+\n|S\n+-+-+";
    assert!(!after(maze, "E").is_won() && after(maze, "EE").is_won());
    assert_last_is_illegal(maze, "EEW");
    assert_last_is_illegal(maze, "X");
}

#[test]
fn a_wall_is_pushed_one_cell_unless_another_is_there() {
    assert_last_is_illegal("+-+-+-+-+\n|S|   |\n+-+-+-+-+", "EE");
    assert_last_is_illegal("+-+-+-+\n|S| |\n+-+-+-+", "E");
    // The edge that it left is open: a wall there could not be pushed back west.
    assert_eq!(after("+-+-+-+\n|S|\n+-+-+-+", "EW").piece(), Piece::Walker { at: cell(1, 1) });
}

#[test]
fn a_border_wall_never_moves_and_a_pushed_wall_becomes_one() {
    assert_last_is_illegal("+-+\n|S\n+-+", "W");
    assert_last_is_illegal("+-+-+\n|S|\n+-+-+", "EE");
}

#[test]
fn undo_retraces_a_long_game() {
    let mut game = after("X.s.-.O\nswitch 1,3 toggle 1,5", "");
    let mut history = Vec::new();
    for step in Move::parse_all(&"RL".repeat(1100)).unwrap() {
        history.push((step, game.scene()));
        game.play(step).unwrap();
    }
    while let Some((step, scene)) = history.pop() {
        assert_eq!((game.undo(), game.scene()), (Some(step), scene));
    }
    assert_eq!(game.undo(), None);
}
