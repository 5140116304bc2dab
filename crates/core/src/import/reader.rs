//! Reading one level after another, from bytes or from a stream.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::apply::apply;
use super::in_lines::is_fence;
use super::input::{Input, Source};
use super::note::Note;
use super::reading::{Link, Reading};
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
use crate::kit::text::links::link_in;
use crate::kit::text::place::Locator;
use crate::link::{self, LinkOptions};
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
    Link(Box<Link>),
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
        let no_level = || Error::new("no-level", say::no_level()).with_help(say::give_a_level());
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
            let pack = take_pack_line(&mut cursor, self.history);
            cursor.skip_blank();
            if let Some(Reading { level: Ok(level), format, span, .. }) =
                Reading::strictly(&mut cursor, &self.settings, input.is_complete())
            {
                let first = self.locator.line + count_line_breaks(&input.bytes()[..span.start]);
                self.locator.line = first + count_line_breaks(&input.bytes()[span.clone()]);
                input.consume(span.end);
                (self.history.has_levels, self.history.headed) = (true, format);
                let entry = Entry::new(Ok(level), first..=self.locator.line);
                return Some(Entry { format, pack, ..entry });
            }
            if input.is_complete() {
                self.text = (self.decode)(input.bytes());
                let mut cursor = Cursor::new(self.text.as_bytes(), 0);
                self.pack = take_pack_line(&mut cursor, self.history);
                (self.input, self.read_to) = (None, Some(cursor.at));
                return None;
            }
            input.grow();
        }
        self.input = None;
        let message = say::input_too_large(INPUT_BYTES >> 20);
        self.refuse(Fault::new(0, "too-large", message, say::split_file()));
        None
    }

    fn refuse(&mut self, fault: Fault) {
        self.queue.push(Queued::Reading(Reading::failed(fault.at..fault.at, fault)));
    }

    fn read_sheet(&mut self, start: usize) {
        let text = &self.text;
        if !self.history.has_levels
            && let Some(at) = text.bytes().take(1024).position(|byte| byte == 0)
        {
            return self.refuse(Fault::new(at, "no-level", say::not_text(), save_as_utf8()));
        }
        let mut sheet = Sheet::new(text, start, &self.settings, &mut self.history);
        self.read_to = Some(sheet.next).filter(|&next| next < text.len());
        while let Some(part) = sheet.parts.pop() {
            self.queue.push(match part {
                Part::Level(reading) => Queued::Reading(reading),
                Part::Link(link) => Queued::Link(link),
                Part::Board(board) => Queued::Reading(apply(&sheet, &board, &self.settings).0),
            });
        }
        if !self.history.has_levels && sheet.ending.is_none() {
            self.refuse(self.no_level());
        }
    }

    fn no_level(&self) -> Fault {
        let (message, help) = if self.text.trim().is_empty() {
            (say::empty_text(), say::give_a_level())
        } else if self.text.contains(char::REPLACEMENT_CHARACTER) {
            (say::not_text(), save_as_utf8())
        } else if self.settings.legend.is_some() {
            (say::no_grid_for_legend(), say::complete_legend())
        } else {
            (say::no_level(), say::give_a_level())
        };
        Fault::new(0, "no-level", message, help)
    }

    fn entry(&mut self, Reading { level, draft, format, span, notes }: Reading) -> Entry {
        let (text, start) = (&self.text, self.locator.moved_to(&self.text, span.start));
        self.locator = start.moved_to(text, span.end);
        let note = |&(remark, at): &_| Note { remark, line: start.moved_to(text, at).line };
        let level =
            level.map_err(|Fault { error, at }| error.at(start.moved_to(text, at).place(text)));
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\t');
        let (before, after) = (&text.as_bytes()[..span.start], &text.as_bytes()[span.end..]);
        let neighbours = [before.iter().rfind(is_text), after.iter().find(is_text)];
        Entry {
            shares_lines: neighbours.into_iter().flatten().any(|&byte| !is_line_break(byte)),
            draft,
            format,
            notes: notes.iter().map(note).collect(),
            pack: self.pack.take(),
            ..Entry::new(level, start.line..=self.locator.line)
        }
    }

    /// The next level of a link, which is queued again for the rest.
    fn linked_entry(&mut self, mut link: Box<Link>) -> Option<Entry> {
        let at = link.span.start;
        let level = link.levels.next()?.map_err(|error| Fault { error, at });
        self.pack = self.pack.take().or(link.pack.take());
        // Only the mode is for all of a pack's levels.
        let options = std::mem::take(&mut link.options);
        link.options.mode = options.mode;
        self.queue.extend(level.is_ok().then_some(Queued::Link(link)));
        // A link is on one line, and to walk it again for each level of a pack is slow.
        Some(Entry { link: Some(options), ..self.entry(Reading::new(level, at..at)) })
    }
}

/// Passes the line `pack NAME`, if the whole text begins with it, and gives the name.
fn take_pack_line(cursor: &mut Cursor, history: History) -> Option<String> {
    (!history.has_levels).then_some(())?;
    let mut line = *cursor;
    line.skip_blank();
    if is_fence(line) {
        line = line.following_line();
    }
    line.take_word("pack").then_some(())?;
    let end = line.line_end();
    // "Pack for you: LINK" is a message. A lone line names nothing, and may hold a damaged link.
    let has_link = link_in(line).is_some_and(|(_, fragment)| link::read(fragment).is_ok());
    if has_link || line.following_line().peek().is_none() {
        return None;
    }
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    let name: String = line.text_to(end.at)?.chars().map(plain).collect();
    *cursor = end;
    Some(name.trim().to_owned())
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut entry = self.stream();
        while entry.is_none() {
            match self.queue.pop() {
                Some(Queued::Reading(reading)) => entry = Some(self.entry(reading)),
                Some(Queued::Link(link)) => entry = self.linked_entry(link),
                None => {
                    let start = self.read_to.take()?;
                    self.read_sheet(start);
                }
            }
        }
        entry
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
