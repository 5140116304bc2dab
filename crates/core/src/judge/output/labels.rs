//! Which of an output's numbers say what level an answer is for.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::entries::Entry;
use super::words::Series;

/// The entries that have a number of one series: each by its place, with that number.
type Numbered = Vec<(usize, usize)>;

/// Sets the labels, counted from 1. Where steps are joined, their bare numbers are no labels.
pub fn label(entries: &mut [Entry], levels: usize, has_steps: bool) {
    let mut all = IndexMap::<_, Numbered, FxBuildHasher>::default();
    for (index, entry) in entries.iter().enumerate() {
        if let Some(tag) = &entry.line.tag
            && !(has_steps
                && entry.line.is_step()
                && matches!(tag.series, Series::Bare | Series::Listed))
        {
            all.entry(tag.series.clone()).or_default().push((index, tag.number));
        }
    }
    // `Level 1` and `Stage 2` are one series, but not `Level 1` and `Map 5 7`.
    let named = all.iter().filter(|(series, _)| matches!(series, Series::Level(_)));
    let mut together: Numbered = named.flat_map(|(_, numbered)| numbered.clone()).collect();
    together.sort_unstable();
    if !together.is_empty() && together.is_sorted_by(|a, b| b.1.checked_sub(a.1) == Some(1)) {
        all.insert(Series::Level(String::new()), together);
    }
    let usable = all
        .into_iter()
        .filter(|(series, numbered)| labels_levels(series, numbered, entries, levels));
    let best = usable
        .rev()
        .max_by_key(|(series, numbered)| (matches!(series, Series::Level(_)), distinct(numbered)));
    let Some((_, numbered)) = best else { return };
    let from_zero = usize::from(numbered.iter().any(|&(_, number)| number == 0));
    for (index, number) in numbered {
        entries[index].label = Some(number.saturating_add(from_zero));
    }
}

fn distinct(numbered: &Numbered) -> usize {
    numbered.iter().map(|&(_, number)| number).collect::<FxHashSet<_>>().len()
}

fn labels_levels(series: &Series, numbered: &Numbered, entries: &[Entry], levels: usize) -> bool {
    let has_answer = |entries: &[Entry]| entries.iter().any(|entry| entry.line.is_answer());
    let ends = numbered.iter().skip(1).map(|&(index, _)| index).chain([entries.len()]);
    let answered: Vec<_> = numbered
        .iter()
        .zip(ends)
        .map(|(&(start, _), end)| has_answer(&entries[start..end]))
        .collect();
    // Such as `Level 1 done`.
    let follow_answers = has_answer(&entries[..numbered[0].0]) && answered.last() == Some(&false);
    // A program that is run once for each level calls them all `Case 1`.
    let are_all_first = levels > 2 && numbered.len() == levels && distinct(numbered) == 1;
    let in_range = numbered.iter().filter(|&&(_, number)| number <= levels).count();
    if follow_answers || are_all_first || in_range == 0 || !answered.contains(&true) {
        return false;
    }
    let are_most = |count: usize| 2 * count > numbered.len();
    let lead_answers = 2 * answered.iter().filter(|&&it| it).count() >= distinct(numbered);
    let rise =
        numbered.is_sorted_by(|a, b| a.1 < b.1) && in_range == numbered.len() && in_range > 1;
    let counts = numbered.iter().filter(|&&(index, number)| entries[index].line.rolls == number);
    match series {
        Series::Level(_) => true,
        Series::Step => false,
        Series::Listed => lead_answers && are_most(in_range),
        Series::Other(_) => lead_answers && rise,
        // These may as well count the moves that follow them.
        Series::Bare => lead_answers && rise && numbered[0].1 <= 1 && !are_most(counts.count()),
    }
}
