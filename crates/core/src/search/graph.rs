//! Every state that a level can reach, with its true distances, to hold a heuristic to.

use std::fmt::Write;

use super::space::{self, Edge, START, Space, State};
use crate::kit::buckets::Buckets;
use crate::kit::costs::Costs;
use crate::kit::grid::Direction;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::text::csv::csv_text;
use crate::registry::{Kind, Level, with_board};
use crate::solve::Options;

/// The limit that a level's states go over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMany {
    States,
    Bytes,
}

impl From<OutOfMemory> for TooMany {
    fn from(_: OutOfMemory) -> Self {
        Self::Bytes
    }
}

struct Vertex {
    from_start: u32,
    to_goal: Option<u32>,
}

/// The states are in the order in which breadth-first search takes them.
pub struct StateGraph {
    kind: Kind,
    space: Box<dyn Space>,
    vertices: Vec<Vertex>,
    /// In the order of the states that they leave.
    edges: Vec<(State, Edge)>,
    memory: Allowance,
}

impl StateGraph {
    pub const CSV_HEADER: &str =
        "state,pose,row,column,row 2,column 2,changes,from start,to goal,successors\n";

    /// It stops as soon as the states are more than `most_states`.
    pub fn of(level: &Level, most_states: u32, options: &Options) -> Result<Self, TooMany> {
        let mut graph = Self {
            kind: level.kind(),
            space: with_board!(level, |board| space::of(board, Costs::default())),
            vertices: Vec::new(),
            edges: Vec::new(),
            memory: options.memory().allowance(),
        };
        graph.explore(most_states)?;
        graph.measure_to_goal()?;
        Ok(graph)
    }

    fn explore(&mut self, most_states: u32) -> Result<(), TooMany> {
        let Self { space, vertices, edges, memory, .. } = self;
        memory.push(vertices, Vertex { from_start: 0, to_goal: None })?;
        let mut from = START;
        while let Some(&Vertex { from_start, .. }) = vertices.get(from as usize) {
            if vertices.len() > most_states as usize {
                return Err(TooMany::States);
            }
            // A win ends the game.
            if !space.is_goal(from) {
                for edge in space.neighbours(from, Direction::ALL, memory)? {
                    if edge.to as usize == vertices.len() {
                        memory
                            .push(vertices, Vertex { from_start: from_start + 1, to_goal: None })?;
                    }
                    memory.push(edges, (from, edge))?;
                }
            }
            from += 1;
        }
        Ok(())
    }

    /// Breadth-first from all the goals, against the moves, since not every move can be undone.
    fn measure_to_goal(&mut self) -> Result<(), OutOfMemory> {
        let [mut sources, mut queue] = [(); 2].map(|()| Buckets::new(self.memory.another()));
        self.edges.iter().try_for_each(|&(from, edge)| sources.push(edge.to, from))?;
        let mut goals = (START..self.vertices.len() as State).filter(|&it| self.space.is_goal(it));
        goals.try_for_each(|goal| queue.push(0, goal))?;
        while let Some((moves, state)) = queue.pop() {
            let to_goal = &mut self.vertices[state as usize].to_goal;
            if to_goal.is_none() {
                *to_goal = Some(moves);
                sources.items(state).try_for_each(|from| queue.push(moves + 1, from))?;
            }
        }
        Ok(())
    }

    /// A line for each state, to go under the header.
    pub fn csv_rows(&self) -> impl Iterator<Item = String> {
        let mut edges = self.edges.iter().peekable();
        (START..).zip(&self.vertices).map(move |(state, vertex)| {
            let piece = self.space.piece(state);
            let mut row = format!("{state},{}", <&str>::from(piece));
            for cell in piece.cells() {
                _ = write!(row, ",{cell}");
            }
            let changes = csv_text(&space::spell_changes(&*self.space, state));
            let to_goal = vertex.to_goal.map(|moves| moves.to_string()).unwrap_or_default();
            _ = write!(row, ",{changes},{},{to_goal},", vertex.from_start);
            let mut gap = "";
            while let Some((_, edge)) = edges.next_if(|(from, _)| *from == state) {
                row += gap;
                if edge.moves_second_cube {
                    row.push(self.kind.letter(Move::Swap));
                }
                _ = write!(row, "{}={}", self.kind.letter(Move::towards(edge.direction)), edge.to);
                gap = " ";
            }
            row + "\n"
        })
    }
}
