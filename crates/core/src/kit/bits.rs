//! A stream of bits, six to a character, and the few kinds of value that links hold.

use crate::kit::error::Error;
use crate::kit::flaw::check_size;
use crate::kit::grid::{Cell, Size};
use crate::kit::message::messages;

/// A draft as the bits of a link. `docs/links.md` specifies them, and they must never change.
pub trait Linkable: Sized {
    /// What tells this puzzle from the others in a link.
    const NUMBER: u32;

    /// All but the size. The draft is a valid level's.
    fn write_bits(&self, bits: &mut BitWriter);

    fn read_bits(bits: &mut BitReader, size: Size) -> Result<Self, Error>;
}

pub fn damaged() -> Error {
    Error::new("bad-link", say::link_damaged()).with_help(say::copy_link_again())
}

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// For each byte, its place in the alphabet, or else a greater number.
const SEXTETS: [u8; 256] = {
    let (mut sextets, mut sextet) = ([u8::MAX; 256], 0);
    while sextet < ALPHABET.len() {
        sextets[ALPHABET[sextet] as usize] = sextet as u8;
        sextet += 1;
    }
    sextets
};

/// The most bits in the code of a value.
const LONGEST_CODE: u32 = 8;

/// A type whose values have a prefix code.
pub trait Coded: Copy + Eq + 'static {
    const ALL: &[Self];

    /// Its bits, and their number.
    fn code(self) -> (u32, u32);
}

impl Coded for bool {
    const ALL: &[Self] = &[false, true];

    fn code(self) -> (u32, u32) {
        (self.into(), 1)
    }
}

/// The bits that tell apart this many choices.
const fn width(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

#[derive(Default)]
pub struct BitWriter {
    sextets: Vec<u8>,
    /// The lowest `held` bits of this come next. They are fewer than six.
    last: u64,
    held: u32,
}

impl BitWriter {
    /// The highest bit first. The value has no more bits than that.
    pub fn bits(&mut self, value: u32, count: u32) {
        (self.last, self.held) = (self.last << count | u64::from(value), self.held + count);
        while self.held >= 6 {
            self.held -= 6;
            self.sextets.push((self.last >> self.held) as u8 & 63);
        }
    }

    /// A number from 1 up, in Elias's gamma code.
    pub fn number(&mut self, value: u32) {
        self.bits(0, value.ilog2());
        self.bits(value, value.ilog2() + 1);
    }

    pub fn choice(&mut self, index: usize, choices: usize) {
        self.bits(index as u32, width(choices));
    }

    pub fn size(&mut self, size: Size) {
        self.number(size.rows);
        self.number(size.columns);
    }

    pub fn cell(&mut self, cell: Cell, size: Size) {
        self.choice(size.index(cell), size.area());
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32 + 1);
        for &byte in bytes {
            self.bits(byte.into(), 8);
        }
    }

    pub fn append(&mut self, other: &Self) {
        other.sextets.iter().for_each(|&sextet| self.bits(sextet.into(), 6));
        self.bits(other.last as u32 & ((1 << other.held) - 1), other.held);
    }

    /// Values one by one, or as runs where that is shorter.
    pub fn sequence<T: Coded>(&mut self, values: &[T]) {
        let runs = || values.chunk_by(T::eq).map(|run| (run[0].code(), run.len() as u32));
        let plain: u32 = runs().map(|((_, count), length)| count * length).sum();
        let packed: u32 = runs().map(|((_, count), length)| count + 2 * length.ilog2() + 1).sum();
        self.bits((packed < plain).into(), 1);
        for ((bits, count), length) in runs() {
            if packed < plain {
                self.bits(bits, count);
                self.number(length);
            } else {
                (0..length).for_each(|_| self.bits(bits, count));
            }
        }
    }

    pub fn finish(mut self) -> String {
        self.bits(0, (6 - self.held) % 6);
        self.sextets.iter().map(|&sextet| char::from(ALPHABET[usize::from(sextet)])).collect()
    }
}

/// Reads what [`BitWriter`] wrote. Nothing is allocated for a size before it is checked.
pub struct BitReader {
    characters: Vec<u8>,
    taken: usize,
    /// The bits of the characters taken that are still unread, from its highest, and their number.
    ahead: u64,
    unread: u32,
}

impl BitReader {
    pub const fn new(characters: Vec<u8>) -> Self {
        Self { characters, taken: 0, ahead: 0, unread: 0 }
    }

    /// The next 32 bits. They are zeros past the end, or past a character that is not of a link.
    #[inline]
    fn peek(&mut self) -> u32 {
        if self.unread < u32::BITS {
            self.take_characters();
        }
        (self.ahead >> u32::BITS) as u32
    }

    fn take_characters(&mut self) {
        while self.unread <= u64::BITS - 6
            && let Some(&character) = self.characters.get(self.taken)
            && let sextet @ ..64 = SEXTETS[usize::from(character)]
        {
            (self.taken, self.unread) = (self.taken + 1, self.unread + 6);
            self.ahead |= u64::from(sextet) << (u64::BITS - self.unread);
        }
    }

    #[inline]
    pub fn bits(&mut self, count: u32) -> Result<u32, Error> {
        let value = u64::from(self.peek()) >> (u32::BITS - count);
        self.unread = self.unread.checked_sub(count).ok_or_else(damaged)?;
        self.ahead <<= count;
        Ok(value as u32)
    }

    pub fn number(&mut self) -> Result<u32, Error> {
        let zeros = self.peek().leading_zeros();
        if zeros == u32::BITS {
            return Err(damaged());
        }
        self.bits(zeros)?;
        self.bits(zeros + 1)
    }

    pub fn choice(&mut self, choices: usize) -> Result<usize, Error> {
        Some(self.bits(width(choices))? as usize)
            .filter(|&index| index < choices)
            .ok_or_else(damaged)
    }

    pub fn size(&mut self, longest_side: u32) -> Result<Size, Error> {
        let size = Size::new(self.number()?, self.number()?);
        check_size(size, longest_side).map_err(|flaw| flaw.error)?;
        Ok(size)
    }

    pub fn cell(&mut self, size: Size) -> Result<Cell, Error> {
        Ok(size.cell(self.choice(size.area())?))
    }

    pub fn text(&mut self) -> Result<String, Error> {
        String::from_utf8(self.bytes()?).map_err(|_| damaged())
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        for _ in 1..self.number()? {
            bytes.push(self.bits(8)? as u8);
        }
        Ok(bytes)
    }

    pub fn sequence<T: Coded>(&mut self, length: usize) -> Result<Vec<T>, Error> {
        let packed = self.bits(1)? == 1;
        // For each byte, the value whose code it begins with, and that code's length.
        let mut starting = [None; 1 << LONGEST_CODE];
        for &value in T::ALL {
            let (code, count) = value.code();
            let spare = LONGEST_CODE - count;
            starting[(code as usize) << spare..][..1 << spare].fill(Some((value, count as u8)));
        }
        let (mut values, mut done) = (vec![T::ALL[0]; length], 0);
        while done < length {
            // As many values as are sure to lie in these bits, or the one that begins a run.
            let (ahead, mut used) = (self.peek(), 0);
            let value = loop {
                let byte = ahead << used >> (u32::BITS - LONGEST_CODE);
                let (value, count) = starting[byte as usize].ok_or_else(damaged)?;
                used += u32::from(count);
                if packed || used > u32::BITS - LONGEST_CODE || done + 1 == length {
                    break value;
                }
                values[done] = value;
                done += 1;
            };
            self.bits(used)?;
            let run = if packed { self.number()? as usize } else { 1 };
            values[done..].get_mut(..run).ok_or_else(damaged)?.fill(value);
            done += run;
        }
        Ok(values)
    }

    /// Checks that only padding is left.
    pub fn finish(&mut self) -> Result<(), Error> {
        if self.peek() == 0 && self.unread < 6 && self.taken == self.characters.len() {
            Ok(())
        } else {
            Err(damaged())
        }
    }
}

messages! {
    lean {
        link_damaged() = "this link is cut short or has a changed character";
        copy_link_again() = "copy the whole of it again, or ask for the level as a file";
    }
}
