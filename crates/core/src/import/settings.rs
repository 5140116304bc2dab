//! What the user has said about how to read.

use super::formats::format_named;
use super::legend::{Legend, parse_start};
use crate::kit::error::Error;
use crate::kit::grid::Cell;
use crate::kit::message::messages;
use crate::kit::text::format::Format;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// In place of detecting the format. With a legend, it gives the symbols that the legend lacks.
    pub from: Option<&'static Format>,
    pub legend: Option<Legend>,
    /// For each grid that has no start.
    pub start: Option<Cell>,
}

impl Settings {
    /// From the words that the user gave for each.
    pub fn parse(
        from: Option<&str>,
        legend: Option<&str>,
        start: Option<&str>,
    ) -> Result<Self, Error> {
        Ok(Self {
            from: from
                .map(|name| format_named(name).ok_or_else(|| unknown_format(name)))
                .transpose()?,
            legend: legend.map(str::parse).transpose()?,
            start: start.map(parse_start).transpose()?,
        })
    }

    /// With the named format's symbols in the legend.
    #[must_use]
    pub(super) fn merged(mut self) -> Self {
        if let Some(format) = self.from {
            self.legend = self.legend.map(|legend| legend.extended(format));
        }
        self
    }
}

impl From<Option<&'static Format>> for Settings {
    fn from(from: Option<&'static Format>) -> Self {
        Self { from, ..Self::default() }
    }
}

pub fn unknown_format(name: &str) -> Error {
    Error::new("unknown-format", say::unknown_format(name))
}

messages! {
    lean {
        unknown_format(name: text) = "no format is named {name}";
    }
}
