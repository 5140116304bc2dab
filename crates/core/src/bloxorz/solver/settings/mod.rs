//! Breadth-first search that moves the pieces once for all the settings of the bridges. Where most
//! settings are reached, a state then takes about a byte, and a fraction of an instruction.

mod set;

use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use self::set::Set;
use super::landing::Landing;
use super::swaps;
use crate::bloxorz::{Block, Bridges, Level, Position};
use crate::kit::buckets::Buckets;
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::{Allowance, Numbers, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::ones::ones;
use crate::kit::puzzle::{Conclusion, Puzzle};
use crate::kit::sliced::{Meter, Steps};

/// The words of one pass that count as a unit of work.
const WORDS_A_UNIT: usize = 48;

/// With fewer settings a set is less than a word. With more, it is longer than a slice.
pub fn suits(level: &Level, _: &Position) -> bool {
    (1 << 6..=1 << 24).contains(&level.wiring.combinations())
}

pub fn begin(level: Arc<Level>, from: Position, meter: Arc<Meter>) -> Steps {
    Box::pin(async move { SettingSearch::new(&level, &meter).run(from).await })
}

/// Where the pieces are, and the settings with which they have been there. A set is empty until
/// the place is first reached.
struct Place {
    block: Block,
    seen: Set,
    /// Those of this layer, and those that the moves from this layer lead to.
    newest: Set,
    next: Set,
    /// For each bit of a depth, the settings whose depth has it.
    depths: Vec<Set>,
    /// The numbers of the steps that leave it.
    steps: Range<usize>,
    is_queued: bool,
}

#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    /// The cell of the cube that moves, where there are cubes.
    mover: Cell,
    way: Direction,
    landing: Landing,
}

struct SettingSearch<'a> {
    level: &'a Level,
    /// In a set.
    words: usize,
    places: Vec<Place>,
    numbers: Numbers,
    steps: Vec<Step>,
    /// For each place, the numbers of the steps that come to it.
    arriving: Buckets<u32>,
    /// The places whose next sets may hold something.
    queue: Vec<u32>,
    /// Since the meter was last told.
    work: usize,
    meter: &'a Meter,
    memory: Allowance,
}

impl<'a> SettingSearch<'a> {
    fn new(level: &'a Level, meter: &'a Meter) -> Self {
        let words = level.wiring.combinations().div_ceil(64) as usize;
        let (places, numbers, steps, queue) = Default::default();
        let (arriving, memory) = (Buckets::new(meter.allowance()), meter.allowance());
        Self { level, words, places, numbers, steps, arriving, queue, work: 0, meter, memory }
    }

    async fn run(mut self, from: Position) -> Result<Conclusion, OutOfMemory> {
        self.meter.prove(1);
        let goal = self.number(Block::Upright(self.level.goal()))?;
        let start = self.number(from.block)?;
        self.enqueue(start)?;
        set::insert(&mut self.places[start as usize].next, from.bridges);
        let (mut layer, mut depth) = (Vec::new(), 0);
        while !self.queue.is_empty() {
            self.meter.prove(depth);
            layer.clear();
            while let Some(place) = self.queue.pop() {
                if self.admit(place, depth)? {
                    self.memory.push(&mut layer, place)?;
                }
                self.meter.spend(take(&mut self.work)).await;
            }
            if let Some(bridges) = set::first(&self.places[goal as usize].newest) {
                let moves = self.spell(from, self.steps_to(goal, bridges, depth).await);
                let moves = swaps::reduce(self.level, from, moves, self.meter).await;
                return Ok(Conclusion::Shortest(moves));
            }
            for &place in &layer {
                for step in self.places[place as usize].steps.clone() {
                    self.follow(self.steps[step])?;
                    self.meter.spend(take(&mut self.work)).await;
                }
            }
            depth += 1;
        }
        Ok(Conclusion::Impossible)
    }

    fn number(&mut self, block: Block) -> Result<u32, OutOfMemory> {
        if let Some(&number) = self.numbers.get(&block.key()) {
            return Ok(number);
        }
        let (seen, newest, next, depths) = Default::default();
        let place = Place { block, seen, newest, next, depths, steps: 0..0, is_queued: false };
        let number = self.memory.push(&mut self.places, place)?;
        self.memory.insert(&mut self.numbers, block.key(), number)?;
        Ok(number)
    }

    fn enqueue(&mut self, number: u32) -> Result<(), OutOfMemory> {
        if self.places[number as usize].seen.is_empty() {
            self.add_steps(number)?;
            let sets = (self.new_set()?, self.new_set()?, self.new_set()?);
            let place = &mut self.places[number as usize];
            (place.seen, place.newest, place.next) = sets;
        }
        if !std::mem::replace(&mut self.places[number as usize].is_queued, true) {
            self.memory.push(&mut self.queue, number)?;
        }
        Ok(())
    }

    fn new_set(&mut self) -> Result<Set, OutOfMemory> {
        // Fresh memory is slow.
        self.work += 16 + self.words / 4;
        self.memory.filled(self.words, 0)
    }

    /// Lists the steps that some setting allows from a place.
    fn add_steps(&mut self, from: u32) -> Result<(), OutOfMemory> {
        let (block, first) = (self.places[from as usize].block, self.steps.len());
        let swapped = match block {
            Block::Cubes { active, idle } => Some(Block::Cubes { active: idle, idle: active }),
            _ => None,
        };
        for block in std::iter::once(block).chain(swapped) {
            for way in Direction::ALL {
                let landed = block.rolled(way);
                if self.level.support(landed, !0).is_ok() {
                    let to = self.number(self.level.settle(landed, &mut ()))?;
                    let (mover, landing) = (block.cells()[0], Landing::of(self.level, landed));
                    let step = Step { from, to, mover, way, landing };
                    self.arriving.push(to, self.memory.push(&mut self.steps, step)?)?;
                }
            }
        }
        self.places[from as usize].steps = first..self.steps.len();
        Ok(())
    }

    /// Makes the newest settings of those next ones that are not yet seen. False if there are none.
    fn admit(&mut self, number: u32, depth: u32) -> Result<bool, OutOfMemory> {
        while depth >> self.places[number as usize].depths.len() != 0 {
            let set = self.new_set()?;
            self.places[number as usize].depths.push(set);
        }
        let Place { seen, newest, next, depths, is_queued, .. } = &mut self.places[number as usize];
        let mut any = 0;
        for ((seen, newest), next) in seen.iter_mut().zip(&mut *newest).zip(next) {
            *newest = take(next) & !*seen;
            *seen |= *newest;
            any |= *newest;
        }
        *is_queued = false;
        ones(depth.into()).for_each(|bit| set::add(&mut depths[bit], newest));
        self.count(3 + depth.count_ones() as usize);
        Ok(any != 0)
    }

    fn follow(&mut self, Step { from, to, landing, .. }: Step) -> Result<(), OutOfMemory> {
        self.enqueue(to)?;
        let mut next = take(&mut self.places[to as usize].next);
        self.count(set::add_landed(&mut next, &self.places[from as usize].newest, landing));
        self.places[to as usize].next = next;
        Ok(())
    }

    const fn count(&mut self, passes: usize) {
        self.work += 2 + passes * self.words / WORDS_A_UNIT;
    }

    fn depth(&self, number: u32, bridges: Bridges) -> Option<u32> {
        let Place { seen, depths, .. } = &self.places[number as usize];
        let bits = depths.iter().rev().map(|set| u32::from(set::contains(set, bridges)));
        set::contains(seen, bridges).then(|| bits.fold(0, |depth, bit| depth << 1 | bit))
    }

    /// A shortest way to a state, from its last step to its first.
    async fn steps_to(&self, mut place: u32, mut bridges: Bridges, depth: u32) -> Vec<Step> {
        let (all, mut steps) = (self.level.wiring.combinations() - 1, Vec::<Step>::new());
        for depth in (0..depth).rev() {
            let before = |step: u32| {
                let step = self.steps[step as usize];
                // A group that the landing turns on or off may have been either.
                let Landing { keep, flip, .. } = step.landing;
                let (known, lost) = ((bridges ^ flip) & keep, all & !keep);
                let subsets =
                    std::iter::successors(Some(lost), |&some| Some(some.checked_sub(1)? & lost));
                let mut settings = subsets.map(|some| known | some);
                let fits = |&before: &Bridges| {
                    step.landing.apply(before) == Some(bridges)
                        && self.depth(step.from, before) == Some(depth)
                };
                Some((step, settings.find(fits)?))
            };
            let later_mover = steps.last().map(|step| step.mover);
            let swaps = |(step, _): &(Step, _)| Some(step.mover.towards(step.way)) != later_mover;
            let (step, best) = self
                .arriving
                .items(place)
                .filter_map(before)
                .min_by_key(swaps)
                .expect("a state is reached from the layer before");
            (place, bridges) = (step.from, best);
            steps.push(step);
            self.meter.spend(8).await;
        }
        steps
    }

    fn spell(&self, mut at: Position, steps: Vec<Step>) -> Vec<Move> {
        let mut moves = Vec::new();
        for Step { mover, way, .. } in steps.into_iter().rev() {
            let swap = (at.block.cells()[0] != mover).then_some(Move::Swap);
            for step in swap.into_iter().chain([Move::towards(way)]) {
                self.level.step(&mut at, step, &mut ()).expect("the steps follow the rules");
                moves.push(step);
            }
        }
        moves
    }
}
