//! Trying a program on an input, and shrinking one that it fails.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use tumblewall::internal::judge::{Review, Summary, shrink};
use tumblewall::{Level, Options};

use super::rules::Rules;
use crate::input::decode;
use crate::output::counted;
use crate::problem::Problem;
use crate::program::{Ending, Execution, Limits, Program};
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
    program: Program,
    pub rules: &'a Rules,
    limits: Limits,
    /// Whether any run has printed anything.
    pub has_printed: bool,
    /// The longest that a run with right answers took.
    pub slowest: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(program: Program, rules: &'a Rules, time_limit: Duration) -> Self {
        let limits = Limits { time: time_limit, ..Limits::sharing_machine(1) };
        Self { program, rules, limits, has_printed: false, slowest: Duration::ZERO }
    }

    pub fn try_input(&mut self, levels: &[Level]) -> Result<Option<Failure>, Problem> {
        self.try_within(levels, self.rules.form.write(levels)?, self.limits.time)
    }

    fn try_within(
        &mut self,
        levels: &[Level],
        input: String,
        limit: Duration,
    ) -> Result<Option<Failure>, Problem> {
        let execution = self.program.run(&input, Limits { time: limit, ..self.limits });
        let execution = execution.map_err(|error| self.program.explain(&error))?;
        self.has_printed |= !execution.stdout.is_empty();
        let output = decode(&execution.stdout);
        let review = Review::new(levels.to_vec(), &output, self.rules.strictness);
        let summary = review.finish(&Options::default());
        if execution.ending == Ending::Finished && summary.is_faultless() {
            self.slowest = self.slowest.max(execution.took);
            return Ok(None);
        }
        Ok(Some(Failure { levels: levels.to_vec(), input, execution, summary }))
    }

    /// The smallest input found on which the program has been seen to fail.
    pub fn shrink(&mut self, first: Failure) -> Result<Failure, Problem> {
        if !first.execution.ending.is_time_out() {
            let is_like = |failure: &Failure| !failure.execution.ending.is_time_out();
            return Ok(self.search(&first, false, is_like).unwrap_or(first));
        }
        // A slow program is not a hung one, so a result of hasty trials must stand a full one.
        let hasty = self.search(&first, true, |_| true);
        let confirmed = hasty.map(|hasty| self.try_input(&hasty.levels)).transpose()?.flatten();
        Ok(confirmed.or_else(|| self.search(&first, false, |_| true)).unwrap_or(first))
    }

    fn search(
        &mut self,
        first: &Failure,
        is_hasty: bool,
        is_like: impl Fn(&Failure) -> bool,
    ) -> Option<Failure> {
        let (started, mut tried, mut smallest) = (Instant::now(), HashSet::new(), None);
        shrink(first.levels.clone(), |levels| {
            let spent = started.elapsed().div_duration_f64(SHRINKING_TIME);
            if spent >= 1.0 || !levels.iter().all(|level| self.rules.allows(level)) {
                return false;
            }
            let Ok(input) = self.rules.form.write(levels) else { return false };
            if !tried.insert(tried.hasher().hash_one(&input)) {
                return false;
            }
            progress::show_bar(spent, format!("shrinking {}", counted(levels.len(), "level")));
            let limit =
                if is_hasty { LEAST_TIME_LIMIT.max(3 * self.slowest) } else { Duration::MAX };
            // A failure already in hand matters more than a run that could not start.
            let failure = self.try_within(levels, input, limit.min(self.limits.time));
            let failure = failure.ok().flatten().filter(&is_like);
            failure.map(|failure| smallest = Some(failure)).is_some()
        });
        smallest
    }
}
