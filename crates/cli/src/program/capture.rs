//! Draining a program's pipe, in bounded memory.

use std::io::{self, ErrorKind, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

/// How long to wait for the pipe's end, which a process that left its group may hold open.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The latest bytes, and whether earlier ones were dropped.
type Kept = (Vec<u8>, bool);

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps at most `most` bytes of what is written to the pipe that it gives.
    pub fn start(most: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut pipe, writer) = io::pipe()?;
        let (kept, (end, ended)) = (Arc::<Mutex<Kept>>::default(), mpsc::channel());
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            loop {
                let count = match pipe.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return end.send(()).ok(),
                    Ok(count) => count,
                };
                let (bytes, overflowed) = &mut *lock(&shared);
                bytes.extend(&buffer[..count]);
                if bytes.len() > most {
                    bytes.drain(..bytes.len() - most / 2);
                    *overflowed = true;
                }
            }
        })?;
        Ok((Self { kept, ended }, writer))
    }

    pub fn overflowed(&self) -> bool {
        lock(&self.kept).1
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub fn finish(self) -> Kept {
        self.ends_within(LONGEST_WAIT);
        mem::take(&mut lock(&self.kept))
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
