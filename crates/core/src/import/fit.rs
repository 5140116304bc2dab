//! How well some cells suit a named format, or the legend.

use super::alphabet::{Alphabet, BLANK, Counts, Symbol, is_ground};
use super::formats::{DETECTED, meaning_in};
use super::row::MOST_SLIPS;
use crate::kit::text::format::{Format, Meaning};

/// Numbers of cells, without the blanks.
#[derive(Default)]
pub struct Fit {
    /// `None` for the legend.
    pub format: Option<&'static Format>,
    pub total: usize,
    pub unknown: usize,
    pub ground: usize,
    pub starts: usize,
    pub goals: usize,
    /// The cells that are known only in the other case.
    pub recased: usize,
    /// Whether the start or the goal is there in its own case.
    pub has_landmark: bool,
}

impl Fit {
    pub fn of(counts: &Counts, format: &'static Format) -> Self {
        Self::count(counts, Some(format), &|symbol| meaning_in(format, symbol))
    }

    /// In the format that knows the most cells. A valid board fits only one, or `epfl` and `etf` alike.
    /// For a faulty one this is the format in which the fault is smallest.
    pub fn likeliest(counts: &Counts) -> Self {
        let score = |fit: &Self| {
            let has_own_start = fit.starts > 0 && fit.recased == 0;
            (fit.total - fit.unknown, fit.has_both_ends(), has_own_start, fit.goals == 1)
        };
        let fits = DETECTED.iter().rev().map(|format| Self::of(counts, format));
        fits.max_by_key(score).unwrap_or_default()
    }

    /// In the legend, if there is one, and otherwise the likeliest.
    pub fn best(counts: &Counts, alphabet: &Alphabet) -> Self {
        if alphabet.has_legend {
            Self::count(counts, None, &|symbol| alphabet.meaning(symbol))
        } else {
            Self::likeliest(counts)
        }
    }

    fn count(
        counts: &Counts,
        format: Option<&'static Format>,
        meaning: &dyn Fn(Symbol) -> Option<Meaning>,
    ) -> Self {
        let total = counts.total;
        let mut fit = Self { format, total, unknown: total, ..Self::default() };
        for &(symbol, count) in counts.each.iter().filter(|entry| entry.0 != BLANK) {
            let Some(meaning) = meaning(symbol) else { continue };
            let is_exact = format.is_none_or(|it| Symbol::from(it.symbol(meaning)) == symbol);
            let count_if = |is_so: bool| if is_so { count } else { 0 };
            fit.unknown -= count;
            fit.recased += count_if(!is_exact);
            fit.ground += count_if(is_ground(meaning));
            fit.starts += count_if(meaning == Meaning::Start);
            fit.goals += count_if(meaning == Meaning::Goal);
            fit.has_landmark |= is_exact && matches!(meaning, Meaning::Start | Meaning::Goal);
        }
        fit
    }

    pub const fn has_both_ends(&self) -> bool {
        self.starts > 0 && self.goals > 0
    }

    pub const fn is_exact(&self) -> bool {
        self.unknown + self.recased == 0
    }

    /// Whether all is known but for a slip.
    pub fn is_near(&self) -> bool {
        self.unknown <= MOST_SLIPS.min(self.total / 3)
    }

    /// Whether the cells are a level by themselves.
    pub fn is_level(&self) -> bool {
        self.has_both_ends() && self.is_near()
    }

    /// The same for a word or a lone string, which may just be spelt in a level's letters.
    pub fn is_level_as_word(&self) -> bool {
        self.is_exact() && (1..=2).contains(&self.starts) && self.goals == 1 && self.ground > 0
    }
}
