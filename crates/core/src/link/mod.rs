//! Levels as links.
