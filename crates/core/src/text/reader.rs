//! Reading levels from clean text with headers.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{Format, place::place};
use crate::bloxorz::{self, Effect, Verb, Wire};
use crate::draft::{Draft, Plan};
use crate::grid::{Cell, Grid, Size};
use crate::{Error, Level, walls};

#[derive(Clone, Debug)]
pub struct Entry {
    pub level: Result<Level, Error>,
    pub draft: Option<Draft>,
    pub format: Option<Format>,
    pub lines: RangeInclusive<usize>,
}

pub struct Reader<'a> {
    bytes: Cow<'a, [u8]>,
    at: usize,
    line: usize,
    drafts: bool,
    done: bool,
}

pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

type Source<'a> = Box<dyn FnMut(&mut [u8]) -> usize + Send + 'a>;

impl<'a> Reader<'a> {
    pub fn new(bytes: Cow<'a, [u8]>, _from: Option<Format>) -> Self {
        Self { bytes, at: 0, line: 0, drafts: false, done: false }
    }

    pub fn streaming(mut source: Source<'a>, from: Option<Format>) -> Self {
        let (mut bytes, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
        while let count @ 1.. = source(&mut chunk) {
            bytes.extend_from_slice(&chunk[..count]);
        }
        Self::new(Cow::Owned(bytes), from)
    }

    #[must_use]
    pub fn keeping_drafts(mut self) -> Self {
        self.drafts = true;
        self
    }

    /// # Errors
    /// Unless the input is exactly one valid level.
    pub fn only_level(mut self) -> Result<Level, Error> {
        let level = self.next().ok_or_else(|| Error::new("no-level", "there is no level"))?.level?;
        self.next().map_or(Ok(level), |_| Err(Error::new("many-levels", "more than one level")))
    }

    fn take(&mut self, wanted: fn(u8) -> bool) -> Option<String> {
        loop {
            let line = self.bytes.get(self.at..)?.split(|&byte| byte == b'\n').next()?;
            if line.trim_ascii().first().is_some_and(|&byte| !wanted(byte)) {
                return None;
            }
            (self.at, self.line) = (self.at + line.len() + 1, self.line + 1);
            if !line.trim_ascii().is_empty() {
                return Some(decode(line.trim_ascii()));
            }
        }
    }

    fn draft(&mut self, header: &str) -> Option<Draft> {
        let header: Vec<u32> = header.split(' ').map(|n| n.parse().ok()).collect::<Option<_>>()?;
        let (&a, &b) = (header.first()?, header.get(1)?);
        let mut plan = if let Some(first) = self.take(|byte| byte.is_ascii_digit()) {
            let size = Size::new(*header.get(3).unwrap_or(&4), *header.get(2).unwrap_or(&6));
            let mut sums = Vec::new();
            let mut line = first;
            for row in 1..=size.rows {
                sums.extend(line.split(' ').filter_map(|n| n.parse::<u8>().ok()));
                if row < size.rows {
                    line = self.take(|_| true)?;
                }
            }
            (sums.len() == size.area() && size.area() > 0).then_some(())?;
            let start = Cell::new(b as i32 - 1, a as i32 - 1);
            Plan::Walls(walls::Draft { walls: Grid::new(size, sums), start })
        } else {
            let (mut tiles, mut table) = (Vec::new(), [None; 256]);
            Format::Tumblewall.legend().for_each(|(s, tile)| table[s as usize] = Some(tile));
            for _ in 0..a {
                tiles.extend(self.take(|_| true)?.bytes().filter_map(|s| table[s as usize]));
            }
            (tiles.len() == Size::new(a, b).area() && !tiles.is_empty()).then_some(())?;
            Plan::Bloxorz(bloxorz::Draft {
                tiles: Grid::new(Size::new(a, b), tiles),
                wires: vec![],
            })
        };
        let mut title = None;
        while let Some(line) = self.take(|byte| !byte.is_ascii_digit()) {
            if let Some(text) = line.strip_prefix("title ") {
                title = Some(text.to_owned());
                continue;
            }
            let (mut verb, mut cells) = (Verb::Toggle, Vec::new());
            for word in line.split(' ') {
                verb = Verb::ALL.into_iter().find(|v| v.name() == word).unwrap_or(verb);
                if let Some((r, c)) = word.split_once(',') {
                    let (r, c): (u16, u16) = (r.parse().ok()?, c.parse().ok()?);
                    cells.push((verb, Cell::new(i32::from(r) - 1, i32::from(c) - 1)));
                }
            }
            let at = cells.first()?.1;
            let effect = if line.starts_with("split") {
                Effect::Split([cells.get(1)?.1, cells.get(2)?.1])
            } else {
                Effect::Switch(cells[1..].to_vec())
            };
            let Plan::Bloxorz(board) = &mut plan else { return None };
            board.wires.push(Wire { at, effect });
        }
        Some(Draft { title, plan })
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let header = self.take(|_| true).filter(|header| header != "0 0" && !self.done)?;
        let first = self.line;
        let draft = self.draft(&header);
        let format = draft.as_ref().map(|draft| match draft.plan {
            Plan::Bloxorz(_) => Format::Tumblewall,
            Plan::Walls(_) => Format::Walls,
        });
        let kept = if self.drafts { draft.clone() } else { None };
        let level = draft
            .ok_or_else(|| Error::new("bad-header", "this is not a level"))
            .and_then(|draft| draft.validate().map_err(|flaw| flaw.error))
            .map_err(|error| error.at(place(first, &header, 0)));
        self.done = level.is_err();
        Some(Entry { draft: kept.filter(|_| self.done), level, format, lines: first..=self.line })
    }
}
