//! Finding the next level, and deciding whose text it is.

use std::ops::Range;

use super::cursor::{Cursor, Fault};
use super::ending::{after_answers, check_after_end};
use super::header::{Numbers, clean_header};
use super::notes::{Notes, starts_note};
use super::prose::{header_after_heading, is_aside, link_in};
use super::{Format, Transcript};
use crate::bloxorz::text as board;
use crate::draft::{Draft, Plan};
use crate::level::Level;
use crate::link::{self, LinkOptions};
use crate::walls::text as maze;

/// What the levels so far say about the next.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Scanner {
    pub keeps_drafts: bool,
    pub from: Option<Format>,
    /// The format of the level being read, as soon as that shows.
    pub format: Option<Format>,
    /// Whether the level being read begins in the middle of a line.
    pub mid_line: bool,
    /// Whether mazes have been seen whose line breaks were turned into spaces.
    pub run_on: bool,
    /// Whether a blank line parted the last board from rows that follow.
    pub parted: bool,
    levels: usize,
}

/// One level's text, by offsets in the window.
pub struct Scan {
    pub level: Result<Level, Fault>,
    pub draft: Option<Draft>,
    pub format: Option<Format>,
    pub link: Option<LinkOptions>,
    pub start: usize,
    pub end: usize,
    /// An offset, and the number of line breaks from the start to it, where that is known.
    pub counted: Option<(usize, usize)>,
}

pub fn no_level(at: usize) -> Fault {
    let help = "give a Bloxorz board, such as X..O, or a Wall Pushers maze";
    Fault::new(at, "no-level", "there is no level in this text", help)
}

impl Scanner {
    pub const fn new(from: Option<Format>) -> Self {
        let (keeps_drafts, mid_line, run_on, parted) = (false, false, false, false);
        Self { keeps_drafts, from, format: from, mid_line, run_on, parted, levels: 0 }
    }

    /// Reads on from the end of the last level. `None` is the end of the levels.
    pub fn scan(&mut self, mut cursor: Cursor) -> Option<Scan> {
        let origin = cursor;
        self.format = self.from;
        self.mid_line = cursor.skip_blank() == 0;
        if let Some(scan) = self.scan_clean(cursor) {
            self.levels += 1;
            return Some(scan);
        }
        // The last line that was skipped.
        let mut aside = None;
        while !cursor.has_run_out() && cursor.peek().is_some() {
            let numbers = Numbers::at(cursor);
            if self.is_end(&numbers) {
                let fault = check_after_end(cursor, self.levels).err()?;
                return Some(self.failure(fault.at, fault));
            }
            // Before it could be skipped as a heading.
            if numbers.count < 2
                && !starts_note(cursor)
                && let Some(scan) = scan_link(cursor)
            {
                (self.levels, self.parted) = (self.levels + 1, false);
                return Some(scan);
            }
            if numbers.count >= 2 || starts_level(cursor) || !is_aside(cursor) {
                if numbers.count < 2
                    && !starts_level(cursor)
                    && let Some(header) = header_after_heading(cursor)
                {
                    (cursor, self.mid_line) = (header, true);
                    continue;
                }
                let scan = self.scan_level(cursor, &numbers, aside);
                self.levels += 1;
                return Some(scan);
            }
            aside = Some(cursor);
            let answers = if self.levels > 0 { after_answers(cursor) } else { None };
            cursor = answers.unwrap_or(cursor).following_line();
            self.mid_line = false;
        }
        (self.levels == 0).then(|| self.failure(origin.at, no_level(origin.at)))
    }

    const fn is_end(&self, numbers: &Numbers) -> bool {
        let is_alone =
            numbers.count == 2 || (numbers.are_zeros() && numbers.are_header() && self.levels > 0);
        matches!(numbers.first, [0, 0, ..])
            && numbers.count >= 2
            && (is_alone || self.mid_line || self.run_on)
    }

    const fn failure(&self, start: usize, fault: Fault) -> Scan {
        Scan {
            level: Err(fault),
            draft: None,
            format: self.format,
            link: None,
            start,
            end: start,
            counted: None,
        }
    }

    /// Reads a valid level that is written exactly as programs write it. Anything else, and every
    /// error, is left to `scan_level`.
    fn scan_clean(&self, start: Cursor) -> Option<Scan> {
        let (numbers, count, length) = clean_header(start.rest()).filter(|_| !self.mid_line)?;
        let mut cursor = start.moved_to(start.at + length);
        cursor.next_line();
        let is_maze = cursor.bytes(1).first()?.is_ascii_digit();
        let format = if is_maze { Format::Walls } else { Format::Tumblewall };
        // A first level whose header is four digits may be a grid of digits instead.
        let is_doubtful =
            self.run_on || self.parted || (self.levels == 0 && length == 7 && count == 4);
        if is_doubtful || self.from.is_some_and(|from| from != format) {
            return None;
        }
        let (mut plan, counted) = if is_maze {
            (Plan::Walls(maze::take_clean(&mut cursor, numbers, count)?), None)
        } else {
            let board = board::take_clean(&mut cursor, numbers, count)?;
            (Plan::Bloxorz(board), Some((cursor.at, numbers[0] as usize)))
        };
        let Notes { title, wires, .. } = Notes::take(&mut cursor).ok()?;
        let mut next = cursor;
        let starts_line = next.skip_blank() > 0;
        if next.peek().is_some() && !(starts_line && clean_header(next.rest()).is_some()) {
            return None;
        }
        match &mut plan {
            Plan::Bloxorz(board) => board.wires = wires,
            Plan::Walls(_) => wires.is_empty().then_some(())?,
        }
        let level = Ok(Draft { title, plan }.validate().ok()?);
        Some(Scan {
            level,
            draft: None,
            format: Some(format),
            link: None,
            start: start.at,
            end: cursor.at,
            counted,
        })
    }

    fn scan_level(&mut self, start: Cursor, numbers: &Numbers, aside: Option<Cursor>) -> Scan {
        let mut cursor = start;
        let read = self.take_grid(&mut cursor, numbers, aside).and_then(|transcript| {
            let notes = Notes::take(&mut cursor)?;
            Ok((transcript.draft(&notes)?, transcript, notes))
        });
        let (draft, transcript, notes) = match read {
            Ok(read) => read,
            Err(fault) => return self.failure(start.at, fault),
        };
        let level = draft.validate().map_err(|flaw| transcript.locate(flaw, &notes, start.at));
        let keeps_draft = self.keeps_drafts && level.is_err();
        let draft = if keeps_draft { transcript.draft(&notes).ok() } else { None };
        let format = Some(transcript.format);
        Scan { level, draft, format, link: None, start: start.at, end: cursor.at, counted: None }
    }

    fn take_grid(
        &mut self,
        cursor: &mut Cursor,
        numbers: &Numbers,
        aside: Option<Cursor>,
    ) -> Result<Transcript, Fault> {
        let start = *cursor;
        if starts_note(start) {
            let help = "title, switch and split lines go straight below their grid";
            return Err(start.fault("misplaced-line", "this line follows no grid", help));
        }
        if let Some(header) = board::after_blox(start) {
            *cursor = header;
            return board::take_headed(cursor, self, true);
        }
        if self.from.map_or_else(|| maze::starts_drawing(start), |from| from == Format::Drawn) {
            self.format = Some(Format::Drawn);
            return maze::take_drawing(cursor);
        }
        let is_maze =
            self.from.map_or_else(|| maze::starts_numbers(start), |from| from == Format::Walls);
        let headed = if self.parted || (numbers.count < 2 && !is_maze) {
            return board::take_bare(cursor, self, aside);
        } else if is_maze {
            maze::take_numbers(cursor, self, numbers)
        } else {
            board::take_headed(cursor, self, self.from == Some(Format::Blx))
        };
        // A first row of `1 1 0 1` looks like a header, and so does `['110', '101']`.
        let is_size = numbers.largest > 9 && start.peek().is_some_and(|next| next.is_ascii_digit());
        let may_be_codewars = !is_size && matches!(self.from, None | Some(Format::Codewars));
        if headed.is_err() && may_be_codewars && board::starts_codewars(start) {
            *cursor = start;
            return board::take_bare(cursor, self, aside);
        }
        headed
    }
}

fn scan_link(words: Cursor) -> Option<Scan> {
    let (Range { start, end }, fragment) = link_in(words)?;
    let (level, link) = match link::read(fragment) {
        Ok((level, options)) => (Ok(level), Some(options)),
        Err(error) => (Err(Fault { error, at: start }), None),
    };
    // Words may follow it, and among them another link.
    let next = link_in(words.moved_to(end)).map_or_else(|| words.line_end().at, |_| end);
    Some(Scan { level, draft: None, format: None, link, start, end: next, counted: None })
}

/// Whether a line that has words or spaces in it is part of a level all the same.
pub fn starts_level(line: Cursor) -> bool {
    starts_note(line)
        || board::after_blox(line).is_some()
        || maze::starts_drawing(line)
        || link_in(line).is_some()
}
