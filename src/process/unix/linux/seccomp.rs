//! A system-call filter that refuses every socket but a Unix one.
//!
//! Landlock's port rules miss Multipath TCP, which reaches any TCP server, and `listen` on an
//! unbound socket. Calls of another architecture pass, so that a 32-bit toolchain still works.

use std::io;
use std::mem::offset_of;

use libc::{
    BPF_ABS, BPF_ALU, BPF_AND, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, seccomp_data,
    sock_filter,
};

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

fn mask(bits: u32) -> sock_filter {
    sock_filter { code: (BPF_ALU | BPF_AND | BPF_K) as u16, jt: 0, jf: 0, k: bits }
}

fn decide(action: u32) -> sock_filter {
    sock_filter { code: (BPF_RET | BPF_K) as u16, jt: 0, jf: 0, k: action }
}

/// Binds this thread and all that it starts. It does not allocate.
/// With `but_tcp`, plain TCP over IPv4 is left to Landlock's port rules.
pub fn forbid_network(but_tcp: bool) -> io::Result<()> {
    let argument = |index: usize| load(offset_of!(seccomp_data, args) + 8 * index);
    let mut filter = [
        load(offset_of!(seccomp_data, arch)),
        skip(ARCHITECTURE.ok_or(io::ErrorKind::Unsupported)?, 0, 13),
        load(offset_of!(seccomp_data, nr)),
        // A ring can open sockets without the system call.
        skip(libc::SYS_io_uring_setup as u32, 10, 0),
        skip(libc::SYS_socket as u32, 0, 10),
        argument(0),
        skip(libc::AF_UNIX as u32, 8, 0),
        skip(libc::AF_INET as u32, if but_tcp { 0 } else { 6 }, 6),
        argument(1),
        mask(!(libc::SOCK_CLOEXEC | libc::SOCK_NONBLOCK) as u32),
        skip(libc::SOCK_STREAM as u32, 0, 3),
        argument(2),
        skip(0, 2, 0),
        skip(libc::IPPROTO_TCP as u32, 1, 0),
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
