//! The lines of an output that matter, in bounded memory.

use super::line::{Line, Role};
use crate::judge::answer::{Answer, Claim, LayoutFault};
use crate::registry::Level;

/// The bytes and the lines that are kept of one output, and how many more for each cell of a level.
const BYTES: (usize, usize) = (8 << 20, 4);
const LINES: (usize, usize) = (200_000, 1);

/// More lines such as `Queue: 12` than this are a trace, and not the counts that were asked for.
const STATISTICS_PER_LEVEL: usize = 16;

pub struct Entry {
    pub line: Line,
    /// A blank line came before it.
    pub follows_blank: bool,
    /// The number of the level that it labels.
    pub label: Option<usize>,
}

#[derive(Default)]
pub struct Entries {
    /// Of a run of noise, only the first line is here, unless a judge reads them.
    pub kept: Vec<Entry>,
    pub noise: usize,
    /// As many as could stand for answers.
    pub blank_lines: Vec<usize>,
    /// The first heading or blank line after the last answer.
    pub last_fault: Option<Box<LayoutFault>>,
    /// The line at which there was no more room.
    pub cut_at: Option<usize>,
}

impl Entries {
    pub fn read(text: &str, levels: &[Level], like_judge: bool) -> Self {
        let cells: usize = levels.iter().map(|level| level.size().area()).sum();
        let (mut room, most_lines) = (BYTES.0 + BYTES.1 * cells, LINES.0 + LINES.1 * cells);
        let (longest, mut statistics) = (room, 0);
        let mut found = Self::default();
        let (mut fault, mut follows_blank, mut ends_with_heading) = (None, false, false);
        for (number, padded) in (1..).zip(lines(text)) {
            let text = padded.trim_matches(is_padding);
            if text.is_empty() {
                if found.blank_lines.len() <= levels.len() {
                    found.blank_lines.push(number);
                }
                fault.get_or_insert(LayoutFault::Blank { line: number });
                follows_blank = true;
                continue;
            }
            let mut line = if text.len() > longest {
                Line::new(Role::Answer, None, Answer::new(text, number, Claim::TooLong))
            } else {
                Line::read(text, number)
            };
            ends_with_heading = line.role == Role::Heading;
            if ends_with_heading {
                fault.get_or_insert_with(|| LayoutFault::Heading {
                    line: number,
                    text: line.answer.excerpt(),
                });
            } else {
                let indented = padded
                    .starts_with([' ', '\t'])
                    .then_some(LayoutFault::Indented { line: number });
                let own = line.answer.layout_fault.take();
                line.answer.layout_fault = fault.take().or(indented).map(Box::new).or(own);
            }
            let is_named = line.tag.as_ref().is_some_and(|tag| tag.series.is_level());
            if line.role == Role::Possible && !line.answer.is_moves() && !is_named {
                statistics += 1;
                if statistics > STATISTICS_PER_LEVEL * levels.len() {
                    (line.role, line.answer) =
                        (Role::Noise, Answer::new(text, number, Claim::Nothing));
                }
            }
            if line.role == Role::Noise {
                found.noise += 1;
                let follows_noise =
                    found.kept.last().is_some_and(|last| last.line.role == Role::Noise);
                let may_label =
                    is_named || line.tag.as_ref().is_some_and(|it| it.number <= levels.len());
                if follows_noise && !like_judge && !may_label {
                    continue;
                }
            }
            if line.answer.text.len() > room || found.kept.len() == most_lines {
                found.cut_at = Some(number);
                break;
            }
            room -= line.answer.text.len();
            found.kept.push(Entry {
                line,
                follows_blank: std::mem::take(&mut follows_blank),
                label: None,
            });
        }
        found.last_fault = fault.filter(|_| ends_with_heading).map(Box::new);
        found
    }
}

/// Ends them at LF, CR and CRLF alike.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub const fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\x1a')
}
