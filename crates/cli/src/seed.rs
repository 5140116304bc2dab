//! A seed for a run that was given none.

use std::hash::{BuildHasher, RandomState};

/// Short enough to type again.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
