//! What `check` and `stress` print about a wrong answer.

use tumblewall::internal::Size;
use tumblewall::internal::judge::{Finding, distances};
use tumblewall::{Level, Outcome};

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
        let Finding { level, outcome, answer, mistake, .. } = finding;
        let mut lines = vec![match outcome {
            Outcome::Solved(best) if finding.wants_moves => {
                format!("expected: {best}, or any as short")
            }
            _ => format!("expected: {}", finding.expected()),
        }];
        let given = answer.as_ref().map(|answer| printable(&answer.excerpt()));
        let given = given.filter(|text| !text.is_empty());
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
