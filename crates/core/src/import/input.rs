//! The bytes of an input that are still to be read.

use std::borrow::Cow;

use crate::kit::limits::INPUT_BYTES;

/// Fills a buffer with the next bytes and gives their number, which is 0 only at the end.
pub type Source<'a> = Box<dyn FnMut(&mut [u8]) -> usize + Send + 'a>;

/// How much is asked of a source beyond what is needed.
const READ_AHEAD: usize = 32 << 10;

/// Below this many bytes, no more is waited for than has come, so that a level typed at a terminal is
/// answered as soon as the next begins.
const SMALL: usize = 4096;

pub struct Input<'a> {
    /// Only `start..end` is still to be read. The rest is room that is kept for the next read.
    buffer: Cow<'a, [u8]>,
    start: usize,
    end: usize,
    /// `None` once it has ended.
    source: Option<Source<'a>>,
    received: usize,
}

impl<'a> Input<'a> {
    pub fn whole(bytes: Cow<'a, [u8]>) -> Self {
        Self { start: 0, end: bytes.len(), source: None, received: bytes.len(), buffer: bytes }
    }

    pub fn streaming(source: Source<'a>) -> Self {
        Self { source: Some(source), ..Self::whole(Cow::Owned(Vec::new())) }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub const fn consume(&mut self, count: usize) {
        self.start += count;
    }

    pub const fn is_complete(&self) -> bool {
        self.source.is_none()
    }

    pub const fn set_over_limit(&mut self) {
        self.received = INPUT_BYTES + 1;
    }

    pub const fn is_over_limit(&self) -> bool {
        self.received > INPUT_BYTES
    }

    /// Reads until it holds twice as much, so that trying a level again and again takes linear time.
    pub fn grow(&mut self) {
        let buffer = self.buffer.to_mut();
        buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let wanted = if self.end < SMALL { self.end + 1 } else { 2 * self.end };
        buffer.resize(buffer.len().max(wanted.min(INPUT_BYTES) + READ_AHEAD), 0);
        while let Some(source) =
            self.source.as_mut().filter(|_| self.end < wanted && self.received <= INPUT_BYTES)
        {
            let count = source(&mut buffer[self.end..]);
            (self.end, self.received) = (self.end + count, self.received + count);
            if count == 0 {
                self.source = None;
            }
        }
    }
}
