//! Wiring among the records, in two shapes. A record holds a switch's cell and its targets, or else it
//! names other records, which hold the cells and perhaps a first state.

mod switches;
mod targets;

use self::switches::{Named, Switch, find_switches};
use self::targets::{MOST_TARGETS, Target, Targets};
use super::legend::{CELLS, Numbering, Sense, TARGETS};
use super::records::{Field, Value};
use super::work::{MOST_QUESTIONS, Work};
use crate::kit::edit::Verb;
use crate::kit::error::Topic;
use crate::kit::grid::{Cell, Grid};
use crate::kit::message::messages;
use crate::kit::text::format::Meaning::{Bridge, Floor, Gap, Heavy, Soft, Split, Void};
use crate::kit::wire::{Effect, Wire};

pub fn read_wiring(work: &mut Work) {
    let [Some(cells), Some(targets)] = [CELLS, TARGETS].map(|name| work.legend.numbering(name))
    else {
        return;
    };
    let (switches, named) = find_switches(work, cells);
    let mut wiring = Wiring { work, named: &named, numbering: targets, targets: 0 };
    for switch in &switches {
        wiring.wire(switch);
    }
    for bridge in named.values().flatten() {
        wiring.keep_bridge(bridge);
    }
}

struct Wiring<'w, 'a> {
    work: &'w mut Work<'a>,
    named: &'w Named<'a>,
    /// Of the targets.
    numbering: Numbering,
    /// How many there have been so far.
    targets: usize,
}

impl<'a> Wiring<'_, 'a> {
    /// A record of another shape is left unused, and so becomes a leftover.
    fn wire(&mut self, switch: &Switch<'a>) -> Option<()> {
        let (work, cell, at) = (&mut *self.work, switch.cell, switch.record.span.start);
        let symbol = work.sense_at(cell)?;
        let kind = match (symbol.mechanism(), switch.kind) {
            (Some(drawn), Some(said)) if drawn != said && drawn != Split => return None,
            (drawn, said) => drawn.or(said),
        };
        let is_split = kind == Some(Split);
        let found = Targets::new(work.legend, self.named, self.numbering).of(switch, is_split)?;
        self.targets += found.cells.len();
        (!found.cells.is_empty() && self.targets <= MOST_TARGETS).then_some(())?;
        let is_settled = symbol != Sense::Open && found.unknown.is_empty();
        let lacks_verb = !is_split
            && symbol.verb().is_none()
            && found.cells.iter().any(|target| target.said.verb.is_none());
        let effect = match &found.cells[..] {
            [active, idle] if is_split => Effect::Split([active.cell, idle.cell]),
            _ if is_split || (lacks_verb && is_settled && !symbol.may_be_wired()) => return None,
            targets => Effect::Switch(actions(targets, symbol.verb())?),
        };

        work.mark_used(switch.record);
        found.bridges.iter().for_each(|bridge| work.mark_used(bridge));
        found.unknown.iter().for_each(|&(word, at)| work.ask_word(word, at));
        if !is_split {
            make_bridges(work, &found.cells);
        }
        if is_settled && kind.is_none() {
            work.ask_switch(cell, at, say::what_weight);
        } else if is_settled && lacks_verb {
            work.ask_switch(cell, at, say::what_verb);
        }
        work.grid[cell] = kind.unwrap_or(Soft);
        let said = switch.kind.filter(|_| !lacks_verb || !found.unknown.is_empty());
        work.findings.roles.extend(said.map(|kind| (cell, kind)));
        let targets_at = found.cells.iter().map(|target| target.at);
        work.lines.wires_at.push([at].into_iter().chain(targets_at).collect());
        work.lines.wires.push(Wire { at: cell, effect });
        Some(())
    }

    /// A bridge that no switch works stays as it starts, if a flag says how that is.
    fn keep_bridge(&mut self, record: &'a Field) {
        let work = &mut *self.work;
        if !work.used[record.id]
            && record.members().iter().any(|member| matches!(member.value, Value::Flag(_)))
            && let Some(found) =
                Targets::new(work.legend, self.named, self.numbering).within(record)
            && found.unknown.is_empty()
            && found.cells.iter().all(|target| target.said.is_present.is_some())
        {
            work.mark_used(record);
            make_bridges(work, &found.cells);
        }
    }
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

/// Makes bridges of the cells that our own `switch` lines name.
pub fn bridge_own_wires(work: &mut Work) {
    let lines = &work.board.lines;
    for (wire, cells_at) in lines.wires.iter().zip(&lines.wires_at) {
        let Effect::Switch(actions) = &wire.effect else { continue };
        for (&(_, cell), &at) in actions.iter().zip(&cells_at[1..]) {
            make_bridge(work, cell, None, at);
        }
    }
}

fn make_bridges(work: &mut Work, targets: &[Target]) {
    for target in targets {
        make_bridge(work, target.cell, target.said.is_present, target.at);
    }
}

/// Wiring makes a bridge of floor or void, and a first state that the file gives overrides the symbol's.
fn make_bridge(work: &mut Work, cell: Cell, is_present: Option<bool>, at: usize) {
    let is_drawn = match work.grid.get(cell) {
        Some(Floor | Bridge) => true,
        Some(Void | Gap) => false,
        _ => return work.misfit(cell, Bridge, at),
    };
    work.grid[cell] = if is_present.unwrap_or(is_drawn) { Bridge } else { Gap };
    work.findings.roles.extend(is_present.map(|_| (cell, Bridge)));
}

/// Asks about each switch and split tile that still lacks its wiring or its weight.
pub fn ask_about_switches(work: &mut Work) {
    let size = work.grid.size();
    let mut is_wired = Grid::filled(size, false);
    for wire in work.lines.wires.iter().filter(|wire| size.contains(wire.at)) {
        is_wired[wire.at] = true;
    }
    for cell in size.cells() {
        let kind @ (Soft | Heavy | Split) = work.grid[cell] else { continue };
        let at = work.offset(cell);
        // Our own `switch` lines give no weight.
        if matches!(work.sense_at(cell), Some(Sense::Switch(None, _)))
            && (!is_wired[cell] || work.board.lines.wires.iter().any(|wire| wire.at == cell))
        {
            work.ask_switch(cell, at, say::what_weight);
        }
        if !is_wired[cell] && work.findings.questions.len() < MOST_QUESTIONS {
            let message = say::what_wiring(kind.noun(), cell);
            work.ask(Topic::Wiring, &cell.to_string(), at, "not-wired", message);
        }
    }
}

messages! {
    lean {
        what_weight(symbol: message) = "neither the file nor the legend says whether {symbol} is soft or heavy";
        what_verb(symbol: message) = "neither the file nor the legend says what the switch {symbol} does";
        what_wiring(tile: message, at: text) = "no wiring was read for {tile} at {at}";
    }
}
