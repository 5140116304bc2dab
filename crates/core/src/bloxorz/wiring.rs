//! Bridges as bits: cells that always change together form one group.

use std::collections::BinaryHeap;

use super::draft::{Draft, Effect};
use super::tile::Tile;
use crate::kit::edit::Verb;
use crate::kit::flaw::{Flaw, Subject};
use crate::kit::grid::Cell;
use crate::kit::limits;
use crate::kit::message::messages;

/// One bit for each group, set while it is present.
pub type Bridges = u64;

/// The net effect of firing a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Firing {
    keep: Bridges,
    flip: Bridges,
}

impl Firing {
    pub const NOTHING: Self = Self { keep: !0, flip: 0 };

    pub const fn apply(self, bridges: Bridges) -> Bridges {
        (bridges & self.keep) ^ self.flip
    }

    const fn add(&mut self, verb: Verb, group: Bridges) {
        match verb {
            Verb::Toggle => self.flip ^= group,
            Verb::On => (self.keep, self.flip) = (self.keep & !group, self.flip | group),
            Verb::Off => (self.keep, self.flip) = (self.keep & !group, self.flip & !group),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wiring {
    pub at_start: Bridges,
    /// Each wired bridge cell with its group's bit, in reading order.
    pub cells: Vec<(Cell, Bridges)>,
    /// One for each of the level's wires.
    pub firings: Vec<Firing>,
}

/// What sets a group apart: its starting tile, and each wire and verb that names it.
type Signature = (Tile, Vec<(usize, Verb)>);

impl Wiring {
    /// `written_at` gives each wire's index as its author wrote them, for the flaw.
    pub fn new(draft: &Draft, written_at: &[usize]) -> Result<Self, Flaw> {
        let mut actions = Vec::new();
        // Each one's cell and number. A sort of their own would add kilobytes to the script.
        let mut order = BinaryHeap::new();
        for (wire, line) in draft.wires.iter().enumerate() {
            let Effect::Switch(list) = &line.effect else { continue };
            for (place, &(verb, at)) in (1..).zip(list) {
                order.push((draft.tiles.size().index(at) as u64) << 32 | actions.len() as u64);
                actions.push((at, wire, place, verb));
            }
        }
        let order = order.into_sorted_vec().into_iter();
        let actions: Vec<_> = order.map(|key| actions[key as u32 as usize]).collect();

        let firings = vec![Firing::NOTHING; draft.wires.len()];
        let mut wiring = Self { at_start: 0, cells: Vec::new(), firings };
        let mut groups: Vec<Signature> = Vec::new();
        for on_cell in actions.chunk_by(|a, b| a.0 == b.0) {
            let (at, wire, cell, _) = on_cell[0];
            let verbs = on_cell.iter().map(|&(_, wire, _, verb)| (wire, verb)).collect();
            let signature = (draft.tiles[at], verbs);
            let group = groups.iter().position(|known| *known == signature).unwrap_or(groups.len());
            if group == limits::BRIDGE_GROUPS {
                return Err(too_many_groups(at, Subject::Wire { index: written_at[wire], cell }));
            }
            if group == groups.len() {
                wiring.add_group(1 << group, &signature);
                groups.push(signature);
            }
            wiring.cells.push((at, 1 << group));
        }
        Ok(wiring)
    }

    /// `None` for a cell that no switch names.
    pub fn group(&self, at: Cell) -> Option<Bridges> {
        let index = self.cells.binary_search_by_key(&at, |&(cell, _)| cell).ok()?;
        Some(self.cells[index].1)
    }

    /// How many ways the groups can be present or absent, as far as 64 bits can count.
    pub fn combinations(&self) -> u64 {
        self.cells.iter().fold(0, |all, (_, group)| all | group).saturating_add(1)
    }

    pub fn cells_in(&self, groups: Bridges) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(move |(_, group)| groups & group != 0).map(|&(at, _)| at)
    }

    fn add_group(&mut self, group: Bridges, (tile, verbs): &Signature) {
        if *tile == Tile::PresentBridge {
            self.at_start |= group;
        }
        for &(wire, verb) in verbs {
            self.firings[wire].add(verb, group);
        }
    }
}

fn too_many_groups(at: Cell, subject: Subject) -> Flaw {
    let message = say::too_many_groups(at, limits::BRIDGE_GROUPS);
    Flaw::new(subject, "too-many-bridges", message, say::what_groups_are())
}

messages! {
    lean {
        too_many_groups(at: text, most: number) =
            "the bridge at {at} makes more than {most} bridge groups";
        what_groups_are() =
            "cells that start alike and get the same verbs from the same switches are one group";
    }
}
