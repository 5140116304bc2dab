//! Depth-first search: the newest node first. It expands states in the order of the recursive form.

use super::tree::{Fate, Node, NodeId, Stop, Strategy, Tree};
use super::visited::Visited;

pub struct DepthFirst {
    stack: Vec<NodeId>,
    visited: Visited,
}

impl DepthFirst {
    pub fn new(root: NodeId, visited: Visited) -> Self {
        Self { stack: vec![root], visited }
    }
}

impl Strategy for DepthFirst {
    fn step(&mut self, tree: &mut Tree) -> Result<(), Stop> {
        let node = self.stack.pop().ok_or(Stop::Exhausted)?;
        let Node { state, g, .. } = tree[node];
        if self.visited.contains(state) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        self.visited.mark(state, g);
        tree.stop_if_goal(node)?;
        // In reverse, so that the first neighbour ends on top.
        for &edge in tree.expand(node)?.iter().rev() {
            if !self.visited.contains(edge.to) {
                self.stack.push(tree.add(node, edge));
            }
        }
        Ok(())
    }
}
