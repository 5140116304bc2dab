//! Whether one answer is right, and if not, why.

use super::answer::{Answer, Claim, LayoutFault};
use crate::game::Game;
use crate::kit::judge::AnswerForm;
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;

use crate::registry::{Kind, Level};
use crate::solve::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strictness {
    /// Accepts only the judge's spelling and layout, and not all that a person would understand.
    pub like_judge: bool,
    /// Accepts every legal win, and not only a shortest one.
    pub any_length: bool,
    /// Accepts no count in place of the moves.
    pub moves_only: bool,
}

impl Strictness {
    pub const LENIENT: Self = Self { like_judge: false, any_length: false, moves_only: false };
    pub const JUDGE: Self = Self { like_judge: true, ..Self::LENIENT };

    /// Only moves can show a longer win, and a maze's judge takes nothing else.
    pub(super) fn wants_moves(self, kind: Kind) -> bool {
        self.moves_only || self.any_length || kind.problem().answer == AnswerForm::Moves
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong(Mistake),
    /// Our own search gave up, and the answer is not plainly wrong.
    Unknown,
}

impl Verdict {
    /// What `check --json` and the table of marks call it. These names are promised.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Unknown => "unknown",
            Self::Wrong(mistake) => match mistake.cause {
                Cause::Missing => "missing",
                Cause::Unreadable | Cause::Joined => "unreadable",
                Cause::Repeated => "several",
                Cause::CountOnly => "count-only",
                Cause::Misspelt | Cause::Layout => "format",
                Cause::IllegalMove => "illegal-move",
                Cause::StopsShort => "stops-short",
                Cause::Longer => "longer",
                Cause::WronglyImpossible => "wrongly-impossible",
                Cause::WrongCount => "wrong-count",
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Unreadable,
    /// The level has more than one answer.
    Repeated,
    /// The count is right, but moves are wanted.
    CountOnly,
    /// Several answers have no newline between them.
    Joined,
    Misspelt,
    Layout,
    IllegalMove,
    StopsShort,
    Longer,
    WronglyImpossible,
    WrongCount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    pub message: Message,
    /// The answer's moves, ending with the illegal one if there is one. Empty if it gave none.
    pub moves: Vec<Move>,
}

impl Mistake {
    /// Whether the fault is in how answers are printed, whatever the level.
    pub const fn is_in_printing(&self) -> bool {
        matches!(self.cause, Cause::Joined | Cause::Layout)
    }

    /// Whether a table of distances would help to find it.
    pub const fn is_miscount(&self) -> bool {
        matches!(self.cause, Cause::WrongCount | Cause::WronglyImpossible)
    }
}

/// The line that is expected. Where that is moves, any as short would do.
pub fn expected(outcome: &Outcome, wants_moves: bool) -> String {
    match outcome {
        Outcome::Solved(solution) if !wants_moves => solution.length().to_string(),
        _ => outcome.to_string(),
    }
}

/// Judges an answer, or the lack of one, given the level's true outcome.
pub fn judge(
    level: &Level,
    outcome: &Outcome,
    answer: Option<&Answer>,
    strictness: Strictness,
) -> Verdict {
    let Some(answer) = answer else { return wrong(Cause::Missing, say::no_answer()) };
    let (line, wants_moves) = (answer.line, strictness.wants_moves(level.kind()));
    let verdict = match (answer.claim, answer.moves(level)) {
        (_, Some(moves)) => judge_moves(level, moves, outcome, strictness),
        (Claim::Impossible, _) => judge_count(None, outcome),
        (Claim::Count(count), _) => match judge_count(Some(count), outcome) {
            Verdict::Right | Verdict::Unknown if wants_moves => {
                wrong(Cause::CountOnly, say::count_for_moves())
            }
            verdict => verdict,
        },
        (Claim::TooLong, _) => wrong(Cause::Unreadable, say::answer_too_long(line)),
        (Claim::Repeated(second), _) => wrong(Cause::Repeated, say::repeated_answer(line, second)),
        _ if answer.text.is_empty() => wrong(Cause::Unreadable, say::empty_answer()),
        _ if wants_moves => wrong(Cause::Unreadable, say::not_moves(line)),
        _ if answer.is_made_of_counts() => joined(answer),
        _ => wrong(Cause::Unreadable, say::not_a_count(line)),
    };
    match &verdict {
        Verdict::Wrong(mistake) if has_next_answer_joined(level, outcome, answer, mistake) => {
            joined(answer)
        }
        Verdict::Right if strictness.like_judge => judge_form(level, outcome, answer, wants_moves),
        _ => verdict,
    }
}

/// Whether a right answer is also written as the judge wants it.
fn judge_form(level: &Level, outcome: &Outcome, answer: &Answer, wants_moves: bool) -> Verdict {
    if let Some(fault) = &answer.layout_fault {
        return wrong(Cause::Layout, fault.message());
    }
    let proper = match answer.moves(level) {
        Some(moves) if wants_moves => level.kind().spell(&moves),
        _ => expected(outcome, wants_moves),
    };
    if answer.text == proper {
        return Verdict::Right;
    }
    wrong(Cause::Misspelt, say::misspelt_answer(proper))
}

/// Whether the only line of an output begins with a right count or a win, and has room for the
/// other levels' answers after that.
fn has_next_answer_joined(
    level: &Level,
    outcome: &Outcome,
    answer: &Answer,
    mistake: &Mistake,
) -> bool {
    answer.may_hold_all
        && match (mistake.cause, mistake.moves.split_last()) {
            (Cause::WrongCount, _) => answer.text.starts_with(&expected(outcome, false)),
            (Cause::IllegalMove, Some((_, legal))) => level.is_won_by(legal),
            _ => false,
        }
}

fn joined(answer: &Answer) -> Verdict {
    let fault = LayoutFault::Several { line: answer.line, text: answer.excerpt() };
    wrong(Cause::Joined, fault.message())
}

fn wrong(cause: Cause, message: Message) -> Verdict {
    Verdict::Wrong(Mistake { cause, message, moves: Vec::new() })
}

/// A claim of `None` is `Impossible`.
fn judge_count(claim: Option<i64>, outcome: &Outcome) -> Verdict {
    match (claim, outcome) {
        (_, Outcome::Unknown(_)) => Verdict::Unknown,
        (None, Outcome::Impossible) => Verdict::Right,
        (Some(count), Outcome::Solved(solution)) if count == solution.length() as i64 => {
            Verdict::Right
        }
        (None, Outcome::Solved(solution)) => {
            wrong(Cause::WronglyImpossible, say::wrongly_impossible(solution.length()))
        }
        (Some(count), Outcome::Impossible) => {
            wrong(Cause::WrongCount, say::count_of_impossible(count))
        }
        (Some(count), Outcome::Solved(solution)) => {
            wrong(Cause::WrongCount, say::wrong_count(count, solution.length()))
        }
    }
}

fn judge_moves(
    level: &Level,
    mut moves: Vec<Move>,
    outcome: &Outcome,
    strictness: Strictness,
) -> Verdict {
    let mut game = Game::new(level);
    let refusal = moves.iter().find_map(|&step| game.try_move(step).err());
    let (legal, length) = (game.moves().len(), game.length());
    let (cause, message) = match (refusal, outcome) {
        (Some(refusal), _) => {
            moves.truncate(legal + 1);
            let letter = level.kind().letter(moves[legal]);
            // A swap is no move, so it has no number of its own.
            let message = match (moves[legal], length) {
                (Move::Swap, 0) => say::illegal_first_swap(refusal.reason()),
                (Move::Swap, _) => say::illegal_swap(length, refusal.reason()),
                _ => say::illegal_move(length + 1, letter, refusal.reason()),
            };
            (Cause::IllegalMove, message)
        }
        (None, _) if !game.is_won() => (Cause::StopsShort, say::stops_short()),
        (None, _) if strictness.any_length => return Verdict::Right,
        (None, Outcome::Solved(best)) if best.length() == length => return Verdict::Right,
        (None, Outcome::Solved(best)) => (Cause::Longer, say::longer_moves(length, best.length())),
        (None, _) => return Verdict::Unknown,
    };
    Verdict::Wrong(Mistake { cause, message, moves })
}

messages! {
    studio {
        no_answer() = "there is no answer";
        empty_answer() = "the answer is an empty line";
        count_for_moves() = "the moves are wanted, and not only their number";
        stops_short() = "the moves are legal, but stop short of winning";
        answer_too_long(line: number) =
            "the answer on line {line} is too long: does the program loop?";
        misspelt_answer(proper: text) = "the judge wants this written as {proper}";
        repeated_answer(line: number, second: number) =
            "the level has more than one answer: on lines {line} and {second}";
        not_a_count(line: number) = "line {line} is not a count, moves or Impossible";
        not_moves(line: number) = "line {line} is not moves or Impossible";
        wrongly_impossible(best: number) =
            "the answer is Impossible, but it can be won in {best} [move|moves]";
        count_of_impossible(count: text) = "the count is {count}, but there is no solution";
        wrong_count(count: text, best: number) =
            "the count is {count}, but a shortest solution has {best} [move|moves]";
        illegal_first_swap(reason: message) = "the swap at the start is illegal: {reason}";
        illegal_swap(after: number, reason: message) =
            "the swap after move {after} is illegal: {reason}";
        illegal_move(number: number, letter: text, reason: message) =
            "move {number} ({letter}) is illegal: {reason}";
        longer_moves(moves: number, best: number) =
            "legal but longer: {moves} moves, where {best} will do";
    }
}
