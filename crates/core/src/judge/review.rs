//! Judging a whole output, in slices, and choosing the mistake that is best to look at.

use super::file_note::FileNote;
use super::finding::Finding;
use super::marks::Grader;
use super::output::Answers;
use super::verdict::{Cause, Strictness, Verdict};
use crate::kit::judge::Judged;
use crate::kit::puzzle::Puzzle;
use crate::registry::{Level, with_board};
use crate::solve::{Options, Outcome, Search};

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "Marks"), serde(rename_all = "camelCase"))]
pub struct Summary {
    pub right: usize,
    pub wrong: usize,
    pub unknown: usize,
    /// Levels with no answer.
    pub missing: usize,
    /// Answers past the last level.
    pub extra: usize,
    /// The smallest level with a wrong answer, or else the first with none. It is the first wrong
    /// one where stray lines may have put the answers out of step, or one level spoils the next. A
    /// fault in printing comes before all others, unless there are too many answers.
    #[cfg_attr(feature = "bindings", serde(rename = "failure"))]
    #[cfg_attr(feature = "bindings", tsify(type = "Failure | undefined"))]
    pub finding: Option<Finding>,
    /// Why the answers may be out of step, so that the figures above are no score.
    #[cfg_attr(feature = "bindings", tsify(type = "CoreMessage | undefined"))]
    pub doubt: Option<FileNote>,
    /// The one way in which every answer fails.
    #[cfg_attr(feature = "bindings", tsify(type = "CoreMessage | undefined"))]
    pub habit: Option<FileNote>,
    /// The number and text of the first line that is no answer.
    pub stray: Option<(usize, String)>,
    /// How many such lines were skipped.
    pub skipped: usize,
    /// Answers in which `S` was read as a swap.
    pub s_as_swap: usize,
    /// A level that came twice, and was answered rightly and then wrongly: its two places.
    pub right_then_wrong: Option<[usize; 2]>,
}

impl Summary {
    pub const fn is_faultless(&self) -> bool {
        self.finding.is_none() && self.extra == 0
    }
}

pub struct Review {
    levels: Vec<Level>,
    answers: Answers,
    strictness: Strictness,
    outcomes: Vec<Outcome>,
    search: Option<Search>,
}

impl Review {
    pub fn new(levels: Vec<Level>, output: &str, strictness: Strictness) -> Self {
        let answers = Answers::read(output, &levels, strictness);
        Self { levels, answers, strictness, outcomes: Vec::new(), search: None }
    }

    /// Does about `work` units of one level's search. It is not called again after its result.
    pub fn advance(&mut self, work: u64, options: &Options) -> Option<Summary> {
        let index = self.outcomes.len();
        // A judge's answers are in order, so only the first level with none is of interest.
        let is_wanted =
            !self.strictness.like_judge || index == 0 || self.answers.placed[index - 1].is_some();
        let Some(level) = self.levels.get(index).filter(|_| is_wanted) else {
            return Some(self.conclude());
        };
        let search = self.search.get_or_insert_with(|| Search::from_start(level, options));
        self.outcomes.push(search.advance(work)?);
        self.search = None;
        None
    }

    pub fn finish(mut self, options: &Options) -> Summary {
        loop {
            if let Some(summary) = self.advance(1 << 40, options) {
                return summary;
            }
        }
    }

    fn conclude(&mut self) -> Summary {
        let (levels, mut outcomes) =
            (std::mem::take(&mut self.levels), std::mem::take(&mut self.outcomes));
        outcomes.resize(levels.len(), Grader::NOT_SOLVED);
        let (grader, answers) = (Grader::new(levels, outcomes, self.strictness), &self.answers);
        let verdicts = grader.verdicts(answers);
        let notes = grader.notes(answers, &verdicts);
        let count = |verdict: Verdict| verdicts.iter().filter(|&it| *it == verdict).count();
        let (right, unknown) = (count(Verdict::Right), count(Verdict::Unknown));
        let missing = answers.placed.iter().filter(|answer| answer.is_none()).count();
        let mut summary = Summary {
            right,
            wrong: verdicts.len() - right - unknown - missing,
            unknown,
            missing,
            extra: answers.count() + missing - verdicts.len(),
            doubt: notes.iter().find(|note| note.needs_look()).cloned(),
            habit: notes.iter().find(|note| matches!(note, FileNote::Habit(_))).cloned(),
            stray: answers.first_stray.as_ref().map(|stray| (stray.line, stray.excerpt())),
            skipped: answers.skipped,
            s_as_swap: notes.iter().filter(|it| matches!(it, FileNote::SAsSwap { .. })).count(),
            ..Summary::default()
        };
        let is_in_step = summary.extra == 0 && summary.doubt.is_none();
        (summary.finding, summary.right_then_wrong) =
            choose(&grader, answers, &verdicts, is_in_step);
        summary
    }
}

/// The mistake to show, and the two places of a level that was right and then wrong.
fn choose(
    grader: &Grader,
    answers: &Answers,
    verdicts: &[Verdict],
    is_in_step: bool,
) -> (Option<Finding>, Option<[usize; 2]>) {
    /// Bounds the comparisons in a file of very many levels.
    const REMEMBERED: usize = 256;
    let levels = grader.levels();
    let mistakes = verdicts.iter().enumerate().filter_map(|(index, verdict)| match verdict {
        Verdict::Wrong(mistake) => Some((index, mistake)),
        _ => None,
    });
    let explained = |index| grader.explain(answers, index);
    // Among surplus lines, one that is right but for its layout is so by chance.
    let misprinted = mistakes.clone().find(|(_, mistake)| mistake.is_in_printing());
    if let Some((index, _)) = misprinted.filter(|_| answers.count() <= levels.len()) {
        return (explained(index), None);
    }
    let Some((first, _)) = mistakes.clone().next() else { return (None, None) };
    let answered = mistakes.filter(|(_, mistake)| is_in_step && mistake.cause != Cause::Missing);
    let answered = answered.map(|(index, _)| index);
    let right_then_wrong = answered.clone().find_map(|second| {
        let was_right =
            |&it: &usize| verdicts[it] == Verdict::Right && levels[it] == levels[second];
        Some([(0..second.min(REMEMBERED)).find(was_right)?, second])
    });
    if right_then_wrong.is_some() {
        // The first wrong answer has the fewest levels before it that could have spoilt it.
        let previous = first.checked_sub(1).map(|index| levels[index].clone());
        return (explained(first).map(|finding| Finding { previous, ..finding }), right_then_wrong);
    }
    (explained(answered.min_by_key(|&index| complexity(&levels[index])).unwrap_or(first)), None)
}

/// Orders levels by how much there is to take in.
fn complexity(level: &Level) -> (usize, usize) {
    (level.size().area(), with_board!(level, |board| board.draft().feature_count()))
}
