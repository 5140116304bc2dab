//! Items filed under small numbers: a priority queue, or a list for each node of a graph.

use super::chunked::Chunked;
use super::memory::{Allowance, OutOfMemory};

const NONE: u32 = u32::MAX;

pub struct Buckets<T> {
    /// For each key, the link that was pushed last.
    tops: Chunked<u32>,
    /// An item, and the link below it.
    links: Chunked<(T, u32)>,
    /// The top of the links that were popped, which are used again.
    free: u32,
    /// Every bucket before this one is empty.
    least: u32,
}

impl<T: Copy> Buckets<T> {
    #[inline(never)]
    pub fn new(memory: Allowance) -> Self {
        Self {
            tops: Chunked::new(memory.another()),
            links: Chunked::new(memory),
            free: NONE,
            least: 0,
        }
    }

    pub fn clear(&mut self) {
        self.tops.clear();
        self.links.clear();
        (self.free, self.least) = (NONE, 0);
    }

    #[inline]
    pub fn push(&mut self, key: u32, item: T) -> Result<(), OutOfMemory> {
        while self.tops.get(key).is_none() {
            self.tops.push(NONE)?;
        }
        self.least = self.least.min(key);
        let top = &mut self.tops[key];
        let link = (item, *top);
        if self.free == NONE {
            *top = self.links.push(link)?;
        } else {
            *top = self.free;
            self.free = std::mem::replace(&mut self.links[self.free], link).1;
        }
        Ok(())
    }

    /// The least key that has an item.
    #[inline]
    pub fn least(&mut self) -> Option<u32> {
        while *self.tops.get(self.least)? == NONE {
            self.least += 1;
        }
        Some(self.least)
    }

    /// The newest item of the least key, with that key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        let key = self.least()?;
        Some((key, self.pop_from(key)?))
    }

    /// The newest item of one key.
    #[inline]
    pub fn pop_from(&mut self, key: u32) -> Option<T> {
        let top = self.tops.get_mut(key).filter(|top| **top != NONE)?;
        let (item, below) = &mut self.links[*top];
        (self.free, *top, *below) = (*top, *below, self.free);
        Some(*item)
    }

    /// The items of one key, newest first.
    #[inline]
    pub fn items(&self, key: u32) -> impl Iterator<Item = T> {
        let mut next = self.tops.get(key).map_or(NONE, |&top| top);
        std::iter::from_fn(move || {
            let item;
            (item, next) = (next != NONE).then(|| self.links[next])?;
            Some(item)
        })
    }
}
