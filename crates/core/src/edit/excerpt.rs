//! One level of a document, cut out so that its text can be replaced.

use std::borrow::Cow;

use crate::import::{Entry, Reader, Settings};

/// Any draft's text, with what is `around` this one, makes a document whose formats can be detected, and in
/// which all but this level is as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Excerpt {
    /// A draft, in our text.
    pub text: String,
    /// The text before and after it. `None` where our text cannot stand in the level's place, as in a program.
    pub around: Option<(String, String)>,
}

impl Excerpt {
    /// The level numbered `index`, from 0, if it is whole or only half-made.
    pub fn of(text: &str, settings: impl Into<Settings>, index: usize) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let all = entries(&text, settings);
        let entry = all.get(index)?;
        let draft = entry.to_draft()?.to_string();
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let (above, rest) = lines.split_at(lines.len().min(entry.lines.start() - 1));
        let (own, below) = rest.split_at(rest.len().min(entry.lines.clone().count()));
        let comments = own.iter().filter(|line| line.trim_start().starts_with("//"));
        let before: String = above.iter().chain(comments).copied().collect();
        let after = below.concat();
        let fits = !entry.shares_lines && reads_alike(&before, &after, &all, index);
        Some(Self { text: draft, around: fits.then_some((before, after)) })
    }
}

fn entries(text: &str, settings: impl Into<Settings>) -> Vec<Entry> {
    Reader::new(Cow::Borrowed(text.as_bytes()), settings).collect()
}

/// Whether the pack's name and the other levels are read as before, with our text in one's place.
fn reads_alike(before: &str, after: &str, all: &[Entry], index: usize) -> bool {
    const STAND_IN: &str = "1 4\nX..O\n";
    let stand_in = entries(STAND_IN, None);
    let again = entries(&[before, STAND_IN, after].concat(), None);
    let wanted = all[..index].iter().chain(&stand_in).chain(&all[index + 1..]);
    again.iter().map(Entry::to_draft).eq(wanted.map(Entry::to_draft))
        && again[0].pack == all[0].pack
}
