//! The ways to search a maze. What takes one of them for ever is often nothing to another.

use std::borrow::Cow;
use std::sync::Arc;

use self::Watched::{All, Conflicts};
use super::distances::Distances;
use super::graph::Side::{Backwards, Forwards};
use super::graph::{Graph, Side, View};
use super::relaxation::{Claim, MOVES, Relaxation, State};
use super::search::RouteSearch;
use super::{curl, loops};
use crate::kit::grid::Grid;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::{Conclusion, Method, Puzzle, Solver};
use crate::kit::sliced::{Meter, Sliced};
use crate::walls::{Level, Position};

pub const METHODS: &[Method<Level>] = &[
    Method {
        name: "forwards",
        suits: |_| true,
        begin: |level, from, memory| begin(level, from, memory, None),
    },
    Method {
        name: "backwards, watching all",
        suits: |_| true,
        begin: |level, from, memory| begin(level, from, memory, Some((Backwards, All, &[]))),
    },
    Method {
        name: "forwards, watching all",
        suits: |_| true,
        begin: |level, from, memory| begin(level, from, memory, Some((Forwards, All, &[]))),
    },
    Method {
        name: "backwards, no loops",
        suits: |_| true,
        // Longer loops cost more to take out than they save.
        begin: |level, from, memory| {
            begin(level, from, memory, Some((Backwards, Conflicts, &[4, 8])))
        },
    },
];

/// A search of the graph: from which end, watching what, and without loops of which lengths.
type Plan = (Side, Watched, &'static [usize]);

/// The claims that a search refuses to make twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watched {
    All,
    /// Those that have spoilt an earlier answer.
    Conflicts,
}

/// With no plan it searches the relaxation as it is, which needs no setting up.
fn begin(
    level: &Arc<Level>,
    from: &Position,
    memory: Allowance,
    plan: Option<Plan>,
) -> Box<dyn Solver> {
    let [(level, from), same] = [(); 2].map(|()| (Arc::clone(level), from.clone()));
    let task = move |meter: Arc<Meter>| async move {
        let (mut memory, mut entries) = (meter.allowance(), Vec::new());
        memory.reserve(&mut entries, Relaxation::cell_count(level.size()))?;
        let maze = Relaxation::new(&walls_now(&level, &from), from.walker, entries);
        let Some((side, watched, loop_lengths)) = plan else {
            let mut distances = Distances::new(&maze, meter.allowance())?;
            let route = RouteSearch::new(&maze, &mut distances, &meter)?.run().await?;
            return Ok(conclude(route, &maze));
        };
        let mut graph = Graph::new(&maze, &meter).await?;
        curl::prune(&mut graph, &meter).await?;
        // From here on it has to earn its lead.
        meter.prove(1);
        for &length in loop_lengths {
            let refined = loops::without_short(&graph, length, 3 * graph.len(), &maze, &meter);
            graph = refined.await?.unwrap_or(graph);
            curl::prune(&mut graph, &meter).await?;
        }
        search_graph(&graph, side, watched, &maze, &meter).await
    };
    Box::new(Sliced::new(memory, task, move || reach(&same.0, &same.1)))
}

pub async fn search_graph(
    graph: &Graph,
    side: Side,
    watched: Watched,
    maze: &Relaxation,
    meter: &Meter,
) -> Result<Conclusion, OutOfMemory> {
    let mut view = View::new(graph, side, meter).await?;
    let mut search = RouteSearch::new(maze, &mut view, meter)?;
    if watched == All {
        search.watch(0..maze.claim_count() as Claim)?;
    }
    let mut route = search.run().await?;
    if let (Some(states), Backwards) = (&mut route, side) {
        states.reverse();
    }
    Ok(conclude(route, maze))
}

/// A route has the states between the start and the outside.
fn conclude(route: Option<Vec<State>>, maze: &Relaxation) -> Conclusion {
    let Some(mut states) = route else { return Conclusion::Impossible };
    let last = states.last().map_or_else(|| maze.start(), |&last| last);
    states.extend(maze.steps(last).find(|&state| maze.is_outside(state)));
    Conclusion::Shortest(states.iter().map(|state| MOVES[state.heading()]).collect())
}

pub fn reach(level: &Level, from: &Position) -> Vec<bool> {
    Relaxation::new(&walls_now(level, from), from.walker, Vec::new()).reach()
}

pub fn walls_now<'a>(level: &'a Level, position: &Position) -> Cow<'a, Grid<u8>> {
    if position.is_undisturbed() {
        Cow::Borrowed(&level.draft().walls)
    } else {
        Cow::Owned(level.rearranged(position).walls)
    }
}
