//! Iterative deepening: depth-first search to a depth of 0, then of 1, and so on.

use super::tree::{Fate, Node, NodeId, Stop, Strategy};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited) -> Strategy {
    let (mut stack, mut limit, mut cut_off) = (vec![root], 0, false);
    Box::new(move |tree| {
        let Some(node) = stack.pop() else {
            if !std::mem::take(&mut cut_off) {
                return Err(Stop::Exhausted);
            }
            limit += 1;
            visited.clear();
            stack.push(tree.add_root());
            return Ok(());
        };
        let Node { state, g, .. } = tree[node];
        // A state is taken again when a shorter path reaches it, or the answer might not be shortest.
        if visited.contains_within(state, g) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        visited.mark(state, g);
        tree.stop_if_goal(node)?;
        if g == limit {
            cut_off = true;
            tree.remove(node, Fate::CutOff);
            return Ok(());
        }
        for &edge in tree.expand(node)?.iter().rev() {
            if !visited.contains_within(edge.to, g + 1) {
                stack.push(tree.add(node, edge));
            }
        }
        Ok(())
    })
}
