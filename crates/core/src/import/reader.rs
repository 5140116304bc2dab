//! Reading one level after another, from bytes or from a stream.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::apply::apply;
use super::input::{Input, Source};
use super::note::Note;
use super::pack_line::take_pack_line;
use super::reading::Reading;
use super::scan::History;
use super::settings::Settings;
use super::shape::say::save_as_utf8;
use super::sheet::{Part, Sheet};
use crate::kit::error::Error;
use crate::kit::limits::INPUT_BYTES;
use crate::kit::message::messages;
use crate::kit::text::characters::{count_line_breaks, is_line_break};
use crate::kit::text::cursor::{Cursor, Fault};
use crate::kit::text::decode::decode_unicode;
use crate::kit::text::format::Format;
use crate::kit::text::place::Locator;
use crate::link::{LinkOptions, LinkedLevels};
use crate::registry::{Draft, Level};

/// A level that is known, or an error. One with questions is asked about, and any other is refused.
#[derive(Clone, Debug)]
pub struct Entry {
    pub level: Result<Level, Error>,
    /// With an error: the board so far, if one is there. It is for the editor, and never for a solver.
    pub draft: Option<Box<Draft>>,
    pub format: Option<&'static Format>,
    /// Where the level came from a link.
    pub link: Option<LinkOptions>,
    /// Only on the first level of a pack: its name, which may be empty.
    pub pack: Option<String>,
    pub notes: Vec<Note>,
    /// From the header or first row to the last line of the level.
    pub lines: RangeInclusive<usize>,
    /// Whether something else stands on the first or the last of those.
    pub shares_lines: bool,
}

impl Entry {
    const fn new(level: Result<Level, Error>, lines: RangeInclusive<usize>) -> Self {
        Self {
            level,
            draft: None,
            format: None,
            link: None,
            pack: None,
            notes: Vec::new(),
            lines,
            shares_lines: false,
        }
    }

    /// The level, if it is whole or only half-made. A board with an open question or another fault
    /// gives none, since writing it as our text would settle that.
    pub fn to_draft(&self) -> Option<Draft> {
        match &self.level {
            Ok(level) => Some(level.to_draft()),
            Err(error) => self.draft.as_deref().cloned().filter(|draft| {
                draft.clone().validate().is_err_and(|flaw| flaw.error.code() == error.code())
                    && error.questions().is_empty()
            }),
        }
    }
}

enum Queued {
    Reading(Reading),
    /// With the name of its pack, until its first level has taken that.
    Link(Range<usize>, Box<LinkedLevels>, LinkOptions, Option<String>),
}

/// Our own text streams through the strict parser. From the first level that is anything else, the
/// rest is read whole. It goes on after a bad level, so most callers stop at the first error.
pub struct Reader<'a> {
    /// `None` once the rest has been decoded.
    input: Option<Input<'a>>,
    decode: fn(&[u8]) -> String,
    settings: Settings,
    history: History,
    /// The rest, and how far it has been read. `None` once that is all.
    text: String,
    read_to: Option<usize>,
    /// The next is the last.
    queue: Vec<Queued>,
    /// At the last entry, or while streaming at the first byte that is still to be read.
    locator: Locator,
    /// The name that the first line gives.
    pack: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: Cow<'a, [u8]>, settings: impl Into<Settings>) -> Self {
        Self::over(Input::whole(bytes), settings.into())
    }

    /// The source fills a buffer and gives the number of bytes, which is 0 only at the end.
    pub fn streaming(source: Source<'a>, settings: impl Into<Settings>) -> Self {
        Self::over(Input::streaming(source), settings.into())
    }

    fn over(input: Input<'a>, settings: Settings) -> Self {
        Self {
            input: Some(input),
            decode: decode_unicode,
            settings: settings.merged(),
            history: History::default(),
            text: String::new(),
            read_to: None,
            queue: Vec::new(),
            locator: Locator::new(1),
            pack: None,
        }
    }

    /// Sets what makes text of the bytes. The default knows only UTF-8 and marked UTF-16.
    #[must_use]
    pub fn decoding(self, decode: fn(&[u8]) -> String) -> Self {
        Self { decode, ..self }
    }

    /// Says how many bytes a stream has, so that too many are refused before any level is read.
    #[must_use]
    pub fn of_size(mut self, bytes: usize) -> Self {
        self.input.iter_mut().filter(|_| bytes > INPUT_BYTES).for_each(Input::set_over_limit);
        self
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// All that did not stream, which is where any question is.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// # Errors
    /// Unless the input is exactly one valid level.
    pub fn only_level(mut self) -> Result<Level, Error> {
        let at_line = |error: Error, line| error.at(Locator::new(line).place(""));
        let level = self.next().ok_or_else(|| at_line(no_level(), 1))?.level?;
        let Some(second) = self.next() else { return Ok(level) };
        second.level?;
        let error = Error::new("many-levels", say::second_level()).with_help(say::give_one_level());
        Err(at_line(error, *second.lines.start()))
    }

    /// The next level, if it is in our own text. Otherwise it decodes the rest.
    fn stream(&mut self) -> Option<Entry> {
        let input = self.input.as_mut()?;
        while !input.is_over_limit() {
            let mut cursor = Cursor::new(input.bytes(), 0);
            let pack = (self.history.levels == 0).then(|| take_pack_line(&mut cursor)).flatten();
            cursor.skip_blank();
            if let Some(Reading { level: Ok(level), format, span, .. }) =
                Reading::strictly(&mut cursor, &self.settings, input.is_complete())
            {
                let first = self.locator.line + count_line_breaks(&input.bytes()[..span.start]);
                self.locator.line = first + count_line_breaks(&input.bytes()[span.clone()]);
                input.consume(span.end);
                (self.history.levels, self.history.headed) = (self.history.levels + 1, format);
                return Some(Entry {
                    format,
                    pack,
                    ..Entry::new(Ok(level), first..=self.locator.line)
                });
            }
            if input.is_complete() {
                self.text = (self.decode)(input.bytes());
                let mut cursor = Cursor::new(self.text.as_bytes(), 0);
                self.pack =
                    (self.history.levels == 0).then(|| take_pack_line(&mut cursor)).flatten();
                (self.input, self.read_to) = (None, Some(cursor.at));
                return None;
            }
            input.grow();
        }
        self.input = None;
        let error = Error::new("too-large", say::input_too_large(INPUT_BYTES >> 20))
            .with_help(say::split_file());
        self.queue.push(Queued::Reading(Reading::failed(0..0, Fault { error, at: 0 })));
        None
    }

    fn read_sheet(&mut self, start: usize) {
        let is_first = self.history.levels == 0;
        let fail = |fault: Fault| vec![Queued::Reading(Reading::failed(fault.at..fault.at, fault))];
        if let Some(at) =
            self.text.bytes().take(1024).position(|byte| byte == 0).filter(|_| is_first)
        {
            self.queue = fail(Fault::new(at, "no-level", say::not_text(), save_as_utf8()));
            return;
        }
        let mut sheet = Sheet::new(&self.text, start, &self.settings, self.history);
        (self.history, self.read_to) =
            (sheet.history, Some(sheet.end).filter(|&end| end < self.text.len()));
        while let Some(part) = sheet.parts.pop() {
            self.queue.push(match part {
                Part::Level(reading) => Queued::Reading(reading),
                Part::Link(span, levels, options) => {
                    let pack = levels.pack.clone();
                    Queued::Link(span, levels, options, pack)
                }
                Part::Board(board) => Queued::Reading(apply(&sheet, &board, &self.settings).0),
            });
        }
        if is_first && self.queue.is_empty() && sheet.ending.is_none() {
            let error = match self.text.find(char::REPLACEMENT_CHARACTER) {
                _ if self.text.trim().is_empty() => {
                    Error::new("no-level", say::empty_text()).with_help(say::give_a_level())
                }
                Some(_) => Error::new("no-level", say::not_text()).with_help(save_as_utf8()),
                None if self.settings.legend.is_some() => {
                    Error::new("no-level", say::no_grid_for_legend())
                        .with_help(say::complete_legend())
                }
                None => no_level(),
            };
            self.queue = fail(Fault { error, at: 0 });
        }
    }

    fn entry(&mut self, Reading { level, draft, format, span, choices }: Reading) -> Entry {
        let (text, start) = (&self.text, self.locator.moved_to(&self.text, span.start));
        self.locator = start.moved_to(text, span.end);
        let notes = choices
            .iter()
            .map(|&(choice, at)| Note { choice, line: start.moved_to(text, at).line });
        let level =
            level.map_err(|Fault { error, at }| error.at(start.moved_to(text, at).place(text)));
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\t');
        let (before, after) =
            (&text.as_bytes()[..span.start.min(text.len())], text.as_bytes().get(span.end..));
        let neighbours =
            [before.iter().rfind(is_text), after.and_then(|after| after.iter().find(is_text))];
        Entry {
            shares_lines: neighbours.into_iter().flatten().any(|&byte| !is_line_break(byte)),
            draft,
            format,
            notes: notes.collect(),
            pack: self.pack.take(),
            ..Entry::new(level, start.line..=self.locator.line)
        }
    }
}

fn no_level() -> Error {
    Error::new("no-level", say::no_level()).with_help(say::give_a_level())
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if let Some(entry) = self.stream() {
            return Some(entry);
        }
        loop {
            match self.queue.pop() {
                None => {
                    let start = self.read_to.take()?;
                    self.read_sheet(start);
                }
                Some(Queued::Reading(reading)) => return Some(self.entry(reading)),
                Some(Queued::Link(span, mut levels, options, pack)) => {
                    let Some(level) = levels.next() else { continue };
                    self.pack = self.pack.take().or(pack);
                    if level.is_ok() {
                        // Only the mode is for all of a pack's levels.
                        self.queue.push(Queued::Link(
                            span.clone(),
                            levels,
                            LinkOptions { mode: options.mode, ..LinkOptions::default() },
                            None,
                        ));
                    }
                    let level = level.map_err(|error| Fault { error, at: span.start });
                    // A link is on one line, and to walk it again for each level of a pack is slow.
                    return Some(Entry {
                        link: Some(options),
                        ..self.entry(Reading::new(level, span.start..span.start))
                    });
                }
            }
        }
    }
}

messages! {
    lean {
        second_level() = "a second level begins here";
        give_one_level() = "give one level, or read them all";
        split_file() = "split the file";
        input_too_large(limit: number) = "the input is over the limit of {limit} MB";
        no_level() = "there is no level in this text";
        empty_text() = "the text is empty";
        not_text() = "this is not text, or is in an encoding that cannot be told";
        give_a_level() = "give a Bloxorz board, such as X..O, or a Wall Pushers maze";
        no_grid_for_legend() = "no grid in this text has the legend's symbols";
        complete_legend() = "the legend needs each symbol of the grid, in its own case";
    }
}
