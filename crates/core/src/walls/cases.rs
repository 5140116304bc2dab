//! Inputs for testing a program against the judge’s problem.
