//! What only Windows has: its shims, its shells, and files that are held open.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::needs;
use crate::support::{Run, Sandbox, assert_has, eventually, message};

const NIM: &str = "def canWinNim(n): return n % 4 != 0";
const CHECK: [&str; 4] = ["check", "nim", "a.py", "--no-record"];

/// Opens a file as scanners and some editors do: others may read it, and no more.
fn hold(path: PathBuf) -> File {
    const SHARE_READ: u32 = 1;
    File::options().read(true).share_mode(SHARE_READ).open(path).unwrap()
}

#[test]
fn a_file_that_is_held_for_a_moment_is_still_replaced() {
    let sandbox = Sandbox::new();
    sandbox.run(&["grade", "nim", "good"]).exits(0);
    let held = hold(sandbox.home().join("progress.toml"));
    let mut writer =
        sandbox.command(&["grade", "stone4", "good"]).stdout(Stdio::null()).spawn().unwrap();
    let has_draft = || {
        let mut names = fs::read_dir(sandbox.home()).unwrap().flatten().map(|it| it.file_name());
        names.any(|name| name.to_string_lossy().starts_with(".kata-"))
    };
    assert!(eventually(has_draft));
    thread::sleep(Duration::from_millis(300));
    drop(held);
    assert!(writer.wait().unwrap().success());
    assert_has(&fs::read_to_string(sandbox.home().join("progress.toml")).unwrap(), "stone4");
}

#[test]
fn a_file_that_stays_held_is_named_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.run(&["grade", "nim", "good"]).exits(0);
    let path = sandbox.home().join("progress.toml");
    let (before, _held) = (fs::read(&path).unwrap(), hold(path.clone()));
    sandbox.run(&["grade", "stone4", "good"]).refuses("no other program has it open");
    assert_eq!(fs::read(path).unwrap(), before);
}

#[test]
fn the_py_launcher_is_preferred_to_the_stores_advertisement() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.write("a.py", NIM);
    for name in ["python", "python3"] {
        let advertisement = "@echo Python was not found 1>&2\r\n@exit /b 9009\r\n";
        sandbox.write(format!("WindowsApps/{name}.cmd"), advertisement);
    }
    let path = env::join_paths(["WindowsApps", "launcher"].map(|it| sandbox.work().join(it)));
    let (path, python) = (path.unwrap(), which::which("python").unwrap());
    let check = || Run::of(sandbox.command(&CHECK).env("PATH", &path).env("REAL", &python));
    check().refuses("Python was not found").refuses("Install");
    sandbox.write("launcher/py.cmd", "@\"%REAL%\" %*\r\n");
    check().exits(0);
}

/// A launcher starts the real interpreter as its child, as a virtual environment's does.
#[test]
fn a_configured_shim_has_backslashes_and_its_children_count() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let shim = sandbox.write(r"my tools\new.cmd", "@python %*\r\n");
    let config = format!("[toolchains]\npython = '\"{}\" -E'", shim.display());
    sandbox.write(sandbox.home().join("config.toml"), config);
    sandbox.judged("nim", "a.py", NIM, "accepted");
    let report = sandbox.judged("nim", "a.py", "while True: pass", "time_limit");
    assert_has(message(&report), "still running");
}

#[test]
fn a_replay_line_can_be_pasted() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = "def isPalindrome(s):\n    print('必胜 é')\n    return None";
    let input = r#"["a \"b\" 'c' $d %PATH% \\ `e` & ^"]"#;
    let flags = ["--input", input, "--json"];
    let failure = |run: Run| run.exits(1).json()["failure"].clone();
    let first = failure(sandbox.check("valid-palindrome", "my é.py", source, &flags));
    assert_eq!(first["stdout"], "必胜 é\n");
    let line = first["replay"].as_str().unwrap();
    let kata = sandbox.command(&[]);
    let folder = PathBuf::from(kata.get_program()).with_file_name("");
    let path = format!("{};{}", folder.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/d /c {line} --json")).current_dir(sandbox.work()).env("PATH", path);
    shell.envs(kata.get_envs().filter_map(|(name, value)| Some((name, value?))));
    assert_eq!(failure(Run::of(&mut shell))["input"], first["input"]);
}

/// A solution and its child each keep a file open, which cannot be deleted until they are gone.
struct Holders {
    sandbox: Sandbox,
    kata: Child,
}

impl Holders {
    const FILES: [&str; 2] = ["parent", "child"];

    fn start(ending: &str) -> Self {
        let sandbox = Sandbox::new();
        let source = format!(
            "import os, subprocess, sys, time
home = os.environ['KATA_HOME']
mine = open(home + '/parent', 'w')
hold = 'import sys, time; f = open(sys.argv[1], \"w\"); time.sleep(900)'
subprocess.Popen([sys.executable, '-c', hold, home + '/child'], creationflags=subprocess.DETACHED_PROCESS)
while not os.path.exists(home + '/child'): pass
def canWinNim(n): {ending}"
        );
        sandbox.write("a.py", source);
        let kata = sandbox.command(&CHECK).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| sandbox.home().join("child").exists()));
        Self { sandbox, kata }
    }

    fn can_delete(&self, name: &str) -> bool {
        fs::remove_file(self.sandbox.home().join(name)).is_ok()
    }
}

#[test]
fn no_process_outlives_a_verdict() {
    needs!("python3");
    for (ending, status) in [("return n % 4 != 0", 0), ("os._exit(3)", 1), ("time.sleep(900)", 1)] {
        let mut holders = Holders::start(ending);
        assert_eq!(holders.kata.wait().unwrap().code(), Some(status));
        assert!(Holders::FILES.iter().all(|name| holders.can_delete(name)), "{ending}");
        assert_eq!(fs::read_dir(holders.sandbox.tmp()).unwrap().count(), 0, "{ending}");
    }
}

#[test]
fn no_process_outlives_a_killed_kata() {
    needs!("python3");
    let mut holders = Holders::start("time.sleep(900)");
    assert!(!holders.can_delete("parent"));
    holders.kata.kill().unwrap();
    holders.kata.wait().unwrap();
    for name in Holders::FILES {
        assert!(eventually(|| holders.can_delete(name)), "{name}");
    }
}
