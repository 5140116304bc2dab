//! What painters are told: a level's layout, a position's scene and a move's report.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use tumblewall::internal::{self, Plan, Size, bloxorz};

use crate::data::{Cell, PuzzleName};

/// A level, or a half-made one, as it starts.
#[derive(Serialize, Tsify)]
pub struct Layout {
    puzzle: PuzzleName,
    title: Option<String>,
    rows: u32,
    columns: u32,
    /// In reading order: each tile's symbol in our text, or each maze cell's sum of walls.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint8Array,
    wires: Vec<Wire>,
}

/// A switch with its bridge cells, or a split tile with its targets.
#[derive(Serialize, Tsify)]
pub struct Wire {
    at: Cell,
    targets: Vec<WireTarget>,
}

#[derive(Serialize, Tsify)]
pub struct WireTarget {
    at: Cell,
    #[tsify(type = "'toggle' | 'on' | 'off' | 'split'")]
    verb: &'static str,
}

impl From<internal::Draft> for Layout {
    fn from(internal::Draft { title, plan }: internal::Draft) -> Self {
        let (puzzle, Size { rows, columns }, cells, wires) = match plan {
            Plan::Bloxorz(bloxorz::Draft { tiles, wires }) => {
                let symbols: Vec<u8> = tiles.values().iter().map(|tile| tile.symbol()).collect();
                let wires = wires.iter().map(Wire::from).collect();
                (PuzzleName::Bloxorz, tiles.size(), Uint8Array::from(&symbols[..]), wires)
            }
            Plan::Walls(maze) => {
                (PuzzleName::Walls, maze.walls.size(), maze.walls.values().into(), Vec::new())
            }
        };
        Self { puzzle, title, rows, columns, cells, wires }
    }
}

impl From<&bloxorz::Wire> for Wire {
    fn from(wire: &bloxorz::Wire) -> Self {
        let target = |verb, at: internal::Cell| WireTarget { at: at.into(), verb };
        let targets = match &wire.effect {
            bloxorz::Effect::Switch(actions) => {
                actions.iter().map(|&(verb, at)| target(verb.name(), at)).collect()
            }
            bloxorz::Effect::Split(cells) => cells.iter().map(|&at| target("split", at)).collect(),
        };
        Self { at: wire.at.into(), targets }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "pose", rename_all = "lowercase")]
pub enum Piece {
    Upright { at: Cell },
    Lying { first: Cell, second: Cell },
    Cubes { active: Cell, idle: Cell },
    Walker { at: Cell },
}

impl From<internal::Piece> for Piece {
    fn from(piece: internal::Piece) -> Self {
        use internal::Piece::{Cubes, Lying, Upright, Walker};
        match piece {
            Upright { at } => Self::Upright { at: at.into() },
            Lying { first, second } => Self::Lying { first: first.into(), second: second.into() },
            Cubes { active, idle } => Self::Cubes { active: active.into(), idle: idle.into() },
            Walker { at } => Self::Walker { at: at.into() },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Scene {
    /// Only a half-made level has none.
    piece: Option<Piece>,
    /// The cells that differ from the layout, each as `index * 256 + code`, in rising order.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    changed: Uint32Array,
    won: bool,
}

impl Scene {
    pub fn new(scene: &internal::Scene, size: Size) -> Self {
        let pack = |&(at, code): &(_, u8)| (size.index(at) as u32) << 8 | u32::from(code);
        let changed: Vec<u32> = scene.changed.iter().map(pack).collect();
        Self { piece: Some(scene.piece.into()), changed: changed[..].into(), won: scene.won }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum MoveEvent {
    Moved {
        to: Piece,
    },
    Pressed {
        at: Cell,
    },
    Bridges {
        appeared: Vec<Cell>,
        vanished: Vec<Cell>,
    },
    Split,
    Merged,
    Swapped,
    Pushed {
        #[serde(rename = "closedExit")]
        closed_exit: bool,
    },
    Won,
}

impl From<internal::Event> for MoveEvent {
    fn from(event: internal::Event) -> Self {
        use internal::Event;
        let cells = |cells: Vec<internal::Cell>| cells.into_iter().map(Cell::from).collect();
        match event {
            Event::Moved { to } => Self::Moved { to: to.into() },
            Event::Pressed { at } => Self::Pressed { at: at.into() },
            Event::Bridges { appeared, vanished } => {
                Self::Bridges { appeared: cells(appeared), vanished: cells(vanished) }
            }
            Event::Split => Self::Split,
            Event::Merged => Self::Merged,
            Event::Swapped => Self::Swapped,
            Event::Pushed { closed_exit } => Self::Pushed { closed_exit },
            Event::Won => Self::Won,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Refusal {
    #[tsify(type = "'falls' | 'breaks' | 'bumps' | 'idle'")]
    effect: &'static str,
    /// The cell that still holds half of a falling block.
    held: Option<Cell>,
    reason: String,
}

impl From<internal::Refusal> for Refusal {
    fn from(refusal: internal::Refusal) -> Self {
        use internal::Refusal as Why;
        let (effect, held) = match refusal {
            Why::Falls { held, .. } => ("falls", held.map(Cell::from)),
            Why::Breaks { .. } => ("breaks", None),
            Why::BorderWall | Why::WallBehindWall => ("bumps", None),
            Why::NothingToSwap | Why::AlreadyWon => ("idle", None),
        };
        Self { effect, held, reason: refusal.to_string() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Report {
    events: Vec<MoveEvent>,
    refusal: Option<Refusal>,
}

impl From<internal::Report> for Report {
    fn from(internal::Report { events, refusal }: internal::Report) -> Self {
        let events = events.into_iter().map(MoveEvent::from).collect();
        Self { events, refusal: refusal.map(Refusal::from) }
    }
}
