//! What a program is given, and how its answers are read: as at a judge, or as in a course.

use std::slice;

use tumblewall::Level;
use tumblewall::internal::judge::{Inputs, Strictness};
use tumblewall::internal::text::Target;
use tumblewall::internal::{Kind, Piece};

use super::Args;
use crate::form::Form;
use crate::input::parse_legend;
use crate::problem::Problem;

/// A course's program need not be fast enough for a judge's boards.
const COURSE_SIDE: u32 = 30;

pub struct Rules {
    puzzle: Kind,
    with_impossible: bool,
    pub form: Form,
    pub strictness: Strictness,
}

impl Rules {
    pub fn new(args: &Args) -> Result<Self, Problem> {
        let legend = parse_legend(args.legend.as_deref())?;
        let to = args.to.as_deref().or(legend.as_ref().map(|_| Target::GRID));
        if legend.is_some() && to != Some(Target::GRID) {
            let problem = Problem::new("--legend gives the symbols of --to grid alone".to_owned());
            return Err(problem.with_help("leave one of the two out"));
        }
        let like_judge = !args.moves && !args.any_length && to.is_none_or(|to| to == "judge");
        Ok(Self {
            puzzle: args.puzzle,
            with_impossible: args.unsolvable,
            form: Form::new(if like_judge { Some("judge") } else { to }, legend)?,
            strictness: Strictness {
                like_judge,
                any_length: args.any_length,
                moves_only: args.moves,
            },
        })
    }

    /// The endless series of inputs. A course's program gets one level in each.
    pub fn inputs(&self, seed: u64) -> Result<Box<dyn Iterator<Item = Vec<Level>> + '_>, Problem> {
        let mut inputs = self.series(seed).peekable();
        if self.strictness.like_judge {
            return Ok(Box::new(inputs));
        }
        // A form that holds none of the edge cases would hold no level at all.
        let written = |level: &Level| self.form.write(slice::from_ref(level));
        let edge_cases = inputs.peek().into_iter().flatten().filter(|level| self.allows(level));
        edge_cases.map(written).reduce(Result::or).transpose()?;
        let levels = inputs.flatten().filter(move |it| self.allows(it) && written(it).is_ok());
        Ok(Box::new(levels.map(|level| vec![level])))
    }

    /// Whether the program can be expected to answer this level.
    pub fn allows(&self, level: &Level) -> bool {
        let size = level.size();
        let suits_course = || {
            let is_lying = matches!(level.to_draft().piece(), Some(Piece::Lying { .. }));
            size.rows.max(size.columns) <= COURSE_SIDE && !(self.form.is_bare_grid() && is_lying)
        };
        (self.strictness.like_judge || suits_course()) && self.series(0).allows(level)
    }

    fn series(&self, seed: u64) -> Inputs {
        Inputs::new(self.puzzle, seed, self.with_impossible)
    }
}
