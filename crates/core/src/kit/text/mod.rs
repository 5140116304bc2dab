//! The tools for reading text, which the puzzles' parsers and the importer share.

pub mod characters;
pub mod csv;
pub mod cursor;
pub mod decode;
pub mod format;
pub mod lines;
pub mod links;
mod moves;
pub mod notation;
pub mod numbers;
pub mod place;
pub mod wires;
