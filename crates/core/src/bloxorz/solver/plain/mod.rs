//! Boards without switches or splits: two waves, from the start and from the goal, until they meet.

mod corridor;
pub mod front;
pub mod ground;
pub mod layout;
pub mod pose;
mod trace;
pub mod wave;

use std::sync::Arc;

use self::corridor::Corridor;
use self::ground::Ground;
use self::layout::Column;
use self::pose::Pose;
use self::wave::Wave;
use crate::bloxorz::{Level, Position};
use crate::kit::memory::OutOfMemory;
use crate::kit::moves::Move;
use crate::kit::puzzle::{Conclusion, Puzzle};
use crate::kit::sliced::{Meter, Steps, at_once};

/// A wave looks for a corridor at one depth in so many, since a short one is not worth setting up.
const CORRIDOR_EVERY: u32 = 16;

pub fn begin(level: Arc<Level>, from: Position, meter: Arc<Meter>) -> Steps {
    Box::pin(async move { solve(&level, pose_of(from), &meter).await })
}

/// The cells under the poses that the block can reach.
pub fn reach(level: &Level, from: Position) -> Vec<bool> {
    at_once(async |meter| flood(level, pose_of(from), meter).await).unwrap_or_default()
}

const fn pose_of(position: Position) -> Pose {
    Pose::of(position.block).expect("the block is whole")
}

async fn solve(level: &Level, from: Pose, meter: &Meter) -> Result<Conclusion, OutOfMemory> {
    let (mut memory, goal) = (meter.allowance(), Pose::upright(level.goal()));
    let ground = Ground::new(&level.draft().tiles, meter).await?;
    // As one allocation this is reused by the next search, where two are handed back to the system
    // and then faulted in again.
    let mut room = Wave::room(2, &ground, &mut memory, meter).await?;
    let (first, second) = room.split_at_mut(Wave::SETS * ground.poses.len());
    let mut waves =
        [Wave::new(&ground, first, &mut memory)?, Wave::new(&ground, second, &mut memory)?];
    waves[0].add(from);
    waves[1].add(goal);
    let (mut corridors, too_soon) = ([Vec::new(), Vec::new()], from.rolls_at_least(goal));

    let mut widths = [0; 2];
    let meeting = loop {
        let [forward, backward] = &mut waves;
        let is_backward = (widths[0], forward.depth) > (widths[1], backward.depth);
        let (wave, other) = if is_backward { (backward, forward) } else { (forward, backward) };
        let looks = wave.depth % CORRIDOR_EVERY == CORRIDOR_EVERY - 1;
        let only_pose = looks.then(|| wave.only_next_pose()).flatten();
        let mut work = wave.expand();
        widths[usize::from(is_backward)] = work;
        if wave.depth + other.depth >= too_soon
            && let Some(at) = wave.meeting(other)
        {
            break at;
        }
        if wave.front().is_empty() {
            return Ok(Conclusion::Impossible);
        }
        if let Some(corridor) = only_pose.and_then(|from| Corridor::follow(from, wave, other)) {
            work += corridor.moves.len() / 4;
            memory.charge(corridor.moves.len())?;
            memory.push(&mut corridors[usize::from(is_backward)], corridor)?;
        }
        meter.prove(wave.depth + other.depth);
        meter.spend(work).await;
    };

    let mut moves = memory.filled((waves[0].depth + waves[1].depth) as usize, Move::Up)?;
    let (outward, homeward) = moves.split_at_mut(waves[0].depth as usize);
    trace::write(outward, meeting, &waves[0], &corridors[0], meter).await;
    trace::write(homeward, meeting, &waves[1], &corridors[1], meter).await;
    trace::invert(homeward);
    Ok(Conclusion::Shortest(moves))
}

async fn flood(level: &Level, from: Pose, meter: &Meter) -> Result<Vec<bool>, OutOfMemory> {
    let (mut memory, ground) = (meter.allowance(), Ground::new(&level.draft().tiles, meter).await?);
    let mut room = Wave::room(1, &ground, &mut memory, meter).await?;
    let mut wave = Wave::new(&ground, &mut room, &mut memory)?;
    wave.add(from);
    while !wave.front().is_empty() {
        wave.expand();
    }
    let (layout, reached) = (ground.layout, wave.reached().collect::<Vec<_>>());
    let [upright, row, column] = layout::thirds(&reached, layout.len());
    let covered = |at: usize| {
        let two_bands = u32::from(column[at]) | u32::from(column[at + layout.stride]) << 16;
        upright[at] | row[at + 1] | row[at + 2] | (two_bands >> 1 | two_bands >> 2) as Column
    };
    let places = level.size().cells().map(|at| layout.place(at));
    Ok(places.map(|(at, bit)| covered(at) & bit != 0).collect())
}
