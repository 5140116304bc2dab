//! A*: the node with the least f = g + h first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::START;
use super::tree::{Fate, Node, NodeId, Stop, Strategy, Tree};
use super::visited::Visited;

pub struct AStar {
    /// The least [`priority`], then the oldest.
    queue: BinaryHeap<Reverse<(u64, NodeId)>>,
    /// Holds the shortest known path's length for each state.
    visited: Visited,
}

/// f, and between equals h: the node that has come further goes first.
fn priority(Node { g, h, .. }: Node) -> u64 {
    u64::from(g + h) << 32 | u64::from(h)
}

impl AStar {
    pub fn new(root: NodeId, mut visited: Visited) -> Self {
        visited.mark(START, 0);
        let mut queue = BinaryHeap::new();
        queue.push(Reverse((0, root)));
        Self { queue, visited }
    }
}

impl Strategy for AStar {
    fn step(&mut self, tree: &mut Tree) -> Result<(), Stop> {
        let Reverse((_, node)) = self.queue.pop().ok_or(Stop::Exhausted)?;
        let Node { state, g, .. } = tree[node];
        if g > 0 && self.visited.contains_within(state, g - 1) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        tree.stop_if_goal(node)?;
        for edge in tree.expand(node)? {
            if !self.visited.contains_within(edge.to, g + 1) {
                self.visited.mark(edge.to, g + 1);
                let child = tree.add(node, edge);
                self.queue.push(Reverse((priority(tree[child]), child)));
            }
        }
        Ok(())
    }
}
