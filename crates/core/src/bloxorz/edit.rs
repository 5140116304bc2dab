//! The editor's changes to a board.

use super::{Draft, Effect, Tile, Wire};
use crate::kit::edit::{Edit, Editable, Verb};
use crate::kit::error::Error;
use crate::kit::grid::{Cell, Direction, Grid, Size};
use crate::kit::limits::BOARD_SIDE;
use crate::kit::message::messages;
use crate::kit::transform::Transform;

impl Editable for Draft {
    fn blank() -> Self {
        Self { tiles: Grid::filled(Size::new(10, 15), Tile::Void), wires: Vec::new() }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Error> {
        match edit {
            Edit::Transform(transform) => self.transform(transform)?,
            Edit::Start { at, towards } => self.place(Tile::Start, [at, neighbour(at, towards)]),
            Edit::Fill { area, tile } => match Tile::from_symbol(tile) {
                Some(tile @ (Tile::Start | Tile::Goal)) => self.place(tile, [area.1; 2]),
                Some(tile) => area.cells(self.tiles.size()).for_each(|at| self.tiles[at] = tile),
                None => return Err(Error::refused_edit(say::no_such_tile())),
            },
            Edit::Wire { switch, bridge, verb } => self.wire(switch, bridge, verb)?,
            Edit::Aim { split, targets } => self.aim(split, targets)?,
            Edit::Wall { .. } | Edit::Enclose(_) | Edit::Clear(_) => {}
        }
        self.drop_loose_wires();
        Ok(())
    }

    fn toggle(&mut self, at: Cell, _: Direction) {
        self.tiles[at] = match self.tiles[at] {
            Tile::Void => Tile::Floor,
            Tile::Floor | Tile::Fragile => Tile::Void,
            needed => needed,
        };
    }
}

impl Draft {
    /// Moves the start or the goal, leaving floor behind.
    fn place(&mut self, tile: Tile, cells: [Cell; 2]) {
        let size = self.tiles.size();
        if !size.contains(cells[0]) {
            return;
        }
        for at in self.tiles.cells_where(|old| old == tile).collect::<Vec<_>>() {
            self.tiles[at] = Tile::Floor;
        }
        for at in cells.into_iter().filter(|&at| size.contains(at)) {
            self.tiles[at] = tile;
        }
    }

    fn transform(&mut self, transform: Transform) -> Result<(), Error> {
        let size = self.tiles.size();
        let tiles = transform.grid(&self.tiles, BOARD_SIDE, Tile::Void, |tile| tile)?;
        // Text may name cells far off the board, which no map is meant for.
        self.drop_loose_wires();
        self.tiles = tiles;
        self.wires.iter_mut().for_each(|wire| wire.carry(|at| transform.cell(size, at)));
        self.wires.sort_by_key(|wire| wire.at);
        Ok(())
    }

    fn wire(&mut self, switch: Cell, bridge: Cell, verb: Option<Verb>) -> Result<(), Error> {
        if !self.tiles.get(switch).is_some_and(Tile::is_switch) {
            return Err(Error::refused_edit(say::only_switches_wire()));
        }
        let Some(tile) = self.tiles.get(bridge) else { return Ok(()) };
        if verb.is_some() {
            self.tiles[bridge] = match tile {
                Tile::Void | Tile::AbsentBridge => Tile::AbsentBridge,
                Tile::Floor | Tile::PresentBridge => Tile::PresentBridge,
                _ => return Err(Error::refused_edit(say::cannot_be_bridge(tile.name()))),
            };
        }
        let was_worked = self.is_worked(bridge);
        let mut actions = Vec::new();
        for wire in self.wires.extract_if(.., |wire| wire.at == switch) {
            if let Effect::Switch(old) = wire.effect {
                actions.extend(old.into_iter().filter(|&(_, at)| at != bridge));
            }
        }
        actions.extend(verb.map(|verb| (verb, bridge)));
        self.add(Wire { at: switch, effect: Effect::Switch(actions) });
        if was_worked && !self.is_worked(bridge) {
            self.tiles[bridge] = match tile {
                Tile::PresentBridge => Tile::Floor,
                Tile::AbsentBridge => Tile::Void,
                other => other,
            };
        }
        Ok(())
    }

    fn is_worked(&self, bridge: Cell) -> bool {
        self.wires.iter().any(|wire| match &wire.effect {
            Effect::Switch(actions) => actions.iter().any(|&(_, at)| at == bridge),
            Effect::Split(_) => false,
        })
    }

    fn aim(&mut self, split: Cell, targets: [Cell; 2]) -> Result<(), Error> {
        if self.tiles.get(split) != Some(Tile::Split) {
            return Err(Error::refused_edit(say::only_splits_aim()));
        }
        if targets.iter().any(|&at| self.tiles.get(at).is_none_or(Tile::is_bridge)) {
            return Err(Error::refused_edit(say::target_not_firm()));
        }
        if targets[0].distance(targets[1]) <= 1 {
            return Err(Error::refused_edit(say::keep_targets_apart()));
        }
        for at in targets {
            if self.tiles[at] == Tile::Void {
                self.tiles[at] = Tile::Floor;
            }
        }
        self.wires.retain(|wire| wire.at != split);
        self.add(Wire { at: split, effect: Effect::Split(targets) });
        Ok(())
    }

    /// In reading order, as a level has them, so that a wire keeps its colour in play.
    fn add(&mut self, wire: Wire) {
        let place = self.wires.iter().take_while(|other| other.at < wire.at).count();
        self.wires.insert(place, wire);
    }

    /// Forgets what names a tile that is no longer there.
    fn drop_loose_wires(&mut self) {
        let tile = |at: Cell| self.tiles.get(at).unwrap_or(Tile::Void);
        self.wires.retain_mut(|Wire { at, effect }| match effect {
            Effect::Switch(actions) => {
                actions.retain(|&(_, at)| tile(at).is_bridge());
                tile(*at).is_switch() && !actions.is_empty()
            }
            Effect::Split(targets) => {
                tile(*at) == Tile::Split && targets.iter().all(|&at| tile(at).is_firm())
            }
        });
    }
}

/// The neighbour that is most nearly on the way to a cell, or the cell itself.
fn neighbour(from: Cell, to: Cell) -> Cell {
    let (down, across) = (to.row - from.row, to.column - from.column);
    if down.abs() > across.abs() {
        Cell::new(from.row + down.signum(), from.column)
    } else {
        Cell::new(from.row, from.column + across.signum())
    }
}

messages! {
    studio {
        no_such_tile() = "there is no such tile";
        only_switches_wire() = "only a switch can work a bridge";
        only_splits_aim() = "only a split tile has targets";
        target_not_firm() = "a cube has to arrive on firm ground";
        keep_targets_apart() = "the two targets have to be apart";
        cannot_be_bridge(tile: message) = "{tile} cannot be a bridge";
    }
}
