//! Edits, as the page asks for them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use tumblewall::internal::bloxorz::{Tile, Verb};
use tumblewall::internal::edit::{self, Area, Transform};
use tumblewall::internal::{Cell, Direction};
use wasm_bindgen::JsError;

/// The same shape as a `Cell`, on its way in.
#[derive(Deserialize, Tsify)]
pub struct At {
    row: i32,
    column: i32,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Grow(Side),
    Shrink(Side),
    Rotate,
    Mirror,
    Flip,
    Start {
        from: At,
        to: At,
    },
    /// `tile` is its symbol in our text.
    Fill {
        from: At,
        to: At,
        tile: char,
    },
    /// Any word but a verb unwires.
    Wire {
        from: At,
        to: At,
        verb: String,
    },
    Aim {
        from: At,
        first: At,
        second: At,
    },
    Wall {
        at: At,
        side: Side,
        present: bool,
    },
    Enclose {
        from: At,
        to: At,
    },
    Clear {
        from: At,
        to: At,
    },
}

impl From<At> for Cell {
    fn from(At { row, column }: At) -> Self {
        Self { row, column }
    }
}

impl From<Side> for Direction {
    fn from(side: Side) -> Self {
        Self::ALL[side as usize]
    }
}

impl From<Direction> for Side {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl TryFrom<Edit> for edit::Edit {
    type Error = JsError;

    fn try_from(edit: Edit) -> Result<Self, JsError> {
        let area = |from: At, to: At| Area(from.into(), to.into());
        Ok(match edit {
            Edit::Grow(side) => Self::Transform(Transform::Grow(side.into())),
            Edit::Shrink(side) => Self::Transform(Transform::Shrink(side.into())),
            Edit::Rotate => Self::Transform(Transform::Rotate),
            Edit::Mirror => Self::Transform(Transform::Mirror),
            Edit::Flip => Self::Transform(Transform::Flip),
            Edit::Start { from, to } => Self::Start { at: from.into(), towards: to.into() },
            Edit::Fill { from, to, tile } => {
                let tile =
                    Tile::from_symbol(tile).ok_or_else(|| JsError::new("there is no such tile"))?;
                Self::Fill { area: area(from, to), tile }
            }
            Edit::Wire { from, to, verb } => {
                let verb = Verb::ALL.into_iter().find(|each| each.name() == verb);
                Self::Wire { switch: from.into(), bridge: to.into(), verb }
            }
            Edit::Aim { from, first, second } => {
                Self::Aim { split: from.into(), targets: [first.into(), second.into()] }
            }
            Edit::Wall { at, side, present } => {
                Self::Wall { at: at.into(), side: side.into(), present }
            }
            Edit::Enclose { from, to } => Self::Enclose(area(from, to)),
            Edit::Clear { from, to } => Self::Clear(area(from, to)),
        })
    }
}
