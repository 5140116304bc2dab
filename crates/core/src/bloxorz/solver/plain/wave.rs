//! Breadth-first search from one end, which expands all the poses in a patch at once.

use super::bits::{self, down, left, right, up};
use super::patch::{Layout, Patch, Phase, Poses};
use super::pose::{Pose, Stance};
use crate::grid::Direction;
use crate::memory::{Allowance, OutOfMemory};

/// A patch adds at most itself and its four neighbours to the next layer.
const FAN_OUT: usize = 5;

#[derive(Clone)]
pub struct Wave {
    layout: Layout,
    pub patches: Vec<Patch>,
    /// The patches with poses to expand are the first `width` of these.
    layer: Vec<u32>,
    next_layer: Vec<u32>,
    pub width: usize,
    /// The depth of those poses.
    pub depth: u32,
}

impl Wave {
    pub fn new(layout: Layout) -> Self {
        let (layer, next_layer) = (Vec::new(), Vec::new());
        Self { layout, patches: Vec::new(), layer, next_layer, width: 0, depth: 0 }
    }

    /// Makes room for the patches, and lays the void band above them.
    pub fn allocate(&mut self, memory: &mut Allowance) -> Result<(), OutOfMemory> {
        memory.reserve(&mut self.patches, self.layout.len())?;
        self.patches.resize(self.layout.stride, Patch::VOID);
        self.layer = memory.filled(self.layout.len() + FAN_OUT, 0)?;
        self.next_layer = memory.filled(self.layout.len() + FAN_OUT, 0)?;
        Ok(())
    }

    /// Lays the void band below the patches, and makes one pose the first layer.
    pub fn start(&mut self, from: Pose) {
        self.patches.resize(self.layout.len(), Patch::VOID);
        let index = self.layout.index(from.anchor);
        self.patches[index].marked[0][from.stance as usize] = bits::only(from.anchor);
        self.layer[0] = index as u32;
        self.width = 1;
    }

    /// Expands one layer, unless it has a pose that the other wave has expanded: then it gives that.
    #[inline]
    pub fn expand(&mut self, other: &[Patch]) -> Option<Pose> {
        let (stride, now) = (self.layout.stride, Phase::of(self.depth));
        let next = now.next();
        let patches = &mut self.patches[..];
        let (other, queue) = (&other[..patches.len()], &mut self.next_layer[..]);
        let mut width = 0;
        for &index in &self.layer[..self.width] {
            let index = index as usize;
            let Patch { open, marked, queued } = &mut patches[index];
            let marked = &marked[now as usize];
            let (upright, row, column) =
                (marked[0] & open[0], marked[1] & open[1], marked[2] & open[2]);
            *open = [open[0] ^ upright, open[1] ^ row, open[2] ^ column];
            queued[now as usize] = false;

            let theirs = &other[index].open;
            let shared = [upright & !theirs[0], row & !theirs[1], column & !theirs[2]];
            if shared[0] | shared[1] | shared[2] != 0 {
                return self.any_of(index, shared);
            }

            // No branch depends on the board: a patch is always written to the queue, and the
            // queue grows over it only if it is wanted.
            let mut join = |index: usize, wanted: bool| {
                queue[width] = index as u32;
                width += usize::from(wanted);
            };
            let (rise_up, slide_up) = (up::<3>(column), up::<1>(row));
            let north = [rise_up.spills, slide_up.spills, 0];
            join(index - stride, patches[index - stride].mark(next, north));
            let (rise_left, slide_left) = (left::<3>(row), left::<1>(column));
            let west = [rise_left.spills, 0, slide_left.spills];
            join(index - 1, patches[index - 1].mark(next, west));
            let (tip_right, slide_right) = (right::<3>(upright), right::<1>(column));
            let east = [0, tip_right.spills, slide_right.spills];
            join(index + 1, patches[index + 1].mark(next, east));
            let (tip_down, slide_down) = (down::<3>(upright), down::<1>(row));
            let south = [0, slide_down.spills, tip_down.spills];
            join(index + stride, patches[index + stride].mark(next, south));
            let here = [
                row | column | rise_up.stays | rise_left.stays,
                upright | tip_right.stays | slide_up.stays | slide_down.stays,
                upright | tip_down.stays | slide_left.stays | slide_right.stays,
            ];
            join(index, patches[index].mark(next, here));
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.width = width;
        self.depth += 1;
        None
    }

    #[cold]
    fn any_of(&self, index: usize, poses: Poses) -> Option<Pose> {
        let stance = Stance::ALL.into_iter().find(|&stance| poses[stance as usize] != 0)?;
        Some(Pose { stance, anchor: self.layout.first(index, poses[stance as usize]) })
    }

    /// A roll from a pose to one that is nearer this wave's end, and so has the given phase.
    /// It keeps its heading where it can, for a route with few turns.
    #[inline]
    pub fn roll_back(&self, from: Pose, heading: Direction, phase: Phase) -> Direction {
        let leads_back = |direction| {
            let to = from.rolled(direction);
            self.patches[self.layout.index(to.anchor)].has(to, phase)
        };
        if leads_back(heading) {
            return heading;
        }
        Direction::ALL.into_iter().find(|&direction| leads_back(direction)).unwrap_or(heading)
    }

    /// How many poses it has reached. Counting them as they come would slow the search.
    pub fn count(&self) -> u64 {
        let in_patch =
            |patch: &Patch| (0..3).map(|i| patch.all_marked(i).count_ones()).sum::<u32>();
        self.patches.iter().map(|patch| u64::from(in_patch(patch))).sum()
    }

    /// Calls `visit` with every pose reached so far.
    pub fn each_pose(&self, mut visit: impl FnMut(Pose)) {
        for (index, patch) in self.patches.iter().enumerate() {
            for stance in Stance::ALL {
                let mut anchors = patch.all_marked(stance as usize);
                while anchors != 0 {
                    visit(Pose { stance, anchor: self.layout.first(index, anchors) });
                    anchors &= anchors - 1;
                }
            }
        }
    }
}
