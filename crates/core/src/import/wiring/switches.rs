//! Sorting the records into switches, and those that a switch may name.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::import::legend::{Numbering, Sense};
use crate::import::records::{Field, Pair, Value};
use crate::import::work::Work;
use crate::kit::edit::Verb;
use crate::kit::grid::Cell;
use crate::kit::text::format::Meaning::{self, Floor, Heavy, Soft, Split};

/// The keys of a record's own cell, and of its own name.
const OWN_CELL: [&str; 10] =
    ["", "at", "pos", "position", "cell", "coord", "location", "switch", "tile", "from"];
pub const OWN_NAME: [&str; 5] = ["id", "name", "label", "group", "key"];

/// The records that are no switches, by each of their names.
pub type Named<'a> = IndexMap<String, Vec<&'a Field<'a>>, FxBuildHasher>;

pub struct Switch<'a> {
    pub record: &'a Field<'a>,
    pub cell: Cell,
    /// The members that give that cell.
    pub own: &'a [Field<'a>],
    /// What its words and the names around it say that it is, and that it does.
    pub kind: Option<Meaning>,
    pub verb: Option<Verb>,
}

pub fn find_switches<'a>(work: &Work<'a>, numbering: Numbering) -> (Vec<Switch<'a>>, Named<'a>) {
    let mut sorter = Sorter { work, numbering, switches: Vec::new(), named: Named::default() };
    work.board.records.fields.iter().for_each(|field| sorter.sort(field, None, None));
    (sorter.switches, sorter.named)
}

struct Sorter<'w, 'a> {
    work: &'w Work<'a>,
    numbering: Numbering,
    switches: Vec<Switch<'a>>,
    named: Named<'a>,
}

impl<'a> Sorter<'_, 'a> {
    /// Sorts a field, or else those inside it. The kind and the verb are from the names around it.
    fn sort(&mut self, field: &'a Field, kind: Option<Meaning>, verb: Option<Verb>) {
        let legend = self.work.legend;
        if self.work.used[field.id] {
            return;
        }
        let kind = legend.mechanism(field.callee).or(legend.mechanism(field.key)).or(kind);
        let verb = legend.verb(field.callee).or(legend.verb(field.key)).or(verb);
        if let Some(switch) = self.switch(field, kind, verb) {
            return self.switches.push(switch);
        }
        let may_have_cells =
            |member: &Field| member.pair().is_some() || !member.members().is_empty();
        if field.pair().is_none() && !field.members().iter().any(may_have_cells) {
            return;
        }
        self.add_name(field.key, field);
        for (index, member) in field.members().iter().enumerate() {
            let has_name_key = member.has_key(&OWN_NAME);
            match member.value {
                Value::Word(name) if has_name_key || (index == 0 && member.key.is_empty()) => {
                    self.add_name(name, field);
                }
                Value::Number(name) if has_name_key => self.add_name(&name.to_string(), field),
                _ => self.sort(member, kind, verb),
            }
        }
    }

    fn add_name(&mut self, name: &str, field: &'a Field) {
        if !name.is_empty() {
            self.named.entry(name.to_owned()).or_default().push(field);
        }
    }

    /// A record is a switch if its own cell has a switch's symbol, or is floor and its words say so.
    fn switch(
        &self,
        record: &'a Field,
        mut kind: Option<Meaning>,
        verb: Option<Verb>,
    ) -> Option<Switch<'a>> {
        let (pair, own) = self.own_cell(record.members())?;
        for member in record.members() {
            // A split tile may have a weight too, which means nothing.
            if kind != Some(Split) {
                kind = self.kind_in(member).or(kind);
            }
        }
        let cell = pair.cell(self.numbering);
        let is_unmarked = kind.is_some() && self.work.grid.get(cell) == Some(Floor);
        (self.is_marked(pair) || is_unmarked).then_some(Switch { record, cell, own, kind, verb })
    }

    /// Two numbers that lead the cells, or else the pair that its key or its symbol picks out.
    fn own_cell(&self, members: &'a [Field]) -> Option<(Pair, &'a [Field<'a>])> {
        let free = || members.iter().enumerate().filter(|(_, member)| !self.work.used[member.id]);
        let pairs = || free().filter_map(|(index, member)| Some((index, member.pair()?)));
        if let Some((index, first)) = free().find_map(|(at, it)| Some((at, it.bare_number()?)))
            && let Some(second) = members.get(index + 1).and_then(Field::bare_number)
            && pairs().all(|(other, _)| other > index)
        {
            return Some((Pair::of([first, second]), &members[index..index + 2]));
        }
        let is_only = pairs().count() == 1;
        let (index, pair) = pairs()
            .find(|&(index, _)| members[index].has_key(&OWN_CELL))
            .or_else(|| pairs().find(|&(_, pair)| is_only || self.is_marked(pair)))?;
        Some((pair, &members[index..=index]))
    }

    fn is_marked(&self, pair: Pair) -> bool {
        self.work.sense_at(pair.cell(self.numbering)).is_some_and(Sense::may_be_wired)
    }

    /// What a word such as `heavy`, or a flag such as `heavy: false`, makes of its record.
    fn kind_in(&self, member: &Field) -> Option<Meaning> {
        let legend = self.work.legend;
        match member.value {
            Value::Word(word) if !member.has_key(&OWN_NAME) => legend.mechanism(word),
            Value::Flag(is_so) => match (legend.mechanism(member.key)?, is_so) {
                (kind, true) => Some(kind),
                (Heavy, false) => Some(Soft),
                (Soft, false) => Some(Heavy),
                _ => None,
            },
            _ => None,
        }
    }
}
