//! Trying a program on an input, and shrinking one that it fails.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use tumblewall::internal::judge::{Inputs, Review, Strictness, Summary, judge_input, shrink};
use tumblewall::{Level, Options};

use crate::output::counted;
use crate::problem::Problem;
use crate::program::{Ending, Execution, Program};
use crate::progress;

/// No further candidate is tried after this.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// Hanging for the whole time limit on each candidate would leave time for few of them.
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(250);

pub struct Failure {
    pub levels: Vec<Level>,
    pub input: String,
    pub execution: Execution,
    pub summary: Summary,
}

pub struct Tester<'a> {
    program: Program<'a>,
    time_limit: Duration,
    /// The longest that a run with right answers took.
    slowest: Duration,
}

impl<'a> Tester<'a> {
    pub const fn new(program: Program<'a>, time_limit: Duration) -> Self {
        Self { program, time_limit, slowest: Duration::ZERO }
    }

    pub const fn slowest(&self) -> Duration {
        self.slowest
    }

    pub fn try_input(&mut self, levels: &[Level]) -> Result<Option<Failure>, Problem> {
        self.try_within(levels, judge_input(levels)?, self.time_limit)
    }

    fn try_within(
        &mut self,
        levels: &[Level],
        input: String,
        limit: Duration,
    ) -> Result<Option<Failure>, Problem> {
        let execution = self.program.run(input.clone(), limit)?;
        let review = Review::new(
            levels.to_vec(),
            &crate::input::decode(&execution.stdout),
            Strictness::JUDGE,
        );
        let summary = review.finish(&Options::default());
        if execution.ending == Ending::Finished && summary.is_faultless() {
            self.slowest = self.slowest.max(execution.took);
            return Ok(None);
        }
        Ok(Some(Failure { levels: levels.to_vec(), input, execution, summary }))
    }

    /// The smallest input found on which the program has been seen to fail.
    pub fn shrink(&mut self, first: Failure, inputs: &Inputs) -> Result<Failure, Problem> {
        if first.execution.ending != Ending::TimedOut {
            let is_like = |failure: &Failure| failure.execution.ending != Ending::TimedOut;
            return Ok(self.search(&first, inputs, false, is_like).unwrap_or(first));
        }
        // A slow program is not a hung one, so a result of hasty trials must stand a full one.
        let hasty = self.search(&first, inputs, true, |_| true);
        let confirmed = hasty.map(|hasty| self.try_input(&hasty.levels)).transpose()?.flatten();
        Ok(confirmed.or_else(|| self.search(&first, inputs, false, |_| true)).unwrap_or(first))
    }

    fn search(
        &mut self,
        first: &Failure,
        inputs: &Inputs,
        is_hasty: bool,
        is_like: impl Fn(&Failure) -> bool,
    ) -> Option<Failure> {
        let (started, mut tried, mut smallest) = (Instant::now(), HashSet::new(), None);
        shrink(first.levels.clone(), |levels| {
            let spent = started.elapsed().div_duration_f64(SHRINKING_TIME);
            if spent >= 1.0 || !levels.iter().all(|level| inputs.allows(level)) {
                return false;
            }
            let Ok(input) = judge_input(levels) else { return false };
            if !tried.insert(tried.hasher().hash_one(&input)) {
                return false;
            }
            progress::show_bar(spent, format!("shrinking {}", counted(levels.len(), "level")));
            let limit =
                if is_hasty { LEAST_TIME_LIMIT.max(3 * self.slowest) } else { Duration::MAX };
            // A failure already in hand matters more than a run that could not start.
            let failure = self.try_within(levels, input, limit.min(self.time_limit));
            let failure = failure.ok().flatten().filter(&is_like);
            failure.map(|failure| smallest = Some(failure)).is_some()
        });
        smallest
    }
}
