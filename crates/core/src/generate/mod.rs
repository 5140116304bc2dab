//! Making new levels from a seed. `docs/generator.md` has the methods.
//!
//! No decision depends on a clock, a hash map's order or the width of `usize`, so a seed gives the
//! same level on every machine.

mod difficulty;
mod random;

pub use difficulty::Difficulty;
pub use random::Random;

use crate::draft::{Draft, Plan, check_size};
use crate::error::Error;
use crate::grid::Size;
use crate::level::{Kind, Level};
use crate::{bloxorz, limits, walls};

/// Makes a level that can be solved, of exactly `size` where that is given.
///
/// # Errors
/// `too-small` for a size that cannot hold the difficulty, and `too-large` past the limits.
pub fn generate(
    kind: Kind,
    difficulty: Difficulty,
    seed: u64,
    size: Option<Size>,
) -> Result<Level, Error> {
    if let Some(size) = size {
        check_room(kind, difficulty, size)?;
    }
    let random = &mut Random::on_stream(seed, difficulty as u64);
    let plan = match kind {
        Kind::Bloxorz => Plan::Bloxorz(bloxorz::generator::generate(difficulty, size, random)),
        Kind::Walls => Plan::Walls(walls::generator::generate(difficulty, size, random)),
    };
    Draft { title: None, plan }.validate().map_err(|flaw| flaw.error)
}

/// The least size that [`generate`] takes. Its sides may be exchanged.
pub const fn smallest_size(kind: Kind, difficulty: Difficulty) -> Size {
    match kind {
        Kind::Bloxorz => bloxorz::generator::smallest_size(difficulty),
        Kind::Walls => walls::generator::smallest_size(difficulty),
    }
}

fn check_room(kind: Kind, difficulty: Difficulty, size: Size) -> Result<(), Error> {
    let (longest_side, levels) = match kind {
        Kind::Bloxorz => (limits::BOARD_SIDE, "Bloxorz levels"),
        Kind::Walls => (limits::MAZE_SIDE, "mazes"),
    };
    check_size(size, longest_side).map_err(|flaw| flaw.error)?;
    let least @ Size { rows, columns } = smallest_size(kind, difficulty);
    if size.rows.min(size.columns) >= rows && size.rows.max(size.columns) >= columns {
        return Ok(());
    }
    let message = format!("{size} is too small for {} {levels}", difficulty.name());
    Err(Error::new("too-small", message).with_help(format!("the smallest that works is {least}")))
}
