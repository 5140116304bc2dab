//! Telling when answers may have been given to the wrong levels.

use super::answer::Answer;
use super::file_note::FileNote;
use super::output::{Alignment, Answers};
use super::verdict::Verdict;
use crate::registry::Level;

/// After so many letters of answers have been tried on other levels, nothing can be ruled out.
const MOST_WORK: usize = 1 << 26;

/// Why the verdicts cannot be trusted, if a missing answer or a stray line may have shifted them.
/// `is_right_for` judges an answer on the level of some index.
pub fn doubt(
    all: &[Level],
    answers: &Answers,
    verdicts: &[Verdict],
    is_right_for: impl Fn(usize, &Answer) -> bool,
) -> Option<FileNote> {
    if let Some(line) = answers.cut_at {
        return Some(FileNote::TooLong { line });
    }
    let is_wrong = |index: usize| matches!(verdicts[index], Verdict::Wrong(_));
    let wrong = answers.placed.iter().enumerate().filter(|&(index, _)| is_wrong(index));
    let wrong: Vec<_> =
        wrong.filter_map(|(index, answer)| Some((index, answer.as_ref()?))).collect();
    let wrong_levels: Vec<_> = (0..verdicts.len()).filter(|&index| is_wrong(index)).collect();
    let all_levels: Vec<_> = (0..verdicts.len()).collect();

    let mut work = 0;
    let mut fits = |answer: &Answer, levels: &[usize]| {
        // `R999999` is short, and slow all the same.
        let moves = levels.first().and_then(|&index| answer.moves(&all[index]));
        let cost = answer.text.len().max(moves.map_or(0, |moves| moves.len())) + 32;
        let fitting = levels.iter().find(|&&index| {
            work += cost;
            work > MOST_WORK || is_right_for(index, answer)
        });
        let note = |index| FileNote::Misplaced { line: answer.line, level: index + 1 };
        fitting.map(|&index| if work > MOST_WORK { FileNote::Unmatched } else { note(index) })
    };
    let misplaced = match answers.alignment {
        Alignment::Labels => None,
        Alignment::Uneven => wrong.iter().find_map(|(_, answer)| fits(answer, &all_levels)),
        // A stray line and a missing answer cancel out. Counts are often alike by chance, so only
        // a neighbour's is evidence. Answers that merely changed places leave no line for the stray.
        Alignment::Order => {
            let mut found = wrong.iter().map(|&(index, answer)| {
                let next_to = index.saturating_sub(1)..verdicts.len().min(index + 2);
                let near: Vec<_> = next_to.filter(|&other| is_wrong(other)).collect();
                (
                    answer.is_moves(),
                    fits(answer, if answer.is_moves() { &wrong_levels } else { &near }),
                )
            });
            let (mut first, mut has_stray) = (None, false);
            while !(has_stray && first.is_some())
                && let Some((is_moves, note)) = found.next()
            {
                has_stray |= !is_moves || note.is_none();
                first = first.or(note);
            }
            first.filter(|_| has_stray)
        }
    };
    // So many more answers than levels are rather pieces of answers, or a trace.
    let is_all_wrong = !verdicts.contains(&Verdict::Right);
    let most_spare = if is_all_wrong { verdicts.len() / 2 } else { 2 * verdicts.len() };
    let is_in_pieces = !wrong.is_empty() && answers.spare.len() > most_spare.max(1);
    misplaced
        .or_else(|| answers.spare.iter().find_map(|answer| fits(answer, &wrong_levels)))
        .or_else(|| is_in_pieces.then_some(FileNote::Unmatched))
}
