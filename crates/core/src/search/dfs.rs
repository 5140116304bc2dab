//! Depth-first search: the newest node first. It expands states in the order of the recursive form.

use super::tree::{Fate, Node, NodeId, Stop, Strategy};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited) -> Strategy {
    let mut stack = vec![root];
    Box::new(move |tree| {
        let node = stack.pop().ok_or(Stop::Exhausted)?;
        let Node { state, g, .. } = tree[node];
        if visited.contains(state) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        visited.mark(state, g);
        tree.stop_if_goal(node)?;
        // In reverse, so that the first neighbour ends on top.
        for &edge in tree.expand(node)?.iter().rev() {
            if !visited.contains(edge.to) {
                stack.push(tree.add(node, edge));
            }
        }
        Ok(())
    })
}
