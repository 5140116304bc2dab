//! Breadth-first search over pieces and bridges.

use std::collections::HashMap;
use std::sync::Arc;

use crate::bloxorz::{Block, Level, Position};
use crate::memory::{Allowance, OutOfMemory};
use crate::moves::Move;
use crate::puzzle::{Progress, Puzzle, Solver, Verdict};

struct Node {
    position: Position,
    depth: u32,
    parent: usize,
    step: Move,
}

pub struct Search {
    level: Arc<Level>,
    memory: Allowance,
    nodes: Vec<Node>,
    seen: HashMap<Position, ()>,
    head: usize,
    from: Position,
}

impl Search {
    pub fn new(level: &Arc<Level>, from: &Position, memory: Allowance) -> Self {
        let level = Arc::clone(level);
        Self { level, memory, nodes: Vec::new(), seen: HashMap::new(), head: 0, from: *from }
    }

    fn add(&mut self, node: Node) -> Result<(), OutOfMemory> {
        if self.seen.insert(node.position, ()).is_some() {
            return Ok(());
        }
        self.memory.charge(2 * size_of::<Position>())?;
        self.memory.reserve(&mut self.nodes, 1)?;
        let (mut position, depth, parent) = (node.position, node.depth, self.nodes.len());
        self.nodes.push(node);
        if self.level.step(&mut position, Move::Swap, &mut ()).is_ok() {
            self.add(Node { position, depth, parent, step: Move::Swap })?;
        }
        Ok(())
    }

    fn route(&self, mut index: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while index > 0 {
            moves.push(self.nodes[index].step);
            index = self.nodes[index].parent;
        }
        moves.reverse();
        moves
    }
}

impl Solver for Search {
    fn advance(&mut self, work: u64) -> Result<Option<Verdict>, OutOfMemory> {
        self.add(Node { position: self.from, depth: 0, parent: 0, step: Move::Swap })?;
        for _ in 0..work {
            let parent = self.head;
            let Some(&Node { position, depth, .. }) = self.nodes.get(parent) else {
                return Ok(Some(Verdict::Impossible));
            };
            if self.level.is_won(&position) {
                return Ok(Some(Verdict::Shortest(self.route(parent))));
            }
            for step in [Move::Up, Move::Down, Move::Left, Move::Right] {
                let mut position = position;
                if self.level.step(&mut position, step, &mut ()).is_ok() {
                    self.add(Node { position, depth: depth + 1, parent, step })?;
                }
            }
            self.head += 1;
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let depth = self.nodes.get(self.head).map_or(0, |node| node.depth);
        Progress { states: self.nodes.len() as u64, depth }
    }

    fn reach(&self) -> Vec<bool> {
        let size = self.level.size();
        let mut touched = vec![false; size.area()];
        for node in &self.nodes {
            let (Block::Upright(a @ b) | Block::Lying(a, b) | Block::Cubes { active: a, idle: b }) =
                node.position.block;
            touched[size.index(a)] = true;
            touched[size.index(b)] = true;
        }
        touched
    }
}
