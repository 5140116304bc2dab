//! Which tables are boards, and whose symbols they are in. Each is judged by itself, and then
//! against the others.

use super::alphabet::{Alphabet, ascii};
use super::fit::Fit;
use super::formats::{BLX, CS404, OWN};
use super::table::{Origin, Table};
use crate::kit::text::format::Format;

/// Where a board's meanings come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A named format, perhaps with a slip.
    Format(&'static Format),
    Legend,
    /// Nobody has said.
    Unknown,
}

impl Key {
    pub const fn format(self) -> Option<&'static Format> {
        if let Self::Format(format) = self { Some(format) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IsBoard {
    No,
    /// Only if the text has no other.
    Perhaps,
    Yes,
}

struct Candidate {
    key: Key,
    fit: Fit,
    /// Whether more than a slip of it is unknown.
    is_foreign: bool,
    is_board: IsBoard,
}

/// For each table, its key if it is a board. `has_levels` is whether the text has any besides them.
pub fn choose(
    tables: &[&Table],
    named: Option<&'static Format>,
    alphabet: &Alphabet,
    has_levels: bool,
) -> Vec<Option<Key>> {
    let mut all: Vec<_> = tables.iter().map(|table| judge(table, named, alphabet)).collect();
    let largest_board = largest(&all, IsBoard::Yes).unwrap_or(0);
    let is_known =
        |candidate: &Candidate| candidate.is_board == IsBoard::Yes && !candidate.is_foreign;
    let has_known = has_levels || all.iter().any(is_known);
    for (index, (table, candidate)) in tables.iter().zip(&mut all).enumerate() {
        let Candidate { fit, is_foreign, is_board, .. } = candidate;
        let has_its_goal = fit.goals == usize::from(alphabet.has_goal());
        let is_level = !*is_foreign && has_its_goal && 3 * fit.ground >= 2 * fit.total;
        // Lines of wiring are made of the same digits as their board, but are fewer.
        let is_small =
            (2 * fit.total < largest_board && !is_level) || adjoins_larger(tables, index);
        let is_wiring = is_small && table.is_parted() && table.is_numeric(alphabet);
        let is_data = has_known && *is_foreign && is_programs_data(table, fit, alphabet);
        if table.header.is_none() && (is_wiring || is_data) {
            *is_board = IsBoard::No;
        }
    }
    let has_board = has_levels || largest(&all, IsBoard::Yes).is_some();
    let largest_other = largest(&all, IsBoard::Perhaps).unwrap_or(0);
    let is_chosen = |candidate: &Candidate| match candidate.is_board {
        IsBoard::No => false,
        IsBoard::Perhaps => !has_board && 2 * candidate.fit.total > largest_other,
        IsBoard::Yes => true,
    };
    all.iter().map(|candidate| is_chosen(candidate).then_some(candidate.key)).collect()
}

/// The most cells that one of this verdict has.
fn largest(all: &[Candidate], is_board: IsBoard) -> Option<usize> {
    all.iter().filter(|each| each.is_board == is_board).map(|each| each.fit.total).max()
}

fn adjoins_larger(tables: &[&Table], index: usize) -> bool {
    let table = tables[index];
    let above = tables[..index].last().filter(|_| table.adjoins);
    let below = tables.get(index + 1).filter(|below| below.adjoins);
    let is_larger =
        |other: &&Table| other.counts.total > table.counts.total && other.rows.len() > 1;
    above.is_some_and(is_larger) || below.is_some_and(is_larger)
}

/// Whether it is like a program's offsets, or its expected moves.
fn is_programs_data(table: &Table, fit: &Fit, alphabet: &Alphabet) -> bool {
    let is_negative = |symbol| ascii(symbol).is_none() && alphabet.name(symbol).starts_with('-');
    table.counts.sum(&is_negative) > 0 || (!table.is_rectangle() && 2 * fit.unknown > fit.total)
}

fn judge(table: &Table, named: Option<&'static Format>, alphabet: &Alphabet) -> Candidate {
    let counts = &table.counts;
    let (is_headed, is_grid) = (table.header.is_some(), table.rows.len() > 1);
    let named = named.or(table.header.and_then(|header| header.format));
    // A level in the making has our symbols and a header, but may lack its start and its goal.
    let is_draft = is_headed && Fit::of(counts, OWN).is_exact();
    let fit = match named.or(is_draft.then_some(OWN)) {
        Some(format) if !alphabet.has_legend => Fit::of(counts, format),
        _ => Fit::best(counts, alphabet),
    };
    // Without its first line, a `blx` grid would pass for `cs404` with its fragile tiles for slips.
    let is_blx = named.is_none()
        && fit.format == Some(CS404)
        && fit.unknown > 0
        && Fit::of(counts, BLX).unknown == 0;
    let is_known = fit.is_near() && !is_blx && (is_draft || is_like_level(table, &fit, alphabet));
    let is_numeric = table.is_numeric(alphabet);
    let is_board = if table.origin == Origin::Lone {
        let is_level = Fit::best(counts, alphabet).is_level_as_word();
        let is_row = counts.commonest()[0] > 1 && !table.is_parted();
        if is_level && is_row { IsBoard::Yes } else { IsBoard::No }
    } else if is_headed && (is_known || is_grid || !is_numeric) {
        IsBoard::Yes
    } else if is_known && is_numeric && !(is_grid && table.width() > 2) {
        // A few digits are as likely to be cells by number.
        IsBoard::Perhaps
    } else if is_known || is_blx {
        IsBoard::Yes
    } else {
        by_looks(table, is_numeric)
    };
    let key = match fit.format {
        None => Key::Legend,
        Some(format) if is_known || named.is_some() => Key::Format(format),
        Some(_) => Key::Unknown,
    };
    let is_foreign = key == Key::Unknown || 2 * fit.unknown > fit.total;
    Candidate { key, fit, is_foreign, is_board }
}

/// Whether a table in known symbols has a start and a goal, or enough else of a level to lack them.
fn is_like_level(table: &Table, fit: &Fit, alphabet: &Alphabet) -> bool {
    let (is_headed, is_grid) = (table.header.is_some(), table.rows.len() > 1);
    let is_own_case = fit.recased == 0 || (fit.unknown == 0 && table.origin == Origin::Lines);
    // In a board of mixed case, a course's `o` and `x` are not our goal and start.
    let is_upper_case = |symbol| ascii(symbol).is_some_and(|byte| byte.is_ascii_uppercase());
    let is_one_case = fit.unknown == 0 || table.counts.sum(&is_upper_case) == 0;
    let is_large = is_headed || (is_grid && fit.total >= 6);
    let has_landmark = fit.has_landmark
        || (is_one_case && is_large && fit.starts + fit.goals > 0 && fit.goals <= 2);
    // A level whose start and goal are in a row that has gone wrong, or are given by number.
    let is_bare_floor =
        is_grid && fit.is_exact() && (table.fault.is_some() || !alphabet.has_goal());
    let has_ground = 3 * fit.ground >= fit.total && fit.total >= 3;
    (fit.has_both_ends() && is_own_case)
        || (has_landmark && (is_headed || has_ground))
        || (is_bare_floor && has_ground)
}

/// Whether it has the shape and the mix of a board, whatever its symbols mean.
pub fn by_looks(table: &Table, is_numeric: bool) -> IsBoard {
    let (counts, [first, second]) = (&table.counts, table.counts.commonest());
    let is_mostly_two = second > 0 && 2 * (first + second) >= counts.total;
    match table.rows.len() {
        _ if table.width() < 3 || first < 2 => IsBoard::No,
        2.. if is_mostly_two && 3 * counts.each.len() <= counts.total => IsBoard::Yes,
        2.. if second > 0 || is_numeric => IsBoard::Perhaps,
        1 if is_numeric && second > 0 && table.width() > 3 => IsBoard::Perhaps,
        _ => IsBoard::No,
    }
}
