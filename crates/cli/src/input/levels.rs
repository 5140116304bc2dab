//! The levels of an open input, and the notes on how they were read.

use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, OnceLock};

use tumblewall::Level;
use tumblewall::internal::Kind;
use tumblewall::internal::limits::INPUT_BYTES;
use tumblewall::internal::link::LinkOptions;
use tumblewall::internal::text::{Format, Note, Reader, Settings, describe, offers};

use crate::problem::{self, Problem};

/// A valid level, and where it is in the input. It displays as that place.
pub struct Found {
    pub level: Level,
    /// From 1.
    pub number: usize,
    pub line: usize,
    /// Boxed, since a level is moved often and is seldom from a link.
    pub link: Option<Box<LinkOptions>>,
    /// The name of the pack that the input is. Only its first level has it.
    pub pack: Option<String>,
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {} (line {})", self.number, self.line)
    }
}

/// The levels of one input. Stop at the first problem.
pub struct Levels {
    name: String,
    reader: Reader<'static>,
    /// The reader takes a failure for the end of the input, so it is kept here.
    failure: Arc<OnceLock<io::Error>>,
    /// The format that the user knows about.
    announced: Option<&'static Format>,
    count: usize,
    notes: usize,
}

impl Levels {
    pub(super) fn new(
        name: String,
        mut bytes: impl Read + Send + 'static,
        settings: Settings,
    ) -> Self {
        let (failure, announced) = (Arc::new(OnceLock::new()), settings.from);
        let kept = Arc::clone(&failure);
        let source = move |buffer: &mut [u8]| loop {
            match bytes.read(buffer) {
                Ok(count) => return count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    kept.get_or_init(|| error);
                    return 0;
                }
            }
        };
        let reader = Reader::streaming(Box::new(source), settings)
            .decoding(|bytes| super::decode(bytes).into_owned());
        Self { name, reader, failure, announced, count: 0, notes: 0 }
    }

    /// What messages call the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn report(&mut self, note: Note) {
        /// A file of many levels may have the same note for each.
        const MOST_NOTES: usize = 8;
        self.notes += 1;
        match self.notes {
            ..=MOST_NOTES => problem::note(&note.to_string()),
            notes if notes == MOST_NOTES + 1 => problem::note("there are more notes like these"),
            _ => {}
        }
    }

    fn announce(&mut self, format: &'static Format) {
        let is_ours = Kind::ALL.iter().any(|kind| kind.formats()[0] == format);
        if !is_ours && self.announced.replace(format) != Some(format) {
            let (name, description) = (format.name, describe(format));
            problem::note(&format!("read as `{name}` ({description}); --from overrides this"));
        }
    }
}

impl Iterator for Levels {
    type Item = Result<Found, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.reader.next();
        if let Some(error) = self.failure.get() {
            return Some(Err(unreadable(&self.name, error)));
        }
        let entry = entry?;
        if let Some(format) = entry.format {
            self.announce(format);
        }
        entry.notes.into_iter().for_each(|note| self.report(note));
        self.count += 1;
        let pack = entry.pack.filter(|_| self.count == 1);
        let (line, options) = (*entry.lines.start(), entry.link.map(Box::new));
        for option in options.iter().flat_map(|options| &options.skipped) {
            problem::note(&format!("skipped the link's unknown option `{option}` (line {line})"));
        }
        Some(match entry.level {
            Ok(level) => Ok(Found { level, number: self.count, line, link: options, pack }),
            Err(error) if error.questions().is_empty() => Err(Problem::in_input(error, &self.name)),
            Err(error) => Err(Problem::in_input(error, &self.name)
                .offering(offers(self.reader.text(), self.reader.settings()))),
        })
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Problem {
    if error.kind() == ErrorKind::FileTooLarge {
        let message = format!("{name} is over the limit of {} MB", INPUT_BYTES >> 20);
        return Problem::new(message).with_help("split it into smaller files");
    }
    Problem::new(format!("cannot read {name}: {error}"))
}
