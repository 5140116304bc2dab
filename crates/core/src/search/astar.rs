//! A*: the node with the least f = g + h first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::START;
use super::tree::{Cost, Fate, Node, NodeId, Stop, Strategy};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited) -> Strategy {
    // The least f, then the least h, which has come further, then the oldest.
    let mut queue = BinaryHeap::from([Reverse((0, 0, root))]);
    // The set holds the cheapest known path's cost for each state.
    visited.mark(START, 0);
    Box::new(move |tree| {
        let Reverse((.., node)) = queue.pop().ok_or(Stop::Exhausted)?;
        let Node { state, g, .. } = tree[node];
        if visited.contains_below(state, g) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        tree.stop_if_goal(node)?;
        for edge in tree.expand(node)? {
            let g = g + Cost::from(edge.cost);
            if !visited.contains_within(edge.to, g) {
                visited.mark(edge.to, g);
                let child = tree.add(node, edge);
                queue.push(Reverse((tree[child].f(), tree[child].h, child)));
            }
        }
        Ok(())
    })
}
