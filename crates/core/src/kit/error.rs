//! The one error type: a stable code, a cause, a likely cure, and a place in the input.
#![warn(missing_docs)]

use std::fmt;

use crate::kit::message::Message;

/// Why a level, a link or a move was refused.
///
/// [`code`](Self::code) is stable. The wording of the message and the help is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: &'static str,
    message: Worded,
    help: Option<Worded>,
    place: Option<Place>,
    questions: Vec<Question>,
}

/// Something that a text leaves open, and that only its user can settle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[doc(hidden)]
pub struct Question {
    pub about: Topic,
    /// The symbol, word or key that it is about, or nothing.
    pub name: String,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
#[doc(hidden)]
pub enum Topic {
    Symbol,
    Word,
    Numbering,
    Start,
    Goal,
    /// A switch or a split tile whose targets are not known.
    Wiring,
    /// A part of the text that names cells, and was not used.
    Leftover,
}

impl Topic {
    /// Whether the editor can settle it. Any other needs a legend.
    pub const fn can_be_drawn(self) -> bool {
        matches!(self, Self::Start | Self::Goal | Self::Wiring)
    }
}

/// A message with its English, which [`Error`] lends out.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Worded {
    data: Message,
    english: String,
}

impl Worded {
    fn new(data: Message) -> Self {
        Self { english: data.to_string(), data }
    }
}

/// A spot in the input, as an editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The line itself, or the part around the spot where it is long.
    pub excerpt: String,
    /// How many characters of the excerpt come before the spot.
    pub excerpt_offset: usize,
}

impl Error {
    /// A short name for the kind of fault, such as `no-goal` or `illegal-move`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message.english
    }

    /// The likely cure.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(|help| &*help.english)
    }

    /// The line of the input, from 1. Every error in reading has one.
    pub fn line(&self) -> Option<usize> {
        self.place().map(|place| place.line)
    }

    /// The column in that line, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place().map(|place| place.column)
    }
}

#[doc(hidden)]
impl Error {
    #[cold]
    pub fn new(code: &'static str, message: Message) -> Self {
        Self(Box::new(Details {
            code,
            message: Worded::new(message),
            help: None,
            place: None,
            questions: Vec::new(),
        }))
    }

    #[must_use]
    pub fn with_help(mut self, help: Message) -> Self {
        self.0.help = Some(Worded::new(help));
        self
    }

    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    #[must_use]
    pub(crate) fn asking(mut self, questions: Vec<Question>) -> Self {
        self.0.questions = questions;
        self
    }

    pub fn message_data(&self) -> &Message {
        &self.0.message.data
    }

    pub fn help_data(&self) -> Option<&Message> {
        self.0.help.as_ref().map(|help| &help.data)
    }

    /// Empty unless a board is there, and a legend or the editor can settle what is open about it.
    pub fn questions(&self) -> &[Question] {
        &self.0.questions
    }

    pub(crate) fn refused_edit(message: Message) -> Self {
        Self::new("refused-edit", message)
    }

    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// An error as the bindings throw it.
#[cfg(feature = "bindings")]
#[derive(serde::Serialize, tsify::Tsify)]
struct Fault<'a> {
    code: &'a str,
    message: &'a Message,
    help: Option<&'a Message>,
    line: usize,
    column: usize,
    excerpt: Option<&'a str>,
    #[serde(rename = "excerptOffset")]
    excerpt_offset: usize,
    /// Empty where the text is refused, and no legend would help.
    questions: &'a [Question],
}

#[cfg(feature = "bindings")]
impl serde::Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fault = Fault {
            code: self.code(),
            message: self.message_data(),
            help: self.help_data(),
            line: self.line().unwrap_or(1),
            column: self.column().unwrap_or(1),
            excerpt: self.place().map(|place| &*place.excerpt),
            excerpt_offset: self.place().map_or(0, |place| place.excerpt_offset),
            questions: self.questions(),
        };
        fault.serialize(serializer)
    }
}
