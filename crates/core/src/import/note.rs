//! How a text was read, where that is not plain to see. A note never excuses a guess.

use std::fmt;

use crate::kit::message::{Message, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    SpacesAreVoid,
    PaddedRows,
    JoinedParts,
    OwnStart,
}

/// A choice, and the line that it is about. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub choice: Choice,
    pub line: usize,
}

/// Choices, by their offsets in the text.
pub type Choices = Vec<(Choice, usize)>;

impl Note {
    pub fn message(self) -> Message {
        match self.choice {
            Choice::SpacesAreVoid => say::spaces_are_void(self.line),
            Choice::PaddedRows => say::padded_rows(self.line),
            Choice::JoinedParts => say::joined_parts(self.line),
            Choice::OwnStart => say::own_start(self.line),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

messages! {
    lean {
        spaces_are_void(line: number) =
            "line {line} has spaces inside its quotes, and those are read as void";
        padded_rows(line: number) =
            "line {line} is a short row, and short rows are filled up with void";
        joined_parts(line: number) =
            "line {line} follows a blank line, and is read as more of the grid above";
        own_start(line: number) =
            "line {line} has a start of its own, so the one that was given is not used";
    }
}
