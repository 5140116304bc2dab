//! Levels are found among code and prose, and nothing that is skipped or reshaped changes one unnoticed.

use std::borrow::Cow;

use tumblewall::internal::text::{Reader, format_named};
use tumblewall::{Error, read};

const PLAIN: &str = "3 4\nX..#\n....\n#.O.\n";
const ROW: &str = "1 4\nX..O\n";

fn converted(text: &str) -> Result<String, Error> {
    read(text).map(|level| Ok(level?.to_string())).collect()
}

/// No level comes before the error.
#[track_caller]
fn refused(text: impl AsRef<[u8]>, code: &str, line: usize) -> Error {
    let shown = String::from_utf8_lossy(text.as_ref());
    let error = read(&text).next().unwrap().expect_err(&shown);
    assert_eq!((error.code(), error.line()), (code, Some(line)), "{error}\n{shown}");
    error
}

#[test]
fn whole_programs() {
    for text in [
        "#!/usr/bin/env python3\n##########\n\"\"\"Rolls a block.\n\nIt's \"fast\".\n\"\"\"\nimport sys\nx += 1\ny += 1\nTILES = '#.EXO'\nLEVEL = [\n  'X..#',\n  # '....',\n  '....',\n  '#.O.',\n]\nfor row in LEVEL:\n  print('to', \"test\", row)\n0\n",
        "#include <stdio.h>\n/*\nX..O\n*/\nint dx[2][4] = {{0, 0, -2, 1}, {0, 0, 1, 1}};\nconst char *g[] = {\"X..#\", \"....\", /* \"####\", */ \"#.O.\"};\nint main() {\n  switch (c) {\n  case 'X': break;\n  case 'O':\n    x++;\n  }\n}\n",
        "package p\nimport a.b._\n/** As in\n  *   Soo\n  *   ooT\n  */\nobject L extends App {\n  val title = \"First\"\n  val level =\n    \"\"\"Soo\n      |oooo\n      |-oT\"\"\".stripMargin.replace(\"\", \"\")\n  assert(at(0,0), \"0,0\")\n}\n".replace("-oT", "-oTo").as_str(),
        "{\"id\": \"ox\", \"rows\": [\"X.. \", \"....\", \" .O.\"], \"start\": [0, 0], \"tags\": [\"so\", \"to\"]}",
        "level = \"\"\"\n    X..\n    ....\n     .O.\n\"\"\"",
        "sample = \"\"\"\n3 4\nX..#\n....\n#.O.\n0 0\n\"\"\"",
        "int g[] = {\n  'X','.','.','#',\n  '.','.','.','.',\n  '#','.','O','.'};",
        "\"X\",\".\",\".\",\"#\"\n\".\",\".\",\".\",\".\"\n\"#\",\".\",\"O\",\".\"\n",
        "['X . . #', '. . . .', '# . O .']",
        "['  X..#', '  ....', '  #.O.']",
        "[X..#]\n[....]\n[#.O.]",
        "X..#\n// ####\n....\n# the last row\n#.O.",
    ] {
        assert_eq!(converted(text).as_deref(), Ok(PLAIN), "{text}");
    }
}

#[test]
fn several_grids_are_several_levels() {
    for text in [
        "[['X..#', '....', '#.O.'], ['X..O']]",
        "a = ['X..#', '....', '#.O.']\nb = 'X..O'\n",
        "[\"X..#\\n....\\n#.O.\", \"X..O\"]",
        "a.add(\"X..#\");\na.add(\"....\");\na.add(\"#.O.\");\n\nb.add(\"X..O\");\n",
        "[{\"rows\": [\"X..#\", \"....\", \"#.O.\"]}, {\"rows\": [\"X..O\"]}]",
        "The first:\n```\nX..#\n....\n#.O.\n```\nAnd in code:\n```js\nsolve(['X..O']);\n```\n",
    ] {
        assert_eq!(converted(text), Ok([PLAIN, ROW].concat()), "{text}");
    }
}

#[test]
fn a_judges_whole_page() {
    let page = format!(
        "F.A.Qs\n1 2 3 Next\nTime Limit: 2000MS\t\tMemory Limit: 65536K\nDescription\n\nThere's one 'O' and \
         one 'X', among '.', '#', 'E', 'X', 'O'. It's 5\" wide.\nSplit the work.\n(3 ≤ R, C ≤ 500)\n\
         Sample Input\n\n{PLAIN}0 0\nSample Output\n\n4\nSource\n\nint d[3][4] = {{\n0, 0, -2, 1,\n}};\n"
    );
    assert_eq!(converted(&page).as_deref(), Ok(PLAIN));
    refused(page.replace("X..#", "X.?#"), "unknown-tile", 12);
}

#[test]
fn lines_of_numbers_above_and_below() {
    for text in
        ["3\n4\nSoo-\noooo\n-oTo", "1\n3 4\nX..#\n....\n#.O.", "0 1 2\nSoo\noooo\n-oTo\n2 2\n7"]
    {
        assert_eq!(converted(text).as_deref(), Ok(PLAIN), "{text}");
    }
    refused("4\n4\nSoo-\noooo\n-oTo", "cut-off", 5);
}

#[test]
fn wiring_is_never_dropped() {
    for rest in ["  toggle 1,6", "1,6", "1,6 1,5", "\nand 1,6 too", "off (1, 6)"] {
        let text = format!("X..s--O\nswitch 1,4 on 1,5\n{rest}");
        refused(&text, "bad-wiring", text.lines().count());
        refused(format!("1 7\n{text}\n"), "bad-wiring", text.lines().count() + 1);
    }
    refused("X..-..O\nbridge 1,4 on", "bad-wiring", 2);
    assert!(converted("X..-..O\n1,4\nX..O").is_ok());
}

#[test]
fn a_level_in_a_sentence_is_never_skipped() {
    refused("Level one: SooT\n\nSoooooT", "ambiguous", 1);
    refused("Try this one first, SooT, and then the next\n1 4\nO..X", "ambiguous", 1);
    assert!(converted("Now TOSS it, and run a quick TEST\nSoooT").is_ok());
}

#[test]
fn a_row_with_spaces_is_never_dropped() {
    for first in ["rowk.add(\". . .\");", "rows.add(\". . .\");\n"] {
        refused(format!("{first}\nrows.add(\"X....\");\nrows.add(\"  ..O\");"), "ambiguous", 1);
    }
}

#[test]
fn rows_never_slide() {
    refused("X,.,.,.,\n,.,.,.,O", "uneven-row", 2);
    refused("X,.,.\n,,\n.,.,O", "uneven-row", 2);
    refused("X..\n ...\n   ..O", "uneven-row", 2);
    refused("  Soo\n  ooo\nooT", "uneven-row", 3);
    refused("\t.\t.\tO\nX\t.\t.\t", "uneven-row", 2);
    for text in ["  X..#\n  ....\n  #.O.", "X..#\n  ....\n  #.O.", "X,.,.,#,\n.,.,.,.,\n#,.,O,.,"] {
        assert_eq!(converted(text).as_deref(), Ok(PLAIN), "{text}");
    }
}

#[test]
fn floor_and_void_are_never_exchanged() {
    let grid = "S X X O\nO O X G";
    assert!(!refused(grid, "ambiguous", 1).questions().is_empty());
    let as_blx = Reader::new(Cow::Borrowed(grid.as_bytes()), format_named("blx")).only_level();
    assert_eq!(as_blx, "X..#\n##.O".parse());
    assert!(
        Reader::new(Cow::Borrowed(grid.as_bytes()), format_named("cs404")).only_level().is_ok()
    );
    assert!(converted("S X X G\nO O O O").is_ok() && converted("S X O G").is_ok());
}

#[test]
fn code_with_no_level_gives_none() {
    for text in [
        "k match {\n  case A => 'S'\n  case B => 'o'\n  case C => 'o'\n  case D => 'T'\n}",
        "symbols = ['S', 'o', '-', 'T']",
        "if (c == 'X') x(); else if (c == '.' || c == '.') y(); else if (c == 'O') z();",
        "// ['X..O']\nx = f(1)",
    ] {
        refused(text, "no-level", 1);
    }
}

#[test]
fn a_title_between_two_grids_names_neither() {
    refused("X..O\n\ntitle Next\nO..X", "ambiguous", 3);
    refused("1 4\nX..O\n\ntitle Next\n1 4\nO..X\n", "ambiguous", 4);
    for text in ["X..O\ntitle One\nO..X", "X..O\n\ntitle One\n\nO..X"] {
        assert_eq!(read(text).next().unwrap().unwrap().title(), Some("One"));
    }
}

#[test]
fn a_half_drawn_board_needs_no_legend() {
    for (text, code) in [("2 4\n#..s\n####", "no-start"), ("2 4\nX..s\n####", "no-goal")] {
        assert_eq!(refused(text, code, 1).questions(), []);
    }
    assert!(!refused("S..#\n#..G", "unknown-tile", 1).questions().is_empty());
}

#[test]
fn messages_say_what_the_text_seems_to_be() {
    let unmarked: Vec<_> = "X..O".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refused(unmarked, "no-level", 1).help().unwrap().contains("UTF-8"));
    assert!(
        refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "no-level", 3).message().contains("not text")
    );
    assert!(refused(" \n", "no-level", 1).message().contains("empty"));
    let digits = refused("1 1\n3 5\n1 1 1 0 0\n1 1 1 1 1\n0 0 1 1 9", "digit-grid", 3);
    assert!(!format!("{digits} {}", digits.help().unwrap()).contains("maze"));
    assert!(
        !refused("{\"id\": 1,\n\"map\": [\"abbb\", \"bbbz\"]}", "unknown-tile", 2)
            .message()
            .contains("number")
    );
    let square = format!("X..O\n{}", "....\n".repeat(3));
    assert!(
        !refused(format!("4 5\n{square}"), "header-mismatch", 1)
            .help()
            .unwrap()
            .contains("swapped")
    );
    assert!(
        refused(format!("4 5\n{square}....\n"), "header-mismatch", 1)
            .help()
            .unwrap()
            .contains("swapped")
    );
}
