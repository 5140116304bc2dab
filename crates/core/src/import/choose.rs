//! Which tables are boards, and whose symbols they are in.

use super::alphabet::{Alphabet, BLANK, Counts, Symbol, is_ascii, is_ground};
use super::formats::{BLX, CS404, DETECTED, OWN};
use super::row::MOST_SLIPS;
use super::table::{Origin, Table};
use crate::kit::text::format::{Format, Meaning};

/// Where a board's meanings come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A named format, perhaps with a slip.
    Format(&'static Format),
    Legend,
    /// Nobody has said.
    Unknown,
}

/// A symbol's meaning in a named format, in either case.
pub fn meaning_in(format: &Format, symbol: Symbol) -> Option<Meaning> {
    let is_it =
        |entry: &&(u8, _)| is_ascii(symbol) && entry.0.eq_ignore_ascii_case(&(symbol as u8));
    format.legend.iter().find(is_it).map(|entry| entry.1)
}

/// How well some cells suit a format or the legend.
pub struct Fit {
    total: usize,
    pub unknown: usize,
    ground: usize,
    pub starts: usize,
    pub goals: usize,
    /// The cells that are known only in the other case.
    recased: usize,
    /// Whether the start or the goal is there in its own case.
    pub has_landmark: bool,
}

impl Fit {
    /// With no format, it is the legend's.
    pub fn of(counts: &Counts, format: Option<&Format>, alphabet: &Alphabet) -> Self {
        let mut fit = Self {
            total: counts.total,
            unknown: counts.total,
            ground: 0,
            starts: 0,
            goals: 0,
            recased: 0,
            has_landmark: false,
        };
        for &(symbol, count) in counts.each.iter().filter(|entry| entry.0 != BLANK) {
            let Some(meaning) = format
                .map_or_else(|| alphabet.meaning(symbol), |format| meaning_in(format, symbol))
            else {
                continue;
            };
            let is_exact =
                format.is_none_or(|format| Symbol::from(format.symbol(meaning)) == symbol);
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

    pub const fn is_whole(&self) -> bool {
        self.starts > 0 && self.goals > 0
    }

    const fn is_exact(&self) -> bool {
        self.unknown + self.recased == 0
    }

    fn is_near(&self) -> bool {
        self.unknown <= MOST_SLIPS.min(self.total / 3)
    }
}

/// The format that knows the most cells. A valid board fits only one, or `epfl` and `etf` alike. For
/// a faulty one this is the format in which the fault is smallest.
pub fn likeliest_format(counts: &Counts, alphabet: &Alphabet) -> (&'static Format, Fit) {
    let mut best = (OWN, Fit::of(counts, Some(OWN), alphabet));
    let score = |fit: &Fit| {
        (
            fit.total - fit.unknown,
            fit.is_whole(),
            fit.starts > 0 && fit.recased == 0,
            fit.goals == 1,
        )
    };
    for format in &DETECTED[1..] {
        let fit = Fit::of(counts, Some(format), alphabet);
        if score(&fit) > score(&best.1) {
            best = (format, fit);
        }
    }
    best
}

pub fn fit_of(counts: &Counts, alphabet: &Alphabet) -> Fit {
    if alphabet.has_legend {
        Fit::of(counts, None, alphabet)
    } else {
        likeliest_format(counts, alphabet).1
    }
}

/// Whether some cells are a level by themselves: known but for a slip, with a start and a goal.
pub fn is_whole(counts: &Counts, alphabet: &Alphabet) -> bool {
    let fit = fit_of(counts, alphabet);
    fit.is_whole() && fit.is_near()
}

/// Whether a word, or a lone string, is a level and not just spelt in its letters.
pub fn is_whole_word(counts: &Counts, alphabet: &Alphabet) -> bool {
    let fit = fit_of(counts, alphabet);
    fit.is_exact() && (1..=2).contains(&fit.starts) && fit.goals == 1 && fit.ground > 0
}

/// How sure it is that a table is a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    None,
    /// Only if the text has no other.
    Weak,
    Sure,
}

/// For each table, its key if it is a board. `has_levels` is whether the text has any besides them.
pub fn choose(
    tables: &[&Table],
    named: Option<&'static Format>,
    alphabet: &Alphabet,
    has_levels: bool,
) -> Vec<Option<Key>> {
    let mut judged: Vec<_> = tables.iter().map(|table| judge(table, named, alphabet)).collect();
    let largest = |judged: &[Judged], wanted: &dyn Fn(&Judged) -> bool| {
        judged.iter().filter(|each| wanted(each)).map(|each| each.fit.total).max().unwrap_or(0)
    };
    let largest_sure = largest(&judged, &|each| each.standing == Standing::Sure);
    let has_known =
        has_levels || judged.iter().any(|each| each.standing == Standing::Sure && !each.is_foreign);
    for (index, table) in tables.iter().enumerate().filter(|(_, table)| table.header.is_none()) {
        let Judged { fit, is_foreign, standing, .. } = &mut judged[index];
        // Lines of wiring are made of the same digits as their board, but are fewer.
        let above = tables.get(index.wrapping_sub(1)).filter(|_| table.adjoins);
        let below = tables.get(index + 1).filter(|below| below.adjoins);
        let adjoins_larger = above
            .into_iter()
            .chain(below)
            .any(|other| other.counts.total > fit.total && other.rows.len() > 1);
        let is_level = !*is_foreign
            && fit.goals == usize::from(alphabet.has_goal())
            && 3 * fit.ground >= 2 * fit.total;
        let is_record = table.is_numeric(alphabet)
            && table.is_parted()
            && (adjoins_larger || (2 * fit.total < largest_sure && !is_level));
        // Beside a known level, these are a program's offsets or its expected moves.
        let has_offsets =
            table.counts.sum(&|symbol| !is_ascii(symbol) && alphabet.name(symbol).starts_with('-'))
                > 0;
        let is_data = has_offsets || (!table.is_rectangle() && 2 * fit.unknown > fit.total);
        if is_record || (*is_foreign && has_known && is_data) {
            *standing = Standing::None;
        }
    }
    let has_sure = has_levels || judged.iter().any(|each| each.standing == Standing::Sure);
    let largest_weak = largest(&judged, &|each| each.standing == Standing::Weak);
    let is_board = |each: &&Judged| match each.standing {
        Standing::None => false,
        Standing::Weak => !has_sure && 2 * each.fit.total > largest_weak,
        Standing::Sure => true,
    };
    judged.iter().map(|each| Some(each).filter(is_board).map(|each| each.key)).collect()
}

struct Judged {
    key: Key,
    fit: Fit,
    /// Whether more than a slip of it is unknown.
    is_foreign: bool,
    standing: Standing,
}

fn judge(table: &Table, named: Option<&'static Format>, alphabet: &Alphabet) -> Judged {
    let fit_in = |format| (Some(format), Fit::of(&table.counts, Some(format), alphabet));
    let (is_headed, is_grid) = (table.header.is_some(), table.rows.len() > 1);
    let named = named.or(table.header.and_then(|header| header.format));
    // A level in the making has our symbols and a header, but may lack its start and its goal.
    let is_draft = is_headed && fit_in(OWN).1.is_exact();
    let (format, fit) = match named.or(is_draft.then_some(OWN)) {
        _ if alphabet.has_legend => (None, Fit::of(&table.counts, None, alphabet)),
        Some(format) => fit_in(format),
        None => fit_in(likeliest_format(&table.counts, alphabet).0),
    };
    // Without its first line, a `blx` grid would pass for `cs404` with its fragile tiles for slips.
    let is_blx =
        named.is_none() && format == Some(CS404) && fit.unknown > 0 && fit_in(BLX).1.unknown == 0;
    let is_numeric = table.is_numeric(alphabet);
    // In a board of mixed case, a course's `o` and `x` are not our goal and start.
    let is_one_case =
        fit.unknown == 0 || table.counts.sum(&|symbol| (symbol as u8).is_ascii_uppercase()) == 0;
    let is_large = is_headed || (is_grid && fit.total >= 6);
    let has_landmark = fit.has_landmark
        || (is_one_case && is_large && fit.starts + fit.goals > 0 && fit.goals <= 2);
    let is_whole =
        fit.is_whole() && (fit.recased == 0 || (fit.unknown == 0 && table.origin == Origin::Lines));
    // A level whose start and goal are in a row that has gone wrong, or are given by number.
    let is_bare_floor =
        is_grid && fit.is_exact() && (table.fault.is_some() || !alphabet.has_goal());
    let is_known = fit.is_near()
        && !is_blx
        && (is_whole
            || is_draft
            || (is_headed && has_landmark)
            || (3 * fit.ground >= fit.total && fit.total >= 3 && (has_landmark || is_bare_floor)));
    let standing = match table.origin {
        Origin::Lone
            if is_whole_word(&table.counts, alphabet)
                && table.counts.commonest()[0] > 1
                && !table.is_parted() =>
        {
            Standing::Sure
        }
        Origin::Lone => Standing::None,
        _ if is_headed && (is_known || is_grid || !is_numeric) => Standing::Sure,
        // A few digits are as likely to be cells by number.
        _ if is_known && is_numeric && !(is_grid && table.width() > 2) => Standing::Weak,
        _ if is_known || is_blx => Standing::Sure,
        _ => looks_like_board(table, is_numeric),
    };
    let key = match format {
        None => Key::Legend,
        Some(format) if is_known || named.is_some() || table.origin == Origin::Lone => {
            Key::Format(format)
        }
        Some(_) => Key::Unknown,
    };
    Judged {
        key,
        is_foreign: !is_known && (key == Key::Unknown || 2 * fit.unknown > fit.total),
        fit,
        standing,
    }
}

/// Whether it has the shape and the mix of a board, whatever its symbols mean.
fn looks_like_board(table: &Table, is_numeric: bool) -> Standing {
    let (counts, [first, second]) = (&table.counts, table.counts.commonest());
    let is_mostly_two = 2 * (first + second) >= counts.total;
    match table.rows.len() {
        _ if table.width() < 3 || first < 2 => Standing::None,
        2.. if is_mostly_two && second > 0 && 3 * counts.each.len() <= counts.total => {
            Standing::Sure
        }
        2.. if second > 0 || is_numeric => Standing::Weak,
        1 if is_numeric && second > 0 && table.width() > 3 => Standing::Weak,
        _ => Standing::None,
    }
}
