//! The memory that searches may take, so that a hard level ends in `Unknown` and not in a crash.

use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxBuildHasher;

/// Unlike the standard table, it tells how many bytes it holds.
pub type HashMap<K, V> = hashbrown::HashMap<K, V, FxBuildHasher>;

/// The one type of table that most searches use, since each further one adds kilobytes of code.
pub type Numbers = HashMap<u64, u32>;

/// Items that a collection has room for when it first grows.
const SMALLEST: usize = 16;

/// The budget is spent, or the allocator refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// A limit on the bytes that searches hold at once. Clones count together.
#[derive(Clone, Debug)]
pub struct Budget {
    pub limit: usize,
    used: Arc<AtomicUsize>,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self { limit, used: Arc::default() }
    }

    pub fn allowance(&self) -> Allowance {
        Allowance { budget: self.clone(), held: 0 }
    }
}

/// One search's share of a [`Budget`], given back when it is dropped.
#[derive(Debug)]
pub struct Allowance {
    budget: Budget,
    held: usize,
}

impl Allowance {
    /// The bytes of this share.
    pub const fn held(&self) -> usize {
        self.held
    }

    /// A further share of the same budget.
    #[inline(never)]
    pub fn another(&self) -> Self {
        self.budget.allowance()
    }

    /// Counts bytes that are about to be allocated.
    #[inline(never)]
    pub fn charge(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        let Budget { limit, used } = &self.budget;
        let within = |used: usize| used.checked_add(bytes).filter(|total| total <= limit);
        used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, within).or(Err(OutOfMemory))?;
        self.held += bytes;
        Ok(())
    }

    /// Stops counting bytes that were freed.
    pub fn refund(&mut self, bytes: usize) {
        let bytes = bytes.min(self.held);
        self.held -= bytes;
        self.budget.used.fetch_sub(bytes, Ordering::Relaxed);
    }

    /// Makes room for more items in a vector that has only ever grown through this allowance.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    /// Appends an item, and gives its index, which is below `u32::MAX`.
    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<u32, OutOfMemory> {
        let len = u32::try_from(items.len() + 1).or(Err(OutOfMemory))?;
        self.reserve(items, 1)?;
        items.push(item);
        Ok(len - 1)
    }

    /// Into a table that has only ever grown through this allowance.
    #[inline(never)]
    pub fn insert(&mut self, table: &mut Numbers, key: u64, value: u32) -> Result<(), OutOfMemory> {
        self.reserve_entry(table)?;
        table.insert(key, value);
        Ok(())
    }

    /// Makes room for one more entry in a table that has only ever grown through this allowance.
    #[inline]
    pub fn reserve_entry<K: Eq + Hash, V>(
        &mut self,
        table: &mut HashMap<K, V>,
    ) -> Result<(), OutOfMemory> {
        if table.len() == table.capacity() {
            // It doubles, and both sizes are held while the entries move.
            let old = table.allocation_size();
            self.charge(2 * old)?;
            table.try_reserve(SMALLEST / 2).or(Err(OutOfMemory))?;
            self.refund(3 * old);
            self.charge(table.allocation_size())?;
        }
        Ok(())
    }

    #[inline(never)]
    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, OutOfMemory> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        items.resize(len, value);
        Ok(items)
    }

    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
        let needed = items.len().saturating_add(more);
        let wanted = self.charge_growth(items.capacity(), needed, size_of::<T>())?;
        items.try_reserve_exact(wanted - items.len()).or(Err(OutOfMemory))
    }

    /// Gives the new capacity: double, or near the limit an eighth more, so that the rest is used.
    #[inline(never)]
    fn charge_growth(
        &mut self,
        capacity: usize,
        needed: usize,
        item_size: usize,
    ) -> Result<usize, OutOfMemory> {
        let mut grow_by = |step: usize| {
            let wanted = needed.max(capacity.saturating_add(step));
            self.charge((wanted - capacity).saturating_mul(item_size)).map(|()| wanted)
        };
        grow_by(capacity.max(SMALLEST)).or_else(|OutOfMemory| grow_by(capacity / 8))
    }
}

impl Drop for Allowance {
    #[inline(never)]
    fn drop(&mut self) {
        self.refund(self.held);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_share_one_budget_and_give_their_part_back() {
        let budget = Budget::new(1000);
        let (mut first, mut second) = (budget.allowance(), budget.allowance());
        assert!(first.filled(150, 0_u32).is_ok());
        assert_eq!(second.filled(150, 0_u32), Err(OutOfMemory));
        drop(first);
        assert!(second.filled(150, 0_u32).is_ok());
    }

    #[test]
    fn a_growing_vector_can_use_most_of_the_budget() {
        let (mut allowance, mut items) = (Budget::new(1000).allowance(), Vec::new());
        while allowance.reserve(&mut items, 1).is_ok() {
            items.push(0_u8);
        }
        assert!((880..=1000).contains(&items.len()));
    }

    #[test]
    fn a_refused_allocation_is_not_a_crash() {
        assert_eq!(Budget::new(usize::MAX).allowance().filled(usize::MAX, 0_u8), Err(OutOfMemory));
    }
}
