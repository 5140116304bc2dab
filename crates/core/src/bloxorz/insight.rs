//! What the editor says about a board.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Block, Level, Position, Tile};
use crate::edit::{Area, Edit, MOST_SOLUTIONS, Part};
use crate::grid::{Cell, Direction, Grid};
use crate::memory::{Allowance, OutOfMemory};
use crate::moves::Move;
use crate::puzzle::Puzzle;

/// Enough for the judge's largest board, which has three positions a cell.
const MOST_POSITIONS: usize = 800_000;

/// What the table takes for a position, just after it has doubled.
const TABLE_BYTES: usize = 96;

/// Each switch and split tile, with the edit that makes it plain floor.
pub fn removals(level: &Level) -> impl Iterator<Item = (Part, Edit)> {
    level.draft().wires.iter().map(|wire| {
        let area = Area(wire.at, wire.at);
        (Part { at: wire.at, side: None }, Edit::Fill { area, tile: Tile::Floor })
    })
}

/// Counts the ways to each position breadth first, and then walks back from the wins.
pub struct RouteCounter {
    level: Arc<Level>,
    optimum: u32,
    memory: Allowance,
    /// In order of depth.
    nodes: Vec<Node>,
    places: HashMap<Position, u32>,
    expanded: usize,
    retraced: usize,
    solutions: u32,
    touched: Grid<bool>,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    depth: u32,
    ways: u32,
    /// Whether a shortest solution passes through it.
    is_on_route: bool,
}

impl RouteCounter {
    pub fn new(level: &Arc<Level>, optimum: usize, memory: Allowance) -> Self {
        Self {
            level: Arc::clone(level),
            optimum: optimum as u32,
            memory,
            nodes: Vec::new(),
            places: HashMap::new(),
            expanded: 0,
            retraced: 0,
            solutions: 0,
            touched: Grid::filled(level.size(), false),
        }
    }

    /// Ends with the number of shortest solutions, and the plain tiles that none of them touches.
    pub fn advance(&mut self, work: u64) -> Result<Option<(u32, Vec<Cell>)>, OutOfMemory> {
        if self.nodes.is_empty() {
            self.arrive(self.level.start(), 0, 1)?;
        }
        for _ in 0..work {
            if self.expanded < self.nodes.len() {
                self.expand(self.nodes[self.expanded])?;
                self.expanded += 1;
            } else if self.retraced < self.nodes.len() {
                self.retraced += 1;
                self.retrace(self.nodes.len() - self.retraced);
            } else {
                let is_plain =
                    |tile: Tile| !(tile.is_switch() || matches!(tile, Tile::Void | Tile::Split));
                let tiles = self.level.draft().tiles.cells_where(is_plain);
                return Ok(Some((self.solutions, tiles.filter(|&at| !self.touched[at]).collect())));
            }
        }
        Ok(None)
    }

    fn expand(&mut self, Node { position, depth, ways, .. }: Node) -> Result<(), OutOfMemory> {
        if depth < self.optimum {
            for next in successors(&self.level, position).into_iter().flatten() {
                self.arrive(next, depth + 1, ways)?;
            }
        }
        Ok(())
    }

    fn arrive(&mut self, position: Position, depth: u32, ways: u32) -> Result<(), OutOfMemory> {
        if let Some(&place) = self.places.get(&position) {
            let node = &mut self.nodes[place as usize];
            if node.depth == depth {
                node.ways = add(node.ways, ways);
            }
            return Ok(());
        }
        if self.nodes.len() == MOST_POSITIONS {
            return Err(OutOfMemory);
        }
        self.memory.charge(TABLE_BYTES)?;
        self.memory.reserve(&mut self.nodes, 1)?;
        self.places.try_reserve(1).or(Err(OutOfMemory))?;
        self.places.insert(position, self.nodes.len() as u32);
        self.nodes.push(Node { position, depth, ways, is_on_route: false });
        Ok(())
    }

    fn retrace(&mut self, place: usize) {
        let Node { position, depth, ways, .. } = self.nodes[place];
        let is_won = self.level.is_won(&position);
        if is_won {
            self.solutions = add(self.solutions, ways);
        }
        let leads_on = |next: Position| {
            let next = self.nodes[self.places[&next] as usize];
            next.is_on_route && next.depth == depth + 1
        };
        let goes_on = || successors(&self.level, position).into_iter().flatten().any(leads_on);
        let is_on_route = is_won || (depth < self.optimum && goes_on());
        if is_on_route {
            self.nodes[place].is_on_route = true;
            for at in position.block.cells() {
                self.touched[at] = true;
            }
        }
    }
}

fn add(ways: u32, more: u32) -> u32 {
    (ways + more).min(MOST_SOLUTIONS + 1)
}

/// The position after each legal roll of the block or of either cube.
/// Swaps are free, so the top or left cube is always taken as the active one.
fn successors(level: &Level, from: Position) -> [Option<Position>; 8] {
    let mut swapped = from;
    let swapped = level.step(&mut swapped, Move::Swap, &mut ()).ok().map(|()| swapped);
    std::array::from_fn(|choice| {
        let mut position = if choice < 4 { from } else { swapped? };
        level.step(&mut position, Move::towards(Direction::ALL[choice % 4]), &mut ()).ok()?;
        if let Block::Cubes { active, idle } = position.block {
            position.block = Block::Cubes { active: active.min(idle), idle: active.max(idle) };
        }
        Some(position)
    })
}
