//! `tumblewall link`

use tumblewall::Move;
use tumblewall::internal::link::MODES;

use super::one_of;
use crate::Status;
use crate::input::Input;
use crate::output::Output;
use crate::problem::Problem;
use crate::site::Site;

#[derive(clap::Args)]
pub struct Args {
    /// How the page opens the level
    #[arg(long, ignore_case = true, value_parser = one_of(&MODES, |mode| mode))]
    mode: Option<&'static str>,
    /// Moves for the link to carry, legal or not
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    let moves = args.moves.as_deref().map(Move::parse_all).transpose();
    let moves = moves.map_err(|error| Problem::in_input(error, "--moves"))?;
    let output = Output::new();
    for found in args.input.open()? {
        let found = found?;
        let moves = moves.as_deref().or(found.link.moves.as_deref()).unwrap_or_default();
        let link = args.site.link(&found.level, args.mode.or(found.link.mode), moves);
        output.write((link + "\n").as_bytes());
    }
    Ok(Status::Answered)
}
