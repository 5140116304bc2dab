//! A level's rules, for positions that JavaScript keeps as numbers.

use tumblewall::internal::{Cell, Piece};
use tumblewall::{Level, Move, Position};
use wasm_bindgen::prelude::*;

use crate::data::{level_from, thrown};

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = "
export interface PositionListener {
  change(number: number): void;
  position(move: number, pose: number, first: number, second: number, won: boolean): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Hears each position as its changes and then the rest. Calls with only numbers cost far less
    /// than an array or an object that is made here.
    #[wasm_bindgen(typescript_type = "PositionListener")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn change(this: &Listener, number: u32);

    /// `step` is the place of its direction in `letters`, plus 4 after a swap.
    #[wasm_bindgen(method)]
    fn position(this: &Listener, step: u8, pose: u8, first: u32, second: u32, won: bool);
}

/// It stands at one position, about which it answers.
#[wasm_bindgen]
pub struct Rules {
    level: Level,
    position: Position,
}

#[wasm_bindgen]
impl Rules {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        let level = level_from(text)?;
        Ok(Self { position: level.start(), level })
    }

    /// For up, down, left, right and a swap.
    pub fn letters(&self) -> String {
        self.level.kind().spell(&[Move::Up, Move::Down, Move::Left, Move::Right, Move::Swap])
    }

    pub fn tile(&self, row: usize, column: usize) -> String {
        self.level.tile(row, column).to_owned()
    }

    pub fn start(&self, listener: &Listener) {
        tell(listener, 0, &self.level.start());
    }

    /// Goes to a position that a listener has heard.
    pub fn go(&mut self, pose: u8, first: u32, second: u32, changes: &[u32]) {
        let [first, second] = [first, second].map(cell);
        let piece = match pose {
            0 => Piece::Upright { at: first },
            1 => Piece::Lying { first, second },
            2 => Piece::Cubes { active: first, idle: second },
            _ => Piece::Walker { at: first },
        };
        self.position = Position::unpack(&self.level, piece, changes);
    }

    pub fn successors(&self, listener: &Listener) {
        for (moves, position) in self.position.successors() {
            tell(listener, moves.iter().map(|&step| step as u8).sum(), &position);
        }
    }

    /// Tells nothing if a move is illegal.
    pub fn play(&self, moves: &str, listener: &Listener) -> Result<(), JsValue> {
        if let Some(position) = self.position.play(&Move::parse_all(moves).map_err(thrown)?) {
            tell(listener, 0, &position);
        }
        Ok(())
    }

    pub fn bridges(&self) -> Vec<u32> {
        self.position.bridges().iter().map(|&(row, column)| number(row, column)).collect()
    }

    /// Each is four times its cell's number, plus the place of its side in `letters`.
    pub fn walls(&self) -> Vec<u32> {
        let wall = |&(row, column, side)| 4 * number(row, column) + side as u32;
        self.position.walls().iter().map(wall).collect()
    }
}

fn tell(listener: &Listener, step: u8, position: &Position) {
    let piece = position.piece();
    let pose = match piece {
        Piece::Upright { .. } => 0,
        Piece::Lying { .. } => 1,
        Piece::Cubes { .. } => 2,
        Piece::Walker { .. } => 3,
    };
    let [first, second] =
        piece.cells().map(|at| number((at.row + 1) as usize, (at.column + 1) as usize));
    for change in position.pack() {
        listener.change(change);
    }
    listener.position(step, pose, first, second, position.is_won());
}

/// A row and a column, each from 1, in twelve bits each.
const fn number(row: usize, column: usize) -> u32 {
    (row << 12 | column) as u32
}

const fn cell(number: u32) -> Cell {
    Cell::new((number >> 12) as i32 - 1, (number & 0xfff) as i32 - 1)
}
