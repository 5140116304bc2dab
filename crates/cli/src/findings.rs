//! What `check` and `stress` print about a wrong answer.

use tumblewall::internal::Size;
use tumblewall::internal::judge::{Finding, distances};
use tumblewall::{Level, Outcome};

use crate::input::decode;
use crate::problem::printable;
use crate::site::Site;

/// The largest board whose distances fit a terminal.
const SMALL: Size = Size::new(16, 18);

#[derive(clap::Args)]
pub struct Details {
    /// Print the distances after a wrong count on a large board too
    #[arg(long)]
    distances: bool,
    #[command(flatten)]
    site: Site,
}

impl Details {
    /// Indented lines: the two answers, a link, and any help with a wrong count.
    pub fn describe(&self, finding: &Finding) -> String {
        let Finding { level, outcome, mistake, .. } = finding;
        let mut lines = vec![match outcome {
            Outcome::Solved(best) if finding.wants_moves => {
                format!("expected: {best}, or any as short")
            }
            _ => format!("expected: {}", finding.expected()),
        }];
        let given = finding.answered().map(|text| printable(&text)).filter(|text| !text.is_empty());
        lines.push(format!("answered: {}", given.as_deref().unwrap_or("(nothing)")));
        lines.extend(finding.hint().map(|hint| format!("hint:     {hint}")));
        lines.push(format!("replay:   {}", self.site.replay(level, &mistake.moves)));
        if let Some(distances) = mistake.is_miscount().then(|| distances(level)).flatten() {
            let Size { rows, columns } = level.size();
            if self.distances || (rows <= SMALL.rows && columns <= SMALL.columns) {
                lines.extend(format!("\n{distances}\n").lines().map(str::to_owned));
            } else {
                lines.push("add --distances for the moves to each cell and orientation".to_owned());
            }
        }
        let indented = |line: &String| format!("  {line}").trim_end().to_owned() + "\n";
        lines.iter().map(indented).collect()
    }

    /// The line for a level with no one answer to blame.
    pub fn link(&self, level: &Level) -> String {
        format!("  replay:   {}\n", self.site.replay(level, &[]))
    }
}

/// Both ends are kept, since a stack trace may have its cause at either.
pub fn quoted(name: &str, bytes: &[u8]) -> String {
    const END_LINES: usize = 4;
    let text = decode(bytes);
    let mut lines: Vec<_> = text.trim().lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    if lines.len() > 2 * END_LINES {
        lines.splice(END_LINES..lines.len() - END_LINES, ["…"]);
    }
    let quote = |line| format!("  | {}\n", shortened(line));
    format!("  its {name}:\n{}", lines.into_iter().map(quote).collect::<String>())
}

/// The line of a program's standard error that is likeliest to say why it crashed.
pub fn complaint(stderr: &[u8]) -> Option<String> {
    let text = decode(stderr);
    let mut lines =
        text.lines().rev().filter(|line| line.starts_with(|c: char| !c.is_whitespace()));
    let names_cause =
        |line: &&str| ["Error", "Exception", "panic"].iter().any(|it| line.contains(it));
    lines.clone().find(names_cause).or_else(|| lines.next()).map(shortened)
}

fn shortened(line: &str) -> String {
    const WIDTH: usize = 160;
    printable(&line.chars().take(WIDTH).collect::<String>().replace('\t', " "))
}
