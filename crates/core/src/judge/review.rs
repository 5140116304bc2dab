//! Judging a whole output, in slices, and choosing the mistake that is best to look at.

use super::answers::{Answer, read_answers};
use super::verdict::{Cause, Mistake, Strictness, Verdict, judge};
use crate::level::{Board, Level};
use crate::solve::{Options, Outcome, Search};
use crate::{bloxorz, walls};

/// A level that was answered wrongly, or not at all.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Its place among the levels, from 0.
    pub index: usize,
    pub level: Level,
    pub outcome: Outcome,
    pub answer: Option<Answer>,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub right: usize,
    pub wrong: usize,
    pub unknown: usize,
    /// Levels past the end of the output.
    pub missing: usize,
    /// Answers past the last level.
    pub extra: usize,
    /// The smallest level with a wrong answer, or else the first with none. Where stray lines may
    /// have put the answers out of step, it is the first wrong one.
    pub finding: Option<Finding>,
    /// A level that came twice, and was answered rightly and then wrongly: its two places.
    pub changed_its_mind: Option<[usize; 2]>,
}

impl Summary {
    pub const fn is_faultless(&self) -> bool {
        self.finding.is_none() && self.extra == 0
    }
}

pub struct Review {
    levels: Vec<Level>,
    answers: Vec<Answer>,
    strictness: Strictness,
    search: Option<Search>,
    /// For each level judged so far.
    was_right: Vec<bool>,
    summary: Summary,
}

impl Review {
    pub fn new(levels: Vec<Level>, output: &[u8], strictness: Strictness) -> Self {
        let answers = read_answers(output, levels.len());
        let summary = Summary {
            missing: levels.len().saturating_sub(answers.len()),
            extra: answers.len().saturating_sub(levels.len()),
            ..Summary::default()
        };
        Self { levels, answers, strictness, search: None, was_right: Vec::new(), summary }
    }

    /// Does about `work` units of one level's search. It is not called again after its result.
    pub fn advance(&mut self, work: u64, options: &Options) -> Option<Summary> {
        let index = self.was_right.len();
        let Some(level) = self.levels.get(index).filter(|_| index <= self.answers.len()) else {
            return Some(std::mem::take(&mut self.summary));
        };
        let search = self.search.get_or_insert_with(|| Search::from_start(level, options));
        let outcome = search.advance(work)?;
        self.search = None;
        let answer = self.answers.get(index);
        let verdict = judge(level, &outcome, answer, self.strictness);
        self.was_right.push(verdict == Verdict::Right);
        match verdict {
            Verdict::Right => self.summary.right += 1,
            Verdict::Unknown => self.summary.unknown += 1,
            Verdict::Wrong(mistake) => {
                let (level, answer) = (level.clone(), answer.cloned());
                self.record(Finding { index, level, outcome, answer, mistake });
            }
        }
        None
    }

    pub fn finish(mut self, options: &Options) -> Summary {
        loop {
            if let Some(summary) = self.advance(1 << 40, options) {
                return summary;
            }
        }
    }

    fn record(&mut self, new: Finding) {
        /// Bounds the comparisons in a file of very many levels.
        const REMEMBERED: usize = 256;
        let summary = &mut self.summary;
        let is_answered = new.mistake.cause != Cause::Missing;
        summary.wrong += usize::from(is_answered);
        if is_answered && summary.extra == 0 && summary.changed_its_mind.is_none() {
            let is_twin = |&other: &usize| self.was_right[other] && self.levels[other] == new.level;
            let twin = (0..new.index.min(REMEMBERED)).find(is_twin);
            summary.changed_its_mind = twin.map(|first| [first, new.index]);
        }
        let is_better = |old: &Finding| is_answered && summary.extra == 0 && bulk(&new) < bulk(old);
        if summary.finding.as_ref().is_none_or(is_better) {
            summary.finding = Some(new);
        }
    }
}

/// Orders levels by how much there is to take in.
fn bulk(Finding { level, .. }: &Finding) -> (usize, usize) {
    let clutter = match level.board() {
        Board::Bloxorz(board) => bloxorz::cases::clutter(board.draft()),
        Board::Walls(maze) => walls::cases::clutter(maze.draft()),
    };
    (level.size().area(), clutter)
}
