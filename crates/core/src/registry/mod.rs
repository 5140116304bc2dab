//! The one list of the puzzles, and the types that hold a level of any of them.

mod draft;
mod kind;
mod level;

use std::sync::Arc;

use crate::kit::position::OnLevel;

pub use draft::Draft;
pub use level::Level;

/// Defines an enum over the puzzles for each thing that they have, and a macro that runs the same
/// code on each of its variants. `$d` is a dollar sign, which those inner macros need.
macro_rules! register {
    ($d:tt $($variant:ident in $folder:ident),+) => {
        /// Which puzzle a level belongs to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
        #[cfg_attr(feature = "bindings", tsify(rename = "PuzzleName"), serde(rename_all = "lowercase"))]
        pub enum Kind { $($variant),+ }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($folder)),+ }
            }
        }

        /// A [`Level`] without its title.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Board { $($variant(Arc<crate::$folder::Level>)),+ }

        /// A [`Draft`] without its title.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum DraftBoard { $($variant(crate::$folder::Draft)),+ }

        /// A position on a level of any puzzle.
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub enum AnyPosition { $($variant(OnLevel<crate::$folder::Level>)),+ }

        impl Board {
            pub const fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant),+ }
            }
        }

        impl DraftBoard {
            pub const fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant),+ }
            }
        }

        $(
            impl From<crate::$folder::Level> for Board {
                fn from(level: crate::$folder::Level) -> Self {
                    Self::$variant(Arc::new(level))
                }
            }

            impl From<OnLevel<crate::$folder::Level>> for AnyPosition {
                fn from(position: OnLevel<crate::$folder::Level>) -> Self {
                    Self::$variant(position)
                }
            }

            impl From<crate::$folder::Draft> for Draft {
                fn from(draft: crate::$folder::Draft) -> Self {
                    Self { title: None, board: DraftBoard::$variant(draft) }
                }
            }
        )+

        /// `with_kind!(kind, |puzzle| puzzle::Draft::blank())`, where `puzzle` is its module.
        macro_rules! with_kind {
            ($d kind:expr, |$d puzzle:ident| $d body:expr) => {
                match $d kind {
                    $(crate::registry::Kind::$variant => { use crate::$folder as $d puzzle; $d body })+
                }
            };
        }

        /// `with_board!(level, |board| board.size())`, where `board` is an `&Arc<impl Puzzle>`.
        macro_rules! with_board {
            ($d level:expr, |$d board:ident| $d body:expr) => {
                match $d level.board() { $(crate::registry::Board::$variant($d board) => $d body),+ }
            };
        }

        /// `with_draft!(&draft.board, |board| board.layout())`, by value or by reference.
        macro_rules! with_draft {
            ($d draft:expr, |$d board:ident| $d body:expr) => {
                match $d draft { $(crate::registry::DraftBoard::$variant($d board) => $d body),+ }
            };
        }

        /// `with_position!(&position, |on| on.piece())`, where `on` is an `&OnLevel<impl Described>`.
        macro_rules! with_position {
            ($d position:expr, |$d on:ident| $d body:expr) => {
                match $d position { $(crate::registry::AnyPosition::$variant($d on) => $d body),+ }
            };
        }

        pub(crate) use {with_board, with_draft, with_kind, with_position};
    };
}

register!($ Bloxorz in bloxorz, Walls in walls);
