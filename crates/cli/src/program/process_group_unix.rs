//! A process and those that it starts, as a process group.

#![allow(unsafe_code, reason = "Rust's library has none of these calls")]

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::{fs, io, mem, ptr};

use wait4::{ResUse, Wait4};

pub struct ProcessGroup(Child);

impl ProcessGroup {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // Linux starts a program's peak memory at ours, which this takes back to our present size.
        if cfg!(target_os = "linux") {
            fs::write("/proc/self/clear_refs", "5").ok();
        }
        command.process_group(0).spawn().map(Self)
    }

    /// Of the first process.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the first process has. It is not reaped, so that nothing else can get its id.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: zeros are a valid `siginfo_t`, and the call only writes to that.
        let (result, info) = unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            (libc::waitid(libc::P_PID, self.id(), &raw mut info, options), info)
        };
        if result == 0 { Ok(info.si_signo != 0) } else { Err(io::Error::last_os_error()) }
    }

    /// Ends them all, and tells of the first.
    pub fn end(mut self) -> io::Result<ResUse> {
        // SAFETY: it takes plain numbers. The group is the one that `start` made.
        unsafe { libc::killpg(self.id() as i32, libc::SIGKILL) };
        // It may have moved to another group.
        self.0.kill().ok();
        self.0.wait4()
    }
}

pub fn group_of(process: u32) -> Option<u32> {
    // SAFETY: it takes a plain number.
    unsafe { libc::getpgid(process as i32) }.try_into().ok()
}

/// Without those that we were told to ignore, as by `nohup`.
pub fn fatal_signals() -> impl Iterator<Item = i32> {
    [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM].into_iter().filter(|&signal| {
        // SAFETY: zeros are a valid `sigaction`, and with no new one the call only writes to that.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    })
}
