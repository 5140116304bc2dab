//! How far a maze is from a good one of one plan.

use std::collections::VecDeque;
use std::sync::Arc;

use super::carve::SOLID;
use super::plan::Plan;
use crate::kit::grid::{Cell, Direction};
use crate::kit::limits::SEARCH_MEMORY;
use crate::kit::memory::Budget;
use crate::kit::moves::Move;
use crate::kit::puzzle::{Conclusion, Puzzle, PuzzleDraft};
use crate::kit::scheduler::Scheduler;
use crate::walls::{Draft, Level, Position};

/// What each fault weighs.
const WALKABLE: u32 = 60;
const MISSED_LENGTH: u32 = 12;
const MOVE: u32 = 4;
const SHORT_CUT: u32 = 8;
const PUSH: u32 = 4;
const TRAP: u32 = 9;
const SOLID_CELL: u32 = 6;
const BARE_CORNER: u32 = 1;

/// One search may take this much. It keeps out the rare mazes that are slow to solve.
const WORK_A_SEARCH: u64 = 5000;

pub struct Scorer {
    plan: Plan,
    /// The cell inside the exit.
    door: Cell,
    memory: Budget,
    /// Cells of all the mazes searched.
    work: u32,
}

impl Scorer {
    pub fn new(plan: Plan, door: Cell) -> Self {
        Self { plan, door, memory: Budget::new(SEARCH_MEMORY), work: 0 }
    }

    pub const fn work(&self) -> u32 {
        self.work
    }

    /// The weight of its faults, unless that is over `limit` or it cannot be won.
    pub fn faults(&mut self, maze: &Draft, limit: u32) -> Option<u32> {
        let (level, route) = self.solve(maze)?;
        let solid = maze.walls.cells_where(|walls| walls == SOLID).count() as u32;
        let (length, aim) = (route.len() as u32, self.plan.aim);
        let is_missed = self.plan.has_set_length && !self.plan.lengths.contains(&length);
        let mut faults = self.walking_faults(maze, length)?
            + MISSED_LENGTH * u32::from(is_missed)
            + MOVE * length.abs_diff(aim.moves)
            + PUSH * aim.pushes.saturating_sub(pushes(&level, &route))
            + SOLID_CELL * solid
            + BARE_CORNER * bare_corners(maze);
        if faults <= limit {
            faults += TRAP * (aim.traps - self.traps(&level, &route, aim.traps));
        }
        (faults <= limit).then_some(faults)
    }

    pub fn approves(&mut self, maze: &Draft) -> bool {
        self.solve(maze).is_some_and(|(level, route)| {
            let (length, traps) = (route.len() as u32, self.plan.traps);
            self.walking_faults(maze, length) == Some(0)
                && self.plan.lengths.contains(&length)
                && pushes(&level, &route) >= self.plan.pushes
                && self.traps(&level, &route, traps) == traps
        })
    }

    /// Either no walk may lead out, or, where no push is wanted, no push may be a short cut.
    fn walking_faults(&self, maze: &Draft, optimum: u32) -> Option<u32> {
        let walk = walk_out(maze);
        if self.plan.pushes > 0 {
            return Some(WALKABLE * u32::from(walk.is_some()));
        }
        Some(SHORT_CUT * (walk? - optimum))
    }

    fn solve(&mut self, maze: &Draft) -> Option<(Arc<Level>, Vec<Move>)> {
        self.work += maze.size().area() as u32;
        solve(maze, &self.memory)
    }

    fn search(&mut self, level: &Arc<Level>, from: &Position) -> Option<Conclusion> {
        self.work += level.size().area() as u32;
        search(level, from, &self.memory)
    }

    /// Counts up to `enough`.
    fn traps(&mut self, level: &Arc<Level>, route: &[Move], enough: u32) -> u32 {
        let mut found = 0;
        for (position, taken) in positions(level, route) {
            let at = position.walker;
            for way in Direction::ALL {
                let tempting = found < enough
                    && way != taken
                    && level.has_wall(&position, at, way)
                    && at.towards(way).distance(self.door) < at.distance(self.door);
                if tempting {
                    let mut after = position.clone();
                    let loses = level.step(&mut after, Move::towards(way), &mut ()).is_ok()
                        && self.search(level, &after) == Some(Conclusion::Impossible);
                    found += u32::from(loses);
                }
            }
        }
        found
    }
}

/// A shortest solution, unless there is none or it is slow to find.
pub fn solve(maze: &Draft, memory: &Budget) -> Option<(Arc<Level>, Vec<Move>)> {
    let level = Arc::new(maze.clone().validate().ok()?);
    match search(&level, &level.start(), memory)? {
        Conclusion::Shortest(route) => Some((level, route)),
        Conclusion::Impossible => None,
    }
}

fn search(level: &Arc<Level>, from: &Position, memory: &Budget) -> Option<Conclusion> {
    Scheduler::new(level, from, memory.allowance()).advance(WORK_A_SEARCH).ok()?
}

/// Each position of a route, with the way taken from it.
fn positions(level: &Level, route: &[Move]) -> impl Iterator<Item = (Position, Direction)> {
    route.iter().scan(level.start(), |position, &step| {
        let before = position.clone();
        level.step(position, step, &mut ()).ok()?;
        Some((before, step.direction()?))
    })
}

fn pushes(level: &Level, route: &[Move]) -> u32 {
    positions(level, route).filter(|(at, way)| level.has_wall(at, at.walker, *way)).count() as u32
}

/// The fewest moves that leave the maze with no push.
pub fn walk_out(maze: &Draft) -> Option<u32> {
    let size = maze.walls.size();
    let mut seen = vec![false; size.area()];
    let mut open = VecDeque::from([(maze.start, 0)]);
    while let Some((at, moves)) = open.pop_front() {
        if !size.contains(at) {
            return Some(moves);
        }
        if !std::mem::replace(&mut seen[size.index(at)], true) {
            let ways = Direction::ALL.into_iter().filter(|&way| !maze.has_wall(at, way));
            open.extend(ways.map(|way| (at.towards(way), moves + 1)));
        }
    }
    None
}

/// Corners that no wall meets. Without them a maze is all corridors and rooms of even density.
fn bare_corners(maze: &Draft) -> u32 {
    use Direction::{Down, Left, Right, Up};
    let bare = |&at: &Cell| {
        let opposite = at.towards(Down).towards(Right);
        let edges = [(at, Right), (at, Down), (opposite, Left), (opposite, Up)];
        maze.walls.size().contains(opposite)
            && !edges.into_iter().any(|(cell, side)| maze.has_wall(cell, side))
    };
    maze.walls.size().cells().filter(bare).count() as u32
}
