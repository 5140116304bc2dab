//! Which lengths can be made, and at what size. The figures are measured: within them an attempt
//! has a fair chance.

use crate::kit::generator::{Features, Lengths, Mechanism};
use crate::kit::grid::Size;

const LONGEST: u32 = 64;

/// In a larger maze, few changes of a wall touch the route.
const MANY_CELLS: u32 = 225;
const LONGEST_IN_MANY_CELLS: u32 = 36;

/// In a longer one, some push is nearly always a short cut.
const LONGEST_WALK: u32 = 30;

/// A larger maze is designed to any length that annealing would reach.
const MOST_ANNEALED_CELLS: u32 = 84;

/// A maze takes the first of these that holds its length with ease.
const SIZES: [Size; 4] = [Size::new(4, 6), Size::new(5, 7), Size::new(7, 9), Size::new(9, 11)];
const LARGEST_SIZE: Size = Size::new(11, 14);

pub fn reach(features: Features) -> Lengths {
    let Size { rows, columns } = features.size.unwrap_or(LARGEST_SIZE);
    let cells = rows * columns;
    if rows.min(columns) < 3 {
        Lengths::new(1, 0)
    } else if features.has(Mechanism::Push) == Some(false) {
        1..=(cells / 2 + 2).min(cells / 5 + 13).min(LONGEST_WALK)
    } else {
        let longest = if cells > MANY_CELLS { LONGEST_IN_MANY_CELLS } else { LONGEST };
        2..=(cells * 3 / 4 + 2).min(cells / 4 + 26).min(longest)
    }
}

/// A shortest solution enters no cell twice, so none is longer than its maze has cells.
pub fn longest_annealed(features: Features) -> u32 {
    let cells = features.size.map_or(0, |size| size.rows * size.columns);
    let for_push = u32::from(features.has(Mechanism::Push) != Some(false));
    let longest = cells.min(cells / 2 + 12).saturating_sub(for_push).min(LONGEST_WALK);
    if cells <= MOST_ANNEALED_CELLS { longest } else { 0 }
}

pub fn size_for(length: u32) -> Size {
    let holds = |size: &Size| length <= size.rows * size.columns / 2 + 3;
    SIZES.into_iter().find(holds).unwrap_or(LARGEST_SIZE)
}
