//! A class's marks: one row for each file of answers, and the table as CSV.

use super::file_note::FileNote;
use super::finding::Finding;
use super::output::Answers;
use super::verdict::{Strictness, Verdict, judge};
use crate::kit::message::Message;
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
    /// There is an outcome for each level.
    pub const fn new(levels: Vec<Level>, outcomes: Vec<Outcome>, strictness: Strictness) -> Self {
        Self { levels, outcomes, strictness }
    }

    /// For levels that were solved elsewhere, each with its outcome as that displays.
    pub fn from_displayed(levels: Vec<Level>, outcomes: &[String], strictness: Strictness) -> Self {
        let outcome = |(level, text): (&Level, &String)| match Move::parse_all(text) {
            Ok(moves) => Outcome::Solved(Solution::new(level.kind(), moves)),
            Err(_) if *text == Outcome::Impossible.to_string() => Outcome::Impossible,
            Err(_) => Outcome::Unknown(Reason::new(Limit::Expansions, 0)),
        };
        let outcomes = levels.iter().zip(outcomes).map(outcome).collect();
        Self::new(levels, outcomes, strictness)
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn read(&self, output: &[u8]) -> Answers {
        Answers::read(output, &self.levels, self.strictness)
    }

    pub fn grade(&self, file: String, answers: &Answers) -> Row {
        let marks: Vec<_> = (0..self.levels.len())
            .map(|index| Mark::of(self.judge(answers, index), &self.outcomes[index]))
            .collect();
        let mut notes = FileNote::all_on(answers, self.levels.len());
        if !self.strictness.like_judge {
            let pairs = (1..).zip(self.levels.iter().zip(&answers.kept));
            notes.extend(pairs.filter_map(|(number, (level, answer))| {
                answer.moves_with_s_as_swap(level).map(|_| FileNote::SAsSwap { level: number })
            }));
        }
        let right = marks.iter().filter(|mark| mark.verdict == Verdict::Right.name()).count();
        Row { file, right, marks, notes }
    }

    /// All about one answer, if it is wrong.
    pub fn explain(&self, answers: &Answers, index: usize) -> Option<Finding> {
        let (level, outcome) = (self.levels.get(index)?.clone(), self.outcomes[index].clone());
        let Verdict::Wrong(mistake) = self.judge(answers, index) else { return None };
        let answer = answers.kept.get(index).cloned();
        Some(Finding { index, level, outcome, answer, mistake, previous: None })
    }

    fn judge(&self, answers: &Answers, index: usize) -> Verdict {
        judge(&self.levels[index], &self.outcomes[index], answers.kept.get(index), self.strictness)
    }

    pub fn csv_header(&self) -> String {
        let levels: Vec<_> =
            (1..=self.levels.len()).map(|number| format!("level {number},")).collect();
        format!("file,right,out of,{}notes\n", levels.concat())
    }

    /// A file that could not be read has no score, which is not the same as a score of 0.
    pub fn csv_row(&self, Row { file, right, marks, notes }: &Row) -> String {
        let score = if marks.is_empty() { String::new() } else { right.to_string() };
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
    pub right: usize,
    /// One for each level, or none if the file could not be read.
    #[cfg_attr(feature = "bindings", tsify(type = "AnswerMark[]"))]
    pub marks: Vec<Mark>,
    #[cfg_attr(feature = "bindings", tsify(type = "CoreMessage[]"))]
    pub notes: Vec<FileNote>,
}

impl Row {
    pub fn unread(file: String, reason: String) -> Self {
        Self { file, right: 0, marks: Vec::new(), notes: vec![FileNote::Unread { reason }] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "AnswerMark"))]
pub struct Mark {
    /// See [`Verdict::name`].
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
