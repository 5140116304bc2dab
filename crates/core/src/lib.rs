//! Shortest solutions to two grid puzzles: Bloxorz (POJ 3322 and the full game) and Wall Pushers
//! (UVa 10384).
//!
//! Parse one [`Level`] from text or a link, or [`read`] many. Then [`solve`] it, play it as a
//! [`Game`], or run a search of your own over its [`Position`]s. The puzzle and the format are detected.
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
#![expect(
    clippy::missing_errors_doc,
    reason = "`internal` reaches many items that are not promised"
)]
#![allow(clippy::inline_always, reason = "it is only where it is measured to be faster")]

// Each layer imports only from those above it. `tests/core/layers.rs` checks that.
mod kit;

mod bloxorz;
mod walls;

mod registry;

mod edit;
mod game;
mod generate;
mod import;
mod judge;
mod link;
mod own_text;
mod position;
mod search;
mod solve;
mod write;

pub use game::Game;
pub use import::{Levels, read};
pub use kit::error::Error;
pub use kit::moves::Move;
pub use position::Position;
pub use registry::Level;
pub use solve::{Options, Outcome, Reason, Solution, solve, solve_until};

#[doc(hidden)]
pub mod internal;
