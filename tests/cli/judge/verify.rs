//! `kata verify` on folders, and what it remembers.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use super::own_katas::{edit, with_new_kata};
use crate::needs;
use crate::support::{Run, Sandbox, repo};

fn copy_kata(id: &str, sandbox: &Sandbox, to: &Path) -> PathBuf {
    let (from, folder) = (repo("katas").join(id), to.join(id));
    for file in WalkDir::new(&from).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        sandbox.write(
            folder.join(file.path().strip_prefix(&from).unwrap()),
            fs::read(file.path()).unwrap(),
        );
    }
    folder
}

/// For each kata, whether it is sound and whether the cache said so.
fn verified(sandbox: &Sandbox, arguments: &[&str]) -> Vec<(bool, bool)> {
    let report = sandbox.run(&[&["verify", "--json"], arguments].concat()).json();
    let flags = |audit: &Value| (audit["sound"] == true, audit["cached"] == true);
    report["katas"].as_array().unwrap().iter().map(flags).collect()
}

const PROVED: (bool, bool) = (true, false);
const REMEMBERED: (bool, bool) = (true, true);
const FAILED: (bool, bool) = (false, false);

#[test]
fn an_edited_copy_of_a_bundled_kata_is_verified_from_its_folder() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let folder = copy_kata("nim", &sandbox, &sandbox.work().join("katas"));
    sandbox.run(&["verify", "katas/nim/"]).exits(0).says("✓ nim").says("reference.rs gives");
    fs::write(folder.join("reference.rs"), "fn can_win_nim(_: i32) -> bool { true }").unwrap();
    sandbox.run(&["verify", "katas"]).exits(1).says("the example says false");
    edit(folder.join("kata.toml"), "title", "tilte");
    Run::of(sandbox.command(&["verify", "."]).current_dir(&folder))
        .exits(1)
        .says("✗ nim")
        .says("kata.toml:1:");
    sandbox.run(&["verify", "katas/nim/wrong"]).refuses("no kata.toml in katas/nim/wrong");
    sandbox.run(&["verify", "katas/nin"]).refuses("unknown kata");
}

#[test]
fn rust_references_and_hooks_give_the_same_cases_through_the_runner() {
    needs!("rustc");
    for id in ["two-sum", "min-stack", "clone-graph"] {
        let sandbox = Sandbox::new();
        let compiled_in = sandbox.run(&["cases", id, "--json"]).exits(0).stdout;
        copy_kata(id, &sandbox, &sandbox.home().join("katas"));
        assert!(sandbox.run(&["cases", id, "--json"]).exits(0).stdout == compiled_in, "{id}");
    }
}

#[test]
fn only_a_kata_that_changed_is_verified_again() {
    needs!("python3");
    let (sandbox, folder) = with_new_kata();
    sandbox.run(&["new", "other"]).exits(0);
    assert_eq!(verified(&sandbox, &["gap", "other"]), [PROVED, PROVED]);
    sandbox.run(&["verify", "gap"]).exits(0).says("gap (unchanged since it was verified)");
    for file in
        ["kata.toml", "statement.md", "reference.py", "brute.py", "wrong/unsorted.py", "hooks.py"]
    {
        let text = fs::read_to_string(folder.join(file)).unwrap_or_default();
        fs::write(folder.join(file), text + "\n# edited\n").unwrap();
        assert_eq!(verified(&sandbox, &["gap", "other"]), [PROVED, REMEMBERED], "{file}");
    }
    assert_eq!(verified(&sandbox, &["gap", "--seed", "2"]), [PROVED]);
    assert_eq!(verified(&sandbox, &["gap", "--fresh"]), [PROVED]);
    assert_eq!(verified(&sandbox, &["gap"]), [REMEMBERED]);
    fs::write(sandbox.home().join("config.toml"), "[toolchains]\npython = 'python3 -B'").unwrap();
    assert_eq!(verified(&sandbox, &["gap"]), [PROVED]);
}

#[test]
fn a_failure_or_a_slow_run_is_not_remembered() {
    needs!("python3");
    let (sandbox, folder) = with_new_kata();
    let busy = sandbox.work().join("busy");
    let if_busy = |action: &str| format!("\nimport os\nif os.path.exists({busy:?}): {action}\n");
    let brute = fs::read_to_string(folder.join("brute.py")).unwrap();
    fs::write(folder.join("brute.py"), brute.clone() + &if_busy("os._exit(1)")).unwrap();
    assert_eq!(verified(&sandbox, &["gap"]), [PROVED]);
    fs::write(&busy, "").unwrap();
    assert_eq!(verified(&sandbox, &["gap", "--fresh"]), [FAILED]);
    assert_eq!(verified(&sandbox, &["gap"]), [FAILED]);
    fs::remove_file(&busy).unwrap();
    assert_eq!(verified(&sandbox, &["gap"]), [PROVED]);

    edit(folder.join("kata.toml"), "returns", "time_limit = 0.1\nreturns");
    let slow = format!(
        "import os, time\ndef largestGap(a):
    end = time.process_time() + 0.2 * (a == [7] and os.path.exists({busy:?}))
    while time.process_time() < end: pass
    a.sort()
    return max([y - x for x, y in zip(a, a[1:])] + [0])"
    );
    fs::write(folder.join("reference.py"), slow).unwrap();
    fs::write(folder.join("brute.py"), brute).unwrap();
    fs::write(&busy, "").unwrap();
    sandbox.run(&["verify", "gap"]).exits(0).says("raise `time_limit`");
    fs::remove_file(&busy).unwrap();
    assert_eq!(verified(&sandbox, &["gap"]), [PROVED]);
}

#[test]
fn a_model_must_meet_the_target() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "gap"]).exits(0);
    sandbox.run(&["verify", "gap"]).exits(0).says("and meets the target");
    let quadratic = "def largestGap(a):
    a.sort()
    for i in range(len(a)):
        a[i:].count(None)
    return max([y - x for x, y in zip(a, a[1:])] + [0])";
    fs::write(sandbox.home().join("katas/gap/reference.py"), quadratic).unwrap();
    sandbox.run(&["verify", "gap"]).exits(1).says("misses the target: it grows like n²");
}
