//! Holds the Wall Pushers solver to a plain search over whole positions.

use std::collections::HashSet;

use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tumblewall::internal::{
    Cell, Direction, Draft, DraftBoard, Grid, Puzzle, PuzzleDraft, Search, Size, walls,
};
use tumblewall::{Game, Level, Move, Options, Outcome};

const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// The oracle gives up after this many positions.
const ORACLE_POSITIONS: usize = 3000;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn level(maze: &walls::Draft) -> Level {
    Draft::from(maze.clone()).validate().unwrap()
}

/// Mazes with `density` percent of their inner walls, and exits only at the top and the left.
fn mazes(
    sides: std::ops::RangeInclusive<u32>,
    density: std::ops::Range<u32>,
) -> impl Strategy<Value = walls::Draft> {
    (sides.clone(), sides, density).prop_perturb(|(rows, columns, density), mut random| {
        let size = Size::new(rows, columns);
        let mut any_cell = || size.cell(random.next_u32() as usize % size.area());
        let mut maze = walls::Draft { walls: Grid::filled(size, 15), start: any_cell() };
        for Cell { row, column } in [any_cell(), any_cell()] {
            match (row + column) % 3 {
                0 => maze.set_wall(Cell::new(0, column), Direction::Up, false),
                1 => maze.set_wall(Cell::new(row, 0), Direction::Left, false),
                _ => {}
            }
        }
        for at in size.cells() {
            for side in [Direction::Right, Direction::Down] {
                if size.contains(at.towards(side)) {
                    maze.set_wall(at, side, random.next_u32() % 100 < density);
                }
            }
        }
        maze
    })
}

/// The same puzzle beside solid cells, which makes it too large for the bitboards.
fn enlarged(maze: &walls::Draft) -> walls::Draft {
    let size = Size::new(maze.walls.size().rows + 8, maze.walls.size().columns + 8);
    let sums = size.cells().map(|at| maze.walls.get(at).unwrap_or(15)).collect();
    walls::Draft { walls: Grid::new(size, sums), start: maze.start }
}

/// The same puzzle turned half-way round, with its exits at the bottom and the right.
fn turned(maze: &walls::Draft) -> walls::Draft {
    let size = maze.walls.size();
    let sums = maze.walls.values().iter().rev().map(|sum| (sum << 2 | sum >> 2) & 15).collect();
    let start = size.cell(size.area() - 1 - size.index(maze.start));
    walls::Draft { walls: Grid::new(size, sums), start }
}

fn successors(rules: &walls::Level, from: &walls::Position) -> Vec<walls::Position> {
    let after = |step| {
        let mut position = from.clone();
        rules.step(&mut position, step, &mut ()).is_ok().then_some(position)
    };
    MOVES.into_iter().filter_map(after).collect()
}

struct TooManyPositions;

/// The length of a shortest solution, by the rules alone.
fn oracle(rules: &walls::Level, from: &walls::Position) -> Result<Option<usize>, TooManyPositions> {
    let mut expanded = 0;
    let next = |position: &walls::Position| {
        expanded += 1;
        if expanded > ORACLE_POSITIONS { Vec::new() } else { successors(rules, position) }
    };
    let path = bfs(from, next, |position| rules.is_won(position));
    if expanded > ORACLE_POSITIONS {
        Err(TooManyPositions)
    } else {
        Ok(path.map(|path| path.len() - 1))
    }
}

/// The length of a shortest way out if walls sprang back behind the walker: a lower bound.
fn relaxed_length(maze: &walls::Draft) -> Option<usize> {
    let inside = |at| maze.walls.size().contains(at);
    let next = |&(at, came, pushed): &(Cell, Option<Direction>, bool)| {
        Direction::ALL.into_iter().filter_map(move |side| {
            let to = at.towards(side);
            let pushes = maze.has_wall(at, side) || (pushed && came == Some(side));
            let is_stuck = pushes && (!inside(to) || maze.has_wall(to, side));
            (!is_stuck && came != Some(side.opposite())).then_some((to, Some(side), pushes))
        })
    };
    bfs(&(maze.start, None, false), next, |&(at, ..)| !inside(at)).map(|path| path.len() - 1)
}

/// Solves in slices of `work`, and replays the solution.
fn solved_length(game: &Game, work: u64) -> Option<usize> {
    length_found(game, game.search(&Options::default()), work)
}

fn each_method_finds(game: &Game, expected: Option<usize>) {
    for (name, search) in game.search_by_each_method(&Options::default()) {
        assert_eq!(length_found(game, search, 50), expected, "{name} on {}", game.level());
    }
}

fn length_found(game: &Game, mut search: Search, work: u64) -> Option<usize> {
    match std::iter::repeat_with(|| search.advance(work)).flatten().next().unwrap() {
        Outcome::Solved(solution) => {
            let mut game = game.clone();
            solution.moves().iter().for_each(|&step| game.play(step).unwrap());
            assert!(game.is_won());
            assert!(search.progress().depth as usize <= solution.length());
            Some(solution.length())
        }
        Outcome::Impossible => None,
        outcome => panic!("{outcome}"),
    }
}

fn length_of(maze: &walls::Draft) -> Option<usize> {
    solved_length(&Game::new(&level(maze)), 3)
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn it_agrees_with_the_oracle_from_any_position(
        maze in mazes(1..=5, 20..75),
        opening in prop::collection::vec(prop::sample::select(&MOVES[..]), 0..10),
        work in 1..5_u64,
    ) {
        for maze in [turned(&maze), enlarged(&maze), turned(&enlarged(&maze)), maze] {
            let mut game = Game::new(&level(&maze));
            let rules = maze.validate().unwrap();
            let mut position = rules.start();
            for &step in &opening {
                if game.play(step).is_ok() {
                    rules.step(&mut position, step, &mut ()).unwrap();
                }
            }
            let found = solved_length(&game, work);
            if let Ok(expected) = oracle(&rules, &position) {
                prop_assert_eq!(found, expected);
                if !game.is_won() {
                    each_method_finds(&game, expected);
                }
            }
        }
    }

    #[test]
    fn the_reach_holds_every_cell_that_the_walker_can_enter(maze in mazes(1..=5, 45..80)) {
        let mut search = Search::from_start(&level(&maze), &Options::default());
        if search.finish() == Outcome::Impossible {
            let (rules, reach) = (maze.validate().unwrap(), search.reach());
            for position in bfs_reach(rules.start(), |from| successors(&rules, from)).take(500) {
                prop_assert!(reach[rules.size().index(position.walker)]);
            }
        }
    }

    #[test]
    fn the_widest_and_tallest_bitboards_work(length in 60..=66_u32, start in 0..60, wall in 0..59) {
        for (size, along) in
            [(Size::new(1, length), Direction::Right), (Size::new(length, 1), Direction::Down)]
        {
            let start = size.cell(start as usize);
            let mut maze = walls::Draft { walls: Grid::filled(size, 15), start };
            size.cells().for_each(|at| maze.set_wall(at, along, size.index(at) == wall as usize));
            let is_ahead = size.index(start) <= wall as usize;
            let expected = (!is_ahead).then(|| size.area() - size.index(start));
            prop_assert_eq!(length_of(&maze), expected);
            prop_assert_eq!(length_of(&turned(&maze)), expected);
        }
    }
}

/// The mazes that differ from this one by one wall.
fn neighbours(maze: &walls::Draft) -> impl Iterator<Item = walls::Draft> {
    maze.walls.size().cells().flat_map(move |at| {
        [Direction::Left, Direction::Up].map(|side| {
            let mut other = maze.clone();
            other.set_wall(at, side, !maze.has_wall(at, side));
            other
        })
    })
}

/// A legal solution as short as the relaxation's is shortest. The other mazes are the ones that make
/// the search learn. They are rare, so many are sifted, and then the neighbours of those found.
#[test]
fn it_agrees_with_the_oracle_where_the_relaxation_is_wrong() {
    let (mut runner, mazes) = (TestRunner::new(config(0)), mazes(3..=6, 40..65));
    let mut candidates = Vec::new();
    // How many the oracle has confirmed as impossible, and as longer.
    let mut confirmed = [0, 0];
    for _ in 0..30_000 {
        let maze = candidates.pop();
        let is_fresh = maze.is_none();
        let maze = maze.unwrap_or_else(|| mazes.new_tree(&mut runner).unwrap().current());
        let found = length_of(&maze);
        if found == relaxed_length(&maze) {
            continue;
        }
        if is_fresh {
            candidates.extend(neighbours(&maze));
        }
        assert_eq!(length_of(&turned(&enlarged(&maze))), found, "{}", level(&maze));
        let (count, rules) =
            (&mut confirmed[usize::from(found.is_some())], maze.clone().validate().unwrap());
        if *count < 100
            && let Ok(expected) = oracle(&rules, &rules.start())
        {
            assert_eq!(found, expected, "{}", level(&maze));
            each_method_finds(&Game::new(&level(&maze)), expected);
            *count += 1;
        }
    }
    assert!(confirmed.iter().all(|&count| count >= 50), "only {confirmed:?} were checked");
}

/// The answers were confirmed by a separate implementation, in C++.
#[test]
fn bred_mazes_keep_their_answers() {
    let levels: Vec<Level> =
        tumblewall::read(include_str!("../data/traps.txt")).map(Result::unwrap).collect();
    assert!(!levels.is_empty());
    let answers = include_str!("../data/traps.answers").lines();
    assert_eq!(levels.len(), answers.clone().count());
    for (level, answer) in levels.iter().zip(answers) {
        let DraftBoard::Walls(maze) = level.to_draft().board else { panic!("not a maze") };
        assert_eq!(length_of(&maze), answer.parse().ok(), "{level}");
        assert_eq!(length_of(&turned(&maze)), answer.parse().ok(), "{level}");
    }
}

/// Corridors that go down like stairs, side by side. A route comes to
/// the exit only by crossing itself, in any of exponentially many ways.
#[test]
fn a_staircase_pattern_takes_work_in_proportion_to_its_cells() {
    for side in [42, 82, 162] {
        let size = Size::new(side, side);
        let mut maze = walls::Draft { walls: Grid::filled(size, 15), start: Cell::new(0, 0) };
        for at in size.cells().filter(|at| (at.column + at.row / 2) % 2 == 0) {
            let beside = at.towards(Direction::Right);
            if at.row % 2 == 0 && size.contains(beside) {
                maze.set_wall(at, Direction::Right, false);
            }
        }
        for at in size.cells().filter(|at| (at.column + at.row / 2) % 2 == 1) {
            maze.set_wall(at, Direction::Down, at.row == side as i32 - 1);
        }
        maze.set_wall(size.cell(size.area() - 1), Direction::Right, false);
        assert!(relaxed_length(&maze).is_some());
        let mut search = Search::from_start(&level(&maze), &Options::default());
        assert_eq!(search.advance(40_000 + 200 * size.area() as u64), Some(Outcome::Impossible));
    }
}

/// One corridor that winds through every cell, from the top left to an exit at its end.
fn serpentine(width: u32) -> walls::Draft {
    let size = Size::new(width, width);
    let mut maze = walls::Draft { walls: Grid::filled(size, 15), start: Cell::new(0, 0) };
    let mut at = maze.start;
    while size.contains(at) {
        let along = if at.row % 2 == 0 { Direction::Right } else { Direction::Left };
        let onward = if size.contains(at.towards(along)) { along } else { Direction::Down };
        maze.set_wall(at, onward, false);
        at = at.towards(onward);
    }
    maze
}

#[test]
fn a_solution_may_be_longer_than_a_stored_distance() {
    let maze = serpentine(270);
    let expected = relaxed_length(&maze);
    assert!(expected > Some(u16::MAX.into()));
    assert_eq!(solved_length(&Game::new(&level(&maze)), 1000), expected);
}

#[test]
fn a_slice_does_a_small_part_of_the_work() {
    let mut search = Search::from_start(&level(&serpentine(100)), &Options::default());
    for slice in 1..=20 {
        assert_eq!(search.advance(100), None);
        assert!((100 * slice..110 * slice).contains(&search.progress().states));
    }
    assert!(search.progress().depth > 100);
}

#[test]
fn too_little_memory_gives_unknown_and_never_a_wrong_answer() {
    let level = level(&serpentine(20));
    let solve = |bytes| tumblewall::solve(&level, &Options::default().memory_limit(bytes));
    let right = solve(usize::MAX);
    let is_unknown = |bytes| match solve(bytes) {
        Outcome::Unknown(_) => true,
        outcome => {
            assert_eq!(outcome, right);
            false
        }
    };
    let seen: HashSet<bool> = (0..200_000).step_by(500).map(is_unknown).collect();
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_reach_ends_at_walls_that_cannot_move() {
    // The first wall moves once, and then has another behind it.
    let level: Level = "1 1 5 1\n15 11 14 15 15".parse().unwrap();
    let mut search = Search::from_start(&level, &Options::default());
    assert_eq!(search.finish(), Outcome::Impossible);
    assert_eq!(search.reach(), [true, true, false, false, false]);
}
