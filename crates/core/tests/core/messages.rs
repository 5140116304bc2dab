//! What a translation relies on.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The name of every message that is declared in a file or folder.
fn kinds(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| kinds(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let block =
        text.lines().skip_while(|&line| line != "messages! {").take_while(|&line| line != "}");
    let name = |line: &str| Some(line.trim().split_once('(')?.0.to_owned());
    block.filter(|line| !line.trim().starts_with(['"', '/'])).filter_map(name).collect()
}

/// TypeScript would merge the two, and one would be given the other's translation.
#[test]
fn no_two_messages_have_the_same_name() {
    let mut seen = BTreeSet::new();
    for kind in kinds(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        assert!(seen.insert(kind.clone()), "{kind} is declared twice");
    }
    assert!(seen.contains("no_goal"));
}
