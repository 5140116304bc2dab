//! Breadth-first search from one end, which finds all the new poses of a patch at once.

use super::front::{Front, Leads};
use super::ground::Ground;
use super::layout::{Column, Layout, PATCH_COLUMNS, Patch, columns_in, thirds, thirds_mut};
use super::pose::{Pose, Stance};
use crate::kit::grid::Direction;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::ones::ones;
use crate::kit::sliced::Meter;

/// A depth modulo 3. Every roll can be undone, so the depths of neighbouring poses differ by at
/// most one, and this is enough to tell which comes first.
#[derive(Clone, Copy, Default)]
pub struct Phase(usize);

impl Phase {
    pub const fn next(self) -> Self {
        Self((self.0 + 1) % 3)
    }

    pub const fn previous(self) -> Self {
        self.next().next()
    }
}

/// The anchors in one patch, for each stance.
type Poses = [Patch; 3];

pub struct Wave<'a> {
    layout: Layout,
    /// Like the ground's poses: those not yet reached, and for each phase those reached in it.
    open: &'a mut [Column],
    marks: [&'a mut [Column]; 3],
    front: Front,
    /// The front's words, while they are expanded.
    taken: Vec<(u32, u64)>,
    pub depth: u32,
    pub phase: Phase,
}

impl<'a> Wave<'a> {
    /// How many sets of poses it keeps.
    pub const SETS: usize = 4;

    /// For the sets of some waves.
    pub async fn room(
        waves: usize,
        ground: &Ground,
        memory: &mut Allowance,
        meter: &Meter,
    ) -> Result<Vec<Column>, OutOfMemory> {
        let mut room = Vec::new();
        memory.reserve(&mut room, waves * Self::SETS * ground.poses.len())?;
        for _ in 0..waves {
            room.extend_from_slice(&ground.poses);
            for _ in 1..Self::SETS {
                room.extend(std::iter::repeat_n(0, ground.poses.len()));
                meter.spend(ground.layout.patches() / 4).await;
            }
        }
        Ok(room)
    }

    /// It has reached nothing.
    pub fn new(
        ground: &Ground,
        room: &'a mut [Column],
        memory: &mut Allowance,
    ) -> Result<Self, OutOfMemory> {
        let (open, marks) = room.split_at_mut(ground.poses.len());
        let (layout, marks) = (ground.layout, thirds_mut(marks, open.len()));
        let (front, mut taken) = (Front::new(layout, memory)?, Vec::new());
        memory.reserve(&mut taken, layout.patches().div_ceil(64))?;
        Ok(Self { layout, open, marks, front, taken, depth: 0, phase: Phase::default() })
    }

    /// The patches that hold or border the newest layer. There are none once the wave has died out.
    #[inline]
    pub const fn front(&self) -> &Front {
        &self.front
    }

    /// Adds a pose to the newest layer, if it is open.
    #[inline]
    pub fn add(&mut self, pose: Pose) {
        if self.is_open(pose) {
            let (index, bit) = self.place(pose);
            self.open[index] ^= bit;
            self.marks[self.phase.0][index] |= bit;
            let (column, mut anchors) = (self.layout.place(pose.anchor).0, [0; PATCH_COLUMNS]);
            anchors[column % PATCH_COLUMNS] = bit;
            let (patch, mut leads) = (column / PATCH_COLUMNS, Leads::default());
            leads.add(patch % 64, anchors.into());
            self.front.add(patch / 64, leads);
        }
    }

    /// Takes a pose out of the newest layer, so that the wave does not go on from it.
    pub fn remove(&mut self, pose: Pose) {
        let (index, bit) = self.place(pose);
        self.marks[self.phase.0][index] &= !bit;
    }

    /// Whether a pose is supported, and not yet reached.
    #[inline(always)]
    pub fn is_open(&self, pose: Pose) -> bool {
        let (index, bit) = self.place(pose);
        self.open[index] & bit != 0
    }

    #[inline(always)]
    pub fn has(&self, pose: Pose, phase: Phase) -> bool {
        let (index, bit) = self.place(pose);
        self.marks[phase.0][index] & bit != 0
    }

    #[inline(always)]
    const fn place(&self, pose: Pose) -> (usize, Column) {
        pose.place(self.layout)
    }

    /// All that it has reached in this phase, which includes the newest layer.
    fn marks(&self) -> &[Column] {
        self.marks[self.phase.0]
    }

    /// Replaces the newest layer with the next. Gives how many patches that took.
    pub fn expand(&mut self) -> usize {
        self.clear_front();
        let (layout, len) = (self.layout, self.layout.len());
        let [now, next] =
            self.marks.get_disjoint_mut([self.phase.0, self.phase.next().0]).expect("they differ");
        let (now, mut next, mut open) =
            (thirds(now, len), thirds_mut(next, len), thirds_mut(self.open, len));
        let mut count = 0;
        for &(word, patches) in &self.taken {
            let (word, mut leads) = (word as usize, Leads::default());
            for bit in ones(patches).filter(|bit| self.front.is_real(64 * word + bit)) {
                let (at, mut anchors) = ((64 * word + bit) * PATCH_COLUMNS, Patch::ZERO);
                let rolled = rolled_into(now, at, layout.stride);
                for ((rolled, open), next) in rolled.into_iter().zip(&mut open).zip(&mut next) {
                    let (open, next) = (patch_mut(open, at), patch_mut(next, at));
                    let new = rolled & Patch::new(*open);
                    *open = (Patch::new(*open) ^ new).to_array();
                    *next = (Patch::new(*next) | new).to_array();
                    anchors |= new;
                }
                leads.add(bit, anchors);
                count += 1;
            }
            self.front.add(word, leads);
        }
        (self.depth, self.phase) = (self.depth + 1, self.phase.next());
        count
    }

    #[inline]
    fn clear_front(&mut self) {
        self.taken.clear();
        self.front.take(&mut self.taken);
    }

    /// The pose of the next layer, if that has just one.
    pub fn only_next_pose(&self) -> Option<Pose> {
        let (len, mut only) = (self.layout.len(), None);
        for patch in self.front.patches() {
            let at = patch * PATCH_COLUMNS;
            let rolled = rolled_into(thirds(self.marks(), len), at, self.layout.stride);
            for pose in poses_in(self.layout, patch, rolled, self.open) {
                if only.replace(pose).is_some() {
                    return None;
                }
            }
        }
        only
    }

    /// A pose in the newest layers of both. They share no older one, or they would have met there.
    pub fn meeting(&self, other: &Self) -> Option<Pose> {
        self.front.patches().find_map(|patch| self.marked_in(patch, other.marks()).next())
    }

    /// The roll from a pose to one of a phase. Keeping a heading makes for a route with few turns.
    #[inline]
    pub fn way_to(&self, phase: Phase, from: Pose, heading: Direction) -> Option<Direction> {
        let leads_there = |&way: &Direction| self.has(from.rolled(way), phase);
        Some(heading).filter(leads_there).or_else(|| Direction::ALL.into_iter().find(leads_there))
    }

    /// The poses of a patch that are marked in this phase, and are also in another set.
    #[inline(always)]
    pub fn marked_in(&self, patch: usize, set: &[Column]) -> impl Iterator<Item = Pose> + use<> {
        let marked =
            thirds(self.marks(), self.layout.len()).map(|set| load(set, patch * PATCH_COLUMNS));
        poses_in(self.layout, patch, marked, set)
    }

    /// Replaces a layer of one pose with another, which is so many rolls on. Of the poses between,
    /// the first and the last are closed, and nothing else leads to the rest.
    pub fn jump(&mut self, between: [Pose; 2], to: Pose, rolls: u32) {
        self.clear_front();
        (self.depth, self.phase) = (self.depth + rolls, self.phase.next());
        self.add(to);
        for (index, bit) in between.map(|pose| self.place(pose)) {
            self.open[index] &= !bit;
        }
    }

    /// Makes it as new in some patches, and empties its front.
    pub fn reset(&mut self, patches: &[u32], ground: &Ground) {
        self.clear_front();
        for &patch in patches {
            for stance in 0..3 {
                let at = stance * self.layout.len() + patch as usize * PATCH_COLUMNS;
                *patch_mut(self.open, at) = load(&ground.poses, at).to_array();
                self.marks.iter_mut().for_each(|marks| *patch_mut(marks, at) = [0; PATCH_COLUMNS]);
            }
        }
    }

    /// Like the ground's poses: those reached at any depth.
    pub fn reached(&self) -> impl Iterator<Item = Column> {
        let [a, b, c] = &self.marks;
        a.iter().zip(&**b).zip(&**c).map(|((a, b), c)| a | b | c)
    }
}

/// The poses of one patch that are a roll away from some in a set.
#[inline(always)]
fn rolled_into([upright, row, column]: [&[Column]; 3], at: usize, stride: usize) -> Poses {
    let (above, below) = (at - stride, at + stride);
    let (stood, along_row, along_column) = (load(upright, at), load(row, at), load(column, at));
    [
        along_row
            | load(row, at + 3)
            | along_column
            | along_column >> 3
            | load(column, below) << 13,
        stood
            | load(upright, at - 3)
            | along_row << 1
            | load(row, above) >> 15
            | along_row >> 1
            | load(row, below) << 15,
        stood
            | stood << 3
            | load(upright, above) >> 13
            | load(column, at - 1)
            | load(column, at + 1),
    ]
}

/// Those of a patch's poses that are also in a set.
#[inline(always)]
fn poses_in(
    layout: Layout,
    patch: usize,
    poses: Poses,
    set: &[Column],
) -> impl Iterator<Item = Pose> + use<> {
    let (at, set) = (patch * PATCH_COLUMNS, thirds(set, layout.len()));
    // Spelt out, since the wasm does not inline an array's `map`.
    let both = |stance: usize| poses[stance] & load(set[stance], at);
    let both = [both(0), both(1), both(2)];
    let mut columns = columns_in(both[0] | both[1] | both[2]);
    let mut both = [both[0].to_array(), both[1].to_array(), both[2].to_array()];
    std::iter::from_fn(move || {
        let column = ones(columns.into()).next()?;
        let stance = both.iter().position(|columns| columns[column] != 0)?;
        let bits = both[stance][column];
        both[stance][column] &= bits - 1;
        if both.iter().all(|columns| columns[column] == 0) {
            columns &= columns - 1;
        }
        Some(Pose { stance: Stance::ALL[stance], anchor: layout.cell(at + column, bits) })
    })
}

/// An index of 32 bits cannot overflow, which saves a check.
#[inline(always)]
fn load(columns: &[Column], at: usize) -> Patch {
    let at = at as u32 as usize;
    Patch::new(columns[at..at + PATCH_COLUMNS].try_into().expect("it is a patch"))
}

#[inline(always)]
fn patch_mut(columns: &mut [Column], at: usize) -> &mut [Column; PATCH_COLUMNS] {
    let at = at as u32 as usize;
    (&mut columns[at..at + PATCH_COLUMNS]).try_into().expect("it is a patch")
}
