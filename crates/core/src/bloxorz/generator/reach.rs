//! Which lengths can be made, and in how much room. The figures are measured: within them an
//! attempt has a fair chance.

use super::bitboard::LARGEST;
use super::plan::{Use, fewest_islands, islands_in, uses};
use crate::kit::generator::{Features, Lengths};
use crate::kit::grid::Size;

const LONGEST: u32 = 200;
const LONGEST_WITH_SPLIT: u32 = 130;

/// Rooms, each with the length that is annealed in it on floor and void, and with fragile tiles.
const ANNEALED: [(Size, u32, u32); 16] = [
    (Size::new(4, 6), 27, 36),
    (Size::new(4, 8), 41, 48),
    (Size::new(4, 10), 50, 59),
    (Size::new(4, 15), 70, 82),
    (Size::new(5, 7), 47, 56),
    (Size::new(6, 6), 44, 60),
    (Size::new(6, 8), 61, 72),
    (Size::new(6, 10), 71, 88),
    (Size::new(6, 15), 101, 124),
    (Size::new(8, 8), 76, 89),
    (Size::new(8, 10), 89, 105),
    (Size::new(8, 12), 104, 125),
    (Size::new(10, 10), 103, 128),
    (Size::new(10, 12), 122, 148),
    (Size::new(10, 15), 158, 180),
    (Size::new(12, 15), 170, 200),
];

pub fn reach(features: Features) -> Lengths {
    let [fragile, switch, split] = uses(features).map(|each| u32::from(each == Use::Always));
    let shortest = 2 + 5 * fragile + 3 * switch + 5 * split;
    let longest = if split > 0 { LONGEST_WITH_SPLIT } else { LONGEST };
    let Some(size) = features.size else { return shortest..=longest };
    let (short, long) = (size.rows.min(size.columns), size.rows.max(size.columns));
    if short < 4 || long < 6 || islands_in(size) < fewest_islands(features) {
        return Lengths::new(1, 0);
    }
    // Islands seldom line up along a very narrow board.
    let cells = short * long.min(8 * short);
    // A switch lets the route cross the board twice. Large boards are filled less densely.
    let fitting = (cells * (2 + switch) / 5 + 5).min(cells / 6 + 40 + 25 * switch);
    let is_tight = islands_in(size) == fewest_islands(features);
    shortest + 2 * u32::from(is_tight)..=(fitting * (10 - fragile - 2 * split) / 10).min(longest)
}

/// The part of the board that a level of this length may spread over.
pub fn room(size: Option<Size>, length: u32) -> Size {
    let cells = (length * 6).max(150);
    let rows = (cells * 2 / 3).isqrt();
    let Some(size) = size else { return Size::new(rows, cells / rows) };
    let short = size.rows.min(size.columns).min(rows);
    let long = size.rows.max(size.columns).min(cells / short);
    if size.rows > size.columns { Size::new(long, short) } else { Size::new(short, long) }
}

/// An annealed board has no wires, whatever its difficulty would choose.
pub fn longest_annealed(features: Features) -> u32 {
    let [fragile, wired @ ..] = uses(features);
    let needs_wires = features.mechanisms.is_some() && wired.contains(&Use::Always);
    let size = features.size.filter(|_| !needs_wires);
    size.map_or(0, |size| longest_in(annealed_room(size), fragile))
}

pub fn longest_in(room: Size, fragile: Use) -> u32 {
    let fitting =
        ANNEALED.iter().filter(|(it, ..)| it.rows <= room.rows && it.columns <= room.columns);
    let lengths =
        fitting.map(|&(_, plain, other)| if fragile == Use::Never { plain } else { other });
    lengths.max().unwrap_or(0)
}

/// The part of the board that is annealed, turned to be no taller than it is wide.
pub fn annealed_room(Size { rows, columns }: Size) -> Size {
    Size::new(rows.min(columns).min(LARGEST.rows), rows.max(columns).min(LARGEST.columns))
}
