//! Windows: job objects, named pipes and console events.

mod family;
mod pipes;
mod snapshot;

use std::io;
use std::os::windows::io::{FromRawHandle, OwnedHandle};
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{self as win, FALSE, HANDLE, INVALID_HANDLE_VALUE, TRUE};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::Confinement;
use super::Flags;
pub use family::Family;
pub use pipes::Pipes;

/// The CPU clocks tick about this often.
pub const SAMPLE_EVERY: Duration = Duration::from_millis(20);
pub const TEMP_VARIABLES: [&str; 3] = ["TMP", "TEMP", "TMPDIR"];

static FLAGS: OnceLock<Flags> = OnceLock::new();

pub(super) fn heed_interruptions(flags: Flags) -> io::Result<()> {
    FLAGS.get_or_init(|| flags);
    // SAFETY: the handler is a function, which lives as long as the program.
    checked(unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) })
}

/// Runs on a thread of its own. Returning `FALSE` ends the program.
extern "system" fn on_console_event(event: u32) -> BOOL {
    let Some(flags) = FLAGS.get().filter(|flags| !flags.nothing_to_clean.load(SeqCst)) else {
        return FALSE;
    };
    // The numbers of SIGINT, SIGQUIT and SIGHUP, so that exit statuses are those of other systems.
    let (signal, is_closing) = match event {
        CTRL_C_EVENT => (2, false),
        CTRL_BREAK_EVENT => (3, false),
        _ => (1, true),
    };
    flags.received.store(signal, SeqCst);
    flags.cancelled.store(true, SeqCst);
    // When its window closes, the program lives only until this returns.
    while is_closing && !flags.nothing_to_clean.load(SeqCst) {
        thread::sleep(SAMPLE_EVERY);
    }
    TRUE
}

pub fn confinement() -> Confinement {
    Confinement::default()
}

/// A program's own file sets its main thread's stack; this is the linkers' default.
pub fn main_stack_bytes() -> usize {
    1 << 20
}

/// What a process crashed with, unless it exited.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    Some(match status.code()? {
        win::STATUS_ACCESS_VIOLATION => "an access violation: a bad pointer or index",
        win::STATUS_STACK_OVERFLOW => "a stack overflow: the recursion never ends",
        win::STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        win::STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        win::STATUS_HEAP_CORRUPTION => "a damaged heap",
        win::STATUS_STACK_BUFFER_OVERRUN => "an abort",
        _ => return None,
    })
}

/// Wall-clock time. Nothing suspends kata here.
#[derive(Clone, Copy)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}

fn checked(result: BOOL) -> io::Result<()> {
    if result == FALSE { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// The handle is what a call that makes one has just returned.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is valid, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
