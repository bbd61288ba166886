//! Accidents end in the right verdict, and leave no process and no temporary file.

use std::fs;
use std::process::Command;

use crate::needs;
use crate::support::{Sandbox, assert_has, eventually, message};

/// Whether a process has this text in its command line or its working folder.
fn is_running(text: &str) -> bool {
    let listed = Command::new("ps").args(["-A", "-o", "args="]).output().unwrap().stdout;
    let mut folders = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| fs::read_link(entry.path().join("cwd")).ok());
    String::from_utf8_lossy(&listed).contains(text)
        || folders.any(|folder| folder.starts_with(text))
}

#[track_caller]
pub fn assert_clean(sandbox: &Sandbox) {
    assert_eq!(fs::read_dir(sandbox.tmp()).unwrap().count(), 0);
    // On Windows, a folder cannot be removed while a process works in it.
    assert!(cfg!(windows) || eventually(|| !is_running(sandbox.tmp().to_str().unwrap())));
}

#[track_caller]
fn ends_in(file: &str, source: &str, verdict: &str, words: &str) {
    let sandbox = Sandbox::new();
    assert_has(message(&sandbox.judged("nim", file, source, verdict)), words);
    assert_clean(&sandbox);
}

#[test]
fn endless_loops_and_sleep_time_out() {
    needs!("python3", "rustc");
    ends_in("a.rs", "fn can_win_nim(_: i32) -> bool { loop {} }", "time_limit", "after 1 s");
    ends_in("a.py", "while True: pass", "time_limit", "while the file was loading");
    ends_in("a.py", "import time\ndef canWinNim(n): time.sleep(1000)", "time_limit", "asleep");
}

#[test]
fn reading_stdin_and_exiting_are_runtime_errors() {
    needs!("python3", "rustc");
    ends_in("a.py", "def canWinNim(n): return input()", "runtime_error", "nothing to read");
    ends_in(
        "a.py",
        "def canWinNim(n): return n % 4 != 0 if n < 9 else exit(0)",
        "runtime_error",
        "exited",
    );
    ends_in(
        "a.py",
        "import os\ndef canWinNim(n): return n % 4 != 0 if n < 9 else os._exit(0)",
        "runtime_error",
        "status 0",
    );
    ends_in(
        "a.rs",
        "fn can_win_nim(n: i32) -> bool { if n > 9 { std::process::exit(0) } n % 4 != 0 }",
        "runtime_error",
        "status 0",
    );
}

#[test]
fn endless_printing_hits_the_output_limit() {
    needs!("python3", "rustc");
    ends_in(
        "a.py",
        "def canWinNim(n):\n    while True: print('x' * 999)",
        "output_limit",
        "too much",
    );
    ends_in(
        "a.rs",
        "fn can_win_nim(n: i32) -> bool { loop { println!(\"step {n}\") } }",
        "output_limit",
        "too much",
    );
}

#[test]
fn gigabytes_hit_the_memory_limit() {
    needs!("python3", "rustc");
    ends_in(
        "a.py",
        "def canWinNim(n): return [b'x' * 10**8 + bytes(i) for i in range(50)]",
        "memory_limit",
        "512 MB",
    );
    ends_in("a.py", "def canWinNim(n): return [0] * 10**15", "memory_limit", "MemoryError");
    ends_in(
        "a.rs",
        "fn can_win_nim(n: i32) -> bool { std::hint::black_box(vec![1u8; 1 << 50])[n as usize] > 0 }",
        "memory_limit",
        "memory",
    );
}

#[test]
fn memory_left_by_earlier_cases_is_not_held_against_a_case() {
    needs!("rustc");
    let source = "fn can_win_nim(n: i32) -> bool { if n <= 12 { std::hint::black_box(vec![1u8; 60 << 20]).leak(); } n % 4 != 0 }";
    Sandbox::new().judged("nim", "a.rs", source, "accepted");
}

#[test]
fn endless_recursion_is_a_runtime_error() {
    needs!("python3", "rustc");
    ends_in("a.py", "def canWinNim(n): return canWinNim(n)", "runtime_error", "RecursionError");
    ends_in(
        "a.rs",
        "fn can_win_nim(n: i32) -> bool { !std::hint::black_box(can_win_nim(n)) }",
        "runtime_error",
        "stack overflow",
    );
}

#[test]
fn a_runtimes_crash_dump_is_not_shown_as_the_solutions_output() {
    needs!("rustc", "go");
    let sources = [
        (
            "a.rs",
            "fn down(n: i32) -> bool { !std::hint::black_box(down(n)) }\nfn can_win_nim(n: i32) -> bool { eprintln!(\"mine\"); down(n) }",
        ),
        (
            "a.go",
            "func down(n int) bool { return !down(n) }\nfunc canWinNim(n int) bool { println(\"mine\"); return down(n) }",
        ),
    ];
    for (file, source) in sources {
        assert_eq!(
            Sandbox::new().judged("nim", file, source, "runtime_error")["failure"]["stderr"],
            "mine\n"
        );
    }
}

#[cfg(unix)]
#[test]
fn child_processes_do_not_outlive_the_check() {
    needs!("python3");
    let children = "
import subprocess, sys, os
for detached in (False, True):
    subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(900)', os.getcwd()], start_new_session=detached)
";
    let sandbox = Sandbox::new();
    sandbox.judged(
        "nim",
        "a.py",
        format!("{children}def canWinNim(n): return n % 4 != 0"),
        "accepted",
    );
    assert_clean(&sandbox);
    ends_in(
        "a.py",
        &format!("{children}def canWinNim(n): return os.wait()"),
        "time_limit",
        "waiting",
    );
    ends_in(
        "a.py",
        &format!("{children}def canWinNim(n): os._exit(3)"),
        "runtime_error",
        "status 3",
    );
}
