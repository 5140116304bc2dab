//! The rules of Bloxorz.

use super::block::Block;
use super::draft::{Draft, Effect};
use super::level::Level;
use super::tile::{Bears, Role, Tile};
use super::wiring::Bridges;
use crate::kit::event::{Event, Listener, Refusal};
use crate::kit::grid::Cell;
use crate::kit::moves::Move;
use crate::kit::puzzle::Puzzle;
use crate::kit::scene::{Changes, Piece, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub block: Block,
    pub bridges: Bridges,
}

impl Level {
    /// Whether a cell bears a lying block or a cube.
    pub fn holds(&self, at: Cell, bridges: Bridges) -> bool {
        let tile = self.tile(at);
        let group = if tile.is_bridge() { self.wiring.group(at) } else { None };
        group.map_or(tile.bears() != Bears::Nothing, |group| bridges & group != 0)
    }

    /// Whether the piece that moved can rest here.
    pub(super) fn support(&self, block: Block, bridges: Bridges) -> Result<(), Refusal> {
        let holds = |at| self.holds(at, bridges);
        match block {
            Block::Upright(at) if self.tile(at).bears() == Bears::Half => {
                Err(Refusal::Breaks { at })
            }
            Block::Upright(over) | Block::Cubes { active: over, .. } if !holds(over) => {
                Err(Refusal::Falls { over, held: None })
            }
            Block::Lying(over, other) | Block::Lying(other, over) if !holds(over) => {
                Err(Refusal::Falls { over, held: holds(other).then_some(other) })
            }
            _ => Ok(()),
        }
    }

    /// Fires the switches under the piece that moved.
    pub(super) fn press(
        &self,
        block: Block,
        before: Bridges,
        listener: &mut impl Listener,
    ) -> Bridges {
        let mut bridges = before;
        let mut land = |at: Cell, upright: bool| {
            if let Role::Switch { needs_upright } = self.tile(at).role()
                && (upright || !needs_upright)
                && let Some(wire) = self.wire_index(at)
            {
                bridges = self.wiring.firings[wire].apply(bridges);
                listener.hear(|| Event::Pressed { at });
            }
        };
        match block {
            Block::Upright(at) => land(at, true),
            Block::Cubes { active, .. } => land(active, false),
            // The left one fires first, or the bottom one.
            Block::Lying(a, b) => {
                for at in if a.row == b.row { [a, b] } else { [b, a] } {
                    land(at, false);
                }
            }
        }
        if bridges != before {
            listener.hear(|| Event::Bridges {
                appeared: self.wiring.cells_in(bridges & !before).collect(),
                vanished: self.wiring.cells_in(before & !bridges).collect(),
            });
        }
        bridges
    }

    /// Splits a block that stands on a split tile, and merges cubes that touch.
    #[inline]
    pub(super) fn settle(&self, block: Block, listener: &mut impl Listener) -> Block {
        match block {
            Block::Upright(at) => self.split_targets(at).map_or(block, |[active, idle]| {
                listener.hear(|| Event::Split);
                Block::Cubes { active, idle }
            }),
            Block::Cubes { active, idle } if active.is_adjacent(idle) => {
                listener.hear(|| Event::Merged);
                Block::lying(active, idle)
            }
            _ => block,
        }
    }

    pub fn split_targets(&self, at: Cell) -> Option<[Cell; 2]> {
        if self.tile(at) != Tile::Split {
            return None;
        }
        match self.draft().wires[self.wire_index(at)?].effect {
            Effect::Split(targets) => Some(targets),
            Effect::Switch(_) => None,
        }
    }
}

impl Puzzle for Level {
    type Draft = Draft;
    type Position = Position;

    const LETTERS: &[u8; 5] = b"UDLRX";

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn start(&self) -> Position {
        Position { block: self.start, bridges: self.wiring.at_start }
    }

    fn step(
        &self,
        position: &mut Position,
        step: Move,
        listener: &mut impl Listener,
    ) -> Result<(), Refusal> {
        let Some(direction) = step.direction() else {
            let Block::Cubes { active, idle } = position.block else {
                return Err(Refusal::NothingToSwap);
            };
            position.block = Block::Cubes { active: idle, idle: active };
            listener.hear(|| Event::Swapped);
            return Ok(());
        };
        let landed = position.block.rolled(direction);
        listener.hear(|| Event::Moved { to: landed.piece() });
        self.support(landed, position.bridges)?;
        position.bridges = self.press(landed, position.bridges, listener);
        position.block = self.settle(landed, listener);
        Ok(())
    }

    fn is_won(&self, position: &Position) -> bool {
        position.block == Block::Upright(self.goal())
    }

    fn piece(position: &Position) -> Piece {
        position.block.piece()
    }

    fn scene(&self, position: &Position) -> Scene {
        let now = |at| {
            if self.holds(at, position.bridges) { Tile::PresentBridge } else { Tile::AbsentBridge }
        };
        let flipped = self.wiring.cells_in(position.bridges ^ self.wiring.at_start);
        let changed = Changes::new(self.size(), flipped.map(|at| (at, now(at).symbol())));
        Scene { piece: position.block.piece(), changed, won: self.is_won(position) }
    }
}
