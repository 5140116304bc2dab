//! Finding each level's answer in what students' programs print.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tumblewall::internal::judge::{Answers, Grader, Row, Strictness};
use tumblewall::{Level, Options, solve};

/// Each has one shortest solution, which wins no other.
const LEVELS: [(&str, &str); 6] = [
    ("X..O", "RR"),
    ("X...\n###.\n###.\n###O", "RRDD"),
    ("X.O", "Impossible"),
    ("O.....X", "LLLL"),
    ("O..#\n#...\n###.\n###.\n###X", "Impossible"),
    ("O...\n###.\n###.\n###X", "UULL"),
];

const MOVES: Strictness = Strictness { moves_only: true, ..Strictness::LENIENT };

fn levels(chosen: &[usize]) -> Vec<Level> {
    chosen.iter().map(|&index| LEVELS[index].0.parse().unwrap()).collect()
}

fn grader(levels: Vec<Level>, strictness: Strictness) -> Grader {
    let outcomes = levels.iter().map(|level| solve(level, &Options::default())).collect();
    Grader::new(levels, outcomes, strictness)
}

/// On `RR`, `RRDD`, `LLLL` and `UULL`. A slash is a line break.
fn row(output: &str, strictness: Strictness) -> Row {
    let grader = grader(levels(&[0, 1, 3, 5]), strictness);
    grader.grade(String::new(), &grader.read(&output.replace('/', "\n")))
}

fn verdicts(output: &str) -> String {
    let marks = row(output, Strictness::LENIENT).marks;
    marks.iter().map(|mark| mark.verdict).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_answer_is_found_among_its_labels_and_remarks() {
    let answers = ["RR", "RRDD", "LLLL", "UULL"];
    for form in [
        "Level {n}: {a}",
        "Case #{n}: {a}",
        "{n}. {a}",
        "{n}) {a}",
        "[{n}] {a}",
        "{n} {a}",
        "{n},{a}",
        "{n}\t{c}\t{a}",
        "{c} {a}",
        "{c}: {a}",
        "{a} {c}",
        "{a}, {c}",
        "{a} ({c} moves)",
        "{a} [{c}]",
        "{a} in 0.25 s",
        "{a} | cost {c}",
        "Level {n} - {a}",
        "Level {n} -> {a}",
        "Level {n} → {a}",
        "hw\\level0{n}.txt: {a}",
        "Level {n} (4x4): {a}",
        "Level {n} (Two bridges): {a}",
        "Level {n} solved in {c} moves: {a}",
        "Level {n} of 4/{a}",
        "=== Stage {n} ===/{a}/",
        "Trial {n}/{a}",
        "Trial {n}: {a}",
        "Level {z}: {a}",
        "Level 1{n}: {a}",
        "Case 1: {a}",
        "{a}/Level {n} done",
        "Solution: {a}",
        "BFS: {a}",
        "The shortest path is {a}.",
        "**{a}**",
        "{c}/{a}",
        "Path: {a}/Length: {c}/Nodes: 120/Time: 3",
        "{a}/120",
        "{a}/None",
        "{a}/Took 2 s",
        "Solving level {n}.../0110/1111/XXXX/Level {n}: {a}",
        "第{n}关：{a}",
        "关卡 {n}/{a}（{c}步）",
        "{\"level\": {n}, \"moves\": \"{a}\"}",
        "Depth 1/Depth 2/{a}",
        "Warming up/{a}/Shutting down",
        "Level {n}: {c}",
        "{n}. {c}",
        "{n} {c}",
        "Case {n}:/{c} moves",
        "Input {n}:/X..O/Output {n}:/{c}",
        "Output: {c}",
        "Solved in {c} moves",
        "Moves: {c}/Expanded: 77",
        "Level {n}: {c} steps (0.1 s)",
        "Level {n} (Two bridges): {c}",
        "\x1b[1;32mLevel {n}\x1b[0m: \x1b[92m{a}\x1b[0m",
        "\x1b[92m{c}\x1b[0m",
        "✓ {a} OK",
        "Level {n}/Order: LRUD/Path: {a}",
        "最短路径为{a}",
        "最少需要{c}步",
        "第{n}组数据：最短步数为 {c}",
        "Level {n}/Algorithm: A*/{c}",
        "Level {n}/Depth 1: no solution/No path for bound 2/{a}",
        "A*: {a}",
        "It takes {c} moves.",
        "Enter the board: {c}",
        "4 6/X..EE./#EE###/{c}",
        "Level {n}/4 6/X.../..EE/{c}",
        "Level {n}/Cost: 40/Steps: {c}",
        "Steps: {c}/Total cost: 40",
    ] {
        let line = |(index, answer): (usize, &str)| {
            let form =
                form.replace("{n}", &(index + 1).to_string()).replace("{z}", &index.to_string());
            form.replace("{a}", answer).replace("{c}", &answer.len().to_string())
        };
        let output = answers.into_iter().enumerate().map(line).collect::<Vec<_>>().join("/");
        assert_eq!(verdicts(&output), "right right right right", "{form}");
    }
}

#[test]
fn moves_are_read_in_the_alphabet_and_layout_of_their_file() {
    for output in [
        "DD/DDSS/AAAA/WWAA",
        "d d/d d s s/a a a a/w w a a",
        "NEW/RR/RRDD/LLLL/UULL/End",
        "4/RR/RRDD/LLLL/UULL/0",
        "['R', 'R']/['R', 'R', 'D', 'D']/['L', 'L', 'L', 'L']/['U', 'U', 'L', 'L']",
        "[/\"RR\",/\"RRDD\",/\"LLLL\",/\"UULL\"/]",
        "1. RIGHT x 2/1. RIGHT x 2/2. DOWN x 2/1. LEFT x 4/1. UP x 2/2. LEFT x 2",
        "Right 2//Right 2/Down 2//Left 4//Up 2 times/Left 2 times",
        "Step 1: R (1,2)/..X/Step 2: R/Step 1: R2/Step 2: D2/Step 1: L4/Step 1: U2/Step 2: L2",
        "Level 1/Move right/#.#/Move right/Level 2/R2/D2/Level 3/L4/Level 4/U2/L2",
        "Level 1/Step 1: R/Step 2: R/Path: RR/Level 2/RRDD/Level 3/LLLL/Level 4/UULL",
        "Level 1/Right/Right/Order: R/Level 2/Right 2/Down 2/Level 3/Left 4/Level 4/Up 2/Left 2",
        "Level 4: UULL/Level 2: RRDD/Level 1: RR/Level 3: LLLL",
        "R-R/R - R - D - D/L => L => L => L/U. U. L. L",
        "R → R/R→R→D→D/Start → L → L → L → L/Up → Up → Left → Left →",
        "R|R/[('R', (1, 2)), ('R', (1,4)), ('D', (2, 4)), ('D', (4, 4))]/MOVE_L MOVE_L2 MOVE_L/UULL",
        "RIGHT->RIGHT->END/R->R->D->D/L->L->L->L/U->U->L->L",
        "Level 1/RR/Level 2/Path: R R/D D/Level 3/LLL/L/Level 4/['U', 'U',/'L', 'L']",
        "→ →/→→↓↓/←4/↑2 ←2",
        "[Dir.RIGHT, Dir.RIGHT]/[<Move.R: 1>, <Move.R: 1>, <Move.D: 'd'>, <Move.D: 'd'>]/L4/UULL",
        "[None, 'R', 'R']/We got RRDD at last/I have seen/BFS left left left left/UULL wins",
        "Homework 3, problem 1/RR/RRDD/LLLL/UULL",
        "1: 2/2: 4/3: 4/4: 4/Total moves: 14",
        "右右/右×2，下×2/向左4步/上 上 左 左",
    ] {
        assert_eq!(verdicts(output), "right right right right", "{output}");
    }
}

#[test]
fn labels_decide_which_level_an_answer_is_for() {
    for (output, expected) in [
        ("1. RR/3. LLLL/4. UULL", "right missing right right"),
        ("Run 1/RR/Run 2/Run 3/LLLL/Run 4/oops", "right missing right unreadable"),
        ("Run 1/RR/RRDD/Run 2/No path/Run 3/LLLL", "several wrongly-impossible right missing"),
        ("Level 1: RRDD/Level 2: RR", "illegal-move stops-short missing missing"),
        ("1 2/2/3 4/4\tKilled", "right missing right missing"),
        ("2: 4/4: 4", "missing right missing right"),
        ("1 RR/1 RR/2 RRDD/4 UULL", "several right missing right"),
        ("Level 1: RR/No path for level 3", "right missing wrongly-impossible missing"),
        ("Name a file: Level 1: RL/Level 1: RR/Level 2: RRDD", "several right missing missing"),
        ("1. RR/1. RRDD/3. LLLL", "several missing right missing"),
        ("Level 1: 2/Level 1: RL/Level 2: None", "stops-short unreadable missing missing"),
    ] {
        assert_eq!(verdicts(output), expected, "{output}");
    }
}

#[test]
fn without_labels_a_score_is_given_only_where_nothing_can_have_shifted() {
    for (output, score) in [
        ("Solving.../RR/RRDD/LLLL", Some(3)),
        (
            "Solving.../RR/RRDD/Traceback (most recent call last):/  File \"a.py\", line 3/KeyError: 4",
            Some(2),
        ),
        ("RR/No solution found/LLLL/UULL", Some(3)),
        ("RR/No path for level 2/Level 3 has no solution/UULL", Some(2)),
        ("RR/Unknown/LLLL/UULL", Some(3)),
        ("RR/RR/RR/RR", Some(1)),
        ("RRDD/RR/LLLL/UULL", Some(2)),
        ("R/R", Some(1)),
        ("RR/LLLL/UULL", None),
        ("RR/2 Right, 2 Down/LLLL", None),
        ("2 0.12/4 0.5/4 1.25/5 0.5", Some(3)),
        ("RR/first go right twice, and then down twice", None),
        ("RR/oops/LLLL/UULL", None),
        (&"Move right/#.#/Move down/#.#/".repeat(7), None),
        ("7/RR/RRDD/LLLL", None),
        ("9/2/4/4/4", None),
        ("RL/RR/RRDD/LLLL/UULL", None),
        ("RR/Level 2: RRDD/Level 3: LLLL", None),
    ] {
        assert_eq!(row(output, Strictness::LENIENT).right, score, "{output}");
    }
}

#[test]
fn a_long_trace_hides_no_answer() {
    let trace = "Queue: 12/visiting (3, 4)/".repeat(200);
    let output = ["RR", "RRDD", "LLLL", "UULL"].map(|answer| format!("{trace}{answer}/")).concat();
    assert_eq!(verdicts(&output), "right right right right");
}

#[test]
fn no_solution_is_said_in_several_ways() {
    let grader = grader(levels(&[2]), MOVES);
    let score =
        |output: &str| grader.grade(String::new(), &grader.read(&output.replace('/', "\n"))).right;
    for output in [
        "No solution",
        "no solution found.",
        "No path",
        "Level 1: NO PATH FOUND!",
        "无解",
        "UNSOLVABLE",
        "Sorry, this level cannot be solved",
        "The goal can't be reached/Nodes: 12",
        "level=1 status=unreachable expanded=99",
        "Path not found/Solvable: no",
        "该关卡无解！",
        "第1题找不到路径",
        "ERROR - Level 1 is unsolvable",
    ] {
        assert_eq!(score(output), Some(1), "{output}");
    }
    for output in ["", "RR", "4", "Unknown", "Done", "Solving/panicked: entered unreachable code"] {
        assert_eq!(score(output), Some(0), "{output}");
    }
    for output in [
        "No solution yet",
        "No path file given",
        "Unsolvable: 0",
        "Not solved",
        "Could not find a path in 60 seconds",
        "None",
        "-1",
        "[]",
        "Sin solución",
    ] {
        assert_eq!(score(output), None, "{output}");
    }
}

/// Its levels take `RRRRRR`, have no solution, and take `LLLL`.
fn unsure_row(output: &str) -> Row {
    let mut levels = levels(&[2, 3]);
    levels.insert(0, "X........O".parse().unwrap());
    let grader = grader(levels, Strictness::LENIENT);
    grader.grade(String::new(), &grader.read(&output.replace('/', "\n")))
}

#[test]
fn what_may_be_a_right_answer_in_another_form_needs_a_look() {
    for (output, line) in [
        ("Level 1: derecha derecha derecha derecha derecha derecha", 1),
        ("Level 1/go 6 right and then right on", 2),
        ("Level 1: 333333", 1),
        ("Level 1/Goal reached at depth 6", 2),
        ("Level 1: it costs about 6.0", 1),
        ("Level 1: RRRRRR/Level 2: 第2关是走不通的一关", 2),
        ("Level 1/RRRRRR/Level 2/No path/Level 3/LLLL/Summary/1: RRRRRR", 6),
        ("Just 6/Nothing/Just 4", 1),
        ("1,BFS,311,6", 1),
        ("Level 1: Right -> Right -> hop -> Right -> Right -> Right -> Right", 1),
        ("Level 1/Solving/RRRRRR/Level 2/Solving/Geen oplossing/Level 3/Solving/LLLL", 6),
        ("RRRRRR/false.", 2),
        ("RRRRRR/false./RR", 2),
    ] {
        let Row { right, notes, .. } = unsure_row(output);
        let named = format!("needs a look: line {line} may answer");
        assert!(right.is_none() && notes[0].to_string().starts_with(&named), "{output}: {notes:?}");
    }
}

#[test]
fn other_marks_stand_beside_one_that_needs_a_look_unless_they_may_have_shifted() {
    let verdicts =
        |output| unsure_row(output).marks.iter().map(|it| it.verdict).collect::<Vec<_>>();
    assert_eq!(verdicts("1. RRRRRR/2. None/3. LL"), ["right", "needs-look", "stops-short"]);
    assert_eq!(verdicts("RRRRRR/None/LLLL"), ["right", "needs-look", "right"]);
    assert!(verdicts("RRRRRR/geen/RR").is_empty());
    assert!(verdicts("Level 1: RRRRRR/No solution/Level 3: LLLL").is_empty());
}

#[test]
fn what_cannot_be_a_right_answer_is_wrong() {
    for (output, score) in [
        ("Level 1: oops/Level 2: Impossible/Level 3: None", 1),
        ("Level 1/Steps: 5/Nodes: 6/Level 2/Impossible/Level 3/Steps: 4", 2),
        ("Level 1/Solving/RRRRRR/Level 2/Solving/Level 3/Solving/LLLL", 2),
        ("RRRRRR/Traceback (most recent call last):/  File \"a.py\", line 3/KeyError: 4", 1),
        ("RRRRRR/Bye", 1),
        ("Level 1/BFS: Right → Right → Right → Right → Up/Level 2/No path/Level 3/LLLL", 2),
        ("Level 1/RRR/RRR/Level 2/Timed out/Level 3/LL/RR", 1),
    ] {
        assert_eq!(unsure_row(output).right, Some(score), "{output}");
    }
}

#[test]
fn a_swap_may_be_called_a_switch_and_any_other_word_for_it_needs_a_look() {
    let level = "3 7\nX..T###\n.######\n.#....O\nsplit 1,4 to 3,6 3,3";
    let grader = grader(vec![level.parse().unwrap()], MOVES);
    for (output, score) in [
        ("[RIGHT, RIGHT, SWITCH, RIGHT, RIGHT, RIGHT]", Some(1)),
        ("Right/Right (switch)/Switch opened/Switch/Right/Right/Right", Some(1)),
        ("Right/Right/Other cube/Right/Right/Right", None),
        ("Right/Right/Right/Right/Right", Some(0)),
    ] {
        let answers = grader.read(&output.replace('/', "\n"));
        assert_eq!(grader.grade(String::new(), &answers).right, score, "{output}");
    }
}

#[test]
fn one_way_of_failing_is_said_first() {
    for (output, strictness, words) in [
        ("R/RRD/LLL/UUL/Bye", Strictness::LENIENT, "one move short"),
        ("RRR/RRDDD/LLLLL/UULLL", Strictness::LENIENT, "one move too many"),
        ("3/5/5/5", Strictness::LENIENT, "is 1 too high"),
        ("2/4/4/4", MOVES, "moves are wanted"),
    ] {
        let Row { right, notes, .. } = row(output, strictness);
        assert!(right == Some(0) && notes[0].to_string().contains(words), "{output}: {notes:?}");
    }
    assert!(row("R/RRD/LLL/UULL", MOVES).notes.is_empty());
}

#[test]
fn a_judge_takes_no_label_banner_or_other_spelling() {
    for output in [
        "1. 2/2. 4/3. 4/4. 4",
        "Hello/2/Hello/Hello/4",
        "2 moves/４/4./RRLL",
        "\x1b[1m2/4\x1b[0m/Move.L4/-4",
    ] {
        assert_eq!(row(output, Strictness::JUDGE).right, Some(0), "{output}");
    }
}

#[test]
fn the_runs_of_one_program_share_an_alphabet() {
    let grader = grader(levels(&[0, 1, 3]), MOVES);
    let marks = |outputs: [&str; 3]| {
        let answers = Answers::of_runs(outputs.into_iter(), grader.levels(), MOVES);
        grader.grade(String::new(), &answers).marks.iter().map(|it| it.verdict).collect::<Vec<_>>()
    };
    assert_eq!(marks(["DD", "Level 7: DDSS", "hello\nAAAA"]), ["right"; 3]);
    assert_eq!(marks(["Nodes: 9\nLevel 1 (BFS): 2", "", ""])[0], "count-only");
    assert_eq!(marks(["DD", "", "LLLL\nLLLL"]), ["illegal-move", "missing", "several"]);
    assert_eq!(
        marks(["Right\n.XX.\n\nRight", "0 1 1\n1 1 1\nRRDD", "Path: L/L/L/L"]),
        ["right"; 3]
    );
}

#[test]
fn many_numbered_words_and_huge_counts_do_not_hang() {
    let name =
        |index: u32| index.to_string().bytes().map(|it| char::from(it + 49)).collect::<String>();
    let headings: String = (0..50_000).map(|index| ["q", &name(index), " 1/"].concat()).collect();
    assert_eq!(row(&headings, MOVES).right, None);
    assert_eq!(row(&"D16000000 R/".repeat(50_000), MOVES).right, None);
}

const LABELS: [&str; 7] =
    ["", "Level {}: ", "{}. ", "Case #{}:\n", "--- Run {} ---\n", "第{}关：", "map{}.txt "];
const NOISE: [&str; 12] = [
    "",
    "Solving...",
    "End",
    "Done.",
    "Nodes: 14",
    "Took 3 s",
    "MemoryError",
    "#X..O#",
    "Seed 7",
    // These look like answers.
    "WAS",
    "17",
    "None",
];

/// What a student's program does on one level.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Attempt {
    Right,
    Wrong,
    Silent,
}

fn spelt(moves: &str, alphabet: usize) -> String {
    let letters = [
        ["U", "D", "L", "R"],
        ["N", "S", "W", "E"],
        ["up ", "down ", "left ", "right "],
        ["上", "下", "左", "右"],
        // We cannot read this one.
        ["haut ", "bas ", "gauche ", "droite "],
    ];
    moves.chars().map(|step| letters[alphabet]["UDLR".find(step).unwrap()]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, max_global_rejects: 8000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_marked_and_what_a_judge_takes_is_right(
        output in "(RR|2|[-=<>.:,#x×→↓ \n\r'(\\[\\]1sRＲ步第为]|\x1b\\[|m|Move\\.|: |Level |No path|List\\(\\)|\\PC){0,24}",
    ) {
        let score = |strictness| {
            let grader = grader(levels(&[0]), strictness);
            grader.grade(String::new(), &grader.read(&output))
        };
        let (strict, lenient) = (score(Strictness::JUDGE), score(Strictness::LENIENT));
        prop_assert!(strict.right != Some(1) || !strict.notes.is_empty() || lenient.right == Some(1));
    }

    #[test]
    fn a_file_gets_its_true_score_or_none(
        order in Just(vec![0, 1, 2, 3, 5]).prop_shuffle(),
        attempts in prop::collection::vec(prop_oneof![4 => Just(Attempt::Right), 1 => Just(Attempt::Wrong), 1 => Just(Attempt::Silent)], 5),
        noise in prop::collection::vec(prop::option::weighted(0.3, 0..NOISE.len()), 6),
        label in 0..LABELS.len(),
        alphabet in 0..5_usize,
        denial in prop::sample::select(&["No path", "The goal is unreachable", "Aucune solution", "-1"]),
        is_counted in any::<bool>(),
    ) {
        let mut output = String::new();
        for (place, (&level, &attempt)) in order.iter().zip(&attempts).enumerate() {
            output.extend(noise[place].map(|line| format!("{}\n", NOISE[line])));
            let moves = match (attempt, LEVELS[level].1) {
                (Attempt::Silent, _) => continue,
                (Attempt::Wrong, _) => "LRU",
                (_, moves) => moves,
            };
            let count = if is_counted { format!(" ({} moves)", moves.len()) } else { String::new() };
            let answer = if moves == "Impossible" { denial.to_owned() } else { spelt(moves, alphabet) + &count };
            output.extend([&LABELS[label].replace("{}", &(place + 1).to_string()), &answer, "\n"]);
        }
        output.extend(noise[5].map(|line| NOISE[line]));

        // Beside fewer moves than these, a stray number or word of move letters is as good an answer as any.
        let has_moves = |&(&level, &attempt): &(_, _)| level != 2 && attempt != Attempt::Silent;
        let with_moves = order.iter().zip(&attempts).filter(has_moves).count();
        prop_assume!(output.matches("WAS").count() < with_moves);
        // A line that we cannot read may go unseen beside a stray answer, or an unlabelled gap.
        let has_stray = noise.iter().flatten().any(|&line| line >= NOISE.len() - 3);
        let is_plain = !has_stray && (label > 0 || !attempts.contains(&Attempt::Silent));
        let is_known = alphabet < 4 && denial.starts_with(['N', 'T']);
        prop_assume!(is_known || is_plain);

        let grader = grader(levels(&order), MOVES);
        let score = grader.grade(String::new(), &grader.read(&output)).right;
        let truth = attempts.iter().filter(|&&attempt| attempt == Attempt::Right).count();
        let must_score = is_known && is_plain;
        prop_assert!(score == Some(truth) || score.is_none() && !must_score, "{score:?}, not {truth}:\n{output}");
    }
}
