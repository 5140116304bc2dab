//! What programs print around and between moves, and that means nothing.

use std::ops::Range;

use super::words::{is_digit, words};
use crate::kit::moves::Move;

/// The line with spaces in place of its decoration. All else stays at its offset.
pub fn blanked(line: &str) -> String {
    let mut plain = line.replace("=>", "> ").replace("->", "> ");
    if arrows_part_words(line) {
        plain = plain.replace('→', ">  ");
    }
    for (at, sign) in line.match_indices(['\x1b', '.', '_', '>', '|', '/', '(', '*']) {
        if let Some(range) = decoration(&line[..at], sign, &line[at + 1..]) {
            plain.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
    for (at, _) in line.match_indices(['s', 'S']).filter(|&(at, _)| names_swap(line, at)) {
        plain.replace_range(at..at + "switch".len(), "swap  ");
    }
    plain
}

/// Whether `switch` stands here as a move, and not as a remark such as `(switch)` or `switch opened`.
fn names_swap(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    rest.split_at_checked("switch".len()).is_some_and(|(word, after)| {
        word.eq_ignore_ascii_case("switch")
            && !before.ends_with(|it: char| it.is_alphabetic() || matches!(it, '(' | '['))
            && !after.starts_with(char::is_alphabetic)
            && words(after.trim_start_matches(['-', '>'])).next().is_none_or(|it| {
                Move::at_start(it.text)
                    .is_some_and(|(_, more)| !more.starts_with(char::is_alphabetic))
            })
    })
}

/// As in `Right → Down` and `Level 1 → RD`, but not in `→ ↓` or `1 → x 2`.
fn arrows_part_words(line: &str) -> bool {
    let Some((_, rest)) = line.split_once('→') else { return false };
    let ends_word = |part: &str| part.trim_end().ends_with(|it: char| it.is_alphanumeric());
    !line.contains(['←', '↑', '↓'])
        && line.rsplit('→').skip(1).all(ends_word)
        && !matches!(rest.trim_start().chars().next(), None | Some('x' | '×' | '('))
}

/// The decoration that this sign is a part of.
fn decoration(before: &str, sign: &str, after: &str) -> Option<Range<usize>> {
    let is_letter = |it: char| it.is_ascii_alphabetic();
    let through = |rest: &str| before.len()..before.len() + after.len() - rest.len() + 2;
    let from = |rest: &str| rest.len()..before.len() + 1;
    match sign {
        // The type in `Direction.UP`, `MOVE_UP` and `<Move.UP: 1>`.
        "." | "_" => {
            let rest = before.trim_end_matches(is_letter);
            let name = before[rest.len()..].to_ascii_lowercase();
            let is_type = ["dir", "direction", "move", "moves", "action"].contains(&&*name);
            let is_member = after.starts_with(|it: char| it.is_ascii_uppercase());
            (is_type && is_member).then(|| from(rest.trim_end_matches('<')))
        }
        // The value in `<Move.UP: 1>`.
        ">" => {
            let rest = before.trim_end_matches(|it| is_letter(it) || is_digit(it) || it == '\'');
            after.starts_with([',', ']']).then_some(from(rest.strip_suffix(": ")?))
        }
        // `R|D` and `R/D`.
        "|" | "/" => {
            (before.ends_with(is_letter) && after.starts_with(is_letter)).then(|| from(before))
        }
        // `A*`, which is no move to the left.
        "*" => {
            let rest = before.strip_suffix('A')?;
            let is_move = rest.ends_with(is_letter) || after.starts_with(is_digit);
            (!is_move && !rest.ends_with('*')).then(|| from(rest))
        }
        // A cell, such as `(1, 2)`.
        "(" => {
            let column = after.trim_start_matches(is_digit).strip_prefix(',')?;
            let rest = column.trim_start_matches(|it| is_digit(it) || it == ' ');
            rest.starts_with(')').then(|| through(rest))
        }
        // A colour code.
        _ => {
            let rest = after.strip_prefix('[')?.trim_start_matches(|it| is_digit(it) || it == ';');
            rest.starts_with(is_letter).then(|| through(rest))
        }
    }
}
