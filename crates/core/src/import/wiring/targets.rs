//! The cells that a record acts on, each with what the nearest words say of it.

use super::switches::{Named, OWN_NAME, Switch};
use crate::import::legend::{Legend, Numbering, Sense};
use crate::import::records::{Field, Pair, Value};
use crate::kit::edit::Verb;
use crate::kit::grid::Cell;
use crate::kit::text::format::Meaning::{Bridge, Gap};

/// Names could multiply a few records into more targets than there are cells.
pub const MOST_TARGETS: usize = 1 << 22;

#[derive(Clone, Copy, Default)]
pub struct Said {
    pub verb: Option<Verb>,
    /// Of a bridge, as the level starts.
    pub is_present: Option<bool>,
}

pub struct Target {
    pub cell: Cell,
    pub said: Said,
    pub at: usize,
}

#[derive(Default)]
pub struct Found<'a> {
    pub cells: Vec<Target>,
    /// Words that may say something, with their offsets.
    pub unknown: Vec<(&'a str, usize)>,
    /// The records that were named.
    pub bridges: Vec<&'a Field<'a>>,
}

/// Gathers the targets of one record. It gives `None` where the record has neither shape.
pub struct Targets<'n, 'a> {
    legend: &'a Legend,
    named: &'n Named<'a>,
    numbering: Numbering,
    /// Words say nothing of a split tile's targets.
    is_split: bool,
    found: Found<'a>,
}

impl<'n, 'a> Targets<'n, 'a> {
    pub fn new(legend: &'a Legend, named: &'n Named<'a>, numbering: Numbering) -> Self {
        Self { legend, named, numbering, is_split: false, found: Found::default() }
    }

    pub fn of(mut self, switch: &Switch<'a>, is_split: bool) -> Option<Found<'a>> {
        self.is_split = is_split;
        let said = Said { verb: switch.verb, is_present: None };
        self.gather(switch.record, switch.own, said, false).map(|()| self.found)
    }

    pub fn within(mut self, bridge: &'a Field) -> Option<Found<'a>> {
        self.gather(bridge, &[], Said::default(), true).map(|()| self.found)
    }

    fn add(&mut self, pair: Pair, said: Said, at: usize) {
        self.found.cells.push(Target { cell: pair.cell(self.numbering), said, at });
    }

    /// `own` are the members that are no targets. A bridge's record names no other.
    fn gather(
        &mut self,
        field: &'a Field,
        own: &[Field],
        said: Said,
        is_bridge: bool,
    ) -> Option<()> {
        let records = self.named;
        let all =
            if field.members().is_empty() { std::slice::from_ref(field) } else { field.members() };
        let members: Vec<_> =
            all.iter().filter(|it| own.iter().all(|own| own.id != it.id)).collect();
        let said = if self.is_split { said } else { self.words(&members, said, is_bridge)? };
        let is_name = |number: i32| !is_bridge && records.contains_key(&number.to_string());
        let numbers_are_names = members.iter().filter_map(|it| it.bare_number()).all(is_name);
        if !numbers_are_names {
            self.add_numbers(&members, said)?;
        }
        for member in members {
            let (said, names) =
                if is_bridge || (member.bare_number().is_some() && !numbers_are_names) {
                    (said, Vec::new())
                } else {
                    let words = [member.word().unwrap_or(""), member.callee, member.key];
                    let verb = words.into_iter().find_map(|word| self.legend.verb(word));
                    (Said { verb: verb.or(said.verb), ..said }, self.names_in(member))
                };
            if !names.is_empty() && names.iter().all(|name| records.contains_key(name)) {
                for &bridge in names.iter().flat_map(|name| &records[name]) {
                    self.gather(bridge, &[], said, true)?;
                    self.found.bridges.push(bridge);
                    (self.found.cells.len() <= MOST_TARGETS).then_some(())?;
                }
            } else if let Some(pair) = member.pair() {
                self.add(pair, said, member.span.start);
            } else if matches!(member.value, Value::Group(_)) && member.id != field.id {
                self.gather(member, &[], said, is_bridge)?;
            }
        }
        Some(())
    }

    /// What a member may call other records: `"b1"`, `[1, 2]`, or the key in `b1: "on"`.
    fn names_in(&self, member: &Field) -> Vec<String> {
        match member.value {
            Value::Pair(pair) => pair.numbers.map(|number| number.to_string()).into(),
            _ if member.has_key(&OWN_NAME) => Vec::new(),
            Value::Word(word) if self.legend.verb(word).is_some() => vec![member.key.to_owned()],
            Value::Word(word) => vec![word.to_owned()],
            Value::Number(number) if !is_count(member.key) => vec![number.to_string()],
            _ => Vec::new(),
        }
    }

    /// Takes the numbers that have no key in twos. A count of all the cells may stand before them.
    fn add_numbers(&mut self, members: &[&Field], said: Said) -> Option<()> {
        let numbers: Vec<_> =
            members.iter().filter_map(|it| Some((it.bare_number()?, it.span.start))).collect();
        let (count, pairs) = numbers.split_at(numbers.len() % 2);
        let cells_in = |member: &&Field| member.members().len().max(member.pair().is_some().into());
        let cells = pairs.len() / 2 + members.iter().map(cells_in).sum::<usize>();
        for pair in pairs.chunks(2) {
            self.add(Pair::of([pair[0].0, pair[1].0]), said, pair[0].1);
        }
        count.iter().all(|count| count.0 as usize == cells).then_some(())
    }

    /// Adds what the words and flags among some members say. In a bridge's record, `on` and `off` give
    /// its first state, and so does a flag anywhere. `None` if they disagree.
    fn words(&mut self, members: &[&'a Field], outer: Said, is_bridge: bool) -> Option<Said> {
        let mut own = Said::default();
        for member in members {
            let Some((word, flag)) = self.word_in(member, is_bridge) else { continue };
            let (sense, is_so) =
                (self.legend.word(word).unwrap_or(Sense::Open), flag != Some(false));
            match (sense, sense.verb()) {
                (Sense::Open, _) => self.found.unknown.push((word, member.span.start)),
                (Sense::Tile(state @ (Bridge | Gap)), _) if is_bridge => {
                    agree(&mut own.is_present, (state == Bridge) == is_so)?;
                }
                (_, Some(verb @ (Verb::On | Verb::Off))) if is_bridge || flag.is_some() => {
                    agree(&mut own.is_present, (verb == Verb::On) == is_so)?;
                }
                (_, Some(verb)) if is_so && !is_bridge => agree(&mut own.verb, verb)?,
                _ => {}
            }
        }
        Some(Said {
            verb: own.verb.or(outer.verb),
            is_present: own.is_present.or(outer.is_present),
        })
    }

    /// A member's word, or its key and whether that holds. Names and counts say nothing.
    fn word_in(&self, member: &'a Field, is_bridge: bool) -> Option<(&'a str, Option<bool>)> {
        let key = member.key;
        let is_name = |word| self.named.contains_key(word) && self.legend.word(word).is_none();
        let said = match member.value {
            _ if member.has_key(&OWN_NAME) || self.legend.word(key) == Some(Sense::Ignore) => None,
            Value::Word(word) if is_name(word) || (!is_bridge && is_name(key)) => None,
            Value::Word(word) => Some((word, None)),
            Value::Flag(is_so) => Some((key, Some(is_so))),
            Value::Number(name) if !is_bridge && self.named.contains_key(&name.to_string()) => None,
            Value::Number(number) if !is_count(key) => Some((key, Some(number != 0))),
            _ => None,
        };
        said.filter(|(word, _)| !word.is_empty())
    }
}

/// Keeps what is said, unless the opposite was said before.
fn agree<T: Copy + PartialEq>(kept: &mut Option<T>, said: T) -> Option<()> {
    kept.replace(said).is_none_or(|earlier| earlier == said).then_some(())
}

fn is_count(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key == "n" || ["count", "num", "size", "length"].iter().any(|word| key.contains(word))
}
