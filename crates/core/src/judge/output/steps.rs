//! Answers that take several lines.

use super::entries::Entry;
use super::line::{Line, Role};
use super::words::{Series, Tag};
use crate::judge::alphabet::Alphabets;
use crate::judge::answer::{Answer, Claim, LayoutFault};
use crate::registry::Level;

/// Whether the output's moves come one a line, and are not answers of one move each.
pub fn has_steps(entries: &[Entry], usual: Alphabets, levels: &[Level], like_judge: bool) -> bool {
    let answers = || entries.iter().map(|entry| &entry.line).filter(|line| line.is_answer());
    let is_usual = |claim| matches!(claim, Claim::Moves(own) if own.meets(usual));
    let mut moves = answers().filter(|line| is_usual(line.answer.claim)).peekable();
    let are_steps = moves.peek().is_some() && moves.all(Line::is_step);
    let stand_alone = || {
        let wins_any = |answer| levels.iter().any(|level| wins_alone(level, answer));
        answers().count() <= levels.len()
            && (like_judge || answers().take(MOST_TRIED).any(|line| wins_any(&line.answer)))
    };
    are_steps && !stand_alone()
}

/// So many lines are tried on every level.
const MOST_TRIED: usize = 16;

fn wins_alone(level: &Level, answer: &Answer) -> bool {
    answer.moves(level).is_some_and(|moves| level.is_won_by(&moves))
}

pub fn join_steps(entries: Vec<Entry>, levels: usize) -> Vec<Entry> {
    let mut joined: Vec<Entry> = Vec::new();
    // The answer that may go on: its place, and the number of its last step.
    let mut open: Option<(usize, Option<usize>)> = None;
    // One level needs no label.
    let mut is_labelled = levels == 1;
    for entry in entries {
        let is_step = entry.line.is_step();
        let number = step_number(entry.line.tag.as_ref());
        let goes_on = |&(index, last): &(usize, Option<usize>)| match (last, number) {
            _ if !is_step || entry.label.is_some() => false,
            (Some(last), Some(number)) => number > last,
            _ => is_labelled || index + 1 == joined.len() && !entry.follows_blank,
        };
        if let Some((index, last)) = open.filter(goes_on)
            && append(&mut joined[index].line, &entry.line)
        {
            open = Some((index, number.or(last)));
            continue;
        }
        is_labelled |= entry.label.is_some();
        if is_step {
            open = Some((joined.len(), number));
        } else if entry.label.is_some() || entry.line.answer.claim == Claim::Impossible {
            open = None;
        }
        joined.push(entry);
    }
    joined
}

/// Adjacent lines under one label are one answer if they win together, and otherwise several.
pub fn join_wrapped(mut entries: Vec<Entry>, levels: &[Level]) -> Vec<Entry> {
    for Entry { line, .. } in &mut entries {
        // These only repeat an answer that is also given whole.
        if line.is_step() && line.tag.as_ref().is_some_and(|tag| tag.series == Series::Step) {
            line.role = Role::Heading;
        }
    }
    let is_piece = |it: &Entry| it.line.is_answer() && it.line.answer.is_moves();
    let runs_on =
        |it: &Entry, next: &Entry| is_piece(it) && is_piece(next) && !next.line.has_prefix;
    let mut label = None;
    for pieces in entries.chunk_by_mut(runs_on) {
        let [first, rest @ ..] = pieces else { continue };
        label = first.label.or(label);
        // One level needs no label.
        let level = label.or((levels.len() == 1).then_some(1)).and_then(|it| levels.get(it - 1));
        let Some(level) = level.filter(|_| !rest.is_empty()) else { continue };
        let mut whole = first.line.clone();
        if rest.iter().all(|it| append(&mut whole, &it.line)) && wins_alone(level, &whole.answer) {
            first.line = whole;
            for piece in rest {
                piece.line.role = Role::Heading;
            }
        }
    }
    entries
}

fn step_number(tag: Option<&Tag>) -> Option<usize> {
    tag.filter(|tag| matches!(tag.series, Series::Step | Series::Bare | Series::Listed))
        .map(|tag| tag.number)
}

/// Does nothing, and says so, unless both are moves of one alphabet.
fn append(line: &mut Line, next: &Line) -> bool {
    let answer = &mut line.answer;
    let (Claim::Moves(own), Claim::Moves(other)) = (answer.claim, next.answer.claim) else {
        return false;
    };
    let Some(shared) = own.shared(other) else { return false };
    answer.text.extend([", ", &next.answer.text]);
    answer.layout_fault = Some(LayoutFault::RunsOn { line: answer.line }.into());
    (answer.claim, answer.last_line) = (Claim::Moves(shared), next.answer.line);
    line.rolls += next.rolls;
    true
}
