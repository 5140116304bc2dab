//! A small set of claims, by which a route is passed over quickly.

/// A set of claims, as a bit for each of the first few that were blamed. It leaves the others out.
#[derive(Clone, Copy, Default)]
pub struct Marks([u64; 3]);

/// Past the last bit of [`Marks`].
pub const UNMARKED: u8 = 192;

impl Marks {
    #[inline]
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |outside, (own, other)| outside | own & !other) == 0
    }

    /// `None` for a claim that has no mark.
    #[inline]
    pub fn has(&self, mark: u8) -> Option<bool> {
        Some(self.0.get(usize::from(mark / 64))? >> (mark % 64) & 1 == 1)
    }

    #[inline]
    pub fn set(&mut self, mark: u8, is_in: bool) {
        if let Some(word) = self.0.get_mut(usize::from(mark / 64)) {
            *word = *word & !(1 << (mark % 64)) | u64::from(is_in) << (mark % 64);
        }
    }
}
