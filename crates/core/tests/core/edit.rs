//! Edits to drafts, and putting them back into their documents.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tumblewall::internal::bloxorz::Tile;
use tumblewall::internal::edit::{Area, Edit, Excerpt, Transform, Verb};
use tumblewall::internal::text::format_named;
use tumblewall::internal::{Cell, Direction, Draft, Kind};
use tumblewall::{Level, Options, Outcome, read, solve};

const WIRED: &str = "2 6\nXs+-.O\nT.....\nswitch 1,2 toggle 1,3 on 1,4\nsplit 2,1 to 2,3 2,6\n";
const MAZE: &str = "1 3\n15 7 11 12 11 6\n11 12 11 6 11 4\n3 14 15 9 10 12\n13 11 10 10 10 14\n";

fn edited(text: &str, edits: &[Edit]) -> String {
    let mut draft = Draft::parse(text).unwrap();
    for &edit in edits {
        draft.apply(edit).unwrap();
    }
    draft.to_string()
}

const fn paint(row: i32, column: i32, tile: Tile) -> Edit {
    Edit::Fill {
        area: Area(Cell::new(row, column), Cell::new(row, column)),
        tile: tile.symbol() as char,
    }
}

#[test]
fn wires_follow_their_cells() {
    let after = |transform| edited(WIRED, &[Edit::Transform(transform)]);
    assert_eq!(
        after(Transform::Rotate),
        "6 2\nTX\n.s\n.+\n.-\n..\n.O\nsplit 1,1 to 3,1 6,1\nswitch 2,2 toggle 3,2 on 4,2\n"
    );
    assert_eq!(
        after(Transform::Grow(Direction::Left)),
        "2 7\n#Xs+-.O\n#T.....\nswitch 1,3 toggle 1,4 on 1,5\nsplit 2,2 to 2,4 2,7\n"
    );
    assert_eq!(after(Transform::Shrink(Direction::Up)), "1 6\nT.....\nsplit 1,1 to 1,3 1,6\n");
}

#[test]
fn painting_over_a_wired_tile_cleans_up() {
    assert_eq!(
        edited(WIRED, &[paint(0, 2, Tile::Floor), paint(1, 5, Tile::Void)]),
        "2 6\nXs.-.O\nT....#\nswitch 1,2 on 1,4\n"
    );
    assert!(edited(WIRED, &[paint(0, 1, Tile::HeavySwitch)]).contains("switch 1,2 toggle"));
    assert!(!edited(WIRED, &[paint(0, 1, Tile::Floor)]).contains("switch"));
}

#[test]
fn the_start_and_the_goal_move() {
    let lying = Edit::Start { at: Cell::new(0, 2), towards: Cell::new(1, 5) };
    assert_eq!(edited("1 5\nX###O\n", &[lying, paint(0, 1, Tile::Goal)]), "1 5\n.OXX.\n");
}

#[test]
fn wiring_makes_bridges_and_changes_verbs() {
    let wire =
        |column, verb| Edit::Wire { switch: Cell::new(0, 0), bridge: Cell::new(0, column), verb };
    let edits = [wire(1, Some(Verb::On)), wire(2, Some(Verb::On)), wire(1, Some(Verb::Off))];
    let text = edited("1 4\ns#.X\n", &edits);
    assert_eq!(text, "1 4\ns-+X\nswitch 1,1 on 1,3 off 1,2\n");
    assert_eq!(edited(&text, &[wire(1, None), wire(2, None)]), "1 4\ns#.X\n");
}

#[test]
fn unwiring_leaves_a_bridge_that_is_shared_or_was_never_wired() {
    let unwire =
        |column| Edit::Wire { switch: Cell::new(0, 0), bridge: Cell::new(0, column), verb: None };
    assert_eq!(
        edited("1 5\nsH-+X\nswitch 1,1 on 1,3\nswitch 1,2 off 1,3\n", &[unwire(2), unwire(3)]),
        "1 5\nsH-+X\nswitch 1,2 off 1,3\n"
    );
}

#[test]
fn a_border_moves_with_its_exits() {
    let grow = Edit::Transform(Transform::Grow(Direction::Right));
    assert_eq!(edited("1 1 1 2\n7\n9\n", &[grow]), "1 1 2 2\n3 6\n9 8\n");
}

#[test]
fn turning_keeps_the_optimum() {
    for (text, optimum) in [(MAZE, 12), ("3 6\nX.....\n......\n...O..\n", 4)] {
        for transform in [Transform::Rotate, Transform::Mirror, Transform::Flip] {
            let level = edited(text, &[Edit::Transform(transform)]).parse().unwrap();
            let Outcome::Solved(best) = solve(&level, &Options::default()) else { panic!() };
            assert_eq!(best.length(), optimum);
        }
    }
}

#[test]
fn an_excerpt_keeps_the_other_levels() {
    let documents = [
        ("1 4\nX..O\n1 5\nX...O\n1 6\nX....O\n0 0\n", None),
        ("X..O\r\n\r\nX...O\r\n\r\nX....O", None),
        ("SooT\n\nSoooT\n\nSooooT\n", format_named("epfl")),
        (&[MAZE, MAZE, WIRED].concat(), None),
    ];
    let levels = |text: &str| read(text).collect::<Result<Vec<Level>, _>>().unwrap();
    for (text, from) in documents {
        for index in 0..3 {
            let (before, after) = Excerpt::of(text, from, index).unwrap().around.unwrap();
            let half_made = [&before, "1 2\n.O\n", &after].concat();
            let Excerpt { text: draft, around } =
                Excerpt::of(&half_made, None, index).expect(&half_made);
            let (before, after) = around.unwrap();
            assert_eq!(draft, "1 2\n.O\n");
            for new in [WIRED, MAZE] {
                let mut wanted = levels(text);
                wanted[index] = new.parse().unwrap();
                assert_eq!(levels(&[&before, new, &after].concat()), wanted, "{text} {index}");
            }
        }
    }
}

#[test]
fn an_excerpt_leaves_all_else_as_it_was_written() {
    let around = |text, index| Excerpt::of(text, None, index).unwrap().around;
    let kept = |before: &str, after: &str| Some((before.to_owned(), after.to_owned()));
    assert_eq!(around("1 4\nX..O\n1 4\nX.?O\n1 4\nO..X\n", 0), kept("", "1 4\nX.?O\n1 4\nO..X\n"));
    assert_eq!(
        around("// a\n2 4\nX..O\n// b\n....\n\n// c\n", 0),
        kept("// a\n// b\n", "\n// c\n")
    );
    assert_eq!(around("SooT\n\nToooooS\n", 1), kept("SooT\n\n", ""));
    for shared in ["1 2 .O 1 4 X..O", r#"{"name": "A", "rows": ["B11X", "1111"]}"#] {
        assert_eq!(around(shared, 0), None);
    }
    assert_eq!(Excerpt::of("1 4\nX.?O\n", None, 0), None);
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let cell = || (-1..7, -1..7).prop_map(|(row, column)| Cell::new(row, column));
    let choices =
        (select(Tile::ALL), select(&Direction::ALL), prop::option::of(select(&Verb::ALL)));
    (0..14, [cell(), cell(), cell()], choices).prop_map(|(kind, [a, b, c], (tile, side, verb))| {
        match kind {
            0 => Edit::Transform(Transform::Grow(side)),
            1 => Edit::Transform(Transform::Shrink(side)),
            2 => Edit::Transform(Transform::Rotate),
            3 => Edit::Transform(Transform::Mirror),
            4 => Edit::Start { at: a, towards: b },
            5 => Edit::Fill { area: Area(a, b), tile: tile.symbol().into() },
            6 => Edit::Wire { switch: a, bridge: b, verb },
            7 => Edit::Aim { split: a, targets: [b, c] },
            8 => Edit::Wall { at: a, side, present: verb.is_some() },
            9 => Edit::Enclose(Area(a, b)),
            10 => Edit::Clear(Area(a, b)),
            _ => paint(a.row, a.column, tile),
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_draft_survives_as_text_and_is_only_ever_unfinished(
        start in 0..4_usize,
        edits in prop::collection::vec(any_edit(), 0..30),
    ) {
        let mut draft = match start {
            0 | 1 => Draft::blank(Kind::ALL[start]),
            _ => Draft::parse([WIRED, MAZE][start - 2]).unwrap(),
        };
        for edit in edits {
            let before = draft.clone();
            if draft.apply(edit).is_err() {
                prop_assert_eq!(&draft, &before);
            }
            let kept = match draft.clone().validate() {
                Ok(level) => level.to_draft(),
                Err(flaw) => {
                    prop_assert!(["no-start", "no-goal", "not-wired"].contains(&flaw.error.code()));
                    draft.clone()
                }
            };
            let text = draft.to_string();
            prop_assert_eq!(Draft::parse(&text), Some(kept.clone()));
            prop_assert_eq!(Excerpt::of(&text, None, 0).map(|found| found.text), Some(kept.to_string()), "{}", text);
        }
    }

    #[test]
    fn transforms_can_be_reversed(text in select(&[WIRED, MAZE]), side in select(&Direction::ALL)) {
        use Transform::{Flip, Grow, Mirror, Rotate, Shrink};
        for circle in [&[Grow(side), Shrink(side)][..], &[Rotate; 4], &[Rotate, Rotate, Mirror, Flip]] {
            let edits: Vec<_> = circle.iter().copied().map(Edit::Transform).collect();
            prop_assert_eq!(edited(text, &edits), text);
        }
    }
}
