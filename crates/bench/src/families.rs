//! Families of levels for the sweep. Each draws its shape at random, at a scale from 1 to 4.

use std::fmt::Write;

use tumblewall::Options;
use tumblewall::internal::generate::Random;
use tumblewall::internal::{Cell, Grid, Search, Size};

use crate::hard_levels::{dungeon, lock, patterned_maze};
use crate::levels::text;

pub type Family = fn(&mut Random, u32) -> String;

pub const ALL: [(&str, Family); 9] = [
    ("rivers", rivers),
    ("combs", combs),
    ("rings", rings),
    ("rooms", rooms),
    ("many splits", |random, scale| many_splits(random, 25 * scale, 6 * scale * scale)),
    ("shared toggles", |random, scale| shared_toggles(random, 6 + 3 * scale)),
    ("locks", |random, scale| {
        let splits = random.chance(50);
        lock(random, Size::new(8 + 3 * scale, 14 + 4 * scale), 4 + 3 * scale, splits)
    }),
    ("dungeons", |random, scale| {
        let splits = random.below(3);
        dungeon(random, Size::new(2 + scale, 3 + scale), splits)
    }),
    ("tiled mazes", tiled_maze),
];

/// A board being drawn, which starts as bare floor with the start at the top left.
struct Sketch<'a> {
    tiles: Grid<char>,
    wires: String,
    random: &'a mut Random,
}

impl<'a> Sketch<'a> {
    fn new(random: &'a mut Random, size: Size) -> Self {
        let mut tiles = Grid::filled(size, '.');
        tiles[Cell::new(0, 0)] = 'X';
        Self { tiles, wires: String::new(), random }
    }

    fn fill(&mut self, tile: char, is_in: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells: Vec<Cell> = self.tiles.size().cells().filter(|&at| is_in(at)).collect();
        for &at in &cells {
            self.tiles[at] = tile;
        }
        cells
    }

    /// On some floor of a region.
    fn put(&mut self, tile: char, is_in: impl Fn(Cell) -> bool) -> Cell {
        let is_free = |&at: &Cell| self.tiles[at] == '.' && is_in(at);
        let free: Vec<Cell> = self.tiles.size().cells().filter(is_free).collect();
        let at = self.random.pick(&free);
        self.tiles[at] = tile;
        at
    }

    fn switch(&mut self, verb: &str, bridges: &[Cell], is_in: impl Fn(Cell) -> bool) {
        let tile = self.random.pick(&['s', 's', 'H']);
        let at = self.put(tile, is_in);
        let bridges: Vec<String> = bridges.iter().map(Cell::to_string).collect();
        _ = writeln!(self.wires, "switch {at} {verb} {}", bridges.join(" "));
    }

    fn any_switch(&mut self, bridges: &[Cell], is_in: impl Fn(Cell) -> bool) {
        let verb = self.random.pick(&["toggle", "toggle", "on"]);
        self.switch(verb, bridges, is_in);
    }

    /// Its targets are in the same region.
    fn split(&mut self, is_in: impl Fn(Cell) -> bool) {
        let (at, first) = (self.put('T', &is_in), self.put('.', &is_in));
        let second = self.put('.', |at| is_in(at) && at.distance(first) > 1);
        _ = writeln!(self.wires, "split {at} to {first} {second}");
    }

    /// Two times in three, with a split in one of two regions.
    fn finish(mut self, goal: impl Fn(Cell) -> bool, near: impl Fn(Cell) -> bool) -> String {
        self.put('O', &goal);
        match self.random.below(3) {
            0 => self.split(goal),
            1 => self.split(near),
            _ => {}
        }
        text(&self.tiles) + &self.wires
    }
}

/// Strips of floor between bridges that run right across the board.
fn rivers(random: &mut Random, scale: u32) -> String {
    let (count, width) = (2 + random.below(2 * scale) as i32, 1 + random.below(3) as i32);
    let period = width + 3 + random.below(3) as i32;
    let size = Size::new(15 * scale + random.below(15), (count * period) as u32 + 5);
    let mut board = Sketch::new(random, size);
    for end in (1..=count).map(|river| river * period) {
        let river = board.fill('-', |at| (end - width..end).contains(&at.column));
        board.any_switch(&river, |at| (end - period..end).contains(&at.column));
    }
    board.finish(|at| at.column >= count * period, |at| at.column < period)
}

/// A spine with teeth. Each tooth has a gate, whose switch is in an earlier tooth.
fn combs(random: &mut Random, scale: u32) -> String {
    let (teeth, length) = (3 * scale as i32 + 1, 8 * scale + random.below(10));
    let mut board = Sketch::new(random, Size::new(length + 4, 5 * teeth as u32 - 1));
    board.fill('#', |at| at.row > 2 && at.column % 5 == 4);
    for tooth in 1..teeth {
        let gate = board.fill('-', |at| at.row == 3 && at.column / 5 == tooth && at.column % 5 < 4);
        let earlier = (tooth - 1 - board.random.below(2) as i32).max(0);
        board.any_switch(&gate, |at| at.row > 4 && at.column / 5 == earlier);
    }
    board.finish(|at| at.row > 4 && at.column / 5 == teeth - 1, |at| at.row < 3)
}

/// Rings of bridge, one inside another, with the goal in the middle.
fn rings(random: &mut Random, scale: u32) -> String {
    let (count, period) = (1 + random.below(scale + 1) as i32, 4 + random.below(2 * scale) as i32);
    let side = 2 * count * period + 5;
    let depth = |at: Cell| at.row.min(at.column).min(side - 1 - at.row.max(at.column));
    let mut board = Sketch::new(random, Size::new(side as u32, side as u32));
    for end in (1..=count).map(|ring| ring * period) {
        let ring = board.fill('-', |at| depth(at) == end - 1);
        board.any_switch(&ring, |at| (end - period..end).contains(&depth(at)));
    }
    board.finish(|at| depth(at) >= count * period, |at| depth(at) < period)
}

/// A grid of rooms, in which a room's switch works its doors to the right and below.
fn rooms(random: &mut Random, scale: u32) -> String {
    let (rooms, period) = (Size::new(1 + scale, 2 + scale), 5 + random.below(3) as i32);
    let [rows, columns] = [rooms.rows, rooms.columns].map(|count| count * period as u32 - 1);
    let room = |at: Cell| Cell::new(at.row / period, at.column / period);
    let within = |at: Cell| [at.row % period, at.column % period];
    let mut board = Sketch::new(random, Size::new(rows, columns));
    board.fill('#', |at| within(at).contains(&(period - 1)));
    for here in rooms.cells().take(rooms.area() - 1) {
        let is_door = |at| {
            within(at).contains(&(period - 1)) && within(at).iter().any(|n| (1..3).contains(n))
        };
        let doors = board.fill('-', |at| room(at) == here && is_door(at));
        board.any_switch(&doors, |at| room(at) == here);
    }
    board.finish(|at| room(at) == rooms.cell(rooms.area() - 1), |at| room(at) == rooms.cell(0))
}

/// Bare floor, whose split tiles send the cubes anywhere.
pub fn many_splits(random: &mut Random, side: u32, splits: u32) -> String {
    let mut board = Sketch::new(random, Size::new(side, side));
    board.tiles[Cell::new(side as i32 - 1, side as i32 - 1)] = 'O';
    (0..splits).for_each(|_| board.split(|_| true));
    text(&board.tiles) + &board.wires
}

/// A hall whose switches each toggle two or three cells of the only bridge.
pub fn shared_toggles(random: &mut Random, switches: u32) -> String {
    let (hall, length) = (10 + random.below(7) as i32, switches as i32);
    let size = Size::new(8 + random.below(4), hall as u32 + switches + 3);
    let mut board = Sketch::new(random, size);
    board.fill('#', |at| (hall..hall + length).contains(&at.column));
    let bridge = board.fill('-', |at| at.row == 1 && (hall..hall + length).contains(&at.column));
    for first in 0..bridge.len() {
        let count = 2 + board.random.index(2);
        let cells: Vec<Cell> = bridge.iter().cycle().skip(first).take(count).copied().collect();
        board.switch("toggle", &cells, |at| at.column < hall);
    }
    board.put('O', |at| at.column >= hall + length);
    text(&board.tiles) + &board.wires
}

/// Nearly all are easy, so this is the hardest of many.
fn tiled_maze(random: &mut Random, scale: u32) -> String {
    let work = |text: &String| {
        let level = text.parse().expect("it is a maze");
        let mut search = Search::from_start(&level, &Options::default());
        search.advance(1 << 18);
        search.progress().states
    };
    let mazes = (0..2000).map(|index| patterned_maze(random, 12 + 4 * scale, 1 + index % 2));
    mazes.max_by_key(work).expect("there are some")
}
