//! The words of one line of an output, and the number that may label it.

use std::ops::Range;

use crate::judge::alphabet::Alphabets;
use crate::kit::moves::Move;
use crate::kit::text::place::offset_in;

/// A number after one of these is a level's.
const LEVEL_WORDS: &str = "level stage case test testcase map maze board puzzle problem run round \
                           input output example sample instance solution lvl 第 关卡 用例 测试 样例 迷宫 地图";

/// These may stand around an answer without making a sentence about something else of it.
const ANSWER_WORDS: &str = "a the is in of to for with found solved solving shortest optimal best \
    minimum min total number sample result answer ans solution solutions path route plan \
    sequence actions move moves step steps length len cost count go roll list lazylist stream vector \
    array arraybuffer listbuffer seq arraylist some none has there \
    moving moved required needed distance 关 答案 结果 解 路径 走法 步数 长度 最少 最短路径 最少步数";

/// These part words. Chinese has no spaces, so its "is" and "needs" are among them.
const GAPS: &str = ",;:=|()[]{}'\"`*、。【】「」•✓✔✅为是需要共\u{200b}\u{fe0f}";

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
    /// The spaces and signs before it.
    pub gap: &'a str,
}

impl Word<'_> {
    pub const fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// `list` is words with spaces between them.
    pub fn is_in(&self, list: &str) -> bool {
        let mut words = list.as_bytes().split(|&byte| byte == b' ');
        words.any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
    }

    pub fn introduces_answer(&self) -> bool {
        self.is_in(ANSWER_WORDS) || self.is_in(LEVEL_WORDS)
    }

    /// Rows of a printed board begin with zeros, and counts do not.
    pub fn number(&self) -> Option<i64> {
        let digits = self.text.trim_end_matches('步');
        digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))
    }

    /// What it holds, if it is all moves.
    pub fn spelling(&self) -> Option<Spelling> {
        let mut found = Spelling { alphabets: Alphabets::ALL, rolls: 0, swaps: 0 };
        // The quick way through moves as we write them, which may be very many.
        if self
            .text
            .bytes()
            .all(|byte| matches!(byte, b'U' | b'D' | b'L' | b'R' | b'N' | b'S' | b'E' | b'W'))
        {
            for letter in ('A'..='Z').filter(|&letter| self.text.contains(letter)) {
                found.alphabets =
                    found.alphabets.shared(Alphabets::with(letter.to_ascii_lowercase()))?;
            }
            return Some(Spelling { rolls: self.text.len(), ..found });
        }
        let mut rest = self.text;
        while let Some(first) = rest.chars().next() {
            let (step, after) = match Move::at_start(rest) {
                None if matches!(first, 'a' | 'A') => (Move::Left, &rest[1..]),
                known => known?,
            };
            if step == Move::Swap {
                found.swaps += 1;
            } else {
                found.rolls += 1;
                let is_letter = rest.len() - after.len() == 1;
                let letter = first.to_ascii_lowercase();
                let own = if is_letter { Alphabets::with(letter) } else { Alphabets::WORDS };
                found.alphabets = found.alphabets.shared(own)?;
            }
            rest = Move::after_count(after).trim_start_matches(['-', '>']);
        }
        Some(found)
    }
}

/// Moves as they are written: a direction with a count is one roll.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub alphabets: Alphabets,
    pub rolls: usize,
    pub swaps: usize,
}

/// Whether a line is from a crash, or from a search that gave up.
pub fn tells_of_failure(line: &str) -> bool {
    const SIGNS: &str =
        "traceback exception error segmentation killed aborted panicked terminate timeout unknown";
    let small = line.to_ascii_lowercase();
    SIGNS.split(' ').chain(["timed out", "time limit", "超时"]).any(|sign| small.contains(sign))
}

pub fn words(line: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let parts = |it: char| !it.is_ascii_alphanumeric() && (it.is_whitespace() || GAPS.contains(it));
    let mut end = 0;
    line.split(parts).filter_map(move |part| {
        // Rules, arrows and full stops are no words.
        let text = part.trim_end_matches(['.', '!', '-', '>', '#']).trim_start_matches('#');
        let start = offset_in(line.as_bytes(), text.as_bytes());
        (!text.is_empty()).then(|| {
            let gap = &line[std::mem::replace(&mut end, start + text.len())..start];
            Word { text, start, gap }
        })
    })
}

/// A number that may say which level or step its line is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub series: Series,
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Series {
    /// `Level 1`, with its word.
    Level(String),
    /// `Step 1`.
    Step,
    /// `1.` or `1)`, at the start of the line.
    Listed,
    /// `1` or `1:`, at the start of the line.
    Bare,
    /// `Trial 1`, which may as well be `Depth 1`.
    Other(String),
}

impl Series {
    pub const fn is_level(&self) -> bool {
        matches!(self, Self::Level(_))
    }

    pub const fn is_bare(&self) -> bool {
        matches!(self, Self::Bare | Self::Listed)
    }
}

/// The first number after a level's word, or else the first of all, with where its words stand.
pub fn tag(text: &str) -> Option<(Tag, Range<usize>)> {
    let starts = text.match_indices(is_digit).filter(|&(at, _)| !text[..at].ends_with(is_digit));
    let mut tags = starts.take(8).filter_map(|(start, _)| tag_at(text, start));
    tags.clone().find(|(tag, _)| tag.series.is_level()).or_else(|| tags.next())
}

fn tag_at(text: &str, start: usize) -> Option<(Tag, Range<usize>)> {
    let after = text[start..].trim_start_matches(is_digit);
    let before = text[..start].trim_end_matches([' ', '#', '_', '-', ':', '=', '"', '[', '(']);
    let end = text.len() - after.len();
    let from = before.trim_end_matches(|it: char| it.is_alphabetic() && !GAPS.contains(it)).len();
    let word = Word { text: &before[from..], start: from, gap: "" };
    let is_size = after.strip_prefix(['x', '×', '.']).is_some_and(|it| it.starts_with(is_digit));
    let is_value = text[before.len()..start].contains([':', '=']);
    // `Level: 1` is a label, but `Solution: 7` and `Enter the board: 7` are answers.
    let is_prompt = text.starts_with("Enter") && !word.is_in("level");
    let is_answer = is_value && (is_prompt || word.is_in("solution output"));
    let is_count = after.starts_with(" move") && !word.is_in("level");
    let series = match word.text.to_lowercase() {
        _ if is_size || is_answer || is_count => return None,
        name if name == "第" && after.trim_start().starts_with('步') => Series::Step,
        _ if word.is_in("step move") && !is_value => Series::Step,
        name if word.is_in(LEVEL_WORDS) => Series::Level(name),
        _ if before.contains(char::is_alphanumeric) && word.text.is_empty() => return None,
        _ if word.text.is_empty() && after.starts_with(['.', ')', ']', '、']) => Series::Listed,
        _ if word.text.is_empty() => Series::Bare,
        _ if is_value || word.introduces_answer() => return None,
        name => Series::Other(name),
    };
    Some((Tag { series, number: text[start..end].parse().ok()? }, from..end))
}

pub const fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
