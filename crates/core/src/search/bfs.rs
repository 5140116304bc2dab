//! Breadth-first search: the oldest node first, so layer by layer.

use std::collections::VecDeque;

use super::space::START;
use super::tree::{NodeId, Stop, Strategy, Tree};
use super::visited::Visited;

pub struct BreadthFirst {
    queue: VecDeque<NodeId>,
    visited: Visited,
}

impl BreadthFirst {
    pub fn new(root: NodeId, mut visited: Visited) -> Self {
        visited.mark(START, 0);
        Self { queue: vec![root].into(), visited }
    }
}

impl Strategy for BreadthFirst {
    fn step(&mut self, tree: &mut Tree) -> Result<(), Stop> {
        let node = self.queue.pop_front().ok_or(Stop::Exhausted)?;
        tree.stop_if_goal(node)?;
        for edge in tree.expand(node)? {
            if !self.visited.contains(edge.to) {
                self.visited.mark(edge.to, tree[node].g + 1);
                self.queue.push_back(tree.add(node, edge));
            }
        }
        Ok(())
    }
}
