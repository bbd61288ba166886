//! Every Linux-only call: /proc, prctl, Landlock and seccomp.

mod landlock;
mod seccomp;

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::time::Duration;

use super::checked;
use crate::process::{Allowed, Confinement, Usage};

pub const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// Prepared before the fork, since the child may not allocate.
pub struct ChildSetup {
    is_confined: bool,
    needs_tcp: bool,
    ruleset: Option<OwnedFd>,
}

impl ChildSetup {
    pub fn new(allowed: Option<Allowed>) -> io::Result<Self> {
        let ruleset =
            allowed.map(landlock::ruleset).transpose().map_err(io::Error::other)?.flatten();
        let needs_tcp = allowed.is_some_and(|it| it.port.is_some());
        Ok(Self { is_confined: allowed.is_some(), needs_tcp, ruleset })
    }

    pub fn apply(&self) -> io::Result<()> {
        // SAFETY: these system calls take no pointers.
        unsafe {
            // The child dies with kata even if kata is killed, and adopts its own orphans.
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        }
        if self.is_confined {
            // Where the kernel or an emulator has no filters, `confinement` says so.
            let _ = give_up_privileges().and_then(|()| seccomp::forbid_network(self.needs_tcp));
        }
        self.ruleset.as_ref().map_or(Ok(()), landlock::enforce)
    }
}

/// A thread must do this before it may confine itself.
fn give_up_privileges() -> io::Result<()> {
    let (on, unused): (libc::c_ulong, libc::c_ulong) = (1, 0);
    // SAFETY: the call takes no pointers.
    checked(unsafe { libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused) }).map(drop)
}

pub fn confinement() -> Confinement {
    // A filter binds only the thread that takes it on.
    let trial =
        std::thread::spawn(|| give_up_privileges().and_then(|()| seccomp::forbid_network(false)));
    let network = matches!(trial.join(), Ok(Ok(())));
    let rules = landlock::supported();
    Confinement { network, tcp: rules.tcp || network, udp: rules.udp || network, ..rules }
}

pub(in crate::process) fn usage(pid: u32) -> Option<Usage> {
    let statm = fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
    let pages: u64 = statm.split(' ').nth(1)?.parse().ok()?;
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: both pointers are to locals.
    let (timed, page_bytes) = unsafe {
        let timed = libc::clock_getcpuclockid(pid as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0;
        (timed, libc::sysconf(libc::_SC_PAGESIZE) as u64)
    };
    let cpu = Duration::new(time.tv_sec as u64, time.tv_nsec as u32);
    timed.then_some(Usage { cpu, resident_bytes: pages * page_bytes })
}

fn thread_files(pid: u32, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(name)).ok())
}

/// Whether a thread is waiting for a core or the disk, which is not the same as sleeping.
pub fn wants_to_run(pid: u32) -> bool {
    thread_files(pid, "stat")
        .any(|stat| stat.rsplit_once(") ").is_some_and(|(_, rest)| rest.starts_with(['R', 'D'])))
}

pub fn children(pid: u32) -> Vec<u32> {
    let lists: Vec<String> = thread_files(pid, "children").collect();
    lists.iter().flat_map(|list| list.split_whitespace()).flat_map(str::parse).collect()
}

/// The processes that inherited this `TMPDIR`, wherever in the process tree they have ended up.
pub fn strays(temp: &Path) -> Vec<u32> {
    let mark = [b"TMPDIR=", temp.as_os_str().as_encoded_bytes()].concat();
    let stray = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let variables = fs::read(entry.path().join("environ")).ok()?;
        variables.split(|&byte| byte == 0).any(|variable| variable == mark).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(stray).collect()
}
