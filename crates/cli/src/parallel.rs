//! Doing a stream of jobs on several threads, with the results in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::thread;

/// How many results may wait behind a slow job, for each thread, before the others pause.
const BACKLOG: usize = 256;

const POISONED: &str = "another thread panicked";

/// The results that are ready before their turn.
struct Queue<Done, Give> {
    next: usize,
    waiting: BTreeMap<usize, Done>,
    give: Give,
}

/// Hands `work(job)` to `give` for each job in turn.
///
/// Every thread takes its own jobs and gives its own results, so a job never changes cores. The
/// caller is one of the threads, and does all of the work if no other can be started.
pub fn map_in_order<Job, Done: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    give: impl FnMut(Done) + Send,
) {
    if threads <= 1 {
        return jobs.map(work).for_each(give);
    }
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let take = || jobs.lock().expect(POISONED).next();
    let queue = Mutex::new(Queue { next: 0, waiting: BTreeMap::new(), give });
    let advanced = Condvar::new();
    let backlog = BACKLOG * threads;
    let run = || {
        while let Some((index, job)) = take() {
            let done = work(job);
            let mut queue = queue.lock().expect(POISONED);
            let was_full = queue.waiting.len() >= backlog;
            queue.add(index, done);
            if was_full {
                advanced.notify_all();
            }
            drop(advanced.wait_while(queue, |queue| queue.waiting.len() >= backlog));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, run).is_err() {
                break;
            }
        }
        run();
    });
}

impl<Done, Give: FnMut(Done)> Queue<Done, Give> {
    fn add(&mut self, index: usize, done: Done) {
        self.waiting.insert(index, done);
        while let Some(done) = self.waiting.remove(&self.next) {
            (self.give)(done);
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn a_slow_job_keeps_its_place_and_bounds_the_backlog() {
        const THREADS: usize = 4;
        let (finished, mut results) = (AtomicUsize::new(0), Vec::new());
        let work = |job: usize| {
            if job == 0 {
                while finished.load(SeqCst) < BACKLOG * THREADS {
                    thread::yield_now();
                }
                thread::sleep(std::time::Duration::from_millis(20));
                assert!(finished.load(SeqCst) <= (BACKLOG + 1) * THREADS);
            }
            finished.fetch_add(1, SeqCst);
            job
        };
        map_in_order(THREADS, 0..10_000, work, |job| results.push(job));
        assert!(results.into_iter().eq(0..10_000));
    }

    #[test]
    fn one_thread_is_the_callers() {
        let caller = thread::current().id();
        map_in_order(1, 0..100, |_| thread::current().id(), |id| assert_eq!(id, caller));
    }
}
