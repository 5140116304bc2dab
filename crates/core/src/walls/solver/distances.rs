//! Lower bounds: a breadth-first search of the relaxation, back from the exits, grown on demand.

use super::relaxation::{Entries, Heading, Relaxation, State, pushing, reverse, walking};
use super::ways::{Node, Ways};
use crate::kit::memory::{Allowance, OutOfMemory};

/// Some states of one cell: the cell, above a byte of [`Entries`].
type Batch = u32;

pub struct Distances<'a> {
    maze: &'a Relaxation,
    /// For each state that has been reached. Capping a distance leaves it a lower bound.
    to_exit: Vec<[u16; 8]>,
    unreached: Vec<Entries>,
    /// The states that are `depth` steps from the outside.
    frontier: Vec<Batch>,
    next: Vec<Batch>,
    depth: u32,
    memory: Allowance,
}

impl<'a> Distances<'a> {
    pub fn new(maze: &'a Relaxation, mut memory: Allowance) -> Result<Self, OutOfMemory> {
        let (mut unreached, mut frontier) = (Vec::new(), Vec::new());
        memory.reserve(&mut unreached, maze.entries().len())?;
        unreached.extend_from_slice(maze.entries());
        for (heading, (first, count, gap)) in maze.borders().into_iter().enumerate() {
            memory.reserve(&mut frontier, count)?;
            for outside in (0..count).map(|index| maze.neighbour(first + index * gap, heading)) {
                if unreached[outside] & walking(heading) != 0 {
                    unreached[outside] ^= walking(heading);
                    frontier.push(batch(outside, walking(heading)));
                }
            }
        }
        let to_exit = memory.filled(unreached.len(), [0; 8])?;
        Ok(Self { maze, to_exit, unreached, frontier, next: Vec::new(), depth: 0, memory })
    }

    /// Reaches the states that are one step farther out, and gives the work done.
    fn grow(&mut self) -> Result<usize, OutOfMemory> {
        let Self { maze, memory, .. } = self;
        let more = (4 * self.frontier.len()).saturating_sub(self.next.len());
        memory.reserve(&mut self.next, more)?;
        self.next.extend(std::iter::repeat_n(0, more));
        self.depth += 1;
        let (unreached, next) = (&mut self.unreached[..], &mut self.next[..]);
        let (mut count, ways_in) = (0, maze.entries());
        let steps_back = [0, 1, 2, 3].map(|heading| maze.neighbour(0, reverse(heading)));
        for &found in &self.frontier {
            let (cell, entries) = (found as usize >> 8, found as Entries);
            // The headings on which a walker who is carrying no wall gets into these states.
            let unladen = entries | entries >> 4 & !ways_in[cell];
            for (heading, step_back) in steps_back.into_iter().enumerate() {
                let behind = cell.wrapping_add(step_back);
                let sources = entries & pushing(heading)
                    | if unladen & walking(heading) == 0 { 0 } else { unladen_for(heading) };
                // Only steps from the outside start beyond the frame.
                let Some(waiting) = unreached.get_mut(behind) else { continue };
                let new = *waiting & sources;
                *waiting ^= new;
                // Always written, and kept only if it holds something: a branch would be a toss-up.
                next[count] = batch(behind, new);
                count += usize::from(new != 0);
            }
        }
        self.next.truncate(count);
        for &found in &self.next {
            let distances = &mut self.to_exit[found as usize >> 8];
            for (entry, distance) in distances.iter_mut().enumerate() {
                *distance |= if found as u16 & 1 << entry == 0 { 0 } else { capped(self.depth) };
            }
        }
        std::mem::swap(&mut self.frontier, &mut self.next);
        Ok(self.next.len())
    }
}

/// The relaxation itself, with a state for each node.
impl Ways for Distances<'_> {
    fn first(&self) -> Node {
        self.maze.start().0
    }

    fn node_count(&self) -> usize {
        8 * self.unreached.len()
    }

    #[inline(always)]
    fn state(&self, node: Node) -> State {
        State(node)
    }

    fn next(&self, node: Node, list: &mut Vec<(Node, u32)>) {
        let nodes = self.maze.steps(State(node)).map(|state| state.0);
        list.extend(nodes.filter_map(|node| Some((node, self.at_least(node)?))));
    }

    #[inline(always)]
    fn at_least(&self, node: Node) -> Option<u32> {
        let state = State(node);
        if state.is_in(&self.unreached) {
            (!self.frontier.is_empty()).then(|| capped(self.depth + 1).into())
        } else {
            Some(self.to_exit[state.cell()][state.entry()].into())
        }
    }

    #[inline]
    fn improve(&mut self, node: Node) -> Result<Option<usize>, OutOfMemory> {
        State(node).is_in(&self.unreached).then(|| self.grow()).transpose()
    }
}

const fn batch(cell: usize, entries: Entries) -> Batch {
    (cell as u32) << 8 | entries as u32
}

fn capped(distance: u32) -> u16 {
    distance.try_into().unwrap_or(u16::MAX)
}

/// The states from which a step on this heading neither turns back nor carries a wall on.
const fn unladen_for(heading: Heading) -> Entries {
    !(walking(reverse(heading)) | pushing(reverse(heading)) | pushing(heading))
}
