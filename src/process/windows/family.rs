//! A child in a job of its own, and all that it starts. The system ends a job whose last handle
//! closes, so none of them outlives kata.

use std::cell::RefCell;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{FALSE, HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_SYNCHRONIZE,
    WaitForSingleObject,
};

use super::snapshot::{Snapshot, Sums};
use super::{Pipes, checked, owned};
use crate::process::{Allowed, Usage};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `Child` does not give out the thread that `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// More than this are not measured, but still ended.
const MOST_MEMBERS: usize = 256;
const DYING_MILLISECONDS: u32 = 2_000;
/// Where threads have no states, a process whose clock moved this lately counts as running.
const LATELY: Duration = Duration::from_millis(500);

/// Dropping it ends them all.
pub struct Family {
    child: Child,
    job: OwnedHandle,
    snapshot: RefCell<Snapshot>,
    sampled: Sums,
    worked_at: Instant,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_MEMBERS],
}

impl Family {
    /// With `allowed`, the child is a solution.
    pub fn spawn(command: &mut Command, allowed: Option<Allowed>) -> io::Result<(Self, Pipes)> {
        let pipes = Pipes::attach(command, allowed.is_some())?;
        let job = new_job()?;
        // It is held until it is in the job. Its own group keeps Ctrl-C for kata to act on.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = release_into(&job, &child) {
            let _ = child.kill();
            return Err(error);
        }
        let (snapshot, sampled) = Default::default();
        Ok((Self { child, job, snapshot, sampled, worked_at: Instant::now() }, pipes))
    }

    /// When the child has ended, so do the rest.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        Ok(self.child.try_wait()?.inspect(|_| self.kill()))
    }

    /// Waits for them to be gone, since until then their folder cannot be removed.
    pub fn kill(&self) {
        // SAFETY: these calls take no pointers, and the handles are open.
        unsafe {
            let open = |id| owned(OpenProcess(PROCESS_SYNCHRONIZE, FALSE, id as u32)).ok();
            let members: Vec<OwnedHandle> = self.members().into_iter().filter_map(open).collect();
            TerminateJobObject(self.job.as_raw_handle(), 1);
            for member in members {
                WaitForSingleObject(member.as_raw_handle(), DYING_MILLISECONDS);
            }
        }
    }

    /// Of the whole job, since `python.exe` is often a launcher of the real one.
    pub fn cpu_time(&self) -> Duration {
        // Wine keeps no accounts for a job.
        duration(match self.accounted_ticks() {
            0 => self.sums().map_or(0, |sums| sums.cpu_ticks),
            ticks => ticks,
        })
    }

    pub(in crate::process) fn sample(&mut self) -> Option<Usage> {
        let sums = self.sums()?;
        if sums.cpu_ticks != self.sampled.cpu_ticks {
            self.worked_at = Instant::now();
        }
        self.sampled = sums;
        let cpu = duration(self.accounted_ticks().max(sums.cpu_ticks));
        Some(Usage { cpu, resident_bytes: sums.resident_bytes })
    }

    /// As of the last sample.
    pub fn wants_to_run(&self) -> bool {
        match self.sampled.has_thread_states {
            true => self.sampled.has_runnable_thread,
            false => self.worked_at.elapsed() < LATELY,
        }
    }

    fn sums(&self) -> Option<Sums> {
        self.snapshot.borrow_mut().sum_over(&self.members())
    }

    fn accounted_ticks(&self) -> i64 {
        let blank = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let account = self.query(JobObjectBasicAccountingInformation, blank);
        account.TotalUserTime + account.TotalKernelTime
    }

    fn members(&self) -> Vec<usize> {
        let blank = Members { assigned: 0, listed: 0, ids: [0; MOST_MEMBERS] };
        let members = self.query(JobObjectBasicProcessIdList, blank);
        members.ids.into_iter().take(members.listed as usize).collect()
    }

    /// `answer` is the class's structure of numbers, and stays as it is if the call fails.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, mut answer: T) -> T {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the size is that of the local which is written.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut answer).cast(), size, null_mut())
        };
        answer
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crash would wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the size is that of the local which is read.
    unsafe {
        let job = owned(CreateJobObjectW(null(), null()))?;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        let limits = (&raw const limits).cast();
        checked(SetInformationJobObject(job.as_raw_handle(), class, limits, size))?;
        Ok(job)
    }
}

fn release_into(job: &OwnedHandle, child: &Child) -> io::Result<()> {
    // SAFETY: both handles are open.
    unsafe {
        checked(AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()))?;
        match NtResumeProcess(child.as_raw_handle()) {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("it could not be resumed ({status:#x})"))),
        }
    }
}

fn duration(ticks: i64) -> Duration {
    Duration::from_nanos(ticks as u64 * 100)
}
