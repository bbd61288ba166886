//! Folders of solutions without a git history.

use std::time::{Duration, SystemTime};

use super::*;
use crate::needs;

fn save(sandbox: &Sandbox, path: &str, text: &str, day_of_2024: u64) {
    let time = Duration::from_secs(1_704_110_400 + (day_of_2024 - 1) * 86_400);
    let file = fs::File::options().append(true).open(sandbox.write(path, text)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + time).unwrap();
}

#[test]
fn the_files_of_editor_plug_ins_count_only_if_they_pass() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let vscode = |id, code| {
        format!(
            "#\n# @lc app=leetcode id={id} lang=python3\n#\n# @lc code=start\n{code}# @lc code=end\n"
        )
    };
    let leetgo = format!(
        "# Created by me at 2024/01/04 01:30\n# leetgo: 1.4.8\n# https://leetcode.cn/problems/nim-game/\n\n\
         from leetgo_py import *\n\n# @lc code=begin\n{NIM}# @lc code=end\n"
    );
    let blank = "class Solution:\n    def twoSum(self, nums, target):\n        \n";
    save(&sandbox, ".leetcode/292.nim-游戏.py", &vscode(292, NIM), 1);
    save(&sandbox, ".leetcode/1.two-sum.py", &vscode(1, blank), 1);
    save(&sandbox, ".leetcode/292.nim-game-python3.py", NIM, 2);
    save(&sandbox, ".leetcode/292.nim-game.python2.py", WRONG_NIM, 5);
    save(&sandbox, ".leetcode/292.nim-game.swift", "", 6);
    save(&sandbox, ".leetcode/python/0292/solution.py", &leetgo, 7);
    save(&sandbox, ".leetcode/python/contest/weekly-contest-1/1.nim-game/solution.py", &leetgo, 8);
    save(&sandbox, ".leetcode/helpers.py", "import os", 9);

    let report = import(&sandbox, &[".leetcode"]);
    assert_eq!(solves(&report["imported"]), ["nim 2024-01-01", "nim 2024-01-02", "nim 2024-01-03"]);
    let skipped = [
        ("two-sum", "does not pass"),
        ("python2", "does not pass: wrong answer"),
        ("swift", "does not run its language"),
        ("contest", "from a contest"),
        ("helpers", "names a kata"),
    ];
    assert_skipped(&report, &skipped);

    // A copy has a new date, and is the same solve.
    save(&sandbox, ".leetcode/292.nim-game-python3.py", NIM, 20);
    assert_eq!(solves(&import(&sandbox, &[".leetcode"])["imported"]), [""; 0]);
    assert_eq!(past_attempts(&sandbox, "nim").len(), 3);
}

#[test]
fn names_give_the_dates_and_outcomes_and_check_finds_the_bug_that_leetcode_missed() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let exported = |time, status| {
        format!("out/292-nim-game/2024-01-{time} - {status} - runtime 30 ms - memory 16.4 MB.py")
    };
    sandbox.write(exported("02 10.00.00", "Wrong Answer"), "failed");
    sandbox.write(exported("03 10.00.00", "Accepted"), WRONG_NIM);
    sandbox.write(exported("05 03.59.00", "Accepted"), NIM);
    sandbox.write("out/292-nim-game/292-nim-game.md", "");
    sandbox.write("out/0065-valid-number/0065-valid-number-01-06-2024-18-30-00.py", "");
    sandbox.write("out/1008-binary-tree-cameras/1008-binary-tree-cameras.cs", "");

    let mut command = sandbox.command(&["import", "out", "--check", "--json"]);
    let run = Run::of(command.env("TZ", "JST-9")).exits(0);
    assert_has(&run.stderr, "no git history to date these files");
    let report = run.json();
    let expected =
        ["nim 2024-01-03", "nim 2024-01-04", "valid-number 2024-01-06", "binary-tree-cameras -"];
    assert_eq!(solves(&report["imported"]), expected);
    assert_skipped(&report, &[("01-02", "not accepted: Wrong Answer")]);
    assert_eq!(past_attempts(&sandbox, "nim"), ["2024-01-03T010000Z.py", "2024-01-04T185900Z.py"]);
    let results = &report["checked"]["results"];
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["wrong_answer", "accepted"]);
    assert_eq!(results[0]["failure"]["input"][0], 8);
    assert_eq!(report["checked"]["errors"].as_array().unwrap().len(), 2);
    kata(&sandbox, &["import", "out", "--check"])
        .says("found a bug in 1 solved problem")
        .says("nim on [8]");
}
