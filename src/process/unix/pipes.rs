//! The pipes to a child.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use super::checked;
use crate::process::{INPUTS_VARIABLE, RESULTS_VARIABLE};

/// The parent's ends, none of which blocks.
pub struct Pipes {
    /// Results, stdout and stderr; each is `None` once it has closed.
    pub readers: [Option<PipeReader>; 3],
    pub inputs: Option<PipeWriter>,
}

impl Pipes {
    /// The command holds the child's ends until it is dropped.
    pub(super) fn attach(command: &mut Command, has_channels: bool) -> io::Result<Self> {
        let (stdout, child_stdout) = io::pipe()?;
        let (stderr, child_stderr) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(child_stdout).stderr(child_stderr);
        let mut pipes = Self { readers: [None, Some(stdout), Some(stderr)], inputs: None };
        if has_channels {
            let (results, child_results) = io::pipe()?;
            let (child_inputs, inputs) = io::pipe()?;
            hand_over(command, RESULTS_VARIABLE, child_results.into());
            hand_over(command, INPUTS_VARIABLE, child_inputs.into());
            (pipes.readers[0], pipes.inputs) = (Some(results), Some(inputs));
        }
        let readers = pipes.readers.iter().flatten().map(AsRawFd::as_raw_fd);
        for fd in readers.chain(pipes.inputs.iter().map(AsRawFd::as_raw_fd)) {
            // SAFETY: the descriptor is open.
            checked(unsafe { libc::fcntl(fd, libc::F_SETFL, libc::O_NONBLOCK) })?;
        }
        Ok(pipes)
    }

    /// Waits until a pipe is ready, or for a moment.
    pub fn wait(&self, for_writing: bool) {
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
        // A process that has closed them all is about to end.
        let milliseconds = if self.readers.iter().all(Option::is_none) { 1 } else { 5 };
        // SAFETY: the length is the array's. A failure (a signal) only ends the wait early.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, milliseconds) };
    }
}

/// Lets this child alone inherit the pipe, and tells it a path that opens it.
fn hand_over(command: &mut Command, variable: &str, pipe: OwnedFd) {
    command.env(variable, format!("/dev/fd/{}", pipe.as_raw_fd()));
    // SAFETY: the closure only makes a system call, which is allowed between fork and exec.
    unsafe {
        command.pre_exec(move || checked(libc::fcntl(pipe.as_raw_fd(), libc::F_SETFD, 0)).map(drop))
    };
}
