//! Making mazes from a seed: carve one, then move its walls until it plays well.

mod annealed;
mod carve;
mod corridors;
mod plan;
mod reach;
mod scorer;

use self::annealed::AnnealedMaze;
use self::plan::Plan;
use self::scorer::Scorer;
use super::draft::{Draft, inner_edges};
use crate::kit::anneal::anneal;
use crate::kit::generator::{Difficulty, Features, Generated, Lengths, Mechanism, Specification};
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::random::Random;
use crate::kit::sliced::Meter;

/// A maze up to this is designed whole. A larger one is corridors that lead to a designed part.
const LONGEST_SIDE: u32 = 11;
const DESIGNED_SIDE: u32 = 9;

const TWEAKS: u32 = 4000;

/// Work is counted in cells of the mazes searched.
const WORK_AN_ATTEMPT: u32 = 600_000;

/// Where the search for a maze of a set length gives up.
const MOST_WORK: u32 = 100_000_000;

impl Generated for Draft {
    const MECHANISMS: &[Mechanism] = &[Mechanism::Push];
    const LONGEST_DESIGNED_SIDE: u32 = 20;

    fn smallest_size(difficulty: Difficulty) -> Size {
        match difficulty {
            Difficulty::Easy => Size::new(3, 3),
            Difficulty::Medium => Size::new(4, 4),
            Difficulty::Hard => Size::new(4, 5),
        }
    }

    fn generate(difficulty: Difficulty, size: Option<Size>, random: &mut Random) -> Self {
        let size = size.unwrap_or(usual_size(difficulty));
        let (short, long) = (size.rows.min(size.columns), size.rows.max(size.columns));
        if long <= LONGEST_SIDE {
            let exit = random.pick(&Direction::ALL);
            return usual_maze(difficulty, size, exit, random);
        }
        let rows = if short <= DESIGNED_SIDE { short } else { DESIGNED_SIDE - 1 };
        let designed =
            usual_maze(difficulty, Size::new(rows, DESIGNED_SIDE), Direction::Right, random);
        let maze = corridors::around(&designed, Size::new(short, long), random);
        if size.rows > size.columns { corridors::transposed(maze) } else { maze }
    }

    fn usual_lengths(difficulty: Difficulty) -> Lengths {
        let least = plan::least(difficulty, usual_size(difficulty)).moves;
        least..=least * 3 / 2
    }

    fn reach(features: Features) -> Lengths {
        reach::reach(features)
    }

    async fn design(
        wanted: &Specification<'_>,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<Self> {
        let aim = wanted.aim;
        let size = wanted.features.size.unwrap_or_else(|| reach::size_for(aim));
        let mut spent = 0;
        while spent < MOST_WORK {
            let exit = random.pick(&Direction::ALL);
            let door = border_cell(size, exit, random);
            let mut maze = carved(size, start_for(aim, size, door, random), random);
            maze.set_wall(door, exit, false);
            let mut scorer = Scorer::new(Plan::meeting(wanted, size), door);
            improve(&mut maze, &mut scorer, (aim / 20).pow(2).max(1), random);
            meter.spend(scorer.work() as usize).await;
            if scorer.approves(&maze) {
                return Some(maze);
            }
            spent += scorer.work();
        }
        None
    }

    fn longest_annealed(features: Features) -> u32 {
        reach::longest_annealed(features)
    }

    async fn anneal(
        wanted: &Specification<'_>,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<Self> {
        let size = wanted.features.size?;
        let needs_push = wanted.features.has(Mechanism::Push) != Some(false);
        let begin = |_, random: &mut Random| {
            let mut maze = carved(size, random.cell(size), random);
            let exit = random.pick(&Direction::ALL);
            maze.set_wall(border_cell(size, exit, random), exit, false);
            AnnealedMaze::new(maze, wanted.aim, needs_push)
        };
        anneal(begin, size, random, meter).await
    }
}

const fn usual_size(difficulty: Difficulty) -> Size {
    match difficulty {
        Difficulty::Easy => Size::new(4, 6),
        Difficulty::Medium => Size::new(5, 7),
        Difficulty::Hard => Size::new(7, 9),
    }
}

/// A maze with one exit on the side `exit`, and its start against the opposite side.
fn usual_maze(difficulty: Difficulty, size: Size, exit: Direction, random: &mut Random) -> Draft {
    // An attempt is short, and has a fair chance at every size that is accepted.
    loop {
        let mut maze = carved(size, border_cell(size, exit.opposite(), random), random);
        let door = border_cell(size, exit, random);
        maze.set_wall(door, exit, false);
        let mut scorer = Scorer::new(Plan::usual(difficulty, size, random), door);
        improve(&mut maze, &mut scorer, 1, random);
        if scorer.approves(&maze) {
            return maze;
        }
    }
}

fn carved(size: Size, start: Cell, random: &mut Random) -> Draft {
    let mut maze = Draft { walls: Grid::filled(size, carve::SOLID), start };
    carve::carve(&mut maze, |_| true, random);
    maze
}

/// A cell far from the door that leaves about half the moves for detours, which come in pairs.
fn start_for(length: u32, size: Size, door: Cell, random: &mut Random) -> Cell {
    let moves_out = |at: &Cell| at.distance(door) + 1;
    let suits = |moves: u32| moves <= length.min(length / 2 + 2) && moves % 2 == length % 2;
    let mut cells: Vec<Cell> = size.cells().filter(|at| suits(moves_out(at))).collect();
    let furthest = cells.iter().map(moves_out).max().unwrap_or(0);
    cells.retain(|at| 4 * moves_out(at) >= 3 * furthest);
    random.pick(&cells)
}

/// `effort` multiplies the limits of an attempt.
fn improve(maze: &mut Draft, scorer: &mut Scorer, effort: u32, random: &mut Random) {
    let edges: Vec<_> = inner_edges(maze.walls.size()).collect();
    let mut faults = u32::MAX;
    for _ in 0..TWEAKS * effort {
        if faults == 0 || scorer.work() > WORK_AN_ATTEMPT * effort {
            return;
        }
        let mut next = maze.clone();
        for _ in 0..random.between(1, 2) {
            let (at, side) = random.pick(&edges);
            next.toggle_wall(at, side);
        }
        if let Some(fewer) = scorer.faults(&next, faults) {
            (*maze, faults) = (next, fewer);
        }
    }
}

fn border_cell(size: Size, way: Direction, random: &mut Random) -> Cell {
    let cells: Vec<Cell> = size.cells().filter(|at| !size.contains(at.towards(way))).collect();
    random.pick(&cells)
}
