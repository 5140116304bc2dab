//! The patches that a wave has to look at next, as a bit for each.

use std::ops::Range;

use super::layout::{Layout, PATCH_COLUMNS, Patch, columns_in};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::ones::ones;

/// Of the 64 patches in a word: those whose poses may roll into the patch above, the one to the
/// left, their own, the one to the right and the one below.
#[derive(Clone, Copy, Default)]
pub struct Leads([u64; 5]);

impl Leads {
    /// Adds a patch with these new anchors. A roll moves an anchor by at most three cells.
    #[inline(always)]
    pub fn add(&mut self, bit: usize, anchors: Patch) {
        let any = columns_in(anchors);
        let leads =
            [columns_in(anchors << 13), any << 13, any, any >> 13, columns_in(anchors >> 13)];
        for (patches, leads) in self.0.iter_mut().zip(leads) {
            *patches |= u64::from(leads != 0) << bit;
        }
    }
}

pub struct Front {
    words: Vec<u64>,
    /// The words that are not zero.
    listed: Vec<u32>,
    /// The patches that are not in the void bands. The first is also the number in a band.
    real: Range<usize>,
}

impl Front {
    pub fn new(layout: Layout, memory: &mut Allowance) -> Result<Self, OutOfMemory> {
        let (words, mut listed) = (memory.filled(layout.patches().div_ceil(64), 0)?, Vec::new());
        memory.reserve(&mut listed, words.len())?;
        let band = layout.stride / PATCH_COLUMNS;
        Ok(Self { words, listed, real: band..layout.patches() - band })
    }

    pub const fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    #[inline]
    pub fn patches(&self) -> impl Iterator<Item = usize> {
        let words = self.listed.iter().map(|&word| word as usize);
        let all = words.flat_map(|word| ones(self.words[word]).map(move |bit| 64 * word + bit));
        all.filter(|patch| self.real.contains(patch))
    }

    /// Moves its words, with their numbers, to the end of a list.
    #[inline]
    pub fn take(&mut self, taken: &mut Vec<(u32, u64)>) {
        let take = |word: u32| (word, std::mem::take(&mut self.words[word as usize]));
        taken.extend(self.listed.drain(..).map(take));
    }

    #[inline(always)]
    pub fn is_real(&self, patch: usize) -> bool {
        self.real.contains(&patch)
    }

    #[inline(always)]
    pub fn add(&mut self, word: usize, Leads([above, left, own, right, below]): Leads) {
        let (first, band) = (64 * word as isize, self.real.start as isize);
        self.add_from(first - band, above);
        self.add_from(first - 64, left << 63);
        self.add_from(first, left >> 1 | own | right << 1);
        self.add_from(first + 64, right >> 63);
        self.add_from(first + band, below);
    }

    /// Adds some of the 64 patches from one on.
    #[inline(always)]
    fn add_from(&mut self, first: isize, patches: u64) {
        let (word, shift) = (first >> 6, first & 63);
        for (word, patches) in [(word, patches << shift), (word + 1, patches >> 1 >> (63 - shift))]
        {
            if patches != 0 {
                let known = &mut self.words[word as usize];
                if *known == 0 {
                    self.listed.push(word as u32);
                }
                *known |= patches;
            }
        }
    }
}
