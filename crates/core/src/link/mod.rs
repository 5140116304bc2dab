//! Levels as links. `docs/links.md` specifies the format, which must never change.

mod bits;
mod checksum;
mod options;

pub(crate) use bits::{BitReader, BitWriter, Code};
pub use options::{LinkOptions, MODES};

use crate::draft::{Draft, Plan};
use crate::error::Error;
use crate::level::{Board, Level};
use crate::moves::Move;
use crate::{bloxorz, walls};

/// The public site, from the build setting `TUMBLEWALL_SITE`.
pub const SITE: &str = match option_env!("TUMBLEWALL_SITE") {
    Some(site) if !site.is_empty() => site,
    _ => "http://127.0.0.1:8642/",
};

const VERSION: u8 = b'1';
const BLOXORZ: u32 = 1;
const WALLS: u32 = 2;

impl Level {
    /// A link that holds the whole level, and opens it on the Tumblewall site.
    ///
    /// Only the part after the `#` matters: it opens on any copy of the site, and
    /// [`read`](crate::read) and [`parse`](str::parse) accept it.
    ///
    /// ```
    /// let level: tumblewall::Level = "X..O".parse()?;
    /// assert_eq!(level.to_link().parse(), Ok(level));
    /// # Ok::<(), tumblewall::Error>(())
    /// ```
    pub fn to_link(&self) -> String {
        write(self, SITE, None, &[])
    }
}

/// A link to a level on the site at `base`. `mode` is one of [`MODES`].
pub fn write(level: &Level, base: &str, mode: Option<&str>, moves: &[Move]) -> String {
    let mut bits = BitWriter::default();
    match level.board() {
        Board::Bloxorz(board) => {
            bits.number(BLOXORZ);
            bloxorz::link::write(board.draft(), &mut bits);
        }
        Board::Walls(maze) => {
            bits.number(WALLS);
            walls::link::write(maze.draft(), &mut bits);
        }
    }
    bits.text(level.title().unwrap_or(""));

    let mut body = String::from(char::from(VERSION));
    body += &bits.finish();
    let base = base.split('#').next().unwrap_or(base);
    let options = options::write(mode, &level.kind().spell(moves));
    format!("{base}#{body}{}{options}", checksum::of(body.as_bytes()))
}

/// The fragment of a word that is a link.
pub(crate) fn fragment_in(word: &[u8]) -> Option<&[u8]> {
    let hash = word.iter().position(|&byte| byte == b'#')?;
    let (address, mut fragment) = (&word[..hash], without_markup(&word[hash + 1..]));
    // A link ends in a letter or digit, so what follows is the punctuation of its sentence.
    while let [rest @ .., b'.' | b',' | b';' | b':' | b'!' | b'?' | b'\'' | b'`'] = fragment {
        fragment = rest;
    }
    let level = fragment.split(|&byte| byte == b'&').next().unwrap_or_default();
    let has_version = level.first().is_none_or(u8::is_ascii_digit);
    let has_shape = level.len() > checksum::LENGTH
        && level.iter().all(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    // After an address, one sign is enough: the other may be what was damaged.
    let has_scheme = address.windows(3).any(|three| three == b"://");
    // But `#sample-input` is a place on some other page.
    let is_coded = has_shape && level.iter().any(u8::is_ascii_uppercase);
    ((has_version && has_shape) || (has_scheme && (has_version || is_coded))).then_some(fragment)
}

/// Cuts off the Markdown, HTML or unspaced prose that follows a fragment, unless that would lose
/// another link.
fn without_markup(text: &[u8]) -> &[u8] {
    // Moves may be arrows.
    let mut in_options = false;
    let end = text.iter().position(|&byte| {
        in_options |= byte == b'&';
        matches!(byte, b'"' | b'<' | b'>' | b'[' | b']' | b')' | b'*')
            || !(byte.is_ascii() || in_options)
    });
    let (fragment, rest) = text.split_at(end.unwrap_or(text.len()));
    let mut others = rest.split(|&byte| byte == b'#').skip(1);
    if others.all(|other| other.starts_with(fragment)) { fragment } else { text }
}

/// The level and the options in a fragment, without its `#`.
pub(crate) fn read(fragment: &[u8]) -> Result<(Level, LinkOptions), Error> {
    let mut parts = fragment.split(|&byte| byte == b'&');
    let sealed = parts.next().unwrap_or_default();
    match sealed.first() {
        Some(&VERSION) => {}
        Some(&version) if version.is_ascii_digit() && version > VERSION => {
            return Err(needs_newer(&format!("is of version {}", char::from(version))));
        }
        _ => return Err(damaged()),
    }
    let (body, sum) = sealed.split_at(sealed.len().saturating_sub(checksum::LENGTH));
    if body.is_empty() || checksum::of(body).as_bytes() != sum {
        return Err(damaged());
    }

    let mut bits = BitReader::new(&body[1..]);
    let plan = match bits.number()? {
        BLOXORZ => Plan::Bloxorz(bloxorz::link::read(&mut bits)?),
        WALLS => Plan::Walls(walls::link::read(&mut bits)?),
        _ => return Err(needs_newer("holds a puzzle that is not known here")),
    };
    let title = Some(bits.text()?);
    bits.finish()?;
    let level = Draft { title, plan }.validate().map_err(|flaw| flaw.error)?;
    Ok((level, options::read(parts)?))
}

pub(crate) fn damaged() -> Error {
    Error::new("bad-link", "this link is cut short or has a changed character")
        .with_help("copy the whole of it again, or ask for the level as a file")
}

fn needs_newer(because: &str) -> Error {
    Error::new("newer-link", format!("this link {because}, and needs a newer Tumblewall"))
        .with_help("update Tumblewall or reload the page; if that fails, the link may be damaged")
}
