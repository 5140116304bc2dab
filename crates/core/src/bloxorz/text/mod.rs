//! Bloxorz levels as text.

mod parse;
mod write;

use std::fmt;

pub use write::for_judge;

use super::{Draft, Tile, Wire};
use crate::kit::grid::Grid;
use crate::kit::message::{Message, messages};
use crate::kit::text::cursor::Cursor;
use crate::kit::text::format::{Format, Meaning};
use crate::kit::text::notation::Notation;
use crate::kit::text::numbers::Header;

const LEGEND: [(u8, Meaning); Tile::ALL.len()] = {
    let (mut legend, mut index) = ([(0, Meaning::Void); Tile::ALL.len()], 0);
    while index < legend.len() {
        legend[index] = (Tile::ALL[index].symbol(), Tile::ALL[index].properties().meaning);
        index += 1;
    }
    legend
};

impl Notation for Draft {
    const FORMATS: &[&Format] = &[&Format { name: "tumblewall", legend: &LEGEND }];

    fn describe(_: &Format) -> Message {
        say::tumblewall_format()
    }

    fn parse_grid(cursor: &mut Cursor, header: Header) -> Option<Self> {
        parse::grid(cursor, header)
    }

    fn wires_mut(&mut self) -> Option<&mut Vec<Wire>> {
        Some(&mut self.wires)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, title: &dyn fmt::Display) -> fmt::Result {
        write::write(f, self, title)
    }

    fn drawing(&self) -> Result<String, Message> {
        Err(say::tiles_in_drawing())
    }

    fn from_meanings(meanings: &Grid<Meaning>) -> Option<Self> {
        let mut tiles = [Tile::Void; LEGEND.len()];
        for &tile in Tile::ALL {
            tiles[tile.properties().meaning as usize] = tile;
        }
        Some(Self { tiles: meanings.map(|meaning| tiles[meaning as usize]), wires: Vec::new() })
    }
}

messages! {
    studio {
        tumblewall_format() = "Bloxorz, as in POJ 3322";
        tiles_in_drawing() = "a drawn maze cannot hold Bloxorz tiles";
    }
}
