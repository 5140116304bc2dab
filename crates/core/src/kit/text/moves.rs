//! Moves as people write them.

use super::characters::narrowed;
use super::place::{place, quoted};
use crate::kit::error::Error;
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;

/// More than the states of the largest board of the judge's tiles.
const MOST_MOVES: usize = 1 << 24;

/// Each move's words and its single characters. The words are in pairs, of which the second is the
/// compass's. No word can be spelt in those letters alone.
const SPELLINGS: [(Move, [&str; 4], &str); 5] = [
    (Move::Up, ["up", "north", "上", "北"], "un↑⬆⇧⇑▲"),
    (Move::Down, ["down", "south", "下", "南"], "ds↓⬇⇩⇓▼"),
    (Move::Left, ["left", "west", "左", "西"], "lw←⬅⇦⇐◀"),
    (Move::Right, ["right", "east", "右", "东"], "re→➡⮕⇨⇒▶"),
    (Move::Swap, ["swap", "space", "切换", "空格"], "x_⇄⇆↔"),
];

impl Move {
    /// Reads moves written as letters of either puzzle, English or Chinese words, or arrows, each with
    /// an optional count after it.
    ///
    /// ```
    /// use tumblewall::Move::{self, Down, Right, Swap, Up};
    ///
    /// assert_eq!(Move::parse_all("R2, south X ↑")?, [Right, Right, Down, Swap, Up]);
    /// # Ok::<(), tumblewall::Error>(())
    /// ```
    ///
    /// # Errors
    /// `unknown-move`, `bad-count`, `ambiguous` or `too-many-moves`, with the line and column.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        if let Some(moves) = parse_letters(text) {
            return Ok(moves);
        }
        let narrow = narrowed(text);
        let mut rest = &*narrow;
        parse(&mut rest, false).map_err(|error| {
            let after: usize =
                text.chars().rev().zip(rest.chars()).map(|(own, _)| own.len_utf8()).sum();
            error.at(place(text, text.len() - after))
        })
    }

    /// The moves if each `S` is a swap, as walkthroughs write it. `None` where there is no `S`, or
    /// another compass direction or swap shows that it is south.
    pub(crate) fn parse_with_s_as_swap(text: &str) -> Option<Vec<Self>> {
        parse(&mut &*narrowed(text), true).ok().filter(|moves| moves.contains(&Self::Swap))
    }

    /// The move that a text begins with, and the rest.
    pub(crate) fn at_start(text: &str) -> Option<(Self, &str)> {
        // 向右 is "to the right".
        let bare = text.strip_prefix(['向', '往']).unwrap_or(text);
        for (step, words, _) in SPELLINGS {
            for word in words {
                if let Some((start, after)) = bare.split_at_checked(word.len())
                    && start.eq_ignore_ascii_case(word)
                {
                    return Some((step, after));
                }
            }
        }
        let first = text.chars().next()?;
        let known = SPELLINGS.iter().find(|(.., signs)| signs.contains(first.to_ascii_lowercase()));
        known.map(|&(step, ..)| (step, &text[first.len_utf8()..]))
    }

    /// The text after the count that it begins with, if it has one.
    pub(crate) fn after_count(text: &str) -> &str {
        take_count(text).map_or(text, |(_, after)| after)
    }
}

/// Whether a word or a letter can begin so, in either language.
const fn is_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | '\u{4e00}'..='\u{9fff}')
}

/// What follows the name of a list, as in `List(`, if one is next.
fn after_list_name(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|next: char| next.is_ascii_alphabetic());
    let name = text[..text.len() - after.len()].to_ascii_lowercase();
    let is_list =
        ["list", "stream", "vector", "array", "seq"].iter().any(|kind| name.contains(kind));
    after.strip_prefix(['(', '[']).filter(|_| is_list)
}

/// The quick way through moves as we write them, which may be very many.
fn parse_letters(text: &str) -> Option<Vec<Move>> {
    const MOVES: [Option<Move>; 256] = {
        let (mut moves, mut index) = ([None; 256], 0);
        while index < SPELLINGS.len() {
            let (step, [word, compass, ..], _) = SPELLINGS[index];
            if !matches!(step, Move::Swap) {
                moves[word.as_bytes()[0].to_ascii_uppercase() as usize] = Some(step);
                moves[compass.as_bytes()[0].to_ascii_uppercase() as usize] = Some(step);
            }
            index += 1;
        }
        moves[b'X' as usize] = Some(Move::Swap);
        moves
    };
    let mut moves = Vec::new();
    for byte in text.bytes() {
        moves.push(MOVES[usize::from(byte)]?);
    }
    (moves.len() <= MOST_MOVES).then_some(moves)
}

/// After an error, `rest` begins at its cause.
fn parse(rest: &mut &str, s_is_swap: bool) -> Result<Vec<Move>, Error> {
    *rest = after_list_name(rest.trim_start()).unwrap_or(rest);
    let mut moves = Vec::new();
    // In `R → D → L` the arrows may be moves, or only part them.
    let (mut written, mut alternates, mut first_arrow) = (0_usize, true, "");
    loop {
        *rest = rest.trim_start_matches(is_filler);
        if let Some(after) = rest.strip_prefix("->").map(str::trim_start)
            && after.starts_with(is_letter)
            && written > 0
        {
            *rest = after;
        }
        let Some(first) = rest.chars().next() else { break };
        alternates &=
            if written % 2 == 1 { first == '→' } else { first.is_ascii() || is_letter(first) };
        if written == 1 {
            first_arrow = rest;
        }
        written += 1;
        let (mut step, after) = take_move(rest, first)?;
        if s_is_swap {
            step = reread(step, &rest[..rest.len() - after.len()])?;
        }
        *rest = after;
        let (count, after) = if step == Move::Swap { (1, after) } else { take_count(after)? };
        if count > MOST_MOVES - moves.len() {
            let message = say::too_many_moves(MOST_MOVES);
            return Err(Error::new("too-many-moves", message).with_help(say::check_count()));
        }
        moves.resize(moves.len() + count, step);
        *rest = after;
    }
    if alternates && written >= 5 && written % 2 == 1 {
        *rest = first_arrow;
        let message = say::arrow_or_separator();
        return Err(Error::new("ambiguous", message).with_help(say::replace_arrow()));
    }
    Ok(moves)
}

/// A move as it reads where `S` is a swap. Nobody sees the error.
fn reread(step: Move, written: &str) -> Result<Move, Error> {
    let [_, compass, _, chinese] = SPELLINGS[step as usize].1;
    let is_compass = written.ends_with(chinese)
        || [compass, &compass[..1]].iter().any(|name| name.eq_ignore_ascii_case(written));
    match written {
        "S" | "s" => Ok(Move::Swap),
        _ if is_compass || step == Move::Swap => {
            Err(Error::new("ambiguous", Message::verbatim(written)))
        }
        _ => Ok(step),
    }
}

fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || ",;、。【】「」'\"`[]()\u{200b}\u{fe0e}\u{fe0f}\u{feff}".contains(character)
}

fn take_move(text: &str, first: char) -> Result<(Move, &str), Error> {
    if count_digits(text).is_some() {
        return Err(Error::new("bad-count", say::count_without_move()).with_help(say::count_form()));
    }
    Move::at_start(text).ok_or_else(|| {
        Error::new("unknown-move", say::not_a_move(quoted(first))).with_help(say::move_forms())
    })
}

/// The text from the first digit on, if it begins with a count.
fn count_digits(text: &str) -> Option<&str> {
    let digits =
        text.strip_prefix(['×', '*', 'x', 'X']).map_or(text, |it| it.trim_start_matches(' '));
    digits.starts_with(|first: char| first.is_ascii_digit()).then_some(digits)
}

fn take_count(text: &str) -> Result<(usize, &str), Error> {
    let spaced = text.trim_start_matches([' ', '\t', '\u{a0}', '\u{fe0f}']);
    let Some(digits) = count_digits(spaced) else { return Ok((1, text)) };
    let after = digits.trim_start_matches(|next: char| next.is_ascii_digit());
    let count = digits[..digits.len() - after.len()].parse().unwrap_or(usize::MAX);
    // 右3步 is "right, 3 steps".
    let after = after.trim_start_matches(' ').strip_prefix(['步', '格', '次']).unwrap_or(after);
    let stands_apart = text.starts_with([' ', '\t']) && digits.len() == spaced.len();
    let message = if count == 0 {
        say::count_of_zero()
    } else if stands_apart && after.starts_with(|next| !is_filler(next)) {
        say::count_between_moves()
    } else {
        return Ok((count, after));
    };
    Err(Error::new("bad-count", message).with_help(say::count_form()))
}

messages! {
    lean {
        count_form() = "a count from 1 follows its direction, as in R3 or R x3";
        too_many_moves(most: number) = "there are more than {most} moves";
        not_a_move(character: message) = "{character} is not a move";
        check_count() = "check this count";
        arrow_or_separator() = "each → could be a move to the right, or only part two moves";
        replace_arrow() = "write R for it, or a comma";
        count_without_move() = "this count follows no direction";
        move_forms() = "use U D L R or N S W E, arrows or whole words, and X to swap cubes";
        count_of_zero() = "this count is 0";
        count_between_moves() =
            "this count could belong to the move before it, or to the one after";
    }
}
