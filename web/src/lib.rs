//! Conversions between the core and JavaScript. No rule lives here.
#![allow(clippy::missing_errors_doc, reason = "every error is a thrown `Fault`")]
#![expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend every type")]

mod clock;
mod data;
mod playthrough;
mod reader;
mod rules;
mod search;
#[cfg(feature = "studio")]
mod studio;
mod textbook;

/// Quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The glue that replaces a trapped instance calls the start function, so there must be one.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {}
