//! `tumblewall link`

use tumblewall::Move;
use tumblewall::internal::link::{MODES, PackWriter};

use super::one_of;
use crate::Status;
use crate::input::Input;
use crate::output::Output;
use crate::problem::Problem;
use crate::site::Site;

#[derive(clap::Args)]
pub struct Args {
    /// How the page opens the level. `play` drops the moves of a link that is read
    #[arg(long, ignore_case = true, value_parser = one_of(MODES, |mode| mode))]
    mode: Option<&'static str>,
    /// Moves for the link to carry, legal or not
    #[arg(long)]
    moves: Option<String>,
    /// Print one link for all the levels, named by a first line `pack NAME`
    #[arg(long, conflicts_with = "moves")]
    pack: bool,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<Status, Problem> {
    if args.pack {
        return link_pack(args);
    }
    let moves = args.moves.as_deref().map(Move::parse_all).transpose();
    let moves = moves.map_err(|error| Problem::in_input(error, "--moves"))?;
    let output = Output::new();
    for found in args.input.open()? {
        let found = found?;
        let kept = found.link.unwrap_or_default();
        let link = kept.link(&found.level, args.site.base(), args.mode, moves.as_deref());
        output.write((link + "\n").as_bytes());
    }
    Ok(Status::Answered)
}

fn link_pack(args: &Args) -> Result<Status, Problem> {
    let levels = args.input.open()?;
    let input = levels.name().to_owned();
    let (mut pack, mut name, mut mode) = (PackWriter::default(), String::new(), args.mode);
    for found in levels {
        let found = found?;
        pack.add(&found.level)
            .map_err(|error| Problem::in_input(error, &input).on_line(found.line))?;
        if let Some(given) = found.pack {
            (name, mode) = (given, mode.or(found.link.and_then(|link| link.mode)));
        }
    }
    if let Some(link) = pack.link(&name, args.site.base(), mode) {
        Output::new().write((link + "\n").as_bytes());
    }
    Ok(Status::Answered)
}
