//! Which of an output's numbers say what level an answer is for.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::entries::Entry;
use super::line::Role;
use super::words::Series;
use crate::judge::answer::Claim;

/// The entries that have a number of one series: each by its place, with that number.
type Numbered = Vec<(usize, usize)>;

/// Sets the labels, counted from 1. Where steps are joined, their bare numbers are no labels.
pub fn label(entries: &mut [Entry], levels: usize, has_steps: bool) {
    let mut all = IndexMap::<_, Numbered, FxBuildHasher>::default();
    for (index, entry) in entries.iter().enumerate() {
        if let Some(tag) = &entry.line.tag
            && !(has_steps && entry.line.is_step() && tag.series.is_bare())
        {
            all.entry(tag.series.clone()).or_default().push((index, tag.number));
        }
    }
    // `Level 1` and `Stage 2` are one series, but not `Level 1` and `Map 5 7`.
    let named = all.iter().filter(|(series, _)| series.is_level());
    let mut together: Numbered = named.flat_map(|(_, numbered)| numbered.clone()).collect();
    together.sort_unstable();
    if !together.is_empty() && together.is_sorted_by(|a, b| b.1.checked_sub(a.1) == Some(1)) {
        all.insert(Series::Level(String::new()), together);
    }
    let answers: Vec<_> = (0..entries.len()).filter(|&at| entries[at].line.is_answer()).collect();
    let usable = all
        .into_iter()
        .filter(|(series, numbered)| labels_levels(series, numbered, entries, &answers, levels));
    let best =
        usable.rev().max_by_key(|(series, numbered)| (series.is_level(), distinct(numbered)));
    let (series, mut numbered) = best.unwrap_or((Series::Step, Vec::new()));
    if series.is_bare() {
        add_unanswered(&mut numbered, entries);
    }
    let from_zero = usize::from(numbered.iter().any(|&(_, number)| number == 0));
    for (index, number) in numbered {
        entries[index].label = Some(number.saturating_add(from_zero));
    }
    // Two numbers of which the first is no label, such as a board's size, are hardly an answer.
    for Entry { line, label, .. } in entries {
        let is_bare = line.tag.as_ref().is_some_and(|tag| tag.series == Series::Bare);
        if is_bare && label.is_none() && matches!(line.answer.claim, Claim::Count(_)) {
            line.role = Role::Possible;
        }
    }
}

/// Between `1 7` and `3 9`, a lone `2` is a label and no count.
fn add_unanswered(numbered: &mut Numbered, entries: &mut [Entry]) {
    let known = numbered.clone();
    for (place, &(index, number)) in known.iter().enumerate() {
        let (index, number) = (index + 1, number.saturating_add(1));
        let is_skipped = known.get(place + 1).is_none_or(|&(at, next)| at > index && next > number);
        if is_skipped
            && entries[index - 1].line.is_answer()
            && let Some(Entry { line, .. }) = entries.get_mut(index)
            && line.answer.claim == Claim::Count(number as i64)
        {
            line.role = Role::Heading;
            numbered.push((index, number));
        }
    }
}

fn distinct(numbered: &Numbered) -> usize {
    numbered.iter().map(|&(_, number)| number).collect::<FxHashSet<_>>().len()
}

/// `answers` has the places of the entries that are answers.
fn labels_levels(
    series: &Series,
    numbered: &Numbered,
    entries: &[Entry],
    answers: &[usize],
    levels: usize,
) -> bool {
    let before = |index: usize| answers.partition_point(|&at| at < index);
    let ends = numbered.iter().skip(1).map(|&(index, _)| index).chain([entries.len()]);
    let answered: Vec<_> =
        numbered.iter().zip(ends).map(|(&(start, _), end)| before(start) < before(end)).collect();
    // Such as `Level 1 done`.
    let follow_answers = before(numbered[0].0) > 0
        && answered.last() == Some(&false)
        && !numbered.iter().any(|&(at, _)| entries[at].line.answer.is_moves());
    // Such as a banner's `Problem 1`, or `No solution for level 2` among bare answers.
    let is_banner = numbered.len() == 1 && levels > 2 && answers.len() > 2;
    let gives_up = |&(at, _): &(usize, _)| entries[at].line.answer.claim == Claim::Impossible;
    let are_asides =
        is_banner || levels > 1 && answers.len() > numbered.len() && numbered.iter().all(gives_up);
    // A program that is run once for each level calls them all `Case 1`.
    let are_all_first = levels > 2 && numbered.len() == levels && distinct(numbered) == 1;
    let in_range = numbered.iter().filter(|&&(_, number)| number <= levels).count();
    if follow_answers || are_asides || are_all_first || in_range == 0 || !answered.contains(&true) {
        return false;
    }
    let are_most = |count: usize| 2 * count > numbered.len();
    let answered = answered.iter().filter(|&&it| it).count();
    let lead_answers = 2 * answered >= distinct(numbered);
    let rise = numbered.is_sorted_by_key(|&(_, number)| number)
        && in_range == numbered.len()
        && distinct(numbered) > 1;
    let counts = numbered.iter().filter(|&&(index, number)| entries[index].line.rolls == number);
    match series {
        Series::Level(_) => true,
        Series::Step => false,
        Series::Listed => lead_answers && are_most(in_range),
        Series::Other(_) => lead_answers && rise,
        // These may as well count the moves that follow them.
        Series::Bare => {
            are_most(answered) && rise && numbered[0].1 <= 2 && !are_most(counts.count())
        }
    }
}
