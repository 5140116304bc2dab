//! Judging a program's answers, and finding small inputs on which it is wrong.

mod alphabet;
mod answer;
mod file_note;
mod finding;
mod habit;
mod inputs;
mod marks;
mod output;
mod overlooked;
mod review;
mod shift;
mod shrink;
mod verdict;

pub use answer::Answer;
pub use file_note::FileNote;
pub use finding::{Finding, distances};
pub use inputs::{Inputs, judge_input, small_test_file, test_file};
pub use marks::{Grader, Mark, Row};
pub use output::{Answers, looks_like_output};
pub use review::{Review, Summary};
pub use shrink::shrink;
pub use verdict::{Cause, Strictness};
