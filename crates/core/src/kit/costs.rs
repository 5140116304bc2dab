//! What moves cost, for the searches that find a cheapest solution.

use std::fmt;
use std::str::FromStr;

use strum::{EnumCount, VariantArray};

use crate::kit::error::Error;
use crate::kit::message::{Message, messages};

/// With this, the browser's numbers hold every path's cost exactly.
pub const DEAREST: u32 = 1_000_000;

/// What a move can be charged for: the tile that it lands on, or a push.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumCount,
    VariantArray,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Charge {
    /// The start and the goal are floor too.
    Floor,
    Fragile,
    Bridge,
    Switch,
    Split,
    Push,
}

/// The cost of each kind of move. It is 1 unless another is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs([u32; Charge::COUNT]);

impl Costs {
    pub const fn of(&self, charge: Charge) -> u32 {
        self.0[charge as usize]
    }
}

impl Default for Costs {
    fn default() -> Self {
        Self([1; Charge::COUNT])
    }
}

/// Reads `fragile=3 bridge=2`, parted by spaces or commas. The error is `bad-costs`.
impl FromStr for Costs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = |message: Message| Error::new("bad-costs", message).with_help(say::costs_form());
        let mut given = [None; Charge::COUNT];
        let parts = text.split(|letter: char| letter == ',' || letter.is_whitespace());
        for part in parts.filter(|part| !part.is_empty()) {
            let (name, cost) = part.split_once('=').unwrap_or((part, ""));
            let charge: Charge = name.parse().map_err(|_| {
                let names =
                    Charge::VARIANTS.iter().map(<&str>::from).collect::<Vec<_>>().join(", ");
                bad(say::unknown_charge(part, names))
            })?;
            let cost = cost.parse().ok().filter(|cost| (1..=DEAREST).contains(cost));
            if cost.is_none() {
                return Err(bad(say::cost_out_of_range(part, DEAREST)));
            }
            if std::mem::replace(&mut given[charge as usize], cost).is_some() {
                return Err(bad(say::cost_given_twice(name)));
            }
        }
        Ok(Self(given.map(|cost| cost.unwrap_or(1))))
    }
}

/// Those that are not 1, parted by commas.
impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for &charge in Charge::VARIANTS.iter().filter(|&&charge| self.of(charge) > 1) {
            write!(f, "{separator}{}={}", <&str>::from(charge), self.of(charge))?;
            separator = ",";
        }
        Ok(())
    }
}

messages! {
    lean {
        costs_form() = "write costs such as `fragile=3 bridge=2`";
        unknown_charge(part: text, names: text) = "the name in `{part}` must be one of {names}";
        cost_out_of_range(part: text, most: number) =
            "the cost in `{part}` must be a whole number from 1 to {most}";
        cost_given_twice(name: text) = "the cost of `{name}` is given twice";
    }
}
