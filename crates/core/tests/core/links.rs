//! Links: frozen samples, round trips, and damage.

use tumblewall::internal::generate::Random;
use tumblewall::internal::link::{self, LinkOptions};
use tumblewall::internal::text::Reader;
use tumblewall::{Error, Level, Move};

/// Never regenerate these: users hold links like them.
const SAMPLES: &str = include_str!("../data/links-v1.txt");
const SEARCH_SAMPLES: &str = include_str!("../data/links-v1-search.txt");

fn open(text: &str) -> Result<(Level, LinkOptions), Error> {
    let entry = Reader::new(text.as_bytes().into(), None).next().unwrap();
    Ok((entry.level?, entry.link.unwrap()))
}

fn samples() -> impl Iterator<Item = (&'static str, Level)> {
    SAMPLES.split("\n\n").map(|sample| {
        let (link, text) = sample.split_once('\n').unwrap();
        (link, text.parse().unwrap())
    })
}

fn line() -> Level {
    "X..O".parse().unwrap()
}

#[test]
fn frozen_links_open_whole() {
    assert_eq!(samples().count(), 5);
    for (link, level) in samples() {
        assert_eq!(link.parse(), Ok(level), "{link}");
    }
    let (_, options) = open(samples().next().unwrap().0).unwrap();
    assert_eq!(options.mode, Some("play"));
    assert_eq!(options.moves, Some(vec![Move::Right, Move::Up, Move::Swap]));
}

fn search_of(options: &LinkOptions) -> String {
    let each = options.search.iter().map(|(name, value)| format!("{name} {value}"));
    each.collect::<Vec<_>>().join("; ")
}

#[test]
fn frozen_searches_open_whole_and_a_cut_one_shows_no_other_search() {
    assert_eq!(SEARCH_SAMPLES.split("\n\n").count(), 3);
    for sample in SEARCH_SAMPLES.split("\n\n") {
        let (whole, search) = sample.trim_end().split_once('\n').unwrap();
        let (level, options) = open(whole).unwrap();
        assert_eq!((search_of(&options).as_str(), options.skipped.len()), (search, 0));
        assert_eq!(options.link(&level, whole, None, Some(&[])), whole);
        for end in whole.find('&').unwrap() + 1..whole.len() {
            let Ok((_, cut)) = open(&whole[..end]) else { continue };
            assert!(search_of(&cut).is_empty() && !cut.skipped.is_empty(), "{}", &whole[..end]);
        }
    }
}

#[test]
fn a_search_that_this_version_lacks_is_skipped() {
    let link = line().to_link() + "&mode=search&algorithm=beam&layer=2&costs=ice=2&step=1,2,3";
    let (_, options) = open(&link).unwrap();
    assert_eq!(search_of(&options), "layer 2");
    assert_eq!(options.skipped, ["algorithm=beam", "costs=ice=2", "step=1,2,3"]);
}

/// A board reads its attributes by `SearchOption::read`, and the command line its links as `open` does.
#[test]
fn a_flag_means_the_same_in_an_attribute_and_in_a_link() {
    let off = ["false", "off", "OFF", "no", "none", "0"].map(|word| (word, "false"));
    let on = ["true", "on", "yes", "1", ""].map(|word| (word, "true"));
    for (word, meaning) in off.into_iter().chain(on) {
        for name in ["visited", "labels", "compare"] {
            let option = link::SearchOption::named(name).unwrap();
            assert_eq!(option.read(word).as_deref(), Some(meaning), "{word}");
            let link = format!("{}&{name}={word}&mode=search", line().to_link());
            assert_eq!(search_of(&open(&link).unwrap().1), format!("{name} {meaning}"));
        }
    }
    assert_eq!(link::SearchOption::Visited.read("maybe"), None);
}

#[test]
fn searches_end_together_or_each_stands_at_a_step() {
    let steps = ["End", "3 5", "end,5", "en"].map(|value| link::SearchOption::Step.read(value));
    assert_eq!(steps, [Some("end".to_owned()), Some("3,5".to_owned()), None, None]);
}

#[test]
fn the_links_in_the_docs_open() {
    let docs = include_str!("../../../../docs/links.md");
    let links: Vec<_> = docs.split('`').filter(|code| code.starts_with("#1")).collect();
    assert_eq!(links.len(), 4);
    assert!(links.iter().all(|link| link.parse() == Ok(line())));
}

fn random_board(random: &mut Random) -> String {
    let (rows, columns) = (3 + random.below(12), 3 + random.below(12));
    let palette = [&b"."[..], b"..#E", b"......##E+-sHT"][random.below(3) as usize];
    let mut pick = |count: usize| random.below(count as u32) as usize;
    let mut tiles: Vec<u8> = (0..rows * columns).map(|_| palette[pick(palette.len())]).collect();
    tiles[..4].copy_from_slice(b"X+O.");
    let name =
        |index: usize| format!("{},{}", index as u32 / columns + 1, index as u32 % columns + 1);
    let bridges: Vec<_> = (0..tiles.len()).filter(|&index| b"+-".contains(&tiles[index])).collect();
    let mut lines = vec![format!("{rows} {columns}")];
    lines
        .extend(tiles.chunks(columns as usize).map(|row| String::from_utf8(row.to_vec()).unwrap()));
    for (index, tile) in tiles.iter().enumerate() {
        let action = |_| {
            format!("{} {}", ["toggle", "on", "off"][pick(3)], name(bridges[pick(bridges.len())]))
        };
        let actions: Vec<_> = (0..=index % 3).map(action).collect();
        match tile {
            b's' | b'H' => lines.push(format!("switch {} {}", name(index), actions.join(" "))),
            b'T' => lines.push(format!("split {} to 1,3 1,1", name(index))),
            _ => {}
        }
    }
    lines.join("\n")
}

fn random_maze(random: &mut Random, rows: u32, columns: u32) -> Level {
    use tumblewall::internal::{Direction, Draft, Grid, Size, walls};
    let size = Size::new(rows, columns);
    let start = size.cell(random.below(rows * columns) as usize);
    let mut maze = walls::Draft { walls: Grid::filled(size, 0), start };
    let percent = random.below(101);
    for at in size.cells() {
        for side in Direction::ALL {
            maze.set_wall(at, side, random.chance(percent));
        }
    }
    Draft::from(maze).validate().unwrap()
}

#[test]
fn random_levels_survive_a_link() {
    let mut random = Random::new(5);
    for round in 0..500 {
        let title = ["", "\ntitle 迷路 & <b>#1</b> 🧱"][round % 2];
        let board: Level = (random_board(&mut random) + title).parse().unwrap();
        let (rows, columns) = (1 + random.below(12), 1 + random.below(12));
        for level in [board, random_maze(&mut random, rows, columns)] {
            let link = link::write(&level, "", None, &[]);
            assert!(
                link[1..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            );
            assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
            assert_eq!(link.parse(), Ok(level));
        }
    }
}

#[test]
fn a_judge_sized_maze_takes_at_most_twenty_characters() {
    let mut random = Random::new(6);
    for _ in 0..500 {
        assert!(
            link::write(&random_maze(&mut random, 4, 6), "", None, &[]).len() <= "#".len() + 20
        );
    }
}

#[test]
fn a_cut_or_changed_link_is_never_taken_for_a_whole_one() {
    let moves = Move::parse_all("RRUDL").unwrap();
    let whole = link::write(&samples().nth(1).unwrap().1, "https://a.test/", Some("play"), &moves);
    let fragment = whole.find('#').unwrap() + 1;
    for end in fragment..whole.len() {
        if !whole[end..].starts_with("&mode") && !whole[end..].starts_with("&check") {
            assert_eq!(open(&whole[..end]).unwrap_err().code(), "bad-link", "{}", &whole[..end]);
        }
        for other in
            ["A", "R", "7", "_"].into_iter().filter(|other| !whole[end..].starts_with(other))
        {
            let changed = [&whole[..end], other, &whole[end + 1..]].concat();
            assert!(
                open(&changed).map_or(true, |(_, options)| !options.skipped.is_empty()),
                "{changed}"
            );
        }
    }
}

#[test]
fn what_a_later_version_may_add_is_skipped_or_asks_for_it() {
    let link = line().to_link();
    let (level, options) = open(&format!("{link}&speed=2&mode=race&moves=r2")).unwrap();
    assert_eq!((level, options.mode), (line(), None));
    assert_eq!(options.skipped, ["speed=2", "mode=race"]);
    assert_eq!(options.moves, Some(vec![Move::Right; 2]));
    assert_eq!(open(&link.replace("#1", "#3")).unwrap_err().code(), "newer-link");
}

#[test]
fn links_are_read_as_people_paste_them() {
    let link = line().to_link();
    let fragment = &link[link.find('#').unwrap()..];
    let pasted =
        format!("Try these: {link}. Thanks!\n  <{link}>\r\n{fragment}\n1 4\nX..O\n({link})\n");
    let levels: Result<Vec<_>, _> = tumblewall::read(&pasted).collect();
    assert_eq!(levels, Ok(vec![line(); 5]));
    for form in ["**L**", "[L](L)", "[url]L[/url]", "<a href=\"L\">x</a>", "看：L。谢谢", "L:"]
    {
        assert_eq!(form.replace('L', &link).parse(), Ok(line()), "{form}");
    }
    let two = format!("{link}，{}", "O..X".parse::<Level>().unwrap().to_link());
    assert_eq!(two.parse::<Level>().unwrap_err().code(), "bad-link");
    assert_eq!(open(&format!("{link}&moves=→→")).unwrap().1.moves, Some(vec![Move::Right; 2]));
    let after_end = format!("1 4\nX..O\n0 0\n{link}\n");
    assert_eq!(tumblewall::read(&after_end).last().unwrap().unwrap_err().code(), "level-after-end");
}

#[test]
fn a_link_cannot_claim_a_size_past_the_limit() {
    // A Bloxorz board of 2049 rows and one column, with a right checksum.
    assert_eq!(open("#1gAgBg0m6ymN").unwrap_err().code(), "too-large");
}
