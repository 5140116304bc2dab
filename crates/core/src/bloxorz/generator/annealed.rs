//! Boards too long for islands and paths: single tiles are annealed until the start can be far enough
//! from the goal. Rolls can be undone, so the search is from the goal.

use super::bitboard::{Bitboard, Cells, Poses};
use super::plan::Use;
use crate::bloxorz::{Draft, Tile};
use crate::kit::anneal::{Annealed, MOVE};
use crate::kit::grid::{Cell, Grid, Size};
use crate::kit::random::Random;

/// What each pose in reach adds to a score. A board with more has more to grow from.
const POSE: u32 = 15;

/// Not every course's format has a lying start, but a few lengths near the limit have no other.
const RUNS_WITH_UPRIGHT_START: u32 = 40;

pub struct AnnealedBoard {
    room: Size,
    aim: usize,
    fragile: Use,
    may_lie: bool,
    board: Bitboard,
    score: u32,
    /// For each number of rolls, the poses within so many of the goal.
    layers: Vec<Poses>,
    /// The most rolls that it takes to stand somewhere.
    length: usize,
    /// The layers that the last change would replace.
    tried: Vec<Poses>,
}

impl AnnealedBoard {
    /// All floor. The room must fit a [`Bitboard`].
    pub fn new(room: Size, aim: u32, fragile: Use, run: u32, random: &mut Random) -> Self {
        let tiles = room.cells().fold(Cells::default(), |all, at| all | Cells::of(at));
        let board = Bitboard { tiles, firm: tiles, goal: random.cell(room) };
        let mut layers = Vec::new();
        board.spread(Poses::standing(board.goal), &mut layers);
        let (aim, tried) = (aim as usize, Vec::new());
        let may_lie = run >= RUNS_WITH_UPRIGHT_START;
        Self { room, aim, fragile, may_lie, board, score: 0, layers, length: 0, tried }
    }

    /// The poses that are just so many rolls from the goal.
    fn poses_after(&self, rolls: usize) -> Option<Poses> {
        Some(*self.layers.get(rolls)? ^ self.layers[rolls.checked_sub(1)?])
    }

    fn farthest_cell(&self) -> Option<Cell> {
        self.poses_after(self.length)?.upright.any()
    }

    fn changed(&self, random: &mut Random) -> Bitboard {
        let mut board = self.board;
        board.goal = match random.below(200) {
            0 => random.cell(self.room),
            // The route is as long from its other end, and can then grow at both.
            1..5 => self.farthest_cell().unwrap_or(board.goal),
            _ => board.goal,
        };
        let mut at = random.cell(self.room);
        for _ in 0..random.between(1, 4) {
            let (cell, kind) = (Cells::of(at), random.below(4));
            let changes_firmness = self.fragile != Use::Never && kind > 0;
            if changes_firmness {
                board.firm = board.firm ^ cell;
            }
            if !changes_firmness || kind == 1 || !board.tiles.has(at) {
                board.tiles = board.tiles ^ cell;
            }
            at = random.cell_near(at, 1, self.room);
        }
        let goal = Cells::of(board.goal);
        Bitboard { tiles: board.tiles | goal, firm: board.firm | goal, ..board }
    }

    /// Tiles out of reach are left out, and fragile ones that hinder nothing become floor.
    fn finished(&self) -> Option<Draft> {
        let starts = self.poses_after(self.aim)?;
        let standing = starts.upright.any().map(Poses::standing);
        let start = standing.or_else(|| starts.lying().filter(|_| self.may_lie))?;
        let (under, keeps_length) =
            (start.covered(), |it: &Bitboard| it.optimum(start) == Some(self.aim));
        let tiles = self.layers.last()?.covered();
        let mut board = Bitboard { tiles, firm: self.board.firm | under, ..self.board };
        if under.has(board.goal) || !keeps_length(&board) {
            return None;
        }
        for at in self.room.cells() {
            let firmer = Bitboard { firm: board.firm | Cells::of(at), ..board };
            if !board.firm.has(at) && keeps_length(&firmer) {
                board = firmer;
            }
        }
        let only_floor = Bitboard { tiles: tiles & board.firm, ..board };
        if self.fragile == Use::Always && only_floor.optimum(start).is_some() {
            return None;
        }
        let tile = |at| match at {
            _ if at == board.goal => Tile::Goal,
            _ if under.has(at) => Tile::Start,
            _ if only_floor.tiles.has(at) => Tile::Floor,
            _ if tiles.has(at) => Tile::Fragile,
            _ => Tile::Void,
        };
        let tiles = Grid::new(self.room, self.room.cells().map(tile).collect());
        Some(Draft { tiles, wires: Vec::new() })
    }
}

impl Annealed for AnnealedBoard {
    type Made = Draft;

    const HOT: u32 = 130;
    const COLD: u32 = 60;
    const STEPS_A_CELL: u32 = 4000;
    const MOST_STEPS: u32 = 20_000_000;
    const WORK_A_STEP: usize = 3;

    fn step(&mut self, slack: u32, random: &mut Random) -> Option<Draft> {
        let board = self.changed(random);
        // The search is as it was until it comes within a roll of a change. Most end soon after.
        let (kept, from) = if board.goal == self.board.goal {
            let near = (board.supported() ^ self.board.supported()).rolled();
            let earlier = &self.layers[..self.layers.len() - 1];
            let kept = earlier.partition_point(|&layer| (layer & near).is_empty());
            (kept, self.layers[kept])
        } else {
            (0, Poses::standing(board.goal))
        };
        let reached = board.spread(from, &mut self.tried);
        let rolls_in =
            |layers: &[Poses]| layers.partition_point(|layer| layer.upright != reached.upright);
        let length = rolls_in(&self.layers[..kept]) + rolls_in(&self.tried);
        let score = MOVE * length as u32 + POSE * reached.count();
        if score + slack < self.score {
            return None;
        }
        (self.board, self.score, self.length) = (board, score, length);
        self.layers.truncate(kept);
        self.layers.extend(&self.tried);
        self.finished()
    }
}
