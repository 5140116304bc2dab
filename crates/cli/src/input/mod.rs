//! The arguments that say where levels come from and how to read them.

mod levels;
mod pipe;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tumblewall::internal::limits::INPUT_BYTES;
use tumblewall::internal::text::{
    Format, Legend, Reader, Settings, describe, format_named, formats, parse_start,
};

pub use self::levels::{Found, Levels, unreadable};
use self::pipe::Pipe;
use crate::problem::{self, Problem};
use crate::progress;

/// The name that stands for standard input.
pub const STDIN: &str = "-";

/// The arguments of every command that reads levels.
#[derive(clap::Args)]
pub struct Input {
    /// A file of levels, or a link [default: standard input]
    levels: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
pub struct Reading {
    /// The levels' format [default: detected]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser())]
    from: Option<&'static Format>,
    /// How to read a course's files, as in '0=void 1=floor 9=goal @spawn=start cells=row-column-0'
    ///
    /// A symbol is floor, void, fragile, start, goal, bridge, gap, split, soft, heavy, or switch if the
    /// file gives the weight. A switch may have its verb, as in soft-toggle, heavy-on or soft-off. A word
    /// of the file is toggle, on, off, soft, heavy, split or ignore. @KEY gives a meaning to the cells under
    /// a key, and @N to the cell that begins at the Nth number outside the grid. `cells` and `targets`
    /// are row-column-0, row-column-1, column-row-0 or column-row-1
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<String>,
    /// Where the block starts in a grid that has no start, counted from 1
    #[arg(long, value_name = "ROW,COLUMN")]
    start: Option<String>,
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    let names =
        formats().map(|format| PossibleValue::new(format.name).help(describe(format).to_string()));
    PossibleValuesParser::new(names).try_map(|name| format_named(&name).ok_or("unknown"))
}

impl Input {
    pub fn open(&self) -> Result<Levels, Problem> {
        self.reading.open(self.levels.as_deref().unwrap_or(Path::new(STDIN)))
    }
}

impl Reading {
    pub fn legend(&self) -> Result<Option<Legend>, Problem> {
        parse_legend(self.legend.as_deref())
    }

    /// The legend, which is then not used for reading.
    pub fn take_legend(&mut self) -> Result<Option<Legend>, Problem> {
        parse_legend(self.legend.take().as_deref())
    }

    fn settings(&self) -> Result<Settings, Problem> {
        let start = self.start.as_deref().map(parse_start).transpose();
        Ok(Settings {
            legend: self.legend()?,
            start: start.map_err(|error| Problem::in_input(error, "--start"))?,
            ..self.from.into()
        })
    }

    pub fn open(&self, path: &Path) -> Result<Levels, Problem> {
        let settings = self.settings()?;
        let (name, source) = open_levels(path)?;
        Ok(Levels::new(name, source, settings))
    }

    /// For a legend that is meant for writing, and that the levels may be in too.
    pub fn open_with_or_without_legend(&self, path: &Path) -> Result<Levels, Problem> {
        let with = self.settings()?;
        let without = Settings { legend: None, ..with.clone() };
        let ((name, source), mut bytes) = (open_levels(path)?, Vec::new());
        let copied = source.take(INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
        copied.map_err(|error| unreadable(&name, &error))?;
        if self.from.is_some() {
            return Ok(Levels::new(name, io::Cursor::new(bytes), without));
        }
        let read = |settings: &Settings| {
            let reader = Reader::new(Cow::Borrowed(&bytes), settings.clone());
            let entries = reader.decoding(|bytes| decode(bytes).into_owned());
            entries.map(|entry| entry.level).collect::<Result<Vec<_>, _>>()
        };
        let settings = match (read(&with), read(&without)) {
            (Ok(levels), Ok(others)) if levels != others => {
                let message = format!("{name} gives other levels with the legend than without it");
                let help = "name its format with --from, having converted it if it is in the legend's symbols";
                return Err(Problem::new(message).with_help(help));
            }
            (Ok(_), _) => with,
            (_, Err(error)) if !error.questions().is_empty() => with,
            _ => without,
        };
        Ok(Levels::new(name, io::Cursor::new(bytes), settings))
    }
}

/// What messages call the levels, and their bytes.
fn open_levels(path: &Path) -> Result<(String, Box<dyn Read + Send>), Problem> {
    if path == Path::new(STDIN) {
        let (stdin, name) = (io::stdin(), "<stdin>".to_owned());
        if stdin.is_terminal() {
            prompt("levels");
        }
        #[cfg(unix)]
        if let Ok(redirected) = std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned()
            && has_size(&redirected.into(), &name)?
        {
            return Ok((name, Box::new(stdin)));
        }
        return Ok((name, Box::new(Pipe::new(stdin))));
    }
    let name = path.display().to_string();
    match File::open(path) {
        Ok(file) if has_size(&file, &name)? => Ok((name, Box::new(file))),
        Ok(file) => Ok((name, Box::new(Pipe::new(file)))),
        // A link may stand where a file's name is due.
        Err(_) if name.contains('#') && !path.exists() => {
            Ok(("<argument>".to_owned(), Box::new(io::Cursor::new(name))))
        }
        Err(error) if name.contains("://") => {
            let help = "pages are never fetched, and a link has its level after a #";
            Err(unreadable(&name, &error).with_help(help))
        }
        Err(error) => Err(unreadable(&name, &error)),
    }
}

pub fn parse_legend(text: Option<&str>) -> Result<Option<Legend>, Problem> {
    text.map(str::parse).transpose().map_err(|error| Problem::in_input(error, "--legend"))
}

/// A file that holds `what`, or standard input.
pub fn open_bytes(path: &Path, what: &str) -> io::Result<Box<dyn Read>> {
    if path != Path::new(STDIN) {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        prompt(what);
    }
    Ok(Box::new(io::stdin()))
}

/// A file's text, in the encoding that is likeliest where this user is.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    tumblewall::internal::text::decode(bytes, &sys_locale::get_locale().unwrap_or_default())
}

fn prompt(what: &str) {
    let keys = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
    problem::note(&format!("no file is named, so paste {what} here, then press {keys}"));
    progress::disable();
}

/// Whether a file tells its size, as a pipe does not. One over the limit is refused here, since the
/// reader would first answer all that fits.
fn has_size(file: &File, name: &str) -> Result<bool, Problem> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size <= INPUT_BYTES as u64 {
        return Ok(file.metadata().is_ok_and(|metadata| metadata.is_file()));
    }
    let limit = INPUT_BYTES >> 20;
    let message = format!("{name} has {size} bytes, but the limit is {limit} MB ({INPUT_BYTES})");
    Err(Problem::new(message).with_help("split it into smaller files"))
}
