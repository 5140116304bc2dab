//! One line of progress, where standard error is a terminal. There is one terminal, so it is global.

use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// A run shorter than this shows no progress.
const SHOWN_AFTER: Duration = Duration::from_secs(1);

static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Shows a message, if the run has taken long enough.
pub fn show(elapsed: Duration, message: impl FnOnce() -> String) {
    if elapsed >= SHOWN_AFTER {
        let style = || ProgressStyle::default_spinner().tick_chars("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏ ");
        let bar = BAR.get_or_init(|| ProgressBar::new_spinner().with_style(style()));
        if !bar.is_hidden() && !bar.is_finished() {
            bar.set_message(format!("{} s: {}", elapsed.as_secs(), message()));
            bar.tick();
        }
    }
}

/// Shows a bar that is filled to a fraction, at once.
pub fn show_bar(fraction: f64, message: String) {
    const STEPS: u64 = 1000;
    let style = || ProgressStyle::with_template("{bar:30} {wide_msg}").expect("a valid template");
    let bar = BAR.get_or_init(ProgressBar::no_length);
    // It may have been the spinner until now.
    if bar.length().is_none() {
        bar.set_style(style());
        bar.set_length(STEPS);
    }
    bar.set_position((fraction.min(1.0) * STEPS as f64) as u64);
    bar.set_message(message);
}

/// Keeps the line away for the whole run.
pub fn disable() {
    BAR.get_or_init(ProgressBar::hidden);
}

/// Takes the line away while something else is printed.
pub fn hidden<T>(print: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

pub fn finish() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}
