//! What the search needs of a graph.

use super::relaxation::State;
use crate::kit::memory::OutOfMemory;

pub type Node = u32;

/// A graph whose routes, from the first node to one with no steps left, include every solution
/// that makes no claim twice.
pub trait Ways: Send {
    fn first(&self) -> Node;

    /// Every node is a number below this.
    fn node_count(&self) -> usize;

    fn state(&self, node: Node) -> State;

    /// Lists the nodes one step on that lead somewhere, each with its bound.
    fn next(&self, node: Node, list: &mut Vec<(Node, u32)>);

    /// The steps left from a node are no fewer. `None` where it leads nowhere.
    fn at_least(&self, node: Node) -> Option<u32>;

    /// Works towards a better bound for a node, if there is one to be had, and gives the work done.
    fn improve(&mut self, _node: Node) -> Result<Option<usize>, OutOfMemory> {
        Ok(None)
    }
}
