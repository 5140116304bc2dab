//! The promised commands, flags and choices. Add to the list, but take nothing out of it.

use clap::{Arg, CommandFactory};

const PROMISED: &str = include_str!("../tests/surface.txt");

fn describe(argument: &Arg) -> String {
    let name = match argument.get_long() {
        Some(long) => format!("--{long}"),
        None if argument.is_required_set() => "<required>".to_owned(),
        None => "[optional]".to_owned(),
    };
    let choices = argument.get_possible_values();
    choices.iter().fold(name, |line, choice| line + " " + choice.get_name())
}

#[test]
fn the_command_line_is_as_promised() {
    let mut lines = Vec::new();
    for command in crate::Cli::command().get_subcommands() {
        let name = command.get_name();
        lines.extend(command.get_arguments().map(|each| format!("{name} {}\n", describe(each))));
    }
    assert_eq!(lines.concat(), PROMISED);
}
