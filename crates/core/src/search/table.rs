//! Numbers things by their hashes. The standard `HashMap` would add kilobytes to the wasm.

use std::hash::{Hash, Hasher};

use crate::memory::{Allowance, OutOfMemory};

const EMPTY: u32 = u32::MAX;

pub struct Table {
    /// By number.
    hashes: Vec<u32>,
    /// Numbers, probed in line. There are a power of two, and at most half are used.
    slots: Vec<u32>,
}

impl Table {
    /// A table that holds number 0.
    pub fn new(first: u32) -> Self {
        Self { hashes: vec![first], slots: Vec::new() }
    }

    /// The number of the thing that `is_same` accepts, or else the next free one.
    pub fn number(
        &mut self,
        hash: u32,
        is_same: &dyn Fn(u32) -> bool,
        memory: &mut Allowance,
    ) -> Result<u32, OutOfMemory> {
        if self.hashes.len() * 2 >= self.slots.len() {
            self.grow(memory)?;
        }
        let slot = self.probe(hash, is_same);
        if self.slots[slot] == EMPTY {
            memory.reserve(&mut self.hashes, 1)?;
            self.slots[slot] = self.hashes.len() as u32;
            self.hashes.push(hash);
        }
        Ok(self.slots[slot])
    }

    fn probe(&self, hash: u32, is_same: &dyn Fn(u32) -> bool) -> usize {
        let mut slot = hash as usize;
        loop {
            slot &= self.slots.len() - 1;
            let number = self.slots[slot];
            if number == EMPTY || (self.hashes[number as usize] == hash && is_same(number)) {
                return slot;
            }
            slot += 1;
        }
    }

    fn grow(&mut self, memory: &mut Allowance) -> Result<(), OutOfMemory> {
        memory.refund(size_of_val(&std::mem::take(&mut self.slots)[..]));
        self.slots = memory.filled(self.hashes.len() * 4, EMPTY)?;
        for (number, &hash) in (0..).zip(&self.hashes) {
            let slot = self.probe(hash, &|_| false);
            self.slots[slot] = number;
        }
        Ok(())
    }
}

pub fn hash(value: &impl Hash) -> u32 {
    let mut hasher = Fnv(0xCBF2_9CE4_8422_2325);
    value.hash(&mut hasher);
    hasher.finish() as u32
}

/// FNV-1a, with its well-mixed high half folded into the low one.
struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
