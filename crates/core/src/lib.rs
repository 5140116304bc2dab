//! Shortest solutions to two grid puzzles: Bloxorz (POJ 3322 and the full game) and Wall Pushers
//! (UVa 10384).
//!
//! Parse one [`Level`] from text or a link, or [`read`] many. Then [`solve`] it, or play it as a
//! [`Game`]. The puzzle and the format are detected.
//!
//! ```
//! use tumblewall::{Level, Options, Outcome, solve};
//!
//! let level: Level = "
//!     X.....
//!     ......
//!     ...O..
//! ".parse()?;
//! let Outcome::Solved(solution) = solve(&level, &Options::default()) else { unreachable!() };
//! assert_eq!(solution.length(), 4);
//! println!("{solution}");
//! # Ok::<(), tumblewall::Error>(())
//! ```
//!
//! Every documented item keeps working in later releases. Which of several shortest solutions is
//! given, and the wording of messages, may change. So may anything hidden from these pages.
#![warn(missing_docs)]

#[doc(hidden)]
mod bloxorz;
#[doc(hidden)]
mod draft;
#[doc(hidden)]
mod edit;
mod error;
mod game;
#[doc(hidden)]
mod generate;
#[doc(hidden)]
mod grid;
#[doc(hidden)]
mod judge;
mod level;
mod limits;
#[doc(hidden)]
mod link;
mod memory;
mod moves;
mod playthrough;
#[doc(hidden)]
mod puzzle;
#[doc(hidden)]
mod scene;
#[doc(hidden)]
mod search;
mod solve;
#[doc(hidden)]
mod text;
#[doc(hidden)]
mod walls;

pub use error::Error;
pub use game::Game;
pub use level::Level;
pub use moves::Move;
pub use solve::{Options, Outcome, Reason, Solution, solve};
pub use text::{Levels, read};

#[doc(hidden)]
pub mod internal;
