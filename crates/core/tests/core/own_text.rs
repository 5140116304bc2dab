//! The strict parser reads whatever we write, finished or not, and nothing else.

use tumblewall::internal::{Draft, Kind};

#[test]
fn drafts_read_back() {
    let blanks = Kind::ALL.iter().map(|&kind| Draft::blank(kind).to_string());
    let others = [
        "1 4\nX...\ntitle No goal\n",
        "1 5\nXs-.O\nswitch 1,2 on 9,9\n",
        "1 1 2 1\n3 4\n",
        "70000 0 2 1\n200 4\n",
    ];
    for text in blanks.chain(others.map(str::to_owned)) {
        assert_eq!(Draft::parse(&text).map(|draft| draft.to_string()), Some(text));
    }
}

#[test]
fn nothing_is_guessed() {
    for text in [
        "X..O\n",
        "1 4\nx..o\n",
        "1 4\nSooT\n",
        "1 4\nX . . O\n",
        "1 4\nX..O\n....\n",
        "2 4\nX..O\n",
    ] {
        assert_eq!(Draft::parse(text), None, "{text}");
    }
}
