//! What one line of an output is, taken alone: a label, an answer, a step or noise.

use std::ops::Range;

use super::words::{Series, Spelling, Tag, Word, tag, words};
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
    pub ends_with_comma: bool,
}

/// An answer within a line.
struct Found {
    span: Range<usize>,
    claim: Claim,
    rolls: usize,
}

impl Line {
    /// `whole` has no space around it, and is not empty.
    pub fn read(whole: &str, number: usize) -> Self {
        let line = &*narrowed(whole);
        let Some((Found { span, claim, rolls }, role, tag)) = find(line) else {
            let (tag, is_plain) = read_prefix(line);
            let is_heading = match &tag {
                Some(tag) => is_plain && !matches!(tag.series, Series::Bare | Series::Listed),
                None => is_plain && line.contains(char::is_alphabetic) && !line.ends_with(".."),
            } || line.starts_with("```");
            let role = if is_heading { Role::Heading } else { Role::Noise };
            let answer = Answer::new(whole, number, Claim::Nothing);
            return Self { role, tag, answer, rolls: 0, ends_with_comma: false };
        };
        let surplus = [&line[..span.start], &line[span.end..]].map(str::trim);
        let surplus = surplus.into_iter().find(|part| !part.is_empty());
        let mut answer =
            Answer::new(if surplus.is_some() { &line[span] } else { whole }, number, claim);
        answer.layout_fault = surplus.map(|surplus| {
            LayoutFault::Surplus { line: number, text: excerpt(whole), surplus: excerpt(surplus) }
                .into()
        });
        Self { role, tag, answer, rolls, ends_with_comma: line.ends_with(',') }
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
    let head: Vec<_> = words(line).take(LONGEST_PREFIX).collect();
    let placed = |found: Found, first: &Word| {
        let (tag, is_plain) = read_prefix(&line[..found.span.start]);
        let is_set_off = first.gap.contains([':', '=', '>', '|', '\t']);
        let role = if is_plain { Role::Answer } else { Role::Possible };
        (is_plain || is_set_off).then_some((found, role, tag))
    };
    let at = |index: usize, take: fn(&str, &[Word], usize) -> Option<Found>| {
        placed(take(line, &head, index)?, &head[index])
    };
    let anywhere = |take| (0..head.len()).find_map(|index| at(index, take));
    anywhere(moves_at).or_else(|| anywhere(no_solution_at)).or_else(|| anywhere(count_at)).or_else(
        || {
            // The Scala course gives an empty list where there is no solution.
            let (empty, claim) = [("List()", Claim::Impossible), ("[]", Claim::Nothing)]
                .into_iter()
                .find(|(empty, _)| line.ends_with(empty))?;
            let start = line.len() - empty.len();
            placed(
                Found { span: start..line.len(), claim, rolls: 0 },
                &Word { text: "", start, gap: ":" },
            )
        },
    )
}

/// Its tag, and whether all its other words are numbers or introduce an answer.
fn read_prefix(prefix: &str) -> (Option<Tag>, bool) {
    let (tag, place) = tag(prefix).unzip();
    let is_in_tag =
        |word: &Word| place.as_ref().is_some_and(|it| word.start < it.end && it.start < word.end());
    let is_plain = |word: Word| {
        is_in_tag(&word)
            || word.introduces_answer()
            || word.number().is_some()
            || word.is_in("关 →")
    };
    (tag, words(prefix).all(is_plain))
}

/// Whether an answer may end before this, as it may before `(35 moves)` but not before `over: 3`.
fn is_remark(rest: &str) -> bool {
    words(rest).next().is_none_or(|word| {
        !word.gap.contains([':', '='])
            && (word.gap.contains(['(', '[', ',', ';', '|', '-', '#', '\t'])
                || word.number().is_some()
                || word.is_in("in for length len cost time")
                || word.is_in(UNITS))
    })
}

fn moves_at(line: &str, head: &[Word], index: usize) -> Option<Found> {
    let first = head[index];
    let mut all = first.spelling()?;
    let before = index.checked_sub(1).map(|index| head[index]);
    let follows_number =
        before.is_some_and(|word| word.text.contains(|it: char| it.is_ascii_digit()));
    // These are seconds, and the arrow of `Level 1 → RRD`.
    let is_other = match first.text {
        "s" => index > 1 && first.gap == " ",
        "→" => head.get(index + 1).is_some_and(|next| next.text.is_ascii() && !next.is_in("x")),
        _ => false,
    };
    if follows_number && is_other {
        return None;
    }
    let (mut last, mut has_counts) = (first, false);
    for word in words(line).skip(index + 1).take_while(|word| !word.gap.contains([':', '=', '|'])) {
        if let Some(Spelling { alphabets, rolls, swaps }) = word.spelling() {
            let alphabets = Some(all.alphabets & alphabets).filter(|&it| it != Alphabets::NONE)?;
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
    let has_more_moves = words(rest).any(|word| word.spelling().is_some_and(|it| it.rolls > 3));
    let found = Found {
        span: first.start..last.end(),
        claim: Claim::Moves(all.alphabets),
        rolls: all.rolls,
    };
    (is_moves && is_remark(rest) && !has_more_moves).then_some(found)
}

/// Whether a word repeats the move before it, as in `R 3` and `R ×3`, and does not count them all, as in `RRD 3`.
fn is_repeat(word: &Word, last: &Word, rolls: usize, has_counts: bool) -> bool {
    let Some(number) = word.number() else {
        return word
            .text
            .strip_prefix('×')
            .is_some_and(|rest| rest.bytes().all(|it| it.is_ascii_digit()));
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
    let is_followed_by_count =
        head.iter().any(|word| word.start == last.end() + 1 && word.number().is_some());
    let found = Found { span: head[index].start..last.end(), claim, rolls: 0 };
    (is_remark(&line[last.end()..]) && !is_followed_by_count).then_some(found)
}

fn count_at(line: &str, head: &[Word], index: usize) -> Option<Found> {
    let word = head[index];
    let count = word.number()?;
    let unit = head.get(index + 1).filter(|next| next.is_in(UNITS) && !next.gap.contains(','));
    let rest = &line[unit.unwrap_or(&word).end()..];
    let is_total = index > 0 && head[index - 1].is_in("of");
    let is_alone = words(rest).next().is_none_or(|next| {
        (unit.is_some() || next.gap != " ") && is_remark(rest) && rest.contains(char::is_alphabetic)
    });
    if is_total || !is_alone {
        return None;
    }
    let place = tag(line).filter(|(tag, place)| {
        let is_bare = matches!(tag.series, Series::Bare | Series::Listed);
        !is_bare || place.end < word.start || rest.starts_with(['.', ':', ')']) && rest.len() > 1
    });
    let is_in_tag = |word: &Word| place.as_ref().is_some_and(|(_, it)| it.contains(&word.start));
    let is_only_number = head[..index].iter().all(|it| it.number().is_none() || is_in_tag(it));
    let found = Found { span: word.start..word.end(), claim: Claim::Count(count), rolls: 0 };
    (is_only_number && !is_in_tag(&word)).then_some(found)
}
