//! Breadth-first search: the oldest node first, so layer by layer.

use std::collections::VecDeque;

use super::space::START;
use super::tree::{NodeId, Stop, Strategy};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited) -> Strategy {
    let mut queue = VecDeque::from(vec![root]);
    visited.mark(START, 0);
    Box::new(move |tree| {
        let node = queue.pop_front().ok_or(Stop::Exhausted)?;
        tree.stop_if_goal(node)?;
        for edge in tree.expand(node)? {
            if !visited.contains(edge.to) {
                visited.mark(edge.to, tree[node].g + 1);
                queue.push_back(tree.add(node, edge));
            }
        }
        Ok(())
    })
}
