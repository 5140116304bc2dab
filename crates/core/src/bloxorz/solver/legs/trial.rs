//! Turns a route's legs into moves, and plays them to see where they break the rules.

use super::graph::{Graph, Leg, MERGE};
use super::stops::Stops;
use super::walks::Walks;
use super::watch::Faults;
use crate::bloxorz::solver::landing::groups_under;
use crate::bloxorz::{Block, Level, Position};
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::sliced::Meter;

/// Play that goes on after a fault, so as to find them all. Cubes merge only to roll.
pub struct Trial<'a> {
    pub moves: Vec<Move>,
    pub faults: Faults,
    level: &'a Level,
    position: Position,
    /// Where the waiting cube is, if the last step came up to it.
    touching: Option<Cell>,
    meter: &'a Meter,
    memory: Allowance,
}

impl<'a> Trial<'a> {
    pub fn new(level: &'a Level, position: Position, meter: &'a Meter) -> Self {
        let (moves, faults, touching) = Default::default();
        Self { moves, faults, level, position, touching, meter, memory: meter.allowance() }
    }

    pub async fn play(
        &mut self,
        legs: &[Leg],
        graph: &Graph,
        stops: &mut Stops<'_>,
    ) -> Result<(), OutOfMemory> {
        let mut from = graph.places[graph.start as usize];
        for &leg in legs {
            let to = graph.places[leg.to as usize];
            if !matches!(from, Block::Cubes { .. }) {
                stops.rolls.seed_around(from)?;
                let (seed, rolls) = stops.rolls.way_to(leg.landing - 1).await?;
                let first = Direction::ALL.into_iter().find(|&way| from.rolled(way) == seed);
                self.roll(first.as_slice()).await?;
                self.roll(&rolls).await?;
            } else if leg.landing == MERGE {
                self.merge(from.cells(), to.cells(), leg.length, stops.walks()).await?;
            } else if let Some(stop) =
                (leg.landing as usize - 1).checked_sub(stops.rolls.stops.len())
            {
                let end = stops.walks().stops[stop];
                let waiting = other_than(end, to.cells());
                let ends = [other_than(waiting, from.cells()), end];
                self.walk(ends, leg.length, waiting, stops.walks()).await?;
            } else {
                stops.seed_merges(from.cells()).await?;
                let (seed, rolls) = stops.rolls.way_to(leg.landing - 1).await?;
                let length = leg.length - rolls.len() as u32;
                self.merge(from.cells(), seed.cells(), length, stops.walks()).await?;
                self.roll(&rolls).await?;
            }
            from = to;
        }
        Ok(())
    }

    async fn roll(&mut self, rolls: &[Direction]) -> Result<(), OutOfMemory> {
        for &way in rolls {
            if let Block::Cubes { active, idle } = self.position.block {
                (self.position.block, self.touching) = (Block::lying(active, idle), None);
            }
            self.step(way)?;
            self.meter.spend(1).await;
        }
        Ok(())
    }

    /// Takes the cubes from two cells to two others, in `length` steps between them.
    async fn merge(
        &mut self,
        [a, b]: [Cell; 2],
        [c, d]: [Cell; 2],
        length: u32,
        walks: &mut Walks<'_>,
    ) -> Result<(), OutOfMemory> {
        let walk = |from, to| Some(([from, to], walks.distance(walks.stop(from), to)?));
        let choices = [(walk(a, c), walk(b, d)), (walk(a, d), walk(b, c))].into_iter();
        let mut choices = choices.filter_map(|(first, second)| first.zip(second));
        let (mut first, mut second) =
            choices.find(|(first, second)| first.1 + second.1 == length).expect("it was measured");
        if first.0[1].distance(second.0[0]) <= 1 {
            // It would end beside the other before that had left.
            (first, second) = (second, first);
        }
        self.walk(first.0, first.1, second.0[0], walks).await?;
        self.walk(second.0, second.1, first.0[1], walks).await
    }

    async fn walk(
        &mut self,
        ends: [Cell; 2],
        length: u32,
        waiting: Cell,
        walks: &mut Walks<'_>,
    ) -> Result<(), OutOfMemory> {
        let cubes = Block::Cubes { active: ends[0], idle: waiting };
        if length > 0 && self.position.block != cubes {
            self.position.block = cubes;
            self.memory.push(&mut self.moves, Move::Swap)?;
        }
        for way in walks.way(ends, length, waiting).await? {
            self.faults.touched.extend(self.touching);
            self.step(way)?;
            self.touching =
                (self.position.block.cells()[0].distance(waiting) <= 1).then_some(waiting);
            self.meter.spend(1).await;
        }
        Ok(())
    }

    fn step(&mut self, way: Direction) -> Result<(), OutOfMemory> {
        let Position { block, bridges } = &mut self.position;
        *block = block.rolled(way);
        self.faults.absent |= groups_under(self.level, *block) & !*bridges;
        *bridges = self.level.press(*block, *bridges, &mut ());
        if let Block::Upright(_) = block {
            *block = self.level.settle(*block, &mut ());
        }
        self.memory.push(&mut self.moves, Move::towards(way)).map(drop)
    }
}

fn other_than(one: Cell, [a, b]: [Cell; 2]) -> Cell {
    if a == one { b } else { a }
}
