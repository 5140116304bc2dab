//! Every state that a level can reach, with its true distances, to hold a heuristic to.

use std::collections::VecDeque;
use std::fmt::Write;

use super::space::{self, Edge, START, Space, State};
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
    /// The place in `links` of the last one that leads here.
    last_in: Option<u32>,
}

struct Link {
    from: State,
    edge: Edge,
    /// The one before it that leads to the same state.
    earlier_in: Option<u32>,
}

/// The states are in the order in which breadth-first search takes them.
pub struct StateGraph {
    kind: Kind,
    space: Box<dyn Space>,
    vertices: Vec<Vertex>,
    /// In the order of the states that they leave.
    links: Vec<Link>,
    memory: Allowance,
}

impl StateGraph {
    pub const CSV_HEADER: &str =
        "state,pose,row,column,row 2,column 2,changes,from start,to goal,successors\n";

    /// It stops at the first state past `most_states`.
    pub fn of(level: &Level, most_states: u32, options: &Options) -> Result<Self, TooMany> {
        let mut graph = Self {
            kind: level.kind(),
            space: with_board!(level, |board| space::of(board, Costs::default())),
            vertices: Vec::new(),
            links: Vec::new(),
            memory: options.memory().allowance(),
        };
        graph.add_vertex(0, most_states)?;
        let mut state = START;
        while (state as usize) < graph.vertices.len() {
            // A win ends the game.
            if !graph.space.is_goal(state) {
                graph.expand(state, most_states)?;
            }
            state += 1;
        }
        graph.measure_to_goal()?;
        Ok(graph)
    }

    fn add_vertex(&mut self, from_start: u32, most_states: u32) -> Result<(), TooMany> {
        let vertex = Vertex { from_start, to_goal: None, last_in: None };
        let state = self.memory.push(&mut self.vertices, vertex)?;
        if state < most_states { Ok(()) } else { Err(TooMany::States) }
    }

    fn expand(&mut self, from: State, most_states: u32) -> Result<(), TooMany> {
        for edge in self.space.neighbours(from, Direction::ALL, &mut self.memory)? {
            let to = edge.to as usize;
            if to == self.vertices.len() {
                self.add_vertex(self.vertices[from as usize].from_start + 1, most_states)?;
            }
            let link = Link { from, edge, earlier_in: self.vertices[to].last_in };
            self.vertices[to].last_in = Some(self.memory.push(&mut self.links, link)?);
        }
        Ok(())
    }

    /// Breadth-first from all the goals, against the moves, since not every move can be undone.
    fn measure_to_goal(&mut self) -> Result<(), OutOfMemory> {
        let mut room = Vec::new();
        self.memory.reserve(&mut room, self.vertices.len())?;
        let mut queue = VecDeque::from(room);
        for (state, vertex) in (START..).zip(&mut self.vertices) {
            if self.space.is_goal(state) {
                vertex.to_goal = Some(0);
                queue.push_back((state, 0));
            }
        }
        while let Some((state, moves)) = queue.pop_front() {
            let mut next = self.vertices[state as usize].last_in;
            while let Some(place) = next {
                let Link { from, earlier_in, .. } = self.links[place as usize];
                let to_goal = &mut self.vertices[from as usize].to_goal;
                if to_goal.is_none() {
                    *to_goal = Some(moves + 1);
                    queue.push_back((from, moves + 1));
                }
                next = earlier_in;
            }
        }
        Ok(())
    }

    /// A line for each state, to go under the header.
    pub fn csv_rows(&self) -> impl Iterator<Item = String> {
        let mut links = self.links.iter().peekable();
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
            while let Some(Link { edge, .. }) = links.next_if(|link| link.from == state) {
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
