//! Sets of settings of the bridges, with a bit for each. The first six groups choose a bit in a
//! word, and the others choose the word.

use crate::bloxorz::Bridges;
use crate::bloxorz::solver::landing::Landing;
use crate::kit::ones::ones;

pub type Set = Vec<u64>;

/// The groups that choose a bit.
pub const LOW: Bridges = 63;

/// For each of those, the bits of the settings that lack it.
const ABSENT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub fn insert(set: &mut [u64], bridges: Bridges) {
    set[(bridges / 64) as usize] |= 1 << (bridges & LOW);
}

pub fn contains(set: &[u64], bridges: Bridges) -> bool {
    set[(bridges / 64) as usize] >> (bridges & LOW) & 1 == 1
}

pub fn first(set: &[u64]) -> Option<Bridges> {
    let (index, word) = (0..).zip(set).find(|&(_, &word)| word != 0)?;
    Some(index * 64 + Bridges::from(word.trailing_zeros()))
}

pub fn add(set: &mut [u64], more: &[u64]) {
    set.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}

/// Adds what a landing makes of each of some settings. Gives how many passes that was worth.
pub fn add_landed(set: &mut [u64], before: &[u64], landing: Landing) -> usize {
    if landing == Landing::PLAIN {
        add(set, before);
        return 1;
    }
    let Landing { needs, keep, flip } = landing;
    let bears = ones(needs & LOW).fold(!0, |bits, group| bits & !ABSENT[group]);
    let between_words = Landing { needs: needs / 64, keep: keep / 64, flip: flip / 64 };
    for (index, &word) in (0..).zip(before).filter(|&(_, word)| word & bears != 0) {
        let Some(index) = between_words.apply(index) else { continue };
        let mut word = word & bears;
        for group in ones(!keep & LOW) {
            word = (word | word >> (1 << group)) & ABSENT[group];
        }
        for group in ones(flip & LOW) {
            word = (word & ABSENT[group]) << (1 << group) | word >> (1 << group) & ABSENT[group];
        }
        set[index as usize] |= word;
    }
    6
}
