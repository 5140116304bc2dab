//! Levels and packs as links. `docs/links.md` specifies the formats, which must never change.

mod checksum;
mod head;
mod levels;
mod options;
mod pack;
mod search;

pub(crate) use levels::LinkedLevels;
pub use options::{LinkOptions, MODES};
pub use pack::PackWriter;
pub use search::{SearchOption, SearchOptions};

use crate::kit::bits::{BitReader, BitWriter, Linkable, damaged};
use crate::kit::error::Error;
use crate::kit::message::{Message, messages};
use crate::kit::moves::Move;
use crate::kit::puzzle::Puzzle;
use crate::kit::text::links::CHECKSUM_LENGTH;
use crate::registry::{Level, with_board};
use head::Head;

/// The public site, from the build setting `TUMBLEWALL_SITE`.
pub const SITE: &str = match option_env!("TUMBLEWALL_SITE") {
    Some(site) if !site.is_empty() => site,
    _ => "http://127.0.0.1:8642/",
};

/// The first character of a link, which is the version of its format.
const LEVEL: u8 = b'1';
const PACK: u8 = b'2';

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
    LinkOptions::default().link(level, base, mode, Some(moves))
}

impl LinkOptions {
    /// A link with these options, but for a mode and moves that are given. A challenge does not keep
    /// their moves, which would give its answer away.
    pub fn link(
        &self,
        level: &Level,
        base: &str,
        mode: Option<&str>,
        moves: Option<&[Move]>,
    ) -> String {
        let kept = self.moves.as_deref().filter(|_| mode != Some("play"));
        let moves = level.kind().spell(moves.or(kept).unwrap_or_default());
        let mut bits = BitWriter::default();
        Head::of(level).write(&mut bits);
        write_board(level, &mut bits);
        bits.text(level.title().unwrap_or(""));
        address(base, LEVEL, bits) + &options::write(mode.or(self.mode), &moves, &self.search)
    }
}

fn write_board(level: &Level, bits: &mut BitWriter) {
    with_board!(level, |board| board.draft().write_bits(bits));
}

fn address(base: &str, version: u8, bits: BitWriter) -> String {
    let base = base.split('#').next().unwrap_or(base);
    let body = format!("{}{}", char::from(version), bits.finish());
    format!("{base}#{body}{}", checksum::of(body.as_bytes()))
}

/// The levels and the options in a fragment, without its `#`.
pub(crate) fn read(fragment: &[u8]) -> Result<(LinkedLevels, LinkOptions), Error> {
    let mut parts = fragment.split(|&byte| byte == b'&');
    let sealed = parts.next().unwrap_or_default();
    let version = match sealed.first() {
        Some(&version @ (LEVEL | PACK)) => version,
        Some(&version) if version.is_ascii_digit() && version > PACK => {
            return Err(needs_newer(say::newer_version(char::from(version))));
        }
        _ => return Err(damaged()),
    };
    let (body, sum) = sealed.split_at(sealed.len().saturating_sub(CHECKSUM_LENGTH));
    if body.is_empty() || checksum::of(body).as_bytes() != sum {
        return Err(damaged());
    }

    let bits = BitReader::new(body[1..].to_vec());
    if version == LEVEL {
        return Ok((LinkedLevels::of_one(bits)?, options::read(parts)?));
    }
    let (levels, mut options) = (LinkedLevels::of_pack(bits)?, options::read(parts)?);
    // They could be for any of its levels.
    if options.moves.take().is_some() {
        options.skipped.push("moves".to_owned());
    }
    options.skip_search();
    Ok((levels, options))
}

fn needs_newer(message: Message) -> Error {
    Error::new("newer-link", message).with_help(say::update_tumblewall())
}

messages! {
    lean {
        newer_version(version: text) =
            "this link is of version {version}, and needs a newer Tumblewall";
        update_tumblewall() =
            "update Tumblewall or reload the page; if that fails, the link may be damaged";
    }
}
