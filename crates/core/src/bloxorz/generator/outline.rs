//! A first blueprint: islands joined in the order of the journey, and mechanisms that bar the way.

use super::blueprint::{Blueprint, Island, Mechanism, Path, Rectangle, Spot};
use super::plan::{Plan, Use};
use crate::bloxorz::Tile;
use crate::kit::edit::Verb;
use crate::kit::grid::{Direction, Size};
use crate::kit::random::Random;

const SIDES: [i32; 8] = [2, 2, 3, 3, 3, 3, 4, 4];

pub fn outline(plan: &Plan, room: Size, random: &mut Random) -> Option<Blueprint> {
    let islands = plan.islands;
    let mut blueprint = chain_of_islands(islands, room, random)?;

    // Path `n` leads to island `n + 1`, so whatever stands on islands up to `n` comes before it.
    let mut barred: Vec<usize> = (0..islands - 1).collect();
    random.shuffle(&mut barred);
    let has_split = plan.split == Use::Always || (plan.split == Use::Maybe && random.chance(35));
    let split = has_split.then(|| islands.saturating_sub(4));
    if plan.has_set_length {
        barred.retain(|&path| split != Some(path));
    }
    if plan.fragile == Use::Always {
        blueprint.paths[barred.pop()?].tile = Tile::Fragile;
    }
    barred.truncate(plan.barriers);
    let mut last_bridge = None;
    for path in 0..islands - 1 {
        if split == Some(path) {
            blueprint.paths[path].tile = Tile::Void;
            let targets = [path + 1, path + 2].map(|island| spot(island.min(islands - 1), random));
            blueprint.mechanisms.push(Mechanism::Split { at: spot(path, random), targets });
        } else if barred.contains(&path) {
            (blueprint.paths[path].tile, blueprint.paths[path].width) = (Tile::AbsentBridge, 1);
            blueprint.mechanisms.push(Mechanism::Switch {
                at: spot(random.index(path + 1), random),
                tile: random.pick(&[Tile::SoftSwitch, Tile::HeavySwitch]),
                verb: random.pick(&[Verb::Toggle, Verb::Toggle, Verb::On]),
                opens: path,
                upsets: last_bridge
                    .replace(path)
                    .filter(|_| plan.has_double_switches && random.chance(30)),
            });
        }
    }
    add_loop(&mut blueprint, random);
    (0..10).find_map(|_| {
        blueprint.start = spot(0, random);
        blueprint.goal = spot(islands - 1, random);
        blueprint.build().map(|_| blueprint.clone())
    })
}

/// Moves the start or the goal out to a new island, if it finds room for one.
pub fn extended(blueprint: &Blueprint, random: &mut Random) -> Option<Blueprint> {
    (0..8).find_map(|_| {
        let mut longer = blueprint.clone();
        // Cubes that could roam over many islands would be slow to search.
        let moves_start = blueprint.has_split() || random.chance(50);
        let end = if moves_start { &mut longer.start } else { &mut longer.goal };
        let (from, next) = (end.island, blueprint.islands.len());
        *end = spot(next, random);
        longer.islands.push(island(rectangle_near(blueprint.islands[from].area, random)));
        longer.paths.push(path([from, next], random));
        longer.strips().map(|_| longer)
    })
}

pub fn spot(island: usize, random: &mut Random) -> Spot {
    Spot { island, row: random.between(0, 11), column: random.between(0, 11) }
}

fn chain_of_islands(count: usize, room: Size, random: &mut Random) -> Option<Blueprint> {
    let (rows, columns) = (random.pick(&SIDES), random.pick(&SIDES));
    let top = random.between(0, room.rows as i32 - rows);
    let left = random.between(0, (room.columns as i32 - columns) / 4);
    let first = island(Rectangle { top, left, rows, columns });
    let (start, goal) = (spot(0, random), spot(0, random));
    let mut blueprint =
        Blueprint { room, islands: vec![first], paths: vec![], mechanisms: vec![], start, goal };
    for _ in 0..60 * count {
        let next = blueprint.islands.len();
        if next == count {
            break;
        }
        let from = if random.chance(80) { next - 1 } else { random.index(next) };
        blueprint.islands.push(island(rectangle_near(blueprint.islands[from].area, random)));
        blueprint.paths.push(path([from, next], random));
        if blueprint.strips().is_none() {
            blueprint.islands.pop();
            blueprint.paths.pop();
        }
    }
    (blueprint.islands.len() == count).then_some(blueprint)
}

/// A second way round lets the block come back to an island in another pose.
fn add_loop(blueprint: &mut Blueprint, random: &mut Random) {
    for _ in 0..6 {
        let ends = [random.index(blueprint.islands.len()), random.index(blueprint.islands.len())];
        let (early, late) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        if late < early + 2
            || blueprint.paths[early..late].iter().any(|way| way.tile != Tile::Floor)
        {
            continue;
        }
        blueprint.paths.push(path(ends, random));
        if blueprint.strips().is_some() {
            return;
        }
        blueprint.paths.pop();
    }
}

const fn island(area: Rectangle) -> Island {
    Island { area, notch: None, fragile: false }
}

fn path(ends: [usize; 2], random: &mut Random) -> Path {
    Path { ends, lane: random.between(0, 11), width: random.pick(&[1, 1, 1, 2]), tile: Tile::Floor }
}

fn rectangle_near(other: Rectangle, random: &mut Random) -> Rectangle {
    let (rows, columns) = (random.pick(&SIDES), random.pick(&SIDES));
    let gap = random.pick(&[1, 2, 2, 2, 3]);
    let mut top = other.top + random.between(1 - rows, other.rows - 1);
    let mut left = other.left + random.between(1 - columns, other.columns - 1);
    match random.pick(&Direction::ALL) {
        Direction::Up => top = other.top - gap - rows,
        Direction::Down => top = other.top + other.rows + gap,
        Direction::Left => left = other.left - gap - columns,
        Direction::Right => left = other.left + other.columns + gap,
    }
    Rectangle { top, left, rows, columns }
}
