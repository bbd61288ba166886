//! Starting a process in its own group, with its pipes, stack and confinement.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::Result;

use super::suspend::Follower;
use super::{STACK_BYTES, checked, os};
use crate::error::refuse;

const RESULTS_FD: RawFd = 3;
const INPUTS_FD: RawFd = 4;

/// The parent's ends, none of which blocks.
pub struct Pipes {
    /// Results, stdout and stderr; each is `None` once it has closed.
    pub readers: [Option<PipeReader>; 3],
    pub inputs: Option<PipeWriter>,
}

/// With `writable`, the process is a solution: it gets a deep stack, runs there, and may write
/// only there.
pub fn spawn(mut command: Command, writable: Option<&Path>) -> Result<(Child, Pipes, Follower)> {
    let (results, child_results) = io::pipe()?;
    let (stdout, child_stdout) = io::pipe()?;
    let (stderr, child_stderr) = io::pipe()?;
    let (child_inputs, inputs) = io::pipe()?;
    let moves = [
        (out_of_the_way(&child_results)?, RESULTS_FD),
        (out_of_the_way(&child_inputs)?, INPUTS_FD),
    ];
    let is_solution = writable.is_some();
    if let Some(folder) = writable {
        command.current_dir(folder).env("TMPDIR", folder);
    }
    let setup = os::ChildSetup::new(writable)?;
    command.stdin(Stdio::null()).stdout(child_stdout).stderr(child_stderr).process_group(0);
    // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
    unsafe {
        command.pre_exec(move || {
            set_soft_limit(libc::RLIMIT_CORE as _, 0);
            if is_solution {
                set_soft_limit(libc::RLIMIT_STACK as _, STACK_BYTES as _);
            }
            setup.apply()?;
            for (from, to) in &moves {
                checked(libc::dup2(from.as_raw_fd(), *to))?;
            }
            Ok(())
        });
    }
    for fd in [results.as_raw_fd(), stdout.as_raw_fd(), stderr.as_raw_fd(), inputs.as_raw_fd()] {
        // SAFETY: the descriptor is open.
        checked(unsafe { libc::fcntl(fd, libc::F_SETFL, libc::O_NONBLOCK) })?;
    }
    let (child, follower) = match Follower::spawn(&mut command) {
        Ok(started) => started,
        Err(why) => refuse!(Toolchain, "cannot run {}: {why}", command.get_program().display()),
    };
    let pipes = Pipes { readers: [results, stdout, stderr].map(Some), inputs: Some(inputs) };
    Ok((child, pipes, follower))
}

/// A copy above the descriptors that the child gets, so that moving one cannot close another.
fn out_of_the_way(pipe: &impl AsRawFd) -> io::Result<OwnedFd> {
    // SAFETY: the descriptor is open, and nothing else owns its fresh copy.
    unsafe {
        let copy = checked(libc::fcntl(pipe.as_raw_fd(), libc::F_DUPFD_CLOEXEC, INPUTS_FD + 1))?;
        Ok(OwnedFd::from_raw_fd(copy))
    }
}

/// Goes as near to `wanted` as the hard limit allows.
fn set_soft_limit(resource: libc::c_int, wanted: libc::rlim_t) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` outlives both calls.
    unsafe {
        if libc::getrlimit(resource as _, &mut limit) == 0 {
            limit.rlim_cur = wanted.min(limit.rlim_max);
            libc::setrlimit(resource as _, &limit);
        }
    }
}

impl Pipes {
    /// Waits until a pipe is ready or the time is up.
    pub fn wait(&self, for_writing: bool, milliseconds: libc::c_int) {
        let watch =
            |fd: Option<RawFd>, events| libc::pollfd { fd: fd.unwrap_or(-1), events, revents: 0 };
        let reader = |index: usize| self.readers[index].as_ref().map(AsRawFd::as_raw_fd);
        let writer = self.inputs.as_ref().filter(|_| for_writing).map(AsRawFd::as_raw_fd);
        let mut watched = [
            watch(reader(0), libc::POLLIN),
            watch(reader(1), libc::POLLIN),
            watch(reader(2), libc::POLLIN),
            watch(writer, libc::POLLOUT),
        ];
        // SAFETY: the length is the array's. A failure (a signal) only ends the wait early.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, milliseconds) };
    }
}
