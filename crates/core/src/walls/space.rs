//! The states that the textbook searches walk.
