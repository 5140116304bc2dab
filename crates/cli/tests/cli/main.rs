//! The command, run as its users run it.

mod check;
mod convert;
mod errors;
mod generate;
mod grading;
mod input;
mod legends;
mod link;
mod many_levels;
#[cfg(unix)]
mod programs;
mod run;
mod solve;
mod states;
mod stress;
#[cfg(unix)]
mod teaching;
mod textbook;
#[cfg(unix)]
mod unruly;
