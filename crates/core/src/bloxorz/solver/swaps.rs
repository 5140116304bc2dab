//! Saves swaps, by letting a cube do at once what it was going to do after the other's turn.

use crate::bloxorz::{Block, Level, Position};
use crate::kit::moves::Move;
use crate::kit::puzzle::Puzzle;
use crate::kit::sliced::Meter;

/// A solution with the same steps, and no more swaps.
pub async fn reduce(
    level: &Level,
    mut at: Position,
    mut moves: Vec<Move>,
    meter: &Meter,
) -> Vec<Move> {
    let mut next = 0;
    while let Some(&step) = moves.get(next) {
        if step == Move::Swap
            && let Some((replaced, better)) = reordered(level, at, &moves[next..])
        {
            moves.splice(next..next + replaced, better);
            meter.spend(replaced).await;
        } else {
            level.step(&mut at, step, &mut ()).expect("a route with no faults is legal");
            next += 1;
            meter.spend(1).await;
        }
    }
    moves
}

/// Of moves that begin with a swap: how many make up the next two turns, and those turns in the
/// other order, if that leads to the same position.
fn reordered(level: &Level, from: Position, moves: &[Move]) -> Option<(usize, Vec<Move>)> {
    let (mut end, mut swaps, mut count) = (from, 0, 0);
    while swaps < 3 && matches!(end.block, Block::Cubes { .. }) {
        level.step(&mut end, moves[count], &mut ()).ok()?;
        swaps += usize::from(moves[count] == Move::Swap);
        count += 1;
    }
    let mut turns = moves[1..count].split(|&step| step == Move::Swap);
    let (theirs, ours) = (turns.next()?, turns.next()?);
    let (better, mut at) = ([ours, &[Move::Swap], theirs].concat(), from);
    better.iter().try_for_each(|&step| level.step(&mut at, step, &mut ())).ok()?;
    (at == end).then_some((count, better))
}
