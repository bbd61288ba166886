//! Judging many files, each placed by its path, header or entry name.

use std::collections::BTreeMap;

use crate::needs;
use crate::support::{Sandbox, repo_text};

const NIM: &str = "def canWinNim(n): return n % 4 != 0";
const UNNAMED: &str = "def solve(n): return n % 4 != 0";

#[test]
fn files_are_placed_judged_and_never_recorded() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let header = format!("# @lc app=leetcode id=292 lang=python3\n{UNNAMED}");
    let placed = [
        ("old/292.py", UNNAMED),
        ("old/p0292_nim_game.py", UNNAMED),
        ("old/0200-0299/0292.Nim Game/Solution2.py", UNNAMED),
        ("old/NimGame.py", UNNAMED),
        ("old/nim-v2.py", NIM),
        ("old/07 nim game.py", UNNAMED),
        ("old/0292-stone-game.py", NIM),
        ("old/stone4.py", &header),
        ("old/two-sum/scratch.py", NIM),
        ("old/x.rs", &repo_text("katas/nim/reference.rs")),
    ];
    let unplaced = [
        ("old/helper.py", "print(canWinNim(3))"),
        ("old/9999-other.py", NIM),
        ("old/which.py", "def twoSum(nums, target): pass"),
        ("old/two-sum-iv.py", "def findTarget(root, k): pass"),
    ];
    let ignored = [("old/.git/292.py", ""), ("old/node_modules/292.py", ""), ("old/292.md", "")];
    for (path, source) in placed.iter().chain(&unplaced).chain(&ignored) {
        sandbox.write(path, source);
    }
    let report = sandbox.run(&["check", "old", "--json"]).exits(0).json();
    let by_file = |list: &str, key: &str| -> BTreeMap<String, String> {
        let text = |entry: &serde_json::Value, key: &str| entry[key].as_str().unwrap().to_owned();
        report[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| (text(entry, "file"), text(entry, key)))
            .collect()
    };
    assert_eq!(
        by_file("results", "kata"),
        placed.map(|(path, _)| (path.to_owned(), "nim".to_owned())).into()
    );
    assert_eq!(
        by_file("unplaced", "file"),
        unplaced.map(|(path, _)| (path.to_owned(), path.to_owned())).into()
    );
    assert!(!sandbox.home().join("progress.toml").exists());
}

#[test]
fn the_summary_names_failures_and_counts_verdicts() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.write("nim.py", NIM);
    sandbox.write("divisor.py", "def divisorGame(n): return True");
    sandbox.write("notes.py", "");
    let run = sandbox.run(&["check", "nim.py", "divisor.py", "notes.py"]).exits(1);
    run.says("Wrong answer divisor.py divisor on [1]")
        .says("Not placed: 1 file notes.py")
        .says("python 1 1 0 0 0 0 0");
    sandbox.run(&["check", "notes.py"]).refuses("cannot tell the kata");
    sandbox.run(&["check", "nim.py", "gone.py"]).refuses("gone.py");
}

#[test]
fn racing_runs_share_a_cold_cache() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.write("nim.py", NIM);
    let start = |_| {
        let mut command = sandbox.command(&["check", "nim.py", "--no-record"]);
        command
            .env(crate::support::CACHE_VARIABLE, sandbox.work().join("cache"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut run in [0; 4].map(start) {
        assert!(run.wait().unwrap().success());
    }
}
