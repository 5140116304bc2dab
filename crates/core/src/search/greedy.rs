//! Greedy best-first search: the node that looks nearest to the goal first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::START;
use super::tree::{NodeId, Stop, Strategy};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited) -> Strategy {
    // The least h, then the oldest.
    let mut queue = BinaryHeap::from([Reverse((0_u64, root))]);
    visited.mark(START, 0);
    Box::new(move |tree| {
        let Reverse((_, node)) = queue.pop().ok_or(Stop::Exhausted)?;
        tree.stop_if_goal(node)?;
        for edge in tree.expand(node)? {
            if !visited.contains(edge.to) {
                visited.mark(edge.to, tree[node].g + 1);
                let child = tree.add(node, edge);
                queue.push(Reverse((tree[child].h.into(), child)));
            }
        }
        Ok(())
    })
}
