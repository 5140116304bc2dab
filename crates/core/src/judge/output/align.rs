//! Giving each level its answer: by label where there are labels, or else by order.

use super::entries::Entry;
use super::line::{Line, Role};
use super::{Alignment, Answers};
use crate::judge::alphabet::Alphabets;
use crate::judge::answer::{Answer, Claim};

/// How little a line looks like the other answers of its output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    /// Moves in another alphabet or behind unknown words, or one step among whole answers.
    OddMoves,
    /// A total, or a number or `None` among moves.
    NotMoves,
    /// The likes of `Nodes: 120`.
    Statistic,
}

/// What the answers of one output are like.
pub struct Style {
    usual: Alphabets,
    has_moves: bool,
    has_long_moves: bool,
}

impl Style {
    pub fn of(entries: &[Entry], usual: Alphabets) -> Self {
        let moves = || entries.iter().filter(|it| it.line.is_answer() && it.line.answer.is_moves());
        Self {
            usual,
            has_moves: moves().next().is_some(),
            has_long_moves: moves().any(|it| it.line.rolls > 1),
        }
    }

    fn doubt(&self, line: &Line) -> Doubt {
        let is_introduced = line.role == Role::Answer;
        match line.answer.claim {
            Claim::Moves(own) if !own.meets(self.usual) || !is_introduced => Doubt::OddMoves,
            Claim::Moves(_) if line.is_step() && self.has_long_moves => Doubt::OddMoves,
            Claim::Count(_) | Claim::Nothing if !is_introduced => Doubt::Statistic,
            Claim::Count(_) if self.has_moves || line.is_sum => Doubt::NotMoves,
            Claim::Nothing => Doubt::NotMoves,
            _ => Doubt::None,
        }
    }

    /// Of the lines under one label, the lowest is its answer.
    fn rank(&self, line: &Line) -> (bool, Doubt, bool, bool) {
        let is_foreign = matches!(line.answer.claim, Claim::Moves(own) if !own.meets(self.usual));
        (!line.is_answer(), self.doubt(line), is_foreign, line.role == Role::Possible)
    }
}

pub fn by_label(entries: Vec<Entry>, style: &Style, levels: usize) -> Answers {
    let mut answers = Answers::none(levels, Alignment::Labels);
    let mut groups = vec![Vec::new(); levels];
    let mut label = None;
    for Entry { line, label: own, .. } in entries {
        label = own.or(label);
        match label.and_then(|label| groups.get_mut(label - 1)) {
            Some(group) if line.role != Role::Heading => group.push(line),
            None if line.is_answer() && style.doubt(&line) == Doubt::None => {
                // The labels may count in another way than the levels do.
                answers.alignment = Alignment::Uneven;
                answers.add_spare(line.answer, label.is_some());
            }
            _ => {}
        }
    }
    for (place, group) in answers.placed.iter_mut().zip(groups) {
        let best = group.iter().map(|line| style.rank(line)).min();
        let mut equals = group.into_iter().filter(|line| Some(style.rank(line)) == best);
        *place = equals.next().map(|Line { answer, .. }| match equals.find(Line::is_answer) {
            Some(second) => Answer { claim: Claim::Repeated(second.answer.line), ..answer },
            None => answer,
        });
    }
    answers
}

pub fn by_order(entries: Vec<Entry>, style: &Style, levels: usize) -> Answers {
    let (lines, noise): (Vec<_>, Vec<_>) =
        entries.into_iter().map(|entry| entry.line).partition(Line::is_answer);
    if lines.is_empty() {
        let first = noise.into_iter().find(|line| line.role == Role::Noise);
        return in_order(first.map(|line| line.answer), levels);
    }
    let lines = without_counts_of_moves(lines, levels);
    let is_telling = |line: &Line| {
        line.answer.claim != Claim::Impossible && style.doubt(line) != Doubt::Statistic
    };
    let statistic = lines.iter().any(is_telling).then_some(Doubt::Statistic);
    // Doubtful lines are left out only where there are too many with them, and as few as will do.
    let choices: [&[_]; 4] =
        [&[], &[Doubt::NotMoves], &[Doubt::OddMoves], &[Doubt::NotMoves, Doubt::OddMoves]];
    let keeps = |dropped: &[Doubt], line: &Line| {
        let doubt = style.doubt(line);
        Some(doubt) != statistic && !dropped.contains(&doubt)
    };
    let count = |dropped: &[Doubt]| lines.iter().filter(|line| keeps(dropped, line)).count();
    let surplus = count(&[]).saturating_sub(levels);
    let is_nearer = |count| (1..=levels).contains(&count) && levels - count < surplus;
    let fitting = choices.into_iter().filter(|dropped| is_nearer(count(dropped)));
    let dropped = fitting.rev().max_by_key(|dropped| count(dropped)).unwrap_or_default();
    let (kept, others): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| keeps(dropped, line));
    let mut answers = in_order(kept.into_iter().map(|line| line.answer), levels);
    if answers.alignment == Alignment::Uneven {
        for line in others.into_iter().filter(|line| style.doubt(line) != Doubt::Statistic) {
            answers.add_spare(line.answer, false);
        }
    }
    answers
}

/// Drops each number that only counts the moves on the line before or after it.
fn without_counts_of_moves(lines: Vec<Line>, levels: usize) -> Vec<Line> {
    let counts = |count: &Line, moves: &Line| {
        moves.answer.is_moves() && count.answer.claim == Claim::Count(moves.rolls as i64)
    };
    // One such pair may be chance.
    let is_pair = |pair: &&[Line]| counts(&pair[0], &pair[1]);
    let is_reversed = |pair: &&[Line]| counts(&pair[1], &pair[0]);
    let pairs =
        lines.windows(2).filter(is_pair).count().max(lines.windows(2).filter(is_reversed).count());
    if pairs < levels.min(2) {
        return lines;
    }
    let mut kept = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        match lines.next_if(|next| counts(&line, next) || counts(next, &line)) {
            Some(next) if next.answer.is_moves() => kept.push(next),
            _ => kept.push(line),
        }
    }
    kept
}

pub fn in_order(all: impl IntoIterator<Item = Answer>, levels: usize) -> Answers {
    let mut answers = Answers::none(levels, Alignment::Order);
    let mut all = all.into_iter();
    for place in &mut answers.placed {
        *place = all.next();
    }
    all.for_each(|extra| answers.add_spare(extra, true));
    if answers.count() != levels {
        answers.alignment = Alignment::Uneven;
    }
    answers
}
