//! Judging a program’s answers, and finding small inputs on which it is wrong.
