//! Holding back the signals that would end us, until every run has cleared up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread;

use signal_hook::{flag, low_level};

use super::process_group;
use crate::progress;

struct Signals {
    act_at_once: Arc<AtomicBool>,
    /// 0 for none.
    waiting: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { act_at_once: Arc::new(true.into()), waiting: Arc::default() };
    for signal in process_group::fatal_signals() {
        flag::register_usize(signal, Arc::clone(&signals.waiting), signal as usize)
            .and(flag::register_conditional_default(signal, Arc::clone(&signals.act_at_once)))
            .expect("these signals can be caught");
    }
    signals
});

static DELAYS: Mutex<usize> = Mutex::new(0);

pub fn is_waiting() -> bool {
    SIGNALS.waiting.load(SeqCst) != 0
}

/// A signal waits until the last of these is dropped. After one has come, no drop returns.
pub struct Delay;

impl Delay {
    pub fn new() -> Self {
        let mut delays = DELAYS.lock().unwrap_or_else(PoisonError::into_inner);
        *delays += 1;
        SIGNALS.act_at_once.store(false, SeqCst);
        Self
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut delays = DELAYS.lock().unwrap_or_else(PoisonError::into_inner);
        *delays -= 1;
        SIGNALS.act_at_once.store(*delays == 0, SeqCst);
        let signal @ 1.. = SIGNALS.waiting.load(SeqCst) else { return };
        if *delays == 0 {
            progress::finish();
            low_level::emulate_default_handler(signal as i32).ok();
        }
        drop(delays);
        loop {
            thread::park();
        }
    }
}
