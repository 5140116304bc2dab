//! Takes the short loops out of the graph, by giving a node a copy for each set of recent claims
//! that the next few steps could make again.

use super::graph::{Graph, Link, OUTSIDE, START, Side};
use super::relaxation::{Claim, Relaxation};
use super::ways::Node;
use crate::kit::memory::{HashMap, OutOfMemory};
use crate::kit::sliced::Meter;

/// Longer loops cost more to take out than they save.
const STEPS: usize = 4;

/// In order, and filled up with `NONE`. To forget the rest only lets more routes through.
type Recent = [Claim; 8];

const NONE: Claim = Claim::MAX;

/// A graph with no route that makes a claim again within [`STEPS`], unless it would have more than
/// `most` nodes.
pub async fn without_short(
    graph: &Graph,
    most: usize,
    maze: &Relaxation,
    meter: &Meter,
) -> Result<Option<Graph>, OutOfMemory> {
    let (mut refined, mut memory) = (Graph::empty(meter)?, meter.allowance());
    let mut copies: Vec<(Node, Recent)> = memory.filled(2, (START, [NONE; 8]))?;
    let mut names = HashMap::default();
    memory.reserve_entry(&mut names)?;
    copies[OUTSIDE as usize].0 = OUTSIDE;
    names.insert(copies[OUTSIDE as usize], OUTSIDE);
    let claims = |node| maze.claims(graph.state(node));
    let (mut from, mut near, mut kept) = (START, Vec::new(), Vec::new());
    while let Some(&(original, recent)) = copies.get(from as usize) {
        for link in graph.links(original, Side::Forwards) {
            let own = claims(link.node);
            if own.iter().any(|claim| recent.contains(claim)) {
                continue;
            }
            list_near(graph, link.node, &mut near);
            let is_ahead = |claim: &Claim| near.iter().any(|&node| claims(node).contains(claim));
            kept.clear();
            kept.extend(recent.into_iter().take_while(|&claim| claim != NONE).filter(is_ahead));
            for claim in own.into_iter().filter(is_ahead) {
                if let Err(place) = kept.binary_search(&claim) {
                    kept.insert(place, claim);
                }
            }
            let copy =
                (link.node, std::array::from_fn(|place| kept.get(place).copied().unwrap_or(NONE)));
            if !names.contains_key(&copy) {
                memory.reserve_entry(&mut names)?;
                names.insert(copy, refined.add_node(graph.state(link.node))?);
                memory.push(&mut copies, copy)?;
            }
            refined.add_step(from, Link { node: names[&copy], ..link })?;
            meter.spend(near.len() / 2).await;
        }
        if refined.len() > most {
            return Ok(None);
        }
        from += 1;
    }
    Ok(Some(refined))
}

/// Lists the nodes that one to [`STEPS`] steps lead to.
fn list_near(graph: &Graph, from: Node, near: &mut Vec<Node>) {
    near.clear();
    near.extend(graph.links(from, Side::Forwards).map(|link| link.node));
    let mut layer = 0..near.len();
    for _ in 1..STEPS {
        for index in layer.clone() {
            for Link { node, .. } in graph.links(near[index], Side::Forwards) {
                if !near.contains(&node) {
                    near.push(node);
                }
            }
        }
        layer = layer.end..near.len();
    }
}
