//! Telling when a level's right answer may stand in the output, in a form that we cannot read.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::answer::{Answer, Claim, excerpt};
use super::file_note::FileNote;
use super::output::{Alignment, Answers, Passage, Sentence};
use super::verdict::{Strictness, Verdict};
use crate::kit::moves::{Move, length};
use crate::registry::Level;
use crate::solve::{Outcome, Solution};

/// Bounds the work in a file of very many levels.
const MOST_EXAMINED: usize = 500;

/// A note for each level that may have been marked wrong unjustly.
pub fn doubts(
    levels: &[Level],
    outcomes: &[Outcome],
    answers: &Answers,
    verdicts: &[Verdict],
    strictness: Strictness,
    misses_narrowly: bool,
) -> Vec<FileNote> {
    let solves = |(verdict, outcome): (&Verdict, &Outcome)| {
        *verdict == Verdict::Right && matches!(outcome, Outcome::Solved(_))
    };
    let is_form_known = misses_narrowly || verdicts.iter().zip(outcomes).any(solves);
    let routine = LazyCell::new(|| routine_shapes(answers, verdicts));
    let note = |index: usize| {
        let (level, answer) = (&levels[index], answers.placed[index].as_ref());
        let mut sentences = answers.passages[index].sentences();
        sentences.retain(|it| !it.is_heading() || !it.has_number(index + 1));
        let case = Case {
            answer,
            moves: answer.and_then(|answer| answer.moves(level)),
            sentences,
            wants_moves: strictness.wants_moves(level.kind()),
            is_form_known,
            is_in_step: answers.alignment != Alignment::Uneven,
        };
        let clue = match &outcomes[index] {
            _ if answer.is_some_and(|answer| answer.claim == Claim::TooLong) => None,
            Outcome::Solved(best) => case.clue_to_solution(best),
            _ if case.is_sure() && case.is_in_step => None,
            _ => case.clue_to_denial(&routine),
        }?;
        Some(FileNote::Overlooked { line: clue.number, level: index + 1, text: excerpt(clue.text) })
    };
    let wrong = (0..answers.passages.len()).filter(|&it| matches!(verdicts[it], Verdict::Wrong(_)));
    wrong.take(MOST_EXAMINED).filter_map(note).collect()
}

/// The lines that come more often than a level goes wrong, such as `Solving...`.
fn routine_shapes(answers: &Answers, verdicts: &[Verdict]) -> FxHashSet<String> {
    let (mut counts, mut last_line) = (FxHashMap::default(), 0);
    for sentence in answers.passages.iter().take(MOST_EXAMINED).flat_map(Passage::sentences) {
        // Without labels, neighbours share the lines between them.
        if answers.alignment == Alignment::Labels || sentence.number > last_line {
            *counts.entry(sentence.shape()).or_insert(0) += 1;
            last_line = sentence.number;
        }
    }
    let wrong = verdicts.iter().take(MOST_EXAMINED).filter(|&it| *it != Verdict::Right).count();
    counts.into_iter().filter(|&(_, count)| count > wrong).map(|(shape, _)| shape).collect()
}

/// What an output has for a level that it did not get right.
struct Case<'a> {
    answer: Option<&'a Answer>,
    moves: Option<Vec<Move>>,
    sentences: Vec<Sentence<'a>>,
    wants_moves: bool,
    /// Other levels show that the output gives its solutions in a way that we can read.
    is_form_known: bool,
    /// No answer or level is left over.
    is_in_step: bool,
}

impl<'a> Case<'a> {
    /// There is no end to the ways of saying that there is no solution, so any unusual line will do.
    fn clue_to_denial(&self, routine: &FxHashSet<String>) -> Option<&Sentence<'a>> {
        let is_routine = |it: &Sentence| routine.contains(&it.shape());
        let may_deny = |it: &&Sentence| {
            if it.is_noise() {
                it.text.contains(char::is_alphabetic) && !is_routine(it)
            } else {
                !it.is_heading() && !self.is_sure()
            }
        };
        self.unused().filter(may_deny).min_by_key(|it| is_routine(it))
    }

    fn clue_to_solution(&self, best: &Solution) -> Option<&Sentence<'a>> {
        let claim = self.answer.map(|answer| answer.claim);
        let is_whole = self.moves.as_ref().is_some_and(|it| 2 * length(it) > best.length())
            && (self.is_form_known || self.is_in_step);
        if self.is_sure() && (is_whole || matches!(claim, Some(Claim::Repeated(_)))) {
            return self.unknown_swap(best);
        }
        let may_count =
            !self.wants_moves && self.moves.is_none() && !(self.is_sure() && self.is_form_known);
        let count = self.unused().find(|it| may_count && it.has_number(best.length()));
        let may_be_unread = !self.is_form_known && !is_whole;
        count
            .or_else(|| self.spare_directions())
            .or_else(|| may_be_unread.then(|| self.unknown_moves(best))?)
            .or_else(|| self.unknown_swap(best))
    }

    fn is_sure(&self) -> bool {
        self.answer.is_some_and(|answer| answer.is_sure)
    }

    /// The lines that gave none of the answer's moves.
    fn unused(&self) -> impl Iterator<Item = &Sentence<'a>> {
        self.sentences.iter().filter(|it| !it.is_moves || !self.is_among_moves(it))
    }

    fn is_among_moves(&self, sentence: &Sentence) -> bool {
        let covers = |it: &Answer| (it.line..=it.last_line).contains(&sentence.number);
        self.moves.is_some() && self.answer.is_some_and(covers)
    }

    /// The line by which several directions are named that are not the answer's.
    fn spare_directions(&self) -> Option<&Sentence<'a>> {
        let (mut own, mut spare) = (self.moves.as_deref().map_or(0, length), 0);
        self.sentences.iter().find(|it| {
            let named = it.directions();
            let used = if self.is_among_moves(it) { named.min(own) } else { 0 };
            (own, spare) = (own - used, spare + named - used);
            spare > 1
        })
    }

    /// A line between two steps, where the answer lacks a swap.
    fn unknown_swap(&self, best: &Solution) -> Option<&Sentence<'a>> {
        let lacks_swap =
            best.moves().contains(&Move::Swap) && !self.moves.as_ref()?.contains(&Move::Swap);
        self.unused().find(|it| lacks_swap && self.is_among_moves(it))
    }

    /// In whatever words a solution is written, its commonest direction makes up a quarter of it.
    fn unknown_moves(&self, best: &Solution) -> Option<&Sentence<'a>> {
        let needed = best.length().div_ceil(4).max(2);
        let mut seen = FxHashMap::default();
        self.sentences.iter().find(|sentence| {
            sentence.unknown_symbols().any(|symbol| {
                let count = seen.entry(symbol).or_insert(0);
                *count += 1;
                *count == needed
            })
        })
    }
}
