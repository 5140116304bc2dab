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
use crate::kit::memory::OutOfMemory;
use crate::kit::puzzle::{Conclusion, Puzzle};
use crate::kit::scheduler::Method;
use crate::kit::sliced::Meter;
use crate::walls::{Level, Position};

pub const METHODS: &[Method<Level>] = &[
    Method {
        name: "forwards",
        suits: |_, _| true,
        begin: |level, from, meter| Box::pin(solve(level, from, meter, None)),
    },
    Method {
        name: "backwards, watching all",
        suits: |_, _| true,
        begin: |level, from, meter| Box::pin(solve(level, from, meter, Some((Backwards, All)))),
    },
    Method {
        name: "forwards, watching all",
        suits: |_, _| true,
        begin: |level, from, meter| Box::pin(solve(level, from, meter, Some((Forwards, All)))),
    },
    Method {
        name: "backwards, no loops",
        suits: |_, _| true,
        begin: |level, from, meter| {
            Box::pin(solve(level, from, meter, Some((Backwards, Conflicts))))
        },
    },
];

/// The claims that a search refuses to make twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watched {
    All,
    /// Those that have spoilt an earlier answer.
    Conflicts,
}

/// A plan is for a search of the graph. With none it searches the relaxation as it is, which needs
/// no setting up.
async fn solve(
    level: Arc<Level>,
    from: Position,
    meter: Arc<Meter>,
    plan: Option<(Side, Watched)>,
) -> Result<Conclusion, OutOfMemory> {
    let (mut memory, mut entries) = (meter.allowance(), Vec::new());
    memory.reserve(&mut entries, Relaxation::cell_count(level.size()))?;
    let maze = Relaxation::new(&walls_now(&level, &from), from.walker, entries);
    let Some((side, watched)) = plan else {
        let mut distances = Distances::new(&maze, meter.allowance())?;
        let route = RouteSearch::new(&maze, &mut distances, &meter)?.run().await?;
        return Ok(conclude(route, &maze));
    };
    let mut graph = Graph::new(&maze, &meter).await?;
    curl::prune(&mut graph, &meter).await?;
    // From here on it has to earn its lead.
    meter.prove(1);
    if watched == Conflicts {
        // Otherwise each short loop would take a round of its own.
        graph =
            loops::without_short(&graph, 3 * graph.len(), &maze, &meter).await?.unwrap_or(graph);
        curl::prune(&mut graph, &meter).await?;
    }
    search_graph(&graph, side, watched, &maze, &meter).await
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

pub fn walls_now<'a>(level: &'a Level, position: &Position) -> Cow<'a, Grid<u8>> {
    if position.is_undisturbed() {
        Cow::Borrowed(&level.draft().walls)
    } else {
        Cow::Owned(level.rearranged(position).walls)
    }
}
