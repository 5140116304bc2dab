//! One small random change to a blueprint.

use super::blueprint::{Blueprint, Island, Mechanism, Path, Spot};
use super::sketch::spot;
use crate::bloxorz::Tile;
use crate::generate::Random;

pub fn tweak(plan: &mut Blueprint, random: &mut Random) {
    let count = plan.islands.len();
    match random.below(10) {
        0..4 => reshape(&mut plan.islands[random.index(count)], random),
        4 | 5 => {
            let path = random.index(plan.paths.len());
            repave(&mut plan.paths[path], random);
        }
        6 | 7 if !plan.mechanisms.is_empty() => {
            let mechanism = random.index(plan.mechanisms.len());
            refit(&mut plan.mechanisms[mechanism], count, random);
        }
        8 => relocate(&mut plan.start, count, random),
        _ => relocate(&mut plan.goal, count, random),
    }
}

fn reshape(island: &mut Island, random: &mut Random) {
    let area = &mut island.area;
    let (from, length) = if random.chance(50) {
        (&mut area.top, &mut area.rows)
    } else {
        (&mut area.left, &mut area.columns)
    };
    let change = random.pick(&[-1, 1]);
    let resized = (*length + change).clamp(2, 5);
    match random.below(9) {
        0..3 => *from += change,
        3 | 4 => *length = resized,
        5 | 6 => (*from, *length) = (*from + *length - resized, resized),
        7 => island.notch = random.chance(60).then(|| random.below(4)),
        _ => island.fragile = !island.fragile,
    }
}

fn repave(path: &mut Path, random: &mut Random) {
    match (random.below(4), path.tile) {
        (0, Tile::Floor | Tile::Fragile) => path.width = 3 - path.width,
        (1, Tile::Floor) => path.tile = Tile::Fragile,
        (1, Tile::Fragile) => path.tile = Tile::Floor,
        _ => path.lane = random.between(0, 11),
    }
}

fn refit(mechanism: &mut Mechanism, islands: usize, random: &mut Random) {
    match mechanism {
        Mechanism::Split { targets, .. } if random.chance(60) => {
            relocate(&mut targets[random.index(2)], islands, random);
        }
        Mechanism::Switch { at, .. } | Mechanism::Split { at, .. } => relocate(at, islands, random),
    }
}

fn relocate(place: &mut Spot, islands: usize, random: &mut Random) {
    let island = if random.chance(35) { random.index(islands) } else { place.island };
    *place = spot(island, random);
}
