//! The options of a link or a board that say which searches it shows, and where they stand.

use strum::VariantArray;

use crate::kit::costs::Costs;
use crate::kit::error::Error;
use crate::kit::message::messages;
use crate::search::{Algorithm, parse_order};

/// In the order in which they are written. Each is named as the board's attribute is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
pub enum SearchOption {
    Algorithm,
    Order,
    Costs,
    Visited,
    Labels,
    Compare,
    Layer,
    Step,
}

/// How many searches can stand side by side.
const MOST_SEARCHES: usize = 2;

/// Only values that mean something, each in the form that a link holds. They are in order, in a
/// vector so that a level which is no link carries little.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchOptions(Vec<(SearchOption, String)>);

impl SearchOptions {
    /// These options, with others over them that are parted by `&`. A bad one is the error `bad-search`.
    pub fn with(mut self, text: &str) -> Result<Self, Error> {
        match text.split('&').find(|part| !part.is_empty() && !self.take(part)) {
            Some(part) => Err(Error::new("bad-search", say::not_a_search_option(part))),
            None => Ok(self),
        }
    }

    /// Takes in one `name=value`, and says whether it knew both.
    pub(super) fn take(&mut self, part: &str) -> bool {
        let Some((name, value)) = part.split_once('=') else { return false };
        let Some(option) = SearchOption::named(name) else { return false };
        let Some(value) = option.read(value) else { return false };
        self.0.retain(|&(other, _)| other != option);
        if !value.is_empty() {
            self.0.insert(self.0.partition_point(|&(other, _)| other < option), (option, value));
        }
        true
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(option, value)| (option.into(), value.as_str()))
    }
}

impl SearchOption {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| <&str>::from(option) == name)
    }

    /// A value as a link holds it, if it is one of this option's.
    pub fn read(self, value: &str) -> Option<String> {
        let words: Vec<_> = value
            .split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        let each = |most: usize, is_good: fn(&str) -> bool| {
            let is_good =
                (1..=most).contains(&words.len()) && words.iter().all(|word| is_good(word));
            is_good.then(|| words.join(",").to_ascii_lowercase())
        };
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        match self {
            Self::Algorithm => each(MOST_SEARCHES, |word| word.parse::<Algorithm>().is_ok()),
            Self::Order => parse_order(value).ok().map(|_| words.concat().to_ascii_uppercase()),
            Self::Costs => value.parse().ok().map(|costs: Costs| costs.to_string()),
            // The words of every flag among a board's attributes.
            Self::Visited | Self::Labels | Self::Compare => {
                match value.trim().to_ascii_lowercase().as_str() {
                    "true" | "on" | "yes" | "1" | "" => Some("true".to_owned()),
                    "false" | "off" | "no" | "none" | "0" => Some("false".to_owned()),
                    _ => None,
                }
            }
            Self::Layer => each(1, is_number),
            Self::Step => each(MOST_SEARCHES, is_number)
                .or_else(|| each(1, |word| word.eq_ignore_ascii_case("end"))),
        }
    }
}

messages! {
    lean {
        not_a_search_option(option: text) = "`{option}` is no option of a search";
    }
}
