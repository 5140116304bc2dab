//! A program's output, as students write it.
//!
//! ```text
//! text ─ line ─→ entries ─ labels ─ steps ─ align ─→ an answer for each level
//! ```

mod align;
mod decoration;
mod denial;
mod entries;
mod labels;
mod line;
mod passage;
mod steps;
mod words;

use self::align::Style;
use self::entries::{Entries, Entry, is_padding, lines};
use self::line::{Line, Role};
pub(super) use self::passage::{Passage, Sentence};
use super::alphabet::Alphabets;
use super::answer::{Answer, Claim, LayoutFault, excerpt};
use super::verdict::Strictness;
use crate::registry::{Kind, Level};

/// A longer output is not searched for several answers on one line.
const LONGEST_SPLIT: usize = 1 << 20;

/// The answers that were found in an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    /// One for each level.
    pub placed: Vec<Option<Answer>>,
    pub(super) alignment: Alignment,
    /// Answers that no level got.
    pub(super) spare: Vec<Answer>,
    /// How many of those came past the last level, and the first of them.
    pub(super) extra: Option<(usize, Answer)>,
    /// The first line that is no answer.
    pub(super) first_stray: Option<Answer>,
    /// How many such lines were skipped.
    pub(super) skipped: usize,
    /// The line from which the output was too long to read.
    pub(super) cut_at: Option<usize>,
    /// One for each level, or none where a judge reads.
    pub(super) passages: Vec<Passage>,
}

/// What says which level an answer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alignment {
    Labels,
    /// There are as many answers as levels.
    Order,
    /// Some answer or level is left over.
    Uneven,
}

impl Answers {
    pub fn read(text: &str, levels: &[Level], strictness: Strictness) -> Self {
        let mut answers = Self::align(text, levels, strictness.like_judge);
        answers.settle_alphabets(levels);
        answers
    }

    /// Of a program that was run once for each level.
    pub fn of_runs<'a>(
        outputs: impl Iterator<Item = &'a str>,
        levels: &[Level],
        strictness: Strictness,
    ) -> Self {
        let mut passages = Vec::new();
        let answer = |(output, level)| {
            let mut own = Self::align(output, std::slice::from_ref(level), strictness.like_judge);
            passages.append(&mut own.passages);
            let answer = own.placed.pop()??;
            let repeated = own.extra.map(|(_, second)| Claim::Repeated(second.line));
            let claim = own.cut_at.map(|_| Claim::TooLong).or(repeated).unwrap_or(answer.claim);
            Some(Answer { claim, ..answer })
        };
        let placed = outputs.zip(levels).map(answer).collect();
        let mut answers = Self { placed, passages, ..Self::none(0, Alignment::Labels) };
        answers.settle_alphabets(levels);
        answers
    }

    /// With those past the last level.
    pub fn count(&self) -> usize {
        self.placed.iter().flatten().count() + self.extra.as_ref().map_or(0, |(count, _)| *count)
    }

    fn none(levels: usize, alignment: Alignment) -> Self {
        let placed = vec![None; levels];
        Self {
            placed,
            alignment,
            spare: Vec::new(),
            extra: None,
            first_stray: None,
            skipped: 0,
            cut_at: None,
            passages: Vec::new(),
        }
    }

    fn add_spare(&mut self, answer: Answer, is_extra: bool) {
        if is_extra {
            self.extra.get_or_insert_with(|| (0, answer.clone())).0 += 1;
        }
        self.spare.push(answer);
    }

    fn align(text: &str, levels: &[Level], like_judge: bool) -> Self {
        let Entries { kept: mut entries, noise, blank_lines, last_fault, cut_at } =
            Entries::read(text, levels, like_judge);
        let is_alone = levels.len() > 1
            && entries.iter().filter(|it| it.line.role != Role::Heading).count() == 1;
        if is_alone && text.len() <= LONGEST_SPLIT {
            entries = split(text, levels.len()).unwrap_or(entries);
        }
        let usual = {
            // Moves behind unknown words, as in `Order: LRUD`, count half.
            let sure = entries.iter().filter(|entry| entry.line.role == Role::Answer);
            commonest(entries.iter().chain(sure).map(|entry| &entry.line.answer))
        };
        let has_steps = steps::has_steps(&entries, usual, levels, like_judge);
        labels::label(&mut entries, levels.len(), has_steps);
        let entries = if has_steps {
            steps::join_steps(entries, levels.len())
        } else {
            steps::join_wrapped(entries, levels)
        };

        let strays = || entries.iter().filter(|entry| entry.line.role == Role::Noise);
        let first_stray = strays().find(|it| it.label.is_none()).map(|it| it.line.answer.clone());
        let skipped = noise - strays().filter(|entry| entry.label.is_some()).count();
        let style = Style::of(&entries, usual);
        let mut answers = if like_judge {
            as_judge(entries, &blank_lines, last_fault, levels.len())
        } else {
            let (answers, ranges) = if entries.iter().any(|entry| entry.label.is_some()) {
                let ranges = align::under_labels(&entries, levels.len());
                (align::by_label(entries, &style, &ranges), ranges)
            } else {
                let answers = align::by_order(entries, &style, levels.len());
                let ranges = align::between_neighbours(&answers.placed);
                (answers, ranges)
            };
            Self { skipped, passages: Passage::cut_all(text, &ranges), ..answers }
        };
        if let [Some(answer), None, ..] = &mut answers.placed[..] {
            answer.may_hold_all = is_alone && answer.text.len() >= levels.len();
        }
        Self { first_stray, cut_at, ..answers }
    }

    /// `DD` is down in one alphabet and right in another, so a puzzle's other answers decide.
    fn settle_alphabets(&mut self, levels: &[Level]) {
        for &kind in Kind::ALL {
            let own = self.placed.iter_mut().zip(levels).filter(|(_, level)| level.kind() == kind);
            let own: Vec<_> = own.filter_map(|(answer, _)| answer.as_mut()).collect();
            let usual = commonest(own.iter().map(|answer| &**answer));
            for answer in own.into_iter().chain(&mut self.spare) {
                if let Claim::Moves(fitting) = answer.claim
                    && usual == Alphabets::WASD
                    && fitting.meets(usual)
                {
                    answer.claim = Claim::Moves(usual);
                }
            }
        }
    }
}

fn commonest<'a>(answers: impl Iterator<Item = &'a Answer>) -> Alphabets {
    let fitting = answers.filter_map(|answer| match answer.claim {
        Claim::Moves(alphabets) => Some(alphabets),
        _ => None,
    });
    Alphabets::commonest(&fitting.collect::<Vec<_>>())
}

/// A judge takes every line for an answer, in order.
fn as_judge(
    entries: Vec<Entry>,
    blank_lines: &[usize],
    last_fault: Option<Box<LayoutFault>>,
    levels: usize,
) -> Answers {
    let is_headed = entries.iter().any(|entry| entry.label.is_some());
    let written = entries.into_iter().filter(|entry| entry.line.role != Role::Heading);
    let mut all: Vec<_> = written.map(|entry| entry.line.answer).collect();
    if let Some(last) = all.last_mut() {
        last.layout_fault = last.layout_fault.take().or(last_fault);
    }
    // Skipping a blank line that stands for an answer would blame the levels after it.
    if !blank_lines.is_empty() && all.len() + blank_lines.len() == levels && !is_headed {
        for answer in &mut all {
            answer.layout_fault.take_if(|fault| matches!(**fault, LayoutFault::Blank { .. }));
        }
        all.extend(blank_lines.iter().map(|&line| Answer::new("", line, Claim::Nothing)));
        all.sort_by_key(|answer| answer.line);
    }
    Answers { alignment: Alignment::Labels, spare: Vec::new(), ..align::in_order(all, levels) }
}

/// The words of an output's one line, if they are an answer for each level.
fn split(text: &str, levels: usize) -> Option<Vec<Entry>> {
    let written =
        (1..).zip(lines(text)).map(|(number, line)| (number, line.trim_matches(is_padding)));
    let (number, whole) = written.filter(|(_, line)| !line.is_empty()).last()?;
    let fault = LayoutFault::Several { line: number, text: excerpt(whole) };
    let entry = |word| {
        let mut line = Line::read(word, number);
        let is_bare = line.is_answer() && line.answer.layout_fault.is_none();
        line.answer.layout_fault = Some(fault.clone().into());
        is_bare.then_some(Entry { line, follows_blank: true, label: None })
    };
    let words = whole.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let entries: Vec<_> = words.take(levels + 1).map(entry).collect::<Option<_>>()?;
    // `R, R, D` is one answer.
    let are_steps = entries.iter().all(|entry| entry.line.is_step());
    (entries.len() == levels && !are_steps).then_some(entries)
}

/// Whether a file that holds no level begins as a program's output does, and not as a grid.
pub fn looks_like_output(text: &str) -> bool {
    const EVIDENCE: usize = 200;
    let written = lines(text).map(|line| line.trim_matches(is_padding)).filter(|it| !it.is_empty());
    let (mut others, mut answers) = (0, 0);
    for text in written.take(EVIDENCE) {
        let is_row_of_digits = text.len() > 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        let line = Line::read(text, 0);
        match line.role {
            Role::Heading => {}
            Role::Answer | Role::Possible if !is_row_of_digits => {
                answers += 1 + usize::from(line.rolls > 3);
            }
            _ => others += 1,
        }
    }
    answers > 0 && answers >= others
}
