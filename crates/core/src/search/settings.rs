//! What can be chosen about a search.

use crate::kit::costs::Costs;
use crate::kit::error::Error;
use crate::kit::grid::Direction;
use crate::kit::message::messages;
use crate::kit::moves::Move;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "AlgorithmName"), serde(rename_all = "lowercase"))]
pub enum Algorithm {
    #[default]
    #[strum(serialize = "bfs")]
    #[cfg_attr(feature = "bindings", serde(rename = "bfs"))]
    BreadthFirst,
    #[strum(serialize = "dfs")]
    #[cfg_attr(feature = "bindings", serde(rename = "dfs"))]
    DepthFirst,
    #[strum(serialize = "iddfs")]
    #[cfg_attr(feature = "bindings", serde(rename = "iddfs"))]
    IterativeDeepening,
    Greedy,
    AStar,
    IdaStar,
    #[strum(serialize = "ucs")]
    #[cfg_attr(feature = "bindings", serde(rename = "ucs"))]
    UniformCost,
}

impl Algorithm {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the solution that it finds is always a shortest one, where every move costs 1.
    pub const fn is_optimal(self) -> bool {
        !matches!(self, Self::DepthFirst | Self::Greedy)
    }

    /// Whether its g is a path's cost. For the others it is the number of moves.
    pub const fn weighs_costs(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunSettings {
    pub algorithm: Algorithm,
    /// The order in which a state's neighbours are tried.
    pub order: [Direction; 4],
    pub costs: Costs,
    /// False forgets where the search has been, so that it walks every path.
    pub visited: bool,
    /// The search stops rather than expand more states than this.
    pub budget: u64,
}

impl RunSettings {
    /// Whether the solution that the search finds is always a cheapest one.
    pub fn is_optimal(&self) -> bool {
        self.algorithm.weighs_costs()
            || (self.algorithm.is_optimal() && self.costs == Costs::default())
    }
}

impl Default for RunSettings {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            order: Direction::ALL,
            costs: Costs::default(),
            visited: true,
            budget: 1_000_000,
        }
    }
}

/// Reads an order of neighbours, such as `URDL`, `NESW` or `上右下左`.
///
/// # Errors
/// `bad-order`, unless it has one letter for each direction.
pub fn parse_order(text: &str) -> Result<[Direction; 4], Error> {
    let bad = || Error::new("bad-order", say::bad_order()).with_help(say::order_form());
    let moves = Move::parse_all(text).ok().filter(|moves| moves.len() == Direction::ALL.len());
    let order: Vec<_> = moves.into_iter().flatten().filter_map(Move::direction).collect();
    let is_whole = |order: &[_; 4]| Direction::ALL.iter().all(|each| order.contains(each));
    order.try_into().ok().filter(is_whole).ok_or_else(bad)
}

messages! {
    lean {
        bad_order() = "an order names each of the four directions once";
        order_form() = "write four letters, such as URDL or NESW";
    }
}
