//! The visited set, which can be switched off.

use super::space::State;

const NEVER: u32 = u32::MAX;

/// The least depth at which each state was marked. Switched off, it forgets every mark.
pub struct Visited {
    on: bool,
    depths: Vec<u32>,
}

impl Visited {
    pub const fn new(on: bool) -> Self {
        Self { on, depths: Vec::new() }
    }

    pub fn contains(&self, state: State) -> bool {
        self.contains_within(state, NEVER - 1)
    }

    /// Whether the state was marked at this depth or less.
    pub fn contains_within(&self, state: State, depth: u32) -> bool {
        self.depths.get(state as usize).is_some_and(|&marked| marked <= depth)
    }

    pub fn mark(&mut self, state: State, depth: u32) {
        if self.on {
            self.depths.resize(self.depths.len().max(state as usize + 1), NEVER);
            self.depths[state as usize] = depth;
        }
    }

    pub fn clear(&mut self) {
        self.depths.clear();
    }
}
