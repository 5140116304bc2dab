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

/// Joins adjacent steps, and under a label a line that ends with a comma to the next.
pub fn join(entries: Vec<Entry>, has_steps: bool, levels: usize) -> Vec<Entry> {
    let mut joined: Vec<Entry> = Vec::new();
    // The answer that may go on: its place, and the number of its last step.
    let mut open: Option<(usize, Option<usize>)> = None;
    // One level needs no label.
    let mut is_labelled = levels == 1;
    for entry in entries {
        let is_moves = if has_steps { entry.line.is_step() } else { entry.line.answer.is_moves() };
        let number = step_number(entry.line.tag.as_ref());
        let goes_on = |&(index, last): &(usize, Option<usize>)| match (last, number) {
            _ if !is_moves || entry.label.is_some() => false,
            _ if !has_steps => is_labelled && joined[index].line.ends_with_comma,
            (Some(last), Some(number)) => number > last,
            _ => is_labelled || index + 1 == joined.len() && !entry.follows_blank,
        };
        if let Some((index, last)) = open.filter(goes_on)
            && let Some(shared) = shared_alphabets(&joined[index].line, &entry.line)
        {
            append(&mut joined[index].line, &entry.line, shared);
            open = Some((index, number.or(last)));
            continue;
        }
        is_labelled |= entry.label.is_some();
        if is_moves {
            open = Some((joined.len(), number));
        } else if entry.label.is_some() || entry.line.answer.claim == Claim::Impossible {
            open = None;
        }
        joined.push(entry);
    }
    if !has_steps {
        // These only repeat an answer that is also given whole.
        for Entry { line, .. } in &mut joined {
            if line.is_step() && line.tag.as_ref().is_some_and(|tag| tag.series == Series::Step) {
                line.role = Role::Heading;
            }
        }
    }
    joined
}

fn step_number(tag: Option<&Tag>) -> Option<usize> {
    tag.filter(|tag| matches!(tag.series, Series::Step | Series::Bare | Series::Listed))
        .map(|tag| tag.number)
}

fn shared_alphabets(first: &Line, next: &Line) -> Option<Alphabets> {
    match (first.answer.claim, next.answer.claim) {
        (Claim::Moves(own), Claim::Moves(other)) => own.shared(other),
        _ => None,
    }
}

fn append(line: &mut Line, next: &Line, shared: Alphabets) {
    let answer = &mut line.answer;
    answer.text.extend([", ", &next.answer.text]);
    answer.layout_fault = Some(LayoutFault::RunsOn { line: answer.line }.into());
    answer.claim = Claim::Moves(shared);
    line.rolls += next.rolls;
    line.ends_with_comma = next.ends_with_comma;
}
