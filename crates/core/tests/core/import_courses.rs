//! A legend is a course's whole recipe. Without all of it a file is asked about, and offers complete it.

use std::borrow::Cow;

use tumblewall::Error;
use tumblewall::internal::Topic;
use tumblewall::internal::text::{Reader, Settings, offers};

const DIGITS: &str = "0=void 1=floor 2=start 9=goal";
const WIRED: &str = "2 6\nX.s-.O\n..#+..\nswitch 1,3 on 1,4 2,4\n";

fn settings(legend: &str) -> Settings {
    Settings::parse(None, Some(legend).filter(|legend| !legend.is_empty()), None).unwrap()
}

fn read(text: &str, legend: &str) -> Result<String, Error> {
    let entries = Reader::new(Cow::Borrowed(text.as_bytes()), settings(legend));
    entries.map(|entry| Ok(entry.level?.to_string())).collect()
}

/// The topic and the name of each open question.
#[track_caller]
fn asked(text: &str, legend: &str) -> Vec<(Topic, String)> {
    let error = read(text, legend).expect_err(text);
    error.questions().iter().map(|question| (question.about, question.name.clone())).collect()
}

fn offered(text: &str, legend: &str) -> Vec<String> {
    offers(text, &settings(legend)).iter().map(|offer| offer.legend.to_string()).collect()
}

#[test]
fn a_start_and_a_goal_are_given_by_number() {
    let rows = "[[1,1,0,1],[1,1,1,0]]";
    for (text, places) in [
        (
            format!(r#"{{"a": [1,0], "b": [1,3], "map": {rows}}}"#),
            "@a=start @b=goal cells=row-column-0",
        ),
        (
            format!(r#"{{"map": {rows}, "a": "1 2", "b": {{"x": 4, "y": 2}}}}"#),
            "@a=start @b=goal cells=column-row-1",
        ),
        (
            format!("a_row = 1\na_col = 0\nb = Pos(3, 1)\nmap = {rows}"),
            "@a=start @b=goal cells=column-row-0",
        ),
        ("2 4 1 0\n1 3\n1 1 0 1\n1 1 1 0\n".to_owned(), "@3=start @5=goal cells=row-column-0"),
        (
            "1 1 0 1\n1 1 1 0\n\nfrom 2 1\nto: 2, 4".to_owned(),
            "@from=start @to=goal cells=row-column-1",
        ),
    ] {
        assert_eq!(
            read(&text, &format!("0=void 1=floor {places}")).as_deref(),
            Ok("2 4\n..#.\nX..O\n"),
            "{text}"
        );
    }
}

#[test]
fn each_level_of_a_file_has_its_own_records() {
    let legend = "0=void 1=floor 9=goal @at=start @3=start cells=row-column-0";
    for text in [
        r#"[{"at": [0,0], "map": [[1,1,9],[1,0,1]]}, {"map": [[1,1,9],[1,0,1]], "at": [1,2]}]"#,
        "at = (0,0)\nmap = [[1,1,9],[1,0,1]]\nat = (1,2)\nmap = [[1,1,9],[1,0,1]]",
        "map = [[1,1,9],[1,0,1]]\nat = (0,0)\n\nmap = [[1,1,9],[1,0,1]]\nat = (1,2)",
        "2 3 0 0\n1 1 9\n1 0 1\n2 3 1 2\n1 1 9\n1 0 1\n",
    ] {
        assert_eq!(read(text, legend).as_deref(), Ok("2 3\nX.O\n.#.\n2 3\n..O\n.#X\n"), "{text}");
    }
}

#[test]
fn wiring_is_read_in_both_shapes() {
    let grid = r#""map": [[2,1,5,0,1,9],[1,1,0,1,1,1]]"#;
    for (records, words) in [
        (r#""s": [{"at": [0,2], "cells": [[0,3],[1,3]], "mode": "raise"}]"#, "5=soft raise=on"),
        (r#""s": [{"cells": [[0,3],[1,3]], "row": 0, "col": 2, "count": 2}]"#, "5=soft-on"),
        (r#""pads": {"0,2": {"on": [[0,3],[1,3]]}}"#, "5=switch pads=soft"),
        (r#""s": [[0,2,2,0,3,1,3]]"#, "5=soft-on"),
        (
            r#""s": [{"at": [0,2], "heavy": false, "do": [{"to": [0,3], "v": "ON"}, {"to": [1,3], "v": "ON"}]}]"#,
            "5=floor",
        ),
        (
            r#""b": [{"id": "k", "cells": [[0,3],[1,3]]}], "s": [{"at": [0,2], "targets": ["k"]}]"#,
            "5=soft-on",
        ),
        (
            r#""b": {"k": [[0,3]], "l": [[1,3]]}, "s": [{"at": [0,2], "acts": {"k": "on", "l": "on"}}]"#,
            "5=soft",
        ),
        (
            r#""b": [{"id": 0, "cells": [[0,3]]}, {"id": 1, "cells": [[1,3]]}], "s": [{"at": [0,2], "b": [0,1]}]"#,
            "5=soft-on",
        ),
    ] {
        let legend = format!("{DIGITS} {words} cells=row-column-0");
        assert_eq!(
            read(&format!("{{{grid}, {records}}}"), &legend).as_deref(),
            Ok(WIRED),
            "{records}"
        );
    }
    let lines = "2 1 5 0 1 9\n1 1 0 1 1 1\n";
    for (wiring, numbering) in [
        ("0 2 2 0 3 1 3", "cells=row-column-0"),
        ("3 1 2 1 4 2 4", "cells=column-row-1 targets=row-column-1"),
        ("switch 1,3 on 1,4 2,4", ""),
    ] {
        assert_eq!(
            read(&format!("{lines}{wiring}"), &format!("{DIGITS} 5=soft-on {numbering}"))
                .as_deref(),
            Ok(WIRED)
        );
    }
}

#[test]
fn a_first_state_overrides_the_symbol() {
    let text = r#"{"map": [[2,1,5,1,1,9],[1,1,0,0,1,1]], "s": [{"at": [0,2], "to": ["k", "l"]}],
        "b": [{"id": "k", "cells": [[0,3]], "up": false}, {"id": "l", "cells": [[1,3]], "state": "up"}]}"#;
    let legend = format!("{DIGITS} 5=soft-on cells=row-column-0");
    assert_eq!(asked(text, &legend), [(Topic::Word, "up".to_owned())]);
    assert_eq!(read(text, &format!("{legend} up=on")).as_deref(), Ok(WIRED));
}

#[test]
fn a_split_tile_takes_two_targets() {
    let text = "2 7 1 1 9\n1 1 1 1 1\n\n0 1 2 0 3 1 0";
    let legend = format!("{DIGITS} 7=split cells=row-column-0");
    assert_eq!(read(text, &legend).unwrap(), "2 5\nXT..O\n.....\nsplit 1,2 to 1,4 2,1\n");
}

#[test]
fn what_is_open_is_asked_about() {
    let wired =
        |records: &str| format!(r#"{{"map": [[2,1,5,0,1,9],[1,1,0,1,1,1]], "s": [{records}]}}"#);
    let numbered = |words: &str| format!("{DIGITS} {words} cells=row-column-0");
    for (text, legend, topic, name) in [
        (wired(""), DIGITS.to_owned(), Topic::Symbol, "5"),
        (wired(""), numbered("5=?"), Topic::Symbol, "5"),
        (wired(""), numbered("5=soft-on"), Topic::Wiring, "1,3"),
        // A missing verb has no default, and nor has a weight.
        (wired(r#"{"at": [0,2], "cells": [[0,3]]}"#), numbered("5=soft"), Topic::Symbol, "5"),
        (wired(r#"{"at": [0,2], "on": [[0,3]]}"#), numbered("5=switch"), Topic::Symbol, "5"),
        (
            wired(r#"{"at": [0,2], "cells": [[0,3]], "do": "open"}"#),
            numbered("5=soft"),
            Topic::Word,
            "open",
        ),
        (
            wired(r#"{"at": [0,2], "on": [[0,3]], "once": true}"#),
            numbered("5=soft"),
            Topic::Word,
            "once",
        ),
        (
            wired(r#"{"at": [0,2], "on": [[0,3]]}"#),
            format!("{DIGITS} 5=floor"),
            Topic::Leftover,
            "@s",
        ),
        (wired("[0,2,0,3,1]"), numbered("5=soft-on"), Topic::Leftover, "@s"),
        (
            r#"{"rows": ["B11X", "1111"], "fragile": [[1, 1]]}"#.to_owned(),
            String::new(),
            Topic::Leftover,
            "@fragile",
        ),
        ("SooT\noooo\n\nwarp 0 1 1 3".to_owned(), String::new(), Topic::Leftover, "@warp"),
        (
            "at = (0, 0)\nm = [[1,1,9],[1,1,1]]".to_owned(),
            "1=floor 9=goal @at=start".to_owned(),
            Topic::Numbering,
            "cells",
        ),
        ("1 1 9\n1 1 1".to_owned(), "1=floor 9=goal".to_owned(), Topic::Start, ""),
    ] {
        assert_eq!(asked(&text, &legend)[0], (topic, name.to_owned()), "{text}\n{legend}");
    }
    let lying = r#"{"m": [[1,1,9],[1,1,1]], "at": {"x": 0, "y": 0, "pose": "flat"}}"#;
    assert_eq!(
        asked(lying, "1=floor 9=goal @at=start cells=column-row-0"),
        [(Topic::Word, "flat".to_owned())]
    );
}

#[test]
fn a_legend_names_what_to_ignore() {
    let text = "hints = [(0, 1), (1, 2)]\nrows = ['SooT', 'oooo']\n0 1 1 1 2 2";
    let legend = "o=floor S=start T=goal @hints=ignore";
    assert_eq!(asked(text, legend), [(Topic::Leftover, "@rest".to_owned())]);
    assert_eq!(read(text, &format!("{legend} @rest=ignore")).unwrap(), "2 4\nX..O\n....\n");
}

#[test]
fn rows_that_code_would_make_are_refused_at_their_place() {
    for (rows, code, column) in [
        ("[[2,1,9], [1]*3]", "bad-row", 14),
        ("{{2,1,9}, {0}}", "ragged-row", 13),
        ("[[2,1,9], [1,1 1]]", "bad-row", 16),
        ("[[2,1,9], [1,1,1]] + [[1,1,1]]", "bad-row", 20),
        ("[[2,1,9], [1,1,1],", "bad-row", 1),
    ] {
        let error = read(rows, DIGITS).unwrap_err();
        assert_eq!(
            (error.code(), error.column(), error.questions()),
            (code, Some(column), &[][..]),
            "{rows}"
        );
    }
    assert_eq!(read(&"[".repeat(65), "").unwrap_err().code(), "too-large");
}

#[test]
fn a_typo_is_refused_at_its_place_and_hides_no_other_level() {
    let board = "3 5\n#####\n#X.O#\n#####\n";
    for (right, wrong, code, column) in
        [("X", "Z", "unknown-tile", 2), ("O", "0", "unknown-tile", 4), (".", "", "ragged-row", 5)]
    {
        let text = [board, &board.replace(right, wrong), board].concat();
        let entries: Vec<_> = Reader::new(Cow::Borrowed(text.as_bytes()), None).collect();
        let [first, second, third] = &entries[..] else { panic!("{text}") };
        let error = second.level.as_ref().unwrap_err();
        assert_eq!((error.code(), error.line(), error.column()), (code, Some(7), Some(column)));
        assert!(error.questions().is_empty() && first.level.is_ok() && third.level == first.level);
    }
}

#[test]
fn an_offer_completes_a_legend_and_keeps_what_it_says() {
    let text = r#"{"spawn": {"x": 0, "y": 1}, "map": [[1,1,5,0,1,9],[1,1,0,0,1,1]],
        "heavyPads": [{"at": [2,0], "cells": [[3,0]], "mode": "activate", "colour": "red"}]}"#;
    let recipe = "@spawn=start cells=column-row-0 heavyPads=heavy activate=on red=ignore";
    assert_eq!(
        offered(text, "0=void 1=floor 5=switch 9=goal"),
        [format!("0=void 1=floor 5=switch 9=goal {recipe}")]
    );
    assert_eq!(offered(text, ""), [format!("1=floor 0=void 5=switch 9=goal {recipe}")]);
}

#[test]
fn an_offer_leaves_open_what_it_cannot_tell() {
    assert_eq!(
        offered("S..~~#\n#..~.#\n#....G\n####.#", ""),
        [".=floor #=void ~=? S=start G=goal"]
    );
    assert_eq!(offered("S X X O\nO O X G", ""), ["X=floor O=void S=start G=goal"]);
    assert_eq!(offered("print('hello')", ""), [""; 0]);
}

#[test]
fn every_numbering_that_fits_is_offered_with_what_sets_it_apart() {
    let text = "start = (0, 1)\nmap = [[1,1,1,9],[1,1,0,1],[0,1,1,1]]";
    let all = offers(text, &settings("0=void 1=floor 9=goal"));
    let differences: Vec<_> = all.iter().map(|offer| offer.differences[0].to_string()).collect();
    assert_eq!(differences, ["cells are row and column from 0", "cells are column and row from 0"]);
}

#[test]
fn excel_names_its_separator() {
    assert_eq!(read("sep=;\r\nX;.;.;O\r\n#;.;.;#\r\n", "").unwrap(), "2 4\nX..O\n#..#\n");
}

#[test]
fn long_texts_read_alike_across_sheets() {
    let text = "SooT\n-oo-\n\n".repeat(2500) + "Soo?oT\n";
    let entries: Vec<_> = Reader::new(Cow::Borrowed(text.as_bytes()), None).collect();
    assert_eq!(entries.iter().filter(|entry| entry.level.is_ok()).count(), 2500);
    assert_eq!(entries[2500].level.as_ref().unwrap_err().line(), Some(7501));
}

#[test]
fn a_stray_row_is_refused_wherever_a_sheet_ends() {
    for level in [
        "SooT\n-oo-\nThe last row is oooo\n\nNext\n\n",
        "Next\n\nMy first row is oooo\nSooT\n-oo-\n\n",
    ] {
        let text = level.repeat(1200);
        let entries = Reader::new(Cow::Borrowed(text.as_bytes()), None);
        let codes: Vec<_> = entries.map(|entry| entry.level.unwrap_err().code()).collect();
        assert_eq!(codes, vec!["ambiguous"; 1200]);
    }
}

#[test]
fn a_symbol_late_in_a_long_text_is_in_the_offers() {
    let text = "2 1 1 0\n1 1 1 1\n0 1 1 9\n\n".repeat(1500) + "2 1 7 0\n1 1 7 1\n0 1 1 9\n";
    assert_eq!(offered(&text, DIGITS), [format!("{DIGITS} 7=?")]);
    assert_eq!(offered(&text, ""), ["1=floor 0=void 2=start 9=goal"]);
}

#[test]
fn a_start_in_the_first_column_makes_no_maze_of_its_header() {
    let text = "2 4 0 1\n# # . #\n# # # G\n";
    assert_eq!(asked(text, "")[0].0, Topic::Symbol);
}

#[test]
fn a_wire_that_leads_off_the_board_is_left_out_of_the_draft() {
    let legend = format!("{DIGITS} 3=soft-on cells=row-column-0");
    let entry =
        Reader::new(Cow::Borrowed(b"2 1 3 0 1 9\n1 1 1 1 1 1\n0 2 1 0 7\n"), settings(&legend))
            .next()
            .unwrap();
    assert!(entry.level.is_err());
    assert_eq!(entry.draft.unwrap().to_string(), "2 6\nX.s#.O\n......\n");
}

#[test]
fn a_rare_symbol_made_floor_leaves_the_other_guesses() {
    let offers = offered("0 0 0 5 5 0 0\n1 1 1 1 1 1 9\n", "5=floor");
    assert_eq!(offers[0], "5=floor 1=floor 0=void 9=goal");
}

#[test]
fn a_cell_may_be_written_in_quotes_or_with_a_point() {
    for [zero, two, three] in [["0.0", "2.0", "3.0"], [r#""0""#, r#""2""#, r#""3""#]] {
        let pad = format!(r#"{{"at": [{zero}, {two}], "is": "soft", "on": [[{zero}, {three}]]}}"#);
        let text = format!(r#"{{"map": ["211019", "110000"], "pads": [{pad}]}}"#);
        assert_eq!(asked(&text, DIGITS)[0].0, Topic::Leftover);
        let wired = read(&text, &format!("{DIGITS} cells=row-column-0"));
        assert_eq!(wired.as_deref(), Ok("2 6\nX.s-.O\n..####\nswitch 1,3 on 1,4\n"));
    }
}

#[test]
fn a_key_at_the_end_of_a_text_names_nothing_above_it() {
    let text = "\"X..s\nx += 1\nLEVEL = [\n  'X..#',\n  '#.O.',\n]\nfor row in LEVEL:\n";
    assert_eq!(read(text, "").err().map(|error| error.line()), Some(Some(1)));
}

#[test]
fn a_lone_symbol_is_not_offered_as_the_start_beside_numbers_that_can_be_it() {
    let offers = offered("3 6 1 1\n# # # . . .\n# # # = # G\n# # # . . .\n", "");
    assert_eq!(offers[0], "#=floor .=void ==? G=goal @3=start cells=row-column-0");
    assert!(offers.iter().all(|offer| offer.contains("==?")), "{offers:?}");
}
