//! What the editor says about a board.

use std::sync::Arc;

use super::solver::RouteCounter;
use super::{Level, Tile};
use crate::kit::analysis::{Analysable, Part, SolutionCounter};
use crate::kit::edit::{Area, Edit};
use crate::kit::memory::Allowance;
use crate::kit::puzzle::Puzzle;

impl Analysable for Level {
    /// Each switch and split tile, made plain floor.
    fn removals(&self) -> impl Iterator<Item = (Part, Edit)> {
        self.draft().wires.iter().map(|wire| {
            let (area, tile) = (Area(wire.at, wire.at), Tile::Floor.symbol().into());
            (Part { at: wire.at, side: None }, Edit::Fill { area, tile })
        })
    }

    fn counter(
        level: &Arc<Self>,
        optimum: usize,
        memory: Allowance,
    ) -> Option<Box<dyn SolutionCounter>> {
        Some(Box::new(RouteCounter::new(level, optimum, memory)))
    }
}
