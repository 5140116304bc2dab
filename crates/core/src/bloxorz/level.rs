//! A Bloxorz level, and the checks that make a draft one.

use super::block::Block;
use super::draft::{Draft, Effect, Wire};
use super::tile::{Role, Tile};
use super::wiring::Wiring;
use crate::kit::flaw::{Flaw, Subject, check_size};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::layout::{self, Layout, WireTarget};
use crate::kit::limits;
use crate::kit::message::{Message, messages};
use crate::kit::puzzle::PuzzleDraft;
use crate::kit::scene::Piece;
use crate::kit::text::format;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its wires are in the reading order of their tiles.
    pub(super) draft: Draft,
    pub(super) start: Block,
    pub(super) wiring: Wiring,
    goal: Cell,
}

impl Level {
    pub const fn goal(&self) -> Cell {
        self.goal
    }

    /// Off the board is void.
    pub fn tile(&self, at: Cell) -> Tile {
        self.draft.tiles.get(at).unwrap_or(Tile::Void)
    }

    /// The place among the wires of a switch's or split tile's line.
    pub(super) fn wire_index(&self, at: Cell) -> Option<usize> {
        self.draft.wires.binary_search_by_key(&at, |wire| wire.at).ok()
    }
}

impl PuzzleDraft for Draft {
    type Level = Level;

    const LONGEST_SIDE: u32 = limits::BOARD_SIDE;

    fn validate(mut self) -> Result<Level, Flaw> {
        check_size(self.tiles.size(), Self::LONGEST_SIDE)?;
        let special = SpecialTiles::find(&self.tiles);
        let (start, goal) = (special.start()?, special.goal()?);
        for (index, wire) in self.wires.iter().enumerate() {
            check_wire(&self.tiles, index, wire)?;
        }
        let written_at = special.order_wires(&self)?;
        self.wires = written_at.iter().map(|&index| self.wires[index].clone()).collect();
        let wiring = Wiring::new(&self, &written_at)?;
        Ok(Level { draft: self, start, wiring, goal })
    }

    fn size(&self) -> Size {
        self.tiles.size()
    }

    fn layout(&self) -> Layout {
        let Size { rows, columns } = self.tiles.size();
        let cells = self.tiles.values().iter().map(|tile| tile.symbol()).collect();
        let shown = |Wire { at, effect }: &Wire| {
            let targets = match effect {
                Effect::Switch(actions) => {
                    actions.iter().map(|&(verb, at)| WireTarget { at, verb: verb.name() }).collect()
                }
                Effect::Split(cells) => cells.map(|at| WireTarget { at, verb: "split" }).into(),
            };
            layout::Wire { at: *at, targets }
        };
        let wires = self.wires.iter().map(shown).collect();
        Layout { rows, columns, cells, wires, ..Layout::default() }
    }

    fn piece(&self) -> Option<Piece> {
        SpecialTiles::find(&self.tiles).start().ok().map(Block::piece)
    }
}

/// The tiles of which a level has a set number, in reading order.
#[derive(Default)]
struct SpecialTiles {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    wired: Vec<Cell>,
}

impl SpecialTiles {
    fn find(tiles: &Grid<Tile>) -> Self {
        /// No special tile has a lower symbol. One comparison with it passes over most of a board.
        const LOWEST: u8 = {
            let (mut lowest, mut index) = (u8::MAX, 0);
            while index < Tile::ALL.len() {
                let tile = Tile::ALL[index];
                if !matches!(tile.role(), Role::None | Role::Bridge) && tile.symbol() < lowest {
                    lowest = tile.symbol();
                }
                index += 1;
            }
            lowest
        };
        let mut special = Self::default();
        for at in tiles.cells_where(|tile| tile.symbol() >= LOWEST) {
            match tiles[at].role() {
                Role::Start => special.starts.push(at),
                Role::Goal => special.goals.push(at),
                Role::Switch { .. } | Role::Split => special.wired.push(at),
                Role::None | Role::Bridge => {}
            }
        }
        special
    }

    fn start(&self) -> Result<Block, Flaw> {
        let (subject, code, message) = match self.starts[..] {
            [at] => return Ok(Block::Upright(at)),
            [a, b] if a.is_adjacent(b) => return Ok(Block::Lying(a, b)),
            [] => (Subject::Whole, "no-start", say::no_start()),
            [a, b] => (Subject::Cell(b), "starts-apart", say::starts_apart(a, b)),
            [a, b, c, ..] => (Subject::Cell(c), "too-many-starts", say::third_start(c, a, b)),
        };
        let help = format::say::start_form(char::from(Tile::Start.symbol()));
        Err(Flaw::new(subject, code, message, help))
    }

    fn goal(&self) -> Result<Cell, Flaw> {
        match self.goals[..] {
            [at] => Ok(at),
            [] => {
                let help = format::say::goal_form(char::from(Tile::Goal.symbol()));
                Err(Flaw::new(Subject::Whole, "no-goal", say::no_goal(), help))
            }
            [a, b, ..] => {
                let message = say::second_goal(b, a);
                Err(Flaw::new(Subject::Cell(b), "too-many-goals", message, say::keep_one_goal()))
            }
        }
    }

    /// For each wired tile, the index of its one line.
    fn order_wires(&self, draft: &Draft) -> Result<Vec<usize>, Flaw> {
        let mut lines = vec![None; self.wired.len()];
        for (index, Wire { at, .. }) in draft.wires.iter().enumerate() {
            if self.wired.binary_search(at).is_ok_and(|tile| lines[tile].replace(index).is_some()) {
                let (subject, message) = (Subject::Wire { index, cell: 0 }, say::wired_twice(at));
                return Err(Flaw::new(subject, "wired-twice", message, say::join_wires()));
            }
        }
        let unwired = |at: Cell| {
            let tile = draft.tiles[at];
            let (message, help) = if tile.is_switch() {
                (say::switch_not_wired(tile.name(), at), say::add_switch_line(at))
            } else {
                (say::split_not_wired(at), say::add_split_line(at))
            };
            Flaw::new(Subject::Cell(at), "not-wired", message, help)
        };
        lines.iter().zip(&self.wired).map(|(line, &at)| line.ok_or_else(|| unwired(at))).collect()
    }
}

fn check_wire(tiles: &Grid<Tile>, index: usize, wire: &Wire) -> Result<(), Flaw> {
    let flaw = |cell, code, message, help| {
        Err(Flaw::new(Subject::Wire { index, cell }, code, message, help))
    };
    let expect =
        |cell: usize, at: Cell, misfit: fn(Cell, Message) -> Message, fits: fn(Tile) -> bool| {
            let message = match tiles.get(at) {
                Some(tile) if fits(tile) => return Ok(()),
                Some(tile) => misfit(at, tile.name()),
                None => say::off_board(at, tiles.size()),
            };
            flaw(cell, "wrong-tile", message, say::cell_form())
        };
    match &wire.effect {
        Effect::Switch(actions) => {
            expect(0, wire.at, say::not_a_switch, Tile::is_switch)?;
            if actions.is_empty() {
                let message = say::switch_without_bridges(wire.at);
                return flaw(0, "not-wired", message, say::name_a_bridge());
            }
            for (cell, &(_, at)) in (1..).zip(actions) {
                expect(cell, at, say::not_a_bridge, Tile::is_bridge)?;
            }
        }
        &Effect::Split([a, b]) => {
            expect(0, wire.at, say::not_a_split, |tile| tile == Tile::Split)?;
            for (cell, at) in [(1, a), (2, b)] {
                expect(cell, at, say::not_firm, Tile::is_firm)?;
            }
            if a.distance(b) <= 1 {
                return flaw(2, "targets-touch", say::targets_touch(a, b), say::part_targets());
            }
        }
    }
    Ok(())
}

messages! {
    lean {
        no_start() = "the level has no start";
        no_goal() = "the level has no goal";
        keep_one_goal() = "keep one of them";
        join_wires() = "join the two lines in one";
        cell_form() = "cells are row,column, counted from 1 at the top left";
        name_a_bridge() = "name a verb and a bridge cell, as in: toggle 3,5";
        part_targets() = "leave at least one cell between the cubes, or set them diagonally";
        starts_apart(first: text, second: text) = "the starts at {first} and {second} do not touch";
        third_start(at: text, first: text, second: text) =
            "there is a third start at {at}, after {first} and {second}";
        second_goal(at: text, first: text) = "there is a second goal at {at}, after {first}";
        wired_twice(at: text) = "{at} already has a line";
        switch_not_wired(tile: message, at: text) = "{tile} at {at} works no bridge";
        add_switch_line(at: text) = "add a line: switch {at} toggle ROW,COLUMN";
        split_not_wired(at: text) = "a split tile at {at} has no targets";
        add_split_line(at: text) = "add a line: split {at} to ROW,COLUMN ROW,COLUMN";
        off_board(at: text, size: text) = "{at} is off the {size} board";
        not_a_switch(at: text, tile: message) = "{at} is {tile}, not a switch";
        not_a_bridge(at: text, tile: message) = "{at} is {tile}, not a bridge";
        not_a_split(at: text, tile: message) = "{at} is {tile}, not a split tile";
        not_firm(at: text, tile: message) = "{at} is {tile}, not firm ground";
        switch_without_bridges(at: text) = "the switch at {at} works no bridge";
        targets_touch(first: text, second: text) = "the targets {first} and {second} are not apart";
    }
}
