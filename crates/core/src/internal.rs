//! What our other crates and the tests need. Outside the promise: any release may change it.

pub use crate::game::{Playthrough, Trail};
pub use crate::kit::error::{Place, Topic};
pub use crate::kit::event::{Event, Report};
pub use crate::kit::flaw::Flaw;
pub use crate::kit::grid::{Cell, Direction, Grid, Size};
pub use crate::kit::layout::Layout;
pub use crate::kit::message::Message;
pub use crate::kit::puzzle::{Progress, Puzzle, PuzzleDraft};
pub use crate::kit::scene::{Piece, Scene};
pub use crate::registry::{Board, Draft, DraftBoard, Kind};
pub use crate::solve::Search;

pub mod bloxorz {
    pub use crate::bloxorz::{Block, Draft, Effect, Level, Position, Tile, Wire};
}

pub mod walls {
    pub use crate::walls::{Draft, Level, Position, side};
}

pub mod edit {
    pub use crate::edit::{Analyser, Analysis, Excerpt, Hardener, Harder, toggled};
    pub use crate::kit::analysis::{MOST_SOLUTIONS, Part};
    pub use crate::kit::edit::{Area, Edit, Verb};
    pub use crate::kit::transform::Transform;
}

pub mod generate {
    pub use crate::generate::{Request, Series, generate, mechanisms, smallest_size};
    pub use crate::kit::generator::{Difficulty, Mechanism};
    pub use crate::kit::random::Random;
}

pub mod judge {
    pub use crate::judge::{
        Answer, Answers, Cause, FileNote, Finding, Grader, Inputs, Mark, Review, Row, Strictness,
        Summary, distances, judge_input, looks_like_output, shrink, small_test_file, test_file,
    };
    pub use crate::kit::judge::AnswerForm;
}

pub mod limits {
    pub use crate::kit::limits::{INPUT_BYTES, MAZE_SIDE, SEARCH_MEMORY};
}

pub mod link {
    pub use crate::link::{LinkOptions, MODES, PackWriter, SITE, SearchOption, write};
}

pub mod search {
    pub use crate::kit::costs::{Costs, DEAREST};
    pub use crate::search::{
        Algorithm, Comparison, Record, Run, RunSettings, StateGraph, Stats, TooMany, parse_order,
    };
}

pub mod text {
    pub use crate::import::{
        Entry, Legend, Note, Offer, Reader, Settings, describe, format_named, formats, forms,
        offers, parse_start,
    };
    pub use crate::kit::text::csv::with_byte_order_mark;
    pub use crate::kit::text::decode::decode;
    pub use crate::kit::text::format::Format;
    pub use crate::write::{Target, Writer, write};
}
