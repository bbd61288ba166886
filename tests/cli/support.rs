//! A throwaway home and working folder to run the binary in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const CACHE_VARIABLE: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };

pub struct Sandbox {
    root: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        // On Windows, these folders are within one that has the user's name.
        let root =
            TempDir::with_prefix(if cfg!(windows) { "José María " } else { ".tmp" }).unwrap();
        for folder in ["home", "work", "tmp"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root }
    }

    /// `KATA_HOME`.
    pub fn home(&self) -> PathBuf {
        self.root.path().join("home")
    }

    /// The working folder.
    pub fn work(&self) -> PathBuf {
        self.root.path().join("work")
    }

    /// `TMPDIR`.
    pub fn tmp(&self) -> PathBuf {
        self.root.path().join("tmp")
    }

    /// Writes a file, relative to the working folder.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.work().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(absolute(env!("CARGO_BIN_EXE_kata")));
        command
            .args(args)
            .current_dir(self.work())
            .env("KATA_HOME", self.home())
            .env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, self.tmp())
            .env(CACHE_VARIABLE, cache())
            .env("TZ", "UTC");
        for name in ["KATA_NOW", "VISUAL", "EDITOR", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        // The tests may run in the background or under nohup, and kata would honour that.
        #[cfg(unix)]
        let signals = &[
            libc::SIGINT,
            libc::SIGQUIT,
            libc::SIGHUP,
            libc::SIGTSTP,
            libc::SIGTTIN,
            libc::SIGTTOU,
        ];
        #[cfg(unix)]
        set_signals(&mut command, signals, libc::SIG_DFL);
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.stdin(Stdio::null()).output().unwrap();
        Self {
            status: status.code().unwrap_or(-1),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout has the text, wherever its lines were wrapped.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert_has(&self.stdout, text);
        self
    }

    /// Asserts exit status 2 with the text on stderr.
    #[track_caller]
    pub fn refuses(self, text: &str) -> Self {
        assert_has(&self.stderr, text);
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}

#[track_caller]
pub fn assert_has(output: &str, text: &str) {
    let flowed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flowed(output).contains(&flowed(text)), "no {text:?} in:\n{output}");
}

/// Under Wine, a path that cargo gives lacks its drive.
fn absolute(path: &str) -> PathBuf {
    std::path::absolute(path).unwrap()
}

/// The cache folder that all sandboxes share.
pub fn cache() -> PathBuf {
    absolute(env!("CARGO_TARGET_TMPDIR")).join(if cfg!(windows) {
        "José's cache"
    } else {
        "cache"
    })
}

/// Windows makes links only for privileged users.
pub fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from) {
        let path = entry.unwrap().into_path();
        let copy = to.join(path.strip_prefix(from).unwrap());
        if path.is_dir() { fs::create_dir_all(copy) } else { fs::copy(path, copy).map(drop) }
            .unwrap();
    }
}

/// Polls, since a killed process takes a moment to go.
pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6_000).any(|_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    absolute(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Written directly, since the test runner hides what a passing test prints. In CI it also goes to
/// a file, which .ci/run shows at its end.
pub fn skip(reason: &str) {
    let notice =
        format!("skipped {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    if std::env::var_os("CI").is_some() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("skipped-tests.txt");
        let mut log = fs::File::options().create(true).append(true).open(path).unwrap();
        log.write_all(notice.as_bytes()).unwrap();
    }
}

/// Makes the command start with these signals ignored (`SIG_IGN`) or not (`SIG_DFL`).
#[cfg(unix)]
pub fn set_signals(command: &mut Command, signals: &'static [libc::c_int], to: libc::sighandler_t) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            for &signal in signals {
                libc::signal(signal, to);
            }
            Ok(())
        });
    }
}

/// Whether a test must be skipped because a program is missing. In CI nothing is skipped.
pub fn lacks(program: &str) -> bool {
    let program = if cfg!(windows) && program == "python3" { "python" } else { program };
    if which::which(program).is_ok() {
        return false;
    }
    assert!(std::env::var_os("CI").is_none(), "{program} must be installed in CI");
    skip(&format!("{program} is not installed"));
    true
}

impl Sandbox {
    /// Writes a solution and judges it, without recording.
    pub fn check(&self, kata: &str, file: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Run {
        self.write(file, source);
        self.run(&[&["check", kata, file, "--no-record"], flags].concat())
    }

    /// The JSON report on a solution, after asserting its verdict and exit status.
    #[track_caller]
    pub fn judged(&self, kata: &str, file: &str, source: impl AsRef<[u8]>, verdict: &str) -> Value {
        let run = self.check(kata, file, &source, &["--json"]);
        let report = run.json();
        assert_eq!(
            report["verdict"],
            verdict,
            "{}\n{report:#}",
            String::from_utf8_lossy(source.as_ref())
        );
        run.exits(i32::from(verdict != "accepted"));
        report
    }
}

/// What a failed report says.
pub fn message(report: &Value) -> &str {
    report["failure"]["message"].as_str().unwrap()
}

pub fn repo_text(path: &str) -> String {
    fs::read_to_string(repo(path)).unwrap()
}

/// Ends the test early unless every one of these programs is installed.
#[macro_export]
macro_rules! needs {
    ($($program:expr),+) => {
        if $($crate::support::lacks($program))||+ {
            return;
        }
    };
}
