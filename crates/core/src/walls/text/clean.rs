//! The quick way through a maze that is written exactly as programs write it.
#![expect(clippy::needless_bitwise_bool, reason = "a branch here cannot be predicted")]

use crate::grid::Grid;
use crate::limits::MAZE_SIDE;
use crate::text::cursor::Cursor;
use crate::walls::Draft;

/// Bytes that are decoded together.
const BLOCK: usize = 256;

/// Marks a number's value, at the place of its last digit.
const LAST: u8 = 0x80;

/// Passes the cells under a header, up to the last line break.
pub fn take_clean(cursor: &mut Cursor, header: [u32; 4], count: usize) -> Option<Draft> {
    let (start, size) = super::header(header, count);
    let area = size.area();
    if size.rows.max(size.columns) > MAZE_SIDE || area == 0 {
        return None;
    }
    cursor.expect(3 * area + 64);
    if cursor.has_run_out() || cursor.bytes(area).len() < area {
        return None;
    }
    let (bytes, mut at, mut sums) = (cursor.rest(), 0, Vec::with_capacity(area));
    while area - sums.len() > BLOCK / 2
        && let Some(block) = bytes[at..].first_chunk()
    {
        at += push_block(&mut sums, block)?;
    }
    while sums.len() < area {
        while is_gap(*bytes.get(at)?) {
            at += 1;
        }
        let &[first, second, third] = bytes[at..].first_chunk()?;
        // Whether a number has one digit or two cannot be predicted, so nothing branches on it.
        let is_long = second.is_ascii_digit();
        let (last, next) = if is_long { (second, third) } else { (first, second) };
        if !(last.is_ascii_digit() & is_gap(next) & (!is_long | (first == b'1'))) {
            return None;
        }
        sums.push(last - b'0' + 10 * u8::from(is_long));
        at += 2 + usize::from(is_long);
    }
    cursor.at += at - 1;
    cursor.peek().is_none().then(|| Draft { walls: Grid::new(size, sums), start })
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
    sums.extend(found[..usize::from(count)].iter().map(|value| value & !LAST));
    let is_split = block[BLOCK - 1].is_ascii_digit() & block[BLOCK].is_ascii_digit();
    (faults == 0).then_some(BLOCK - usize::from(is_split))
}
