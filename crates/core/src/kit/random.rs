//! Seeded random choices. They draw 32 bits at a time, so they are the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

use crate::kit::grid::{Cell, Size};

#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::on_stream(seed, 0)
    }

    /// One seed gives unrelated choices on different streams.
    pub fn on_stream(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// From 0 to `count - 1`, or 0 where `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1).max(0) as u32) as i32
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u32) as usize
    }

    /// # Panics
    /// If there are no choices.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.rows) as i32, self.below(size.columns) as i32)
    }

    /// Another cell of the grid, at most `steps` rows and columns away, or `at` if it is the only one.
    pub fn cell_near(&mut self, at: Cell, steps: i32, size: Size) -> Cell {
        loop {
            let (down, across) = (self.between(-steps, steps), self.between(-steps, steps));
            let near = Cell::new(at.row + down, at.column + across);
            if size.contains(near) && (near != at || size.area() == 1) {
                return near;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
