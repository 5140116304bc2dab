//! New levels.
