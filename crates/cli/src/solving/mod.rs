//! Solving a stream of levels on every core, with the answers that one core would give.

mod address_space;
mod batches;
mod resources;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use tumblewall::internal::{Progress, Search};
use tumblewall::{Options, Outcome};

use self::batches::{Batches, Pace};
pub use self::resources::{Memory, Resources, parse_seconds};
use crate::input::Found;
use crate::output::Output;
use crate::problem::Problem;
use crate::{parallel, progress};

/// Work between looks at the clock.
const SLICE: u64 = 1 << 17;

/// The time between showings of the output so far, and of the progress.
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Solves the levels up to the first bad one, which is the error.
///
/// `record` adds an outcome to the report on its batch, on the thread that found it. `give` takes
/// the reports in the order of the input.
pub fn solve_all<Report: Default + Send>(
    levels: impl Iterator<Item = Result<Found, Problem>> + Send,
    resources: &Resources,
    output: &Output,
    record: impl Fn(&mut Report, Found, Outcome) + Sync,
    mut give: impl FnMut(Report) + Send,
) -> Result<(), Problem> {
    address_space::conserve();
    let (run, pace) = (SharedRun::new(resources, output), Pace::default());
    let mut batches = Batches::new(levels, &pace);
    let work = |batch: &mut dyn Iterator<Item = Found>| {
        let (mut report, started) = (Report::default(), Instant::now());
        let count = run.solve_batch(batch, |found, outcome| record(&mut report, found, outcome));
        pace.adjust(count, started.elapsed());
        report
    };
    match resources.threads() {
        // Each level then reuses the memory of the last.
        1 => {
            while !batches.is_over() {
                give(work(&mut batches.lazily()));
            }
        }
        threads => {
            let work = |batch: Vec<Found>| work(&mut batch.into_iter());
            parallel::map_in_order(threads, &mut batches, work, give);
        }
    }
    batches.finish()
}

/// What the threads of one run share.
struct SharedRun<'a> {
    resources: &'a Resources,
    options: Options,
    output: &'a Output,
    /// Held for reading by searches that share the memory, and for writing by one that needs it all.
    memory: RwLock<()>,
    batches_begun: AtomicUsize,
    batches_ended: AtomicUsize,
    answered: AtomicU64,
    started: Instant,
    reports: AtomicU64,
}

impl<'a> SharedRun<'a> {
    fn new(resources: &'a Resources, output: &'a Output) -> Self {
        Self {
            resources,
            options: resources.options(),
            output,
            memory: RwLock::default(),
            batches_begun: AtomicUsize::default(),
            batches_ended: AtomicUsize::default(),
            answered: AtomicU64::default(),
            started: Instant::now(),
            reports: AtomicU64::default(),
        }
    }

    /// Gives how many levels it had.
    fn solve_batch(
        &self,
        batch: impl Iterator<Item = Found>,
        mut record: impl FnMut(Found, Outcome),
    ) -> usize {
        let mut count = 0;
        let ended_before = self.batches_ended.load(SeqCst);
        self.batches_begun.fetch_add(1, SeqCst);
        let shared_memory = || self.batches_begun.load(SeqCst) - ended_before > 1;

        let share = || self.memory.read().unwrap_or_else(PoisonError::into_inner);
        let mut shared = share();
        for found in batch {
            let quick = Search::quick_outcome(&found.level).map(|outcome| (outcome, false));
            let (mut outcome, was_short_of_memory) = quick.unwrap_or_else(|| self.solve(&found));
            if was_short_of_memory && shared_memory() {
                drop(shared);
                let alone = self.memory.write();
                (outcome, _) = self.solve(&found);
                drop(alone);
                shared = share();
            }
            record(found, outcome);
            count += 1;
        }
        drop(shared);

        self.batches_ended.fetch_add(1, SeqCst);
        self.answered.fetch_add(count as u64, SeqCst);
        self.report_if_due(|| {
            format!("{} levels answered", HumanCount(self.answered.load(SeqCst)))
        });
        count
    }

    /// Also tells whether more memory might have changed the outcome.
    fn solve(&self, found: &Found) -> (Outcome, bool) {
        let mut time_is_up = self.resources.timer();
        let mut search = Search::from_start(&found.level, &self.options);
        loop {
            if let Some(outcome) = search.advance(SLICE) {
                let is_unknown = matches!(outcome, Outcome::Unknown(_));
                return (outcome, is_unknown || search.was_short_of_memory());
            }
            if let Some(limit) = time_is_up() {
                return (search.out_of_time(limit), false);
            }
            self.report_if_due(|| {
                let Progress { states, depth } = search.progress();
                format!("{found}, {} states, at least {depth} moves", HumanCount(states))
            });
        }
    }

    /// Now and then, lets out the answers so far and says what is going on.
    fn report_if_due(&self, message: impl FnOnce() -> String) {
        let elapsed = self.started.elapsed();
        let due = elapsed.div_duration_f64(REPORT_EVERY) as u64;
        if self.reports.fetch_max(due, SeqCst) < due {
            self.output.flush();
            progress::show(elapsed, message);
        }
    }
}
