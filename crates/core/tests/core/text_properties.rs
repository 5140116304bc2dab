//! What holds for any text, and for any level.

use std::borrow::Cow;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tumblewall::internal::bloxorz::{self, Effect, Tile, Wire};
use tumblewall::internal::edit::Verb;
use tumblewall::internal::text::{Reader, Target, decode, write};
use tumblewall::internal::{Direction, Draft, DraftBoard, Grid, Kind, Size, walls};
use tumblewall::{Level, Move, read};

fn board() -> impl Strategy<Value = DraftBoard> {
    let ground = select(vec![Tile::Floor, Tile::Void, Tile::Fragile, Tile::PresentBridge]);
    (1..7_u32, 5..9_u32, vec(ground, 48), any::<Index>(), select(&Verb::ALL)).prop_map(
        |(rows, columns, tiles, first, verb)| {
            let size = Size::new(rows, columns);
            let mut tiles = Grid::new(size, tiles[..size.area()].to_vec());
            let cell = |offset| size.cell((first.index(size.area()) + offset) % size.area());
            for (offset, tile) in [Tile::Start, Tile::Goal, Tile::SoftSwitch, Tile::AbsentBridge]
                .into_iter()
                .enumerate()
            {
                tiles[cell(offset)] = tile;
            }
            let wires = vec![Wire { at: cell(2), effect: Effect::Switch(vec![(verb, cell(3))]) }];
            DraftBoard::Bloxorz(bloxorz::Draft { tiles, wires })
        },
    )
}

fn maze() -> impl Strategy<Value = DraftBoard> {
    let size = prop_oneof![Just((4, 6)), (1..5_u32, 1..5_u32), (10..20_u32, 10..20_u32)];
    (size, vec(0..16_u8, 400), any::<Index>()).prop_map(|((rows, columns), sums, start)| {
        let size = Size::new(rows, columns);
        let start = size.cell(start.index(size.area()));
        let mut maze = walls::Draft { walls: Grid::filled(size, 0), start };
        for (at, sum) in size.cells().zip(sums) {
            for side in Direction::ALL {
                maze.set_wall(at, side, sum & walls::side(side) != 0);
            }
        }
        DraftBoard::Walls(maze)
    })
}

fn levels() -> impl Strategy<Value = Vec<Level>> {
    let title = select(vec![None, None, Some("0 0"), Some("Wait… 😀 \"x\""), Some("switch 1,1")]);
    let level = (prop_oneof![board(), maze()], title).prop_map(|(board, title)| {
        Draft { title: title.map(str::to_owned), board }.validate().unwrap()
    });
    vec(level, 1..5)
}

fn written(levels: &[Level], target: Target) -> String {
    let each =
        levels.iter().map(|level| write(level, target).unwrap_or_else(|_| level.to_string()));
    each.collect::<Vec<_>>().join(target.separator())
}

/// Valid text with a few slips in it, in some encoding.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let scraps = [
        "", "\n", "\r", " ", "0", "1", "0 0\n", "X", "S", "|", "+", "'", "[", "…", "```",
        "Input\n", "title ",
    ];
    let slips = vec((any::<Index>(), 0..4_usize, select(scraps.to_vec())), 0..4);
    let form = (select(vec![Target::Tumblewall, Target::Drawn]), select(vec!["\n", "\r\n", " "]));
    (levels(), form, slips, any::<bool>()).prop_map(|(levels, (target, line_end), slips, wide)| {
        let mut text = written(&levels, target).replace('\n', line_end).into_bytes();
        for (at, removed, scrap) in slips {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + removed).min(text.len()), scrap.bytes());
        }
        if wide {
            format!("\u{feff}{}", decode(&text, ""))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        } else {
            text
        }
    })
}

fn streamed(mut bytes: &[u8], chunk: usize) -> Reader<'_> {
    let source = move |buffer: &mut [u8]| {
        let part = bytes.split_off(..chunk.min(bytes.len()).min(buffer.len())).unwrap();
        buffer[..part.len()].copy_from_slice(part);
        part.len()
    };
    Reader::streaming(Box::new(source), None)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(3322),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(levels in levels()) {
        for target in [Target::Tumblewall, Target::Drawn] {
            let text = written(&levels, target);
            // Indentation takes it off the quick way through clean text.
            for text in [format!("\n{text}").replace('\n', " \n  "), text] {
                prop_assert_eq!(read(&text).collect::<Result<Vec<_>, _>>(), Ok(levels.clone()), "{}", text);
            }
        }
    }

    #[test]
    fn streaming_equals_reading_whole(bytes in damaged(), chunk in select(vec![7, 61, 509])) {
        let summary = |reader: Reader| reader.map(|entry| (entry.level, entry.format, entry.lines)).collect::<Vec<_>>();
        prop_assert_eq!(summary(streamed(&bytes, chunk)), summary(Reader::new(Cow::Borrowed(&bytes), None)));
    }

    #[test]
    fn any_bytes_give_levels_or_an_error_with_a_place(bytes in prop_oneof![damaged(), vec(any::<u8>(), 0..60)]) {
        let text = decode(&bytes, "").replace("\r\n", "\n").replace('\r', "\n");
        for error in read(&bytes).filter_map(Result::err).chain(Move::parse_all(&text).err()) {
            let line = text.split('\n').nth(error.line().unwrap() - 1).unwrap();
            prop_assert!(error.column().unwrap() <= line.chars().count() + 1 && error.help().is_some());
        }
    }

    #[test]
    fn moves_read_back(moves in vec(select(vec![Move::Up, Move::Down, Move::Left, Move::Right, Move::Swap]), 0..30)) {
        for &kind in Kind::ALL {
            prop_assert_eq!(Move::parse_all(&kind.spell(&moves)), Ok(moves.clone()));
        }
    }
}

#[test]
fn a_stream_is_read_no_further_than_needed() {
    let text =
        format!("50 100\nXO{}\n{}", ".".repeat(98), format!("{}\n", ".".repeat(100)).repeat(49));
    let (mut endless, mut given) = (text.bytes().cycle(), 0);
    let source = |buffer: &mut [u8]| {
        assert!(buffer.len() < 100_000);
        buffer.fill_with(|| endless.next().unwrap());
        given += buffer.len();
        buffer.len()
    };
    let entries = Reader::streaming(Box::new(source), None).take(200);
    assert_eq!(entries.filter(|entry| entry.level.is_ok()).count(), 200);
    assert!(given < 200 * text.len() + 100_000);
}
