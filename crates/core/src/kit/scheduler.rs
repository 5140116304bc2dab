//! Gives several exact methods turns at one level, until one of them has the answer.
//!
//! Turns are counted in work, so neither the clock nor the size of a slice changes who is first.

use std::sync::Arc;

use super::memory::{Allowance, OutOfMemory};
use super::puzzle::{Conclusion, Progress, Solvable, Solver};

/// How many turns the runner that leads gets for one of each other's.
const LEAD: u64 = 3;

pub struct Scheduler {
    /// Begins a search by the method of a number.
    begin: Box<dyn Fn(usize) -> Box<dyn Solver> + Send>,
    /// Those that take turns.
    runners: Vec<Runner>,
    /// Those that ran out of memory beside others. Each starts again when it can have it all.
    waiting: Vec<usize>,
    /// Whose turn it is, and the work that is left of it.
    turn: (usize, u64),
    /// Of the runners that were dropped.
    dropped: Option<Progress>,
}

#[derive(Default)]
struct Runner {
    method: usize,
    /// `None` until its first turn.
    solver: Option<Box<dyn Solver>>,
    /// The one that has paid least goes next.
    paid: u64,
    has_shared_memory: bool,
    /// The work that it has been given.
    work: u64,
    /// The length that it had proved at the end of its last turn.
    depth: u32,
    /// Its work when that length last rose, and what each move of the rise had taken.
    rose_at: u64,
    pace: u64,
}

impl Scheduler {
    /// The first of the methods works alone for `head_start`.
    pub fn new<P: Solvable>(
        level: &Arc<P>,
        from: &P::Position,
        head_start: u64,
        memory: Allowance,
    ) -> Self {
        let methods = (0..P::METHODS.len()).filter(|&method| (P::METHODS[method].suits)(level));
        let (level, from) = (Arc::clone(level), from.clone());
        let begin =
            move |method: usize| (P::METHODS[method].begin)(&level, &from, memory.another());
        Self {
            begin: Box::new(begin),
            runners: methods.map(Runner::new).collect(),
            waiting: Vec::new(),
            turn: (0, head_start),
            dropped: None,
        }
    }

    /// What a runner pays for its work. The one that proves most cheaply is likely to finish first.
    #[inline(never)]
    fn price(&self, runner: &Runner) -> u64 {
        let depth = self.runners.iter().fold(0, |depth, runner| runner.depth.max(depth));
        let cost = runner.work_to_prove(depth);
        let rivals = self.runners.iter().filter(|other| other.work_to_prove(depth) <= cost);
        if rivals.count() == 1 { 1 } else { LEAD }
    }

    fn next_turn(&mut self) {
        self.runners[self.turn.0].note_depth();
        let price = self.price(&self.runners[self.turn.0]);
        let paid = &mut self.runners[self.turn.0].paid;
        *paid += turn_after(*paid) * price;
        // While a runner has a long job ahead, the others take their share of that time first.
        let due = |&index: &usize| {
            let runner = &self.runners[index];
            let ahead = runner.solver.as_ref().map_or(0, |solver| solver.work_ahead());
            runner.paid + ahead * self.price(runner)
        };
        self.give_turn((0..self.runners.len()).min_by_key(due).unwrap_or(0));
    }

    fn give_turn(&mut self, index: usize) {
        self.turn = (index, turn_after(self.runners[index].paid));
    }

    /// Frees the memory of the runner whose turn it is. It fails if no method is left.
    fn drop_runner(&mut self) -> Result<(), OutOfMemory> {
        let runner = self.runners.remove(self.turn.0);
        self.dropped = Some(together(self.dropped.unwrap_or_default(), runner.progress()));
        if runner.has_shared_memory {
            self.waiting.push(runner.method);
        }
        if self.runners.is_empty() {
            self.runners.push(Runner::new(self.waiting.pop().ok_or(OutOfMemory)?));
        }
        self.give_turn(0);
        Ok(())
    }
}

impl Runner {
    fn new(method: usize) -> Self {
        Self { method, ..Self::default() }
    }

    fn note_depth(&mut self) {
        let depth = self.progress().depth;
        if depth > self.depth {
            self.pace = (self.work - self.rose_at) / u64::from(depth - self.depth);
            (self.depth, self.rose_at) = (depth, self.work);
        }
    }

    /// In all, if it keeps its latest pace. Were depths compared instead, a runner that got ahead
    /// early would stay ahead only because it had more turns.
    fn work_to_prove(&self, depth: u32) -> u64 {
        // One that has proved nothing is still setting up, and gets the benefit of the doubt.
        if self.depth == 0 {
            return 0;
        }
        self.work + u64::from(depth - self.depth) * self.pace.max(self.work - self.rose_at)
    }

    #[inline(never)]
    fn progress(&self) -> Progress {
        self.solver.as_ref().map_or_else(Progress::default, |solver| solver.progress())
    }
}

impl Solver for Scheduler {
    fn advance(&mut self, mut work: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        while work > 0 {
            if self.turn.1 == 0 {
                self.next_turn();
            }
            let (has_company, part) = (self.runners.len() > 1, work.min(self.turn.1));
            (work, self.turn.1) = (work - part, self.turn.1 - part);
            let runner = &mut self.runners[self.turn.0];
            runner.has_shared_memory = has_company;
            runner.work += part;
            match runner.solver.get_or_insert_with(|| (self.begin)(runner.method)).advance(part) {
                Ok(None) => {}
                Err(OutOfMemory) => self.drop_runner()?,
                concluded => return concluded,
            }
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        self.runners.iter().map(Runner::progress).fold(self.dropped.unwrap_or_default(), together)
    }

    fn reach(&self) -> Vec<bool> {
        self.runners[self.turn.0].solver.as_ref().map_or_else(Vec::new, |solver| solver.reach())
    }

    fn was_short_of_memory(&self) -> bool {
        self.dropped.is_some()
    }
}

/// Turns grow with the search, since each begins with the caches full of another runner's tables.
const fn turn_after(paid: u64) -> u64 {
    (1 << 12) + paid / 64
}

fn together(a: Progress, b: Progress) -> Progress {
    Progress { states: a.states + b.states, depth: a.depth.max(b.depth) }
}
