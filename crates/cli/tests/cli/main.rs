//! The command, run as its users run it.

mod convert;
mod errors;
mod input;
mod many_levels;
mod run;
mod solve;
