//! The cells that the piece may touch: if a bridge stayed once a switch could have made it present,
//! and a cube could merge wherever any cube has been beside it.

use super::landing::groups_under;
use crate::bloxorz::{Block, Level, Position};
use crate::kit::grid::{Cell, Direction, Grid};
use crate::kit::puzzle::Puzzle;

pub fn cells(level: &Level, from: Position) -> Vec<bool> {
    let mut flood = Flood { seen: Grid::filled(level.size(), 0), open: Vec::new() };
    // The pieces that would have landed, but for a bridge.
    let mut waiting = Vec::new();
    let (mut landings, mut bridges) = (Vec::new(), from.bridges);
    flood.add(from.block);
    while let Some(piece) = flood.open.pop() {
        if let Block::Cubes { active, .. } = piece {
            for beside in Direction::ALL.map(|way| active.towards(way)) {
                if flood.has(Block::cube(beside)) {
                    flood.add(Block::lying(active, beside));
                }
            }
        }
        landings.extend(Direction::ALL.map(|way| piece.rolled(way)));
        while let Some(landed) = landings.pop() {
            if level.support(landed, bridges).is_err() {
                waiting.extend((groups_under(level, landed) != 0).then_some(landed));
                continue;
            }
            let opened = level.press(landed, 0, &mut ()) & !bridges;
            if opened != 0 {
                bridges |= opened;
                landings.append(&mut waiting);
            }
            match landed {
                Block::Cubes { active, .. } => flood.add(Block::cube(active)),
                whole => flood.add(level.settle(whole, &mut ())),
            }
        }
    }
    let touches = |at: Cell| {
        let is_beside =
            |way, bit| flood.seen.get(at.towards(way)).is_some_and(|seen| seen & bit != 0);
        flood.seen[at] != 0
            || is_beside(Direction::Left, ALONG_ROW)
            || is_beside(Direction::Up, ALONG_COLUMN)
    };
    level.size().cells().map(touches).collect()
}

const UPRIGHT: u8 = 1;
const ALONG_ROW: u8 = 2;
const ALONG_COLUMN: u8 = 4;
const CUBE: u8 = 8;

struct Flood {
    /// For each cell, the pieces that have had it as their first.
    seen: Grid<u8>,
    open: Vec<Block>,
}

impl Flood {
    fn has(&self, piece: Block) -> bool {
        self.seen.get(piece.cells()[0]).is_some_and(|seen| seen & bit(piece) != 0)
    }

    /// Two cubes are added as each by itself.
    fn add(&mut self, block: Block) {
        let is_split = matches!(block, Block::Cubes { .. });
        for piece in block.cells().map(|at| if is_split { Block::cube(at) } else { block }) {
            if !self.has(piece) {
                self.seen[piece.cells()[0]] |= bit(piece);
                self.open.push(piece);
            }
        }
    }
}

const fn bit(piece: Block) -> u8 {
    match piece {
        Block::Upright(_) => UPRIGHT,
        Block::Lying(a, b) if a.row == b.row => ALONG_ROW,
        Block::Lying(..) => ALONG_COLUMN,
        Block::Cubes { .. } => CUBE,
    }
}
