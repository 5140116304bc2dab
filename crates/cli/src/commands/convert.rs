//! `tumblewall convert`

use tumblewall::internal::text::{Target, Writer};

use crate::input::Input;
use crate::output::Output;
use crate::problem::{self, Problem};
use crate::{Status, form};

#[derive(clap::Args)]
pub struct Args {
    /// The form to print. With `grid`, --legend gives the symbols to write, not those to read
    #[arg(long, value_name = "FORM", ignore_case = true, default_value = "tumblewall")]
    #[arg(value_parser = form::parser())]
    to: String,
    /// Leave out the titles, which a judge's or a course's format cannot hold
    #[arg(long)]
    no_titles: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(mut args: Args) -> Result<Status, Problem> {
    let legend = if args.to == Target::GRID { args.input.reading.take_legend()? } else { None };
    let target = Target::named(&args.to, legend.as_ref())?;
    let levels = args.input.open()?;
    let name = levels.name().to_owned();
    let output = Output::new();
    let mut writer = Writer::new(target);
    for found in levels {
        let found = found.inspect_err(|_| {
            if legend.is_some() {
                problem::note("with --to grid, --legend is only for writing: to read by a legend, convert twice");
            }
        })?;
        let level = if args.no_titles { found.level.untitled() } else { found.level };
        let refuse = |error| Problem::in_input(error, &name).on_line(found.line);
        let text = writer.next(&level).map_err(refuse)?;
        let beginning = target.beginning(found.pack.as_deref());
        let is_named = found.pack.is_some_and(|name| !name.is_empty());
        if is_named && beginning.is_empty() && !args.no_titles {
            problem::note(&format!(
                "`{}` has no place for the pack's name, which is left out",
                args.to
            ));
        }
        output.write(beginning.as_bytes());
        output.write(text.as_bytes());
    }
    output.write(writer.finish().map_err(|error| Problem::in_input(error, &name))?.as_bytes());
    Ok(Status::Answered)
}
