//! A child in a process group of its own, and all that it starts.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use super::signal::kill_all;
use super::suspend::Follower;
use super::{Pipes, descendants, system};
use crate::process::{Allowed, STACK_BYTES, Usage};

/// Dropping it ends them all.
pub struct Family {
    child: Child,
    /// Until the child has ended, when its id may go to another process.
    follower: Option<Follower>,
    #[cfg(not(target_os = "linux"))]
    guard: Option<super::guard::Guard>,
    #[cfg(target_os = "linux")]
    scratch: Option<std::path::PathBuf>,
    samples: u32,
}

impl Family {
    /// With `allowed`, the child is a solution.
    pub fn spawn(command: &mut Command, allowed: Option<Allowed>) -> io::Result<(Self, Pipes)> {
        let is_solution = allowed.is_some();
        let pipes = Pipes::attach(command, is_solution)?;
        #[cfg(target_os = "linux")]
        let setup = system::ChildSetup::new(allowed)?;
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        unsafe {
            command.process_group(0).pre_exec(move || {
                set_soft_limit(libc::RLIMIT_CORE as _, 0);
                if is_solution {
                    set_soft_limit(libc::RLIMIT_STACK as _, STACK_BYTES as _);
                }
                #[cfg(target_os = "linux")]
                setup.apply()?;
                Ok(())
            });
        }
        let (child, follower) = Follower::spawn(command)?;
        let family = Self {
            // Without a shell the child still runs, and ends when it next talks to kata.
            #[cfg(not(target_os = "linux"))]
            guard: super::guard::Guard::over(child.id()).ok(),
            #[cfg(target_os = "linux")]
            scratch: allowed.map(|it| it.folder.to_owned()),
            child,
            follower: Some(follower),
            samples: 0,
        };
        Ok((family, pipes))
    }

    /// When the child has ended, so do the rest.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_some() {
            // Its orphans no longer hang below it.
            #[cfg(target_os = "linux")]
            kill_all(self.child.id(), self.scratch.as_deref().map_or(Vec::new(), system::strays));
            #[cfg(not(target_os = "linux"))]
            {
                kill_all(self.child.id(), Vec::new());
                self.guard = None;
            }
            self.follower = None;
        }
        Ok(status)
    }

    pub fn kill(&self) {
        kill_all(self.child.id(), descendants(self.child.id()));
    }

    pub fn cpu_time(&self) -> Duration {
        system::usage(self.child.id()).map(|usage| usage.cpu).unwrap_or_default()
    }

    /// Finding the descendants is slow, so only every tenth sample counts their memory.
    pub(in crate::process) fn sample(&mut self) -> Option<Usage> {
        let mut usage = system::usage(self.child.id())?;
        self.samples += 1;
        if self.samples.is_multiple_of(10) {
            let others = descendants(self.child.id()).into_iter().filter_map(system::usage);
            usage.resident_bytes += others.map(|usage| usage.resident_bytes).sum::<u64>();
        }
        Some(usage)
    }

    pub fn wants_to_run(&self) -> bool {
        system::wants_to_run(self.child.id())
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if self.follower.take().is_some() {
            self.kill();
            let _ = self.child.wait();
        }
    }
}

/// The stack that a solution's main thread is sure to get. macOS may refuse to raise the limit in a
/// child that was not started from kata's main thread.
pub fn main_stack_bytes() -> usize {
    limits(libc::RLIMIT_STACK as _).map_or(0, |limit| {
        let sure = if cfg!(target_os = "macos") { limit.rlim_cur } else { limit.rlim_max };
        sure.min(STACK_BYTES as _) as usize
    })
}

fn limits(resource: libc::c_int) -> Option<libc::rlimit> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a local.
    (unsafe { libc::getrlimit(resource as _, &mut limit) } == 0).then_some(limit)
}

/// Goes as near to `wanted` as the hard limit allows.
fn set_soft_limit(resource: libc::c_int, wanted: libc::rlim_t) {
    if let Some(limit) = limits(resource) {
        let limit = libc::rlimit { rlim_cur: wanted.min(limit.rlim_max), ..limit };
        // SAFETY: the pointer is to a local.
        unsafe { libc::setrlimit(resource as _, &limit) };
    }
}
