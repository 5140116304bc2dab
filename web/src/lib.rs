//! Conversions between the core and JavaScript. No rule lives here.
#![allow(clippy::missing_errors_doc, reason = "every error is a thrown `Fault`")]

mod clock;
mod data;
mod reader;
mod scene;
mod search;
mod stage;
#[cfg(feature = "studio")]
mod studio;
mod trace;
