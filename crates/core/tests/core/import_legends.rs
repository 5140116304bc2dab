//! Any level, in any symbols and any usual surroundings, reads back under its legend.

use std::borrow::Cow;

use tumblewall::internal::generate::Random;
use tumblewall::internal::text::{Entry, Reader, Settings, format_named, parse_start};
use tumblewall::{Error, Level};

const OURS: [(char, &str); 5] =
    [('#', "void"), ('.', "floor"), ('E', "fragile"), ('X', "start"), ('O', "goal")];

type Rows = Vec<Vec<String>>;

fn entries(text: &str, legend: &str, start: Option<&str>) -> Vec<Entry> {
    let (legend, start) = (legend.parse().ok(), start.map(|start| parse_start(start).unwrap()));
    Reader::new(Cow::Borrowed(text.as_bytes()), Settings { legend, start, ..Settings::default() })
        .collect()
}

fn read(text: &str, legend: &str, start: Option<&str>) -> Result<String, Error> {
    entries(text, legend, start).into_iter().map(|entry| Ok(entry.level?.to_string())).collect()
}

/// Rows in our symbols, with floor at the left of each so that none is all void.
fn board(random: &mut Random) -> Vec<Vec<char>> {
    let (rows, columns) = (random.between(2, 6) as usize, random.between(4, 9) as usize);
    let mut tile = || random.pick(&['.', '.', '.', '.', '#', '#', 'E']);
    let mut board: Vec<Vec<_>> =
        (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect();
    for row in &mut board {
        row[1] = '.';
    }
    board[random.index(rows)][0] = 'X';
    board[random.index(rows)][columns - 1] = 'O';
    board
}

fn lines(rows: &Rows, row: impl Fn(&Vec<String>) -> String, between: &str) -> String {
    rows.iter().map(row).collect::<Vec<_>>().join(between)
}

fn quoted(row: &[String], quote: &str) -> String {
    row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(", ")
}

/// Ways to write a grid whose cells are single characters.
const JOINED: [fn(&Rows) -> String; 10] = [
    |rows| lines(rows, |row| row.concat(), "\n") + "\n",
    |rows| format!("Next level\n{}\n", lines(rows, |row| row.concat(), "\n")),
    |rows| format!("{} {}\n{}\n", rows.len(), rows[0].len(), lines(rows, |row| row.concat(), "\n")),
    |rows| {
        format!(
            "{{\"name\": \"A walk\", \"grid\": [{}], \"par\": [3, 4]}}\n",
            lines(rows, |row| format!("\"{}\"", row.concat()), ",")
        )
    },
    |rows| {
        format!(
            "LEVEL = [  # the first\n{}]\n",
            lines(rows, |row| format!("    '{}',\n    # '{0}',\n", row.concat()), "")
        )
    },
    |rows| {
        format!(
            "class Stage {{\n  val level =\n    \"\"\"{}\"\"\".stripMargin\n}}\n",
            lines(rows, |row| row.concat(), "\n      |")
        )
    },
    |rows| format!("const level = `\n{}\n`;\n", lines(rows, |row| row.concat(), "\n")),
    |rows| {
        format!(
            "rows = new ArrayList<>();\n{}rows.trim(0, 0);\n",
            lines(rows, |row| format!("rows.add(\"{}\");\n", row.concat()), "")
        )
    },
    |rows| {
        format!(
            "/* \"no\", \"row\" */\nchar *map =\n{};\n",
            lines(rows, |row| format!("  \"{}\\n\"", row.concat()), "\n")
        )
    },
    |rows| {
        format!(
            "local map = {{\n{}}} -- done\n",
            lines(rows, |row| format!("  \"{}\", -- a row\n", row.concat()), "")
        )
    },
];

/// Ways to write a grid whose cells may be longer, but not spaces.
const SEPARATED: [fn(&Rows) -> String; 10] = [
    |rows| lines(rows, |row| row.join(" "), "\n") + "\n",
    |rows| lines(rows, |row| row.join(",") + ",", "\r\n") + "\r\n",
    |rows| lines(rows, |row| row.join("\t"), "\n") + "\n",
    |rows| {
        format!(
            "1 1\n{} {}\n1\n{}\n7\n",
            rows.len(),
            rows[0].len(),
            lines(rows, |row| row.join("  "), "\n")
        )
    },
    |rows| lines(rows, |row| quoted(row, "\""), "\n") + "\n",
    |rows| {
        format!(
            "{{\"map\": [{}], \"bridges\": []}}\n",
            lines(rows, |row| format!("[{}]", quoted(row, "\"")), ", ")
        )
    },
    |rows| {
        format!(
            "[\n{}\n]\n",
            lines(
                rows,
                |row| format!(" [\n  {}\n ]", quoted(row, "\"").replace(", ", ",\n  ")),
                ",\n"
            )
        )
    },
    |rows| {
        format!(
            "Tile[][] map = {{\n{}}};\n",
            lines(rows, |row| format!("  new Tile[] {{{}}}, // a row\n", quoted(row, "'")), "")
        )
    },
    |rows| format!("map = [\n{}]\n", lines(rows, |row| format!("  \"{}\",\n", row.join(" ")), "")),
    |rows| {
        format!(
            "val map = Vector(\n{})\n",
            lines(rows, |row| format!("  Vector({})", quoted(row, "\"")), ",\n")
        )
    },
];

#[test]
fn levels_read_back_under_any_legend_in_any_surroundings() {
    let pools = [
        "0 1 2 3 4 5 6 7 8 9",
        "# . - + * @ $ ^ ~ = _ a b e o s x G S T X █ □",
        "void floor thin goal start p x W1 10 255 TILE",
    ];
    for seed in 0..3000 {
        let random = &mut Random::new(seed);
        let kind = random.index(pools.len());
        let mut symbols: Vec<_> = pools[kind].split(' ').collect();
        random.shuffle(&mut symbols);
        let is_joined = kind < 2 && random.chance(50);
        let write = random.pick(if is_joined { &JOINED } else { &SEPARATED });
        if is_joined && random.chance(25) {
            symbols[0] = " ";
        }
        let entry =
            |(symbol, (_, name)): (&&str, _)| format!("{}={name} ", symbol.replace(' ', "space"));
        let legend: String = symbols.iter().zip(OURS).map(entry).collect();
        let symbol =
            |tile: &char| symbols[OURS.iter().position(|ours| ours.0 == *tile).unwrap()].to_owned();

        let (mut text, mut wanted) = (String::new(), String::new());
        for _ in 0..random.between(1, 3) {
            let board = board(random);
            text += &write(&board.iter().map(|row| row.iter().map(symbol).collect()).collect());
            text += "\n";
            let ours: Vec<String> = board.iter().map(|row| row.iter().collect()).collect();
            wanted += &ours.join("\n").parse::<Level>().unwrap().to_string();
        }
        assert_eq!(read(&text, &legend, None), Ok(wanted), "seed {seed}: {legend}\n{text}");
    }
}

const DIGITS: &str = "0=void 1=floor 9=goal";

#[test]
fn a_start_is_placed_on_floor_where_the_grid_has_none() {
    let grid = "1 1 0 1\n1 1 1 9\n";
    assert_eq!(read(grid, DIGITS, Some("2,1")).unwrap(), "2 4\n..#.\nX..O\n");
    assert_eq!(read("ooo-\noooT", "", Some("1,2")).unwrap(), "2 4\n.X.#\n...O\n");
    for (start, code) in
        [(None, "no-start"), (Some("1,3"), "bad-start"), (Some("3,1"), "bad-start")]
    {
        assert_eq!(read(grid, DIGITS, start).unwrap_err().code(), code);
    }
    assert_eq!(entries("X..O", "", Some("1,2"))[0].notes[0].message().kind(), "own_start");
    assert_eq!(parse_start("0,0").unwrap_err().code(), "bad-start");
}

#[test]
fn wiring_follows_a_grid_in_any_symbols() {
    let legend = "1=floor 2=start 3=soft 4=gap 9=goal";
    assert_eq!(
        read("2 1 3 4 9\nswitch 1,3 on 1,4\ntitle Digits", legend, None).unwrap(),
        "1 5\nX.s-O\ntitle Digits\nswitch 1,3 on 1,4\n"
    );
    assert_eq!(read("2 1 3 4 9", legend, None).unwrap_err().code(), "not-wired");
}

#[test]
fn a_legend_adds_to_a_named_format() {
    let settings = Settings { legend: "~=fragile".parse().ok(), ..format_named("epfl").into() };
    let level = Reader::new(Cow::Borrowed(b"So~T"), settings).only_level();
    assert_eq!(level, "X.EO".parse());
}

#[test]
fn choices_are_noted_with_their_lines() {
    let notes = |text, legend| {
        let entry = entries(text, legend, Some("1,1")).remove(0);
        entry.level.unwrap();
        entry.notes.iter().map(|note| (note.message().kind(), note.line)).collect::<Vec<_>>()
    };
    assert_eq!(notes("11110\n119\n", DIGITS), [("padded_rows", 2)]);
    assert_eq!(notes("1 1 1\n\n1 1 9\n", DIGITS), [("joined_parts", 3)]);
    assert_eq!(notes("[\n'X..O',\n' .. ']", ""), [("spaces_are_void", 3)]);
    assert_eq!(notes("X..O\n....", ""), []);
}

#[test]
fn what_would_change_a_level_is_refused() {
    for (text, code, line, column) in [
        ("1 1 1 1\n1 7 1 9", "unknown-tile", 2, 3),
        ("1 1 1 9\n1 1 1\n1 1 1 1", "ragged-row", 2, 6),
        ("1,1,1,\n,1,1,9", "unknown-tile", 1, 6),
        ("111\n 111\n   19", "unknown-tile", 2, 2),
        ("[[1,1,1,9],\n [1,1,1]]", "ragged-row", 2, 8),
        ("Soo\nooT", "unknown-tile", 1, 1),
    ] {
        let error = read(text, DIGITS, Some("1,1")).unwrap_err();
        assert_eq!(
            (error.code(), error.line(), error.column()),
            (code, Some(line), Some(column)),
            "{text}"
        );
    }
}

#[test]
fn a_bad_legend_is_refused_at_its_fault() {
    use tumblewall::internal::text::Legend;
    for (legend, column) in [("", 1), ("0=void 1", 8), ("0=void 1=flor", 10), ("0=void 0=floor", 8)]
    {
        let error = legend.parse::<Legend>().unwrap_err();
        assert_eq!((error.code(), error.column()), ("bad-legend", Some(column)));
    }
    assert_eq!("==bridge, –=VOID".parse::<Legend>().unwrap().to_string(), "==bridge -=void");
}
