//! The board with its plain floor taken out: places at the stops, and the legs between them.

use super::stops::{GOAL, Stops};
use crate::bloxorz::{Block, Level};
use crate::kit::buckets::Buckets;
use crate::kit::grid::Cell;
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::sliced::Meter;

/// A shortest way from one place to the next, over plain floor.
#[derive(Clone, Copy)]
pub struct Leg {
    pub to: u32,
    pub length: u32,
    /// [`MERGE`], or else one more than the place in [`Stops::pieces`] of the stop that it lands on.
    pub landing: u32,
}

/// The landing of a leg that ends as the cubes merge, which presses nothing.
pub const MERGE: u32 = 0;

pub struct Graph {
    pub start: u32,
    /// The block at each of its stops, in their order, and then the cubes at pairs of theirs.
    pub places: Vec<Block>,
    pub legs: Vec<Leg>,
    /// For each place, where its legs begin, and then where the last ones end.
    first_legs: Vec<u32>,
    pairs: Numbers,
    memory: Allowance,
}

impl Graph {
    pub async fn new(
        level: &Level,
        from: Block,
        stops: &mut Stops<'_>,
        solid: &[Cell],
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (places, legs, first_legs, pairs) = Default::default();
        let mut graph =
            Self { start: 0, places, legs, first_legs, pairs, memory: meter.allowance() };
        graph.memory.reserve(&mut graph.places, stops.rolls.stops.len())?;
        graph.places.extend(&stops.rolls.stops);
        graph.start = match stops.rolls.stop(from) {
            Some(stop) => stop,
            None => graph.pair(from.cells())?,
        };
        // Where the block is once it has landed on each of its stops.
        let mut settled = Vec::new();
        for (stop, &block) in (0..).zip(&stops.rolls.stops) {
            let targets =
                if let Block::Upright(at) = block { level.split_targets(at) } else { None };
            let place = targets.map_or(Ok(stop), |cubes| graph.pair(cubes))?;
            graph.memory.push(&mut settled, place)?;
        }

        graph.add_rolls(stops, &settled, meter).await?;
        if let Some(walks) = &mut stops.walks {
            walks.survey().await?;
        }
        let mut forecast = meter.forecast();
        while let Some(&cubes) = graph.places.get(graph.first_legs.len()) {
            let known = graph.legs.len();
            graph.begin_place()?;
            graph.add_walks(cubes.cells(), stops, solid)?;
            graph.add_merges(cubes.cells(), stops, &settled).await?;
            meter.spend(graph.legs.len() - known).await;
            forecast(graph.places.len() - graph.first_legs.len());
        }
        graph.begin_place()?;
        Ok(graph)
    }

    /// The numbers of the legs that leave a place.
    #[inline]
    pub fn leaving(&self, place: u32) -> std::ops::Range<usize> {
        self.first_legs[place as usize] as usize..self.first_legs[place as usize + 1] as usize
    }

    /// The legs from each of the block's stops.
    async fn add_rolls(
        &mut self,
        Stops { rolls, .. }: &mut Stops<'_>,
        settled: &[u32],
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        // Every roll can be undone, so a wave need not look for the stops that have had theirs.
        let mut found = Buckets::new(meter.allowance());
        let count = rolls.stops.len() as u32;
        let mut forecast = meter.forecast();
        for stop in 0..count {
            rolls.seed_around(rolls.stops[stop as usize])?;
            for &(other, length) in rolls.spread(stop..count).await? {
                found.push(stop, (other, length))?;
                if other != stop {
                    found.push(other, (stop, length))?;
                }
            }
            let known = self.legs.len();
            self.begin_place()?;
            while let Some((landing, length)) = found.pop_from(stop) {
                if stop != GOAL {
                    self.add(settled[landing as usize], length, 1 + landing)?;
                }
            }
            meter.spend(3 * (self.legs.len() - known)).await;
            // The later waves have fewer stops to look for.
            forecast((count - 1 - stop) as usize / 2);
        }
        Ok(())
    }

    /// The legs on which one cube goes to another stop, and the other waits.
    fn add_walks(
        &mut self,
        [a, b]: [Cell; 2],
        stops: &Stops,
        solid: &[Cell],
    ) -> Result<(), OutOfMemory> {
        let Stops { rolls, walks: Some(walks) } = stops else { unreachable!("there are cubes") };
        for (moving, waiting) in [(a, b), (b, a)] {
            let is_solid = solid.contains(&waiting);
            for &(stop, length) in &walks.ranges[walks.stop(moving) as usize].stops {
                let to = walks.stops[stop as usize];
                let place = match to.distance(waiting) {
                    0 if is_solid => continue,
                    1 if is_solid => rolls.stop(Block::lying(to, waiting)).expect("it is a stop"),
                    _ => self.pair([to, waiting])?,
                };
                self.add(place, length, 1 + rolls.stops.len() as u32 + stop)?;
            }
        }
        Ok(())
    }

    /// The legs on which the cubes merge, anywhere, and then roll on to a stop of the block.
    async fn add_merges(
        &mut self,
        cubes: [Cell; 2],
        stops: &mut Stops<'_>,
        settled: &[u32],
    ) -> Result<(), OutOfMemory> {
        for (stop, length) in stops.seed_merges(cubes).await? {
            self.add(stop, length, MERGE)?;
        }
        for &(stop, length) in stops.rolls.spread(0..settled.len() as u32).await? {
            self.add(settled[stop as usize], length, 1 + stop)?;
        }
        Ok(())
    }

    /// The place of two cubes. A swap is free, so it does not matter which is active.
    fn pair(&mut self, [a, b]: [Cell; 2]) -> Result<u32, OutOfMemory> {
        let cubes = Block::Cubes { active: a.min(b), idle: a.max(b) };
        if let Some(&place) = self.pairs.get(&cubes.key()) {
            return Ok(place);
        }
        let place = self.memory.push(&mut self.places, cubes)?;
        self.memory.insert(&mut self.pairs, cubes.key(), place)?;
        Ok(place)
    }

    fn begin_place(&mut self) -> Result<(), OutOfMemory> {
        self.memory.push(&mut self.first_legs, self.legs.len() as u32).map(drop)
    }

    fn add(&mut self, to: u32, length: u32, landing: u32) -> Result<(), OutOfMemory> {
        self.memory.push(&mut self.legs, Leg { to, length, landing }).map(drop)
    }
}
