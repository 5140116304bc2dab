//! Wiring among the records, in two shapes. A record holds a switch's cell and its targets, or else it
//! names other records, which hold the cells and perhaps a first state.

use super::alphabet::{Alphabet, Names};
use super::legend::{CELLS, Numbering, Sense, TARGETS};
use super::records::{Field, Pair, Value};
use super::shape::shown;
use super::work::{Role, Work};
use crate::kit::edit::Verb;
use crate::kit::error::Topic;
use crate::kit::grid::Cell;
use crate::kit::message::messages;
use crate::kit::text::format::Meaning;
use crate::kit::wire::{Effect, Wire};

/// The keys of a record's own cell, and of its own name.
const OWN_CELL: [&str; 10] =
    ["", "at", "pos", "position", "cell", "coord", "location", "switch", "tile", "from"];
const OWN_NAME: [&str; 5] = ["id", "name", "label", "group", "key"];

/// Names could multiply a few records into more targets than there are cells.
const MOST_TARGETS: usize = 1 << 22;

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

pub fn read_wiring(work: &mut Work, alphabet: &Alphabet) {
    let Some((cells, targets)) = work.legend.numbering(CELLS).zip(work.legend.numbering(TARGETS))
    else {
        return;
    };
    let records = &work.board.records;
    let mut reader = WiringReader {
        work,
        alphabet,
        numberings: [cells, targets],
        switches: Vec::new(),
        names: Names::default(),
        named: Vec::new(),
        targets: 0,
    };
    for field in &records.fields {
        reader.sort(field, Said::default());
    }
    for switch in std::mem::take(&mut reader.switches) {
        reader.wire(&switch);
    }
    // A bridge that no switch works stays as it starts.
    for bridge in std::mem::take(&mut reader.named).into_iter().flatten() {
        let mut found = Found::default();
        let is_read = !reader.work.used[bridge.id]
            && bridge.members().iter().any(|member| matches!(member.value, Value::Flag(_)))
            && reader.gather(bridge, &[], Said::default(), true, &mut found).is_some();
        if is_read
            && found.unknown.is_empty()
            && found.targets.iter().all(|target| target.said.is_present.is_some())
        {
            reader.work.mark_used(bridge);
            found.targets.iter().for_each(|target| {
                make_bridge(reader.work, target.cell, target.said.is_present, target.at);
            });
        }
    }
}

/// What the words of a record and of those around it say.
#[derive(Clone, Copy, Default)]
struct Said {
    kind: Option<Meaning>,
    verb: Option<Verb>,
    /// Of a bridge, as the level starts.
    is_present: Option<bool>,
}

struct Switch<'f, 'a> {
    record: &'f Field<'a>,
    cell: Cell,
    /// The members that give that cell.
    own: &'f [Field<'a>],
    said: Said,
}

struct Target {
    cell: Cell,
    said: Said,
    at: usize,
}

#[derive(Default)]
struct Found<'f, 'a> {
    targets: Vec<Target>,
    /// Words that may say something, with their offsets.
    unknown: Vec<(&'a str, usize)>,
    bridges: Vec<&'f Field<'a>>,
}

struct WiringReader<'r, 'f, 'a> {
    work: &'r mut Work<'f, 'a>,
    alphabet: &'r Alphabet,
    /// Of switches, and of their targets.
    numberings: [Numbering; 2],
    switches: Vec<Switch<'f, 'a>>,
    /// The names of the other records, and those of each name.
    names: Names,
    named: Vec<Vec<&'f Field<'a>>>,
    targets: usize,
}

impl<'f, 'a> WiringReader<'_, 'f, 'a> {
    fn sense(&self, word: &str) -> Option<Sense> {
        (!word.is_empty()).then(|| self.work.legend.word(word)).flatten()
    }

    /// Adds what a field's key and callee say.
    fn with_names(&self, field: &Field, mut said: Said) -> Said {
        for sense in [field.key, field.callee].into_iter().filter_map(|name| self.sense(name)) {
            said.kind = sense.mechanism().or(said.kind);
            said.verb = sense.verb().or(said.verb);
        }
        said
    }

    /// Sorts a field, or else those inside it, into switches and records that a switch may name.
    fn sort(&mut self, field: &'f Field<'a>, outer: Said) {
        if self.work.used[field.id] {
            return;
        }
        let said = self.with_names(field, outer);
        if let Some(switch) = self.switch(field, said) {
            return self.switches.push(switch);
        }
        let mut has_cells = false;
        field.visit(&mut |each| has_cells |= matches!(each.value, Value::Pair(_)));
        if !has_cells && field.members().iter().all(|member| member.members().is_empty()) {
            return;
        }
        self.add_name(field.key, field);
        for (index, member) in field.members().iter().enumerate() {
            let is_name = is_among(member.key, &OWN_NAME) || (index == 0 && member.key.is_empty());
            match member.value {
                Value::Word(name) if is_name => self.add_name(name, field),
                Value::Number(name) if is_name && !member.key.is_empty() => {
                    self.add_name(&name.to_string(), field);
                }
                _ => self.sort(member, said),
            }
        }
    }

    fn add_name(&mut self, name: &str, field: &'f Field<'a>) {
        if !name.is_empty() {
            let index = self.names.insert_full(name.to_owned()).0;
            self.named.resize_with(self.names.len(), Vec::new);
            self.named[index].push(field);
        }
    }

    /// A record is a switch if its own cell has a switch's symbol, or is floor and its words say so.
    fn switch(&self, record: &'f Field<'a>, mut said: Said) -> Option<Switch<'f, 'a>> {
        let members = record.members();
        let pair_of = |member: &Field| match member.value {
            Value::Pair(pair) if !self.work.used[member.id] => Some(pair),
            _ => None,
        };
        let is_marked = |pair: Pair| {
            self.work.sense_at(pair.cell(self.numberings[0])).is_some_and(Sense::may_be_wired)
        };
        let pairs = || {
            members
                .iter()
                .enumerate()
                .filter_map(|(index, member)| Some((index, pair_of(member)?, member.key)))
        };
        let first_number = members
            .iter()
            .position(|member| member.bare_number().is_some() && !self.work.used[member.id]);
        let numbers = first_number.and_then(|index| {
            let pair =
                Pair::of([members[index].bare_number()?, members.get(index + 1)?.bare_number()?]);
            pairs().all(|(other, ..)| other > index).then_some((pair, &members[index..index + 2]))
        });
        let (pair, own) = numbers.or_else(|| {
            let is_only = pairs().count() == 1;
            let (index, pair, _) = pairs()
                .find(|each| is_among(each.2, &OWN_CELL))
                .or_else(|| pairs().find(|each| is_only || is_marked(each.1)))?;
            Some((pair, &members[index..=index]))
        })?;
        for member in members {
            let kind = match member.value {
                Value::Word(word) if !is_among(member.key, &OWN_NAME) => {
                    self.sense(word).and_then(Sense::mechanism)
                }
                Value::Flag(is_so) => {
                    match (self.sense(member.key).and_then(Sense::mechanism), is_so) {
                        (kind, true) => kind,
                        (Some(Meaning::Heavy), false) => Some(Meaning::Soft),
                        (Some(Meaning::Soft), false) => Some(Meaning::Heavy),
                        _ => None,
                    }
                }
                _ => None,
            };
            // A split tile may have a weight too, which means nothing.
            said.kind =
                if said.kind == Some(Meaning::Split) { said.kind } else { kind.or(said.kind) };
        }
        let cell = pair.cell(self.numberings[0]);
        let is_unmarked = said.kind.is_some() && self.work.grid.get(cell) == Some(Meaning::Floor);
        (is_marked(pair) || is_unmarked).then_some(Switch { record, cell, own, said })
    }

    /// A record of another shape is left unused, and so becomes a leftover.
    fn wire(&mut self, &Switch { record, cell, own, said }: &Switch<'f, 'a>) -> Option<()> {
        let (symbol, at) = (self.work.sense_at(cell)?, record.span.start);
        let is_split = [symbol.mechanism(), said.kind].contains(&Some(Meaning::Split));
        let mut found = Found::default();
        self.gather(
            record,
            own,
            Said {
                kind: said.kind.filter(|_| !is_split).or(is_split.then_some(Meaning::Split)),
                ..said
            },
            false,
            &mut found,
        )?;
        self.targets += found.targets.len();
        (!found.targets.is_empty() && self.targets <= MOST_TARGETS).then_some(())?;
        let is_settled = symbol != Sense::Open && found.unknown.is_empty();
        let lacks_verb = symbol.verb().is_none()
            && found.targets.iter().any(|target| target.said.verb.is_none());
        let effect = match &found.targets[..] {
            [active, idle] if is_split => Effect::Split([active.cell, idle.cell]),
            _ if is_split || (lacks_verb && is_settled && !symbol.may_be_wired()) => return None,
            targets => Effect::Switch(actions(targets, symbol.verb())?),
        };
        let kind = if is_split { Some(Meaning::Split) } else { symbol.mechanism().or(said.kind) };
        let is_consistent = symbol
            .mechanism()
            .zip(said.kind)
            .is_none_or(|(drawn, named)| drawn == named || drawn == Meaning::Split);
        is_consistent.then_some(())?;

        let work = &mut *self.work;
        for field in found.bridges.iter().chain([&record]) {
            work.mark_used(field);
        }
        if !is_split {
            found.unknown.iter().for_each(|&(word, at)| work.ask_word(word, at));
            found.targets.iter().for_each(|target| {
                make_bridge(work, target.cell, target.said.is_present, target.at);
            });
        }
        if is_settled && !is_split && (lacks_verb || kind.is_none()) {
            let name = self.alphabet.name(work.symbol_at(cell)?);
            let message = if kind.is_none() {
                say::what_weight(shown(&name))
            } else {
                say::what_verb(shown(&name))
            };
            work.ask(Topic::Symbol, &name, at, "not-wired", message);
        }
        work.grid[cell] = kind.unwrap_or(Meaning::Soft);
        work.findings.roles.push((
            cell,
            said.kind
                .filter(|_| is_split || !lacks_verb || !found.unknown.is_empty())
                .map_or(Role::Wired, Role::Is),
        ));
        work.lines
            .wires_at
            .push([at].into_iter().chain(found.targets.iter().map(|target| target.at)).collect());
        work.lines.wires.push(Wire { at: cell, effect });
        Some(())
    }

    /// Gathers the targets in a field, each with what the nearest words say of it.
    fn gather(
        &self,
        field: &'f Field<'a>,
        own: &[Field],
        outer: Said,
        is_bridge: bool,
        found: &mut Found<'f, 'a>,
    ) -> Option<()> {
        let members =
            if field.members().is_empty() { std::slice::from_ref(field) } else { field.members() };
        let others = || members.iter().filter(|member| !own.iter().any(|own| own.id == member.id));
        let said = self.words(&mut others(), outer, is_bridge, found)?;
        let numbers: Vec<_> = others()
            .filter_map(|member| Some((member.bare_number()?, member.span.start)))
            .collect();
        if is_bridge || !numbers.iter().all(|(number, _)| self.names.contains(&number.to_string()))
        {
            // A count may stand before the cells.
            let cells = others()
                .map(|member| {
                    member.members().len().max(matches!(member.value, Value::Pair(_)).into())
                })
                .sum::<usize>();
            let (count, pairs) = numbers.split_at(numbers.len() % 2);
            count.iter().all(|count| count.0 as usize == pairs.len() / 2 + cells).then_some(())?;
            for pair in pairs.chunks(2) {
                found.targets.push(Target {
                    cell: Pair::of([pair[0].0, pair[1].0]).cell(self.numberings[1]),
                    said,
                    at: pair[0].1,
                });
            }
        }
        for member in others().filter(|member| {
            !is_among(member.key, &OWN_NAME)
                || matches!(member.value, Value::Group(_) | Value::Pair(_))
        }) {
            let said = if is_bridge {
                said
            } else {
                Said { kind: said.kind, ..self.with_names(member, said) }
            };
            let mut names = match member.value {
                Value::Word(word) if self.sense(word).and_then(Sense::verb).is_some() => {
                    vec![member.key.to_owned()]
                }
                Value::Word(word) => vec![word.to_owned()],
                Value::Number(_) if !member.key.is_empty() && is_count(member.key) => Vec::new(),
                Value::Number(number) => vec![number.to_string()],
                Value::Pair(pair) => pair.numbers.map(|number| number.to_string()).into(),
                _ => Vec::new(),
            };
            if is_bridge
                || !names.iter().all(|name| self.names.contains(name))
                || (member.bare_number().is_some()
                    && !numbers.iter().all(|(number, _)| self.names.contains(&number.to_string())))
            {
                names.clear();
            }
            match member.value {
                Value::Pair(pair) if names.is_empty() => found.targets.push(Target {
                    cell: pair.cell(self.numberings[1]),
                    said,
                    at: member.span.start,
                }),
                Value::Group(_) if member.id != field.id => {
                    self.gather(member, &[], said, is_bridge, found)?;
                }
                _ => {}
            }
            let verb = if let Value::Word(word) = member.value {
                self.sense(word).and_then(Sense::verb)
            } else {
                None
            };
            for &bridge in names
                .iter()
                .filter_map(|name| self.names.get_index_of(name))
                .flat_map(|index| &self.named[index])
            {
                self.gather(bridge, &[], Said { verb: verb.or(said.verb), ..said }, true, found)?;
                found.bridges.push(bridge);
                (found.targets.len() <= MOST_TARGETS).then_some(())?;
            }
        }
        Some(())
    }

    /// Adds what the words and flags among some members say. In a bridge's record, `on` and `off` give
    /// its first state, and so does a flag anywhere. `None` if they disagree.
    fn words(
        &self,
        members: &mut dyn Iterator<Item = &'f Field<'a>>,
        outer: Said,
        is_bridge: bool,
        found: &mut Found<'f, 'a>,
    ) -> Option<Said> {
        let mut own = Said::default();
        for member in members
            .filter(|member| !is_among(member.key, &OWN_NAME) && outer.kind != Some(Meaning::Split))
        {
            let (word, is_so) = match member.value {
                Value::Word(word) if self.names.contains(word) && self.sense(word).is_none() => {
                    continue;
                }
                Value::Word(_)
                    if !is_bridge
                        && self.names.contains(member.key)
                        && self.sense(member.key).is_none() =>
                {
                    continue;
                }
                Value::Word(word) => (word, None),
                Value::Flag(is_so) => (member.key, Some(is_so)),
                Value::Number(_) if member.key.is_empty() || is_count(member.key) => continue,
                Value::Number(number) if !is_bridge && self.names.contains(&number.to_string()) => {
                    continue;
                }
                Value::Number(number) => (member.key, Some(number != 0)),
                _ => continue,
            };
            let is_ignored = self.sense(member.key) == Some(Sense::Ignore);
            let state = match (self.sense(word), is_so) {
                _ if is_ignored || word.is_empty() => continue,
                (None | Some(Sense::Open), _) => {
                    found.unknown.push((word, member.span.start));
                    continue;
                }
                (Some(Sense::Tile(meaning @ (Meaning::Bridge | Meaning::Gap))), _) if is_bridge => {
                    (meaning == Meaning::Bridge) == is_so.unwrap_or(true)
                }
                (Some(sense), _) => match sense.verb() {
                    Some(verb @ (Verb::On | Verb::Off)) if is_bridge || is_so.is_some() => {
                        (verb == Verb::On) == is_so.unwrap_or(true)
                    }
                    Some(verb) if is_so != Some(false) && !is_bridge => {
                        own.verb
                            .replace(verb)
                            .is_none_or(|earlier| earlier == verb)
                            .then_some(())?;
                        continue;
                    }
                    _ => continue,
                },
            };
            own.is_present.replace(state).is_none_or(|earlier| earlier == state).then_some(())?;
        }
        Some(Said {
            verb: own.verb.or(outer.verb),
            is_present: own.is_present.or(outer.is_present),
            ..outer
        })
    }
}

fn is_count(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key == "n" || ["count", "num", "size", "length"].iter().any(|word| key.contains(word))
}

/// One verb for each cell. A record may name a cell twice, but not with two verbs.
fn actions(targets: &[Target], drawn: Option<Verb>) -> Option<Vec<(Verb, Cell)>> {
    let mut actions: Vec<(Verb, Cell)> = Vec::new();
    for target in targets {
        drawn.zip(target.said.verb).is_none_or(|(drawn, said)| drawn == said).then_some(())?;
        // Without one there is a question, and this is only for the picture.
        let verb = target.said.verb.or(drawn).unwrap_or(Verb::Toggle);
        match actions.iter().rev().take(256).find(|action| action.1 == target.cell) {
            Some(earlier) => (earlier.0 == verb).then_some(())?,
            None => actions.push((verb, target.cell)),
        }
    }
    Some(actions)
}

/// Wiring makes a bridge of floor or void, and a first state that the file gives overrides the symbol's.
pub fn make_bridge(work: &mut Work, cell: Cell, is_present: Option<bool>, at: usize) {
    let is_drawn = match work.grid.get(cell) {
        Some(Meaning::Floor | Meaning::Bridge) => true,
        Some(Meaning::Void | Meaning::Gap) => false,
        _ => return work.misfit(cell, Meaning::Bridge, at),
    };
    work.grid[cell] = if is_present.unwrap_or(is_drawn) { Meaning::Bridge } else { Meaning::Gap };
    work.findings.roles.push((cell, Role::Bridge(is_present.is_some())));
}

messages! {
    lean {
        what_weight(symbol: message) = "neither the file nor the legend says whether {symbol} is soft or heavy";
        what_verb(symbol: message) = "neither the file nor the legend says what the switch {symbol} does";
    }
}
