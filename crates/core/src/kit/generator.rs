//! What a puzzle provides for making new levels.

use std::ops::RangeInclusive;

use crate::kit::grid::Size;
use crate::kit::random::Random;
use crate::kit::sliced::Meter;

/// Lengths of shortest solutions.
pub type Lengths = RangeInclusive<u32>;

pub trait Generated: Sized {
    /// Those that a level can be asked to need.
    const MECHANISMS: &[Mechanism];

    /// The longest side that `design` takes.
    const LONGEST_DESIGNED_SIDE: u32;

    /// The least size that `generate` takes. Its sides may be exchanged.
    fn smallest_size(difficulty: Difficulty) -> Size;

    /// A level that can be solved, of exactly `size` where that is given.
    fn generate(difficulty: Difficulty, size: Option<Size>, random: &mut Random) -> Self;

    /// What a difficulty stands for, where no lengths are asked for.
    fn usual_lengths(difficulty: Difficulty) -> Lengths;

    /// The lengths that `design` meets reliably. There are none where the size is too small.
    fn reach(features: Features) -> Lengths;

    /// A level as described, unless a bounded amount of work finds none.
    async fn design(wanted: &Specification<'_>, random: &mut Random, meter: &Meter)
    -> Option<Self>;

    /// The greatest length that `anneal` meets reliably, or 0 where it does not suit.
    fn longest_annealed(features: Features) -> u32;

    /// Like `design`, but it gives up a deliberate look for length.
    async fn anneal(wanted: &Specification<'_>, random: &mut Random, meter: &Meter)
    -> Option<Self>;
}

/// What a level is to be like, apart from its length.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    pub difficulty: Difficulty,
    pub size: Option<Size>,
    /// All that it has, each of them needed. `None` leaves them to the difficulty.
    pub mechanisms: Option<&'a [Mechanism]>,
}

impl Features<'_> {
    /// `None` where the difficulty decides.
    pub fn has(self, mechanism: Mechanism) -> Option<bool> {
        self.mechanisms.map(|named| named.contains(&mechanism))
    }
}

pub struct Specification<'a> {
    pub features: Features<'a>,
    /// The length to aim at, and those that will do.
    pub aim: u32,
    pub lengths: Lengths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
pub enum Mechanism {
    Fragile,
    Switch,
    Split,
    Push,
}

impl Mechanism {
    pub const ALL: [Self; 4] = [Self::Fragile, Self::Switch, Self::Split, Self::Push];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "bindings", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
