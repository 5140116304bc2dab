//! The sets of letters in which programs print moves. An answer keeps to one, so `End` is no answer.

/// Each alphabet's letters, in the order of preference where several fit. The third is that of words
/// and arrows, and the last has `S` for a swap.
const LETTERS: [&str; 5] = ["udlr", "nsew", "", "wasd", "udlrs"];

/// A set of alphabets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabets(u8);

impl Alphabets {
    pub const ALL: Self = Self(0b11111);
    pub const WASD: Self = Self(0b1000);
    pub const WORDS: Self = Self(0b100);

    /// Those that have this small letter.
    pub fn with(letter: char) -> Self {
        let bit = |index: usize| u8::from(LETTERS[index].contains(letter)) << index;
        Self((0..LETTERS.len()).map(bit).sum())
    }

    pub fn shared(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|both| both.0 != 0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The one alphabet that fits the most of these answers.
    pub fn commonest(answers: &[Self]) -> Self {
        let each = (0..LETTERS.len()).rev().map(|index| Self(1 << index));
        let fitted = |&alphabet: &Self| answers.iter().filter(|it| it.meets(alphabet)).count();
        each.max_by_key(fitted).unwrap_or(Self::WORDS)
    }
}

pub fn from_wasd(text: &str) -> String {
    let usual = |letter: char| match letter.to_ascii_lowercase() {
        'w' => 'U',
        'a' => 'L',
        's' => 'D',
        'd' => 'R',
        _ => letter,
    };
    text.chars().map(usual).collect()
}
