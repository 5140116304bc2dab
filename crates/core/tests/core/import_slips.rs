//! One wrong character never makes another level of a text: it is refused, or asked about, or is read
//! with at most one cell changed.

use std::borrow::Cow;

use tumblewall::Level;
use tumblewall::internal::generate::Random;
use tumblewall::internal::text::{Reader, Settings};

/// The symbols for void, floor, start and goal, and the legend that they need.
const ALPHABETS: [([char; 4], Option<&str>); 6] = [
    (['#', '.', 'X', 'O'], None),
    (['-', 'o', 'S', 'T'], None),
    (['0', '1', 'B', 'X'], None),
    (['X', 'O', 'S', 'G'], None),
    (['0', '1', '2', '9'], Some("0=void 1=floor 2=start 9=goal")),
    (['.', '#', '@', '*'], Some(".=void #=floor @=start *=goal")),
];

/// What stands before the rows, before each, between its cells, after each, between them, and last.
const SURROUNDINGS: [[&str; 6]; 14] = [
    ["", "", "", "", "\n", "\n"],
    ["SIZE\n", "", "", "", "\n", "\n"],
    ["Level one\n```\n", "", "", "", "\n", "\n```\nGood luck\n"],
    ["", "", " ", "", "\n", "\n"],
    ["SIZE\n", "", " ", "", "\n", "\n"],
    ["", "", ",", "", "\r\n", "\r\n"],
    ["", "\"", "\",\"", "\"", "\n", "\n"],
    ["{\"name\": \"Hall\", \"grid\": [", "\"", "", "\"", ", ", "], \"par\": 7}\n"],
    ["level = [\n", "'", "", "'", ",\n", ",\n]\n"],
    ["char map[][9] = {\n", "{'", "','", "'}", ",\n", "\n};\n"],
    ["[", "[\"", "\",\"", "\"]", ",", "]"],
    ["", "rows.add(\"", "", "\");", "\n", "\n"],
    ["val level =\n\"\"\"", "", "", "", "\n|", "\"\"\".stripMargin\n"],
    ["const level = `\n", "", "", "", "\n", "\n`;\n"],
];

/// Digits need no quotes.
const BARE_LISTS: [[&str; 6]; 2] =
    [["g = [\n", "[", ",", "]", ",\n", "\n]\n"], ["{\"map\":[", "[", ",", "]", ",", "]}"]];

fn written(random: &mut Random, symbols: [char; 4], parts: [&str; 6]) -> (String, usize) {
    let [void, floor, start, goal] = symbols;
    let (rows, columns) = (random.between(3, 5) as usize, random.between(5, 7) as usize);
    let mut cells: Vec<_> =
        (0..rows * columns).map(|_| random.pick(&[floor, floor, floor, void])).collect();
    // Side by side, so that no grid can be taken for its own inverse.
    let first = random.index(rows) * columns + random.index(columns - 1);
    (cells[first], cells[first + 1]) = (start, goal);
    let [before, opening, between, closing, parting, after] = parts;
    let row = |cells: &[char]| {
        format!(
            "{opening}{}{closing}",
            cells.iter().map(char::to_string).collect::<Vec<_>>().join(between)
        )
    };
    let before = before.replace("SIZE", &format!("{rows} {columns}"));
    let grid = cells.chunks(columns).map(row).collect::<Vec<_>>().join(parting);
    (format!("{before}{grid}{after}"), before.len())
}

fn read(text: &str, legend: Option<&str>) -> Option<Vec<Level>> {
    let settings = Settings::parse(None, legend, None).unwrap();
    Reader::new(Cow::Borrowed(text.as_bytes()), settings).map(|entry| entry.level.ok()).collect()
}

fn changed_cells(a: &Level, b: &Level) -> usize {
    let [a, b] = [a, b].map(Level::to_string);
    if a.len() == b.len() {
        a.chars().zip(b.chars()).filter(|(a, b)| a != b).count()
    } else {
        usize::MAX
    }
}

#[track_caller]
fn assert_none(misread: &[String]) {
    let first = &misread[..misread.len().min(40)];
    assert!(misread.is_empty(), "{} misread: {first:#?}", misread.len());
}

#[test]
fn one_wrong_character_changes_at_most_one_cell() {
    let slips: Vec<char> = (' '..='~').chain(['é', '口', '\t', '×']).collect();
    let (random, mut misread) = (&mut Random::new(3322), Vec::new());
    for (symbols, legend) in ALPHABETS {
        let lists = BARE_LISTS.into_iter().filter(|_| symbols[2] == '2');
        for parts in SURROUNDINGS.into_iter().chain(lists) {
            for _ in 0..6 {
                let (text, grid_start) = written(random, symbols, parts);
                let clean = read(&text, legend).unwrap_or_else(|| panic!("{text}"));
                assert_eq!(clean.len(), 1, "{text}");
                let around = grid_start.saturating_sub(3)..text.len();
                // A tile for a line break makes a longer row, which some formats allow. A `#` before a
                // statement makes a comment.
                for at in around.filter(|&at| {
                    !text[at..].starts_with(['\n', '\r']) && !text[at..].starts_with("rows")
                }) {
                    for slip in
                        [random.pick(&slips), random.pick(b" ,#/'\"[]{}(>|-=".as_slice()).into()]
                    {
                        let damaged = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
                        let is_near = |levels: Vec<Level>| matches!(&levels[..], [level] if changed_cells(level, &clean[0]) <= 1);
                        // Scala may have a margin on the first line too.
                        if !read(&damaged, legend).is_none_or(is_near)
                            && !damaged.contains("\"\"\"|")
                        {
                            misread.push(damaged);
                        }
                    }
                }
            }
        }
    }
    assert_none(&misread);
}

#[test]
fn a_lost_or_doubled_tile_is_refused_among_parted_cells() {
    let (random, mut misread) = (&mut Random::new(10384), Vec::new());
    for (symbols, legend) in ALPHABETS {
        // Short rows of joined cells are filled up, as some courses want.
        let parted = SURROUNDINGS.into_iter().filter(|parts| !parts[2].is_empty());
        for parts in parted.flat_map(|parts| [parts; 4]) {
            let (text, grid_start) = written(random, symbols, parts);
            let clean = read(&text, legend);
            for (at, tile) in text.match_indices(symbols).filter(|tile| tile.0 >= grid_start) {
                for slip in [String::new(), [tile, tile].join(parts[2])] {
                    let damaged = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
                    let levels = read(&damaged, legend);
                    if levels.is_some() && levels != clean {
                        misread.push(damaged);
                    }
                }
            }
        }
    }
    assert_none(&misread);
}
