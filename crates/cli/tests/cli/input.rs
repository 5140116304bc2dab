//! Where levels come from.

use std::fs;

use tempfile::{NamedTempFile, tempdir};

use crate::run::{BOARD, tumblewall};

#[test]
fn a_file_a_dash_and_an_argument_all_give_levels() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("level #1.txt");
    fs::write(&path, BOARD).unwrap();
    assert_eq!(tumblewall(&["solve", path.to_str().unwrap()], "").answers(), "2\n");
    assert_eq!(tumblewall(&["solve", "-"], BOARD).answers(), "2\n");
    assert_eq!(tumblewall(&["solve", "1 5\nX..O#"], "").answers(), "2\n");
}

#[test]
fn a_file_from_a_windows_editor_is_read() {
    let text = format!("\u{feff}{}", BOARD.replace('\n', "\r\n"));
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(tumblewall(&["solve"], utf16).answers(), "2\n");
}

#[test]
fn what_cannot_be_read_is_named() {
    let folder = tempdir().unwrap();
    for path in [&folder.path().join("missing.txt"), folder.path()] {
        let path = path.to_str().unwrap();
        let message = tumblewall(&["solve", path], "").refusal();
        assert!(message.starts_with(&format!("error: cannot read {path}: ")), "{message}");
    }
}

#[test]
fn a_page_s_address_is_told_from_a_link() {
    let message = tumblewall(&["solve", "https://a.test/problem"], "").refusal();
    assert!(message.contains("never fetched"), "{message}");
}

#[test]
fn a_file_over_the_limit_is_refused_from_its_size() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, BOARD.repeat(2)).unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let message = tumblewall(&["solve", file.path().to_str().unwrap()], "").refusal();
    assert!(message.contains("67108865 bytes") && message.contains("64 MB"), "{message}");
}

#[test]
fn another_format_is_named_once_unless_it_was_chosen() {
    let levels = "SooT\n\nSoooooT\n";
    let ran = tumblewall(&["solve"], levels);
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "2\n4\n"));
    assert!(ran.stderr.starts_with("note: read as `epfl`"), "{}", ran.stderr);
    assert_eq!(ran.stderr.lines().count(), 1);
    assert_eq!(tumblewall(&["solve", "--from", "EPFL"], levels).answers(), "2\n4\n");
    assert!(tumblewall(&["solve", "--from", "codewars"], levels).refusal().starts_with("error: "));
}
