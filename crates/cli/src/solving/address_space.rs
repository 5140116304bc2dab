//! Living within `ulimit -v`, on Linux with glibc. Other systems are taken to have no such limit.

pub use system::{conserve, limit};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "two calls into the C library that Rust's own does not offer")]
mod system {
    /// In bytes.
    pub fn limit() -> Option<usize> {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it only writes to `limit`, which is valid.
        let is_known = unsafe { libc::getrlimit(libc::RLIMIT_AS, &raw mut limit) } == 0;
        (is_known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
    }

    /// Under a limit, stops malloc reserving 64 MB for each thread. Call it before starting any.
    pub fn conserve() {
        if limit().is_some() {
            // SAFETY: it takes plain numbers, and no other thread is allocating yet.
            unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub const fn limit() -> Option<usize> {
        None
    }

    pub const fn conserve() {}
}
