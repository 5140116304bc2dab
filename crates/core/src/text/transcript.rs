//! A grid as it was read, with where each cell was written.

use super::Format;
use super::cursor::Fault;
use super::notes::Notes;
use crate::draft::{Draft, Flaw, Plan, Subject};
use crate::{bloxorz, walls};

pub struct Transcript {
    pub plan: Plan,
    pub format: Format,
    /// The offset of each cell, in reading order.
    pub cells_at: Vec<u32>,
}

impl Transcript {
    /// The grid with the lines that follow it.
    pub fn draft(&self, notes: &Notes) -> Result<Draft, Fault> {
        let mut plan = self.plan.clone();
        if let Plan::Bloxorz(board) = &mut plan {
            board.wires.clone_from(&notes.wires);
        } else if let Some(cells_at) = notes.wires_at.first() {
            let message = "a maze has no switches or split tiles";
            let help = "move this line below the board that it wires";
            return Err(Fault::new(cells_at[0], "misplaced-line", message, help));
        }
        Ok(Draft { title: notes.title.clone(), plan })
    }

    /// Finds where a flaw was written, in a level that begins at `start`.
    pub fn locate(&self, Flaw { error, subject }: Flaw, notes: &Notes, start: usize) -> Fault {
        let (size, help) = match &self.plan {
            Plan::Bloxorz(bloxorz::Draft { tiles, .. }) => {
                (tiles.size(), bloxorz::text::help_in(self.format, error.code()))
            }
            Plan::Walls(walls::Draft { walls, .. }) => (walls.size(), None),
        };
        let at = match subject {
            Subject::Whole => start,
            Subject::Title => notes.title_at,
            Subject::Cell(cell) => self.cells_at[size.index(cell)] as usize,
            Subject::Wire { index, cell } => notes.wires_at[index][cell],
        };
        let error = if let Some(help) = help { error.with_help(help) } else { error };
        Fault { error, at }
    }
}
