//! The site that links open.

use std::sync::Once;

use tumblewall::internal::link;
use tumblewall::{Level, Move};

use crate::problem::{note, printable};

/// The argument of every command that prints links.
#[derive(clap::Args)]
pub struct Site {
    #[arg(long, value_name = "URL", value_parser = parse_address)]
    #[arg(help = format!("The site that links open [default: {}]", link::SITE))]
    base: Option<String>,
}

impl Site {
    /// The address for a link that is about to be printed.
    pub fn base(&self) -> &str {
        static NOTED: Once = Once::new();
        if self.base.is_none() && link::SITE.contains("://127.0.0.1") {
            NOTED.call_once(|| {
                note("a link to 127.0.0.1 opens only on this computer, while `cargo xtask serve` runs: to pass one on, name your site with --base URL");
            });
        }
        self.base.as_deref().unwrap_or(link::SITE)
    }

    /// A link that plays these moves on the level.
    pub fn replay(&self, level: &Level, moves: &[Move]) -> String {
        link::write(level, self.base(), Some("watch"), moves)
    }
}

/// Only a link of one word, with a scheme or no address at all, reads back as a link.
fn parse_address(text: &str) -> Result<String, &'static str> {
    let is_one_word = !text.contains(char::is_whitespace) && printable(text) == text;
    if is_one_word && (text.is_empty() || text.contains("://")) {
        return Ok(text.to_owned());
    }
    Err("expected an address without spaces, such as https://example.org/tumblewall/")
}
