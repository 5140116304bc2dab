//! Inputs that a judge could give a program.

use crate::draft::{Draft, Plan};
use crate::error::Error;
use crate::generate::Random;
use crate::level::{Kind, Level};
use crate::solve::{Options, Outcome, solve};
use crate::text::{Target, write};
use crate::{bloxorz, walls};

/// One input in so many has a board of the judge's full size.
const LARGE_EVERY: u32 = 6;

/// An endless, seeded series of inputs: the edge cases, and then random levels that grow.
pub struct Inputs {
    kind: Kind,
    unsolvable_mazes: bool,
    random: Random,
    made: u32,
}

impl Inputs {
    pub fn new(kind: Kind, seed: u64, unsolvable_mazes: bool) -> Self {
        Self { kind, unsolvable_mazes, random: Random::new(seed), made: 0 }
    }

    /// Whether the series could hold this level, given that it has the judge's form.
    pub fn allows(&self, level: &Level) -> bool {
        self.kind == Kind::Bloxorz
            || self.unsolvable_mazes
            || matches!(solve(level, &Options::default()), Outcome::Solved(_))
    }

    fn edge_cases(&self) -> Vec<Level> {
        let plans: Vec<Plan> = match self.kind {
            Kind::Bloxorz => bloxorz::cases::edge_cases().map(Plan::Bloxorz).collect(),
            Kind::Walls => walls::cases::edge_cases().map(Plan::Walls).collect(),
        };
        plans.into_iter().filter_map(level_of).filter(|level| self.allows(level)).collect()
    }

    /// Most random levels are trivial or impossible, so this is the longest of a few.
    fn random_level(&mut self, scale: u32) -> Level {
        let mut tries = self.random.pick(&[1, 3, 8, 24]);
        let mut best: Option<(usize, Level)> = None;
        loop {
            let plan = match self.kind {
                Kind::Bloxorz => Plan::Bloxorz(bloxorz::cases::random(&mut self.random, scale)),
                Kind::Walls => Plan::Walls(walls::cases::random(&mut self.random)),
            };
            if let Some(level) = level_of(plan).filter(|level| self.allows(level)) {
                let length = match solve(&level, &Options::default()) {
                    Outcome::Solved(solution) => solution.length(),
                    _ => 0,
                };
                let longest = best.take().filter(|(most, _)| *most >= length);
                let longest = longest.unwrap_or((length, level));
                tries -= 1;
                if tries == 0 {
                    return longest.1;
                }
                best = Some(longest);
            }
        }
    }

    fn large_level(&mut self, variety: u32) -> Option<Level> {
        (self.kind == Kind::Bloxorz)
            .then(|| Plan::Bloxorz(bloxorz::cases::large(&mut self.random, variety)))
            .and_then(level_of)
    }
}

impl Iterator for Inputs {
    type Item = Vec<Level>;

    fn next(&mut self) -> Option<Vec<Level>> {
        let number = self.made;
        self.made = number.wrapping_add(1);
        if number == 0 {
            return Some(self.edge_cases());
        }
        let count = if number < LARGE_EVERY { 20 } else { self.random.pick(&[1, 2, 5, 20]) };
        let mut levels: Vec<_> = (0..count).map(|_| self.random_level(number)).collect();
        if number % LARGE_EVERY == LARGE_EVERY / 2 {
            let place = self.random.index(levels.len() + 1);
            levels.splice(place..place, self.large_level(number / LARGE_EVERY));
        }
        Some(levels)
    }
}

/// One input for those who run their program themselves. It is always the same.
///
/// The edge cases come twice, which shows up a program that remembers earlier levels. Large
/// boards come last, so that a crash on one costs no other answer.
pub fn test_file(kind: Kind) -> Vec<Level> {
    let mut inputs = Inputs::new(kind, 0, false);
    let mut levels = inputs.edge_cases();
    levels.extend((0..100).map(|number| inputs.random_level(number / 8)));
    levels.extend(inputs.edge_cases());
    levels.extend([2, 3, 1, 0].into_iter().filter_map(|variety| inputs.large_level(variety)));
    levels
}

/// The levels as their judge would write them.
///
/// # Errors
/// `lossy-conversion`, for a level that the judge could not have.
pub fn judge_input(levels: &[Level]) -> Result<String, Error> {
    let written = levels.iter().map(|level| write(level, Target::Judge));
    Ok(written.collect::<Result<String, _>>()? + Target::Judge.ending())
}

pub(super) fn level_of(plan: Plan) -> Option<Level> {
    Draft { title: None, plan }.validate().ok()
}
