//! A search written as ordinary loops in an `async` function, and run a slice at a time.
//!
//! There is no runtime and nothing to wait for: `await` only marks where a slice may end.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use super::memory::{Allowance, Budget, OutOfMemory};
use super::puzzle::{Conclusion, Progress};

/// What a search tells of its work, and where it gets its memory.
///
/// The counters are atomic only so that a search can be sent to another thread between slices.
pub struct Meter {
    work: AtomicU64,
    slice_ends_at: AtomicU64,
    ahead: AtomicU64,
    states: AtomicU64,
    bound: AtomicU32,
    reach: Mutex<Option<Vec<bool>>>,
    memory: Allowance,
}

impl Meter {
    fn new(memory: Allowance) -> Self {
        let (work, slice_ends_at, ahead, states, bound, reach) = Default::default();
        Self { work, slice_ends_at, ahead, states, bound, reach, memory }
    }

    /// Counts work, and ends the slice if that was the last of it.
    #[inline]
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        let mut is_due = self.count(work);
        poll_fn(move |_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn count(&self, work: usize) -> bool {
        let work = self.work.load(Relaxed) + work as u64;
        self.work.store(work, Relaxed);
        work >= self.slice_ends_at.load(Relaxed)
    }

    /// Begins a job of many like items. After each, tell the function how many more are known of.
    pub fn forecast(&self) -> impl FnMut(usize) {
        let (began_at, mut done) = (self.work.load(Relaxed), 0);
        move |left| {
            done += 1;
            self.ahead.store((self.work.load(Relaxed) - began_at) / done * left as u64, Relaxed);
        }
    }

    /// Records that no solution is shorter than this.
    #[inline]
    pub fn prove(&self, bound: u32) {
        self.bound.store(self.bound.load(Relaxed).max(bound), Relaxed);
    }

    /// Records how many states are stored. Otherwise each unit of work is reported as one.
    #[inline]
    pub fn report_states(&self, states: usize) {
        self.states.store(states as u64, Relaxed);
    }

    /// Records the cells that the piece can touch, once every state has been seen.
    pub fn report_reach(&self, cells: Vec<bool>) {
        if let Ok(mut reach) = self.reach.lock() {
            *reach = Some(cells);
        }
    }

    /// For one part of the search, which gives its memory back when it is dropped.
    pub fn allowance(&self) -> Allowance {
        self.memory.another()
    }
}

/// Runs a task to its end, with no limit on its memory.
pub fn at_once<T>(task: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::new(Budget::new(usize::MAX).allowance());
    let mut task = pin!(task(&meter));
    loop {
        if let Some(result) = resume(task.as_mut()) {
            return result;
        }
    }
}

/// Runs a task until its slice ends, or it has its result.
fn resume<F: Future + ?Sized>(task: Pin<&mut F>) -> Option<F::Output> {
    match task.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Work other than solving, run a slice at a time, with no limit on its memory.
pub struct Task<T> {
    meter: Arc<Meter>,
    steps: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Task<T> {
    pub fn new(task: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Arc::new(Meter::new(Budget::new(usize::MAX).allowance()));
        Self { meter: Arc::clone(&meter), steps: Box::pin(async move { task(&meter).await }) }
    }

    /// Does about `work` units. Once this has given the result, it must not be called again.
    pub fn advance(&mut self, work: u64) -> Option<T> {
        self.meter.slice_ends_at.store(self.work().saturating_add(work), Relaxed);
        resume(self.steps.as_mut())
    }

    pub fn work(&self) -> u64 {
        self.meter.work.load(Relaxed)
    }
}

/// All that one method does, from setting up to its conclusion.
pub type Steps = Pin<Box<dyn Future<Output = Result<Conclusion, OutOfMemory>> + Send>>;

/// A search by one method.
pub struct Sliced {
    meter: Arc<Meter>,
    steps: Steps,
}

impl Sliced {
    pub fn new(memory: Allowance, begin: impl FnOnce(Arc<Meter>) -> Steps) -> Self {
        let meter = Arc::new(Meter::new(memory));
        Self { steps: begin(Arc::clone(&meter)), meter }
    }

    pub fn advance(&mut self, work: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        // What a slice overruns comes out of the next, so many short ones come to the same as one.
        let ends_at = self.meter.slice_ends_at.load(Relaxed).saturating_add(work);
        self.meter.slice_ends_at.store(ends_at, Relaxed);
        if self.meter.work.load(Relaxed) >= ends_at {
            return Ok(None);
        }
        resume(self.steps.as_mut()).transpose()
    }

    pub fn progress(&self) -> Progress {
        let Meter { work, states, bound, .. } = &*self.meter;
        let states = if states.load(Relaxed) == 0 { work } else { states };
        Progress { states: states.load(Relaxed), depth: bound.load(Relaxed) }
    }

    /// The work that it knows it must still do before it can have an answer.
    pub fn work_ahead(&self) -> u64 {
        self.meter.ahead.load(Relaxed)
    }

    pub fn exact_reach(&self) -> Option<Vec<bool>> {
        self.meter.reach.lock().ok()?.clone()
    }
}
