//! A process and those that it starts, as a job, which Windows ends however we end.

use std::io::{self, ErrorKind};
use std::process::{Child, Command};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use wait4::{ResUse, Wait4};

pub struct ProcessGroup(Box<dyn ChildWrapper>);

impl ProcessGroup {
    /// The process is suspended until it is in the job, so no child of it can start outside.
    pub fn start(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    /// Of the first process.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the first process has.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.first()?.try_wait()?.is_some())
    }

    /// Ends them all, and tells of the first.
    pub fn end(mut self) -> io::Result<ResUse> {
        self.0.kill()?;
        self.first()?.wait4()
    }

    #[allow(unsafe_code, reason = "the job tells only of all its processes together")]
    fn first(&mut self) -> io::Result<&mut Child> {
        // SAFETY: it is only waited for, which on Windows leaves it as it was.
        unsafe { self.0.try_inner_child_mut() }.ok_or(ErrorKind::Unsupported.into())
    }
}

/// The system's list does not name a process's job.
pub const fn group_of(_process: u32) -> Option<u32> {
    None
}

pub fn fatal_signals() -> impl Iterator<Item = i32> {
    [signal_hook::consts::SIGINT, signal_hook::consts::SIGBREAK].into_iter()
}
