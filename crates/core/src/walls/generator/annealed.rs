//! Small mazes whose solution enters nearly every cell: walls are annealed for its length alone.

use super::scorer::{solve, walk_out};
use crate::kit::anneal::{Annealed, MOVE};
use crate::kit::grid::{Cell, Direction};
use crate::kit::limits::SEARCH_MEMORY;
use crate::kit::memory::Budget;
use crate::kit::random::Random;
use crate::walls::draft::{Draft, inner_edges};

pub struct AnnealedMaze {
    aim: u32,
    needs_push: bool,
    edges: Vec<(Cell, Direction)>,
    memory: Budget,
    maze: Draft,
    faults: u32,
}

impl AnnealedMaze {
    pub fn new(maze: Draft, aim: u32, needs_push: bool) -> Self {
        let edges = inner_edges(maze.walls.size()).collect();
        Self { aim, needs_push, edges, memory: Budget::new(SEARCH_MEMORY), maze, faults: u32::MAX }
    }
}

impl Annealed for AnnealedMaze {
    type Made = Draft;

    const HOT: u32 = 60;
    const COLD: u32 = 20;
    const STEPS_A_CELL: u32 = 2000;
    const MOST_STEPS: u32 = 8_000_000;
    const WORK_A_STEP: usize = 8;

    fn step(&mut self, slack: u32, random: &mut Random) -> Option<Draft> {
        let mut maze = self.maze.clone();
        if random.chance(5) {
            maze.start = random.cell(maze.walls.size());
        }
        for _ in 0..random.between(1, 3) {
            let (at, side) = random.pick(&self.edges);
            maze.toggle_wall(at, side);
        }
        let length = solve(&maze, &self.memory)?.1.len() as u32;
        let limit = self.faults.saturating_add(slack);
        let mut faults = MOVE * length.abs_diff(self.aim);
        if faults <= limit && walk_out(&maze) != (!self.needs_push).then_some(length) {
            faults += if self.needs_push { MOVE } else { 3 * MOVE };
        }
        if faults <= limit {
            (self.maze, self.faults) = (maze, faults);
        }
        (faults == 0).then(|| self.maze.clone())
    }
}
