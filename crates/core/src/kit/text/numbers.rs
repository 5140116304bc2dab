//! Lines of numbers.

use super::cursor::Cursor;

/// The numbers in a maze of the judge's size, with its header. No more are ever counted.
pub const JUDGE_NUMBERS: usize = 26;

/// What spreadsheets, tables and source code put between values.
pub const fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|' | '"' | '\'' | '`')
        || matches!(character, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Passes the next word on this line, if it is a number.
pub fn take_number(cursor: &mut Cursor) -> Option<u32> {
    let mut next = cursor.after(is_separator);
    let number = next.take_digits().filter(|_| next.peek().is_none_or(is_separator))?;
    *cursor = next;
    Some(number)
}

/// The numbers that come next on one line.
#[derive(Default)]
pub struct Numbers {
    pub first: [u32; 4],
    pub count: usize,
    pub largest: u32,
    /// Whether nothing follows them on the line.
    pub fill_line: bool,
}

impl Numbers {
    pub fn at(mut cursor: Cursor) -> Self {
        let mut numbers = Self::default();
        while numbers.count < JUDGE_NUMBERS
            && let Some(number) = take_number(&mut cursor)
        {
            if let Some(slot) = numbers.first.get_mut(numbers.count) {
                *slot = number;
            }
            numbers.count += 1;
            numbers.largest = numbers.largest.max(number);
        }
        numbers.fill_line = cursor.after(is_separator).peek().is_none();
        numbers
    }

    /// None, unless a digit is next. Asking this of every word in a line takes linear time.
    pub fn at_word(cursor: Cursor) -> Self {
        let is_number = cursor.peek().is_some_and(|first| first.is_ascii_digit());
        if is_number { Self::at(cursor) } else { Self::default() }
    }

    pub const fn are_header(&self) -> bool {
        self.fill_line && matches!(self.count, 2 | 4)
    }

    pub const fn are_zeros(&self) -> bool {
        self.count >= 2 && self.largest == 0
    }
}

/// The cursor after this many numbers, which are known to be there.
pub fn after_numbers(mut cursor: Cursor, count: usize) -> Cursor {
    for _ in 0..count {
        take_number(&mut cursor);
    }
    cursor
}

/// A header exactly as programs write it: two or four numbers, and a line break.
#[derive(Clone, Copy)]
pub struct Header {
    pub numbers: [u32; 4],
    pub count: usize,
    /// In bytes, without the line break.
    pub length: usize,
}

impl Header {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn at(cursor: Cursor) -> Option<Self> {
        let (mut numbers, mut count, mut number, mut digits) = ([0; 4], 0, 0, 0);
        for (length, &byte) in cursor.rest().iter().enumerate() {
            match byte {
                b'0'..=b'9' if digits < 9 => {
                    (number, digits) = (number * 10 + u32::from(byte - b'0'), digits + 1);
                }
                b' ' if digits > 0 && count < 3 => {
                    numbers[count] = number;
                    (count, number, digits) = (count + 1, 0, 0);
                }
                b'\n' | b'\r' if digits > 0 && count % 2 == 1 => {
                    numbers[count] = number;
                    return Some(Self { numbers, count: count + 1, length });
                }
                _ => break,
            }
        }
        None
    }
}
