//! Counts the shortest solutions: the ways to each state breadth first, and then back from the win.

use std::sync::Arc;

use super::board::Board;
use super::for_each_move;
use super::hop::Hop;
use super::numbering::Numbering;
use super::table::{FAN_OUT, STEP, Table};
use crate::bloxorz::{Level, Tile};
use crate::kit::analysis::{MOST_SOLUTIONS, SolutionCounter};
use crate::kit::grid::Cell;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::Puzzle;

/// Enough for the judge's largest board, which has three states a cell.
const MOST_STATES: usize = 800_000;

pub struct RouteCounter {
    level: Arc<Level>,
    memory: Allowance,
    board: Board,
    table: Table,
    /// The next node to expand, the first node that is deeper, and how many layers are still due.
    head: usize,
    next_layer: usize,
    layers_left: usize,
    /// By node.
    ways: Vec<u32>,
    /// Each move from one layer to the next, as its two nodes.
    moves: Vec<[u32; 2]>,
}

impl RouteCounter {
    pub fn new(level: &Arc<Level>, optimum: usize, memory: Allowance) -> Self {
        let board = Board::new(level);
        Self {
            level: Arc::clone(level),
            memory,
            table: Table::new(Numbering::of(level, &board)),
            board,
            head: Table::FIRST,
            next_layer: Table::FIRST + 1,
            layers_left: optimum,
            ways: Vec::new(),
            moves: Vec::new(),
        }
    }

    fn expand(&mut self) -> Result<(), OutOfMemory> {
        let Self { board, table, ways, moves, head, next_layer, .. } = self;
        self.memory.reserve(ways, FAN_OUT)?;
        self.memory.reserve(moves, FAN_OUT)?;
        for_each_move(board, *head, table.nodes()[*head], |landing, hop| {
            let to = table.offer(landing, hop, *next_layer);
            ways.resize(table.nodes().len(), 0);
            if to >= *next_layer {
                ways[to] = (ways[to] + ways[*head]).min(MOST_SOLUTIONS + 1);
                moves.push([*head as u32, to as u32]);
            }
        });
        *head += 1;
        if head == next_layer {
            (*next_layer, self.layers_left) = (table.nodes().len(), self.layers_left - 1);
        }
        if ways.len() > MOST_STATES { Err(OutOfMemory) } else { Ok(()) }
    }

    fn findings(&self) -> (u32, Vec<Cell>) {
        let (nodes, size) = (self.table.nodes(), self.level.size());
        let mut is_on_route: Vec<bool> =
            nodes.iter().map(|node| self.board.is_won(node.state)).collect();
        let win = is_on_route.iter().position(|&is_won| is_won);
        for &[from, to] in self.moves.iter().rev() {
            is_on_route[from as usize] |= is_on_route[to as usize];
        }
        let mut touched = vec![false; size.area()];
        for (node, _) in nodes.iter().zip(is_on_route).filter(|&(_, is_on_route)| is_on_route) {
            node.state.cells.into_iter().for_each(|cell| touched[self.board.place(cell)] = true);
        }
        let plain =
            self.level.draft().tiles.cells_where(|tile| tile != Tile::Void && !tile.is_wired());
        (
            win.map_or(0, |win| self.ways[win]),
            plain.filter(|&at| !touched[size.index(at)]).collect(),
        )
    }
}

impl SolutionCounter for RouteCounter {
    fn advance(&mut self, work: u64) -> Result<Option<(u32, Vec<Cell>)>, OutOfMemory> {
        let mut done = 0;
        while (done as u64) < work {
            done += if !self.board.is_read() {
                self.board.read_row(&self.level, &mut self.memory)?;
                self.level.size().columns as usize
            } else if !self.table.has_room() {
                self.table.make_room(&mut self.memory)?;
                STEP / 4
            } else if self.ways.is_empty() {
                self.table.offer(self.board.pack(self.level.start()), Hop::START, 0);
                self.ways = self.memory.filled(Table::FIRST + 1, 1)?;
                1
            } else if self.layers_left > 0 && self.head < self.ways.len() {
                self.expand()?;
                1
            } else {
                return Ok(Some(self.findings()));
            };
        }
        Ok(None)
    }
}
