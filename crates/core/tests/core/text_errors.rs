//! Each fault is refused with its code, at its place.

use std::borrow::Cow;

use tumblewall::internal::limits::INPUT_BYTES;
use tumblewall::internal::text::Reader;
use tumblewall::{Error, Level, Move, read};

const ROWS: &str = "15 7 11 12 11 6\n11 12 11 6 11 4\n3 14 15 9 10 12\n13 11 10 10 10 14\n";

#[track_caller]
fn assert_is(error: &Error, code: &str, line: usize, column: usize, text: &str) {
    let found = (error.code(), error.line(), error.column());
    assert_eq!(found, (code, Some(line), Some(column)), "{error}\n{text:.300}");
    assert!(error.help().is_some());
}

/// No answer comes before the error, so the faulty level was not misread.
#[track_caller]
fn refused(text: &str, code: &str, line: usize, column: usize) -> Error {
    refused_after(0, text, code, line, column)
}

#[track_caller]
fn refused_after(levels: usize, text: &str, code: &str, line: usize, column: usize) -> Error {
    let results: Vec<_> = read(text).collect();
    assert_eq!(results.len(), levels + 1, "{text:.300}");
    let Err(error) = &results[levels] else { panic!("accepted:\n{text:.300}") };
    assert_is(error, code, line, column, text);
    error.clone()
}

#[test]
fn starts_and_goals() {
    refused("\n1 4\n...O", "no-start", 2, 1);
    refused("X...", "no-goal", 1, 1);
    refused("X..O\n…O", "too-many-goals", 2, 2);
    refused("  XXXO", "too-many-starts", 1, 5);
    refused("2 3\r\nX.O\r\n..X\r\n", "starts-apart", 3, 3);
}

#[test]
fn helps_use_the_format_s_letters() {
    assert!(refused("Soo-", "no-goal", 1, 1).help().unwrap().ends_with('T'));
    assert!(refused("B1B1X", "starts-apart", 1, 3).help().unwrap().contains("one B"));
    assert!(refused("SOOG\nOOO", "ragged-row", 2, 4).help().unwrap().contains("X for void"));
    assert!(refused("Soo?T", "unknown-tile", 1, 4).help().unwrap().contains("o for floor"));
}

#[test]
fn rows_and_headers() {
    refused("2 4\nX..O\n...", "ragged-row", 3, 4);
    refused("2 4\nX..O\n.....", "ragged-row", 3, 5);
    refused("...\nX..O\n....", "ragged-row", 1, 4);
    refused("X. .O", "uneven-row", 1, 3);
    refused("X,,.,O", "uneven-row", 1, 2);
    assert!(
        refused("4 2\nX..O\n....\n0 0", "header-mismatch", 1, 1)
            .help()
            .unwrap()
            .contains("swapped")
    );
    refused("3 4\nX..O\n....\n0 0", "header-mismatch", 1, 1);
    refused("1 4\nX..O\n....\n0 0", "header-mismatch", 3, 1);
    refused("1 4\nX..O\n\n....", "header-mismatch", 4, 1);
    refused("3 4\nX..O\n..", "cut-off", 3, 3);
    refused("3 4\n", "cut-off", 1, 4);
    refused("0 4\nX..O", "bad-header", 1, 1);
}

#[test]
fn a_mistyped_row_is_never_skipped() {
    for (row, column) in [("..Q.", 3), ("Q..Q", 1), ("??..", 1), ("..=.", 3), ("0...", 1)] {
        refused(&format!("{row}\nX..O\n...."), "unknown-tile", 1, column);
        refused(&format!("X..O\n....\n{row}"), "unknown-tile", 3, column);
    }
    // More than a slip may be a course's own symbols.
    for text in
        ["QQQQ\nX..O", "X..O\nОООО", "oiip\nSooT", "SooT\noiip", "S O O G\n0 0 0 0", "1x4\nX..O"]
    {
        assert!(!refused(text, "unknown-tile", 1, 1).questions().is_empty(), "{text}");
    }
    refused("'..q.'\nX..O", "ambiguous", 1, 2);
    refused("My level is ....\nX..O", "ambiguous", 1, 13);
    refused("```oooo\nSooT", "ambiguous", 1, 4);
    refused("X..G\n#..O", "unknown-tile", 1, 4);
}

#[test]
fn a_row_with_a_remark_is_never_skipped() {
    for (row, rest) in [
        ("oooo // top", "SooT"),
        ("#... first row", "X..O"),
        ("…. first row", "X..O"),
        ("1111 # remark", "B11X"),
        ("O O X O  (far side)", "S O O G"),
    ] {
        refused(&format!("{row}\n{rest}"), "ambiguous", 1, 1);
        refused(&format!("{rest}\n{row}"), "ambiguous", 2, 1);
        refused(&format!("{rest}\n\n{row}"), "ambiguous", 3, 1);
    }
    refused("O,O,X,O, far side\nS,O,X,G", "unknown-tile", 1, 10);
    refused("SooT\nrow 2: oooo", "ambiguous", 2, 8);
    refused("0 0\nB 1\n1 X", "level-after-end", 2, 1);
    refused("Sample Input X..O 0 0", "ambiguous", 1, 14);
}

#[test]
fn a_misspelt_line_is_never_skipped() {
    for grid in ["Xs-.O", "1 5\nXs-.O"] {
        let line = grid.lines().count() + 1;
        for wire in ["swich 1,2 on 1,3", "Switch: 1,2 toggle 1,3", "spilt 1,2 to 1,1 1,4"] {
            refused(&format!("{grid}\n{wire}"), "bad-wiring", line, 1);
            refused(&format!("{grid}\nswitch 1,2 on 1,3\n{wire}"), "bad-wiring", line + 1, 1);
        }
    }
    for grid in ["X..O", "1 4\nX..O", "1 1 1 1\n7", "+-+\n|S\n+-+"] {
        for title in ["titel Far away", "tilte Far away", "Title: Far away"] {
            refused(&format!("{grid}\n{title}"), "bad-title", grid.lines().count() + 1, 1);
        }
    }
}

#[test]
fn grids_of_digits_are_never_guessed() {
    for text in [
        "1110\n1219\n0111",
        "1 1 1 1\n1 1 1 1\n1 2 9 1",
        "1 1 1 0 0\n1 2 1 1 1\n0 1 1 9 1",
        "1 1 1 0 0 0\n1 2 1 1 9 1",
        "0 0 0 0 0\n0 2 1 9 0\n0 0 0 0 0",
        "0 0 0 0\n0 2 9 0\n0 0 0 0",
    ] {
        assert!(!refused(text, "digit-grid", 1, 1).questions().is_empty());
    }
    refused("3 4\n1 1 1 0\n1 2 1 9\n0 1 1 1", "digit-grid", 2, 1);
    refused("[[1,1,1],\n[2,1,9],\n[0,1,1]]", "digit-grid", 1, 3);
    refused("[[1,1,1],[2,1,9],[0,1,1]]", "digit-grid", 1, 3);
    refused("2 4\n2110\n1119", "digit-grid", 2, 1);
}

#[test]
fn mazes() {
    let maze = format!("1 3\n{ROWS}");
    let error = refused(&maze.replace("3 14 15", "3 10 15"), "one-sided-wall", 4, 6);
    assert!(error.message().contains("3,2") && error.message().contains("3,3"));
    assert!(
        refused(&format!("2 6\n{ROWS}"), "start-outside", 1, 1).help().unwrap().contains("swapped")
    );
    for cell in ["16", "1000", "-1", "1O"] {
        refused(&maze.replace(" 9 ", &format!(" {cell} ")), "bad-mask", 4, 9);
    }
    refused(&format!("{}0 0", maze.replace(" 9 ", " ")), "ragged-row", 4, 14);
    refused(&maze.replace(" 9 ", " 9 9 "), "ragged-row", 4, 16);
    refused(&maze[..maze.len() - 4], "cut-off", 5, 15);
    refused(&format!("{maze}7 3 2 2 2 6\n"), "header-mismatch", 6, 1);
    refused(&format!("{ROWS}0 0"), "bad-header", 1, 1);
    refused_after(1, &format!("{maze}1 1 0 2\n1"), "bad-header", 6, 1);
    refused(&format!("{maze}switch 1,1 on 1,2"), "misplaced-line", 6, 8);
}

#[test]
fn drawings() {
    refused("+--+\n|  |\n+--+", "no-start", 1, 1);
    refused("+--+--+\n|S  S |\n+--+--+", "too-many-starts", 2, 5);
    refused("+--+--+\n|S  | |\n+--+--+", "bad-drawing", 2, 5);
    refused("+--+--+\n|S    |\n+--+- +", "bad-drawing", 3, 6);
    refused("+--+--+\n|S\t   |\n+--+--+", "bad-drawing", 2, 3);
    refused("+--+\n|S |\n+--+\n * |\n+--+", "bad-drawing", 4, 2);
    refused("+--+\n|S |\n+--+\n|  |", "cut-off", 4, 5);
    refused("+--+\n|S |\n+--+\n\n+--+\n\n+--+\n|S |\n+--+", "ambiguous", 7, 1);
}

#[test]
fn titles_and_wiring() {
    let wired = |lines: &str| format!("Xs-.O\n{lines}");
    refused(&wired(""), "not-wired", 1, 2);
    refused(&wired("switch 1,2 on 1,3 1,4"), "wrong-tile", 2, 19);
    refused(&wired("switch 1,2 on 1,3\nswitch 1,2 off 1,3"), "wired-twice", 3, 8);
    refused(&wired("switch 1,2 open 1,3"), "bad-wiring", 2, 12);
    refused(&wired("switch 1,2 on 1,3 off"), "bad-wiring", 2, 22);
    refused(&wired("switch 1,2 on 1,3 1 4"), "bad-wiring", 2, 19);
    refused("XT..O\nsplit 1,2 to 1,3 1,4", "targets-touch", 2, 18);
    refused("title First\nX..O", "misplaced-line", 1, 1);
    refused("X..O\ntitle One\ntitle Two", "bad-title", 3, 1);
    refused("1 4 X..O title One 1 4 X..O", "ambiguous", 1, 20);
    let error = refused("X..O\ntitle \x1b[2J", "bad-title", 2, 1);
    assert!(!error.place().unwrap().excerpt.contains('\x1b'));
}

#[test]
fn levels_before_a_fault_are_kept() {
    refused_after(2, "1 4\nX..O\n1 4\nO..X\n1 4\nX...\n1 4\nX..O", "no-goal", 5, 1);
    refused_after(2, "X..O\n\nO..X\n\nX...\n\nX..O", "no-goal", 5, 1);
    refused_after(1, "X..O\n\nO..X\n\n....", "ambiguous", 5, 1);
    for level in ["1 4\nX..O", "X..O", "SooT", "+-+\n|S|\n+-+", "1 1 1 1\n0"] {
        refused_after(1, &format!("1 4\nX..O\n0 0\n{level}"), "level-after-end", 4, 1);
    }
    refused_after(1, "1 4 X..O 0 0 1 4 X..O", "level-after-end", 1, 14);
}

#[test]
fn exactly_one_level() {
    for (text, code, line) in [
        ("", "no-level", 1),
        ("Sample Input\n", "no-level", 1),
        ("0 0", "no-level", 1),
        ("X..O\n\nO..X", "many-levels", 3),
    ] {
        assert_is(&text.parse::<Level>().unwrap_err(), code, line, 1, text);
    }
}

#[test]
fn limits() {
    refused("1000000000 1000000000\n", "too-large", 1, 1);
    refused("99999999999999999999 3\nX.O", "too-large", 1, 1);
    refused("1 1 1025 1\n0", "too-large", 1, 1);
    refused(&format!("1 1 1025 1{}", " 0".repeat(1025)), "too-large", 1, 1);
    refused(&format!("X\nO\n{}", ".\n".repeat(2047)), "too-large", 2049, 1);
    refused(&format!("+-+\n|S|\n+-+\n{}", "| |\n+-+\n".repeat(1024)), "too-large", 1, 1);
    let error = refused(&format!("XO{}", ".".repeat(5000)), "too-large", 1, 2049);
    let place = error.place().unwrap();
    assert!(place.excerpt.chars().count() < 100 && place.excerpt_offset == 41);
    assert!(format!("XO{}", ".".repeat(2046)).parse::<Level>().is_ok());

    let whole = Reader::new(Cow::Owned(vec![0; INPUT_BYTES + 1]), None);
    let endless = Reader::streaming(
        Box::new(|buffer| {
            buffer.fill(b' ');
            buffer.len()
        }),
        None,
    );
    for mut reader in [whole, endless] {
        assert_is(&reader.next().unwrap().level.unwrap_err(), "too-large", 1, 1, "");
        assert!(reader.next().is_none());
    }
}

#[test]
fn moves() {
    for (text, code, line, column) in [
        ("RR\r\n→Q", "unknown-move", 2, 2),
        ("3R", "bad-count", 1, 1),
        ("R0", "bad-count", 1, 2),
        ("右，下\n左；前，上", "unknown-move", 2, 3),
        ("Ｒ，３右", "bad-count", 1, 3),
        ("右→下→左", "ambiguous", 1, 2),
        ("R 2D", "bad-count", 1, 2),
        ("R x 0", "bad-count", 1, 2),
        ("X2", "bad-count", 1, 1),
        ("R → D → L", "ambiguous", 1, 3),
        ("R999999999999999999999999", "too-many-moves", 1, 2),
        ("R9999999 L9999999", "too-many-moves", 1, 11),
    ] {
        assert_is(&Move::parse_all(text).unwrap_err(), code, line, column, text);
    }
}

#[test]
fn no_single_slip_costs_a_board_a_row() {
    let boards = [
        "#..E#\nX...O\n.E..#",
        "oo-oo\nSoooT\n-oooo",
        "11011\nB111X\n01111",
        "O O X O\nS O O G\nX O O O",
    ];
    let mut misread = Vec::new();
    for board in boards {
        let size = board.parse::<Level>().unwrap().size();
        for (at, _) in board.match_indices(|tile| tile != '\n' && tile != ' ') {
            for slip in ('!'..='~').chain([' ', 'é', '口']) {
                let text = format!("{}{slip}{}", &board[..at], &board[at + 1..]);
                if read(&text).flatten().any(|level| level.size() != size) {
                    misread.push(text);
                }
            }
        }
    }
    assert_eq!(misread, [""; 0]);
}
