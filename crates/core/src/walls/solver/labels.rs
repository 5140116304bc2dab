//! The tree of the routes that a search has tried, with an index by the node where they end.

use std::ops::Index;

use super::marks::Marks;
use super::relaxation::Claim;
use super::ways::Node;
use crate::kit::chunked::Chunked;
use crate::kit::memory::{Allowance, OutOfMemory};

pub type LabelId = u32;

/// The route of no steps. It is not in the index.
pub const ROOT: LabelId = 0;

/// Nodes that share a row of the index.
const ROW: usize = 8;

/// A route from the first node.
pub struct Label {
    pub node: Node,
    /// Those of its last step.
    pub claims: [Claim; 2],
    pub parent: LabelId,
    pub length: u32,
    /// The longest part of this route, and of its parent, whose last step makes a watched claim.
    pub watched: [LabelId; 2],
    /// Its place among its node's peers.
    rank: u32,
}

/// A label, with what it takes to pass over it quickly. A node may have thousands.
#[derive(Clone, Copy, Default)]
pub struct Peer {
    pub id: LabelId,
    pub length: u32,
    pub blamed: Marks,
}

/// Where a node's peers lie. They have room up to the next power of two.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
}

pub struct Labels {
    tree: Chunked<Label>,
    /// For each eight nodes, their place in `rows`. Few get one, and the rest share the first.
    places: Vec<u32>,
    rows: Chunked<[Span; ROW]>,
    peers: Vec<Peer>,
    memory: Allowance,
}

impl Labels {
    pub fn new(nodes: usize, mut memory: Allowance) -> Result<Self, OutOfMemory> {
        let (tree, rows) = (Chunked::new(memory.another()), Chunked::new(memory.another()));
        let places = memory.filled(nodes.div_ceil(ROW), 0)?;
        Ok(Self { tree, places, rows, peers: Vec::new(), memory })
    }

    /// Leaves only the root, at this node.
    pub fn begin(&mut self, node: Node) -> Result<(), OutOfMemory> {
        for id in 0..self.tree.len() {
            self.places[self.tree[id].node as usize / ROW] = 0;
        }
        self.tree.clear();
        self.rows.clear();
        self.peers.clear();
        self.rows.push(Default::default())?;
        self.tree
            .push(Label {
                node,
                claims: [0; 2],
                parent: ROOT,
                length: 0,
                watched: [ROOT; 2],
                rank: 0,
            })
            .map(drop)
    }

    #[inline]
    pub fn add(
        &mut self,
        parent: LabelId,
        node: Node,
        claims: [Claim; 2],
        is_watched: bool,
    ) -> Result<LabelId, OutOfMemory> {
        let place = &mut self.places[node as usize / ROW];
        if *place == 0 {
            *place = self.rows.push(Default::default())?;
        }
        let Span { start, len } = &mut self.rows[*place][node as usize % ROW];
        let (length, before) = (self.tree[parent].length + 1, self.tree[parent].watched[0]);
        let watched = [if is_watched { self.tree.len() } else { before }, before];
        let id = self.tree.push(Label { node, claims, parent, length, watched, rank: *len })?;
        if len.count_ones() <= 1 {
            let (end, room) = (self.peers.len(), (2 * *len as usize).max(1));
            self.memory.reserve(&mut self.peers, room)?;
            self.peers.extend_from_within(*start as usize..(*start + *len) as usize);
            self.peers.resize(end + room, Peer::default());
            *start = u32::try_from(end + room).or(Err(OutOfMemory))? - room as u32;
        }
        self.peers[(*start + *len) as usize] = Peer { id, length, blamed: Marks::default() };
        *len += 1;
        Ok(id)
    }

    /// The routes that end at a node, from the oldest.
    #[inline]
    pub fn at(&self, node: Node) -> &[Peer] {
        let Span { start, len } = self.span(node);
        &self.peers[start as usize..][..len as usize]
    }

    #[inline]
    pub fn peer(&mut self, id: LabelId) -> &mut Peer {
        let index = self.span(self[id].node).start + self[id].rank;
        &mut self.peers[index as usize]
    }

    #[inline]
    fn span(&self, node: Node) -> Span {
        self.rows[self.places[node as usize / ROW]][node as usize % ROW]
    }

    /// A route and each shorter part of it, without the root.
    #[inline]
    pub fn back_from(&self, mut id: LabelId) -> impl Iterator<Item = LabelId> {
        std::iter::from_fn(move || {
            let parent = (id != ROOT).then(|| self[id].parent)?;
            Some(std::mem::replace(&mut id, parent))
        })
    }
}

impl Index<LabelId> for Labels {
    type Output = Label;

    #[inline]
    fn index(&self, id: LabelId) -> &Label {
        &self.tree[id]
    }
}
