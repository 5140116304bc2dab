//! The states found, in the order found, and a hash index to them.

use std::hint::select_unpredictable;

use super::board::{Landing, State};
use super::hop::Hop;
use super::numbering::Numbering;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::sliced::Meter;

/// Four moves for each of two cubes.
pub const FAN_OUT: usize = 8;
/// Nodes that one step of making room handles.
const STEP: usize = 1 << 10;
const FIRST_SLOTS: usize = 1 << 9;
/// Up to here the index is kept very sparse, so that a probe seldom takes a second step.
const SPARSE_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// For each cube, the best shortest route that ends here with it active.
    pub arrivals: [Hop; 2],
}

#[derive(Default)]
pub struct Table {
    /// The first is a stand-in, so that 0 can mean an empty slot. Those from `len` on are spare.
    nodes: Vec<Node>,
    len: usize,
    slots: Vec<u32>,
    /// The nodes that this index is good for.
    most: usize,
    /// Below this many nodes, there is room for the successors of one more.
    roomy: usize,
    /// Empty, unless the states are few enough to give each a slot of its own.
    numbering: Numbering,
    /// Whether slots go by the numbering. No state is then compared, and neighbours lie close.
    direct: bool,
    /// A larger table is in a slower cache. Other methods get their turns by this measure.
    pub work_a_node: usize,
}

impl Table {
    pub const FIRST: usize = 1;

    pub fn new(
        numbering: Option<Numbering>,
        start: Landing,
        memory: &mut Allowance,
    ) -> Result<Self, OutOfMemory> {
        let numbering = numbering.unwrap_or_default();
        let mut table = Self { numbering, len: Self::FIRST, ..Self::default() };
        table.widen_index(memory)?;
        table.add_spares(memory)?;
        table.offer(start, Hop::START, 0);
        Ok(table)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.len]
    }

    #[inline]
    pub const fn has_room(&self) -> bool {
        self.len < self.roomy
    }

    /// For the successors of some more nodes.
    pub async fn make_room(
        &mut self,
        memory: &mut Allowance,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        if self.len >= self.most {
            self.widen_index(memory)?;
            let mut next = Self::FIRST;
            while next < self.len {
                (next..self.len.min(next + STEP)).for_each(|node| self.index(node));
                next += STEP;
                meter.spend(STEP * self.work_a_node / 8).await;
            }
        }
        self.add_spares(memory)?;
        meter.spend(STEP * self.work_a_node / 8).await;
        Ok(())
    }

    #[inline(never)]
    fn add_spares(&mut self, memory: &mut Allowance) -> Result<(), OutOfMemory> {
        // In small steps at first, since most searches end soon.
        self.roomy = self.most.min(self.len + STEP.min(3 * self.len + 64));
        let more = (self.roomy + FAN_OUT).saturating_sub(self.nodes.len());
        memory.reserve(&mut self.nodes, more)?;
        let blank = Node { state: State::default(), arrivals: [Hop::NONE; 2] };
        self.nodes.resize(self.roomy + FAN_OUT, blank);
        self.work_a_node = (3 + (self.roomy as f64).sqrt() as usize / 56).min(40);
        Ok(())
    }

    /// Replaces the index with a larger one, which is empty.
    #[inline(never)]
    fn widen_index(&mut self, memory: &mut Allowance) -> Result<(), OutOfMemory> {
        let sparseness = |slots| if slots < SPARSE_SLOTS { 8 } else { 2 };
        let slots = self.slots.len().checked_mul(sparseness(self.slots.len()));
        let slots = slots.filter(|&slots| u32::try_from(slots).is_ok());
        let mut slots = slots.ok_or(OutOfMemory)?.max(FIRST_SLOTS);
        self.most = slots / sparseness(slots);
        // Waiting until the search has grown keeps a short one from paying for every state.
        if self.numbering.states > 0 && self.numbering.states / 16 <= slots {
            (slots, self.most, self.direct) = (self.numbering.states, usize::MAX, true);
        }
        memory.refund(size_of_val(&std::mem::take(&mut self.slots)[..]));
        self.slots = memory.filled(slots, 0)?;
        Ok(())
    }

    #[inline]
    fn index(&mut self, node: usize) {
        let mut slot = self.home(self.nodes[node].state);
        while self.slots[slot] != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = node as u32;
    }

    /// The first slot to try.
    #[inline(always)]
    fn home(&self, state: State) -> usize {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        if self.direct {
            return self.numbering.number(state);
        }
        let bridges = state.bridges.wrapping_mul(GOLDEN);
        let hash = (cells(state) ^ bridges ^ bridges >> 32).wrapping_mul(GOLDEN);
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Adds a state if it is new, and keeps the route if it is the best so far. Nodes before
    /// `layer` have shorter routes already. Gives the state's node.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn offer(&mut self, (state, cube): Landing, hop: Hop, layer: usize) -> usize {
        // Whether a state is new is a coin toss, so nothing branches on it: it is written to the
        // first spare node, which an empty slot then finds as a full one would find its own.
        self.nodes[self.len].state = state;
        let mut slot = self.home(state);
        loop {
            let found = self.slots[slot] as usize;
            let index = select_unpredictable(found == 0, self.len, found);
            let node = &mut self.nodes[index];
            let differs =
                || (cells(node.state) ^ cells(state)) | (node.state.bridges ^ state.bridges);
            if self.direct || differs() == 0 {
                let hop = select_unpredictable(index < layer, Hop::NONE, hop);
                node.arrivals[cube] = node.arrivals[cube].min(hop);
                self.slots[slot] = index as u32;
                self.len += usize::from(found == 0);
                return index;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }
}

#[inline]
const fn cells(state: State) -> u64 {
    state.cells[0] as u64 | (state.cells[1] as u64) << 32
}
