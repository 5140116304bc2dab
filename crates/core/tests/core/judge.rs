//! Judging answers, and the inputs made for testing programs.

use tumblewall::internal::Kind;
use tumblewall::internal::judge::{
    Cause, Grader, Inputs, Review, Row, Strictness, Summary, distances, judge_input,
    looks_like_output, shrink, small_test_file, test_file,
};
use tumblewall::{Level, Options, Outcome, solve};

const ROOM: &str = "4 4\nX...\n....\n....\n...O\n";

fn levels_of(text: &str) -> Vec<Level> {
    tumblewall::read(text).map(Result::unwrap).collect()
}

fn review_with(strictness: Strictness, levels: &str, output: &str) -> Summary {
    Review::new(levels_of(levels), output, strictness).finish(&Options::default())
}

fn review(levels: &str, output: &str) -> Summary {
    review_with(Strictness::LENIENT, levels, output)
}

fn length(level: &Level) -> Option<usize> {
    match solve(level, &Options::default()) {
        Outcome::Solved(solution) => Some(solution.length()),
        _ => None,
    }
}

#[test]
fn each_kind_of_answer_gets_its_verdict() {
    for (level, answer, cause) in [
        (ROOM, "4", None),
        (ROOM, "4 moves", None),
        (ROOM, "RRDD", None),
        (ROOM, "down x2, right x2", None),
        (ROOM, "RLRRDD", Some(Cause::Longer)),
        (ROOM, "RRD", Some(Cause::StopsShort)),
        (ROOM, "RRR", Some(Cause::IllegalMove)),
        (ROOM, "RRDDU", Some(Cause::IllegalMove)),
        (ROOM, "3", Some(Cause::WrongCount)),
        (ROOM, "Impossible", Some(Cause::WronglyImpossible)),
        (ROOM, "Case 1: 4", None),
        (ROOM, "four", Some(Cause::Unreadable)),
        (ROOM, "", Some(Cause::Missing)),
        ("X.O", "Impossible", None),
        ("X.O", "-1", Some(Cause::WrongCount)),
        ("1 1 2 1\n11 10\n", "2", Some(Cause::CountOnly)),
    ] {
        let finding = review(level, answer).finding;
        assert_eq!(finding.map(|finding| finding.mistake.cause), cause, "{answer}");
    }
}

#[test]
fn answers_are_read_as_people_save_them() {
    let levels = format!("{ROOM}1 4\nX..O\n");
    for saved in
        ["\u{feff}4\rEE", "\n 4\u{a0}\r\n\r\nEE\n\n", "Sample Output\n```\n4\nEE\n```", "4 EE"]
    {
        assert_eq!(review(&levels, saved).right, 2, "{saved:?}");
    }
    let blank = review_with(Strictness::JUDGE, &levels, "\n2\n");
    assert_eq!((blank.right, blank.finding.unwrap().index), (1, 0));
}

#[test]
fn the_smallest_wrong_level_is_chosen_unless_lines_are_out_of_step() {
    let levels = format!("{ROOM}1 4\nX..O\n1 2\nXO\n");
    let chosen = |output| review(&levels, output).finding.unwrap().index;
    assert_eq!(chosen("9\n9\nImpossible"), 1);
    assert_eq!(chosen("9\n2\n"), 0);
    assert_eq!(chosen("4\n"), 1);
    assert_eq!(chosen("7\n4\n2\nImpossible"), 0);
}

#[test]
fn distances_name_a_lying_block_by_its_first_cell() {
    let distances = distances(&"O..X".parse().unwrap()).unwrap();
    let [upright, across, down] =
        [0, 1, 2].map(|index| distances.tables[index].1.values().to_vec());
    assert_eq!(upright, [Some(2), None, None, Some(0)]);
    assert_eq!(across, [None, Some(1), None, None]);
    assert_eq!(down, [None; 4]);
}

#[test]
fn mazes_are_solvable_and_varied() {
    let mazes: Vec<_> = Inputs::new(Kind::Walls, 3, false).take(40).flatten().collect();
    let lengths: Vec<_> = mazes.iter().map(|maze| length(maze).unwrap()).collect();
    assert!(lengths.contains(&1) && lengths.iter().any(|&length| length >= 12));
    assert!(
        Inputs::new(Kind::Walls, 3, true).take(2).flatten().any(|maze| length(&maze).is_none())
    );
}

#[test]
fn the_test_file_is_always_the_same_and_has_a_count_past_16_bits() {
    let boards = test_file(Kind::Bloxorz);
    assert!(boards == test_file(Kind::Bloxorz));
    assert!(boards.iter().filter_map(length).any(|length| length > i16::MAX as usize));
}

#[test]
fn a_board_that_dwarfs_the_others_is_tried_alone_first() {
    let is_large = |level: &Level| level.size().area() > 10_000;
    let mut inputs = Inputs::new(Kind::Bloxorz, 1, false);
    let input = inputs.find(|levels| levels.len() > 1 && levels.iter().any(is_large)).unwrap();
    // There is time for one run.
    let mut runs = 0..1;
    let shrunken = shrink(input, |levels| runs.next().is_some() && levels.iter().any(is_large));
    assert_eq!(shrunken.len(), 1);
}

#[test]
fn a_surplus_line_that_is_right_by_chance_is_not_the_fault() {
    let output = "debug 1 5\n2\ndebug 1 2\n2\ndebug 1 7\n2\n";
    let summary = review_with(Strictness::JUDGE, &"1 4\nX..O\n".repeat(3), output);
    assert_eq!((summary.extra, summary.finding.unwrap().index), (3, 0));
}

#[test]
fn a_wrong_list_of_moves_is_shown_in_letters() {
    for (output, shown) in [("['Right', 'Up', 'Left']", "RUL"), ("rul", "rul"), ("3", "3")] {
        assert_eq!(review("X..O", output).finding.unwrap().answered().unwrap(), shown);
    }
}

#[test]
fn a_large_random_failure_shrinks_and_keeps_its_border() {
    let is_long = |levels: &[Level]| levels.iter().any(|level| length(level) >= Some(4));
    for input in Inputs::new(Kind::Bloxorz, 5, false).skip(34).filter(|it| is_long(it)).take(4) {
        let shrunken = shrink(input, |levels| {
            assert_eq!(levels[0].to_string() + "0 0\n", judge_input(&levels[..1]).unwrap());
            is_long(levels)
        });
        assert!(shrunken.len() == 1 && shrunken[0].size().area() <= 64, "{}", shrunken[0]);
    }
}

#[test]
fn answers_are_read_as_people_write_them() {
    let levels = format!("{ROOM}1 4\nX..O\n1 2\nXO\n");
    for output in [
        "level 1\nR,R,\nD,D\n\nlevel 2\nR2\n\n## Stage 3:\nImpossible",
        "r\nr\nd2\n\nr\nr\n\nImpossible\n",
        "List(Right, Right, Down, Down)\nList(Right, Right)\nList()",
    ] {
        assert_eq!(review(&levels, output).right, 3, "{output}");
    }
    assert_eq!(review(ROOM, "RRDD\nRRDD").extra, 1);
}

#[test]
fn s_is_south_unless_only_a_swap_wins() {
    let split = "3 7\nX..T###\n.######\n.#....O\nsplit 1,4 to 3,6 3,3\n";
    for (level, answer, right, swaps) in [
        (split, "R,R,S,R,R,R", 1, 1),
        (split, "RR_RRR", 1, 0),
        (split, "R,R,S,X,S,R,R,R", 0, 0),
        (split, "E,E,S,E,E,E", 0, 0),
        (ROOM, "RRSS", 1, 0),
    ] {
        let summary = review(level, answer);
        assert_eq!((summary.right, summary.s_as_swap), (right, swaps), "{answer}");
    }
}

#[test]
fn a_judge_takes_one_answer_a_line_and_nothing_else() {
    let fault = |output: &str| {
        let summary = review_with(Strictness::JUDGE, "1 4\nX..O\n1 2\nXO\n", output);
        summary.finding.map(|finding| (finding.mistake.cause, finding.mistake.message.to_string()))
    };
    for output in ["2\nImpossible", "\u{feff}2\r\nImpossible \r\n\r\n"] {
        assert_eq!(fault(output), None);
    }
    for (output, words) in [
        ("2 Impossible", "line 1 has several answers"),
        ("2,Impossible\n", "line 1 has several answers"),
        ("Output:\n2\nImpossible\n", "line 1 is a heading"),
        ("2\nImpossible\n```\n", "line 3 is a heading"),
        ("2\n\nImpossible\n", "line 2 is blank"),
        ("2\n  Impossible\n", "line 2 is indented"),
    ] {
        let (cause, message) = fault(output).expect(output);
        assert!(cause == Cause::Layout && message.starts_with(words), "{output}: {message}");
    }
}

/// Their answers are 4, 2 and `Impossible`.
const THREE: &str = "4 4\nX...\n....\n....\n...O\n1 4\nX..O\n1 2\nXO\n";

#[test]
fn stray_lines_are_skipped_except_by_a_judge() {
    for (output, right, skipped) in [
        ("Solving...\n4\n2\nImpossible\nTook 0.2 s", 3, 2),
        ("Expanded: 9\nRRDD\nExpanded: 3\nRR\nExpanded: 1\nImpossible", 3, 0),
        ("Working\nR\nR\nD\nD\nWorking\nR\nR\nWorking\nImpossible", 3, 3),
        ("Solving...\n4\n2\noops", 2, 2),
        ("Solving...\n4\n2\nImpossible\n7", 3, 1),
    ] {
        let summary = review(THREE, output);
        assert_eq!((summary.right, summary.skipped), (right, skipped), "{output}");
    }
    let strict = review_with(Strictness::JUDGE, THREE, "Solving...\n4\n2\nImpossible");
    assert_eq!((strict.extra, strict.stray), (1, Some((1, "Solving...".to_owned()))));
}

#[test]
fn a_prefix_or_a_missing_newline_is_quoted_and_named() {
    let mazes = "1 1 2 1\n11 10\n".repeat(2);
    for (levels, output, cause, words) in [
        (THREE, "Case 1: 4\nCase 2: 2\nCase 3: Impossible", Cause::Layout, "without `Case 1:`"),
        (THREE, "Case #1: 4", Cause::Layout, "is `Case #1: 4`"),
        (THREE, "ans=4\nans=2\nImpossible", Cause::Layout, "without `ans=`"),
        (THREE, "Case 1:\n4\nCase 2:\n2\nCase 3:\nImpossible", Cause::Layout, "`Case 1:`"),
        (THREE, "42Impossible", Cause::Joined, "`42Impossible`: print a newline"),
        (THREE, "4\n2Impossible\n", Cause::Joined, "line 2 has several"),
        (&ROOM.repeat(3), "444", Cause::Joined, "`444`"),
        (&mazes, "EEEE", Cause::Joined, "`EEEE`"),
        (THREE, "41", Cause::WrongCount, "the count is 41"),
        (THREE, "4", Cause::Missing, "no answer"),
    ] {
        let mistake = review_with(Strictness::JUDGE, levels, output).finding.unwrap().mistake;
        assert!(
            mistake.cause == cause && mistake.message.to_string().contains(words),
            "{output}: {mistake:?}"
        );
    }
}

#[test]
fn any_length_takes_every_legal_win_but_no_bare_claim_of_one() {
    for like_judge in [false, true] {
        let strictness = Strictness { like_judge, any_length: true, moves_only: false };
        for (answer, right) in [("RLRRDD", 1), ("4", 0), ("6", 0), ("RLRRD", 0), ("RRDDU", 0)] {
            assert_eq!(review_with(strictness, ROOM, answer).right, right, "{answer}");
        }
    }
}

#[test]
fn a_swap_has_no_move_number() {
    let split = "3 7\nX..T###\n.######\n.#....O\nsplit 1,4 to 3,6 3,3\n";
    for (answer, start) in [
        ("RRXXXU", "move 3 (U) is"),
        ("RX", "the swap after move 1"),
        ("X", "the swap at the start"),
    ] {
        let message = review(split, answer).finding.unwrap().mistake.message.to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_looping_programs_output_is_too_long() {
    let doubt = review(THREE, &"RL\n".repeat(201_000)).doubt.unwrap();
    assert!(doubt.to_string().contains("too long"), "{doubt}");
    let endless = format!("{}\n2\nImpossible", "RL".repeat(5 << 20));
    let summary = review(THREE, &endless);
    assert!(
        summary.right == 2
            && summary.finding.unwrap().mistake.message.to_string().contains("too long")
    );
}

#[test]
fn the_small_test_file_fits_an_input_box() {
    for &kind in Kind::ALL {
        let bytes = judge_input(&small_test_file(kind)).unwrap().len();
        assert!(bytes < 4096, "{bytes}");
    }
}

#[test]
fn the_table_has_a_row_a_file_and_names_stay_text() {
    let outcomes = ["RRDD", "Unknown", "Impossible"].map(str::to_owned);
    let grader = Grader::from_displayed(levels_of(THREE), &outcomes, Strictness::LENIENT);
    let row = |name: &str, output: &str| {
        grader.csv_row(&grader.grade(name.to_owned(), &grader.read(output)))
    };
    assert_eq!(grader.csv_header(), "file,right,out of,level 1,level 2,level 3,notes\n");
    assert_eq!(row("a", "RLRRDD\n2\nImpossible"), "a,1,3,longer,unknown,right,\n");
    let unread = Row::unread("b".to_owned(), "gone".to_owned());
    assert_eq!(grader.csv_row(&unread), "b,,3,,,,not graded: gone\n");
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        (" @a", "' @a"),
        ("-a,\"b\"", "\"'-a,\"\"b\"\"\""),
        ("a;+b", "\"a;'+b\""),
        ("\t=a\n", "\u{fffd}=a\u{fffd}"),
        ("李-雷", "李-雷"),
    ] {
        assert!(row(name, "").starts_with(&format!("{cell},0,3,")), "{}", row(name, ""));
    }
}

#[test]
fn an_output_is_told_from_a_grid_in_unknown_symbols() {
    for output in ["4\n12\nImpossible", "Solving...\nRRDD\n", "Level 1\nEESS\nLevel 2\nNNWW"] {
        assert!(looks_like_output(output), "{output}");
    }
    for other in ["", "3\n4\n1110\n1191\n0011", "XXXXX\nXabcX\nXXXXX", "1 1 0\n1 9 1"] {
        assert!(!looks_like_output(other), "{other}");
    }
}
