//! How bad input and bad usage are reported.

use crate::run::{BOARD, tumblewall};

#[test]
fn an_error_shows_its_place_and_a_way_out() {
    let level = "3 7\n#X....#\n#.....#\n#..##O\n";
    let error = level.parse::<tumblewall::Level>().unwrap_err();
    let (message, help) = (error.message(), error.help().unwrap());
    assert_eq!(
        tumblewall(&["solve"], level).refusal(),
        format!("error: {message}\n --> <stdin>:4:7\n  |\n4 | #..##O\n  |       ^ {help}\n")
    );
}

#[test]
fn a_long_line_is_cut_but_keeps_its_column() {
    let level = format!("1 1000\nX{}?{}O\n", ".".repeat(698), ".".repeat(299));
    let message = tumblewall(&["solve"], level).refusal();
    assert!(message.contains("<stdin>:2:700\n"), "{message}");
    let column_of = |mark| {
        let mut snippet = message.lines().skip(2);
        snippet.find_map(|line| line.chars().position(|character| character == mark)).unwrap()
    };
    assert_eq!(column_of('?'), column_of('^'), "{message}");
    assert!(column_of('^') < 100);
}

#[test]
fn the_answers_before_a_bad_level_are_printed() {
    let levels = format!("{BOARD}1 4\nX.?O\n{BOARD}");
    for (flag, answer) in
        [("--moves", "RR"), ("--json", r#"{"status":"solved","moves":"RR","length":2}"#)]
    {
        let ran = tumblewall(&["solve", flag], &levels);
        assert_eq!((ran.status, ran.stdout), (2, format!("{answer}\n")));
        assert!(ran.stderr.contains("<stdin>:4:3"), "{}", ran.stderr);
    }
}

#[test]
fn empty_input_is_an_error() {
    assert!(tumblewall(&["solve"], "").refusal().starts_with("error: "));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let nasty = "\x07\x1b[2J\u{9b}\u{202e}";
    let runs = [
        tumblewall(&["solve"], format!("2 4\nX..O\n..{nasty}\n")),
        tumblewall(&["solve"], format!("{BOARD}switch 1,{nasty}\n")),
        tumblewall(&["solve", nasty], ""),
        tumblewall(&["solve", "--from", nasty], ""),
        tumblewall(&[nasty], ""),
    ];
    for message in runs.map(crate::run::Ran::refusal) {
        assert!(message.contains('\u{fffd}'), "{message:?}");
        assert!(!message.contains(['\x07', '\x1b', '\u{9b}', '\u{202e}']), "{message:?}");
    }
}

#[test]
fn bad_usage_says_what_is_expected() {
    let cases: [(&[&str], &str); 5] = [
        (&[], "Usage"),
        (&["solve", "--from", "xml"], "epfl"),
        (&["solve", "--memory-limit", "512"], "500MB"),
        (&["solve", "--threads", "0"], "1..=1024"),
        (&["convert", "--to", "png"], "judge"),
    ];
    for (args, expected) in cases {
        let message = tumblewall(args, BOARD).refusal();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#""$0" solve > /dev/full"#, crate::run::BINARY]);
    let message = crate::run::run(&mut shell, BOARD.as_bytes()).refusal();
    assert!(message.starts_with("error: cannot write the output"), "{message}");
}
