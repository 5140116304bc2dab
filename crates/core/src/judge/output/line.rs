//! What one line of an output is, taken alone: a label, an answer, a step or noise.

use std::ops::Range;

use super::decoration::blanked;
use super::denial::denies_solution;
use super::words::{Spelling, Tag, Word, is_digit, tag, words};
use crate::judge::alphabet::Alphabets;
use crate::judge::answer::{Answer, Claim, LayoutFault, excerpt};
use crate::kit::text::characters::narrowed;

/// An answer begins within so many words.
const LONGEST_PREFIX: usize = 16;

const UNITS: &str = "move moves step steps times 步";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Only the likes of `Level 1`, `Output:` or a code fence.
    Heading,
    Noise,
    Answer,
    /// An answer behind words that we do not know, such as `BFS:` or `Nodes:`.
    Possible,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub role: Role,
    pub tag: Option<Tag>,
    /// The whole line, unless it holds an answer.
    pub answer: Answer,
    /// How many directions are written in it. One makes it a step.
    pub rolls: usize,
    /// Some word stands before its answer.
    pub has_prefix: bool,
    /// It has a word such as `Total`, so its number may count something else.
    pub is_sum: bool,
}

/// An answer within a line.
struct Found {
    span: Range<usize>,
    claim: Claim,
    rolls: usize,
    /// It shows as an answer even in a sentence, as `RRDD` and `4 moves` do.
    stands_out: bool,
}

impl Line {
    pub const fn new(role: Role, tag: Option<Tag>, answer: Answer) -> Self {
        Self { role, tag, answer, rolls: 0, has_prefix: false, is_sum: false }
    }

    /// `whole` has no space around it, and is not empty.
    pub fn read(whole: &str, number: usize) -> Self {
        let written = &*narrowed(whole);
        let line = &blanked(written);
        let Some((Found { span, claim, rolls, .. }, role, tag)) = find(line) else {
            let (tag, role) = read_prefix(line);
            let is_title = line.contains(char::is_alphabetic) && !line.ends_with("..");
            let is_named = tag.as_ref().map_or(is_title, |tag| !tag.series.is_bare());
            let is_heading = role == Role::Answer && is_named || line.starts_with("```");
            let role = if is_heading { Role::Heading } else { Role::Noise };
            return Self::new(role, tag, Answer::new(whole, number, Claim::Nothing));
        };
        let (before, after) = (&written[..span.start], &written[span.end..]);
        let surplus = [before.trim(), after.trim()].into_iter().find(|part| !part.is_empty());
        let is_joint = |it| rolls > 0 && matches!(it, ' ' | '-' | '>' | '.');
        let parts = line[span].split(is_joint).filter(|part| !part.is_empty());
        let text: String = parts.flat_map(|part| [" ", part]).skip(1).collect();
        let mut answer = Answer::new(if text == written { whole } else { &text }, number, claim);
        answer.layout_fault = surplus.map(|surplus| {
            LayoutFault::Surplus { line: number, text: excerpt(whole), surplus: excerpt(surplus) }
                .into()
        });
        let is_sum = words(before).any(|word| word.is_in("total cost solved"));
        Self { role, tag, answer, rolls, has_prefix: words(before).next().is_some(), is_sum }
    }

    pub const fn is_answer(&self) -> bool {
        matches!(self.role, Role::Answer | Role::Possible)
    }

    pub const fn is_step(&self) -> bool {
        self.answer.is_moves() && self.rolls <= 1
    }
}

/// Moves come before a count, which then only counts them.
fn find(line: &str) -> Option<(Found, Role, Option<Tag>)> {
    let most = if is_board_row(line) { 0 } else { LONGEST_PREFIX };
    let head: Vec<_> = words(line).take(most).collect();
    let first = |take: fn(&str, &[Word], usize) -> Option<Found>| {
        head.iter().enumerate().find_map(|(index, word)| {
            let found = take(line, &head, index)?;
            let (before, role) = read_prefix(&line[..found.span.start]);
            let is_set_off = word.gap.contains([':', '=', '>', '|', '\t', '为', '是']);
            // As in `No solution for level 2`.
            let after = || tag(&line[found.span.end..]).map(|(tag, _)| tag);
            let own =
                || after().filter(|it| it.series.is_level() && found.claim == Claim::Impossible);
            let tag = (role == Role::Answer || is_set_off || found.stands_out)
                .then(|| before.or_else(own))?;
            Some((found, role, tag))
        })
    };
    let sentence = || {
        let found =
            Found { span: 0..line.len(), claim: Claim::Impossible, rolls: 0, stands_out: false };
        denies_solution(line, &head).then(|| (found, Role::Possible, tag(line).map(|it| it.0)))
    };
    first(moves_at)
        .or_else(|| first(no_solution_at))
        .or_else(sentence)
        .or_else(|| first(count_at))
        .or_else(|| empty_list(line))
}

pub fn is_board_row(line: &str) -> bool {
    line.contains(['#', '.']) && line.chars().all(|it| "#. XOESGHTs+-".contains(it))
}

fn empty_list(line: &str) -> Option<(Found, Role, Option<Tag>)> {
    // The Scala course gives an empty list where there is no solution.
    let empties = [("List()", Claim::Impossible), ("[]", Claim::Nothing)];
    let (empty, claim) = empties.into_iter().find(|(empty, _)| line.ends_with(empty))?;
    let span = line.len() - empty.len()..line.len();
    let (tag, role) = read_prefix(&line[..span.start]);
    Some((Found { span, claim, rolls: 0, stands_out: false }, role, tag))
}

/// Its tag, and the role of an answer behind it.
fn read_prefix(prefix: &str) -> (Option<Tag>, Role) {
    let (tag, place) = tag(prefix).unzip();
    let is_in_tag = |word: &Word| {
        // Chinese has no spaces, so a whole sentence may follow the number.
        let is_short = word.text.chars().filter(|it| !it.is_ascii()).count() <= 6;
        is_short && place.as_ref().is_some_and(|it| word.start < it.end && it.start < word.end())
    };
    let is_plain = |it: Word| is_in_tag(&it) || it.introduces_answer() || it.number().is_some();
    (tag, if words(prefix).all(is_plain) { Role::Answer } else { Role::Possible })
}

/// Whether an answer may end before this, as it may before `(35 moves)` but not before `over: 3`.
fn is_remark(rest: &str) -> bool {
    words(rest).next().is_none_or(|word| {
        !word.gap.contains([':', '='])
            && (word.gap.contains(['(', '[', ',', ';', '|', '-', '>', '#', '\t'])
                || word.number().is_some()
                || word.is_in("in for with after length len cost time ok done")
                || word.is_in(UNITS))
    })
}

fn moves_at(line: &str, head: &[Word], index: usize) -> Option<Found> {
    let first = head[index];
    let mut all = first.spelling()?;
    let follows_number = index > 1 && head[index - 1].text.contains(is_digit);
    if follows_number && first.gap == " " && first.text == "s" {
        return None; // These are seconds.
    }
    let (mut last, mut has_counts) = (first, false);
    for word in words(line).skip(index + 1).take_while(|word| !word.gap.contains([':', '=', '|'])) {
        if let Some(Spelling { alphabets, rolls, swaps }) = word.spelling() {
            let alphabets = all.alphabets.shared(alphabets)?;
            all = Spelling { alphabets, rolls: all.rolls + rolls, swaps: all.swaps + swaps };
        } else if is_repeat(&word, &last, all.rolls, has_counts) {
            has_counts = true;
        } else {
            break;
        }
        last = word;
    }
    // A row of a printed board may be all `X`.
    let is_moves = all.rolls > 0 || all.swaps == 1;
    let rest = &line[last.end()..];
    let goes_on = |it: Spelling| it.rolls > 3 || it.rolls > 0 && it.alphabets == Alphabets::WORDS;
    let has_more_moves = words(rest).filter_map(|word| word.spelling()).any(goes_on);
    let (span, claim) = (first.start..last.end(), Claim::Moves(all.alphabets));
    let is_word = line[span.clone()].bytes().skip(1).all(|it| it.is_ascii_lowercase());
    let stands_out = all.rolls > 3 && !is_word;
    let may_end = (is_remark(rest) || stands_out && rest.starts_with(' ')) && !has_more_moves;
    (is_moves && may_end).then_some(Found { span, claim, rolls: all.rolls, stands_out })
}

/// Whether a word repeats the move before it, as in `R 3` and `R ×3`, and does not count them all, as in `RRD 3`.
fn is_repeat(word: &Word, last: &Word, rolls: usize, has_counts: bool) -> bool {
    let Some(number) = word.number() else {
        return word.text.starts_with('×') && word.text.chars().skip(1).all(char::is_numeric);
    };
    let is_total = rolls > 1 && !has_counts && number == rolls as i64;
    last.is_in("x ×")
        || word.gap.trim() == "*"
        || word.gap == " " && last.spelling().is_some_and(|it| it.rolls == 1) && !is_total
}

fn no_solution_at(line: &str, head: &[Word], index: usize) -> Option<Found> {
    let (claim, last) = match head[index..] {
        [word, ..] if word.is_in("impossible 无解") => (Claim::Impossible, word),
        [no, noun, ref rest @ ..] if no.is_in("no") && noun.is_in("solution path") => (
            Claim::Impossible,
            rest.first().copied().filter(|it| it.is_in("found exists")).unwrap_or(noun),
        ),
        // A search that gave up still fills its level's line.
        [word] if word.is_in("unknown none null") => (Claim::Nothing, word),
        _ => return None,
    };
    // Such as `Impossible 3`, or one round of a search that deepens.
    let limits = |word: &Word| {
        word.start == last.end() + 1 && word.number().is_some() || word.is_in("depth bound")
    };
    let found = Found { span: head[index].start..last.end(), claim, rolls: 0, stands_out: false };
    (is_remark(&line[last.end()..]) && !head.iter().any(limits)).then_some(found)
}

fn count_at(line: &str, head: &[Word], index: usize) -> Option<Found> {
    let word = head[index];
    let count = word.number()?;
    let unit = head.get(index + 1).filter(|next| next.is_in(UNITS) && !next.gap.contains(','));
    let rest = &line[unit.unwrap_or(&word).end()..];
    let is_alone = words(rest).next().is_none_or(|next| {
        let is_time = next.text.starts_with(is_digit) && next.text.contains('.');
        let is_set_off = (unit.is_some() || next.gap != " ") && is_remark(rest);
        is_time || is_set_off && rest.contains(char::is_alphabetic)
    });
    let place = tag(line).filter(|(tag, place)| {
        let leads = rest.starts_with(['.', ':', ')']) && rest.len() > 1;
        !tag.series.is_bare() || place.end < word.start || leads
    });
    let is_in_tag = |word: &Word| place.as_ref().is_some_and(|(_, it)| it.contains(&word.start));
    let is_only_number = head[..index].iter().all(|it| it.number().is_none() || is_in_tag(it));
    let is_total = index > 0 && head[index - 1].is_in("of");
    let (span, claim) = (word.start..word.end(), Claim::Count(count));
    let found = Found { span, claim, rolls: 0, stands_out: unit.is_some() };
    (is_alone && is_only_number && !is_total && !is_in_tag(&word)).then_some(found)
}
