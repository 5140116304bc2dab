//! Running an algorithm on a level, in slices.

use std::time::Duration;

use super::expansion::Expansion;
use super::record::Record;
use super::settings::{Algorithm, RunSettings};
use super::tree::{Cost, Stats, Stop, Strategy, Tree};
use super::visited::Visited;
use super::{astar, bfs, dfs, greedy, idastar, iddfs, space, ucs};
use crate::registry::{Kind, Level, with_board};
use crate::solve::{Limit, Options, Outcome, Reason, Solution};

/// A textbook search that advances by a budget of work. Drop it to cancel.
pub struct Run {
    kind: Kind,
    memory_limit: usize,
    tree: Tree,
    strategy: Strategy,
    cost: Option<Cost>,
}

impl Run {
    pub fn new(level: &Level, settings: &RunSettings, options: &Options) -> Self {
        let space = with_board!(level, |board| space::of(board, settings.costs));
        let mut tree = Tree::new(space, *settings, options.memory().allowance());
        let (root, visited) = (tree.add_root(), Visited::new(settings.visited));
        let strategy = match settings.algorithm {
            Algorithm::BreadthFirst => bfs::begin(root, visited),
            Algorithm::DepthFirst => dfs::begin(root, visited),
            Algorithm::IterativeDeepening => iddfs::begin(root, visited),
            Algorithm::Greedy => greedy::begin(root, visited),
            Algorithm::AStar => astar::begin(root, visited),
            Algorithm::IdaStar => idastar::begin(root, visited, &tree),
            Algorithm::UniformCost => ucs::begin(root, visited),
        };
        let memory_limit = options.memory().limit;
        Self { kind: level.kind(), memory_limit, tree, strategy, cost: None }
    }

    /// Takes up to `work` nodes. Once this has given an outcome, it must not be called again.
    /// A solution is a shortest one only if the algorithm is optimal.
    pub fn advance(&mut self, work: u64) -> Option<Outcome> {
        self.advance_tracing(work, |_| ())
    }

    /// The same, telling of each node as it is expanded.
    pub fn advance_tracing(
        &mut self,
        work: u64,
        mut trace: impl FnMut(Expansion<'_>),
    ) -> Option<Outcome> {
        let stop = (0..work).find_map(|_| {
            let stop = (self.strategy)(&mut self.tree).err();
            if let Some(node) = self.tree.just_expanded.take() {
                trace(Expansion { tree: &self.tree, node });
            }
            stop
        })?;
        let gave_up = |limit| Outcome::Unknown(Reason::new(limit, self.tree.stats.expanded));
        Some(match stop {
            Stop::Found(node) => {
                self.cost = Some(self.tree.cost_to(node));
                Outcome::Solved(Solution::new(self.kind, self.tree.moves_to(node)))
            }
            Stop::Exhausted => Outcome::Impossible,
            Stop::OverBudget => gave_up(Limit::Expansions),
            Stop::OutOfMemory => gave_up(Limit::Memory(self.memory_limit)),
        })
    }

    /// The outcome of a run that its caller stops at a time limit.
    pub const fn out_of_time(&self, limit: Duration) -> Outcome {
        Outcome::Unknown(Reason::new(Limit::Time(limit, 0), self.tree.stats.expanded))
    }

    /// What the solution costs, once one is found.
    pub const fn cost(&self) -> Option<Cost> {
        self.cost
    }

    pub const fn stats(&self) -> Stats {
        self.tree.stats
    }

    pub const fn settings(&self) -> &RunSettings {
        &self.tree.settings
    }

    /// What it counts against the memory limit. That never falls, since every node is kept.
    pub const fn bytes(&self) -> usize {
        self.tree.memory.held()
    }

    pub fn record(&self) -> Record {
        Record::of(&self.tree, self.kind)
    }
}
