//! Boards without switches or splits: two waves, from the start and from the goal, until they meet.

mod bits;
mod ground;
mod patch;
mod pose;
mod wave;

use std::sync::Arc;

use self::bits::Bits;
use self::patch::{Layout, Phase};
pub use self::pose::Pose;
use self::wave::Wave;
use crate::bloxorz::Level;
use crate::grid::Direction;
use crate::memory::{Allowance, OutOfMemory};
use crate::moves::Move;
use crate::puzzle::{Progress, Puzzle, Solver, Verdict};

pub struct Search {
    level: Arc<Level>,
    memory: Allowance,
    from: Pose,
    layout: Layout,
    /// From the start, and from the goal.
    waves: [Wave; 2],
    stage: Stage,
}

enum Stage {
    Survey { band: usize, above: Vec<Bits> },
    Spread,
    Trace(Trace),
}

/// The walk from where the waves met to each of their ends.
struct Trace {
    walks: [Walk; 2],
    moves: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Walk {
    at: Pose,
    heading: Direction,
    /// Rolls still to go.
    depth: u32,
}

impl Search {
    pub fn new(level: &Arc<Level>, from: Pose, memory: Allowance) -> Self {
        let layout = Layout::new(level.size());
        let waves = [Wave::new(layout), Wave::new(layout)];
        let stage = Stage::Survey { band: 0, above: vec![0; layout.stride - 1] };
        Self { level: Arc::clone(level), memory, from, layout, waves, stage }
    }

    /// Gives both waves one more band of patches, and starts them after the last.
    fn survey(&mut self, band: usize, mut above: Vec<Bits>) -> Result<Stage, OutOfMemory> {
        let [forward, backward] = &mut self.waves;
        if band == 0 {
            forward.allocate(&mut self.memory)?;
            backward.allocate(&mut self.memory)?;
        }
        ground::survey(&self.level.draft().tiles, band, &mut above, &mut forward.patches);
        backward.patches.extend_from_slice(&forward.patches[backward.patches.len()..]);
        if band + 1 < self.layout.bands {
            return Ok(Stage::Survey { band: band + 1, above });
        }
        forward.start(self.from);
        backward.start(Pose::upright(self.level.goal()));
        Ok(Stage::Spread)
    }

    /// Expands the narrower wave until they meet, one dies out, or the work is done.
    fn spread(&mut self, work: &mut u64) -> Option<[Walk; 2]> {
        let [forward, backward] = &mut self.waves;
        while *work > 0 && forward.width.min(backward.width) > 0 {
            // A wave meets only poses that are expanded, so each end is expanded at once.
            let side = usize::from(backward.depth == 0 || backward.width < forward.width);
            let side = if forward.depth == 0 { 0 } else { side };
            let (wave, other) =
                if side == 0 { (&mut *forward, &*backward) } else { (&mut *backward, &*forward) };
            *work = work.saturating_sub(wave.width as u64);
            if let Some(at) = wave.expand(&other.patches) {
                let mut walks = [Walk { at, heading: Direction::Up, depth: wave.depth }; 2];
                walks[1 - side].depth = other.depth - 1;
                return Some(walks);
            }
        }
        None
    }
}

impl Trace {
    /// True once the route is whole.
    fn advance(&mut self, waves: &[Wave; 2], work: &mut u64) -> bool {
        let length = self.moves.len();
        for (side, (walk, wave)) in self.walks.iter_mut().zip(waves).enumerate() {
            let Walk { mut at, mut heading, mut depth } = *walk;
            let rolls = u64::from(depth).min(*work);
            *work -= rolls;
            for _ in 0..rolls {
                depth -= 1;
                heading = wave.roll_back(at, heading, Phase::of(depth));
                at = at.rolled(heading);
                if side == 0 {
                    self.moves[depth as usize] = Move::towards(heading.opposite());
                } else {
                    self.moves[length - 1 - depth as usize] = Move::towards(heading);
                }
            }
            *walk = Walk { at, heading, depth };
        }
        self.walks.iter().all(|walk| walk.depth == 0)
    }
}

impl Solver for Search {
    fn advance(&mut self, mut work: u64) -> Result<Option<Verdict>, OutOfMemory> {
        while work > 0 {
            match &mut self.stage {
                Stage::Survey { band, above } => {
                    let (band, above) = (*band, std::mem::take(above));
                    self.stage = self.survey(band, above)?;
                    work = work.saturating_sub(self.layout.stride as u64);
                }
                Stage::Spread => {
                    if let Some(walks) = self.spread(&mut work) {
                        let length = (walks[0].depth + walks[1].depth) as usize;
                        let moves = self.memory.filled(length, Move::Up)?;
                        self.stage = Stage::Trace(Trace { walks, moves });
                    } else if self.waves.iter().any(|wave| wave.width == 0) {
                        return Ok(Some(Verdict::Impossible));
                    }
                }
                Stage::Trace(trace) => {
                    if trace.advance(&self.waves, &mut work) {
                        return Ok(Some(Verdict::Shortest(std::mem::take(&mut trace.moves))));
                    }
                }
            }
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let [forward, backward] = &self.waves;
        let depth = (forward.depth + backward.depth).saturating_sub(1);
        Progress { states: forward.count() + backward.count(), depth }
    }

    fn reach(&self) -> Vec<bool> {
        // The wave from the goal may have died out first.
        let mut forward = self.waves[0].clone();
        while forward.width > 0 && forward.expand(&self.waves[1].patches).is_none() {}
        let size = self.level.size();
        let mut touched = vec![false; size.area()];
        forward.each_pose(|pose| {
            for cell in pose.cells() {
                touched[size.index(cell)] = true;
            }
        });
        touched
    }
}
