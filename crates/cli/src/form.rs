//! The form in which levels are written, as `--to` and `--legend` choose it.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tumblewall::internal::text::{Legend, Target, Writer};
use tumblewall::{Error, Level};

pub fn parser() -> impl TypedValueParser<Value = String> {
    let names =
        Target::names().map(|(name, about)| PossibleValue::new(name).help(about.to_string()));
    PossibleValuesParser::new(names).map(|name| name.to_ascii_lowercase())
}

/// How a program gets its levels.
pub struct Form {
    name: String,
    legend: Option<Legend>,
}

impl Form {
    /// With no name, it is the legend's grid, or else Tumblewall's own text.
    pub fn new(name: Option<&str>, legend: Option<Legend>) -> Result<Self, Error> {
        let usual = if legend.is_some() { Target::GRID } else { "tumblewall" };
        let form = Self { name: name.unwrap_or(usual).to_owned(), legend };
        form.target()?;
        Ok(form)
    }

    pub fn is_bare_grid(&self) -> bool {
        matches!(self.target(), Ok(Target::Grid(_)))
    }

    /// A title is left out, since it is no part of the puzzle and may give the answer away.
    pub fn write(&self, levels: &[Level]) -> Result<String, Error> {
        let untitled: Vec<_> = levels.iter().cloned().map(Level::untitled).collect();
        Writer::write_all(&untitled, self.target()?)
    }

    fn target(&self) -> Result<Target<'_>, Error> {
        Target::named(&self.name, self.legend.as_ref())
    }
}
