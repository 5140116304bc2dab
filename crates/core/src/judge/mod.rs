//! Judging a program's answers, and finding small inputs on which it is wrong.

mod answers;
mod inputs;
mod review;
mod shrink;
mod verdict;

pub use answers::{Answer, read_answers};
pub use inputs::{Inputs, judge_input, test_file};
pub use review::{Finding, Review, Summary};
pub use shrink::shrink;
pub use verdict::{Cause, Mistake, Strictness, Verdict, expected, judge};

pub use crate::bloxorz::cases::{Distances, suspect};
