//! A student's solution to both judges' problems, which shares no code with ours. The tests
//! compile it with `rustc`. Usage: `submission bloxorz|walls [BUG]`.

use std::collections::{HashSet, VecDeque};
use std::io::Read;
use std::str::SplitWhitespace;

const SIDE: usize = 504;

/// For upright, along a row and along a column: each roll's change of row and column, and the
/// orientation after it.
const ROLLS: [[(isize, isize, usize); 4]; 3] = [
    [(-2, 0, 2), (1, 0, 2), (0, -2, 1), (0, 1, 1)],
    [(-1, 0, 1), (1, 0, 1), (0, -1, 0), (0, 2, 0)],
    [(-1, 0, 0), (2, 0, 0), (0, -1, 2), (0, 1, 2)],
];

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let bug = arguments.get(2).map_or("", String::as_str);
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut seen = vec![[0; 3]; SIDE * SIDE];
    for case in 1.. {
        let (first, second) = (number(&mut words), number(&mut words));
        let answer = match arguments[1].as_str() {
            _ if first == 0 => return,
            "bloxorz" => {
                let rows: Vec<_> = words.by_ref().take(first).map(str::as_bytes).collect();
                check_board(&rows, second);
                let mark = if bug == "stale-state" { 1 } else { case };
                roll(&rows, &mut seen, mark, bug).map(|count| count.to_string())
            }
            _ => {
                let walls = [(); 24].map(|()| number(&mut words) as u8);
                assert!((1..=6).contains(&first) && (1..=4).contains(&second));
                escape((second - 1) * 6 + first - 1, walls, bug)
            }
        };
        while answer.is_none() && bug == "endless-search" {
            std::thread::park();
        }
        println!("{}", answer.as_deref().unwrap_or("Impossible"));
    }
}

fn number(words: &mut SplitWhitespace) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn check_board(rows: &[&[u8]], columns: usize) {
    assert!((3..=500).contains(&rows.len()) && (3..=500).contains(&columns));
    for (index, row) in rows.iter().enumerate() {
        let tiles: &[u8] = if index % (rows.len() - 1) == 0 { b"#" } else { b"#.EXO" };
        assert!(row.len() == columns && row[0] == b'#' && row[columns - 1] == b'#');
        assert!(row.iter().all(|tile| tiles.contains(tile)));
    }
}

fn roll(rows: &[&[u8]], seen: &mut [[u32; 3]], mark: u32, bug: &str) -> Option<u32> {
    let tile =
        |row: usize, column: usize| *rows.get(row).and_then(|row| row.get(column)).unwrap_or(&b'#');
    let row = rows.iter().position(|row| row.contains(&b'X')).unwrap();
    let column = rows[row].iter().position(|&tile| tile == b'X').unwrap();
    let lie = match (tile(row, column + 1), tile(row + 1, column)) {
        _ if bug == "upright-start" => 0,
        (b'X', _) => 1,
        (_, b'X') => 2,
        _ => 0,
    };
    let capacity = if bug == "small-queue" { 500 * 500 } else { usize::MAX };
    let stands_on_fragile = bug == "stands-on-fragile";
    let mut queue = vec![(row, column, lie, 0)];
    seen[row * SIDE + column][lie] = mark;
    let mut head = 0;
    while let Some(&(row, column, lie, moves)) = queue.get(head) {
        head += 1;
        if lie == 0 && tile(row, column) == b'O' {
            return Some(moves);
        }
        for (down, right, lie) in ROLLS[lie] {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let is_held = tile(row, column) != b'#'
                && match lie {
                    0 => tile(row, column) != b'E' || stands_on_fragile,
                    1 => tile(row, column + 1) != b'#',
                    _ => tile(row + 1, column) != b'#',
                };
            if is_held && seen[row * SIDE + column][lie] != mark {
                seen[row * SIDE + column][lie] = mark;
                assert!(queue.len() < capacity, "the queue is full");
                queue.push((row, column, lie, moves + 1));
            }
        }
    }
    None
}

fn escape(start: usize, walls: [u8; 24], bug: &str) -> Option<String> {
    let neighbour = |cell: usize, side: usize| match side {
        0 => (cell % 6 > 0).then(|| cell - 1),
        1 => cell.checked_sub(6),
        2 => (cell % 6 < 5).then(|| cell + 1),
        _ => (cell < 18).then(|| cell + 6),
    };
    // A shortest route never enters a cell twice, so each one carries those that it has.
    let mut queue = VecDeque::from([(start, walls, 1_u32 << start, String::new())]);
    let mut seen = HashSet::new();
    while let Some((cell, walls, entered, route)) = queue.pop_front() {
        for (side, letter) in "WNES".chars().enumerate() {
            let pushes = walls[cell] >> side & 1 == 1;
            let Some(next) = neighbour(cell, side) else {
                if pushes && bug != "pushes-border" {
                    continue;
                }
                let is_lost = route.is_empty() && bug == "one-move";
                return Some(if is_lost { route } else { format!("{route}{letter}") });
            };
            if entered >> next & 1 == 1 || (pushes && walls[next] >> side & 1 == 1) {
                continue;
            }
            let mut walls = walls;
            for from in [cell, next].into_iter().filter(|_| pushes) {
                walls[from] ^= 1 << side;
                if let Some(beyond) = neighbour(from, side) {
                    walls[beyond] ^= 1 << (side ^ 2);
                }
            }
            if seen.insert((next, walls)) {
                queue.push_back((next, walls, entered | 1 << next, format!("{route}{letter}")));
            }
        }
    }
    None
}
