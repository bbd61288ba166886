//! Spawning, limiting and killing processes. The only module with `unsafe` or OS-specific code.

mod cancel;
mod capture;
mod confinement;
pub mod interrupt;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_unix.rs")]
mod os;
mod scratch;
mod signal;
mod spawn;
mod supervise;
mod suspend;

use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::Result;

pub use cancel::Cancel;
pub use capture::Printed;
pub use confinement::Confinement;
pub use os::confinement;
pub use scratch::Scratch;
pub use supervise::{Event, Limit, Limits, Supervised};
pub use suspend::Stopwatch;

/// A look at a running process.
struct Usage {
    cpu: Duration,
    resident_bytes: u64,
}

/// The result of a system call that fails with a negative number.
fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Room for recursion 100,000 deep: the stack of solutions, and of kata's own threads.
pub const STACK_BYTES: usize = 256 << 20;

const TOOL_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(120),
    idle: Duration::from_secs(300),
    memory_bytes: 4 << 30,
    output_bytes: 64 << 20,
};

/// How a compiler or another tool ended.
pub struct Finished {
    pub ending: Result<ExitStatus, Limit>,
    pub printed: Printed,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.ending.is_ok_and(|status| status.success())
    }
}

/// Runs a tool to its end, within generous limits.
pub fn run_tool(command: Command, cancel: &Cancel) -> Result<Finished> {
    let mut tool = Supervised::spawn(command, None, 4 << 20, cancel)?;
    let ending = loop {
        match tool.next_event(&TOOL_LIMITS)? {
            Event::Line(_) => {}
            Event::Ended(status) => break Ok(status),
            Event::Exceeded(limit) => break Err(limit),
        }
    };
    Ok(Finished { ending, printed: tool.take_printed() })
}

/// Runs `work` on every item, on all cores and on big stacks. The results keep the items' order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Result<Vec<R>> {
    use rayon::prelude::*;
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    Ok(pool.install(|| items.par_iter().with_max_len(1).map(&work).collect()))
}
