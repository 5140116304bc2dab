//! The part of an output in which a level's answer would stand, and what its lines may hold.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::decoration::blanked;
use super::entries::{is_padding, lines};
use super::line::{Line, Role, is_board_row};
use super::words::{Word, is_digit, tells_of_failure, words};
use crate::judge::alphabet::Alphabets;
use crate::kit::text::characters::narrowed;
use crate::kit::text::place::offset_in;

/// An answer comes after its trace, so of a longer passage only the end is kept.
const KEPT_BYTES: usize = 1 << 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    first_line: usize,
    /// Levels with no answer may share one.
    text: Arc<str>,
}

/// One line of a passage.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub number: usize,
    pub text: &'a str,
    role: Role,
    pub is_moves: bool,
}

impl Passage {
    /// One for each range of line numbers.
    pub(super) fn cut_all(text: &str, ranges: &[Range<usize>]) -> Vec<Self> {
        let bounds = ranges.iter().flat_map(|range| [range.start, range.end]);
        let mut offsets: FxHashMap<_, _> = bounds.map(|line| (line, text.len())).collect();
        for (number, line) in (1..).zip(lines(text)) {
            if let Some(offset) = offsets.get_mut(&number) {
                *offset = offset_in(text.as_bytes(), line.as_bytes());
            }
        }
        let cut = |equals: &[Range<usize>]| {
            let Range { start, end } = equals[0];
            vec![Self::new(start, &text[offsets[&start]..offsets[&end]]); equals.len()]
        };
        ranges.chunk_by(PartialEq::eq).flat_map(cut).collect()
    }

    fn new(first_line: usize, whole: &str) -> Self {
        let offset = |line: &str| offset_in(whole.as_bytes(), line.as_bytes());
        let reaches_end = |line| whole.len() - offset(line) - line.len() < KEPT_BYTES;
        let first = (first_line..).zip(lines(whole)).find(|&(_, line)| reaches_end(line));
        let Some((first_line, line)) = first else { return Self::default() };
        let text: String = whole[offset(line)..].chars().take(2 * KEPT_BYTES).collect();
        Self { first_line, text: narrowed(&text).into() }
    }

    /// Without boards, farewells, and what a crash printed.
    pub fn sentences(&self) -> Vec<Sentence<'_>> {
        let mut is_in_crash = false;
        let sentence = |(number, padded): (_, _)| {
            let text = Some(str::trim_matches(padded, is_padding)).filter(|it| !it.is_empty())?;
            // A stack trace is indented.
            is_in_crash = tells_of_failure(text) || is_in_crash && !padded.starts_with(text);
            let Line { role, answer, .. } = Line::read(text, number);
            let is_farewell = words(text).nth(2).is_none()
                && words(text).any(|it| it.is_in("end done finished bye goodbye"));
            let sentence = Sentence { number, text, role, is_moves: answer.is_moves() };
            (!is_in_crash && !is_board_row(text) && !is_farewell).then_some(sentence)
        };
        (self.first_line..).zip(lines(&self.text)).filter_map(sentence).collect()
    }
}

impl<'a> Sentence<'a> {
    pub fn is_heading(&self) -> bool {
        self.role == Role::Heading
    }

    /// It was not read as any kind of answer.
    pub fn is_noise(&self) -> bool {
        self.role == Role::Noise
    }

    /// What it has in common with the same remark on another level.
    pub fn shape(&self) -> String {
        self.text.replace(|it| is_digit(it) || it == ' ', "")
    }

    pub fn has_number(&self, wanted: usize) -> bool {
        let mut numbers = self.text.split(|it| !is_digit(it) && it != '.');
        numbers.any(|number| number.trim_end_matches(".0").trim_matches('.').parse() == Ok(wanted))
    }

    /// How many moves it names unmistakably, as `right` and `RRDD` do, wherever they stand.
    pub fn directions(&self) -> usize {
        let plain = blanked(self.text);
        let parts = plain.split(|it: char| it.is_ascii() && !it.is_alphabetic());
        let rolls = |text: &str| {
            let spelling = Word { text, start: 0, gap: "" }.spelling()?;
            let is_run = spelling.rolls > 3 && !text.contains(char::is_lowercase);
            (is_run || spelling.alphabets == Alphabets::WORDS).then_some(spelling.rolls)
        };
        parts.filter_map(rolls).sum()
    }

    /// What could each be a move in some other language or code.
    pub fn unknown_symbols(&self) -> impl Iterator<Item = &'a str> {
        let unknown =
            words(self.text).filter(|it| !it.introduces_answer() && it.spelling().is_none());
        let parts = unknown.flat_map(|word| word.text.split(['-', '>', '→', '/', '.']));
        parts.flat_map(|part| {
            let letters: FxHashSet<_> = part.chars().collect();
            let is_run = part.chars().count() > 5 && letters.len() <= 5;
            part.split_inclusive(move |_| is_run)
        })
    }
}
