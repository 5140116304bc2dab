//! Breadth-first search over whole states, pieces and bridges together, which keeps the fewest
//! swaps among the shortest routes.

mod board;
mod counter;
mod hop;
mod numbering;
mod table;

use std::sync::Arc;

use self::board::{Board, Landing};
pub use self::counter::count_solutions;
use self::hop::Hop;
use self::numbering::Numbering;
use self::table::{Node, Table};
use crate::bloxorz::{Level, Position};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::puzzle::Conclusion;
use crate::kit::sliced::{Meter, Steps};

/// Nodes between looks at the meter.
const RUN: usize = 1 << 6;

pub fn begin(level: Arc<Level>, from: Position, meter: Arc<Meter>) -> Steps {
    Box::pin(async move { solve(&level, from, &meter).await })
}

async fn solve(level: &Level, from: Position, meter: &Meter) -> Result<Conclusion, OutOfMemory> {
    let mut memory = meter.allowance();
    let board = Board::new(level, &mut memory, meter).await?;
    let mut table = Table::new(Numbering::of(level, &board), board.pack(from), &mut memory)?;
    let mut front = Front { head: Table::FIRST, depth: 0, next_layer: Table::FIRST + 1 };
    while front.head < table.nodes().len() {
        if !table.has_room() {
            table.make_room(&mut memory, meter).await?;
        }
        let before = front.head;
        if let Some(last) = front.spread(&board, &mut table) {
            return route(last, &table, &mut memory).map(Conclusion::Shortest);
        }
        meter.prove(front.depth);
        meter.report_states(table.nodes().len() - Table::FIRST);
        meter.spend((front.head - before) * table.work_a_node).await;
    }
    meter.report_reach(board.touched(table.nodes()[Table::FIRST..].iter().map(|node| node.state)));
    Ok(Conclusion::Impossible)
}

/// The next node to expand, its depth, and the first node that is deeper.
struct Front {
    head: usize,
    depth: u32,
    next_layer: usize,
}

impl Front {
    /// Expands a run of nodes, while there is room for more. At a win, gives its last move.
    fn spread(&mut self, board: &Board, table: &mut Table) -> Option<Hop> {
        let end = self.head + RUN;
        while self.head < end && table.has_room() {
            let &node = table.nodes().get(self.head)?;
            if self.head == self.next_layer {
                (self.depth, self.next_layer) = (self.depth + 1, table.nodes().len());
            }
            if board.is_won(node.state) {
                return Some(node.arrivals[0]);
            }
            for_each_move(
                board,
                self.head,
                node,
                #[inline(always)]
                |landing, hop| {
                    table.offer(landing, hop, self.next_layer);
                },
            );
            self.head += 1;
        }
        None
    }
}

/// The moves of the route that ends with a hop.
fn route(mut hop: Hop, table: &Table, memory: &mut Allowance) -> Result<Vec<Move>, OutOfMemory> {
    let mut moves = Vec::new();
    while hop != Hop::START {
        memory.reserve(&mut moves, 2)?;
        moves.push(Move::towards(hop.direction()));
        if hop.began_with_swap() {
            moves.push(Move::Swap);
        }
        let (node, cube) = hop.parent();
        hop = table.nodes()[node].arrivals[cube];
    }
    moves.reverse();
    Ok(moves)
}

/// Tells where each move from a node ends, other than a cube's step straight back.
#[inline(always)]
fn for_each_move(
    board: &Board,
    node: usize,
    Node { state, arrivals }: Node,
    mut offer: impl FnMut(Landing, Hop),
) {
    if !board.is_split(state) {
        let hop = Hop::leaving(node, arrivals, 0);
        for (direction, step) in board.steps().into_iter().enumerate() {
            if let Some(landing) = board.roll(state, step) {
                offer(landing, hop.towards(direction));
            }
        }
        return;
    }
    let hops = [Hop::leaving(node, arrivals, 0), Hop::leaving(node, arrivals, 1)];
    let inert = [board.is_inert(state, 0), board.is_inert(state, 1)];
    // A bit for each cube and direction. Most moves end in the void or only go back.
    let ways = |cube: usize| board.exits(state.cells[cube]) & !arrivals[cube].way_back();
    let mut ways = ways(0) | ways(1) << 4;
    while ways != 0 {
        let way = ways.trailing_zeros() as usize;
        let (cube, direction) = (way / 4 % 2, way % 4);
        ways &= ways - 1;
        if let Some(landing) = board.nudge(state, cube, board.steps()[direction]) {
            let undoable = inert[cube] & (landing.0.bridges == state.bridges);
            offer(landing, hops[cube].towards(direction).undoable(undoable));
        }
    }
}
