//! The generator's promises, judged by the solvers and the rules rather than by its own searches.

use std::collections::{HashSet, VecDeque};

use tumblewall::internal::bloxorz::{self, Effect, Tile};
use tumblewall::internal::generate::{
    Difficulty, Mechanism, Random, Request, Series, generate, smallest_size,
};
use tumblewall::internal::{Cell, Direction, Draft, DraftBoard, Event, Kind, Size};
use tumblewall::{Game, Level, Move, Options, Outcome, solve};

fn levels(kind: Kind, difficulty: Difficulty) -> impl Iterator<Item = Level> {
    (0..10).map(move |seed| generate(kind, difficulty, seed, None).unwrap())
}

fn route(level: &Level) -> Option<tumblewall::Solution> {
    match solve(level, &Options::default()) {
        Outcome::Solved(solution) => Some(solution),
        Outcome::Impossible => None,
        other => panic!("{other}\n{level}"),
    }
}

fn optimum(level: &Level) -> Option<usize> {
    route(level).map(|solution| solution.length())
}

fn board(level: &Level) -> bloxorz::Draft {
    let DraftBoard::Bloxorz(board) = level.to_draft().board else { panic!("not Bloxorz") };
    board
}

/// The optimum once `cells` are `tile`, and every line that needed them is gone.
fn optimum_with(level: &Level, cells: &[Cell], tile: Tile) -> Option<usize> {
    let mut board = board(level);
    for &at in cells {
        board.tiles[at] = tile;
    }
    board.wires.retain_mut(|wire| {
        if let Effect::Switch(actions) = &mut wire.effect {
            actions.retain(|(_, at)| !cells.contains(at));
            if actions.is_empty() {
                board.tiles[wire.at] = Tile::Floor;
            }
        }
        board.tiles[wire.at] != Tile::Floor
    });
    optimum(&Draft::from(board).validate().unwrap())
}

fn check_bloxorz(level: &Level, difficulty: Difficulty) {
    let range = [8..=20, 21..=45, 46..=130][difficulty as usize].clone();
    let shortest = optimum(level).unwrap();
    assert!(range.contains(&shortest), "{shortest} moves\n{level}");
    assert!(difficulty != Difficulty::Hard || !board(level).wires.is_empty(), "{level}");
    check_nothing_is_idle(level, shortest);
}

fn check_nothing_is_idle(level: &Level, shortest: usize) {
    let board = board(level);
    for wire in &board.wires {
        assert_eq!(optimum_with(level, &[wire.at], Tile::Floor), None, "{}\n{level}", wire.at);
    }
    for at in board.tiles.cells_where(Tile::is_bridge) {
        assert_eq!(optimum_with(level, &[at], Tile::Void), None, "{at}\n{level}");
    }
    let fragile: Vec<Cell> = board.tiles.cells_where(|tile| tile == Tile::Fragile).collect();
    let firm = optimum_with(level, &fragile, Tile::Floor).unwrap();
    assert!(fragile.is_empty() || firm < shortest, "{level}");
}

/// The fewest moves out of a maze with no push.
fn walk(level: &Level) -> Option<usize> {
    let DraftBoard::Walls(maze) = level.to_draft().board else { panic!("not a maze") };
    let size = level.size();
    let (mut seen, mut open) = (vec![false; size.area()], VecDeque::from([(maze.start, 0)]));
    while let Some((at, moves)) = open.pop_front() {
        if !size.contains(at) {
            return Some(moves);
        }
        if !std::mem::replace(&mut seen[size.index(at)], true) {
            let ways = Direction::ALL.into_iter().filter(|&way| !maze.has_wall(at, way));
            open.extend(ways.map(|way| (at.towards(way), moves + 1)));
        }
    }
    None
}

fn check_maze(level: &Level, difficulty: Difficulty) {
    assert_eq!(walk(level), None, "no push is needed\n{level}");
    let solution = route(level).unwrap();
    let mut game = Game::new(level);
    let has_trap = solution.moves().iter().any(|&step| {
        let loses = Direction::ALL.map(Move::towards).into_iter().any(|way| {
            let mut astray = game.clone();
            game.preview(way).events.iter().any(|event| matches!(event, Event::Pushed { .. }))
                && astray.play(way).is_ok()
                && astray.solve(&Options::default()) == Outcome::Impossible
        });
        game.play(step).unwrap();
        loses
    });
    assert!(has_trap || difficulty != Difficulty::Hard, "no push loses\n{level}");
}

#[test]
fn bloxorz_levels_fit_their_range_and_need_every_mechanism() {
    for difficulty in Difficulty::ALL {
        let mut texts = Vec::new();
        for level in levels(Kind::Bloxorz, difficulty) {
            assert!(level.size().rows <= 10 && level.size().columns <= 15);
            check_bloxorz(&level, difficulty);
            assert!(!texts.contains(&level.to_string()));
            texts.push(level.to_string());
        }
        let splits = texts.iter().any(|text| text.contains("split"));
        assert_eq!(splits, difficulty == Difficulty::Hard);
    }
}

#[test]
fn mazes_need_pushes_and_grow_longer_with_the_difficulty() {
    let medians = Difficulty::ALL.map(|difficulty| {
        let checked = levels(Kind::Walls, difficulty).inspect(|maze| check_maze(maze, difficulty));
        let mut optima: Vec<_> = checked.map(|maze| optimum(&maze).unwrap()).collect();
        optima.sort_unstable();
        optima[optima.len() / 2]
    });
    assert!(medians[0] < medians[1] && medians[1] < medians[2], "{medians:?}");
}

#[test]
fn every_shape_from_the_smallest_up_keeps_the_promises() {
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            let Size { rows, columns } = smallest_size(kind, difficulty);
            let shapes = [(rows, columns), (rows, 11), (rows, 40), (11, 11), (10, 12), (24, 30)];
            for (seed, (short, long)) in (0..).zip(shapes) {
                // Across the difficulties, each shape comes both ways round.
                let is_tall = (seed + difficulty as u64) % 2 == 1;
                let size = if is_tall { Size::new(long, short) } else { Size::new(short, long) };
                let level = generate(kind, difficulty, seed, Some(size)).unwrap();
                assert_eq!(level.size(), size);
                match kind {
                    Kind::Bloxorz => check_bloxorz(&level, difficulty),
                    Kind::Walls => check_maze(&level, difficulty),
                }
            }
        }
    }
}

#[test]
fn a_size_that_cannot_work_is_refused() {
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            let refusal = |rows, columns| {
                generate(kind, difficulty, 0, Some(Size::new(rows, columns))).unwrap_err()
            };
            let least = smallest_size(kind, difficulty);
            for error in [
                refusal(0, 0),
                refusal(least.rows - 1, 500),
                refusal(least.rows, least.columns - 1),
            ] {
                assert_eq!(error.code(), "too-small");
                assert!(error.help().unwrap().ends_with(&least.to_string()));
            }
            assert_eq!(refusal(u32::MAX, 20).code(), "too-large");
        }
    }
}

fn request(puzzle: Kind, mechanisms: &[Mechanism], lengths: (u32, u32), count: u32) -> Request {
    let (mechanisms, lengths) = (Some(mechanisms.to_vec()), Some(lengths));
    Request {
        puzzle,
        difficulty: None,
        size: None,
        mechanisms,
        lengths,
        ramp: true,
        count,
        seed: 1,
    }
}

/// The levels, each with its optimum.
fn made(request: Request) -> Vec<(Level, usize)> {
    let levels = Series::new(request).unwrap().levels().map(Result::unwrap);
    levels.map(|level| (level.clone(), optimum(&level).unwrap())).collect()
}

fn optima(request: Request) -> Vec<usize> {
    made(request).into_iter().map(|(_, shortest)| shortest).collect()
}

#[test]
fn a_board_has_the_named_mechanisms_alone_and_needs_each() {
    use Mechanism::{Fragile, Split, Switch};
    for subset in 0..8 {
        let all = [Fragile, Switch, Split].into_iter().enumerate();
        let named: Vec<_> = all.filter(|(bit, _)| subset >> bit & 1 == 1).map(|it| it.1).collect();
        for (level, shortest) in made(request(Kind::Bloxorz, &named, (1, 45), 3)) {
            let tiles = board(&level).tiles;
            let cells = |is_it: fn(Tile) -> bool| tiles.cells_where(is_it).collect::<Vec<_>>();
            let fragile = cells(|tile| tile == Tile::Fragile);
            for (mechanism, cells) in [
                (Fragile, &fragile),
                (Switch, &cells(Tile::is_switch)),
                (Switch, &cells(Tile::is_bridge)),
                (Split, &cells(|tile| tile == Tile::Split)),
            ] {
                assert_eq!(!cells.is_empty(), named.contains(&mechanism), "{named:?}\n{level}");
            }
            check_nothing_is_idle(&level, shortest);
            let without = optimum_with(&level, &fragile, Tile::Void);
            assert!(fragile.is_empty() || without.is_none(), "{level}");
        }
    }
}

#[test]
fn a_maze_needs_a_push_or_gains_nothing_by_one() {
    for (maze, _) in made(request(Kind::Walls, &[Mechanism::Push], (1, 30), 8)) {
        assert_eq!(walk(&maze), None, "{maze}");
    }
    for (maze, shortest) in made(request(Kind::Walls, &[], (1, 22), 8)) {
        assert_eq!(walk(&maze), Some(shortest), "{maze}");
    }
}

#[test]
fn a_ramp_rises_evenly_from_end_to_end() {
    let ramp = |puzzle, lengths, count| {
        optima(Request { mechanisms: None, ..request(puzzle, &[], lengths, count) })
    };
    assert_eq!(ramp(Kind::Bloxorz, (4, 124), 5), [4, 34, 64, 94, 124]);
    assert_eq!(ramp(Kind::Walls, (5, 45), 5), [5, 15, 25, 35, 45]);
    for &puzzle in Kind::ALL {
        assert!(ramp(puzzle, (2, 21), 20).into_iter().eq(2..=21));
        assert_eq!(ramp(puzzle, (10, 12), 7), [10, 10, 11, 11, 11, 12, 12]);
    }
    let easy =
        Request { difficulty: Some(Difficulty::Easy), ..request(Kind::Bloxorz, &[], (0, 0), 4) };
    assert_eq!(optima(Request { lengths: None, ..easy }), [8, 12, 16, 20]);
}

#[test]
fn lengths_and_sizes_hold_without_a_ramp() {
    for &puzzle in Kind::ALL {
        let size = Size::new(9, 6);
        let ramp = request(puzzle, &[], (9, 17), 12);
        let levels = made(Request { ramp: false, size: Some(size), mechanisms: None, ..ramp });
        for (level, shortest) in &levels {
            assert!(level.size() == size && (9..=17).contains(shortest), "{shortest}\n{level}");
        }
        assert!(!levels.is_sorted_by_key(|(_, shortest)| shortest));
    }
}

fn sized(puzzle: Kind, named: &[Mechanism], (rows, columns): (u32, u32), length: u32) -> Request {
    Request { size: Some(Size::new(rows, columns)), ..request(puzzle, named, (length, length), 1) }
}

#[test]
fn the_longest_boards_for_their_size_keep_the_promises() {
    let table = [((4, 6), 27, 36), ((6, 6), 44, 60), ((8, 8), 76, 89), ((15, 10), 158, 180)];
    for (size, plain, with_fragile) in table {
        for (named, length) in [([].as_slice(), plain), (&[Mechanism::Fragile], with_fragile)] {
            let longest = sized(Kind::Bloxorz, named, size, length);
            let wide = Series::new(Request { lengths: Some((20, 999)), ..longest.clone() });
            assert_eq!(wide.unwrap().narrowed_lengths(), Some(&(20..=length)));
            let (level, shortest) = &made(longest)[0];
            assert_eq!((level.size(), *shortest), (Size::new(size.0, size.1), length as usize));
            let fragile: Vec<_> =
                board(level).tiles.cells_where(|it| it == Tile::Fragile).collect();
            assert_eq!(fragile.is_empty(), named.is_empty(), "{level}");
            assert!(named.is_empty() || optimum_with(level, &fragile, Tile::Void).is_none());
            check_nothing_is_idle(level, *shortest);
        }
    }
}

#[test]
fn no_length_is_missing_on_the_smallest_board() {
    let all =
        Request { lengths: Some((13, 36)), count: 24, ..sized(Kind::Bloxorz, &[], (4, 6), 0) };
    assert!(optima(Request { mechanisms: None, ..all }).into_iter().eq(13..=36));
}

#[test]
fn a_small_maze_can_lead_through_nearly_every_cell() {
    let (pushed, shortest) = &made(sized(Kind::Walls, &[Mechanism::Push], (4, 4), 15))[0];
    assert_eq!((*shortest, walk(pushed)), (15, None));
    let (walked, shortest) = &made(sized(Kind::Walls, &[], (4, 4), 16))[0];
    assert_eq!((*shortest, walk(walked)), (16, Some(16)));
}

#[test]
fn a_difficulty_alone_keeps_to_the_designed_lengths() {
    let medium = Request { lengths: None, count: 2, ..sized(Kind::Bloxorz, &[], (6, 8), 0) };
    assert_eq!(optima(medium), [21, 24]);
}

#[test]
fn no_level_comes_twice_and_too_few_are_told() {
    let many = Request { count: 1000, ..sized(Kind::Walls, &[], (3, 3), 9) };
    let mut texts = Vec::new();
    let mut levels = Series::new(many).unwrap().levels();
    let error = levels.find_map(|level| level.map(|it| texts.push(it.to_string())).err()).unwrap();
    assert_eq!(error.code(), "too-few");
    assert!(error.to_string().contains(&format!("after {} levels", texts.len())), "{error}");
    assert!(texts.len() > 20 && HashSet::<_>::from_iter(&texts).len() == texts.len());
}

#[test]
fn lengths_out_of_reach_are_left_out_and_told() {
    let wide =
        Request { size: Some(Size::new(6, 8)), ..request(Kind::Bloxorz, &[], (0, u32::MAX), 2) };
    let used = Series::new(wide.clone()).unwrap().narrowed_lengths().unwrap().clone();
    assert_eq!(optima(wide), [*used.start() as usize, *used.end() as usize]);
    assert_eq!(
        Series::new(request(Kind::Bloxorz, &[], (5, 9), 2)).unwrap().narrowed_lengths(),
        None
    );
}

#[test]
fn a_request_that_cannot_be_met_is_refused_before_any_search() {
    use Kind::{Bloxorz, Walls};
    use Mechanism::{Fragile, Push, Split, Switch};
    for (puzzle, named, lengths, size, code) in [
        (Walls, [Fragile].as_slice(), (5, 9), None, "no-such-mechanism"),
        (Bloxorz, &[Push], (5, 9), None, "no-such-mechanism"),
        (Bloxorz, &[], (9, 5), None, "bad-lengths"),
        (Bloxorz, &[], (0, 1), None, "too-short"),
        (Bloxorz, &[Switch, Split], (2, 5), None, "too-short"),
        (Bloxorz, &[], (5000, 6000), None, "too-long"),
        (Bloxorz, &[], (60, 70), Some((4, 6)), "too-long"),
        (Walls, &[Push], (60, 70), Some((4, 6)), "too-long"),
        (Bloxorz, &[Fragile, Switch, Split], (5, 90), Some((4, 6)), "too-small"),
        (Bloxorz, &[], (5, 9), Some((0, 0)), "too-small"),
        (Walls, &[], (5, 9), Some((1, 9)), "too-small"),
        (Walls, &[], (5, 9), Some((30, 30)), "too-large"),
        (Bloxorz, &[], (5, 9), Some((u32::MAX, 30)), "too-large"),
    ] {
        let size = size.map(|(rows, columns)| Size::new(rows, columns));
        let refusal =
            Series::new(Request { size, ..request(puzzle, named, lengths, 1) }).err().unwrap();
        assert_eq!(refusal.code(), code, "{refusal}");
    }
}

/// The tests in `www/tests/built` hold the wasm to the same file.
#[test]
fn a_seed_gives_the_frozen_level() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/generate-samples.txt");
    let mut made = Vec::new();
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            for seed in [1, 2] {
                made.push(generate(kind, difficulty, seed, None).unwrap().to_string());
            }
        }
    }
    for (puzzle, named, size, length) in [
        (Kind::Bloxorz, Mechanism::Fragile, (6, 6), 56),
        (Kind::Walls, Mechanism::Push, (4, 6), 21),
    ] {
        let series = Series::new(sized(puzzle, &[named], size, length)).unwrap();
        made.extend(series.levels().map(|level| level.unwrap().to_string()));
    }
    if std::env::var_os("UPDATE_SAMPLES").is_some() {
        std::fs::write(path, made.join("\n")).unwrap();
    }
    let frozen = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert_eq!(made.join("\n"), frozen, "if this is meant, run again with UPDATE_SAMPLES=1");
}

#[test]
fn random_numbers_cover_their_range_and_no_more() {
    let mut random = Random::new(7);
    let mut drawn: Vec<i32> = (0..200).map(|_| random.between(-2, 3)).collect();
    drawn.sort_unstable();
    drawn.dedup();
    assert_eq!(drawn, [-2, -1, 0, 1, 2, 3]);
    assert!((0..200).all(|_| random.chance(100) && !random.chance(0)));
}
