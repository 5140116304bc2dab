//! Seeded levels of the kinds that defeat a search over whole states, as text.

use std::fmt::Write;

use tumblewall::internal::generate::Random;
use tumblewall::internal::{Cell, Direction, Grid, Size, walls};

use crate::levels::text;

/// An open hall with scattered switches. Each works one cell of the only bridge to the goal.
pub fn lock(random: &mut Random, size: Size, switches: u32, splits: bool) -> String {
    let (mut tiles, mut wires) = (Grid::filled(size, '.'), String::new());
    let (last_row, width) = (size.rows as i32 - 1, switches as i32 + 3);
    for at in size.cells().filter(|at| at.row > last_row - 4 && at.column < width) {
        if at.row == last_row - 3 || at.column >= 3 {
            tiles[at] = '#';
        }
    }
    let is_spot = |at: &Cell| at.row % 2 == 1 && at.column % 2 == 0 && at.row < last_row - 3;
    let mut spots: Vec<Cell> = size.cells().filter(is_spot).collect();
    random.shuffle(&mut spots);
    for (column, &switch) in (3..width).zip(&spots) {
        let bridge = Cell::new(last_row, column);
        (tiles[switch], tiles[bridge]) = ('s', '-');
        _ = writeln!(wires, "switch {switch} toggle {bridge}");
    }
    if splits {
        let across = Cell::new(0, 5 + random.below(size.columns - 5) as i32);
        let down = Cell::new(2 + random.below(size.rows - 6) as i32, 0);
        tiles[Cell::new(0, 3)] = 'T';
        _ = writeln!(wires, "split 1,4 to {across} {}", down.min(Cell::new(last_row - 4, 0)));
    }
    (tiles[Cell::new(0, 0)], tiles[Cell::new(last_row, 0)]) = ('X', 'O');
    text(&tiles) + &wires
}

/// Rooms of 4×4 tiles, joined as a tree. Each door's switch is in a room shortly before it.
pub fn dungeon(random: &mut Random, rooms: Size, splits: u32) -> String {
    let mut tiles = Grid::filled(Size::new(6 * rooms.rows - 2, 6 * rooms.columns - 2), '#');
    for at in tiles.size().cells().filter(|at| at.row % 6 < 4 && at.column % 6 < 4) {
        tiles[at] = if random.chance(4) { 'E' } else { '.' };
    }
    let put = |tiles: &mut Grid<char>, random: &mut Random, room: Cell, tile: char| loop {
        let at = Cell::new(
            6 * room.row + random.below(4) as i32,
            6 * room.column + random.below(4) as i32,
        );
        if tiles[at] == '.' {
            tiles[at] = tile;
            break at;
        }
    };
    let (mut opened, mut wires) = (vec![Cell::new(0, 0)], String::new());
    put(&mut tiles, random, opened[0], 'X');
    let recent = |random: &mut Random, opened: &[Cell], most: usize| {
        opened[opened.len() - 1 - random.index(opened.len().min(most))]
    };
    while opened.len() < rooms.area() {
        let most = if random.chance(90) { 3 } else { usize::MAX };
        let from = recent(random, &opened, most);
        let room = from.towards(random.pick(&Direction::ALL));
        if !rooms.contains(room) || opened.contains(&room) {
            continue;
        }
        let (corner, along) = (from.min(room), random.below(4) as i32);
        let [a, b] = [4, 5].map(|gap| {
            let (row, column) = if from.row == room.row { (along, gap) } else { (gap, along) };
            Cell::new(6 * corner.row + row, 6 * corner.column + column)
        });
        (tiles[a], tiles[b]) = ('-', '-');
        let (key_room, tile) = (recent(random, &opened, 4), random.pick(&['s', 'H']));
        let switch = put(&mut tiles, random, key_room, tile);
        _ = writeln!(wires, "switch {switch} {} {a} {b}", random.pick(&["on", "toggle"]));
        opened.push(room);
    }
    put(&mut tiles, random, opened[opened.len() - 1], 'O');
    for _ in 0..splits {
        let first = random.index(opened.len() - 1);
        let [at, a, b] = [(0, 'T'), (0, '.'), (1, '.')]
            .map(|(later, tile)| put(&mut tiles, random, opened[first + later], tile));
        _ = writeln!(wires, "split {at} to {a} {b}");
    }
    text(&tiles) + &wires
}

/// Bare floor, whose goal is in a corner behind one bridge cell for each switch. Without `wired`,
/// the bridges and switches are floor.
pub fn wide_floor(random: &mut Random, side: u32, switches: u32, wired: bool) -> String {
    let level = lock(random, Size::new(side, side), switches, false);
    if wired {
        level
    } else {
        level.split("switch").take(1).collect::<String>().replace(['s', '-'], ".")
    }
}

/// Bare floor, on which the block's first move must be to split.
pub fn split_floor(random: &mut Random, side: u32) -> String {
    let (mut tiles, last) = (Grid::filled(Size::new(side, side), '.'), side as i32 - 1);
    for (row, tiles_in_row) in (0..).zip(["XXT#", "###."]) {
        (0..)
            .zip(tiles_in_row.chars())
            .for_each(|(column, tile)| tiles[Cell::new(row, column)] = tile);
    }
    tiles[Cell::new(last, last)] = 'O';
    let [across, down] = [(); 2].map(|()| last - random.below(side / 2) as i32);
    format!("{}split 1,3 to {} {}\n", text(&tiles), Cell::new(0, across), Cell::new(down, 0))
}

/// A square maze that repeats a tile of walls, to be crossed from the top left. Each band of tiles
/// is shifted against the one above, so with one row the walls repeat along diagonals.
pub fn patterned_maze(random: &mut Random, width: u32, rows: usize) -> String {
    let (size, period) = (Size::new(width, width), 3 + random.index(4));
    let shift = 1 + random.index(period - 1);
    let pattern: Vec<[bool; 2]> =
        (0..rows * period).map(|_| [(); 2].map(|()| random.chance(60))).collect();
    let mut maze = walls::Draft { walls: Grid::filled(size, 15), start: Cell::new(0, 0) };
    for at in size.cells() {
        let (band, row) = (at.row as usize / rows, at.row as usize % rows);
        let walls = pattern[row * period + (at.column as usize + shift * band) % period];
        for (way, is_wall) in [Direction::Right, Direction::Down].into_iter().zip(walls) {
            if size.contains(at.towards(way)) {
                maze.set_wall(at, way, is_wall);
            }
        }
    }
    let exit = Cell::new((width - 1 - random.below(4)) as i32, width as i32 - 1);
    maze.set_wall(exit, Direction::Right, false);
    maze.to_string()
}
