//! A line of a search's trace.

use std::fmt;

use super::space::spell_changes;
use super::tree::{Node, NodeId, Tree};

/// A node that has just been expanded. It is written as its whole state, its g and its h, parted by tabs.
pub struct Expansion<'a> {
    pub(super) tree: &'a Tree,
    pub(super) node: NodeId,
}

impl fmt::Display for Expansion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Node { state, g, h, .. } = self.tree[self.node];
        let piece = self.tree.space.piece(state);
        let [first, second] = piece.cells();
        write!(f, "{} {first}", <&str>::from(piece))?;
        if second != first {
            write!(f, " {second}")?;
        }
        let changes = spell_changes(&*self.tree.space, state);
        if !changes.is_empty() {
            write!(f, " {changes}")?;
        }
        write!(f, "\tg={g}\th={h}")
    }
}
