//! Holds the editor's counts to trying every line of moves.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tumblewall::internal::edit::{Analyser, Analysis, MOST_SOLUTIONS, Part};
use tumblewall::internal::{Cell, Direction, Piece};
use tumblewall::{Game, Level, Move, Options, Outcome, solve};

fn optimum(level: &Level) -> Option<usize> {
    match solve(level, &Options::default()) {
        Outcome::Solved(best) => Some(best.length()),
        _ => None,
    }
}

fn analyse(text: &str, options: &Options) -> Analysis {
    let level = text.parse().unwrap();
    let mut analyse = Analyser::new(&level, optimum(&level).unwrap(), options);
    std::iter::repeat_with(|| analyse.advance(7)).flatten().next().unwrap()
}

/// Counts the wins in exactly `left` more moves, and gathers the cells that they touch.
fn brute_force(game: &mut Game, left: usize, touched: &mut HashSet<Cell>) -> u32 {
    let mut wins = u32::from(game.is_won());
    for swaps in [false, true] {
        if left == 0 || (swaps && game.try_move(Move::Swap).is_err()) {
            continue;
        }
        for step in [Move::Up, Move::Down, Move::Left, Move::Right] {
            if game.try_move(step).is_ok() {
                wins += brute_force(game, left - 1, touched);
                game.undo();
            }
        }
        if swaps {
            game.undo();
        }
    }
    if wins > 0 {
        let (Piece::Upright { at: a @ b }
        | Piece::Walker { at: a @ b }
        | Piece::Lying { first: a, second: b }
        | Piece::Cubes { active: a, idle: b }) = game.piece();
        touched.extend([a, b]);
    }
    wins
}

#[test]
fn counts_match_a_brute_force() {
    let tiles = prop::collection::vec(select(b"..........E#"), 20);
    let places = Just((0..20).collect::<Vec<usize>>()).prop_shuffle();
    let boards = (tiles, places, select(b"sH"), select(b"+-"));
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let with_many = std::cell::Cell::new(0);
    proptest!(config, |((mut tiles, places, switch, bridge) in boards)| {
        for (&place, tile) in places.iter().zip([b'X', b'O', switch, bridge, b'T', b'.', b'.']) {
            tiles[place] = tile;
        }
        let cell = |place: usize| Cell::new(place as i32 / 5, place as i32 % 5);
        let [switch, bridge, split, a, b] = [2, 3, 4, 5, 6].map(|nth| cell(places[nth]));
        let rows = String::from_utf8(tiles.chunks(5).collect::<Vec<_>>().join(&b'\n')).unwrap();
        let text = format!("{rows}\nswitch {switch} toggle {bridge}\nsplit {split} to {a} {b}\n");
        let Ok(level) = text.parse::<Level>() else { return Ok(()) };
        let Some(length) = optimum(&level).filter(|&length| length <= 7) else { return Ok(()) };

        let mut touched = HashSet::new();
        let solutions = brute_force(&mut Game::new(&level), length, &mut touched);
        let plain = (0..20).filter(|&place| !b"#sHT".contains(&tiles[place])).filter(|&place| !touched.contains(&cell(place)));
        let analysis = analyse(&text, &Options::default());
        prop_assert_eq!(analysis.solutions, Some(solutions));
        prop_assert_eq!(analysis.untouched, plain.map(|place| place as u32).collect());
        with_many.set(with_many.get() + u32::from(solutions > 1));
    });
    assert!(with_many.get() > 20);
}

fn open_floor(side: usize) -> String {
    let row = ".".repeat(side - 1);
    format!("X{row}\n{}{row}O\n", format!("{row}.\n").repeat(side - 2))
}

#[test]
fn counting_stops_past_a_billion() {
    assert_eq!(analyse(&open_floor(61), &Options::default()).solutions, Some(MOST_SOLUTIONS + 1));
}

#[test]
fn a_count_that_does_not_fit_is_left_out() {
    let analysis = analyse(&open_floor(61), &Options::default().memory_limit(100_000));
    assert_eq!((analysis.solutions, analysis.untouched.0), (None, vec![]));
}

#[test]
fn a_switch_is_idle_if_floor_would_do() {
    let text = "X.s.--O\n#H####-\nswitch 1,3 on 1,5 1,6\nswitch 2,2 on 2,7\n";
    let idle = vec![Part { at: Cell::new(1, 1), side: None }];
    assert_eq!(analyse(text, &Options::default()).idle, Some(idle));
}

#[test]
fn a_wall_is_idle_if_it_costs_no_move() {
    // Pushing this wall all the way would close the exit, so it forces a detour.
    let text = "+---+---+---+\n| S |        \n+   +   +   +\n|           |\n+---+---+---+\n";
    assert_eq!(analyse(text, &Options::default()).idle, Some(Vec::new()));
    let text = "+---+---+\n| S      \n+   +   +\n|   |   |\n+---+---+\n";
    let idle = vec![Part { at: Cell::new(1, 0), side: Some(Direction::Right) }];
    assert_eq!(analyse(text, &Options::default()).idle, Some(idle));
}
