//! Time slices, since the core has no clock.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // From the global object, since workers and Node have no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// In milliseconds.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Repeats a little work until it gives a result, or the time is up.
pub fn for_millis<T>(millis: f64, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + millis;
    loop {
        let result = work();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}
