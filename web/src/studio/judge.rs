//! Judging a program’s output.
