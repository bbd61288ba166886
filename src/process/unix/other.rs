//! Looking at processes with only POSIX tools, which is coarse.

use std::process::Command;
use std::time::Duration;

use crate::process::Usage;

pub const SAMPLE_EVERY: Duration = Duration::from_millis(50);

fn ps(arguments: &[&str]) -> String {
    let output = Command::new("ps").args(arguments).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

pub(in crate::process) fn usage(pid: u32) -> Option<Usage> {
    let line = ps(&["-o", "rss=", "-o", "time=", "-p", &pid.to_string()]);
    let (kilobytes, clock) = line.trim().split_once(' ')?;
    let seconds = (clock.trim().split(':'))
        .try_fold(0.0, |total, part| Some(total * 60.0 + part.parse::<f64>().ok()?))?;
    let resident_bytes = kilobytes.parse::<u64>().ok()? * 1024;
    Some(Usage { cpu: Duration::from_secs_f64(seconds), resident_bytes })
}

pub fn wants_to_run(pid: u32) -> bool {
    ps(&["-o", "state=", "-p", &pid.to_string()]).trim().starts_with(['R', 'D', 'U'])
}

pub fn children(pid: u32) -> Vec<u32> {
    let child = |line: &str| {
        let (child, parent) = line.trim().split_once(' ')?;
        child.parse().ok().filter(|_| parent.trim().parse() == Ok(pid))
    };
    ps(&["-A", "-o", "pid=", "-o", "ppid="]).lines().filter_map(child).collect()
}
