//! The strict parser: a maze exactly as programs write it.
#![expect(clippy::needless_bitwise_bool, reason = "a branch here cannot be predicted")]

use crate::kit::grid::Grid;
use crate::kit::limits::MAZE_SIDE;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::numbers::{Header, Numbers};
use crate::walls::Draft;

/// Bytes that are decoded together.
const BLOCK: usize = 256;

/// Marks a number's value, at the place of its last digit.
const LAST: u8 = 0x80;

/// Passes the cells under a header, up to the last line break.
pub fn grid(cursor: &mut Cursor, header: Header) -> Option<Draft> {
    let (start, size) = super::header(header.numbers, header.count);
    let area = size.area();
    if size.rows.max(size.columns) > MAZE_SIDE || area == 0 {
        return None;
    }
    // Four digits above rows of another width than they give are a grid of digits, not a header.
    let is_four_digits = header.count == 4 && header.length == "1 2 3 4".len();
    if !cursor.rest().first()?.is_ascii_digit()
        || (is_four_digits && size.columns != 4 && Numbers::at(*cursor).count == 4)
    {
        return None;
    }
    if cursor.rest().len() < 2 * area {
        return None;
    }
    let (bytes, mut at, mut sums) = (cursor.rest(), 0, Vec::with_capacity(area));
    while area - sums.len() > BLOCK / 2
        && let Some(block) = bytes[at..].first_chunk()
        && let Some(done) = push_block(&mut sums, block)
    {
        at += done;
    }
    while sums.len() < area {
        while is_gap(*bytes.get(at)?) {
            at += 1;
        }
        let (sum, length) = short_number(&bytes[at..]).or_else(|| any_number(&bytes[at..]))?;
        sums.push(sum);
        at += length + 1;
    }
    cursor.at += at - 1;
    cursor.peek().is_none().then(|| Draft { walls: Grid::new(size, sums), start })
}

/// A number below 20 and its length. Whether it has one digit or two cannot be predicted, so
/// nothing branches on it.
fn short_number(bytes: &[u8]) -> Option<(u8, usize)> {
    let &[first, second, third] = bytes.first_chunk()?;
    let is_long = second.is_ascii_digit();
    let (last, next) = if is_long { (second, third) } else { (first, second) };
    (last.is_ascii_digit() & is_gap(next) & (!is_long | (first == b'1')))
        .then(|| (last - b'0' + 10 * u8::from(is_long), 1 + usize::from(is_long)))
}

/// For the last cell of a text, and the larger numbers that only a draft has.
#[cold]
fn any_number(bytes: &[u8]) -> Option<(u8, usize)> {
    let length = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
    let number = str::from_utf8(&bytes[..length]).ok()?.parse().ok()?;
    is_gap(bytes[length]).then_some((number, length))
}

const fn is_gap(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r')
}

/// Decodes the numbers in a block that does not begin inside one, and gives the bytes that are done
/// with. No loop here branches on the text, and the first vectorises.
fn push_block(sums: &mut Vec<u8>, block: &[u8; BLOCK + 1]) -> Option<usize> {
    let mut padded = [b' '; BLOCK + 2];
    padded[1..].copy_from_slice(block);
    let (mut marked, mut faults) = ([0; BLOCK], 0);
    for index in 0..BLOCK {
        let [before, byte, after] = [padded[index], padded[index + 1], padded[index + 2]];
        let is_digit = byte.is_ascii_digit();
        let (is_first, is_last) = (!before.is_ascii_digit(), !after.is_ascii_digit());
        let is_tens = (byte == b'1') & is_first;
        faults |= u8::from(!(is_gap(byte) | (is_digit & (is_last | is_tens))));
        let value = (byte & 15) + if is_first { LAST } else { LAST + 10 };
        marked[index] = if is_digit & is_last { value } else { 0 };
    }
    // Every byte is written, but only a number's last digit moves the count on. At most one of two
    // neighbours is a last digit, so they are taken in pairs.
    let mut pairs = [0_u16; BLOCK / 2];
    for (pair, &marked) in pairs.iter_mut().zip(marked.as_chunks().0) {
        let both = u16::from_le_bytes(marked);
        *pair = (both | both >> 8) & 0xff;
    }
    let (mut found, mut count) = ([0; 256], 0_u8);
    for pair in pairs {
        found[usize::from(count)] = pair as u8;
        count = count.wrapping_add((pair >> 7) as u8);
    }
    (faults == 0).then_some(())?;
    sums.extend(found[..usize::from(count)].iter().map(|value| value & !LAST));
    let is_split = block[BLOCK - 1].is_ascii_digit() & block[BLOCK].is_ascii_digit();
    Some(BLOCK - usize::from(is_split))
}
