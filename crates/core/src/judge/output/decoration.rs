//! What programs print around and between moves, and that means nothing.

use std::ops::Range;

/// The line with spaces in place of its decoration. All else stays at its offset.
pub fn blanked(line: &str) -> String {
    let mut plain = line.replace("=>", "->");
    if arrows_part_words(line) {
        plain = plain.replace('→', "-> ");
    }
    for (at, sign) in line.match_indices(['\x1b', '.', '>']) {
        if let Some(range) = decoration(&line[..at], sign, &line[at + 1..]) {
            plain.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
    plain
}

/// As in `Right → Down` and `Level 1 → RD`, but not in `→ ↓` or `1 → x 2`.
fn arrows_part_words(line: &str) -> bool {
    let Some((_, rest)) = line.split_once('→') else { return false };
    let ends_word = |part: &str| part.trim_end().ends_with(|it: char| it.is_alphanumeric());
    !line.contains(['←', '↑', '↓'])
        && line.rsplit('→').skip(1).all(ends_word)
        && !matches!(rest.trim_start().chars().next(), None | Some('x' | '×' | '('))
}

/// A colour code, or what stands around `UP` in `Direction.UP` and `<Move.UP: 1>`.
fn decoration(before: &str, sign: &str, after: &str) -> Option<Range<usize>> {
    let at = before.len();
    match sign {
        "." => {
            let rest = before.trim_end_matches(|it: char| it.is_ascii_alphabetic());
            let name = before[rest.len()..].to_ascii_lowercase();
            let is_type = ["dir", "direction", "move", "moves", "action"].contains(&&*name);
            let is_member = after.starts_with(|it: char| it.is_ascii_uppercase());
            (is_type && is_member).then(|| rest.trim_end_matches('<').len()..at + 1)
        }
        ">" => {
            let rest = before.trim_end_matches(|it: char| it.is_ascii_alphanumeric() || it == '\'');
            after.starts_with([',', ']']).then_some(rest.strip_suffix(": ")?.len()..at + 1)
        }
        _ => {
            let numbers = after.strip_prefix('[')?;
            let rest = numbers.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
            let end = at + 1 + after.len() - rest.len();
            rest.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(at..end + 1)
        }
    }
}
