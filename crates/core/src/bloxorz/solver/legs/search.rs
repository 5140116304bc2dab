//! A* over places and watched bridges.

use super::estimate::Estimate;
use super::graph::{Graph, Leg};
use super::stops::GOAL;
use crate::bloxorz::Bridges;
use crate::bloxorz::solver::landing::Landing;
use crate::kit::buckets::Buckets;
use crate::kit::chunked::Chunked;
use crate::kit::memory::{Numbers, OutOfMemory};
use crate::kit::sliced::Meter;

/// A new route needs an estimate and a place in three tables, which takes far longer than to
/// look at a leg. Other methods get their turns by this measure.
const WORK_A_ROUTE: usize = 6;

/// A route, as its last leg and the route before that. The first one has no legs.
#[derive(Clone, Copy)]
struct Route {
    bridges: Bridges,
    place: u32,
    length: u32,
    parent: u32,
    leg: u32,
}

/// The legs of a shortest route to the goal, if there is one.
pub async fn shortest(
    graph: &Graph,
    landings: &[Landing],
    bridges: Bridges,
    meter: &Meter,
) -> Result<Option<Vec<Leg>>, OutOfMemory> {
    let mut estimate = Estimate::new(graph, landings, meter).await?;
    let mut memory = meter.allowance();
    // A table for each place, so that none takes long to grow, or much of the budget at once.
    let mut lengths = memory.filled(graph.places.len(), Numbers::default())?;
    let (mut routes, mut open) = (Chunked::new(meter.allowance()), Buckets::new(meter.allowance()));
    let first = Route { bridges, place: graph.start, length: 0, parent: 0, leg: 0 };
    open.push(0, routes.push(first)?)?;

    while let Some((bound, parent)) = open.pop() {
        let route = routes[parent];
        meter.prove(bound);
        if route.place == GOAL {
            return Ok(Some(legs_of(parent, &routes, graph)));
        }
        if lengths[route.place as usize]
            .get(&route.bridges)
            .is_some_and(|&best| best < route.length)
        {
            continue;
        }
        let mut work = 1;
        for number in graph.leaving(route.place) {
            let Leg { to: place, length, landing } = graph.legs[number];
            let Some(bridges) = landings[landing as usize].apply(route.bridges) else { continue };
            let (length, lengths) = (route.length + length, &mut lengths[place as usize]);
            if lengths.get(&bridges).is_some_and(|&best| best <= length) {
                continue;
            }
            work += WORK_A_ROUTE;
            let Some(rest) = estimate.at_least(place, bridges)? else { continue };
            memory.insert(lengths, bridges, length)?;
            let longer = Route { bridges, place, length, parent, leg: number as u32 };
            open.push(bound.max(length + rest), routes.push(longer)?)?;
        }
        // Large tables are in slower caches.
        let slowness = (1 + routes.len() as usize / (1 << 16)).min(7);
        meter.spend(work + slowness * graph.leaving(route.place).len() / 4).await;
    }
    Ok(None)
}

fn legs_of(mut route: u32, routes: &Chunked<Route>, graph: &Graph) -> Vec<Leg> {
    let mut legs = Vec::new();
    while route != 0 {
        legs.push(graph.legs[routes[route].leg as usize]);
        route = routes[route].parent;
    }
    legs.reverse();
    legs
}
