//! IDA*: depth-first search within a bound on g + h, which rises to the least value that broke it.

use super::tree::{Cost, Fate, Node, NodeId, Stop, Strategy, Tree};
use super::visited::Visited;

pub fn begin(root: NodeId, mut visited: Visited, tree: &Tree) -> Strategy {
    let (mut stack, mut bound, mut next_bound) = (vec![root], tree[root].f(), None::<Cost>);
    Box::new(move |tree| {
        let Some(node) = stack.pop() else {
            bound = next_bound.take().ok_or(Stop::Exhausted)?;
            visited.clear();
            stack.push(tree.add_root());
            return Ok(());
        };
        let (Node { state, g, .. }, f) = (tree[node], tree[node].f());
        // A state is taken again when a shorter path reaches it, or the answer might not be shortest.
        if visited.contains_within(state, g) {
            tree.remove(node, Fate::Skipped);
            return Ok(());
        }
        visited.mark(state, g);
        if f > bound {
            next_bound = Some(next_bound.map_or(f, |least| least.min(f)));
            tree.remove(node, Fate::CutOff);
            return Ok(());
        }
        tree.stop_if_goal(node)?;
        for &edge in tree.expand(node)?.iter().rev() {
            if !visited.contains_within(edge.to, g + 1) {
                stack.push(tree.add(node, edge));
            }
        }
        Ok(())
    })
}
