//! Holds the Bloxorz solvers to a plain search over whole positions, under the rules themselves.

use std::fmt::Write;

use pathfinding::prelude::{bfs_reach, dijkstra};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tumblewall::internal::bloxorz::{self, Block, Position};
use tumblewall::internal::{Board, Cell, Direction, Grid, Puzzle, Search, Size};
use tumblewall::{Game, Level, Move, Options, Outcome, solve, solve_until};

const MOVES: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Swap];

/// More than the swaps in any route, so that the cheapest route is a shortest with the fewest.
const MOVE_COST: usize = 1 << 16;

fn successors(rules: &bloxorz::Level, from: Position) -> impl Iterator<Item = (Position, usize)> {
    MOVES.into_iter().filter(move |_| !rules.is_won(&from)).filter_map(move |step| {
        let mut to = from;
        rules.step(&mut to, step, &mut ()).ok()?;
        Some((to, if step == Move::Swap { 1 } else { MOVE_COST }))
    })
}

fn reach(rules: &bloxorz::Level, from: Position) -> Vec<bool> {
    let mut touched = vec![false; rules.size().area()];
    for position in bfs_reach(from, |&at| successors(rules, at).map(|(to, _)| to)) {
        let (Block::Upright(a @ b) | Block::Lying(a, b) | Block::Cubes { active: a, idle: b }) =
            position.block;
        touched[rules.size().index(a)] = true;
        touched[rules.size().index(b)] = true;
    }
    touched
}

/// Plays those of the opening moves that are legal. Solves from there in slices, by each method
/// alone, and then by the solver, whose outcome it gives.
fn check(text: &str, opening: &[Move], slice: u64) -> Outcome {
    let level: Level = text.parse().unwrap();
    let Board::Bloxorz(rules) = level.board() else { panic!("not Bloxorz") };
    let (mut game, mut from, options) = (Game::new(&level), rules.start(), Options::default());
    for &step in opening {
        if game.play(step).is_ok() {
            rules.step(&mut from, step, &mut ()).unwrap();
        }
    }
    let best = dijkstra(&from, |&at| successors(rules, at), |at| rules.is_won(at));
    let best = best.map(|(_, cost)| (cost / MOVE_COST, cost % MOVE_COST));
    let exact_reach = best.is_none().then(|| reach(rules, from));

    let finish = |name: &str, mut search: Search| {
        let outcome = loop {
            assert!(best.is_none_or(|(length, _)| search.progress().depth as usize <= length));
            if let Some(outcome) = search.advance(slice) {
                break outcome;
            }
        };
        let is_plain = rules.draft().wires.is_empty();
        let is_thorough = name == "whole states" || (name == "solver" && is_plain);
        if let Outcome::Solved(solution) = &outcome {
            let (length, fewest_swaps) = best.unwrap();
            assert_eq!(solution.length(), length, "{name} on {level}");
            let spare_swaps = solution.moves().len() - length - fewest_swaps;
            assert!(
                spare_swaps <= if is_thorough { 0 } else { 3 },
                "{name}: {solution} on {level}"
            );
            let mut game = game.clone();
            solution.moves().iter().for_each(|&step| game.play(step).unwrap());
            assert!(game.is_won());
        } else {
            assert_eq!((&outcome, best), (&Outcome::Impossible, None), "{name} on {level}");
            for (&is_reached, may_be) in exact_reach.iter().flatten().zip(search.reach()) {
                assert!(is_reached == may_be || (may_be && !is_thorough), "{name} on {level}");
            }
            assert_eq!(search.reach().len(), rules.size().area());
        }
        outcome
    };
    if !game.is_won() {
        for (name, search) in game.search_by_each_method(&options) {
            finish(name, search);
        }
    }
    let outcome = finish("solver", game.search(&options));
    assert_eq!(outcome, game.solve(&options), "the size of a slice matters on {level}");
    outcome
}

/// A random level with up to this many rows, columns and wired tiles.
fn level(rows: usize, columns: usize, wired: usize) -> impl Strategy<Value = String> {
    sized_level((1..=rows, 3..=columns, 0..=wired), 4)
}

/// Its switches work up to `worked` cells of bridge.
fn sized_level(
    sizes: impl Strategy<Value = (usize, usize, usize)>,
    worked: usize,
) -> impl Strategy<Value = String> {
    sizes.prop_perturb(move |(rows, columns, wired), mut rng| {
        let mut below = |bound: usize| rng.next_u32() as usize % bound;
        let mut bag = vec![b'.'; 24];
        for (tile, most) in [(b'#', 10), (b'E', 6), (b'+', 2 + wired), (b'-', 2 + wired / 2)] {
            bag.resize(bag.len() + below(most), tile);
        }
        let area = rows * columns;
        let mut tiles: Vec<u8> = (0..area).map(|_| bag[below(bag.len())]).collect();
        let start = below(area);
        tiles[start] = b'X';
        tiles[(start + 1 + below(area - 1)) % area] = b'O';

        let name = |at: usize| format!("{},{}", at / columns + 1, at % columns + 1);
        let bridges: Vec<_> = (0..area).filter(|&at| b"+-".contains(&tiles[at])).collect();
        let mut lines = String::new();
        for _ in 0..wired {
            let [at, a, b] = [below(area), below(area), below(area)];
            let tile = b"ssHT"[below(4)];
            let apart = (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns);
            let firm = |at: usize| !b"#+-".contains(&tiles[at]);
            if tiles[at] != b'.' {
                continue;
            }
            if tile == b'T' && apart > 1 && firm(a) && firm(b) {
                write!(lines, "\nsplit {} to {} {}", name(at), name(a), name(b)).unwrap();
            } else if tile != b'T' && !bridges.is_empty() {
                write!(lines, "\nswitch {}", name(at)).unwrap();
                for _ in 0..=below(3) {
                    let verb = ["toggle", "on", "off"][below(3)];
                    write!(lines, " {verb} {}", name(bridges[below(bridges.len().min(worked))]))
                        .unwrap();
                }
            } else {
                continue;
            }
            tiles[at] = tile;
        }
        let grid = String::from_utf8(tiles.chunks(columns).collect::<Vec<_>>().join(&b'\n'));
        format!("{rows} {columns}\n{}{lines}", grid.unwrap())
    })
}

/// The trail of a block that mostly rolls straight on, so narrow corridors that sometimes cross.
fn corridors() -> impl Strategy<Value = String> {
    (20..90_u32, 40..600).prop_perturb(|(side, rolls), mut rng| {
        let mut tiles = Grid::filled(Size::new(side, side), '#');
        let (mut block, mut way) = (Block::Upright(Cell::new(9, 9)), Direction::Down);
        let mut stands = Vec::new();
        for _ in 0..rolls {
            let (Block::Upright(a @ b) | Block::Lying(a, b)) = block.rolled(way) else { continue };
            let fits = tiles.size().contains(a) && tiles.size().contains(b);
            if fits {
                (block, tiles[a], tiles[b]) = (block.rolled(way), '.', '.');
                stands.extend((a == b && a != Cell::new(9, 9)).then_some(a));
            }
            if !fits || rng.next_u32() % 12 == 0 {
                way = Direction::ALL[rng.next_u32() as usize % 4];
            }
        }
        // Sometimes the goal is off the trail.
        let goal = stands.last().filter(|_| rolls % 5 > 0).map_or(Cell::new(0, 0), |&at| at);
        (tiles[Cell::new(9, 9)], tiles[goal]) = ('X', 'O');
        tiles.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
    })
}

fn opening() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&MOVES[..]), 0..30)
}

fn slice() -> impl Strategy<Value = u64> {
    prop_oneof![1..4_u64, Just(1 << 40)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 800,
        rng_seed: RngSeed::Fixed(3322),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn small_plain_boards(text in level(10, 10, 0), opening in opening(), slice in slice()) {
        check(&text, &opening, slice);
    }

    #[test]
    fn boards_of_many_patches(text in level(26, 70, 0), opening in opening(), slice in slice()) {
        check(&text, &opening, slice);
    }

    #[test]
    fn narrow_corridors(text in corridors(), opening in opening(), slice in slice()) {
        check(&text, &opening, slice);
    }

    #[test]
    fn wired_boards(text in level(6, 8, 12), opening in opening(), slice in slice()) {
        check(&text, &opening, slice);
    }

    #[test]
    fn narrow_boards_where_cubes_get_in_the_way(text in level(3, 12, 30), opening in opening()) {
        check(&text, &opening, 1 << 40);
    }
}

/// A hall whose switches each open one cell of the bridge to the goal, and perhaps a split.
fn hall(rows: usize, columns: usize, switches: usize) -> impl Strategy<Value = String> {
    let spots = prop::sample::subsequence((1..rows * columns).collect::<Vec<_>>(), switches + 2);
    (spots.prop_shuffle(), any::<u64>()).prop_map(move |(spots, dice)| {
        let name = |at: usize| format!("{},{}", at / columns + 1, at % columns + 1);
        let (mut tiles, mut lines) = (vec!['.'; rows * columns], String::new());
        for (index, &at) in spots[2..].iter().enumerate() {
            let dice = dice >> (4 * index + 1);
            tiles[at] = if dice % 4 == 0 { 'H' } else { 's' };
            let verb = if dice & 4 == 0 { "toggle" } else { "on" };
            writeln!(lines, "switch {} {verb} {},1", name(at), rows + 1 + index).unwrap();
        }
        if dice % 2 == 0 && spots[1] != 1 && spots[1] != columns {
            tiles[spots[0]] = 'T';
            writeln!(lines, "split {} to 1,1 {}", name(spots[0]), name(spots[1])).unwrap();
        }
        tiles[0] = 'X';
        let way_out = format!("{}..O", "-".repeat(switches));
        tiles.extend(
            way_out
                .chars()
                .flat_map(|tile| (0..columns).map(move |at| if at == 0 { tile } else { '#' })),
        );
        let grid: String =
            tiles.chunks(columns).flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("{} {columns}\n{grid}{lines}", tiles.len() / columns)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(3322),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boards_with_many_groups(
        text in sized_level((4..=5_usize, 7..=9_usize, 16..=22_usize), 9),
        opening in opening(),
        slice in slice(),
    ) {
        check(&text, &opening[..opening.len() / 3], slice);
    }

    #[test]
    fn halls_whose_switches_are_all_needed(text in hall(4, 5, 7), opening in opening()) {
        check(&text, &opening[..opening.len() / 3], 1000);
    }
}

/// Its answer in 16 MB, which is far too little for its whole states.
fn frugal_answer(text: &str) -> Outcome {
    let level: Level = text.parse().unwrap();
    let outcome = solve(&level, &Options::default().memory_limit(16 << 20));
    if let Outcome::Solved(solution) = &outcome {
        let mut game = Game::new(&level);
        solution.moves().iter().for_each(|&step| game.play(step).unwrap());
        assert!(game.is_won());
    }
    outcome
}

fn frugal_length(text: &str) -> usize {
    match frugal_answer(text) {
        Outcome::Solved(solution) => solution.length(),
        other => panic!("{other}"),
    }
}

#[test]
fn switches_that_do_not_matter_cost_nothing() {
    let mut rows = vec![".".repeat(61); 31];
    (rows[0], rows[15]) = (format!("X{}", "-".repeat(60)), format!("{}.", ".s".repeat(30)));
    let lines = (1..=30).map(|switch| format!("\nswitch 16,{0} toggle 1,{0}", 2 * switch));
    let lines: String = lines.collect();
    rows[30].replace_range(60.., "O");
    assert_eq!(frugal_length(&(rows.join("\n") + &lines)), 60);

    // A goal that is a lone tile.
    rows[29].replace_range(60.., "#");
    rows[30].replace_range(59..60, "#");
    assert_eq!(frugal_answer(&(rows.join("\n") + &lines)), Outcome::Impossible);
}

#[test]
fn cubes_on_a_wide_floor_are_not_paired_cell_by_cell() {
    // One roll splits the block. A cube then walks 97 cells to the other, and they roll to the goal.
    let mut rows = vec![".".repeat(100); 100];
    rows[0].replace_range(..4, "XXT#");
    rows[1].replace_range(..3, "###");
    rows[99].replace_range(99.., "O");
    assert_eq!(frugal_length(&(rows.join("\n") + "\nsplit 1,3 to 100,1 100,99")), 1 + 97 + 1);
}

#[test]
fn a_board_with_too_many_legs_is_searched_by_whole_states() {
    let mut rows = vec![".".repeat(61); 61];
    let mut lines = "\nswitch 1,2 on 61,60 60,61".to_owned();
    for (row, column) in
        (3..58).step_by(3).flat_map(|row| (3..58).step_by(3).map(move |column| (row, column)))
    {
        rows[row].replace_range(column..=column, "-");
        write!(lines, " {},{}", row + 1, column + 1).unwrap();
    }
    rows[0].replace_range(..2, ".s");
    rows[2].replace_range(60.., "X");
    rows[59].replace_range(60.., "-");
    rows[60].replace_range(59.., "-O");
    let text = rows.join("\n") + &lines;
    let Outcome::Solved(best) = check(&text, &[], 1 << 20) else { panic!() };
    assert_eq!(frugal_length(&text), best.length());
}

/// A hall whose switches each toggle two neighbouring cells of the only bridge. The cells that are
/// present are always even in number, so an odd bridge is never whole.
fn paired_toggles(switches: usize) -> String {
    let (mut rows, mut lines) = (vec![".".repeat(16); 10], String::new());
    for switch in 0..switches {
        let (row, column) = (1 + switch / 5 * 3, 1 + switch % 5 * 3);
        rows[row].replace_range(column..=column, "s");
        let [first, second] = [switch, (switch + 1) % switches].map(|cell| 12 + cell);
        write!(lines, "\nswitch {},{} toggle {first},1 {second},1", row + 1, column + 1).unwrap();
    }
    rows[0].replace_range(..1, "X");
    let way_out = format!(".{}..O", "-".repeat(switches));
    rows.extend(way_out.chars().map(|tile| format!("{tile}{}", "#".repeat(15))));
    rows.join("\n") + &lines
}

#[test]
fn a_method_that_is_crowded_out_of_memory_gets_it_all_later() {
    // Only the settings fit, and not beside what the others take before they give up.
    let level: Level = paired_toggles(13).parse().unwrap();
    let options = Options::default().memory_limit(6 << 20);
    for (name, mut search) in Game::new(&level).search_by_each_method(&options) {
        assert_eq!(search.finish() == Outcome::Impossible, name == "settings");
    }
    let mut search = Search::from_start(&level, &options);
    assert_eq!(search.finish(), Outcome::Impossible);
    assert!(search.was_short_of_memory());
}

#[test]
fn a_method_that_is_catching_up_takes_the_lead() {
    // The legs prove a great length at once and then creep, while the settings go on steadily.
    let (game, options) = (Game::new(&paired_toggles(15).parse().unwrap()), Options::default());
    let slices = |mut search: Search| {
        std::iter::repeat_with(|| search.advance(1 << 12)).take_while(Option::is_none).count()
    };
    let settings = slices(game.search_by_each_method(&options).remove(2).1);
    let solver = slices(game.search(&options));
    assert!(solver < 4 * settings, "{solver} slices against {settings}");
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let (level, mut asked) = (paired_toggles(15).parse().unwrap(), 0);
    let outcome = solve_until(&level, &Options::default(), || {
        asked += 1;
        asked == 3
    });
    assert_eq!((outcome, asked), (None, 3));
}

#[test]
fn legs_that_would_take_long_wait_for_whole_states() {
    // Three rivers, and a split behind them that would give the cubes thousands of pairs of stops.
    let (mut rows, mut lines) = (vec![format!("{}....", "....--".repeat(3)); 50], String::new());
    for river in 0..3 {
        let row = 1 + 48 * (1 - river % 2);
        rows[row].replace_range(6 * river + 2..6 * river + 3, "s");
        write!(lines, "\nswitch {},{} toggle", row + 1, 6 * river + 3).unwrap();
        for row in 1..=50 {
            write!(lines, " {row},{} {row},{}", 6 * river + 5, 6 * river + 6).unwrap();
        }
    }
    rows[0].replace_range(..1, "X");
    rows[20].replace_range(21.., "T");
    rows[49].replace_range(21.., "O");
    let text = format!("{}{lines}\nsplit 21,22 to 1,22 40,22", rows.join("\n"));
    let (game, options) = (Game::new(&text.parse().unwrap()), Options::default());
    let work = |mut search: Search| {
        assert!(matches!(search.finish(), Outcome::Solved(_)));
        search.progress().states
    };
    let mut methods = game.search_by_each_method(&options);
    let legs = work(methods.remove(1).1);
    assert!(work(game.search(&options)) < legs / 50);
}

#[test]
fn cubes_do_not_stop_at_the_targets_of_other_splits() {
    let (mut rows, mut lines) = (vec![".".repeat(60); 60], String::new());
    for (split, row) in (1..=50).zip(&mut rows[1..]) {
        row.replace_range(split..=split, "T");
        let far = 7 * split % 59 + 1;
        write!(lines, "\nsplit {0},{0} to 60,{split} {far},60", split + 1).unwrap();
    }
    rows[0].replace_range(..1, "X");
    rows[58].replace_range(58..59, "O");
    let level: Level = (rows.join("\n") + &lines).parse().unwrap();
    let mut legs = Game::new(&level).search_by_each_method(&Options::default()).remove(1).1;
    assert!(matches!(legs.advance(1000 * 60 * 60), Some(Outcome::Solved(_))));
}

#[test]
fn of_two_soft_switches_the_left_or_the_bottom_fires_first() {
    let across = "1 7\nXss-..O\nswitch 1,2 off 1,4\nswitch 1,3 on 1,4";
    let down = "7 1\nX\ns\ns\n-\n.\n.\nO\nswitch 3,1 off 4,1\nswitch 2,1 on 4,1";
    for text in [across, down] {
        assert_eq!(check(text, &[], 1).to_string().len(), 4);
    }
}

#[test]
fn a_cube_may_need_to_step_on_a_switch_and_straight_back() {
    let text = "1 12\nX..T#s.-...O\nsplit 1,4 to 1,7 1,11\nswitch 1,6 on 1,8";
    assert!(matches!(check(text, &[], 1), Outcome::Solved(_)));
}

/// Floor from a start at the top left to a goal at the bottom right.
fn open_board(side: usize) -> String {
    let rows = format!("{}\n", ".".repeat(side)).repeat(side);
    format!("{side} {side}\nX{}O\n", &rows[1..rows.len() - 2])
}

fn splitting_board(side: usize) -> String {
    format!("{}split 1,4 to 1,1 {side},1", open_board(side).replacen("X...", "X..T", 1))
}

#[test]
fn cubes_outgrow_the_first_tables() {
    check(&splitting_board(15), &[Move::Right, Move::Right], 100);
}

#[test]
fn a_small_board_with_many_states_goes_on_to_the_legs() {
    check(&splitting_board(24), &[Move::Right, Move::Right], 100);
}

#[test]
fn the_last_of_64_bridge_groups_counts() {
    let mut text = format!("1 196\nX{}..O\n", ".s-".repeat(64));
    for column in (3..194).step_by(3) {
        writeln!(text, "switch 1,{column} on 1,{}", column + 1).unwrap();
    }
    assert!(matches!(check(&text, &[], 7), Outcome::Solved(_)));
}

#[test]
fn the_reach_is_whole_when_the_goal_is_walled_in() {
    let mut text = open_board(40);
    text.replace_range(text.len() - 3..text.len() - 2, "#");
    text.replace_range(text.len() - 43..text.len() - 42, "#");
    assert_eq!(check(&text, &[], 5), Outcome::Impossible);
}

#[test]
fn too_little_memory_gives_unknown_and_never_a_wrong_answer() {
    for text in [open_board(40), splitting_board(10)] {
        let level: Level = text.parse().unwrap();
        let answer = solve(&level, &Options::default());
        let with = |bytes| solve(&level, &Options::default().memory_limit(bytes));
        let outcomes: Vec<_> = (0..200).map(|step| with(step * step * 16)).collect();
        assert!(matches!(outcomes[10], Outcome::Unknown(_)));
        assert_eq!(outcomes[199], answer);
        let length = |outcome: &Outcome| outcome.to_string().replace('X', "").len();
        assert!(
            outcomes
                .iter()
                .all(|each| matches!(each, Outcome::Unknown(_)) || length(each) == length(&answer))
        );
    }
}

#[test]
fn a_slice_does_a_bounded_part_of_the_work() {
    for text in [open_board(200), splitting_board(20), splitting_board(60)] {
        let mut search = Search::from_start(&text.parse().unwrap(), &Options::default());
        let slices = std::iter::repeat_with(|| search.advance(100)).take_while(Option::is_none);
        assert!(slices.count() > 30);
    }
}
