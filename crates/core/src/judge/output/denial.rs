//! Sentences that say that a level has no solution.

use super::words::Word;

/// An apostrophe parts words, so `can't` ends in `t`.
const NEGATIONS: &str = "no not cannot never t";
const SOLUTIONS: &str =
    "solution solutions path route way plan escape solvable reach reachable possible";
/// With one of these, a sentence is about a search that stopped early, or about something else.
const LIMITS: &str =
    "depth bound limit within yet timeout timed seconds gave giving panicked file state if";
const CHINESE: [&str; 9] = [
    "无解",
    "無解",
    "没有解",
    "找不到解",
    "找不到路径",
    "没有找到解",
    "没有找到路径",
    "不可能",
    "无法到达",
];

pub fn denies_solution(line: &str, words: &[Word]) -> bool {
    let denies = |rest: &[Word]| match rest {
        // `Unsolvable: 2` counts them.
        [word, after @ ..] if word.is_in("impossible unsolvable unreachable") => after
            .first()
            .is_none_or(|next| !next.gap.contains([':', '=']) && next.number().is_none()),
        [word, next, ..] if word.is_in("solvable") => next.is_in("no false"),
        [word, not, found, ..] if word.is_in(SOLUTIONS) => not.is_in("not") && found.is_in("found"),
        [word, after @ ..] if word.is_in(NEGATIONS) => {
            let mut clause = after.iter().take(3).take_while(|it| matches!(it.gap, " " | "'"));
            // `Not solved` may only mean that the search gave up.
            let cannot_be = matches!(after, [be, done, ..] if be.is_in("be") && done.is_in("solved reached completed"));
            cannot_be || clause.any(|it| it.is_in(SOLUTIONS))
        }
        _ => false,
    };
    let is_denial = (0..words.len()).any(|index| denies(&words[index..]))
        || !line.is_ascii() && CHINESE.iter().any(|phrase| line.contains(phrase));
    is_denial && !words.iter().any(|it| it.is_in(LIMITS))
}
