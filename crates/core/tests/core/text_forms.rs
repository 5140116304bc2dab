//! Text as people have it gives the same levels as clean text.

use std::borrow::Cow;

use tumblewall::internal::text::{Reader, Target, decode, format_named, write};
use tumblewall::{Level, Move, read};

const BOARD: &str = "3 6\nX...##\n..E...\n#...O.\n";
const PLAIN: &str = "3 4\nX..#\n....\n#.O.\n";
const WIRED: &str =
    "2 7\nXs.--.O\n.T.....\ntitle A… b\nswitch 1,2 toggle 1,4 on 1,5\nsplit 2,2 to 2,4 2,6\n";
const MAZE: &str = "1 3\n15 7 11 12 11 6\n11 12 11 6 11 4\n3 14 15 9 10 12\n13 11 10 10 10 14\n";
const SMALL_MAZE: &str = "1 1 3 2\n15 3 6\n15 1 0\n";
const DRAWN: &str = "+---+---+---+\n| S |       |\n+---+   +   +\n|   |\n+---+   +   +\n";

#[track_caller]
fn assert_reads(input: &(impl AsRef<[u8]> + ?Sized), clean: &str) {
    let shown = decode(input.as_ref(), "");
    let levels = read(input).map(|level| level.unwrap_or_else(|error| panic!("{error}\n{shown}")));
    assert_eq!(levels.map(|level| level.to_string()).collect::<String>(), clean, "{shown}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_and_line_ends() {
    let all = [BOARD, MAZE, WIRED, SMALL_MAZE].concat();
    for text in
        [all.clone(), all.replace('\n', "\r\n"), all.replace('\n', "\r"), all.trim().to_owned()]
    {
        for text in [format!("\u{feff}{text}"), text.clone()] {
            assert_reads(&text, &all);
        }
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads(&utf16(&format!("\u{feff}{text}"), bytes), &all);
        }
    }
    assert_reads(b"3\xa06\nX\x85##\n..E\x85\n#\x85O.\n", BOARD);
    assert_reads(&[b"### \xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd 1\n", BOARD.as_bytes()].concat(), BOARD);
}

#[test]
fn spacing_and_quoting() {
    let all = [BOARD, MAZE, WIRED, SMALL_MAZE].concat();
    for line_end in ["\n\n", " \t\n", "\n    ", "\n> ", "\n>> ", "\n\u{3000}", "\u{200b}\n"] {
        let text = format!("\n{all}0 0\n").replace('\n', line_end).replace("b\u{200b}", "b");
        assert_reads(&text, &all);
    }
    for gap in [",", ", ", "\t", ";", "\u{a0}", "\u{3000}", "，", "   "] {
        assert_reads(&format!("{MAZE}{BOARD}0 0").replace(' ', gap), &[MAZE, BOARD].concat());
    }
    assert_reads(&BOARD.to_lowercase().replace("...", "…"), BOARD);
    assert_reads("３ ４\nＸ．．＃\n．．．．\n＃．Ｏ．", PLAIN);
    assert_reads("3,4,,\nX,.,.,#\n.,.,.,.\n,,,\n#,.,O,.\n", PLAIN);
    assert_reads(&WIRED.replace("1,4 on 1,5", "(1, 4), ON (1, 5)"), WIRED);
}

#[test]
fn line_breaks_turned_into_spaces() {
    for clean in [
        [BOARD, PLAIN].concat(),
        MAZE.repeat(3),
        [SMALL_MAZE, MAZE, BOARD].concat(),
        WIRED.to_owned(),
    ] {
        for ending in ["", "0 0", "0 0 Sample Output 7 Impossible"] {
            for heading in ["", "Sample Input\n", "### 输入 #1\n"] {
                assert_reads(&format!("{heading}{clean}{ending}").replace('\n', " "), &clean);
            }
        }
    }
    assert_reads("3 4 X..#\n.... #.O.", PLAIN);
    assert_reads("3 4 X . . # . . . . # . O .", PLAIN);
    assert_reads(&MAZE.replace('\n', " ").replacen(' ', "\n", 2).replacen('\n', " ", 1), MAZE);
}

#[test]
fn surroundings() {
    let headings = [
        "Sample Input",
        "### 输入样例 1",
        "输入 #1",
        "Input",
        "Stage 1",
        "Test case 2:",
        "```",
        "```text",
        "Input\n=====",
        "Here's the one that gets so tough to beat.",
        "// level 3",
        "Пример",
        "#### Input",
        "Time limit: 2 seconds",
        "http://oj.test/show?id=1100",
        "Source: https://oj.test/1100#sample-input",
        "tumblewall\nmode play",
    ];
    for heading in headings {
        assert_reads(&format!("{heading}\n{PLAIN}{heading}\n{MAZE}"), &[PLAIN, MAZE].concat());
        assert_reads(&format!("{heading}\n{}", &PLAIN[4..]), PLAIN);
    }
    for ending in [
        "0 0\n\nSample Output\n\n7\nImpossible\nHint\nSource\nPOJ Monthly--2007.08.05",
        "0 0\nSEEE\n0 0",
        "Output\n7\n",
        "```",
    ] {
        assert_reads(&format!("{PLAIN}{ending}"), PLAIN);
    }
    assert_reads("```X..#\n....\n#.O.```", PLAIN);
    assert_reads("0 0\n", "");
}

#[test]
fn source_code() {
    for text in [
        "board = [\n  'X..#',\n  '....',  # the middle\n  '#.O.',\n]\n",
        "private static final String[] levelData = new String[] {\"X..#\",\n \"....\", \"#.O.\"};",
        "const level = `X..#\n....\n#.O.`.split('\\n');",
        "String s = \"X..#\\n\" +\n  \"....\\n\"\n  + \"#.O.\";",
        "\"X..#\\n....\\n#.O.\\n\"",
        "char g[3][4] = {{'X','.','.','#'},\n {'.','.','.','.'}, {'#','.','O','.'}};",
        "{\n \"rows\": [\n  \"X..#\",\n  \"....\",\n  \"#.O.\"\n ]\n}",
        "rows.add(\"X..#\");\nrows.add(\"....\"); // middle\nrows.add(\"#.O.\");",
        "val level =\n  \"\"\"Soo-\n    |oooo\n    |-oTo\"\"\".stripMargin",
        "val test = \"\"\"\n  |Soo-\n  |oooo\n  |-oTo\n  \"\"\".stripMargin.trim",
        "[['B',1,1,0],\n [1,1,1,1],\n [0,1,'X',1]]",
        "[“B110”, “1111”, “01X1”]",
        "3 4\n'X..#',\n'....',\n'#.O.'",
    ] {
        assert_reads(text, PLAIN);
    }
    assert_reads("1 1 3 2\n[[15, 3, 6],\n [15, 1, 0]]", SMALL_MAZE);
}

#[test]
fn each_format_is_detected_and_can_be_named() {
    let fragile = "1 4\nXE.O\n";
    for (name, text, clean) in [
        ("tumblewall", &PLAIN[4..], PLAIN),
        ("tumblewall", "+--+\nX..O", "2 4\n+--+\nX..O\n"),
        ("walls", SMALL_MAZE, SMALL_MAZE),
        ("drawn", DRAWN, SMALL_MAZE),
        ("epfl", "Soo-\noooo\n-oTo", PLAIN),
        ("epfl", "3 4\nsoo–\noooo\n−oto", PLAIN),
        ("etf", "S.oT", fragile),
        ("codewars", "B110\n1111\n01X1", PLAIN),
        ("codewars", "2 4\n1111\nB11X", "2 4\n....\nX..O\n"),
        ("codewars", "1 1 1 1\n1 1 0 1\nB 1 1 X", "3 4\n....\n..#.\nX..O\n"),
        ("codewars", "['111', '101', 'B1X']", "3 3\n...\n.#.\nX.O\n"),
        ("blx", "BLOX 1\n4 1\nS W X G", fragile),
        ("cs404", "S O O X\nO O O O\nX O G O", PLAIN),
        ("cs404", "OXX\n\nSSG", "2 3\n.##\nXXO\n"),
    ] {
        assert_reads(text, clean);
        let format = format_named(name).unwrap();
        for from in [None, Some(format)] {
            let entry = Reader::new(Cow::Borrowed(text.as_bytes()), from).next().unwrap();
            assert_eq!(
                (entry.format, entry.level.unwrap().to_string().as_str()),
                (Some(format), clean)
            );
        }
    }
}

#[test]
fn blank_lines_part_boards_only_if_each_is_whole() {
    assert_reads(
        &format!("{}\n{}\n\n{}", &PLAIN[4..], &BOARD[4..], &PLAIN[4..]),
        &[PLAIN, BOARD, PLAIN].concat(),
    );
    assert_reads(&PLAIN[4..].replace('\n', "\n\n"), PLAIN);
    assert_reads("X..O\n\nX...\n\n....", "3 4\nX..O\nX...\n....\n");
    assert_reads(
        &format!("{}{MAZE}\n{}", &WIRED[4..], &PLAIN[4..]),
        &[WIRED, MAZE, PLAIN].concat(),
    );
    assert_eq!(read(&"X..O\n\n".repeat(3000)).flatten().count(), 3000);
}

#[test]
fn drawings() {
    for text in [
        DRAWN.replace('\n', "\n\n"),
        format!("\n{DRAWN}").replace('\n', "\r\n>   "),
        "+-+-+-+\n|s|   |\n+-+ + +\n| |\n+-+ + +".to_owned(),
    ] {
        assert_reads(&text, SMALL_MAZE);
    }
    assert_reads(&format!("{DRAWN}\n{DRAWN}{DRAWN}"), &SMALL_MAZE.repeat(3));
    let (open, numbers) = ("+--+\n\n+  +\n S\n+  +\n\n+--+\n", "1 2 1 3\n2\n0\n8\n");
    assert_reads(open, numbers);
    assert_reads(&format!("{open}\n\n{open}"), &numbers.repeat(2));
}

#[test]
fn zeros_inside_a_maze_are_cells() {
    let maze = "1 1 2 3\n0 0\n0 0\n0 0\n";
    assert_reads(&format!("{maze}{maze}0 0\n"), &maze.repeat(2));
    assert_reads(&format!(" {maze} {maze}0 0\n"), &maze.repeat(2));
}

#[test]
fn entries_know_their_lines_and_keep_drafts() {
    let text = format!("Sample Input\n{WIRED}\n{MAZE}1 3\nX..\ntitle Unfinished\n");
    let entries: Vec<_> = Reader::new(Cow::Owned(text.into()), None).collect();
    assert_eq!(
        entries.iter().map(|entry| entry.lines.clone()).collect::<Vec<_>>(),
        [2..=7, 9..=13, 14..=16]
    );
    assert!(entries[0].draft.is_none());
    assert_eq!(entries[2].draft.as_ref().unwrap().to_string(), "1 3\nX..\ntitle Unfinished\n");
}

#[test]
fn conversions_lose_nothing() {
    let convert = |text: &str, target| write(&text.parse::<Level>().unwrap(), target);
    let bordered = "3 6\n######\n#X..O#\n######\n";
    assert_eq!(convert("X..O", Target::Judge).unwrap(), bordered);
    assert_eq!(convert(bordered, Target::Judge).unwrap(), bordered);
    assert_eq!(convert(MAZE, Target::Judge).unwrap(), MAZE);
    assert_eq!(convert(SMALL_MAZE, Target::Drawn).unwrap(), DRAWN);
    for (text, target, lost) in [
        (WIRED, Target::Judge, "a soft switch at 1,2"),
        ("X..O\ntitle Short", Target::Judge, "the title"),
        (&format!("X{}O", ".".repeat(497)), Target::Judge, "3×501"),
        (SMALL_MAZE, Target::Judge, "2×3"),
        (BOARD, Target::Drawn, "Bloxorz tiles"),
    ] {
        let error = convert(text, target).unwrap_err();
        assert!(error.code() == "lossy-conversion" && error.message().contains(lost), "{error}");
    }
}

#[test]
fn moves_in_every_spelling() {
    use Move::{Down, Left, Right, Swap, Up};
    for text in [
        "RRRDXLU",
        "eeesxwn",
        "R3 D X L U",
        "R x3, D,\r\nx, L, U",
        "r×3 down space west north",
        "→ × 3 ↓ swap ⬅️ ↑",
        "RightRightRightDownSwapLeftUp",
        "['R', 'R', 'R', 'D', 'X', 'L', 'U']",
        "R 3 -> D -> X -> L -> U",
        "RX3DXL1U",
        "右右右下切换左上",
        "东×3，南；空格、西　北。",
        "向右3步 -> 往下 -> X -> 左 1 格 -> 上",
        "【Ｒ＊３，ｄ，Ｘ，（左），“上”】",
    ] {
        assert_eq!(
            Move::parse_all(text),
            Ok(vec![Right, Right, Right, Down, Swap, Left, Up]),
            "{text}"
        );
    }
    assert_eq!(Move::parse_all(" \n"), Ok(vec![]));
}
