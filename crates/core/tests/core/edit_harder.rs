//! Make it harder, judged by the solvers and by comparing the two drawings.

use tumblewall::internal::edit::{Hardener, Harder, Part};
use tumblewall::internal::generate::{Difficulty, generate};
use tumblewall::internal::{Direction, Draft, DraftBoard, Kind};
use tumblewall::{Level, Options, Outcome, solve};

fn optimum(level: &Level) -> usize {
    let Outcome::Solved(solution) = solve(level, &Options::default()) else { panic!("{level}") };
    solution.length()
}

/// It is stopped after so many slices, as the page stops it after a time.
fn harder(level: &Level, slices: usize) -> Option<Harder> {
    let mut hardener = Hardener::new(level, 1, &Options::default());
    (0..slices).find(|_| hardener.advance());
    hardener.best()
}

/// In reading order. Only plain tiles and inner walls may differ.
fn differences(before: &Level, after: &Level) -> Vec<Part> {
    let cells = before.size().cells();
    match (before.to_draft().board, after.to_draft().board) {
        (DraftBoard::Bloxorz(old), DraftBoard::Bloxorz(new)) => {
            assert_eq!(old.wires, new.wires);
            let changed: Vec<_> = cells.filter(|&at| old.tiles[at] != new.tiles[at]).collect();
            let mut tiles = changed.iter().flat_map(|&at| [old.tiles[at], new.tiles[at]]);
            assert!(tiles.all(|tile| b"#.E".contains(&tile.symbol())), "{after}");
            changed.into_iter().map(|at| Part { at, side: None }).collect()
        }
        (DraftBoard::Walls(old), DraftBoard::Walls(new)) => {
            assert_eq!(old.start, new.start);
            let edges = cells.flat_map(|at| Direction::ALL.map(|side| (at, side)));
            let changed =
                edges.filter(|&(at, side)| old.has_wall(at, side) != new.has_wall(at, side));
            let once = changed.filter(|&(at, side)| {
                assert!(before.size().contains(at.towards(side)), "{after}");
                at < at.towards(side)
            });
            once.map(|(at, side)| Part { at, side: Some(side) }).collect()
        }
        _ => panic!("another puzzle"),
    }
}

fn check(level: &Level, slices: usize, most_changes: usize) -> Level {
    let Harder { text, length, changed } = harder(level, slices).expect("a harder level");
    let after: Level = text.parse().unwrap();
    assert!(length == optimum(&after) && length > optimum(level), "{after}");
    assert_eq!(after.title(), level.title());
    let different = differences(level, &after);
    assert!(different.iter().all(|part| changed.contains(part)), "{after}");
    assert!(different.len() == changed.len() && changed.len() <= most_changes, "{after}");
    after
}

#[test]
fn a_few_changes_lengthen_levels_of_each_kind_and_are_named() {
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            let draft = generate(kind, difficulty, 1, None).unwrap().to_draft();
            check(&draft.titled(Some("Mine".into())).validate().unwrap(), 2000, 3);
        }
    }
}

/// All floor, from corner to corner.
fn open_board(side: usize) -> Level {
    let row = ".".repeat(side) + "\n";
    format!("X{}{}{}O\n", &row[1..], row.repeat(side - 2), &row[..side - 1]).parse().unwrap()
}

#[test]
fn an_open_board_is_soon_barred_where_all_routes_meet_and_stays_plain() {
    assert!(!check(&open_board(61), 200, 3).to_string().contains('E'));
}

#[test]
fn more_changes_are_made_where_three_gain_nothing() {
    check(&Draft::blank(Kind::Walls).validate().unwrap(), 20_000, 8);
    check(&open_board(12), 20_000, 8);
}

#[test]
fn it_ends_with_nothing_where_nothing_helps() {
    for text in ["X..O", "X.#O"] {
        assert_eq!(harder(&text.parse().unwrap(), usize::MAX), None);
    }
}
