//! The relaxation written out as a graph, which can be pruned, refined and searched from either end.

use super::relaxation::{Relaxation, State};
use super::ways::{Node, Ways};
use crate::kit::buckets::Buckets;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::sliced::Meter;

pub const START: Node = 0;
/// One node stands for all of the outside.
pub const OUTSIDE: Node = 1;

const FAR: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Forwards,
    Backwards,
}

impl Side {
    pub const fn first(self) -> Node {
        match self {
            Self::Forwards => START,
            Self::Backwards => OUTSIDE,
        }
    }

    const fn other(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// A step, as seen from one of its nodes.
#[derive(Clone, Copy)]
pub struct Link {
    /// The node at its other end.
    pub node: Node,
    /// What it adds to a route's curl.
    pub curl: i8,
}

pub struct Graph {
    /// For each node. The two ends are nowhere.
    states: Vec<State>,
    /// For each side, by node.
    links: [Buckets<Link>; 2],
    memory: Allowance,
}

impl Graph {
    /// With its two ends, and no steps.
    pub fn empty(meter: &Meter) -> Result<Self, OutOfMemory> {
        let mut memory = meter.allowance();
        let links = [(); 2].map(|()| Buckets::new(meter.allowance()));
        Ok(Self { states: memory.filled(2, State::NOWHERE)?, links, memory })
    }

    /// The states that routes from the start reach.
    pub async fn new(maze: &Relaxation, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (mut graph, mut memory) = (Self::empty(meter)?, meter.allowance());
        let mut nodes = memory.filled(maze.entries().len(), [START; 8])?;
        let mut from = START;
        while let Some(&state) = graph.states.get(from as usize) {
            let state = if from > OUTSIDE { state } else { maze.start() };
            for to in maze.steps(state).filter(|_| from != OUTSIDE) {
                let node = &mut nodes[to.cell()][to.entry()];
                if *node == START {
                    *node = if maze.is_outside(to) { OUTSIDE } else { graph.add_node(to)? };
                }
                graph.add_step(from, Link { node: *node, curl: maze.curl(state, to) })?;
            }
            from += 1;
            meter.spend(1).await;
        }
        Ok(graph)
    }

    pub const fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub fn state(&self, node: Node) -> State {
        self.states[node as usize]
    }

    #[inline]
    pub fn links(&self, node: Node, side: Side) -> impl Iterator<Item = Link> {
        self.links[side as usize].items(node)
    }

    pub fn add_node(&mut self, state: State) -> Result<Node, OutOfMemory> {
        self.memory.push(&mut self.states, state)
    }

    pub fn add_step(&mut self, from: Node, to: Link) -> Result<(), OutOfMemory> {
        self.links[Side::Forwards as usize].push(from, to)?;
        self.links[Side::Backwards as usize].push(to.node, Link { node: from, ..to })
    }

    /// Takes out the steps that are not wanted, and the nodes that are then out of reach.
    pub async fn retain(
        &mut self,
        is_wanted: impl Fn(Node, Link) -> bool,
        meter: &Meter,
    ) -> Result<(), OutOfMemory> {
        let (mut kept, mut memory) = (Self::empty(meter)?, meter.allowance());
        let (mut renamed, mut old_names) =
            (memory.filled(self.len(), START)?, memory.filled(2, START)?);
        (renamed[OUTSIDE as usize], old_names[OUTSIDE as usize]) = (OUTSIDE, OUTSIDE);
        let mut from = START;
        while let Some(&old) = old_names.get(from as usize) {
            for link in self.links(old, Side::Forwards).filter(|&link| is_wanted(old, link)) {
                let node = &mut renamed[link.node as usize];
                if *node == START {
                    *node = kept.add_node(self.state(link.node))?;
                    memory.push(&mut old_names, link.node)?;
                }
                kept.add_step(from, Link { node: *node, ..link })?;
            }
            from += 1;
            meter.spend(1).await;
        }
        *self = kept;
        Ok(())
    }
}

/// A graph as a search from one of its ends sees it.
pub struct View<'a> {
    graph: &'a Graph,
    side: Side,
    /// To the other end.
    distances: Vec<u32>,
    _memory: Allowance,
}

impl<'a> View<'a> {
    pub async fn new(graph: &'a Graph, side: Side, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (mut memory, mut queue) = (meter.allowance(), Buckets::new(meter.allowance()));
        let mut distances = memory.filled(graph.len(), FAR)?;
        distances[side.other().first() as usize] = 0;
        queue.push(0, side.other().first())?;
        while let Some((distance, from)) = queue.pop() {
            for Link { node, .. } in graph.links(from, side.other()) {
                if distances[node as usize] == FAR {
                    distances[node as usize] = distance + 1;
                    queue.push(distance + 1, node)?;
                }
            }
            meter.spend(1).await;
        }
        Ok(Self { graph, side, distances, _memory: memory })
    }
}

impl Ways for View<'_> {
    fn first(&self) -> Node {
        self.side.first()
    }

    fn node_count(&self) -> usize {
        self.graph.len()
    }

    #[inline]
    fn state(&self, node: Node) -> State {
        self.graph.state(node)
    }

    fn next(&self, node: Node, list: &mut Vec<(Node, u32)>) {
        let nodes = self.graph.links(node, self.side).map(|link| link.node);
        list.extend(nodes.filter_map(|node| Some((node, self.at_least(node)?))));
    }

    #[inline]
    fn at_least(&self, node: Node) -> Option<u32> {
        Some(self.distances[node as usize]).filter(|&distance| distance != FAR)
    }
}
