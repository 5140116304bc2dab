//! What a program printed for one level.

use super::alphabet::{Alphabets, from_wasd};
use crate::game::Game;
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;
use crate::registry::Level;

/// How many characters of an answer a message quotes.
const QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Without its label and remarks.
    pub text: String,
    /// From 1.
    pub line: usize,
    pub(super) last_line: usize,
    pub(super) claim: Claim,
    /// It has a level, and nothing suggests that it is something else, such as a statistic.
    pub(super) is_sure: bool,
    pub(super) layout_fault: Option<Box<LayoutFault>>,
    /// It is the only line of an output for several levels, and long enough to answer them all.
    pub(super) may_hold_all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Impossible,
    Count(i64),
    /// With the alphabets that they may be in.
    Moves(Alphabets),
    /// Something else stands in the answer's place.
    Nothing,
    TooLong,
    /// The level has a second answer, on this line.
    Repeated(usize),
}

/// How an output differs from one answer a line and nothing else, which is all that a judge takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum LayoutFault {
    Indented { line: usize },
    Blank { line: usize },
    Heading { line: usize, text: String },
    Surplus { line: usize, text: String, surplus: String },
    Several { line: usize, text: String },
    RunsOn { line: usize },
}

impl LayoutFault {
    pub(super) fn message(&self) -> Message {
        match self {
            &Self::Indented { line } => say::indented_answer(line),
            &Self::Blank { line } => say::blank_line(line),
            Self::Heading { line, text } => say::heading_line(*line, text),
            Self::Surplus { line, text, surplus } => say::surplus_on_line(*line, text, surplus),
            Self::Several { line, text } => say::several_answers(*line, text),
            &Self::RunsOn { line } => say::answer_runs_on(line),
        }
    }
}

impl Answer {
    pub(super) fn new(text: &str, line: usize, claim: Claim) -> Self {
        let is_quoted_only = matches!(claim, Claim::Nothing | Claim::TooLong);
        let text = if is_quoted_only { excerpt(text) } else { text.to_owned() };
        Self {
            text,
            line,
            last_line: line,
            claim,
            is_sure: false,
            layout_fault: None,
            may_hold_all: false,
        }
    }

    pub(super) const fn is_moves(&self) -> bool {
        matches!(self.claim, Claim::Moves(_))
    }

    /// Its moves as they read on this level.
    pub(super) fn moves(&self, level: &Level) -> Option<Vec<Move>> {
        match self.claim {
            Claim::Moves(Alphabets::WASD) => Move::parse_all(&from_wasd(&self.text)).ok(),
            Claim::Moves(_) => {
                self.moves_with_s_as_swap(level).or_else(|| Move::parse_all(&self.text).ok())
            }
            _ => None,
        }
    }

    /// Its moves, if they win the level only when each `S` is taken for a swap.
    pub(super) fn moves_with_s_as_swap(&self, level: &Level) -> Option<Vec<Move>> {
        let may_swap = self.is_moves()
            && self.claim != Claim::Moves(Alphabets::WASD)
            && self.text.contains(['S', 's']);
        may_swap.then(|| Game::moves_with_s_as_swap(level, &self.text))?
    }

    /// The text, cut short where it is long.
    pub fn excerpt(&self) -> String {
        excerpt(&self.text)
    }

    /// Whether it holds only digits, `Impossible` and gaps, as counts with no newline do.
    pub(super) fn is_made_of_counts(&self) -> bool {
        let is_digits =
            |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b','));
        // An excerpt may end inside a word.
        let cut = self.text.strip_suffix('…');
        let whole = cut.and_then(|cut| cut.rsplit_once('I')).map(|(whole, _)| whole).or(cut);
        whole.unwrap_or(&self.text).split("Impossible").all(is_digits)
    }
}

pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

messages! {
    studio {
        indented_answer(line: number) =
            "line {line} is indented: the judge wants nothing before an answer";
        blank_line(line: number) = "line {line} is blank: the judge wants an answer on every line";
        heading_line(line: number, text: text) =
            "line {line} is a heading, `{text}`: the judge wants only the answers";
        surplus_on_line(line: number, text: text, surplus: text) =
            "line {line} is `{text}`: print only the answer, without `{surplus}`";
        several_answers(line: number, text: text) =
            "line {line} has several answers, `{text}`: print a newline after each";
        answer_runs_on(line: number) =
            "the answer on line {line} runs on: the judge wants it on one line";
    }
}
