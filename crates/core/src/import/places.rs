//! Cells that have no symbol, and that a legend finds among the records: `@spawn=start`, or `@3=start`
//! for the third and fourth of the numbers that have no name.

use super::legend::{CELLS, REST, Sense, is_place};
use super::records::{Field, Pair, Records};
use super::work::Work;
use crate::kit::error::Topic;
use crate::kit::grid::Cell;
use crate::kit::message::messages;
use crate::kit::text::format::Meaning;
use crate::kit::text::place::quoted_name;

pub fn read_places(work: &mut Work) {
    let (legend, records) = (work.legend, &work.board.records);
    for (name, sense) in legend.0.iter().filter(|entry| is_place(&entry.0) && entry.0 != REST) {
        let (fields, pairs) = find(records, &name[1..]);
        let Some(at) = fields.first().map(|field| field.span.start) else { continue };
        for field in &fields {
            work.mark_used(field);
        }
        match (*sense, legend.numbering(CELLS)) {
            (Sense::Ignore, _) => {}
            (Sense::Tile(meaning), Some(numbering)) => {
                for field in &fields {
                    ask_about_words(work, field);
                }
                let has_own = work.has(meaning);
                for (pair, at) in pairs {
                    place(work, pair.cell(numbering), meaning, has_own, at);
                }
            }
            (Sense::Tile(_), None) => {
                work.ask(Topic::Numbering, CELLS, at, "unknown-numbering", say::what_numbering());
            }
            _ => {
                work.ask(Topic::Leftover, name, at, "leftover", say::what_place(quoted_name(name)));
            }
        }
    }
}

/// A word beside a cell may say that the block starts lying.
fn ask_about_words(work: &mut Work, field: &Field) {
    if let Some(word) = field.word()
        && matches!(work.legend.word(word), None | Some(Sense::Open))
    {
        work.ask_word(word, field.span.start);
    }
    field.members().iter().for_each(|member| ask_about_words(work, member));
}

/// The outermost fields of a name, or those of two numbers, and the cells that they give.
pub fn find<'f, 'a>(
    records: &'f Records<'a>,
    name: &str,
) -> (Vec<&'f Field<'a>>, Vec<(Pair, usize)>) {
    if let Ok(number @ 1..) = name.parse::<usize>() {
        return match records.bare_numbers().get(number - 1..=number) {
            Some(&[(a, first), (b, second)]) => {
                (vec![first, second], vec![(Pair::of([a, b]), first.span.start)])
            }
            _ => Default::default(),
        };
    }
    let mut layer: Vec<_> = records.fields.iter().collect();
    while !layer.is_empty() && !layer.iter().any(|field| field.key == name) {
        layer = layer.into_iter().flat_map(Field::members).collect();
    }
    layer.retain(|field| field.key == name);
    let mut pairs = Vec::new();
    for field in &layer {
        add_pairs(field, &|_| true, &mut pairs);
    }
    (layer, pairs)
}

/// Adds the pairs in a field, and the numbers that stand side by side in twos.
pub fn add_pairs(field: &Field, wanted: &dyn Fn(&Field) -> bool, pairs: &mut Vec<(Pair, usize)>) {
    if !wanted(field) {
        return;
    }
    pairs.extend(field.pair().map(|pair| (pair, field.span.start)));
    let mut first = None;
    for member in field.members() {
        match (first.take(), member.bare_number().filter(|_| wanted(member))) {
            (Some((a, at)), Some(b)) => pairs.push((Pair::of([a, b]), at)),
            (None, Some(a)) => first = Some((a, member.span.start)),
            (_, None) => add_pairs(member, wanted, pairs),
        }
    }
}

/// `has_own` is whether the grid has a symbol of this meaning, with which the record must agree.
pub fn place(work: &mut Work, cell: Cell, meaning: Meaning, has_own: bool, at: usize) {
    let is_free = match (work.grid.get(cell), meaning) {
        (Some(found), _) if found == meaning => true,
        (_, Meaning::Start | Meaning::Goal) if has_own => false,
        (Some(Meaning::Floor), _) => true,
        // The goal is often drawn as the hole that it is.
        (Some(Meaning::Void), _) => meaning != Meaning::Start,
        _ => false,
    };
    if !is_free {
        return work.misfit(cell, meaning, at);
    }
    work.grid[cell] = meaning;
    work.findings.roles.push((cell, meaning));
}

messages! {
    lean {
        what_numbering() = "the legend does not say how cells are numbered";
        what_place(name: message) = "the legend does not say what the cells of {name} are";
    }
}
