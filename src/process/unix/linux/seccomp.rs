//! A system-call filter that refuses every socket but a Unix one.
//!
//! Landlock's port rules miss Multipath TCP, which reaches any TCP server, and `listen` on an
//! unbound socket. Calls of another architecture pass, so that a 32-bit toolchain still works.

use std::io;
use std::mem::offset_of;

use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, seccomp_data, sock_filter};

use super::super::checked;

/// `AUDIT_ARCH_*` of linux/audit.h. Both are little-endian, so an argument's low half comes first.
const ARCHITECTURE: Option<u32> = if cfg!(target_arch = "x86_64") {
    Some(0xC000_003E)
} else if cfg!(target_arch = "aarch64") {
    Some(0xC000_00B7)
} else {
    None
};

fn load(offset: usize) -> sock_filter {
    sock_filter { code: (BPF_LD | BPF_W | BPF_ABS) as u16, jt: 0, jf: 0, k: offset as u32 }
}

/// Skips one count of instructions if what was loaded equals `value`, and the other if not.
fn skip(value: u32, if_equal: u8, if_not: u8) -> sock_filter {
    sock_filter { code: (BPF_JMP | BPF_JEQ | BPF_K) as u16, jt: if_equal, jf: if_not, k: value }
}

fn decide(action: u32) -> sock_filter {
    sock_filter { code: (BPF_RET | BPF_K) as u16, jt: 0, jf: 0, k: action }
}

/// Binds this thread and all that it starts. It does not allocate.
pub fn forbid_network() -> io::Result<()> {
    let mut filter = [
        load(offset_of!(seccomp_data, arch)),
        skip(ARCHITECTURE.ok_or(io::ErrorKind::Unsupported)?, 0, 6),
        load(offset_of!(seccomp_data, nr)),
        // A ring can open sockets without the system call.
        skip(libc::SYS_io_uring_setup as u32, 3, 0),
        skip(libc::SYS_socket as u32, 0, 3),
        load(offset_of!(seccomp_data, args)),
        skip(libc::AF_UNIX as u32, 1, 0),
        decide(libc::SECCOMP_RET_ERRNO | libc::EACCES as u32),
        decide(libc::SECCOMP_RET_ALLOW),
    ];
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    // Without the flag, older kernels turn on a mitigation that slows the solution down.
    let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel copies the program, which outlives the call.
    let result =
        unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) };
    checked(result as libc::c_int).map(drop)
}
