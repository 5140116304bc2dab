//! How far a blueprint is from a good level of one difficulty.

use std::ops::RangeInclusive;

use super::blueprint::{Blueprint, Mechanism};
use super::survey::{Survey, cells};
use crate::bloxorz::{Block, Draft, Level, Tile, Verb};
use crate::generate::{Difficulty, Random};
use crate::grid::{Direction, Size};

/// What each fault weighs, where a move too few or too many weighs 1.
pub const UNWINNABLE: u32 = 1000;
const IDLE_MECHANISM: u32 = 40;
const IDLE_ISLAND: u32 = 20;
const EXPOSED_GOAL: u32 = 5;

const MOST_FRAGILE_PATCHES: usize = 2;
const FEWEST_CUBE_MOVES: usize = 6;

pub struct Reviewer {
    optima: RangeInclusive<u32>,
    /// The optimum aimed at. It varies, so that levels do not all just reach their range.
    aim: u32,
    survey: Survey,
}

impl Reviewer {
    pub fn new(difficulty: Difficulty, room: Size, modest: bool, random: &mut Random) -> Self {
        let (optima, aim) = match difficulty {
            Difficulty::Easy => (8..=20, random.between(11, 18)),
            Difficulty::Medium => (21..=45, random.between(26, 42)),
            Difficulty::Hard if modest => (46..=130, random.between(50, 60)),
            Difficulty::Hard => (46..=130, random.between(56, 100)),
        };
        Self { optima, aim: aim as u32, survey: Survey::new(room) }
    }

    pub const fn work(&self) -> u32 {
        self.survey.work
    }

    /// The weight of its faults, unless that is over `limit` or it cannot be built.
    pub fn faults(&mut self, plan: &Blueprint, limit: u32) -> Option<u32> {
        if firmer(plan).count() > MOST_FRAGILE_PATCHES {
            return None;
        }
        let level = plan.build()?.validate().ok()?;
        let Some(route) = self.survey.route(&level) else {
            let faults = UNWINNABLE + untouched_islands(plan, self.survey.reached());
            return (faults <= limit).then_some(faults);
        };
        let mut faults = (route.len() as u32).abs_diff(self.aim)
            + IDLE_ISLAND * untouched_islands(plan, route.iter().copied())
            + EXPOSED_GOAL * open_sides_of_goal(&level)
            + 2 * missing_cube_moves(plan, &route);
        if faults <= limit {
            faults += IDLE_MECHANISM * self.idle_mechanisms(plan);
        }
        (faults <= limit).then_some(faults)
    }

    /// The finished level, if it keeps every promise. Fragile tiles that hinder nothing become floor.
    pub fn approve(&mut self, mut plan: Blueprint) -> Option<Draft> {
        let optimum = self.route(&plan)?.len();
        loop {
            let plainer = firmer(&plan)
                .find(|firm| self.route(firm).is_some_and(|route| route.len() == optimum));
            let Some(plainer) = plainer else { break };
            plan = plainer;
        }
        let route = self.route(&plan)?;
        let good = self.optima.contains(&(optimum as u32))
            && untouched_islands(&plan, route.iter().copied()) == 0
            && missing_cube_moves(&plan, &route) == 0
            && self.idle_mechanisms(&plan) == 0;
        plan.build().filter(|_| good)
    }

    fn route(&mut self, plan: &Blueprint) -> Option<Vec<Block>> {
        self.survey.route(&plan.build()?.validate().ok()?)
    }

    /// How many switches, splits and bridges the level could be won without.
    fn idle_mechanisms(&mut self, plan: &Blueprint) -> u32 {
        let mut idle = 0;
        for (index, &mechanism) in plan.mechanisms.iter().enumerate() {
            let mut without = plan.clone();
            without.mechanisms.remove(index);
            idle += u32::from(self.route(&without).is_some());
            // A switch with one bridge is needed only if that bridge is. One with two may not need both.
            if let Mechanism::Switch { opens, upsets: Some(upsets), .. } = mechanism {
                for path in [opens, upsets] {
                    idle += u32::from(self.route(&without_bridge(plan, path)).is_some());
                }
            }
        }
        idle
    }
}

fn without_bridge(plan: &Blueprint, path: usize) -> Blueprint {
    let mut plan = plan.clone();
    plan.paths[path].tile = Tile::Void;
    plan.mechanisms.retain_mut(|mechanism| {
        let Mechanism::Switch { verb, opens, upsets, .. } = mechanism else { return true };
        upsets.take_if(|upset| *upset == path);
        if *opens == path
            && let Some(other) = upsets.take()
        {
            (*verb, *opens) = (Verb::Toggle, other);
        }
        *opens != path
    });
    plan
}

/// The blueprint with each of its fragile patches in turn made floor.
fn firmer(plan: &Blueprint) -> impl Iterator<Item = Blueprint> {
    let islands = (0..plan.islands.len()).filter(|&at| plan.islands[at].fragile).map(|at| {
        let mut firm = plan.clone();
        firm.islands[at].fragile = false;
        firm
    });
    let paths = (0..plan.paths.len()).filter(|&at| plan.paths[at].tile == Tile::Fragile);
    islands.chain(paths.map(|at| {
        let mut firm = plan.clone();
        firm.paths[at].tile = Tile::Floor;
        firm
    }))
}

fn untouched_islands(plan: &Blueprint, blocks: impl Iterator<Item = Block>) -> u32 {
    let mut touched = vec![false; plan.room.area()];
    for at in blocks.flat_map(cells).chain([plan.cell(plan.start)]) {
        touched[plan.room.index(at)] = true;
    }
    let areas = plan.islands.iter().map(|island| island.area);
    areas.filter(|area| !area.cells().any(|at| touched[plan.room.index(at)])).count() as u32
}

/// A hole reads best with floor all round it.
fn open_sides_of_goal(level: &Level) -> u32 {
    let open = |&side: &Direction| level.tile(level.goal().towards(side)) != Tile::Floor;
    Direction::ALL.into_iter().filter(open).count() as u32
}

/// A split is dull if its cubes meet at once.
fn missing_cube_moves(plan: &Blueprint, route: &[Block]) -> u32 {
    if !plan.mechanisms.iter().any(|each| matches!(each, Mechanism::Split { .. })) {
        return 0;
    }
    let made = route.iter().filter(|block| matches!(block, Block::Cubes { .. })).count();
    FEWEST_CUBE_MOVES.saturating_sub(made) as u32
}
