//! Which watched claims one route has made. Moving to a nearby route changes only the difference.

use super::labels::{LabelId, Labels, ROOT};
use super::marks::{Marks, UNMARKED};
use super::relaxation::Claim;
use crate::kit::memory::{Allowance, OutOfMemory};

const UNWATCHED: u32 = u32::MAX;
const FREE: u32 = 0;

pub struct Trail {
    route: LabelId,
    /// For each claim: unwatched, free, or the step of the route that made it, counted from 1.
    /// It is empty while nothing is watched.
    steps: Vec<u32>,
    /// For each claim, and how many have one.
    marks: Vec<u8>,
    marked: u8,
    pub made: Marks,
    memory: Allowance,
}

impl Trail {
    pub fn new(memory: Allowance) -> Self {
        let (steps, marks, made) = Default::default();
        Self { route: ROOT, steps, marks, marked: 0, made, memory }
    }

    /// Only at the root, and there are `count` claims in all.
    pub fn watch(
        &mut self,
        claims: impl Iterator<Item = Claim>,
        count: usize,
    ) -> Result<(), OutOfMemory> {
        for claim in claims {
            if self.steps.is_empty() {
                self.steps = self.memory.filled(count, UNWATCHED)?;
                self.marks = self.memory.filled(count, UNMARKED)?;
            }
            self.steps[claim as usize] = FREE;
        }
        Ok(())
    }

    /// The bit in [`Marks`] of a watched claim, which gets one if any is left.
    pub fn mark(&mut self, claim: Claim) -> u8 {
        if self.marks[claim as usize] == UNMARKED && self.marked < UNMARKED {
            self.marks[claim as usize] = self.marked;
            self.made.set(self.marked, self.made_at(claim).is_some());
            self.marked += 1;
        }
        self.marks[claim as usize]
    }

    #[inline]
    pub fn is_watched(&self, claim: Claim) -> bool {
        self.steps.get(claim as usize).is_some_and(|&step| step != UNWATCHED)
    }

    /// The step at which the route made a claim, if it did and that claim is watched.
    #[inline]
    pub fn made_at(&self, claim: Claim) -> Option<u32> {
        self.steps.get(claim as usize).copied().filter(|&step| step != UNWATCHED && step != FREE)
    }

    /// Moves to another route, and gives the steps that it took.
    #[inline]
    pub fn follow(&mut self, route: LabelId, labels: &Labels) -> usize {
        let mut steps = 0;
        let mut route = labels[route].watched[0];
        let (mut old, mut new) = (std::mem::replace(&mut self.route, route), route);
        while old != new {
            steps += 1;
            // A label's number is greater than its parent's, so the greater is not shared.
            if old > new {
                self.set(labels[old].claims, FREE);
                old = labels[old].watched[1];
            } else {
                new = labels[new].watched[1];
            }
        }
        while route != new {
            self.set(labels[route].claims, labels[route].length);
            route = labels[route].watched[1];
        }
        steps
    }

    #[inline]
    fn set(&mut self, claims: [Claim; 2], to: u32) {
        for claim in claims {
            if self.is_watched(claim) {
                self.steps[claim as usize] = to;
                self.made.set(self.marks[claim as usize], to != FREE);
            }
        }
    }
}
