//! A level or its error, with where it stands in the text.

use std::ops::Range;

use super::note::Remark;
use super::settings::Settings;
use crate::kit::flaw::{Flaw, Subject};
use crate::kit::grid::Cell;
use crate::kit::message::messages;
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::format::Format;
use crate::kit::text::lines::LinesBelow;
use crate::kit::text::notation::Notation;
use crate::kit::text::numbers::Header;
use crate::link::{LinkOptions, LinkedLevels};
use crate::own_text;
use crate::registry::{Draft, Level, with_draft};

pub struct Reading {
    pub level: Result<Level, Fault>,
    /// What was read, where it is no level yet.
    pub draft: Option<Box<Draft>>,
    /// `None` where a legend gave the meanings.
    pub format: Option<&'static Format>,
    pub span: Range<usize>,
    /// Each with its offset.
    pub notes: Vec<(Remark, usize)>,
}

/// A link, whose levels are made only as they are asked for.
pub struct Link {
    pub span: Range<usize>,
    pub levels: LinkedLevels,
    /// The name of its pack, until its first level has taken that.
    pub pack: Option<String>,
    pub options: LinkOptions,
}

impl Reading {
    pub const fn new(level: Result<Level, Fault>, span: Range<usize>) -> Self {
        Self { level, draft: None, format: None, span, notes: Vec::new() }
    }

    pub const fn failed(span: Range<usize>, fault: Fault) -> Self {
        Self::new(Err(fault), span)
    }

    /// The level, or the board so far.
    pub fn to_draft(&self) -> Option<Draft> {
        self.level.as_ref().ok().map(Level::to_draft).or_else(|| self.draft.as_deref().cloned())
    }

    /// Passes a valid level in our own text, if another header or the end of the text follows it.
    /// Only `is_complete` says that the cursor's text is all that there is.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn strictly(cursor: &mut Cursor, settings: &Settings, is_complete: bool) -> Option<Self> {
        (settings.legend.is_none() && settings.start.is_none()).then_some(())?;
        let mut end = *cursor;
        let draft = own_text::take(&mut end)?;
        let (format, mut next) = (draft.board.kind().formats()[0], end);
        let begins_line = next.skip_blank() > 0;
        let is_alone =
            (is_complete && next.rest().is_empty()) || (begins_line && Header::at(next).is_some());
        (is_alone && settings.from.is_none_or(|from| from == format)).then_some(())?;
        let reading = Self::new(Ok(draft.validate().ok()?), cursor.at..end.at);
        *cursor = end;
        Some(Self { format: Some(format), ..reading })
    }

    /// Gives a draft its title and wires, and validates it. `cell_at` is where each cell was written.
    pub fn validated(
        mut draft: Draft,
        span: Range<usize>,
        LinesBelow { title, title_at, wires, wires_at }: LinesBelow,
        cell_at: &dyn Fn(Cell) -> usize,
    ) -> Self {
        draft.title = title;
        match with_draft!(&mut draft.board, |board| board.wires_mut()) {
            Some(own) => *own = wires,
            None if wires.is_empty() => {}
            None => return Self::failed(span, misplaced(wires_at[0][0])),
        }
        let level = draft.clone().validate().map_err(|Flaw { error, subject }| {
            let at = match subject {
                Subject::Whole => span.start,
                Subject::Title => title_at,
                Subject::Cell(cell) => cell_at(cell),
                Subject::Wire { index, cell } => wires_at[index][cell],
            };
            Fault { error, at }
        });
        // What leads off the board cannot be drawn, so its switch waits to be wired again.
        let size = draft.size();
        if let Some(wires) = with_draft!(&mut draft.board, |board| board.wires_mut()) {
            wires.retain(|wire| wire.lies_within(size));
        }
        Self { draft: level.is_err().then(|| Box::new(draft)), ..Self::new(level, span) }
    }
}

pub fn misplaced(at: usize) -> Fault {
    Fault::new(at, "misplaced-line", say::line_without_grid(), say::lines_below_grid())
}

messages! {
    lean {
        line_without_grid() = "this line follows no grid that can take it";
        lines_below_grid() = "title, switch and split lines go straight below their grid";
    }
}
