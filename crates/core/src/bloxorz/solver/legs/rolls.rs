//! How the whole block gets from stop to stop: waves on the bitboards, which end at the stops.

use std::ops::Range;

use crate::bloxorz::Block;
use crate::bloxorz::solver::plain::ground::Ground;
use crate::bloxorz::solver::plain::layout::{Column, PATCH_COLUMNS};
use crate::bloxorz::solver::plain::pose::Pose;
use crate::bloxorz::solver::plain::wave::Wave;
use crate::kit::buckets::Buckets;
use crate::kit::grid::Direction;
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::sliced::Meter;

/// A stop that a wave has reached, and at what depth.
pub type Arrival = (u32, u32);

/// What a layer asks of each of its patches. Apart from the rest, these stay in the cache.
#[derive(Clone, Copy, Default)]
struct Flags {
    is_used: bool,
    has_stops: bool,
}

pub struct Rolls<'a> {
    /// The poses at which something may happen. A stop's number is its place here.
    pub stops: Vec<Block>,
    numbers: Numbers,
    /// The same as a set of poses.
    is_stop: Vec<Column>,
    ground: &'a Ground,
    /// The patches that the last wave marked.
    used: Vec<u32>,
    flags: Vec<Flags>,
    /// Where the next wave begins, by the depth at which each packed pose joins it.
    seeds: Buckets<u32>,
    wave: Wave<'a>,
    /// The stops in its newest layer.
    reached: Vec<Pose>,
    arrivals: Vec<Arrival>,
    meter: &'a Meter,
    memory: Allowance,
}

impl<'a> Rolls<'a> {
    /// `room` is for one wave.
    pub fn new(
        ground: &'a Ground,
        room: &'a mut [Column],
        meter: &'a Meter,
    ) -> Result<Self, OutOfMemory> {
        let mut memory = meter.allowance();
        Ok(Self {
            stops: Vec::new(),
            numbers: Numbers::default(),
            is_stop: memory.filled(ground.poses.len(), 0)?,
            used: Vec::new(),
            flags: memory.filled(ground.layout.patches(), Flags::default())?,
            seeds: Buckets::new(meter.allowance()),
            wave: Wave::new(ground, room, &mut memory)?,
            ground,
            reached: Vec::new(),
            arrivals: Vec::new(),
            meter,
            memory,
        })
    }

    /// Does nothing if it is one already, or the board does not support it.
    pub fn add_stop(&mut self, block: Block) -> Result<(), OutOfMemory> {
        let Some(pose) = Pose::of(block) else { return Ok(()) };
        let (layout, (index, bit)) = (self.ground.layout, pose.place(self.ground.layout));
        if self.ground.poses[index] & !self.is_stop[index] & bit != 0 {
            self.is_stop[index] |= bit;
            self.flags[layout.place(pose.anchor).0 / PATCH_COLUMNS].has_stops = true;
            let number = self.memory.push(&mut self.stops, block)?;
            self.memory.insert(&mut self.numbers, pose.pack().into(), number)?;
        }
        Ok(())
    }

    /// The number of a stop.
    #[inline(always)]
    pub fn stop(&self, block: Block) -> Option<u32> {
        let pose = Pose::of(block)?;
        let (index, bit) = pose.place(self.ground.layout);
        (self.is_stop[index] & bit != 0).then(|| self.number(pose))
    }

    #[inline(never)]
    fn number(&self, stop: Pose) -> u32 {
        self.numbers[&u64::from(stop.pack())]
    }

    /// Lets the next wave begin at a pose, once it is this deep.
    #[inline(always)]
    pub fn seed(&mut self, block: Block, depth: u32) -> Result<(), OutOfMemory> {
        Pose::of(block).map_or(Ok(()), |pose| self.seeds.push(depth, pose.pack()))
    }

    /// Lets the next wave begin with the four rolls from a pose.
    pub fn seed_around(&mut self, block: Block) -> Result<(), OutOfMemory> {
        Direction::ALL.into_iter().try_for_each(|way| self.seed(block.rolled(way), 1))
    }

    /// Spreads a wave from the seeds, until it dies out or has reached all the wanted stops.
    pub async fn spread(&mut self, wanted: Range<u32>) -> Result<&[Arrival], OutOfMemory> {
        self.clear().await;
        while self.arrivals.len() < wanted.len() {
            let mut work = 0;
            if !self.wave.front().is_empty() {
                work = self.wave.expand();
            } else if let Some(depth) = self.seeds.least() {
                self.wave.depth = depth;
            } else {
                break;
            }
            while let Some(pose) = self.seeds.pop_from(self.wave.depth) {
                self.wave.add(Pose::unpack(pose));
                work += 1;
            }
            self.take_stops(&wanted)?;
            self.meter.spend(work).await;
        }
        self.seeds.clear();
        Ok(&self.arrivals)
    }

    async fn clear(&mut self) {
        for some in self.used.chunks(1 << 10) {
            self.wave.reset(some, self.ground);
            for &patch in some {
                self.flags[patch as usize].is_used = false;
            }
            self.meter.spend(some.len()).await;
        }
        self.used.clear();
        self.arrivals.clear();
    }

    /// Takes the stops out of the wave's newest layer, so that it does not pass through them.
    fn take_stops(&mut self, wanted: &Range<u32>) -> Result<(), OutOfMemory> {
        for patch in self.wave.front().patches() {
            let flags = &mut self.flags[patch];
            if !std::mem::replace(&mut flags.is_used, true) {
                self.memory.push(&mut self.used, patch as u32)?;
            }
            if flags.has_stops {
                self.reached.extend(self.wave.marked_in(patch, &self.is_stop));
            }
        }
        while let Some(pose) = self.reached.pop() {
            self.wave.remove(pose);
            let stop = self.number(pose);
            if wanted.contains(&stop) {
                self.memory.push(&mut self.arrivals, (stop, self.wave.depth))?;
            }
        }
        Ok(())
    }

    /// A shortest way from the seeds to a stop that they lead to: its seed, and its rolls.
    pub async fn way_to(&mut self, stop: u32) -> Result<(Block, Vec<Direction>), OutOfMemory> {
        self.spread(stop..stop + 1).await?;
        let mut at = Pose::of(self.stops[stop as usize]).expect("a stop is a whole block");
        let (mut rolls, mut phase, mut back) = (Vec::new(), self.wave.phase, Direction::Up);
        loop {
            phase = phase.previous();
            let Some(way) = self.wave.way_to(phase, at, back) else { break };
            (at, back) = (at.rolled(way), way);
            rolls.push(way.opposite());
            self.meter.spend(1).await;
        }
        rolls.reverse();
        let [a, b] = at.cells();
        Ok((if a == b { Block::Upright(a) } else { Block::Lying(a, b) }, rolls))
    }
}
