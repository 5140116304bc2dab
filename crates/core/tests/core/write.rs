//! What is written in a course's format reads back the same, and a loss is refused by name.

use tumblewall::internal::bloxorz::{self, Tile};
use tumblewall::internal::generate::Random;
use tumblewall::internal::text::{Reader, Settings, Target, Writer, formats};
use tumblewall::internal::{Cell, Draft, Grid, Size};
use tumblewall::{Error, Level};

const MAZE: &str = "1 1 3 2\n15 3 6\n15 1 0\n";

fn written(levels: &[Level], to: &str, legend: Option<&str>) -> Result<String, Error> {
    let legend = legend.map(|legend| legend.parse().unwrap());
    Writer::write_all(levels, Target::named(to, legend.as_ref())?)
}

fn read(text: &str, from: Option<&str>, legend: Option<&str>) -> Vec<Level> {
    let settings = Settings::parse(from, legend, None).unwrap();
    Reader::new(text.as_bytes().into(), settings).map(|entry| entry.level.unwrap()).collect()
}

/// One to four boards of these tiles, with sides of at least `least`. Some start lying.
fn boards(tiles: &[Tile], least: i32, random: &mut Random) -> Vec<Level> {
    let count = random.between(1, 4) as usize;
    let board = || {
        let size = Size::new(random.between(least, 9) as u32, random.between(least, 12) as u32);
        let mut tiles = Grid::new(size, size.cells().map(|_| random.pick(tiles)).collect());
        let [start, goal] = [(); 2].map(|()| size.cell(random.index(size.area())));
        let beside = Cell::new(start.row, start.column + 1);
        if size.contains(beside) && random.chance(20) {
            tiles[beside] = Tile::Start;
        }
        (tiles[start], tiles[goal]) = (Tile::Start, Tile::Goal);
        Draft::from(bloxorz::Draft { tiles, wires: Vec::new() }).validate().ok()
    };
    std::iter::repeat_with(board).flatten().take(count).collect()
}

/// Boards with sides from 3 are always written. Thinner ones may be refused, but never changed.
fn check_round_trips(to: &str, legend: Option<&str>, tiles: &[Tile]) {
    let from = legend.is_none().then_some(to);
    for seed in 0..400 {
        let side = if seed % 2 == 0 { 3 } else { 1 };
        let levels = boards(tiles, side, &mut Random::new(seed));
        match written(&levels, to, legend) {
            Ok(text) => assert_eq!(read(&text, from, legend), levels, "{text}"),
            Err(error) => {
                let is_thin = |level: &Level| level.size().rows.min(level.size().columns) < 3;
                let text = written(&levels, "tumblewall", None).unwrap();
                assert!(levels.iter().any(is_thin), "{to} {legend:?}: {error}\n{text}");
                assert_eq!(error.code(), "lossy-conversion");
            }
        }
    }
}

#[test]
fn every_format_of_boards_reads_back() {
    for format in formats().filter(|format| !format.legend.is_empty()) {
        let has_fragile = format.legend.iter().any(|entry| entry.1.name() == "fragile");
        let tiles =
            [Tile::Void, Tile::Floor, if has_fragile { Tile::Fragile } else { Tile::Floor }];
        check_round_trips(format.name, None, &tiles);
    }
}

#[test]
fn every_format_of_mazes_reads_back() {
    let mazes = read(&format!("{MAZE}title First\n\n{MAZE}"), None, None);
    for format in formats().filter(|format| format.legend.is_empty()) {
        let text = written(&mazes, format.name, None).unwrap();
        assert_eq!(read(&text, Some(format.name), None), mazes);
    }
}

#[test]
fn grids_read_back_by_their_legends() {
    for legend in [
        "0=void 1=floor 2=fragile S=start G=goal",
        "0=void 1=floor 5=fragile 2=start 9=goal",
        "-1=void 0=floor 10=fragile 100=start 7=goal",
        ".=void #=floor ~=fragile @=start *=goal",
        "space=void x=floor X=fragile s=start g=goal",
        "none=void tile=floor weak=fragile from=start hole=goal",
        "空=void 地=floor 脆=fragile 起=start 终=goal",
    ] {
        check_round_trips("grid", Some(legend), &[Tile::Void, Tile::Floor, Tile::Fragile]);
    }
    let bridges = [Tile::Floor, Tile::PresentBridge, Tile::AbsentBridge];
    check_round_trips("grid", Some("1=floor B=bridge b=gap S=start G=goal"), &bridges);
}

#[test]
fn each_course_has_its_own_look() {
    let board = read("X..O\n#..#", None, None);
    for (to, legend, text) in [
        ("epfl", None, "SooT\n-oo-\n"),
        ("codewars", None, "B11X\n0110\n"),
        ("blx", None, "BLOX 1\n4 2\nS X X G\nO X X O\n"),
        ("cs404", None, "S O O G\nX O O X\n"),
        ("grid", Some("-1=void 0=floor 1=start 2=goal"), "1 0 0 2\n-1 0 0 -1\n"),
    ] {
        assert_eq!(written(&board, to, legend).unwrap(), text);
    }
}

#[test]
fn a_loss_is_refused_by_name() {
    let wired = "Xs-O\nswitch 1,2 on 1,3";
    for (text, to, legend, lost) in [
        ("XE.O", "epfl", None, "fragile tile at 1,2"),
        ("X+.O", "etf", None, "bridge at 1,2"),
        (wired, "blx", None, "switch at 1,2"),
        (wired, "grid", Some("S=start s=soft -=gap G=goal"), "switch at 1,2"),
        ("XT..O\nsplit 1,2 to 1,1 1,3", "cs404", None, "split tile at 1,2"),
        ("X..O", "grid", Some("1=floor 9=goal"), "start at 1,1"),
        ("X..O\ntitle Hall", "codewars", None, "title"),
        (MAZE, "epfl", None, "Wall Pushers"),
        ("X..O", "walls", None, "Bloxorz"),
    ] {
        let error = written(&read(text, None, None), to, legend).unwrap_err();
        assert_eq!(error.code(), "lossy-conversion");
        assert!(error.message().contains(lost), "{error}");
    }
}
