//! Holds each search of the graph to a search over whole positions. From outside, only mazes too large for
//! such a search ever come to them.

use std::sync::Arc;

use pathfinding::prelude::bfs;

use super::graph::{Graph, OUTSIDE, START, Side};
use super::methods::{Watched, search_graph};
use super::relaxation::{Relaxation, State};
use super::{curl, loops};
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::memory::{Budget, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::puzzle::{Conclusion, Puzzle, PuzzleDraft};
use crate::kit::random::Random;
use crate::kit::sliced::{Meter, Sliced};
use crate::walls::draft::{Draft, inner_edges};
use crate::walls::level::Level;
use crate::walls::rules::Position;

fn random_maze(random: &mut Random) -> Draft {
    let size = Size::new(3 + random.below(4), 3 + random.below(4));
    let mut maze =
        Draft { walls: Grid::filled(size, 15), start: size.cell(random.index(size.area())) };
    let density = 40 + random.below(25);
    inner_edges(size).for_each(|(at, side)| maze.set_wall(at, side, random.chance(density)));
    let (mut at, way) = (size.cell(random.index(size.area())), random.pick(&Direction::ALL));
    while size.contains(at.towards(way)) {
        at = at.towards(way);
    }
    maze.set_wall(at, way, false);
    maze
}

/// `Err` where there are too many positions.
fn by_the_rules(level: &Level) -> Result<Option<usize>, ()> {
    let mut left = 3000_usize;
    let next = |from: &Position| {
        left = left.saturating_sub(1);
        let after = |way| {
            let mut to = from.clone();
            level.step(&mut to, Move::towards(way), &mut ()).ok().map(|()| to)
        };
        Direction::ALL.into_iter().filter(|_| left > 0).filter_map(after).collect::<Vec<_>>()
    };
    let route = bfs(&level.start(), next, |at| level.is_won(at));
    if left == 0 { Err(()) } else { Ok(route.map(|route| route.len() - 1)) }
}

/// Searches in each way after each change to the graph, and gives the lengths.
async fn lengths(
    level: &Level,
    maze: &Relaxation,
    meter: &Meter,
) -> Result<Vec<Option<usize>>, OutOfMemory> {
    let (mut graph, mut found) = (Graph::new(maze, meter).await?, Vec::new());
    for change in 0..4 {
        match change {
            0 => {}
            1 | 3 => curl::prune(&mut graph, meter).await?,
            _ => {
                graph = loops::without_short(&graph, 10_000, maze, meter).await?.unwrap_or(graph);
            }
        }
        for side in [Side::Forwards, Side::Backwards] {
            for watched in [Watched::All, Watched::Conflicts] {
                found.push(match search_graph(&graph, side, watched, maze, meter).await? {
                    Conclusion::Impossible => None,
                    Conclusion::Shortest(moves) => {
                        let mut at = level.start();
                        for &step in &moves {
                            level.step(&mut at, step, &mut ()).unwrap();
                        }
                        assert!(level.is_won(&at));
                        Some(moves.len())
                    }
                });
            }
        }
    }
    Ok(found)
}

fn run<Task: Future<Output = Result<Conclusion, OutOfMemory>> + Send + 'static>(
    task: impl FnOnce(Arc<Meter>) -> Task,
) {
    let mut solver = Sliced::new(Budget::new(1 << 30).allowance(), |meter| Box::pin(task(meter)));
    while solver.advance(50).unwrap().is_none() {}
}

/// The length of the shortest route of the relaxation.
async fn relaxed_length(maze: &Relaxation, meter: &Meter) -> Option<usize> {
    let graph = Graph::new(maze, meter).await.unwrap();
    let next = |&node: &u32| graph.links(node, Side::Forwards).map(|link| link.node);
    bfs(&START, next, |&node| node == OUTSIDE).map(|route| route.len() - 1)
}

#[test]
fn every_search_of_every_graph_agrees_with_the_rules() {
    run(|meter| async move {
        let random = &mut Random::new(10384);
        // Those where the relaxation is right, and is wrong by being shorter, or possible.
        let mut checked = [0; 3];
        let mut candidates = Vec::new();
        for _ in 0..20_000 {
            let is_fresh = candidates.is_empty();
            let draft = candidates.pop().unwrap_or_else(|| random_maze(random));
            let maze = Relaxation::new(&draft.walls, draft.start, Vec::new());
            let Some(relaxed) = relaxed_length(&maze, &meter).await else { continue };
            let (level, graph) =
                (draft.clone().validate().unwrap(), Graph::new(&maze, &meter).await?);
            let kind =
                match search_graph(&graph, Side::Forwards, Watched::All, &maze, &meter).await? {
                    Conclusion::Shortest(moves) => usize::from(moves.len() > relaxed),
                    Conclusion::Impossible => 2,
                };
            if is_fresh && kind > 0 {
                // They are rare, but common among those that differ from one by a wall.
                candidates.extend(inner_edges(draft.walls.size()).map(|(at, side)| {
                    let mut other = draft.clone();
                    other.toggle_wall(at, side);
                    other
                }));
            }
            if checked[kind] < 150
                && let Ok(expected) = by_the_rules(&level)
            {
                assert_eq!(lengths(&level, &maze, &meter).await?, [expected; 16], "{draft}");
                checked[kind] += 1;
            }
        }
        assert!(checked.iter().all(|&count| count >= 40), "only {checked:?} were checked");
        Ok(Conclusion::Impossible)
    });
}

#[test]
fn every_way_out_that_never_meets_itself_has_no_curl() {
    fn count(maze: &Relaxation, route: &mut Vec<State>, curl: i8) -> usize {
        let (from, mut routes) = (route[route.len() - 1], 0);
        for to in maze.steps(from) {
            let curl = curl + maze.curl(from, to);
            if maze.is_outside(to) {
                assert_eq!(curl, 0);
                routes += 1;
            } else if route.iter().all(|state| state.cell() != to.cell()) {
                route.push(to);
                routes += count(maze, route, curl);
                route.pop();
            }
        }
        routes
    }
    let walls = Grid::filled(Size::new(5, 5), 0);
    for start in [(0, 0), (0, 3), (1, 2), (2, 2), (3, 4), (4, 1)] {
        let maze = Relaxation::new(&walls, Cell::new(start.0, start.1), Vec::new());
        assert!(count(&maze, &mut vec![maze.start()], 0) > 100_000);
    }
}
