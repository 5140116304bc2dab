//! Gives several exact methods turns at one level, until one of them has the answer.
//!
//! Turns are counted in work, so neither the clock nor the size of a slice changes who is first.

use std::sync::Arc;

use super::memory::{Allowance, OutOfMemory};
use super::puzzle::{Conclusion, Progress, Puzzle};
use super::sliced::{Meter, Sliced, Steps};

/// How many turns the runner that leads gets for one of each other's.
const LEAD: u64 = 3;

/// A puzzle's exact searches. Each is from a position that is not yet won.
pub trait Solvable: Puzzle {
    const METHODS: &[Method<Self>];

    /// The answer, where it takes less time than to set up a search.
    fn quick_answer(&self, _from: &Self::Position) -> Option<Conclusion> {
        None
    }

    /// The work that the first method to suit the level does alone.
    fn head_start(&self) -> u64;

    /// For each cell in reading order, false if the piece surely cannot touch it.
    fn reach(&self, from: &Self::Position) -> Vec<bool>;
}

/// One way to search a puzzle's levels. Each is exact, so the first to finish has the answer.
pub struct Method<P: Puzzle> {
    pub name: &'static str,
    pub suits: fn(&P, &P::Position) -> bool,
    pub begin: fn(Arc<P>, P::Position, Arc<Meter>) -> Steps,
}

/// A level and a position, of any puzzle.
trait Problem: Send {
    fn begin(&self, method: usize, meter: Arc<Meter>) -> Steps;

    fn reach(&self) -> Vec<bool>;
}

impl<P: Solvable> Problem for (Arc<P>, P::Position) {
    fn begin(&self, method: usize, meter: Arc<Meter>) -> Steps {
        let (level, from) = self.clone();
        (P::METHODS[method].begin)(level, from, meter)
    }

    fn reach(&self) -> Vec<bool> {
        let (level, from) = self;
        level.reach(from)
    }
}

/// A search that advances in slices, and is cancelled by being dropped.
pub struct Scheduler {
    problem: Box<dyn Problem>,
    memory: Allowance,
    /// Where there is one, no runner is needed.
    quick_answer: Option<Conclusion>,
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
    search: Option<Sliced>,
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
    /// By all the methods that suit the level. They do no work until it is advanced.
    pub fn new<P: Solvable>(level: &Arc<P>, from: &P::Position, memory: Allowance) -> Self {
        let quick_answer = level.quick_answer(from);
        let suits =
            |&method: &usize| quick_answer.is_none() && (P::METHODS[method].suits)(level, from);
        let scheduler = Self::of((0..P::METHODS.len()).filter(suits), level, from, memory);
        Self { quick_answer, ..scheduler }
    }

    /// By some methods, given as their places in [`Solvable::METHODS`].
    pub fn of<P: Solvable>(
        methods: impl IntoIterator<Item = usize>,
        level: &Arc<P>,
        from: &P::Position,
        memory: Allowance,
    ) -> Self {
        Self {
            problem: Box::new((Arc::clone(level), from.clone())),
            memory,
            quick_answer: None,
            runners: methods.into_iter().map(Runner::new).collect(),
            waiting: Vec::new(),
            turn: (0, level.head_start()),
            dropped: None,
        }
    }

    /// Does about `work` units, each roughly one state expanded. `None` means that there is more
    /// to do. It must not be called again once it has given a conclusion or an error.
    pub fn advance(&mut self, mut work: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        if self.quick_answer.is_some() {
            return Ok(self.quick_answer.take());
        }
        while work > 0 {
            if self.turn.1 == 0 {
                self.next_turn();
            }
            let (has_company, part) = (self.runners.len() > 1, work.min(self.turn.1));
            (work, self.turn.1) = (work - part, self.turn.1 - part);
            let runner = &mut self.runners[self.turn.0];
            runner.has_shared_memory = has_company;
            runner.work += part;
            let begin = |meter| self.problem.begin(runner.method, meter);
            let search =
                runner.search.get_or_insert_with(|| Sliced::new(self.memory.another(), begin));
            match search.advance(part) {
                Ok(None) => {}
                Err(OutOfMemory) => self.drop_runner()?,
                concluded => return concluded,
            }
        }
        Ok(None)
    }

    pub fn progress(&self) -> Progress {
        self.runners.iter().map(Runner::progress).fold(self.dropped.unwrap_or_default(), together)
    }

    /// After [`Conclusion::Impossible`]: for each cell in reading order, whether the piece can
    /// touch it, or at least is not proved unable to.
    pub fn reach(&self) -> Vec<bool> {
        let search = self.runners.get(self.turn.0).and_then(|runner| runner.search.as_ref());
        search.and_then(Sliced::exact_reach).unwrap_or_else(|| self.problem.reach())
    }

    /// Whether more memory might have led to another of the shortest solutions.
    pub const fn was_short_of_memory(&self) -> bool {
        self.dropped.is_some()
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
            let ahead = runner.search.as_ref().map_or(0, Sliced::work_ahead);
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
    #[inline(never)]
    fn work_to_prove(&self, depth: u32) -> u64 {
        // One that has proved nothing is still setting up, and gets the benefit of the doubt.
        if self.depth == 0 {
            return 0;
        }
        self.work + u64::from(depth - self.depth) * self.pace.max(self.work - self.rose_at)
    }

    #[inline(never)]
    fn progress(&self) -> Progress {
        self.search.as_ref().map_or_else(Progress::default, Sliced::progress)
    }
}

/// Turns grow with the search, since each begins with the caches full of another runner's tables.
const fn turn_after(paid: u64) -> u64 {
    (1 << 12) + paid / 64
}

fn together(a: Progress, b: Progress) -> Progress {
    Progress { states: a.states + b.states, depth: a.depth.max(b.depth) }
}
