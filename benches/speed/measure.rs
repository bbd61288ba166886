//! Timing commands and printing ratios.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A throwaway folder that is both `KATA_HOME` and the working folder.
pub struct Bench {
    folder: TempDir,
}

impl Bench {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: &str) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(args)
            .current_dir(self.folder.path())
            .env("KATA_HOME", self.folder.path())
            .env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-cache"));
        command
    }

    pub fn kata(&self, args: &[&str]) -> Command {
        self.command(env!("CARGO_BIN_EXE_kata"), args)
    }
}

/// Runs a command that must succeed, and returns its stdout.
pub fn run(command: &mut Command) -> String {
    let output = command.stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The median time of `runs` calls, after one more that warms the caches.
pub fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    work();
    let mut times: Vec<Duration> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            std::hint::black_box(work());
            start.elapsed()
        })
        .collect();
    times.sort();
    times[runs / 2]
}

/// Prints a time beside its baseline, and whether their ratio is within `most`.
pub fn report_ratio(what: &str, time: Duration, baseline: Duration, most: f64) {
    let ratio = time.as_secs_f64() / baseline.as_secs_f64();
    let figures = format!("{time:.1?} / {baseline:.1?} = {ratio:.3}x, at most {most:.3}x");
    report(what, &figures, ratio <= most);
}

pub fn report(what: &str, figures: &str, holds: bool) {
    println!("  {:<6} {what}: {figures}", if holds { "holds" } else { "MISSED" });
}

/// The most bytes that a command had resident, without its children. It needs /proc.
pub fn peak_memory(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut kilobytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            kilobytes = line.trim_end_matches("kB").trim().parse().unwrap();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    kilobytes * 1024.0
}
