//! An entry as the page keeps it.

use super::reader::Entry;
use crate::kit::error::Error;
use crate::kit::judge::AnswerForm;
use crate::kit::message::Message;
use crate::link::LinkOptions;
use crate::registry::Kind;

/// A level as plain data, which is all that any instance needs to have it again.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct LevelData<'a> {
    /// In our own format.
    text: String,
    title: Option<&'a str>,
    #[tsify(type = "PuzzleName")]
    puzzle: Kind,
    rows: u32,
    columns: u32,
    /// Which field of a solved answer its judge wants printed.
    #[tsify(type = "'length' | 'moves'")]
    judged: &'static str,
    /// The format that it was read from.
    format: Option<&'a str>,
    /// Where it begins in its input.
    line: usize,
    link: Option<LinkData<'a>>,
    /// Only on the first level of a pack: its name, which may be empty.
    pack: Option<&'a str>,
    /// How it was read, where that is not plain to see.
    notes: Vec<Message>,
}

/// A level that is refused or asked about.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct BadLevel<'a> {
    #[tsify(type = "Fault")]
    fault: &'a Error,
    line: usize,
    /// The board so far, in our text.
    draft: Option<String>,
    /// Whether that is all of it, and only lacks something.
    is_half_made: bool,
    pack: Option<&'a str>,
}

/// The options of the link that a level came from.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct LinkData<'a> {
    #[tsify(type = "'watch' | 'play' | 'search' | 'edit' | undefined")]
    mode: Option<&'a str>,
    moves: Option<String>,
    /// The name and the value of each option of the search.
    search: Vec<(&'a str, &'a str)>,
    skipped: &'a [String],
}

impl Entry {
    /// `None` where it is a level.
    pub fn bad_level(&self) -> Option<BadLevel<'_>> {
        let (fault, draft) =
            (self.level.as_ref().err()?, self.draft.as_ref().map(ToString::to_string));
        Some(BadLevel {
            fault,
            line: *self.lines.start(),
            draft,
            is_half_made: self.to_draft().is_some(),
            pack: self.pack.as_deref(),
        })
    }

    /// `None` where it is an error.
    pub fn data(&self) -> Option<LevelData<'_>> {
        let level = self.level.as_ref().ok()?;
        Some(LevelData {
            text: level.to_string(),
            title: level.title(),
            puzzle: level.kind(),
            rows: level.size().rows,
            columns: level.size().columns,
            judged: match level.kind().problem().answer {
                AnswerForm::Count => "length",
                AnswerForm::Moves => "moves",
            },
            format: self.format.map(|format| format.name),
            line: *self.lines.start(),
            link: self.link.as_ref().map(|LinkOptions { mode, moves, search, skipped }| LinkData {
                mode: *mode,
                moves: moves.as_ref().map(|moves| level.kind().spell(moves)),
                search: search.iter().collect(),
                skipped,
            }),
            pack: self.pack.as_deref(),
            notes: self.notes.iter().map(|note| note.message()).collect(),
        })
    }
}
