//! Bloxorz levels as text.

mod write;

pub use write::{for_judge, write};
