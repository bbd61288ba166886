//! Looking at processes through libproc.

use std::sync::LazyLock;
use std::time::Duration;
use std::{mem, ptr};

use libc::{c_int, pid_t, proc_taskinfo};

use crate::process::Usage;

pub const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// More than this are still ended, through their process group.
const MOST_CHILDREN: usize = 1024;

/// libproc counts in the hardware's ticks. Under Rosetta, `mach_timebase_info` gives another rate.
static TICKS_PER_SECOND: LazyLock<u64> = LazyLock::new(|| {
    let (mut rate, mut size) = (0u64, size_of::<u64>());
    // SAFETY: the size is that of the local which is written.
    unsafe {
        let name = c"hw.tbfrequency".as_ptr();
        libc::sysctlbyname(name, (&raw mut rate).cast(), &mut size, ptr::null_mut(), 0);
    }
    if rate == 0 { 1_000_000_000 } else { rate }
});

fn task(pid: u32) -> Option<proc_taskinfo> {
    let size = size_of::<proc_taskinfo>() as c_int;
    // SAFETY: the structure is all numbers, and the size is its own.
    unsafe {
        let mut task: proc_taskinfo = mem::zeroed();
        let buffer = (&raw mut task).cast();
        let written = libc::proc_pidinfo(pid as pid_t, libc::PROC_PIDTASKINFO, 0, buffer, size);
        (written == size).then_some(task)
    }
}

pub(in crate::process) fn usage(pid: u32) -> Option<Usage> {
    let task = task(pid)?;
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu = Duration::from_secs_f64(ticks as f64 / *TICKS_PER_SECOND as f64);
    Some(Usage { cpu, resident_bytes: task.pti_resident_size })
}

/// Whether a thread is running or waiting for a core, which is not the same as sleeping.
pub fn wants_to_run(pid: u32) -> bool {
    task(pid).is_some_and(|task| task.pti_numrunning > 0)
}

pub fn children(pid: u32) -> Vec<u32> {
    let mut found = [0u32; MOST_CHILDREN];
    let size = size_of_val(&found) as c_int;
    // SAFETY: the size is the array's.
    unsafe { libc::proc_listchildpids(pid as pid_t, found.as_mut_ptr().cast(), size) };
    found.into_iter().filter(|&child| child != 0).collect()
}
