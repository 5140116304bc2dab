//! Breadth-first search over whole states, pieces and bridges together, which keeps the fewest
//! swaps among the shortest routes.

mod board;
mod counter;
mod hop;
mod numbering;
mod table;

use std::sync::Arc;

use self::board::{Board, Landing};
pub use self::counter::count_solutions;
use self::hop::Hop;
use self::numbering::Numbering;
use self::table::{Node, Table};
use crate::bloxorz::{Level, Position};
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::moves::Move;
use crate::kit::puzzle::{Conclusion, Progress, Puzzle, Solver};

pub fn begin(level: &Arc<Level>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
    Box::new(StateSearch::new(level, from, memory))
}

struct StateSearch {
    level: Arc<Level>,
    memory: Allowance,
    from: Position,
    board: Board,
    table: Table,
    /// The next node to expand, its depth, and the first node that is deeper.
    head: usize,
    depth: u32,
    next_layer: usize,
    /// Once the goal is found: the part of the route still to be read, and the rest, backwards.
    unread: Option<Hop>,
    moves: Vec<Move>,
    /// The work that it has been given, and has done. What a slice overruns comes out of the next.
    given: u64,
    done: u64,
}

impl StateSearch {
    fn new(level: &Arc<Level>, from: &Position, memory: Allowance) -> Self {
        let board = Board::new(level);
        Self {
            level: Arc::clone(level),
            memory,
            from: *from,
            table: Table::new(Numbering::of(level, &board)),
            board,
            head: Table::FIRST,
            depth: 0,
            next_layer: Table::FIRST + 1,
            unread: None,
            moves: Vec::new(),
            given: 0,
            done: 0,
        }
    }

    /// Expands nodes while there are any, and room for more. Gives the work done.
    fn spread(&mut self, work: u64) -> u64 {
        let Self { board, table, .. } = self;
        let (mut done, work_a_node) = (0, table.work_a_node());
        while done < work && table.has_room() {
            let Some(&node @ Node { state, arrivals }) = table.nodes().get(self.head) else {
                break;
            };
            if self.head == self.next_layer {
                (self.depth, self.next_layer) = (self.depth + 1, table.nodes().len());
            }
            if board.is_won(state) {
                self.unread = Some(arrivals[0]);
                break;
            }
            for_each_move(
                board,
                self.head,
                node,
                #[inline(always)]
                |landing, hop| {
                    table.offer(landing, hop, self.next_layer);
                },
            );
            self.head += 1;
            done += work_a_node;
        }
        done
    }

    /// Reads the last move of a route.
    fn read(&mut self, hop: Hop) -> Result<(), OutOfMemory> {
        self.memory.reserve(&mut self.moves, 2)?;
        self.moves.push(Move::towards(hop.direction()));
        if hop.began_with_swap() {
            self.moves.push(Move::Swap);
        }
        let (node, cube) = hop.parent();
        self.unread = Some(self.table.nodes()[node].arrivals[cube]);
        Ok(())
    }
}

/// Tells where each move from a node ends, other than a cube's step straight back.
#[inline(always)]
fn for_each_move(
    board: &Board,
    node: usize,
    Node { state, arrivals }: Node,
    mut offer: impl FnMut(Landing, Hop),
) {
    if !board.is_split(state) {
        let hop = Hop::leaving(node, arrivals, 0);
        for (direction, step) in board.steps().into_iter().enumerate() {
            if let Some(landing) = board.roll(state, step) {
                offer(landing, hop.towards(direction));
            }
        }
        return;
    }
    let hops = [Hop::leaving(node, arrivals, 0), Hop::leaving(node, arrivals, 1)];
    let inert = [board.is_inert(state, 0), board.is_inert(state, 1)];
    // A bit for each cube and direction. Most moves end in the void or only go back.
    let ways = |cube: usize| board.exits(state.cells[cube]) & !arrivals[cube].way_back();
    let mut ways = ways(0) | ways(1) << 4;
    while ways != 0 {
        let way = ways.trailing_zeros() as usize;
        let (cube, direction) = (way / 4 % 2, way % 4);
        ways &= ways - 1;
        if let Some(landing) = board.nudge(state, cube, board.steps()[direction]) {
            let undoable = inert[cube] & (landing.0.bridges == state.bridges);
            offer(landing, hops[cube].towards(direction).undoable(undoable));
        }
    }
}

impl Solver for StateSearch {
    fn advance(&mut self, work: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        self.given = self.given.saturating_add(work);
        while self.done < self.given {
            self.done += if self.unread == Some(Hop::START) {
                self.moves.reverse();
                return Ok(Some(Conclusion::Shortest(std::mem::take(&mut self.moves))));
            } else if let Some(hop) = self.unread {
                self.read(hop)?;
                1
            } else if !self.board.is_read() {
                self.board.read_row(&self.level, &mut self.memory)?;
                u64::from(self.level.size().columns)
            } else if !self.table.has_room() {
                self.table.make_room(&mut self.memory)?;
                table::STEP as u64 * self.table.work_a_node() / 8
            } else if self.table.nodes().len() == Table::FIRST {
                self.table.offer(self.board.pack(self.from), Hop::START, 0);
                1
            } else if self.head < self.table.nodes().len() {
                self.spread(self.given - self.done)
            } else {
                return Ok(Some(Conclusion::Impossible));
            };
        }
        Ok(None)
    }

    fn progress(&self) -> Progress {
        let states = self.table.nodes().len().saturating_sub(Table::FIRST) as u64;
        Progress { states, depth: self.depth }
    }

    fn reach(&self) -> Vec<bool> {
        let mut touched = vec![false; self.level.size().area()];
        for node in &self.table.nodes()[Table::FIRST..] {
            for cell in node.state.cells {
                touched[self.board.place(cell)] = true;
            }
        }
        touched
    }
}
