//! Packs: their `pack` line, and their link.

use crc::{CRC_32_ISO_HDLC, Crc};
use tumblewall::internal::Kind;
use tumblewall::internal::edit::Excerpt;
use tumblewall::internal::generate::{Difficulty, generate};
use tumblewall::internal::link::PackWriter;
use tumblewall::internal::text::Reader;
use tumblewall::{Error, Level};

/// Never regenerate these: users hold links like them.
const SAMPLES: &str = include_str!("../data/links-v2.txt");

type Pack = (Option<String>, Vec<Level>);

fn collect(reader: Reader) -> Result<Pack, Error> {
    let entries: Vec<_> = reader.collect();
    let name = entries[0].pack.clone();
    Ok((name, entries.into_iter().map(|entry| entry.level).collect::<Result<_, _>>()?))
}

/// Reads it whole and a byte at a time, which must agree.
fn open(text: &str) -> Result<Pack, Error> {
    let mut bytes = text.bytes();
    let trickle = move |buffer: &mut [u8]| bytes.next().map(|byte| buffer[0] = byte).iter().count();
    let whole = collect(Reader::new(text.as_bytes().into(), None));
    assert_eq!(collect(Reader::streaming(Box::new(trickle), None)), whole);
    whole
}

fn link(name: &str, levels: &[Level]) -> String {
    let mut pack = PackWriter::default();
    for level in levels {
        pack.add(level).unwrap();
    }
    pack.link(name, "https://example.org/tumblewall/", None).unwrap()
}

fn titled(title: &str) -> Level {
    format!("X..O\ntitle {title}").parse().unwrap()
}

/// A link with a right checksum, whose body is these numbers.
fn forged(numbers: &[u32]) -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let gamma = |number: &u32| format!("{}{number:b}", "0".repeat(number.ilog2() as usize));
    let bits: String = numbers.iter().map(gamma).collect();
    let mut body = vec![b'2'];
    for start in (0..bits.len()).step_by(6) {
        let sextet = format!("{:0<6.6}", &bits[start..]);
        body.push(ALPHABET[usize::from_str_radix(&sextet, 2).unwrap()]);
    }
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&body);
    body.extend((0..6).rev().map(|place| DIGITS[(sum / 62_u32.pow(place) % 62) as usize]));
    format!("#{}", String::from_utf8(body).unwrap())
}

#[test]
fn frozen_links_open_whole() {
    let samples: Vec<_> = SAMPLES.split("\n\n\n").collect();
    assert_eq!(samples.len(), 2);
    for sample in samples {
        let (link, text) = sample.split_once('\n').unwrap();
        let (name, levels) = open(text).unwrap();
        assert_eq!(open(link), Ok((Some(name.unwrap_or_default()), levels)), "{link}");
    }
}

#[test]
fn the_first_line_names_a_pack_whatever_it_holds() {
    for name in ["Week one", "3 4", "X..O", "title", "Set #20241225", "迷路 <b>&</b>", "a = [1];"]
    {
        for form in ["pack N\nX..O", "\r\n Pack  N \r\n\r\n1 4\r\nX..O", "```\npack N\nX..O\n```"] {
            let text = form.replace('N', name);
            assert_eq!(open(&text), Ok((Some(name.to_owned()), vec![titled("")])), "{text}");
        }
    }
    assert_eq!(open("pack Empty\n").unwrap_err().code(), "no-level");
    assert_eq!(open("pack A\n\nX..?\n").unwrap_err().line(), Some(3));
}

#[test]
fn a_line_that_holds_levels_is_no_name() {
    let message = format!("Pack for you: {}\nEnjoy it!", link("Mine", &[titled("One")]));
    assert_eq!(open(&message), Ok((Some("Mine".to_owned()), vec![titled("One")])));
    assert_eq!(open(&message[..message.find('#').unwrap() + 9]).unwrap_err().code(), "bad-link");
}

#[test]
fn the_editor_keeps_the_name() {
    let around = |text: &str| Excerpt::of(text, None, 0).unwrap().around;
    assert_eq!(around("pack Mine\nX..O\n"), Some(("pack Mine\n".to_owned(), String::new())));
    assert_eq!(around(&link("Mine", &[titled("A")])), None);
}

#[test]
fn titles_that_share_their_ends_survive() {
    let long = "é".repeat(100);
    let titles =
        ["aa", "aaa", "a", "", "aba", "ab", "è1è", "é2Ĩ", &long, &long, "Stage 9", "Stage 10"];
    let levels = titles.map(titled);
    assert_eq!(open(&link("", &levels)).unwrap().1, levels);
}

#[test]
fn fifteen_medium_levels_take_under_a_thousand_characters() {
    for &kind in Kind::ALL {
        let level = |seed| {
            let level = generate(kind, Difficulty::Medium, seed, None).unwrap();
            format!("{level}title Level {seed} (medium)").parse().unwrap()
        };
        let levels: Vec<Level> = (1..=15).map(|step| level(step * 65_521)).collect();
        let link = link("Fifteen medium levels", &levels);
        assert!(link.len() < 1000, "{}", link.len());
        assert_eq!(open(&link).unwrap().1, levels);
    }
}

#[test]
fn a_cut_or_changed_link_gives_no_level() {
    let whole = link("Two", &[titled("A"), titled("B")]);
    for end in whole.find('#').unwrap() + 2..whole.len() {
        let other = if whole[end..].starts_with('A') { "B" } else { "A" };
        for text in [&whole[..end], &[&whole[..end], other, &whole[end + 1..]].concat()] {
            assert_eq!(tumblewall::read(text).next().unwrap().unwrap_err().code(), "bad-link");
        }
    }
}

#[test]
fn a_pack_is_read_among_other_levels_and_takes_no_moves() {
    let pack = link("Two", &[titled("A"), titled("B")]);
    let text = format!("X..O\n\n{pack}&mode=watch&moves=RR and {pack}\n1 4\nX..O\n");
    assert_eq!(open(&text).unwrap().1, ["", "A", "B", "A", "B", ""].map(titled));
    let entries: Vec<_> = Reader::new(text.as_bytes().into(), None).collect();
    let options = |index: usize| entries[index].link.clone().unwrap();
    assert_eq!((options(1).moves, options(1).skipped), (None, vec!["moves".to_owned()]));
    assert_eq!((options(2).mode, entries[2].lines.clone()), (Some("watch"), 3..=3));
    assert_eq!(pack.parse::<Level>().unwrap_err().code(), "many-levels");
}

#[test]
fn a_pack_past_the_limits_is_refused_before_its_first_level() {
    let code = |count: u32, head: [u32; 3]| {
        let link = forged(&[vec![1, count], head.repeat(count as usize)].concat());
        tumblewall::read(&link).next().unwrap().unwrap_err().code()
    };
    // Within the limits, what is wrong is that no board follows.
    assert_eq!([code(10_000, [1, 1, 4]), code(10_001, [1, 1, 4])], ["bad-link", "too-large"]);
    assert_eq!([code(64, [1, 1000, 1000]), code(65, [1, 1000, 1000])], ["bad-link", "too-large"]);
    assert_eq!(code(2, [9, 1, 4]), "newer-link");
}
