//! Conversions between the core and JavaScript. No rule lives here.

mod data;
mod scene;
mod stage;
