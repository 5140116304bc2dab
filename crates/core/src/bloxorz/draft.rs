//! What a Bloxorz level is made of.

use super::tile::Tile;
use crate::kit::grid::Grid;
pub use crate::kit::wire::{Effect, Wire};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub tiles: Grid<Tile>,
    pub wires: Vec<Wire>,
}
