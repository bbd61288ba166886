//! Right solutions pass, and wrong ones fail.

use serde_json::json;

use crate::needs;
use crate::support::{Sandbox, assert_has, message, repo_text};

const STONE4_TABLE: &str = "
def winnerSquareGame(n):
    dp = [False] * (n + 1)
    for i in range(1, n + 1):
        j = 1
        while j * j <= i:
            if not dp[i - j * j]:
                dp[i] = True
                break
            j += 1
    return dp[n]
";

#[test]
fn the_textbook_table_passes_as_a_bare_function() {
    needs!("python3");
    let report = Sandbox::new().judged("stone4", "stone4.py", STONE4_TABLE, "accepted");
    assert_eq!((&report["kata"], &report["language"]), (&json!("stone4"), &json!("python")));
    assert_eq!((&report["seed"], &report["failure"]), (&json!(1), &json!(null)));
    assert_eq!(report["passed"], report["total"]);
}

#[test]
fn memoised_recursion_goes_100_000_deep() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let python = "
from functools import lru_cache
@lru_cache(maxsize=None)
def win(n):
    return any(not win(n - m) for m in (1, 3, 4) if m <= n)
print(win(7))
print([win(i) for i in range(20)])
";
    sandbox.judged("take134", "a.py", python, "accepted");
    sandbox.check("take134", "a.py", python, &["--input", "[100000]"]).exits(0);
    let rust = "
fn go(n: usize, memo: &mut HashMap<usize, bool>) -> bool {
    if let Some(&known) = memo.get(&n) { return known }
    let wins = [1, 3, 4].iter().any(|&m| m <= n && !go(n - m, memo));
    memo.insert(n, wins);
    wins
}
fn win(n: i32) -> bool { go(n as usize, &mut HashMap::new()) }";
    sandbox.judged("take134", "a.rs", rust, "accepted");
}

#[test]
fn printing_anything_is_harmless() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let python = r#"
import os, sys
def canWinNim(n):
    print("ok 1 false\nready", "\ud800", end="")
    os.write(1, b"\xff\xfe\x00\x1b[2J")
    print("x" * 70_000 if n < 9 else n, file=sys.stderr)
    return n % 4 != 0
"#;
    sandbox.judged("nim", "a.py", python, "accepted");
    let rust = r#"use std::io::Write;
fn can_win_nim(n: i32) -> bool { std::io::stdout().write_all(b"\xff\0").unwrap(); dbg!(n) % 4 != 0 }"#;
    sandbox.judged("nim", "a.rs", rust, "accepted");
}

#[test]
fn recursion_without_a_memo_times_out() {
    needs!("python3");
    let source = "def win(n):\n    return any(not win(n - m) for m in (1, 3, 4) if m <= n)";
    let report = Sandbox::new().judged("take134", "a.py", source, "time_limit");
    assert_has(message(&report), &format!("n = {}", report["failure"]["input"][0]));
    assert_has(message(&report), "The target is O(n)");
}

#[test]
fn false_patterns_and_greed_get_their_least_counterexample() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let least = |kata, source: &str| {
        sandbox.judged(kata, "a.py", source, "wrong_answer")["failure"].clone()
    };
    assert_eq!(least("take134", "def win(n): return n % 4 != 2")["input"], json!([0]));
    let failure = least("take134", "def win(n): return n > 0 and n % 4 != 2");
    assert_eq!(
        [&failure["input"], &failure["expected"], &failure["actual"]],
        [&json!([6]), &json!(true), &json!(false)]
    );
    assert_eq!(
        least("coin-change", &repo_text("katas/coin-change/wrong/greedy.py"))["input"],
        json!([[2, 3], 4])
    );
}

#[test]
fn a_table_for_nim_runs_out_of_room() {
    needs!("python3");
    let source = "
def canWinNim(n):
    dp = [False] * (n + 1)
    for i in range(1, n + 1):
        dp[i] = i < 4 or not (dp[i - 1] and dp[i - 2] and dp[i - 3])
    return dp[n]
";
    let report = Sandbox::new().check("nim", "a.py", source, &["--json"]).exits(1).json();
    assert!(
        ["time_limit", "memory_limit"].contains(&report["verdict"].as_str().unwrap()),
        "{report}"
    );
}

#[test]
fn a_table_one_short_fails_at_the_maximum() {
    needs!("python3");
    let source = repo_text("katas/take134/wrong/short_table.py");
    let report = Sandbox::new().judged("take134", "a.py", source, "runtime_error");
    assert_eq!(report["failure"]["input"], json!([100_000]));
    assert_eq!(report["failure"]["case"], "maximum");
}

#[test]
fn only_a_bool_is_a_bool() {
    needs!("python3");
    let sandbox = Sandbox::new();
    for result in
        ["n % 4 != 0 or None", "str(n % 4 != 0).lower()", "int(n % 4 != 0)", "[n % 4 != 0]"]
    {
        let report = sandbox.judged(
            "nim",
            "a.py",
            format!("def canWinNim(n): return {result}"),
            "wrong_answer",
        );
        assert_has(message(&report), "must be a bool");
    }
    for result in ["float(n % 7)", "n % 7 == 1", "float('inf')", "10**5000", "object()", "{0: 0}"] {
        sandbox.judged(
            "grundy134",
            "a.py",
            format!("def grundy(n): return {result}"),
            "wrong_answer",
        );
    }
}

#[test]
fn javascript_may_give_0_or_1_for_a_bool_and_nothing_else() {
    needs!("node");
    let sandbox = Sandbox::new();
    for (result, verdict) in [
        ("n % 4 > 0 | 0", "accepted"),
        ("n % 4", "wrong_answer"),
        ("`${n % 4 > 0}`", "wrong_answer"),
    ] {
        sandbox.judged("nim", "a.js", format!("var canWinNim = (n) => {result};"), verdict);
    }
}

#[test]
fn a_quick_solution_gets_further_cases() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox
        .check("divisor", "a.py", "def divisorGame(n): return n % 2 == 0", &[])
        .says("all 1,000 possible inputs");
    let fixed = sandbox.run(&["cases", "divisor", "--json"]).json();
    let is_fixed =
        |n: &i32| fixed["cases"].as_array().unwrap().iter().any(|case| case["input"] == json!([n]));
    let rare = (700..).find(|n| !is_fixed(n)).unwrap();
    let source = format!("def divisorGame(n): return (n % 2 == 0) != (n == {rare})");
    assert_eq!(
        sandbox.judged("divisor", "a.py", source, "wrong_answer")["failure"]["input"],
        json!([rare])
    );
}

#[test]
fn a_thorough_check_goes_further_and_is_replayed_so() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = "def canWinNim(n): return n % 4 != 0 or str(n) == '3996'";
    sandbox.judged("nim", "a.py", source, "accepted");
    sandbox.check("nim", "a.py", source, &["--thorough"]).exits(1).says("--input '[3996]'");
}

#[test]
fn the_first_katas_are_sound_with_another_seed() {
    needs!("python3", "rustc");
    let katas =
        ["stone4", "nim", "divisor", "take134", "grundy134", "take-away", "stone1", "coin-change"];
    Sandbox::new()
        .run(&[&["verify", "--seed", "77"], &katas[..]].concat())
        .exits(0)
        .says("8 of 8 katas sound");
}
