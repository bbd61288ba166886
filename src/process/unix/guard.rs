//! Ending a child when kata is killed, on systems whose kernel will not.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// Its stdin is a pipe that only kata holds open, so the read returns when kata is gone.
const SCRIPT: &str = r#"read -r line; kill -s KILL -- "-$1""#;

/// A shell that waits for kata's end. Dropping it dismisses it.
pub struct Guard(Child);

impl Guard {
    pub fn over(group: u32) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "kata-guard", &group.to_string()]).env_clear();
        // In a group of its own, what ends or stops kata's group passes it by.
        shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        shell.spawn().map(Self)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;

    use super::super::signal::signal_group;
    use super::*;

    fn guarded_sleeper() -> (Child, Guard) {
        let sleeper = Command::new("sleep").arg("60").process_group(0).spawn().unwrap();
        let guard = Guard::over(sleeper.id()).unwrap();
        (sleeper, guard)
    }

    #[test]
    fn the_group_is_killed_when_katas_end_of_the_pipe_closes() {
        let (mut sleeper, mut guard) = guarded_sleeper();
        drop(guard.0.stdin.take());
        assert_eq!(sleeper.wait().unwrap().signal(), Some(libc::SIGKILL));
    }

    #[test]
    fn a_dismissed_guard_kills_nothing() {
        let (mut sleeper, guard) = guarded_sleeper();
        drop(guard);
        signal_group(sleeper.id(), libc::SIGTERM);
        assert_eq!(sleeper.wait().unwrap().signal(), Some(libc::SIGTERM));
    }
}
