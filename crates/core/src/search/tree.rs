//! The search tree, which does for every algorithm the counting, the budget and the record.

use std::ops::Index;

use super::settings::RunSettings;
use super::space::{Edge, START, Space, State};
use crate::kit::grid::Direction;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;

/// What a node may come to take in a frontier, a visited set and `branches`, spare capacity included.
const BYTES_BESIDE_NODE: usize = 32;

/// Nodes are numbered in the order in which they join the frontier.
pub type NodeId = u32;

/// Of a path. For a search that does not weigh costs, it is the number of moves.
pub type Cost = u64;

/// An algorithm with its frontier. Each call takes one node from that, and deals with it.
pub type Strategy = Box<dyn FnMut(&mut Tree) -> Result<(), Stop> + Send>;

pub enum Stop {
    Found(NodeId),
    Exhausted,
    OverBudget,
    OutOfMemory,
}

impl From<OutOfMemory> for Stop {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// One path to a state.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub state: State,
    /// A root is its own parent.
    pub parent: NodeId,
    pub g: Cost,
    /// The heuristic.
    pub h: u32,
    pub fate: Fate,
    /// How many nodes had left the frontier once this one had. 0 while it waits.
    pub left_at: u32,
    /// The last move on the path, and whether a swap comes before it.
    pub direction: Direction,
    pub swaps: bool,
    /// What that move costs, whether or not the search weighs it.
    move_cost: u32,
    second_is_active: bool,
}

impl Node {
    pub fn f(&self) -> Cost {
        self.g + Cost::from(self.h)
    }
}

/// What became of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Fate {
    Waiting,
    Expanded,
    /// Another path to its state came first, or was shorter.
    Skipped,
    /// It was at the round's depth limit, or over its bound.
    CutOff,
    Goal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Stats {
    /// How often a state's neighbours were generated.
    pub expanded: u64,
    /// The legal moves out of those, whether or not they led anywhere new.
    pub generated: u64,
    /// The most nodes that waited at once.
    pub largest_frontier: u64,
}

pub struct Tree {
    pub space: Box<dyn Space>,
    pub nodes: Vec<Node>,
    pub stats: Stats,
    /// For each expansion in turn, how many neighbours it generated.
    pub branches: Vec<u8>,
    pub settings: RunSettings,
    /// The node that was expanded last, until somebody takes it.
    pub just_expanded: Option<NodeId>,
    pub memory: Allowance,
    removed: u32,
}

impl Tree {
    pub fn new(space: Box<dyn Space>, settings: RunSettings, memory: Allowance) -> Self {
        Self {
            space,
            nodes: Vec::new(),
            stats: Stats::default(),
            branches: Vec::new(),
            settings,
            just_expanded: None,
            memory,
            removed: 0,
        }
    }

    /// Makes a node of the start, for the frontier.
    pub fn add_root(&mut self) -> NodeId {
        self.push(Node {
            state: START,
            parent: self.nodes.len() as NodeId,
            g: 0,
            h: self.space.estimate(START),
            fate: Fate::Waiting,
            left_at: 0,
            direction: Direction::Up,
            swaps: false,
            move_cost: 0,
            second_is_active: false,
        })
    }

    /// Makes a node of a neighbour, for the frontier.
    pub fn add(&mut self, parent: NodeId, edge: Edge) -> NodeId {
        let step = if self.settings.algorithm.weighs_costs() { edge.cost } else { 1 };
        self.push(Node {
            state: edge.to,
            parent,
            g: self[parent].g + Cost::from(step),
            h: self.space.estimate(edge.to),
            fate: Fate::Waiting,
            left_at: 0,
            direction: edge.direction,
            swaps: edge.moves_second_cube != self[parent].second_is_active,
            move_cost: edge.cost,
            second_is_active: edge.leaves_second_active,
        })
    }

    pub fn stop_if_goal(&mut self, node: NodeId) -> Result<(), Stop> {
        if !self.space.is_goal(self[node].state) {
            return Ok(());
        }
        self.remove(node, Fate::Goal);
        Err(Stop::Found(node))
    }

    /// Generates a node's neighbours, and makes room for them all and for a new root.
    pub fn expand(&mut self, node: NodeId) -> Result<Vec<Edge>, Stop> {
        if self.stats.expanded >= self.settings.budget {
            return Err(Stop::OverBudget);
        }
        let state = self[node].state;
        let edges = self.space.neighbours(state, self.settings.order, &mut self.memory)?;
        let (before, room) = (self.nodes.capacity(), edges.len() + 1);
        NodeId::try_from(self.nodes.len() + room).or(Err(OutOfMemory))?;
        self.memory.reserve(&mut self.nodes, room)?;
        self.memory.charge((self.nodes.capacity() - before) * BYTES_BESIDE_NODE)?;
        self.branches.push(edges.len() as u8);
        self.stats.expanded += 1;
        self.stats.generated += edges.len() as u64;
        self.remove(node, Fate::Expanded);
        self.just_expanded = Some(node);
        Ok(edges)
    }

    /// Records that a node has left the frontier.
    pub fn remove(&mut self, node: NodeId, fate: Fate) {
        self.removed += 1;
        let node = &mut self.nodes[node as usize];
        (node.fate, node.left_at) = (fate, self.removed);
    }

    pub fn moves_to(&self, end: NodeId) -> Vec<Move> {
        let mut moves = Vec::new();
        for node in self.back_from(end) {
            moves.push(Move::towards(node.direction));
            if node.swaps {
                moves.push(Move::Swap);
            }
        }
        moves.reverse();
        moves
    }

    pub fn cost_to(&self, end: NodeId) -> Cost {
        self.back_from(end).map(|node| Cost::from(node.move_cost)).sum()
    }

    /// The nodes of a path from its end, without its root.
    fn back_from(&self, end: NodeId) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&self[end]), |node| Some(&self[node.parent]))
            .take_while(|node| node.g > 0)
    }

    #[inline]
    fn push(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        let waiting = u64::from(id + 1 - self.removed);
        self.stats.largest_frontier = self.stats.largest_frontier.max(waiting);
        id
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }
}
