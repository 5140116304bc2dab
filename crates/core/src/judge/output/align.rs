//! Giving each level its answer: by label where there are labels, or else by order.

use std::ops::Range;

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
    /// A sentence that seems to say that there is no solution.
    Denial,
    /// A total, a number among moves, `None` or `-1`.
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
            Claim::Impossible if !is_introduced => Doubt::Denial,
            Claim::Count(count) if self.has_moves || line.is_sum || count < 1 => Doubt::NotMoves,
            Claim::Nothing => Doubt::NotMoves,
            _ => Doubt::None,
        }
    }

    fn answer(&self, line: Line) -> Answer {
        Answer { is_sure: self.doubt(&line) == Doubt::None, ..line.answer }
    }

    /// Of the lines under one label, the lowest is its answer.
    fn rank(&self, line: &Line) -> (bool, Doubt, bool, bool) {
        let is_foreign = matches!(line.answer.claim, Claim::Moves(own) if !own.meets(self.usual));
        (!line.is_answer(), self.doubt(line), is_foreign, line.role == Role::Possible)
    }
}

/// For each level, the lines from its first label to another level's. They are none if it has no label.
pub fn under_labels(entries: &[Entry], levels: usize) -> Vec<Range<usize>> {
    let mut starts: Vec<_> =
        entries.iter().filter_map(|it| Some((it.label?, it.line.answer.line))).collect();
    starts.dedup_by_key(|&mut (label, _)| label);
    let ends = starts.iter().skip(1).map(|&(_, line)| line).chain([usize::MAX]);
    let mut ranges = vec![0..0; levels];
    for (&(label, start), end) in starts.iter().zip(ends) {
        if let Some(range) = ranges.get_mut(label - 1).filter(|it| it.end == 0) {
            *range = start..end;
        }
    }
    ranges
}

/// `ranges` are those of [`under_labels`].
pub fn by_label(entries: Vec<Entry>, style: &Style, ranges: &[Range<usize>]) -> Answers {
    let mut answers = Answers::none(ranges.len(), Alignment::Labels);
    let mut groups = vec![Vec::new(); ranges.len()];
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
    for (index, mut group) in groups.into_iter().enumerate() {
        // Some programs label only the levels that they solve.
        if ranges.get(index + 1).is_some_and(Range::is_empty)
            && let Some(first) = group.iter().position(Line::is_answer)
        {
            let gives_up = |it: &mut Line| it.answer.claim == Claim::Impossible && it.tag.is_none();
            answers.spare.extend(group.extract_if(first + 1.., gives_up).map(|it| it.answer));
        }
        answers.placed[index] = likeliest(group, style);
    }
    answers
}

fn likeliest(mut group: Vec<Line>, style: &Style) -> Option<Answer> {
    let best = (0..group.len()).min_by_key(|&index| style.rank(&group[index]))?;
    let first = group.remove(best);
    let rival = group.iter().find(|it| {
        let are_moves = it.answer.is_moves() && first.answer.is_moves();
        let differs = are_moves && it.answer.text != first.answer.text;
        let is_alike = style.rank(it) == style.rank(&first) && style.doubt(it) != Doubt::Denial;
        it.is_answer() && (is_alike || differs && it.tag.is_some() && it.tag == first.tag)
    });
    let Some(rival) = rival else { return Some(style.answer(first)) };
    // One with a number of its own may belong to a table at the end.
    let is_sure = match &rival.tag {
        Some(_) => rival.tag == first.tag,
        None => style.doubt(&first) == Doubt::None,
    };
    Some(Answer { claim: Claim::Repeated(rival.answer.line), is_sure, ..first.answer })
}

/// For each level, the lines between the answers before and after its own.
pub fn between_neighbours(placed: &[Option<Answer>]) -> Vec<Range<usize>> {
    let answers: Vec<_> = placed.iter().flatten().collect();
    let after = |answer: Option<&&Answer>| answer.map_or(1, |it| it.last_line + 1);
    let own = (0..answers.len()).map(|index| {
        let start = after(answers[..index].last());
        start..answers.get(index + 1).map_or(usize::MAX, |next| next.line).max(start)
    });
    // A last `None` may be meant for any of the levels that have no answer.
    let rest = after(answers.iter().rfind(|it| it.is_sure || it.is_moves()))..usize::MAX;
    own.chain(std::iter::repeat(rest)).take(placed.len()).collect()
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
    let doubts = [Doubt::Statistic, Doubt::NotMoves, Doubt::Denial, Doubt::OddMoves];
    let choices = (0..1 << doubts.len()).map(|set: usize| {
        (0..).zip(doubts).filter(|(bit, _)| set >> bit & 1 == 1).map(|it| it.1).collect::<Vec<_>>()
    });
    let keeps = |dropped: &[Doubt], line: &Line| {
        let doubt = style.doubt(line);
        Some(doubt) != statistic && !dropped.contains(&doubt)
    };
    let count = |dropped: &[Doubt]| lines.iter().filter(|line| keeps(dropped, line)).count();
    let surplus = count(&[]).saturating_sub(levels);
    let is_nearer = |count| (1..=levels).contains(&count) && levels - count < surplus;
    let fitting = choices.filter(|dropped| surplus > 0 && is_nearer(count(dropped)));
    let dropped = fitting.rev().max_by_key(|dropped| count(dropped)).unwrap_or_default();
    let (kept, others): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| keeps(&dropped, line));
    let mut answers = in_order(kept.into_iter().map(|line| style.answer(line)), levels);
    let is_spare = |line: &Line| match style.doubt(line) {
        Doubt::Statistic => false,
        Doubt::Denial => true,
        _ => answers.alignment == Alignment::Uneven,
    };
    answers.spare.extend(others.into_iter().filter(is_spare).map(|line| line.answer));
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
