//! The page's packs: their optima, and that each teaching level turns on the idea that it brings in.

use tumblewall::internal::bloxorz::Tile;
use tumblewall::internal::{Direction, Draft, DraftBoard, Event};
use tumblewall::{Game, Level, Move, Options, Outcome, read, solve};

const BLOXORZ: &str = include_str!("../../../../www/packs/bloxorz.txt");
const WALLS: &str = include_str!("../../../../www/packs/walls.txt");
const FIENDISH: &str = include_str!("../../../../www/packs/fiendish.txt");

const BLOXORZ_OPTIMA: [usize; 36] = [
    4, 3, 8, 10, 14, 11, 14, 15, 17, 18, 12, 10, 15, 16, 20, 21, 8, 19, 27, 27, 29, 29, 31, 32, 35,
    41, 42, 51, 55, 59, 65, 71, 75, 80, 92, 94,
];
const WALLS_OPTIMA: [usize; 24] =
    [7, 5, 7, 6, 6, 11, 7, 8, 10, 11, 15, 16, 18, 19, 21, 22, 24, 26, 30, 31, 32, 33, 35, 36];
const FIENDISH_OPTIMA: [usize; 12] = [21, 24, 27, 30, 33, 36, 41, 44, 47, 52, 56, 60];

fn levels(pack: &str) -> Vec<Level> {
    read(pack.as_bytes()).collect::<Result<_, _>>().unwrap()
}

fn named(pack: &str, title: &str) -> Level {
    levels(pack).into_iter().find(|level| level.title() == Some(title)).unwrap()
}

fn route(level: &Level) -> Option<tumblewall::Solution> {
    match solve(level, &Options::default()) {
        Outcome::Solved(solution) => Some(solution),
        _ => None,
    }
}

fn optimum(level: &Level) -> Option<usize> {
    route(level).map(|solution| solution.length())
}

/// The optimum once every tile of one sort is another, and has lost its line.
fn optimum_with(level: &Level, old: Tile, new: Tile) -> Option<usize> {
    let DraftBoard::Bloxorz(mut board) = level.to_draft().board else { panic!("not Bloxorz") };
    board.wires.retain(|wire| board.tiles[wire.at] != old || new.is_switch());
    for at in board.tiles.size().cells() {
        if board.tiles[at] == old {
            board.tiles[at] = new;
        }
    }
    optimum(&Draft::from(board).validate().unwrap())
}

#[test]
fn the_packs_have_their_optima_and_distinct_names() {
    for (pack, optima) in
        [(BLOXORZ, &BLOXORZ_OPTIMA[..]), (WALLS, &WALLS_OPTIMA), (FIENDISH, &FIENDISH_OPTIMA)]
    {
        let levels = levels(pack);
        let found: Vec<_> = levels.iter().map(|level| optimum(level).unwrap()).collect();
        assert_eq!(found, optima);
        // Each new idea starts small again. Once all are in, the levels only grow.
        assert!(found[found.len() / 2..].is_sorted());
        let mut titles: Vec<_> = levels.iter().map(|level| level.title().unwrap()).collect();
        titles.sort_unstable();
        titles.dedup();
        assert_eq!(titles.len(), levels.len());
    }
}

#[test]
fn tiles_come_in_one_at_a_time_and_always_matter() {
    let mut known = Vec::new();
    for level in levels(BLOXORZ) {
        let DraftBoard::Bloxorz(board) = level.to_draft().board else { panic!("not Bloxorz") };
        let before = known.len();
        for tile in [Tile::Fragile, Tile::SoftSwitch, Tile::HeavySwitch, Tile::Split] {
            if board.tiles.values().contains(&tile) {
                assert_ne!(optimum_with(&level, tile, Tile::Floor), optimum(&level), "{level}");
                if !known.contains(&tile) {
                    known.push(tile);
                }
            }
        }
        assert!(known.len() <= before + 1, "{level}");
    }
    assert_eq!(known.len(), 4);
}

#[test]
fn the_fiendish_levels_are_tiny_and_their_fragile_tiles_matter() {
    for level in levels(FIENDISH) {
        assert!(level.size().area() <= 36, "{level}");
        let DraftBoard::Bloxorz(board) = level.to_draft().board else { panic!("not Bloxorz") };
        let firm = optimum_with(&level, Tile::Fragile, Tile::Floor);
        assert_eq!(
            firm < optimum(&level),
            board.tiles.values().contains(&Tile::Fragile),
            "{level}"
        );
    }
}

#[test]
fn the_first_heavy_switch_is_harder_than_a_soft_one() {
    let level = named(BLOXORZ, "Stand on it");
    let softer = optimum_with(&level, Tile::HeavySwitch, Tile::SoftSwitch).unwrap();
    assert!(softer < optimum(&level).unwrap());
}

#[test]
fn every_maze_but_the_first_needs_a_push() {
    for (index, level) in levels(WALLS).iter().enumerate() {
        let DraftBoard::Walls(maze) = level.to_draft().board else { panic!("not a maze") };
        let mut reached = vec![maze.start];
        let mut done = 0;
        while let Some(&at) = reached.get(done).filter(|&&at| level.size().contains(at)) {
            for way in Direction::ALL {
                if !maze.has_wall(at, way) && !reached.contains(&at.towards(way)) {
                    reached.push(at.towards(way));
                }
            }
            done += 1;
        }
        let walks_out = done < reached.len();
        assert_eq!(walks_out, index == 0, "{level}");
    }
}

#[test]
fn the_straight_way_teaches_each_limit_of_a_push() {
    let mut door = Game::new(&named(WALLS, "Mind the door"));
    door.play(Move::Right).unwrap();
    door.play(Move::Right).unwrap();
    let events = door.preview(Move::Right).events;
    assert!(events.iter().any(|event| matches!(event, Event::Pushed { closed_exit: true })));

    assert!(Game::new(&named(WALLS, "Two deep")).play(Move::Right).is_err());
}
