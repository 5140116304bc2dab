//! Reads the route from the marks that the waves left, from where they met to each end.

use super::corridor::Corridor;
use super::pose::Pose;
use super::wave::Wave;
use crate::kit::grid::Direction;
use crate::kit::moves::Move;
use crate::kit::sliced::Meter;

/// Writes the moves from a wave's end to a pose of its newest layer, from the last to the first.
pub async fn write(
    mut moves: &mut [Move],
    mut at: Pose,
    wave: &Wave<'_>,
    mut corridors: &[Corridor],
    meter: &Meter,
) {
    let (mut phase, mut back) = (wave.phase, Direction::Up);
    while !moves.is_empty() {
        if let [earlier @ .., corridor] = corridors
            && corridor.depth as usize == moves.len()
        {
            let (before, along) = moves.split_at_mut(moves.len() - corridor.moves.len());
            along.copy_from_slice(&corridor.moves);
            (moves, corridors, at, phase) = (before, earlier, corridor.from, corridor.phase);
        } else if let [before @ .., step] = moves {
            phase = phase.previous();
            back = wave.way_to(phase, at, back).expect("a pose is reached from the layer before");
            *step = Move::towards(back.opposite());
            (moves, at) = (before, at.rolled(back));
        }
        meter.spend(1).await;
    }
}

/// Turns the way from one pose to another into the way back.
pub fn invert(moves: &mut [Move]) {
    moves.reverse();
    for step in moves {
        *step = step.direction().map_or(*step, |direction| Move::towards(direction.opposite()));
    }
}
