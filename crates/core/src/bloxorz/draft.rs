//! What a Bloxorz level is made of.

use crate::grid::{Cell, Grid};

/// Each tile's value is its symbol in our text, so that reading and writing are nearly copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    Void = b'#',
    Floor = b'.',
    Fragile = b'E',
    Start = b'X',
    Goal = b'O',
    SoftSwitch = b's',
    HeavySwitch = b'H',
    Split = b'T',
    PresentBridge = b'+',
    AbsentBridge = b'-',
}

impl Tile {
    pub const ALL: [Self; 10] = [
        Self::Void,
        Self::Floor,
        Self::Fragile,
        Self::Start,
        Self::Goal,
        Self::SoftSwitch,
        Self::HeavySwitch,
        Self::Split,
        Self::PresentBridge,
        Self::AbsentBridge,
    ];

    pub const fn symbol(self) -> u8 {
        self as u8
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| char::from(tile.symbol()) == symbol)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::Floor => "floor",
            Self::Fragile => "a fragile tile",
            Self::Start => "the start",
            Self::Goal => "the goal",
            Self::SoftSwitch => "a soft switch",
            Self::HeavySwitch => "a heavy switch",
            Self::Split => "a split tile",
            Self::PresentBridge | Self::AbsentBridge => "a bridge",
        }
    }

    pub const fn is_switch(self) -> bool {
        matches!(self, Self::SoftSwitch | Self::HeavySwitch)
    }

    pub const fn is_bridge(self) -> bool {
        matches!(self, Self::PresentBridge | Self::AbsentBridge)
    }

    /// Whether it always bears a cube, as the target of a split must.
    pub(super) const fn is_firm(self) -> bool {
        !matches!(self, Self::Void) && !self.is_bridge()
    }
}

/// What a switch does to a bridge cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    Toggle,
    On,
    Off,
}

impl Verb {
    pub const ALL: [Self; 3] = [Self::Toggle, Self::On, Self::Off];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Toggle => "toggle",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

/// A `switch` or `split` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire {
    pub at: Cell,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Applied in order.
    Switch(Vec<(Verb, Cell)>),
    /// The cube on the first target is active.
    Split([Cell; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub tiles: Grid<Tile>,
    pub wires: Vec<Wire>,
}
