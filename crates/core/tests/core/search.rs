//! Holds the textbook searches to the main solver, and to counts that were derived apart from them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::Write;

use pathfinding::prelude::{dijkstra, dijkstra_all};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tumblewall::internal::edit::toggled;
use tumblewall::internal::search::{
    Algorithm, Costs, Record, Run, RunSettings, StateGraph, Stats, parse_order,
};
use tumblewall::internal::{
    Board, Cell, Direction, Draft, Event, Grid, Piece, Puzzle, Size, walls,
};
use tumblewall::{Game, Level, Move, Options, Outcome, Position, solve};

const OPEN: &str = "X.....\n......\n...O..";
const SPLIT: &str = "X..T###.....\n....###....O\nsplit 1,4 to 2,10 1,8";
const BRIDGES: &str = "..s.##..H####\n....##...##..\nX...--...--.O\n....##...##..\n\
    switch 1,3 toggle 3,5 3,6\nswitch 1,9 on 3,10 3,11";
const MAZE: &str = "1 3\n15 7 11 12 11 6\n11 12 11 6 11 4\n3 14 15 9 10 12\n13 11 10 10 10 14";

fn run(level: &Level, settings: &RunSettings, options: &Options) -> (Outcome, Stats) {
    let mut run = Run::new(level, settings, options);
    loop {
        if let Some(outcome) = run.advance(u64::MAX) {
            return (outcome, run.stats());
        }
    }
}

fn search(text: &str, settings: &RunSettings) -> (Outcome, [u64; 3]) {
    let (outcome, stats) = run(&text.parse().unwrap(), settings, &Options::default());
    (outcome, [stats.expanded, stats.generated, stats.largest_frontier])
}

fn length(outcome: &Outcome) -> Option<usize> {
    match outcome {
        Outcome::Solved(solution) => Some(solution.length()),
        Outcome::Impossible => None,
        other => panic!("{other:?}"),
    }
}

/// Expanded, generated, largest frontier and length, in the order of `Algorithm::ALL`. They come
/// from a Python program with its own rules, whose depth-first searches are recursive.
/// A length of 0 is a search that reached its budget.
#[rustfmt::skip]
const COUNTS: [(&str, &str, bool, [[u64; 4]; 6]); 5] = [
    (OPEN, "UDLR", true, [
        [16, 41, 8, 4], [24, 66, 17, 24], [18, 48, 5, 4],
        [5, 14, 6, 4], [5, 14, 6, 4], [5, 14, 5, 4],
    ]),
    (OPEN, "RDLU", false, [
        [32, 86, 55, 4], [6, 15, 10, 6], [21, 55, 7, 4],
        [7, 20, 14, 4], [7, 20, 14, 4], [7, 20, 7, 4],
    ]),
    (SPLIT, "URDL", true, [
        [49, 173, 18, 7], [21, 53, 16, 7], [107, 345, 15, 7],
        [9, 32, 17, 7], [12, 48, 20, 7], [28, 96, 15, 7],
    ]),
    (BRIDGES, "UDLR", true, [
        [160, 389, 23, 19], [178, 442, 70, 56], [3730, 9467, 20, 19],
        [69, 165, 28, 21], [135, 330, 33, 19], [1100, 2812, 11, 19],
    ]),
    (MAZE, "NESW", true, [
        [173, 377, 45, 12], [20, 45, 15, 20], [539, 1147, 11, 12],
        [38, 82, 13, 12], [41, 89, 19, 12], [87, 184, 8, 12],
    ]),
];

#[test]
fn counts_match_those_of_another_program() {
    for (text, order, visited, rows) in COUNTS {
        for (algorithm, expected) in Algorithm::ALL.iter().copied().zip(rows) {
            let order = parse_order(order).unwrap();
            let (outcome, [expanded, generated, frontier]) = search(
                text,
                &RunSettings { algorithm, order, visited, budget: 5000, ..RunSettings::default() },
            );
            let length = if let Outcome::Solved(found) = outcome { found.length() } else { 0 };
            let found = [expanded, generated, frontier, length as u64];
            assert_eq!(found, expected, "{algorithm:?} on\n{text}");
        }
    }
}

#[test]
fn a_runaway_stops_at_its_budget_and_says_so() {
    for &algorithm in Algorithm::ALL {
        let settings =
            RunSettings { algorithm, visited: false, budget: 300, ..RunSettings::default() };
        let (outcome, [expanded, ..]) = search("X...#O", &settings);
        let Outcome::Unknown(reason) = outcome else { panic!("{algorithm:?}: {outcome}") };
        assert_eq!(reason.to_string(), "the search stopped at its budget of 300 expanded states");
        assert_eq!(expanded, 300);
    }
}

#[test]
fn a_runaway_stops_at_the_memory_limit() {
    let settings = RunSettings { visited: false, budget: u64::MAX, ..RunSettings::default() };
    let options = Options::default().memory_limit(1 << 20);
    let (outcome, _) = run(&"X...#O".parse().unwrap(), &settings, &options);
    let Outcome::Unknown(reason) = outcome else { panic!("{outcome}") };
    assert!(reason.to_string().ends_with("(limit: 1 MB)"));
}

#[test]
fn an_order_names_each_direction_once() {
    let clockwise = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    for text in ["URDL", "nesw", " U, R, D, L "] {
        assert_eq!(parse_order(text), Ok(clockwise));
    }
    for text in ["", "URD", "URDLU", "URDN", "URDX", "ÜRDL"] {
        assert_eq!(parse_order(text).unwrap_err().code(), "bad-order");
    }
}

#[test]
fn with_no_costs_uniform_cost_search_is_breadth_first() {
    let ucs = RunSettings { algorithm: Algorithm::UniformCost, ..RunSettings::default() };
    for text in [OPEN, SPLIT, BRIDGES, MAZE] {
        assert_eq!(search(text, &ucs), search(text, &RunSettings::default()));
    }
}

#[test]
fn costs_are_whole_numbers_from_one_with_known_names() {
    let written = |text: &str| text.parse::<Costs>().map(|costs| costs.to_string());
    assert_eq!(written(" Bridge=2,\tfragile=3 push=1").unwrap(), "fragile=3,bridge=2");
    for text in
        ["fragile", "push=0", "push=-1", "push=1.5", "push=1000001", "ice=2", "push=2 push=2"]
    {
        assert_eq!(written(text).unwrap_err().code(), "bad-costs", "{text}");
    }
}

#[test]
fn a_toggle_changes_plain_tiles_and_walls_only() {
    let toggle = |text: &str, column| {
        toggled(&text.parse().unwrap(), Cell::new(0, column), Direction::Right)
    };
    assert_eq!(toggle("X.#O", 1), "X##O".parse().ok());
    assert_eq!(toggle("X.#O", 2), "X..O".parse().ok());
    assert_eq!([0, 3, 4].map(|column| toggle("X.#O", column)), [None, None, None]);
    assert_eq!(toggle("X..T.....O\nsplit 1,4 to 1,6 1,8", 5), None);
    assert_eq!(toggle("1 1 2 1\n11 10", 0), Some("1 1 2 1\n15 11".parse().unwrap()));
}

fn board() -> impl Strategy<Value = Level> {
    (1..=4_usize, 5..=7_usize).prop_perturb(|(rows, columns), mut rng| {
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let area = rows * columns;
        let name = |at: usize| format!("{},{}", at / columns + 1, at % columns + 1);
        loop {
            let mut tiles: Vec<u8> = (0..area).map(|_| b"...........#E"[below(13)]).collect();
            let mut lines = String::new();
            for _ in 0..below(4) {
                let ([at, a, b], tile) = ([(); 3].map(|()| below(area)), b"sHTT"[below(4)]);
                tiles[at] = tile;
                if tile == b'T' {
                    write!(lines, "\nsplit {} to {} {}", name(at), name(a), name(b)).unwrap();
                } else {
                    tiles[a] = b"+-"[below(2)];
                    write!(lines, "\nswitch {} toggle {}", name(at), name(a)).unwrap();
                }
            }
            tiles[below(area)] = b'X';
            tiles[below(area)] = b'O';
            let grid = String::from_utf8(tiles.chunks(columns).collect::<Vec<_>>().join(&b'\n'));
            if let Ok(level) = format!("{rows} {columns}\n{}{lines}", grid.unwrap()).parse() {
                break level;
            }
        }
    })
}

fn maze() -> impl Strategy<Value = Level> {
    (1..=3_u32, 1..=4_u32).prop_perturb(|(rows, columns), mut rng| {
        let size = Size::new(rows, columns);
        let start = size.cell(rng.next_u32() as usize % size.area());
        let mut maze = walls::Draft { walls: Grid::filled(size, 0), start };
        for at in size.cells() {
            for side in Direction::ALL {
                let tenths = if size.contains(at.towards(side)) { 4 } else { 9 };
                maze.set_wall(at, side, rng.next_u32() % 10 < tenths);
            }
        }
        Draft::from(maze).validate().unwrap()
    })
}

fn order() -> impl Strategy<Value = [Direction; 4]> {
    Just(Direction::ALL).prop_shuffle()
}

/// The position at the end of a node's path.
fn game_at(level: &Level, record: &Record, node: usize) -> Game {
    if record.parent.0[node] as usize == node {
        return Game::new(level);
    }
    let mut game = game_at(level, record, record.parent.0[node] as usize);
    let swap = if record.swaps.0[node] == 1 { "X" } else { "" };
    for step in Move::parse_all(&format!("{swap}{}", &record.letters[node..=node])).unwrap() {
        game.play(step).unwrap();
    }
    game
}

/// Of floor, fragile, bridge, switch, split and push.
type Prices = [u64; 6];

/// A move's cost, from what it reports and the level's text alone.
fn price(events: &[Event], prices: Prices, rows: &[&str]) -> u64 {
    let tile = |at: Cell| match rows[at.row as usize].as_bytes()[at.column as usize] {
        b'E' => prices[1],
        b'+' | b'-' => prices[2],
        b's' | b'H' => prices[3],
        b'T' => prices[4],
        _ => prices[0],
    };
    match *events {
        [Event::Moved { .. }, Event::Pushed { .. }, ..] => prices[5],
        [Event::Moved { to: Piece::Walker { .. } }, ..] => prices[0],
        [Event::Moved { to: Piece::Cubes { active, .. } }, ..] => tile(active),
        [Event::Moved { to }, ..] => to.cells().map(tile).into_iter().max().unwrap(),
        _ => 0,
    }
}

/// The least cost by the `pathfinding` crate, and the cost of these moves.
fn priced<P: Puzzle>(level: &P, text: &str, prices: Prices, moves: &[Move]) -> (Option<u64>, u64) {
    let rows: Vec<_> = text.lines().skip(1).collect();
    let step = |from: &P::Position, step| {
        let (mut next, mut events) = (from.clone(), Vec::new());
        level.step(&mut next, step, &mut events).ok()?;
        Some((next, price(&events, prices, &rows)))
    };
    let all = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Swap];
    let next = |from: &P::Position| all.map(|each| step(from, each)).into_iter().flatten();
    let least = dijkstra(&level.start(), next, |position| level.is_won(position));
    let (end, paid) = moves.iter().fold((level.start(), 0), |(from, paid), &each| {
        step(&from, each).map(|(next, cost)| (next, paid + cost)).unwrap()
    });
    assert!(moves.is_empty() || level.is_won(&end));
    (least.map(|(_, cost)| cost), paid)
}

/// Follows the table's moves through the rules, and checks its distances.
fn check_states<P: Puzzle>(level: &P, rows: &[String]) {
    let after = |from: &P::Position, moves: &[Move]| {
        let mut next = from.clone();
        moves.iter().try_for_each(|&step| level.step(&mut next, step, &mut ())).ok()?;
        Some(next)
    };
    // Of two cubes, the first in reading order is the active one.
    let plain = |position: P::Position| match P::piece(&position) {
        Piece::Cubes { active, idle } if idle < active => after(&position, &[Move::Swap]).unwrap(),
        _ => position,
    };
    let successors = |from: &P::Position| -> Vec<_> {
        let steps = [Move::Up, Move::Down, Move::Left, Move::Right];
        let moves = steps.map(|step| vec![step]).into_iter();
        let moves = moves.chain(steps.map(|step| vec![Move::Swap, step]));
        let moves = moves.filter(|_| !level.is_won(from));
        moves.filter_map(|moves| Some((plain(after(from, &moves)?), moves))).collect()
    };
    let next = |from: &P::Position| successors(from).into_iter().map(|(to, _)| (to, 1_usize));
    let reached = dijkstra_all(&level.start(), next);
    assert_eq!(rows.len(), reached.len() + 1);

    let to_goal = |state: usize| rows[state].rsplit(',').nth(1).unwrap().parse::<u32>().ok();
    let mut positions = HashMap::from([(0, level.start())]);
    for (state, row) in rows.iter().enumerate() {
        let position = positions[&state].clone();
        let [first, second] = P::piece(&position).cells();
        assert!(row.starts_with(&format!("{state},")));
        assert!(row.contains(&format!(",{first},{second},")));
        let cells: Vec<_> = row.trim_end().rsplitn(4, ',').collect();
        let from_start = reached.get(&position).map_or(0, |&(_, moves)| moves);
        assert_eq!(cells[2].parse(), Ok(from_start));
        let listed: Vec<_> = cells[0].split_terminator(' ').collect();
        assert_eq!(listed.len(), successors(&position).len());
        let mut onward = Vec::new();
        for (link, (to, moves)) in listed.into_iter().zip(successors(&position)) {
            let (letters, number) = link.split_once('=').unwrap();
            assert_eq!(Move::parse_all(letters), Ok(moves));
            let number = number.parse().unwrap();
            assert!(*positions.entry(number).or_insert_with(|| to.clone()) == to);
            onward.extend(to_goal(number).map(|moves| moves + 1));
        }
        // Only the true distances keep this rule at every state.
        let least = if level.is_won(&position) { Some(0) } else { onward.into_iter().min() };
        assert_eq!(to_goal(state), least);
    }
    assert_eq!(positions.values().collect::<HashSet<_>>().len(), rows.len());
}

/// A reader's breadth-first search: its moves, and how many positions it expanded and generated.
fn search_positions(level: &Level) -> (Option<Vec<Move>>, [u64; 2]) {
    let mut seen = HashSet::from([level.start()]);
    let mut queue = VecDeque::from([(level.start(), Vec::new())]);
    let (mut expanded, mut generated) = (0, 0);
    while let Some((from, route)) = queue.pop_front() {
        if from.is_won() {
            return (Some(route), [expanded, generated]);
        }
        assert_eq!(Position::unpack(level, from.piece(), &from.pack()), from);
        expanded += 1;
        for (moves, position) in from.successors() {
            generated += 1;
            if seen.insert(position.clone()) {
                queue.push_back((position, [&route, moves].concat()));
            }
        }
    }
    (None, [expanded, generated])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn answers_agree_with_the_solver(
        level in prop_oneof![board(), maze()],
        order in order(),
        visited: bool,
    ) {
        let best = length(&solve(&level, &Options::default()));
        for &algorithm in Algorithm::ALL {
            let budget = if visited && best.is_some() { 1_000_000 } else { 3000 };
            let settings = RunSettings { algorithm, order, visited, budget, ..RunSettings::default() };
            let (outcome, stats) = run(&level, &settings, &Options::default());
            if stats.expanded == 3000 && matches!(outcome, Outcome::Unknown(_)) {
                continue;
            }
            prop_assert_eq!(length(&outcome).is_some(), best.is_some());
            if let Outcome::Solved(solution) = outcome {
                prop_assert!(!algorithm.is_optimal() || Some(solution.length()) == best);
                let mut game = Game::new(&level);
                solution.moves().iter().try_for_each(|&step| game.play(step)).unwrap();
                prop_assert!(game.is_won());
            }
        }
    }

    #[test]
    fn a_plain_search_of_positions_is_optimal_and_the_textbook_one(
        level in prop_oneof![board(), board(), maze()],
    ) {
        let (route, counts) = search_positions(&level);
        let (_, stats) = run(&level, &RunSettings::default(), &Options::default());
        prop_assert_eq!(counts, [stats.expanded, stats.generated], "{}", level);
        let paid = |route: &Vec<Move>| route.iter().filter(|&&step| step != Move::Swap).count();
        prop_assert_eq!(route.as_ref().map(paid), length(&solve(&level, &Options::default())));
        prop_assert!(route.is_none_or(|route| level.start().play(&route).unwrap().is_won()));
    }

    #[test]
    fn costs_agree_with_the_pathfinding_crate(
        level in prop_oneof![board(), board(), maze()],
        order in order(),
        prices in prop::array::uniform6(prop_oneof![5 => 1..6_u64, 1 => Just(1_000_000)]),
    ) {
        let names = ["floor", "fragile", "bridge", "switch", "split", "push"];
        let list: Vec<_> = names.iter().zip(prices).map(|(name, cost)| format!("{name}={cost}")).collect();
        let (costs, text) = (list.join(" ").parse().unwrap(), level.to_string());
        for algorithm in [Algorithm::UniformCost, Algorithm::AStar, Algorithm::BreadthFirst] {
            let settings = RunSettings { algorithm, order, costs, ..RunSettings::default() };
            let mut run = Run::new(&level, &settings, &Options::default());
            let outcome = run.advance(u64::MAX).unwrap();
            let moves = if let Outcome::Solved(found) = &outcome { found.moves() } else { &[] };
            let (least, paid) = match level.board() {
                Board::Bloxorz(board) => priced(&**board, &text, prices, moves),
                Board::Walls(maze) => priced(&**maze, &text, prices, moves),
            };
            prop_assert_eq!(run.cost(), least.map(|_| paid), "{}", text);
            prop_assert!(!settings.is_optimal() || run.cost() == least, "{text}");
        }
    }

    #[test]
    fn the_heuristic_is_admissible_and_consistent(level in prop_oneof![board(), maze()]) {
        let settings = RunSettings { budget: 150, ..RunSettings::default() };
        let mut run = Run::new(&level, &settings, &Options::default());
        run.advance(u64::MAX);
        let record = run.record();
        for (node, &h) in record.h.0.iter().enumerate() {
            let rest = length(&game_at(&level, &record, node).solve(&Options::default()));
            prop_assert!(rest.is_none_or(|rest| h as usize <= rest), "{level}");
            prop_assert!(record.h.0[record.parent.0[node] as usize] <= h + 1);
        }
    }

    #[test]
    fn the_table_of_states_agrees_with_the_rules(level in prop_oneof![board(), maze()]) {
        let graph = StateGraph::of(&level, 500, &Options::default());
        prop_assume!(graph.is_ok());
        let rows: Vec<_> = graph.unwrap().csv_rows().collect();
        match level.board() {
            Board::Bloxorz(board) => check_states(&**board, &rows),
            Board::Walls(maze) => check_states(&**maze, &rows),
        }
    }

    #[test]
    fn slices_change_nothing(level in board(), algorithm in prop::sample::select(Algorithm::ALL)) {
        let settings = RunSettings { algorithm, budget: 2000, ..RunSettings::default() };
        let mut sliced = Run::new(&level, &settings, &Options::default());
        let outcome = (0..).find_map(|turn| sliced.advance(turn % 3)).unwrap();
        prop_assert_eq!((outcome, sliced.stats()), run(&level, &settings, &Options::default()));
    }
}
