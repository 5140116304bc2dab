//! The stops: the only poses and cells at which anything that is watched can happen.

use super::rolls::Rolls;
use super::walks::Walks;
use super::watch::Watch;
use crate::bloxorz::solver::landing::Landing;
use crate::bloxorz::{Block, Level};
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::OutOfMemory;
use crate::kit::puzzle::Puzzle;
use crate::kit::sliced::Meter;

/// The number of the stop that wins.
pub const GOAL: u32 = 0;

pub struct Stops<'a> {
    pub rolls: Rolls<'a>,
    /// `None` where the block is whole and cannot split.
    pub walks: Option<Walks<'a>>,
}

impl<'a> Stops<'a> {
    /// Those that every round has: the goal, the start and the splits.
    pub async fn new(
        level: &Level,
        from: Block,
        mut rolls: Rolls<'a>,
        meter: &'a Meter,
    ) -> Result<Self, OutOfMemory> {
        rolls.add_stop(Block::Upright(level.goal()))?;
        let mut cubes = Vec::new();
        match from {
            Block::Cubes { active, idle } => cubes.extend([active, idle]),
            whole => rolls.add_stop(whole)?,
        }
        for wire in &level.draft().wires {
            if let Some(targets) = level.split_targets(wire.at) {
                rolls.add_stop(Block::Upright(wire.at))?;
                cubes.extend(targets);
            }
        }
        if cubes.is_empty() {
            return Ok(Self { rolls, walks: None });
        }
        let mut walks = Walks::new(level, meter).await?;
        cubes.into_iter().try_for_each(|at| walks.add_origin(at).map(drop))?;
        Ok(Self { rolls, walks: Some(walks) })
    }

    /// Adds those that a watch calls for. It only ever calls for more.
    pub fn add_watched(&mut self, level: &Level, watch: &Watch) -> Result<(), OutOfMemory> {
        let switches = level.draft().wires.iter().map(|wire| wire.at);
        for at in level.wiring.cells_in(watch.groups()).chain(switches) {
            let matters = |block| watch.landing(level, block) != Landing::PLAIN;
            if matters(Block::Upright(at)) {
                self.rolls.add_stop(Block::Upright(at))?;
            }
            if matters(Block::cube(at)) {
                self.add_cube(at)?;
                self.add_lying(at)?;
            }
        }
        for &at in watch.solid() {
            // So a cube is seen to leave the cell, and the other is seen to come beside it.
            Direction::ALL.into_iter().try_for_each(|way| self.add_cube(at.towards(way)))?;
            self.add_cube(at)?;
            self.add_lying(at)?;
        }
        Ok(())
    }

    fn add_cube(&mut self, at: Cell) -> Result<(), OutOfMemory> {
        self.walks.as_mut().map_or(Ok(()), |walks| walks.add_stop(at))
    }

    fn add_lying(&mut self, at: Cell) -> Result<(), OutOfMemory> {
        let mut over = Direction::ALL.into_iter().map(|way| Block::lying(at, at.towards(way)));
        over.try_for_each(|block| self.rolls.add_stop(block))
    }

    /// For a caller that has met cubes.
    pub const fn walks(&mut self) -> &mut Walks<'a> {
        self.walks.as_mut().expect("there are cubes")
    }

    /// The block's stops and then the cubes', each as the piece that lands there.
    pub fn pieces(&self) -> impl Iterator<Item = Block> {
        let cubes = self.walks.iter().flat_map(|walks| &walks.stops);
        self.rolls.stops.iter().copied().chain(cubes.map(|&at| Block::cube(at)))
    }

    /// Seeds the block's next wave with every way for the cubes at two stops to merge, and gives
    /// apart the merges that are at a stop of the block, each with its length.
    pub async fn seed_merges(&mut self, cubes: [Cell; 2]) -> Result<Vec<(u32, u32)>, OutOfMemory> {
        let Self { rolls, walks: Some(walks) } = self else { unreachable!("there are cubes") };
        let mut at_stops = Vec::new();
        let meet = |[a, b]: [Cell; 2], length| {
            let block = Block::lying(a, b);
            match rolls.stop(block) {
                Some(stop) => at_stops.push((stop, length)),
                None => rolls.seed(block, length)?,
            }
            Ok(())
        };
        walks.meetings(cubes.map(|at| walks.stop(at)), meet).await?;
        Ok(at_stops)
    }
}
