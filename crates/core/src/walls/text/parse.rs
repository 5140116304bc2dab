//! The strict parser: a maze exactly as programs write it.

use wide::{CmpEq, CmpGt, CmpLt, i8x16};

use crate::kit::grid::Grid;
use crate::kit::limits::MAZE_SIDE;
use crate::kit::text::cursor::Cursor;
use crate::kit::text::numbers::{Header, Numbers};
use crate::walls::Draft;

/// Bytes that are decoded together, with a bit for each.
const BLOCK: usize = 64;

const GAPS: [u8; 3] = *b" \n\r";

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
    while sums.len() < area {
        let block = bytes[at..].first_chunk().and_then(|block| push_block(&mut sums, area, block));
        at += block.or_else(|| push_number(&mut sums, &bytes[at..]))?;
    }
    cursor.at += at;
    (cursor.is_before_numbers() || cursor.peek().is_none())
        .then(|| Draft { walls: Grid::new(size, sums), start })
}

/// Decodes the numbers below 20 that a block begins with, until there are `most` in all. Gives where
/// the last one ends, if there is any. Their lengths cannot be predicted, so nothing branches on them.
fn push_block(sums: &mut Vec<u8>, most: usize, block: &[u8; BLOCK]) -> Option<usize> {
    let (mut digits, mut gaps, mut tens) = (0, 0, 0);
    for (place, bytes) in (0..).step_by(16).zip(block.as_chunks().0) {
        let bytes = i8x16::new(bytes.map(u8::cast_signed));
        let bits = |lanes: i8x16| (lanes.move_mask() as u64) << place;
        let each = |byte: u8| i8x16::splat(byte.cast_signed());
        let is = |byte| bytes.cmp_eq(each(byte));
        digits |= bits(bytes.cmp_gt(each(b'0' - 1)) & bytes.cmp_lt(each(b'9' + 1)));
        gaps |= bits(GAPS.into_iter().fold(i8x16::ZERO, |any, gap| any | is(gap)));
        tens |= bits(is(b'1'));
    }
    tens &= digits >> 1 & !(digits << 1);
    let faults: u64 = !(gaps | tens | digits & gaps >> 1);
    let before_faults = !faults & faults.wrapping_sub(1);
    let mut ends = digits & !tens & before_faults;
    let (count, mut last) = ((ends.count_ones() as usize).min(most - sums.len()), 0);
    let mut values = block.map(|byte| byte & 15);
    for (value, &before) in values[1..].iter_mut().zip(block) {
        *value += if before == b'1' { 10 } else { 0 };
    }
    sums.extend((0..count).map(|_| {
        (last, ends) = (ends.trailing_zeros() as usize, ends & (ends - 1));
        values[last % BLOCK]
    }));
    (count > 0).then_some(last + 1)
}

/// For the last cells of a text, and the larger numbers that only a draft has.
#[cold]
fn push_number(sums: &mut Vec<u8>, bytes: &[u8]) -> Option<usize> {
    let start = bytes.iter().position(|byte| !GAPS.contains(byte))?;
    let end = start + bytes[start..].iter().position(|byte| !byte.is_ascii_digit())?;
    sums.push(str::from_utf8(&bytes[start..end]).ok()?.parse().ok()?);
    GAPS.contains(&bytes[end]).then_some(end)
}
