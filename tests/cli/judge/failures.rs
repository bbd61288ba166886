//! What a failure shows.

use serde_json::json;

use crate::needs;
use crate::support::{Sandbox, assert_has, message};

#[test]
fn it_shows_only_what_was_printed_for_the_failing_input() {
    needs!("python3");
    let source = "print('loading')\ndef canWinNim(n):\n    print('n is', n, '\\x1b[2J')\n    return n % 4 != 0 or n > 10";
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.judged("nim", "a.py", source, "wrong_answer")["failure"]["stdout"],
        "n is 12 \x1b[2J\n"
    );
    let run = sandbox.check("nim", "a.py", source, &[]).says("n is 12 \\u{1b}[2J");
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn a_time_out_shows_what_its_own_input_printed() {
    needs!("rustc");
    let source =
        r#"fn can_win_nim(n: i32) -> bool { println!("at {n}"); while n == 21 {} n % 4 != 0 }"#;
    assert_eq!(
        Sandbox::new().judged("nim", "a.rs", source, "time_limit")["failure"]["stdout"],
        "at 21\n"
    );
}

#[test]
fn the_replay_command_fails_in_the_same_way() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = "def coinChange(coins, amount): return -1 if amount else 0";
    let report = sandbox.judged("coin-change", "it's é.py", source, "wrong_answer");
    let words = shlex::split(report["failure"]["replay"].as_str().unwrap()).unwrap();
    let arguments: Vec<&str> = words[1..].iter().map(String::as_str).chain(["--json"]).collect();
    let again = sandbox.run(&arguments).exits(1).json();
    assert_eq!(
        (&again["failure"]["input"], &again["total"]),
        (&report["failure"]["input"], &json!(1))
    );
}

#[test]
fn errors_point_at_the_users_own_line() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let cases = [
        ("dir/mine.py", "def canWinNim(n):\n    return n %\n", "compile_error", "dir/mine.py:2"),
        (
            "dir/mine.py",
            "def canWinNim(n):\n    x = []\n    return heappop(x)\n",
            "runtime_error",
            "dir/mine.py:3",
        ),
        ("mine.py", "def canWinNim(n):\n    return xrange(n)\n", "runtime_error", "Python 2"),
        ("mine.py", "def canWinNim(n):\n    print n\n", "compile_error", "Python 2"),
        (
            "dir/mine.rs",
            "fn can_win_nim(n: i32) -> bool {\n    m\n}",
            "compile_error",
            "dir/mine.rs:2",
        ),
        (
            "mine.rs",
            "impl Solution {\n  fn can_win_nim(n: i32) -> bool {\n",
            "compile_error",
            "unclosed delimiter",
        ),
        (
            "mine.rs",
            "fn can_win_nim(n: i32) -> bool {\n\n    vec![true][n as usize]\n}",
            "runtime_error",
            "mine.rs:3",
        ),
        (
            "mine.rs",
            "fn can_win_nim(n: i32) -> bool {\n    [n, i32::MAX].iter().sum::<i32>() > 0\n}",
            "runtime_error",
            "mine.rs:2",
        ),
    ];
    for (file, source, verdict, place) in cases {
        let report = sandbox.judged("nim", file, source, verdict);
        assert_has(message(&report), place);
        assert!(!message(&report).contains("kata_"), "{report:#}");
    }
}

#[test]
fn a_long_recursion_shows_each_line_once() {
    needs!("python3");
    let source = "def a(n):\n    return b(n - 1) if n else 1 // 0\ndef b(n):\n    return a(n)\ndef canWinNim(n):\n    return a(50)";
    let report = Sandbox::new().judged("nim", "a.py", source, "runtime_error");
    assert_has(message(&report), "a.py:4, in b (50 times) return a(n) a.py:2, in a (51 times)");
}

#[test]
fn being_stricter_than_leetcode_is_said() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    let overflow = "fn can_win_nim(n: i32) -> bool { (n + 4) % 4 != 0 }";
    let report = sandbox.judged("nim", "a.rs", overflow, "runtime_error");
    assert_eq!(report["failure"]["input"], json!([i32::MAX - 3]));
    assert_has(message(&report), "stricter than LeetCode");
    sandbox
        .check("stone4", "a.py", "def winnerSquareGame(n): return True", &[])
        .says("stricter than LeetCode")
        .says("empty heap: There is no move");
}

#[test]
fn state_that_leaks_between_calls_is_named() {
    needs!("python3");
    let source = "def coinChange(coins, amount, memo={0: 0}):
    if amount not in memo:
        counts = [coinChange(coins, amount - c) for c in coins if c <= amount]
        memo[amount] = min((count + 1 for count in counts if count >= 0), default=-1)
    return memo[amount]";
    let report = Sandbox::new().judged("coin-change", "a.py", source, "wrong_answer");
    assert_has(message(&report), "state leaks between calls");
    assert_has(report["failure"]["replay"].as_str().unwrap(), "--seed 1");
}

#[test]
fn long_values_are_short_on_screen_and_whole_in_json() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = "def sortArray(a):\n    a.sort()\n    if len(a) > 300: a[250] += 1\n    return a";
    let failure = sandbox.judged("912", "a.py", source, "wrong_answer")["failure"].clone();
    assert!(failure["actual"].as_array().unwrap().len() > 300);
    let run = sandbox.check("912", "a.py", source, &[]).says("first difference, at [250]");
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80), "{}", run.stdout);
}

#[test]
fn growth_is_measured_and_never_changes_the_verdict() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = "def twoSum(a, t): return [0, 0]";
    let report =
        sandbox.check("two-sum", "a.py", source, &["--complexity", "--json"]).exits(1).json();
    let sizes: Vec<u64> = report["complexity"]["points"]
        .as_array()
        .unwrap()
        .iter()
        .map(|point| point["size"].as_u64().unwrap())
        .collect();
    assert!(sizes.is_sorted() && sizes.len() >= 5 && sizes[sizes.len() - 1] > 9_000, "{sizes:?}");
    let source = "def canWinNim(n): return n % 4 != 0";
    sandbox
        .check("nim", "a.py", source, &["--complexity"])
        .exits(0)
        .says("grows like n^")
        .says("the reference, n^");
}
