//! A solution's Landlock rules. Those that the kernel lacks are left out.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, NetPort, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::super::checked;
use crate::process::{Allowed, Confinement};

/// `None` where there is no Landlock.
pub fn ruleset(Allowed { folder, port }: Allowed) -> Result<Option<OwnedFd>> {
    let only_there = AccessFs::from_write(ABI::V3) | AccessFs::ResolveUnix;
    let ruleset = Ruleset::default()
        .handle_access(only_there)?
        .handle_access(AccessNet::from_all(ABI::V10))?
        .scope(Scope::Signal | Scope::AbstractUnixSocket)?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], only_there))?
        .add_rules(port.map(|port| {
            Ok::<_, RulesetError>(NetPort::new(port, AccessNet::BindTcp | AccessNet::ConnectTcp))
        }))?;
    Ok(ruleset.into())
}

pub fn enforce(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    let result = unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) };
    checked(result as libc::c_int).map(drop)
}

pub fn supported() -> Confinement {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Confinement {
        writes: strict().handle_access(AccessFs::WriteFile).is_ok(),
        tcp: strict().handle_access(AccessNet::ConnectTcp).is_ok(),
        udp: strict().handle_access(AccessNet::ConnectSendUdp).is_ok(),
        network: false,
        // The scope for abstract sockets is the older of the two.
        unix_sockets: strict().handle_access(AccessFs::ResolveUnix).is_ok(),
        signals: strict().scope(Scope::Signal).is_ok(),
    }
}
