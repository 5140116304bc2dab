//! Counts the shortest solutions: the ways to each state breadth first, and then back from the win.

use super::board::Board;
use super::for_each_move;
use super::numbering::Numbering;
use super::table::{FAN_OUT, Table};
use crate::bloxorz::{Level, Tile};
use crate::kit::analysis::MOST_SOLUTIONS;
use crate::kit::grid::Cell;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::Puzzle;
use crate::kit::sliced::Meter;

/// Enough for the judge's largest board, which has three states a cell.
const MOST_STATES: usize = 800_000;

/// Also gives the plain tiles that none of them touches.
pub async fn count_solutions(
    level: &Level,
    optimum: usize,
    mut memory: Allowance,
    meter: &Meter,
) -> Result<(u32, Vec<Cell>), OutOfMemory> {
    let board = Board::new(level, &mut memory, meter).await?;
    let start = board.pack(level.start());
    let mut table = Table::new(Numbering::of(level, &board), start, &mut memory)?;

    // The ways to each node, and each move from one layer to the next as its two nodes.
    let (mut ways, mut moves) = (memory.filled(Table::FIRST + 1, 1)?, Vec::new());
    let mut layer = Table::FIRST..ways.len();
    for _ in 0..optimum {
        for from in layer.clone() {
            if !table.has_room() {
                table.make_room(&mut memory, meter).await?;
            }
            memory.reserve(&mut ways, FAN_OUT)?;
            memory.reserve(&mut moves, FAN_OUT)?;
            for_each_move(&board, from, table.nodes()[from], |landing, hop| {
                let to = table.offer(landing, hop, layer.end);
                ways.resize(table.nodes().len(), 0);
                if to >= layer.end {
                    ways[to] = (ways[to] + ways[from]).min(MOST_SOLUTIONS + 1);
                    moves.push([from as u32, to as u32]);
                }
            });
            if ways.len() > MOST_STATES {
                return Err(OutOfMemory);
            }
            meter.spend(1).await;
        }
        layer = layer.end..ways.len();
    }

    let (nodes, size) = (table.nodes(), level.size());
    let mut is_on_route: Vec<bool> = nodes.iter().map(|node| board.is_won(node.state)).collect();
    let solutions = is_on_route.iter().position(|&is_won| is_won).map_or(0, |win| ways[win]);
    for &[from, to] in moves.iter().rev() {
        is_on_route[from as usize] |= is_on_route[to as usize];
    }
    let on_route = nodes.iter().zip(is_on_route).filter(|&(_, is_on_route)| is_on_route);
    let touched = board.touched(on_route.map(|(node, _)| node.state));
    let plain = level.draft().tiles.cells_where(|tile| tile != Tile::Void && !tile.is_wired());
    Ok((solutions, plain.filter(|&at| !touched[size.index(at)]).collect()))
}
