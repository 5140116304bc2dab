//! Bloxorz levels as text.

mod bare;
mod census;
mod clean;
mod headed;
mod sheet;
mod wires;
mod write;

pub use bare::{starts_codewars, take_bare};
pub use census::{digit_grid, help_in, is_key_row};
pub use clean::take_clean;
pub use headed::{after_blox, take_headed};
pub use wires::{starts_wire, take_wire};
pub use write::{for_judge, write};
