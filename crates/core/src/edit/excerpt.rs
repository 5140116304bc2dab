//! One level of a document, cut out so that its text can be replaced.

use std::borrow::Cow;

use crate::import::{Entry, Reader, Settings};
use crate::own_text::pack_line;
use crate::registry::Draft;

/// `before`, any draft's text and `after` make a document whose formats can be detected, and in
/// which every other level is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Excerpt {
    pub before: String,
    /// A draft, in our text.
    pub text: String,
    pub after: String,
}

impl Excerpt {
    /// The level numbered `index`, from 0, if it is whole or only half-made.
    pub fn of(text: &str, settings: impl Into<Settings>, index: usize) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let all = entries(&text, settings);
        let entry = all.get(index)?;
        let draft = draft_of(entry)?.to_string();
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let (earlier, later) = (&all[..index], &all[index + 1..]);
        let heading = pack_line(all[0].pack.as_deref());
        if all.len() == 1 {
            return Some(Self { before: heading, text: draft, after: String::new() });
        }

        let before = lines.get(..entry.lines.start() - 1).unwrap_or_default().concat();
        let after = lines.get(*entry.lines.end()..).unwrap_or_default().concat();
        if reads_alike(&before, &after, earlier, later) {
            return Some(Self { before, text: draft, after });
        }
        // The others share a line with it, or cannot be read beside our text: they become ours too.
        let written = |other: &Entry| match draft_of(other) {
            Some(draft) => Some(draft.to_string()),
            None => Some(lines.get(other.lines.start() - 1..*other.lines.end())?.concat()),
        };
        let before: Option<String> =
            earlier.iter().map(|other| Some(written(other)? + "\n")).collect();
        let after: Option<String> =
            later.iter().map(|other| Some("\n".to_owned() + &written(other)?)).collect();
        let (before, after) = (heading + &before?, after?);
        reads_alike(&before, &after, earlier, later).then_some(Self { before, text: draft, after })
    }
}

fn entries(text: &str, settings: impl Into<Settings>) -> Vec<Entry> {
    Reader::new(Cow::Borrowed(text.as_bytes()), settings).collect()
}

/// A board with an open question is left out, since writing it as our text would settle that.
fn draft_of(entry: &Entry) -> Option<Draft> {
    match &entry.level {
        Ok(level) => Some(level.to_draft()),
        Err(error) => entry.draft.as_deref().cloned().filter(|draft| {
            draft.clone().validate().is_err_and(|flaw| flaw.error.code() == error.code())
                && error.questions().is_empty()
        }),
    }
}

/// Whether the other levels are read as before, with a level in our text between them.
fn reads_alike(before: &str, after: &str, earlier: &[Entry], later: &[Entry]) -> bool {
    const STAND_IN: &str = "1 4\nX..O\n";
    let stand_in = entries(STAND_IN, None);
    let again = entries(&[before, STAND_IN, after].concat(), None);
    again.iter().map(draft_of).eq(earlier.iter().chain(&stand_in).chain(later).map(draft_of))
}
