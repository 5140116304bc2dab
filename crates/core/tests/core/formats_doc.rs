//! Every example in `docs/formats.md` reads as the format that its fence names.

use std::borrow::Cow;

use tumblewall::Move;
use tumblewall::internal::text::{Reader, Settings, formats};

fn examples() -> Vec<(String, String)> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md");
    let page = std::fs::read_to_string(path).unwrap();
    let blocks = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    blocks
        .filter(|(info, _)| !["sh", "json"].contains(&info.trim()))
        .map(|(info, text)| {
            (info.strip_prefix("text ").unwrap().trim().to_owned(), text.to_owned())
        })
        .collect()
}

#[test]
fn each_format_has_an_example_and_each_example_reads() {
    let mut shown = Vec::new();
    for (name, text) in examples().into_iter().filter(|(name, _)| name != "moves") {
        let entries: Vec<_> = Reader::new(Cow::Borrowed(text.as_bytes()), None).collect();
        assert!(entries.len() == 1 && entries[0].level.is_ok(), "{text}{entries:?}");
        assert_eq!(entries[0].format.map(|format| format.name), Some(name.as_str()));
        shown.extend(entries[0].format);
    }
    assert!(formats().all(|format| shown.contains(&format)));
}

#[test]
fn the_example_of_a_legend_reads() {
    let page = include_str!("../../../../docs/formats.md");
    let after = |mark: &str, end: &str| page.split_once(mark).unwrap().1.split_once(end).unwrap();
    let legend = after("level.json --legend '", "'").0;
    let settings = Settings::parse(None, Some(legend), None).unwrap();
    let level =
        Reader::new(Cow::Borrowed(after("```json", "```").0.as_bytes()), settings).only_level();
    assert_eq!(level, "X..H--O\n...####\nswitch 1,4 on 1,5 1,6".parse());
}

#[test]
fn the_spellings_of_moves_agree() {
    let (_, text) = examples().into_iter().find(|(name, _)| name == "moves").unwrap();
    let spellings: Vec<_> = text.lines().map(|line| Move::parse_all(line).unwrap()).collect();
    assert!(spellings.len() > 1 && spellings.iter().all(|moves| *moves == spellings[0]));
}
