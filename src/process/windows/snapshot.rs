//! The system's list of processes, which alone says whether a thread is waiting for a core.

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

/// Ready, running, about to run, being paged in, and ready on no core yet.
const RUNNABLE: [u32; 5] = [1, 2, 3, 6, 7];

/// Sums over some processes.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    /// Of the living threads, in units of 100 ns.
    pub cpu_ticks: i64,
    pub resident_bytes: u64,
    pub has_runnable_thread: bool,
    /// Wine leaves them all zero.
    pub has_thread_states: bool,
}

/// The buffer is kept from one look to the next. Its items align it.
#[derive(Default)]
pub struct Snapshot(Vec<u64>);

impl Snapshot {
    pub fn sum_over(&mut self, ids: &[usize]) -> Option<Sums> {
        self.refresh()?;
        let mut sums = Sums::default();
        let mut next = self.0.as_ptr().cast::<SYSTEM_PROCESS_INFORMATION>();
        loop {
            // SAFETY: the system filled the buffer with entries. Wine does not align them.
            let process = unsafe { next.read_unaligned() };
            if ids.contains(&process.UniqueProcessId.addr()) {
                sums.resident_bytes += process.WorkingSetSize as u64;
                let threads = next.wrapping_add(1).cast::<SYSTEM_THREAD_INFORMATION>();
                for index in 0..process.NumberOfThreads as usize {
                    // SAFETY: an entry is followed by its threads.
                    let thread = unsafe { threads.add(index).read_unaligned() };
                    let [kernel_ticks, user_ticks, _created] = thread.Reserved1;
                    sums.cpu_ticks += kernel_ticks + user_ticks;
                    sums.has_runnable_thread |= RUNNABLE.contains(&thread.ThreadState);
                    sums.has_thread_states |= thread.ThreadState != 0;
                }
            }
            match process.NextEntryOffset {
                0 => return Some(sums),
                offset => next = next.wrapping_byte_add(offset as usize),
            }
        }
    }

    fn refresh(&mut self) -> Option<()> {
        loop {
            let (size, mut needed) = (size_of_val(&self.0[..]) as u32, 0);
            let buffer = self.0.as_mut_ptr().cast();
            // SAFETY: the size is the buffer's.
            match unsafe {
                NtQuerySystemInformation(SystemProcessInformation, buffer, size, &mut needed)
            } {
                STATUS_INFO_LENGTH_MISMATCH => {
                    self.0.resize(2 * needed.max(size).max(4096) as usize / size_of::<u64>(), 0);
                }
                status => return (status >= 0).then_some(()),
            }
        }
    }
}
