//! Breadth-first search over whole states, pieces and bridges together, which keeps the fewest
//! swaps among the shortest routes.

mod board;
mod counter;
mod hop;
mod numbering;
mod table;

use std::ops::Range;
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
    let mut table = Table::new(Numbering::of(level, &board));
    table.make_room(&mut memory, meter).await?;
    table.offer(board.pack(from), Hop::START, 0);

    // The nodes of this depth that are not yet expanded.
    let (mut layer, mut depth) = (Table::FIRST..table.nodes().len(), 0);
    while !layer.is_empty() {
        if !table.has_room() {
            table.make_room(&mut memory, meter).await?;
        }
        let before = layer.len();
        if let Some(last) = spread(&board, &mut table, &mut layer) {
            return Ok(Conclusion::Shortest(route(last, &table, &mut memory, meter).await?));
        }
        meter.report_states(table.nodes().len() - Table::FIRST);
        meter.spend((before - layer.len()) * table.work_a_node).await;
        if layer.is_empty() {
            (layer.end, depth) = (table.nodes().len(), depth + 1);
            meter.prove(depth);
        }
    }
    meter.report_reach(board.touched(table.nodes()[Table::FIRST..].iter().map(|node| node.state)));
    Ok(Conclusion::Impossible)
}

/// Expands some of a layer's nodes, while there is room. At a win, gives its last move.
#[inline(never)]
fn spread(board: &Board, table: &mut Table, layer: &mut Range<usize>) -> Option<Hop> {
    let (end, next_layer) = (layer.end.min(layer.start + RUN), layer.end);
    while layer.start < end && table.has_room() {
        let node = table.nodes()[layer.start];
        if board.is_won(node.state) {
            return Some(node.arrivals[0]);
        }
        for_each_move(
            board,
            layer.start,
            node,
            #[inline(always)]
            |landing, hop| {
                table.offer(landing, hop, next_layer);
            },
        );
        layer.start += 1;
    }
    None
}

/// The moves of the route that ends with a hop.
async fn route(
    mut hop: Hop,
    table: &Table,
    memory: &mut Allowance,
    meter: &Meter,
) -> Result<Vec<Move>, OutOfMemory> {
    let mut moves = Vec::new();
    while hop != Hop::START {
        memory.push(&mut moves, Move::towards(hop.direction()))?;
        if hop.began_with_swap() {
            memory.push(&mut moves, Move::Swap)?;
        }
        let (node, cube) = hop.parent();
        hop = table.nodes()[node].arrivals[cube];
        meter.spend(1).await;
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
