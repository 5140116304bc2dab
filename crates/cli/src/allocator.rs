//! Fitting glibc's allocator to a stream of searches. Other systems keep their defaults.

pub use system::{address_space, tune};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "two calls into the C library that Rust's own does not offer")]
mod system {
    /// The limit that `ulimit -v` sets, in bytes.
    pub fn address_space() -> Option<usize> {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it only writes to `limit`, which is valid.
        let is_known = unsafe { libc::getrlimit(libc::RLIMIT_AS, &raw mut limit) } == 0;
        (is_known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
    }

    /// Call this before starting threads.
    pub fn tune() {
        // SAFETY: it takes plain numbers, and no other thread is allocating yet.
        let set = |option, value| unsafe { libc::mallopt(option, value) };
        // By default, one level's tables go back to the system, and the next pays for every page again.
        set(libc::M_MMAP_THRESHOLD, 4 << 20);
        set(libc::M_TRIM_THRESHOLD, 64 << 20);
        // Each thread's own arena would reserve 64 MB of the address space.
        if address_space().is_some() {
            set(libc::M_ARENA_MAX, 1);
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub const fn address_space() -> Option<usize> {
        None
    }

    pub const fn tune() {}
}
