//! How a text was read, where that is not plain to see. A note never excuses a guess.

use std::fmt;

use crate::kit::message::Message;

/// Says something of the line of this number.
pub type Remark = fn(usize) -> Message;

/// It displays as a sentence.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub(super) remark: Remark,
    pub line: usize,
}

impl Note {
    pub fn message(self) -> Message {
        (self.remark)(self.line)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
