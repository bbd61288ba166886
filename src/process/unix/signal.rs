//! Sending signals, and asking what one would do.

use std::{mem, ptr};

use libc::{c_int, pid_t};

pub fn signal_group(group: u32, signal: c_int) {
    // SAFETY: killpg has no memory effects.
    unsafe { libc::killpg(group as pid_t, signal) };
}

pub fn signal_each(processes: &[u32], signal: c_int) {
    for &process in processes {
        // SAFETY: kill has no memory effects.
        unsafe { libc::kill(process as pid_t, signal) };
    }
}

/// Kills a child's process group, and the processes in `others`, which have left it.
pub fn kill_all(group: u32, others: Vec<u32>) {
    signal_each(&others, libc::SIGKILL);
    signal_group(group, libc::SIGKILL);
}

pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: with no new action, the call only writes to the local.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
