//! A vector that grows large without moving. A `Vec` would be copied as it doubled, which takes
//! longer than a slice should, and needs room for both copies.

use std::ops::{Index, IndexMut};

use super::memory::{Allowance, OutOfMemory};

const CHUNK: usize = 1 << 17;

pub struct Chunked<T> {
    /// Most are never longer than this chunk, and are then as quick as a `Vec`.
    first: Vec<T>,
    rest: Vec<Vec<T>>,
    memory: Allowance,
}

impl<T> Chunked<T> {
    pub const fn new(memory: Allowance) -> Self {
        Self { first: Vec::new(), rest: Vec::new(), memory }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        (self.rest.len() * CHUNK + self.rest.last().unwrap_or(&self.first).len()) as u32
    }

    /// Gives the item's index, which is below `u32::MAX`.
    #[inline]
    pub fn push(&mut self, item: T) -> Result<u32, OutOfMemory> {
        if self.first.len() < CHUNK {
            self.memory.push(&mut self.first, item)
        } else {
            self.push_later(item)
        }
    }

    fn push_later(&mut self, item: T) -> Result<u32, OutOfMemory> {
        let index = self.len();
        if index == u32::MAX {
            return Err(OutOfMemory);
        }
        if (index as usize).is_multiple_of(CHUNK) {
            let mut chunk = Vec::new();
            self.memory.reserve(&mut chunk, CHUNK)?;
            self.rest.push(chunk);
        }
        self.rest[index as usize / CHUNK - 1].push(item);
        Ok(index)
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.first.get(index as usize).or_else(|| later(&self.rest, index as usize))
    }

    #[inline]
    pub fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        self.first.get_mut(index as usize).or_else(|| later_mut(&mut self.rest, index as usize))
    }

    pub fn clear(&mut self) {
        self.first.clear();
        self.memory.refund(self.rest.len() * CHUNK * size_of::<T>());
        self.rest.clear();
    }
}

#[inline(never)]
fn later<T>(rest: &[Vec<T>], index: usize) -> Option<&T> {
    rest.get((index / CHUNK).wrapping_sub(1))?.get(index % CHUNK)
}

#[inline(never)]
fn later_mut<T>(rest: &mut [Vec<T>], index: usize) -> Option<&mut T> {
    rest.get_mut((index / CHUNK).wrapping_sub(1))?.get_mut(index % CHUNK)
}

impl<T> Index<u32> for Chunked<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        self.get(index).expect("the index is below the length")
    }
}

impl<T> IndexMut<u32> for Chunked<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.get_mut(index).expect("the index is below the length")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::memory::Budget;

    #[test]
    fn it_keeps_every_item_and_uses_nearly_all_of_a_budget() {
        let mut items = Chunked::new(Budget::new(10 * 4 * CHUNK + 100).allowance());
        for _ in 0..2 {
            while let Ok(index) = items.push(items.len()) {
                assert_eq!(items[index], index);
            }
            assert_eq!(items.len() as usize, 10 * CHUNK);
            assert!((0..items.len()).all(|index| items[index] == index));
            assert_eq!(items.get(items.len()), None);
            items.clear();
        }
    }
}
