//! Common misreadings of the rules, each of which is the same as solving a slightly different board.

use crate::bloxorz::Tile;
use crate::draft::{Draft, Plan};
use crate::judge::{Answer, Strictness, Verdict, judge};
use crate::level::{Board, Level};
use crate::solve::{Options, solve};

const FRAGILE_AS_FLOOR: &str = "a program that lets the block stand on a fragile tile";
const FRAGILE_AS_VOID: &str = "a program that never lets the block lie on a fragile tile";
const UPRIGHT_START: &str = "a program that reads a lying start as upright";

/// The common mistake that would give this wrong answer, where exactly one would.
pub fn suspect(level: &Level, answer: &Answer) -> Option<String> {
    let Board::Bloxorz(board) = level.board() else { return None };
    let board = Some(board.draft()).filter(|board| board.wires.is_empty())?;
    let find = |wanted| board.tiles.cells_where(move |tile| tile == wanted).collect::<Vec<_>>();
    let (fragile, starts) = (find(Tile::Fragile), find(Tile::Start));
    let misreadings = [
        (FRAGILE_AS_FLOOR, &fragile[..], Tile::Floor),
        (FRAGILE_AS_VOID, &fragile[..], Tile::Void),
        (UPRIGHT_START, &starts[..1], Tile::Floor),
        (UPRIGHT_START, &starts[1..], Tile::Floor),
    ];
    let mut suspects = misreadings.into_iter().filter_map(|(name, cells, tile)| {
        let mut misread = (!cells.is_empty()).then(|| board.clone())?;
        for &at in cells {
            misread.tiles[at] = tile;
        }
        let misread = Draft { title: None, plan: Plan::Bloxorz(misread) }.validate().ok()?;
        let outcome = solve(&misread, &Options::default());
        (judge(&misread, &outcome, Some(answer), Strictness::Lenient) == Verdict::Right)
            .then_some(name)
    });
    let first = suspects.next()?;
    suspects.all(|other| other == first).then(|| format!("{first} would answer the same"))
}
