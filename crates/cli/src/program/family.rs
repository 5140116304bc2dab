//! A program's processes and their memory, from the system's list of all processes.
//!
//! Memory is watched and not limited beforehand, since Java, Go, Node and sanitizers reserve far
//! more than they use, and would not start under a limit on address space.

use std::iter;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process_group;

/// The bytes that the family of this first process has in use.
pub fn memory(first: u32) -> u64 {
    members(&processes(ProcessesToUpdate::All), first).map(Process::memory).sum()
}

/// Also reaches a child that has left the group.
pub fn kill(first: u32) {
    for process in members(&processes(ProcessesToUpdate::All), first) {
        process.kill();
    }
}

pub fn own_memory() -> u64 {
    let own = Pid::from_u32(std::process::id());
    processes(ProcessesToUpdate::Some(&[own])).process(own).map_or(0, Process::memory)
}

/// Or a container's, where that is less.
pub fn machine_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let known = [Some(system.total_memory()), system.cgroup_limits().map(|it| it.total_memory)];
    known.into_iter().flatten().filter(|&bytes| bytes > 0).min().unwrap_or(u64::MAX)
}

fn processes(which: ProcessesToUpdate<'_>) -> System {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(which, false, wanted);
    system
}

fn members(system: &System, first: u32) -> impl Iterator<Item = &Process> {
    // Windows goes on naming a parent that has ended, whose id a later process may have.
    const MOST_GENERATIONS: usize = 64;
    let parent = |child: &&Process| {
        system.process(child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
    };
    system.processes().values().filter(move |&process| {
        let mut line = iter::successors(Some(process), parent).take(MOST_GENERATIONS);
        process_group::group_of(process.pid().as_u32()) == Some(first)
            || line.any(|ancestor| ancestor.pid().as_u32() == first)
    })
}
