//! The rules as tables over flat cell numbers, for states packed in two integers.

use crate::bloxorz::wiring::Firing;
use crate::bloxorz::{Bridges, Level, Position, Tile};
use crate::kit::grid::{Cell, Size};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::Puzzle;
use crate::kit::sliced::Meter;

/// Void around the board, as far as one roll can reach.
const MARGIN: u32 = 2;

/// A position without its active cube.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// In reading order: the same for an upright block, adjacent for a lying one, else cubes.
    pub cells: [u32; 2],
    pub bridges: Bridges,
}

/// Where a move ends, and which of that state's cells is then active. For a whole block it is 0.
pub type Landing = (State, usize);

/// What a cell does to a piece that lands on it.
#[derive(Clone, Copy)]
struct Spot {
    solid: bool,
    fragile: bool,
    /// While any of these is present, it holds even if not solid.
    group: Bridges,
    under_half: Firing,
    under_whole: Firing,
    targets: Option<[u32; 2]>,
}

const FLOOR: Spot = Spot {
    solid: true,
    fragile: false,
    group: 0,
    under_half: Firing::NOTHING,
    under_whole: Firing::NOTHING,
    targets: None,
};
const VOID: Spot = Spot { solid: false, ..FLOOR };
const FRAGILE: Spot = Spot { fragile: true, ..FLOOR };

impl Spot {
    const fn holds(&self, bridges: Bridges) -> bool {
        self.solid | (bridges & self.group != 0)
    }
}

pub struct Board {
    size: Size,
    stride: u32,
    goal: u32,
    /// For each cell, its place in `spots`.
    cells: Vec<u32>,
    /// Void, floor and fragile, and then one for each cell that is wired.
    spots: Vec<Spot>,
}

impl Board {
    pub async fn new(
        level: &Level,
        memory: &mut Allowance,
        meter: &Meter,
    ) -> Result<Self, OutOfMemory> {
        let (size, cells, mut spots) = (level.size(), Vec::new(), Vec::new());
        memory.reserve(&mut spots, 3 + level.wiring.cells.len() + level.wiring.firings.len())?;
        spots.extend_from_slice(&[VOID, FLOOR, FRAGILE]);
        let mut board = Self { size, stride: size.columns + MARGIN, goal: 0, cells, spots };
        board.goal = board.number(level.goal());
        let len = board.len();
        memory.reserve(&mut board.cells, len)?;
        for row in 0..size.rows as i32 {
            board.read_row(level, row);
            meter.spend(size.columns as usize).await;
        }
        board.cells.resize(len, 0);
        Ok(board)
    }

    /// How many cells have numbers.
    pub const fn len(&self) -> usize {
        ((self.size.rows + 2 * MARGIN) * self.stride) as usize
    }

    fn read_row(&mut self, level: &Level, row: i32) {
        self.cells.resize(self.number(Cell::new(row, 0)) as usize, 0);
        for column in 0..self.size.columns as i32 {
            let spot = self.add_spot(level, Cell::new(row, column));
            self.cells.push(spot);
        }
    }

    fn add_spot(&mut self, level: &Level, at: Cell) -> u32 {
        let firing = || level.wire_index(at).map_or(Firing::NOTHING, |i| level.wiring.firings[i]);
        let spot = match level.tile(at) {
            Tile::Void => return 0,
            Tile::Floor | Tile::Start | Tile::Goal => return 1,
            Tile::Fragile => return 2,
            tile @ (Tile::PresentBridge | Tile::AbsentBridge) => match level.wiring.group(at) {
                Some(group) => Spot { group, ..VOID },
                None => return u32::from(tile == Tile::PresentBridge),
            },
            Tile::SoftSwitch => Spot { under_half: firing(), under_whole: firing(), ..FLOOR },
            Tile::HeavySwitch => Spot { under_whole: firing(), ..FLOOR },
            Tile::Split => {
                let targets =
                    level.split_targets(at).map(|[a, b]| [self.number(a), self.number(b)]);
                Spot { targets, ..FLOOR }
            }
        };
        self.spots.push(spot);
        self.spots.len() as u32 - 1
    }

    pub const fn number(&self, at: Cell) -> u32 {
        (at.row as u32 + MARGIN) * self.stride + at.column as u32
    }

    /// For each cell in reading order, whether any of some states is on it.
    pub fn touched(&self, states: impl Iterator<Item = State>) -> Vec<bool> {
        let mut touched = vec![false; self.len()];
        for State { cells: [a, b], .. } in states {
            (touched[a as usize], touched[b as usize]) = (true, true);
        }
        self.size.cells().map(|at| touched[self.number(at) as usize]).collect()
    }

    pub fn pack(&self, position: Position) -> Landing {
        let [active, idle] = position.block.cells();
        self.cubes(self.number(active), self.number(idle), position.bridges)
    }

    pub fn is_won(&self, state: State) -> bool {
        state.cells == [self.goal; 2]
    }

    #[inline]
    pub const fn is_split(&self, State { cells: [a, b], .. }: State) -> bool {
        (b - a > 1) & (b - a != self.stride)
    }

    /// What a step up, down, left and right adds to a cell's number.
    #[inline]
    pub const fn steps(&self) -> [u32; 4] {
        [self.stride.wrapping_neg(), self.stride, 1_u32.wrapping_neg(), 1]
    }

    #[inline(always)]
    fn spot(&self, cell: u32) -> &Spot {
        &self.spots[self.cells[cell as usize] as usize]
    }

    /// A bit for each direction in which the next cell is not void.
    #[inline]
    pub fn exits(&self, cell: u32) -> u32 {
        let exit = |step: u32| u32::from(self.cells[cell.wrapping_add(step) as usize] != 0);
        let [up, down, left, right] = self.steps();
        exit(up) | exit(down) << 1 | exit(left) << 2 | exit(right) << 3
    }

    /// Whether a cube that came back to its cell would leave the bridges as they are.
    #[inline]
    pub fn is_inert(&self, state: State, cube: usize) -> bool {
        self.spot(state.cells[cube]).under_half.apply(state.bridges) == state.bridges
    }

    /// Rolls a whole block.
    #[inline(always)]
    pub fn roll(&self, State { cells: [a, b], bridges }: State, step: u32) -> Option<Landing> {
        let (next_a, next_b) = (a.wrapping_add(step), b.wrapping_add(step));
        if a == b {
            let far = next_a.wrapping_add(step);
            self.lie(next_a.min(far), next_a.max(far), bridges)
        } else if next_a == b {
            self.stand(next_b, bridges)
        } else if next_b == a {
            self.stand(next_a, bridges)
        } else {
            self.lie(next_a, next_b, bridges)
        }
    }

    /// Moves one of two cubes.
    #[inline(always)]
    pub fn nudge(&self, state: State, cube: usize, step: u32) -> Option<Landing> {
        let to = state.cells[cube].wrapping_add(step);
        let spot = self.spot(to);
        let bridges = spot.under_half.apply(state.bridges);
        spot.holds(state.bridges).then(|| self.cubes(to, state.cells[1 - cube], bridges))
    }

    #[inline(always)]
    fn stand(&self, at: u32, bridges: Bridges) -> Option<Landing> {
        let spot = self.spot(at);
        if spot.fragile || !spot.holds(bridges) {
            return None;
        }
        // Every win is the same state, so that the best way to it is kept.
        let bridges = if at == self.goal { 0 } else { spot.under_whole.apply(bridges) };
        let [active, idle] = spot.targets.unwrap_or([at; 2]);
        Some(self.cubes(active, idle, bridges))
    }

    #[inline(always)]
    fn lie(&self, a: u32, b: u32, bridges: Bridges) -> Option<Landing> {
        // The left one fires first, or the bottom one.
        let (first, second) = if b - a == 1 { (a, b) } else { (b, a) };
        let (first, second) = (self.spot(first), self.spot(second));
        let after = second.under_half.apply(first.under_half.apply(bridges));
        (first.holds(bridges) & second.holds(bridges))
            .then_some((State { cells: [a, b], bridges: after }, 0))
    }

    /// Cubes that touch need no merging: they are packed just as a lying block is.
    #[inline]
    fn cubes(&self, active: u32, idle: u32, bridges: Bridges) -> Landing {
        let state = State { cells: [active.min(idle), active.max(idle)], bridges };
        (state, usize::from((active > idle) & self.is_split(state)))
    }
}
