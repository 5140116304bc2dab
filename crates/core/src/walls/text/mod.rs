//! Mazes as text.

mod clean;
mod drawing;
mod numbers;
mod write;

pub use clean::take_clean;
pub use drawing::{starts_drawing, take_drawing};
pub use numbers::{starts_numbers, take_numbers};
pub use write::{Drawing, for_judge};

use super::draft::JUDGE_SIZE;
use crate::grid::{Cell, Size};

/// The start and the size that a header of two or four numbers gives.
const fn header([x, y, columns, rows]: [u32; 4], count: usize) -> (Cell, Size) {
    let size = if count == 4 { Size::new(rows, columns) } else { JUDGE_SIZE };
    (Cell::new(y as i32 - 1, x as i32 - 1), size)
}
