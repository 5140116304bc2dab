//! Writing levels.

use std::fmt;

use crate::draft::{Draft, Plan};
use crate::error::Error;
use crate::level::{Board, Level};
use crate::{bloxorz, walls};

/// A form in which levels can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Tumblewall,
    /// What POJ 3322 or UVa 10384 would give a program.
    Judge,
    Drawn,
}

impl Target {
    /// What goes between two levels.
    pub const fn separator(self) -> &'static str {
        match self {
            Self::Judge => "",
            Self::Tumblewall => "\n",
            // One blank line could be a row with no walls.
            Self::Drawn => "\n\n",
        }
    }

    /// What goes after the last level.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Judge => "0 0\n",
            Self::Tumblewall | Self::Drawn => "",
        }
    }
}

/// Writes one level.
///
/// # Errors
/// `lossy-conversion`, naming what the target cannot hold.
pub fn write(level: &Level, target: Target) -> Result<String, Error> {
    let (written, form) = match (target, level.board()) {
        (Target::Tumblewall, _) => return Ok(level.to_string()),
        (Target::Drawn, Board::Walls(maze)) => {
            return Ok(format!("{}{}", walls::text::Drawing(maze.draft()), Title(level.title())));
        }
        (Target::Drawn, Board::Bloxorz(_)) => (Err("Bloxorz tiles".to_owned()), "a drawn maze"),
        (Target::Judge, Board::Bloxorz(board)) => {
            (bloxorz::text::for_judge(board.draft()), "POJ 3322 input")
        }
        (Target::Judge, Board::Walls(maze)) => {
            (walls::text::for_judge(maze.draft()), "UVa 10384 input")
        }
    };
    let (lost, help) = match (written, level.title()) {
        (Ok(text), None) => return Ok(text),
        (Ok(_), Some(_)) => ("the title".to_owned(), "remove the title line first"),
        (Err(lost), _) => (lost, "keep this level in Tumblewall's own text"),
    };
    Err(Error::new("lossy-conversion", format!("{form} cannot hold {lost}")).with_help(help))
}

/// A `title` line, or nothing.
struct Title<'a>(Option<&'a str>);

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(title) = self.0.map(str::trim).filter(|title| !title.is_empty()) else {
            return Ok(());
        };
        // A draft's title is unchecked, and a line break in it would become another line.
        let breaks = |character: char| character.is_control() && character != '\t';
        f.write_str("title")?;
        title.split(breaks).try_for_each(|part| write!(f, " {part}"))?;
        f.write_str("\n")
    }
}

/// Tumblewall's own text: a header, the grid, and any `title`, `switch` and `split` lines.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.board() {
            Board::Bloxorz(board) => bloxorz::text::write(f, board.draft(), &Title(self.title())),
            Board::Walls(maze) => write!(f, "{}{}", maze.draft(), Title(self.title())),
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = Title(self.title.as_deref());
        match &self.plan {
            Plan::Bloxorz(board) => bloxorz::text::write(f, board, &title),
            Plan::Walls(maze) => write!(f, "{maze}{title}"),
        }
    }
}
