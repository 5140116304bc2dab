//! A class's marks: one row for each file of answers, and the table as CSV.

use super::answer::Answer;
use super::file_note::FileNote;
use super::finding::Finding;
use super::habit::Habit;
use super::output::{Alignment, Answers};
use super::verdict::{Strictness, Verdict, judge};
use super::{overlooked, shift};
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;
use crate::kit::text::csv::csv_text;
use crate::registry::Level;
use crate::solve::{Limit, Outcome, Reason, Solution};

/// Levels that are solved already, to grade any number of files by.
pub struct Grader {
    levels: Vec<Level>,
    outcomes: Vec<Outcome>,
    strictness: Strictness,
}

impl Grader {
    pub(super) const NOT_SOLVED: Outcome = Outcome::Unknown(Reason::new(Limit::Expansions, 0));

    /// There is an outcome for each level.
    pub const fn new(levels: Vec<Level>, outcomes: Vec<Outcome>, strictness: Strictness) -> Self {
        Self { levels, outcomes, strictness }
    }

    /// For levels that were solved elsewhere, each with its outcome as that displays.
    pub fn from_displayed(levels: Vec<Level>, outcomes: &[String], strictness: Strictness) -> Self {
        let outcome = |(level, text): (&Level, &String)| match Move::parse_all(text) {
            Ok(moves) => Outcome::Solved(Solution::new(level.kind(), moves)),
            Err(_) if *text == Outcome::Impossible.to_string() => Outcome::Impossible,
            Err(_) => Self::NOT_SOLVED,
        };
        let outcomes = levels.iter().zip(outcomes).map(outcome).collect();
        Self::new(levels, outcomes, strictness)
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn read(&self, output: &str) -> Answers {
        Answers::read(output, &self.levels, self.strictness)
    }

    pub fn grade(&self, file: String, answers: &Answers) -> Row {
        let verdicts = self.verdicts(answers);
        let mut notes = self.notes(answers, &verdicts);
        let right = verdicts.iter().filter(|&verdict| *verdict == Verdict::Right).count();
        let right = (!notes.iter().any(FileNote::needs_look)).then_some(right);
        let marks = self.marks(verdicts, &notes, answers.alignment).unwrap_or_default();
        // One reason for a look is enough.
        notes.dedup_by(|next, last| next.needs_look() && last.needs_look());
        Row { file, right, marks, notes }
    }

    /// `None` where they may have shifted. Otherwise a teacher has only the doubtful levels to settle.
    fn marks(
        &self,
        verdicts: Vec<Verdict>,
        notes: &[FileNote],
        alignment: Alignment,
    ) -> Option<Vec<Mark>> {
        let marks = verdicts.into_iter().zip(&self.outcomes);
        let mut marks: Vec<_> = marks.map(|(it, outcome)| Mark::of(it, outcome)).collect();
        for note in notes.iter().filter(|note| note.needs_look()) {
            let FileNote::Overlooked { line, level, text } = note else { return None };
            if alignment == Alignment::Uneven {
                return None;
            }
            let message = Some(say::unknown_form(*line, text));
            marks[level - 1] = Mark { verdict: "needs-look", message };
        }
        Some(marks)
    }

    /// All about one answer, if it is wrong.
    pub fn explain(&self, answers: &Answers, index: usize) -> Option<Finding> {
        let (level, outcome) = (self.levels.get(index)?.clone(), self.outcomes[index].clone());
        let (answer, wants_moves) =
            (answers.placed[index].clone(), self.strictness.wants_moves(level.kind()));
        let Verdict::Wrong(mistake) = self.judge(index, answer.as_ref()) else { return None };
        Some(Finding { index, level, outcome, answer, mistake, wants_moves, previous: None })
    }

    fn judge(&self, index: usize, answer: Option<&Answer>) -> Verdict {
        judge(&self.levels[index], &self.outcomes[index], answer, self.strictness)
    }

    pub(super) fn verdicts(&self, answers: &Answers) -> Vec<Verdict> {
        answers
            .placed
            .iter()
            .enumerate()
            .map(|(index, it)| self.judge(index, it.as_ref()))
            .collect()
    }

    /// The gravest comes first.
    pub(super) fn notes(&self, answers: &Answers, verdicts: &[Verdict]) -> Vec<FileNote> {
        let answered =
            || (0..).zip(&answers.placed).filter_map(|(index, it)| Some((index, it.as_ref()?)));
        let judged =
            answered().map(|(at, it)| (&self.levels[at], &self.outcomes[at], it, &verdicts[at]));
        let habit = Habit::of_all(judged);
        let swaps =
            answered().filter(|_| !self.strictness.like_judge).filter_map(|(index, answer)| {
                answer
                    .moves_with_s_as_swap(&self.levels[index])
                    .map(|_| FileNote::SAsSwap { level: index + 1 })
            });
        let is_right_for = |index, it: &Answer| self.judge(index, Some(it)) == Verdict::Right;
        let doubt = || shift::doubt(&self.levels, answers, verdicts, is_right_for);
        let doubt = if self.strictness.like_judge { None } else { doubt() };
        let is_near_miss = habit.is_some_and(Habit::is_near_miss);
        let overlooked = || {
            overlooked::doubts(
                &self.levels,
                &self.outcomes,
                answers,
                verdicts,
                self.strictness,
                is_near_miss,
            )
        };
        let mut notes = doubt.map_or_else(overlooked, |it| vec![it]);
        if notes.is_empty() {
            notes.extend(habit.map(FileNote::Habit));
        }
        notes.into_iter().chain(FileNote::all_on(answers)).chain(swaps).collect()
    }

    pub fn csv_header(&self) -> String {
        let levels: Vec<_> =
            (1..=self.levels.len()).map(|number| format!("level {number},")).collect();
        format!("file,right,out of,{}notes\n", levels.concat())
    }

    pub fn csv_row(&self, Row { file, right, marks, notes }: &Row) -> String {
        let score = right.map(|right| right.to_string()).unwrap_or_default();
        let mut cells = vec![csv_text(file), score, self.levels.len().to_string()];
        cells.extend(marks.iter().map(|mark| mark.verdict.to_owned()));
        cells.resize(3 + self.levels.len(), String::new());
        let notes: Vec<_> = notes.iter().map(FileNote::to_string).collect();
        cells.push(csv_text(&notes.join("; ")));
        cells.join(",") + "\n"
    }
}

/// The marks of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "FileMarks"))]
pub struct Row {
    pub file: String,
    /// A file that could not be read or needs a look has no score, which is not a score of 0.
    pub right: Option<usize>,
    /// One for each level, or none where the answers could not be matched with the levels.
    #[cfg_attr(feature = "bindings", tsify(type = "AnswerMark[]"))]
    pub marks: Vec<Mark>,
    #[cfg_attr(feature = "bindings", tsify(type = "CoreMessage[]"))]
    pub notes: Vec<FileNote>,
}

impl Row {
    pub fn unread(file: String, reason: String) -> Self {
        Self { file, right: None, marks: Vec::new(), notes: vec![FileNote::Unread { reason }] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "AnswerMark"))]
pub struct Mark {
    /// What `check --json` calls the verdict, such as `right` or `stops-short`.
    pub verdict: &'static str,
    /// Why it is not right.
    pub message: Option<Message>,
}

impl Mark {
    fn of(verdict: Verdict, outcome: &Outcome) -> Self {
        let name = verdict.name();
        let message = match (verdict, outcome) {
            (Verdict::Wrong(mistake), _) => Some(mistake.message),
            (Verdict::Unknown, Outcome::Unknown(reason)) => Some(reason.message()),
            _ => None,
        };
        Self { verdict: name, message }
    }
}

messages! {
    studio {
        unknown_form(line: number, text: text) =
            "line {line} may be right, in a form that cannot be read: `{text}`";
    }
}
