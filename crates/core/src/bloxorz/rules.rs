//! The rules of Bloxorz.

use std::sync::Arc;

use super::draft::{Draft, Effect};
use super::level::Level;
use super::solver;
use super::tile::{Bears, Role, Tile};
use super::wiring::Bridges;
use crate::kit::event::{Event, Listener, Refusal};
use crate::kit::grid::{Cell, Direction};
use crate::kit::memory::Allowance;
use crate::kit::moves::Move;
use crate::kit::puzzle::{Method, Puzzle, Solver};
use crate::kit::scene::{Changes, Piece, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Upright(Cell),
    /// The top or left cell comes first.
    Lying(Cell, Cell),
    Cubes {
        active: Cell,
        idle: Cell,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub block: Block,
    pub bridges: Bridges,
}

impl Block {
    pub fn lying(a: Cell, b: Cell) -> Self {
        Self::Lying(a.min(b), a.max(b))
    }

    /// The cells under its two halves, which are the same for an upright block.
    pub(super) const fn cells(self) -> [Cell; 2] {
        let (Self::Upright(a @ b) | Self::Lying(a, b) | Self::Cubes { active: a, idle: b }) = self;
        [a, b]
    }

    /// One cube, wherever the other may be.
    pub(super) const fn cube(at: Cell) -> Self {
        Self::Cubes { active: at, idle: at }
    }

    /// Its cells in one number, whichever cube is active.
    pub(super) fn key(self) -> u64 {
        let [a, b] =
            self.cells().map(|at| (at.row as u64 & 0xffff) << 16 | at.column as u64 & 0xffff);
        a.min(b) << 32 | a.max(b)
    }

    /// Where a roll over one edge takes the block, or its active cube.
    #[must_use]
    pub fn rolled(self, direction: Direction) -> Self {
        let next = |cell: Cell| cell.towards(direction);
        match self {
            Self::Upright(at) => Self::lying(next(at), next(next(at))),
            Self::Lying(a, b) if next(a) == b => Self::Upright(next(b)),
            Self::Lying(a, b) if next(b) == a => Self::Upright(next(a)),
            Self::Lying(a, b) => Self::Lying(next(a), next(b)),
            Self::Cubes { active, idle } => Self::Cubes { active: next(active), idle },
        }
    }

    pub(super) const fn piece(self) -> Piece {
        match self {
            Self::Upright(at) => Piece::Upright { at },
            Self::Lying(first, second) => Piece::Lying { first, second },
            Self::Cubes { active, idle } => Piece::Cubes { active, idle },
        }
    }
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

    const METHODS: &[Method<Self>] = solver::METHODS;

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

    fn solver(level: &Arc<Self>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
        solver::begin(level, from, memory)
    }
}
