//! Errors, warnings and notes, on standard error.

use std::fmt::Write as _;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use tumblewall::Error;
use tumblewall::internal::text::Offer;
use tumblewall::internal::{Message, Place, Topic};

use crate::progress;

/// What ends a run early: bad input, or a file that cannot be used.
pub struct Problem {
    error: Error,
    input: Option<String>,
    /// For an error about a whole level, which has no place of its own.
    line: Option<usize>,
    /// Legends that would settle what the error leaves open.
    offers: Vec<Offer>,
}

impl Problem {
    pub fn new(message: String) -> Self {
        Error::new("command-line", Message::verbatim(message)).into()
    }

    pub fn in_input(error: Error, name: &str) -> Self {
        Self { error, input: Some(name.to_owned()), line: None, offers: Vec::new() }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn with_help(self, help: &str) -> Self {
        Self { error: self.error.with_help(Message::verbatim(help)), ..self }
    }

    pub fn offering(self, offers: Vec<Offer>) -> Self {
        Self { offers, ..self }
    }

    pub fn report(&self) {
        self.report_error();
        self.report_offers();
    }

    fn report_offers(&self) {
        let Some(first) = self.offers.first() else { return };
        let mut text = String::from(match self.offers.len() {
            1 => "this legend may fit. It is a guess, so check each meaning:",
            _ => "one of these legends may fit. They are guesses, so check each meaning:",
        });
        for Offer { legend, differences, .. } in &self.offers {
            let quoted = printable(&legend.to_string()).replace('\'', r"'\''");
            _ = write!(text, "\n  --legend '{quoted}'");
            if !differences.is_empty() {
                let differences: Vec<_> = differences.iter().map(ToString::to_string).collect();
                _ = write!(text, "\n      where {}", printable(&differences.join(", and ")));
            }
        }
        let has =
            |topics: &[Topic]| first.questions.iter().any(|each| topics.contains(&each.about));
        if has(&[Topic::Symbol, Topic::Word, Topic::Leftover]) {
            text += "\nPut a meaning for each `?`: `--help` lists them.";
        }
        if has(&[Topic::Start]) {
            text += "\nIf no symbol is the start, add --start ROW,COLUMN.";
        }
        if has(&[Topic::Wiring]) {
            text += "\nSome wiring cannot be read. Write `switch` and `split` lines below the grid, or draw it in the page.";
        }
        show(&render(Group::with_title(Level::HELP.secondary_title(text))));
    }

    fn report_error(&self) {
        let Self { error, input, line, .. } = self;
        let title = Group::with_title(Level::ERROR.primary_title(printable(error.message())));
        let (name, help) = (input.as_deref().map(printable), error.help().map(printable));
        if let (Some(name), Some(place)) = (&name, error.place()) {
            return show(&render_at(title, name, place, help));
        }
        let origin = name.map(Origin::path).map(|origin| match *line {
            Some(line) => origin.line(line).char_column(1),
            None => origin,
        });
        show(&render(title.elements(origin).elements(help.map(|help| Level::HELP.message(help)))));
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { error, input: None, line: None, offers: Vec::new() }
    }
}

pub fn warn(message: &str, help: &str) {
    let title = Level::WARNING.primary_title(printable(message));
    show(&render(title.element(Level::HELP.message(printable(help)))));
}

pub fn note(message: &str) {
    show(&render(Group::with_title(Level::NOTE.primary_title(printable(message)))));
}

fn render_at(title: Group<'_>, name: &str, place: &Place, help: Option<String>) -> String {
    let Place { line, column, excerpt, excerpt_offset } = place;
    let excerpt = printable(excerpt);
    let spot = match excerpt.char_indices().nth(*excerpt_offset) {
        Some((at, character)) => at..at + character.len_utf8(),
        None => excerpt.len()..excerpt.len(),
    };
    let mark = AnnotationKind::Primary.span(spot).label(help);
    let snippet = Snippet::source(excerpt).path(name).line_start(*line).annotation(mark);
    // The renderer counts columns in the excerpt, which may be the middle of a long line.
    let ending = |column| format!(":{line}:{column}\n");
    render(title.element(snippet)).replacen(&ending(excerpt_offset + 1), &ending(*column), 1)
}

fn render(group: Group<'_>) -> String {
    Renderer::styled().render(&[group])
}

/// Drops the colours where they are not wanted.
fn show(text: &str) {
    // If standard error is closed, there is nobody to tell.
    progress::hidden(|| writeln!(anstream::stderr(), "{text}").ok());
}

/// Replaces what would steer a terminal or reorder a line, one character for one.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || reorders(c), "\u{fffd}")
}
