//! What is said about a failure that is run again alone.

use serde_json::{Value, json};

use crate::needs;
use crate::support::{Sandbox, assert_has, message};

fn assert_no_leak_is_named(report: &Value) {
    assert!(!message(report).contains("alone"), "{report:#}");
    assert_eq!(report["failure"]["needs_earlier_cases"], json!(false));
}

#[test]
fn a_failure_that_recurs_in_another_way_is_shown_as_it_recurs() {
    needs!("python3");
    let ways = [
        ("1 // 0", "True", "runtime_error"),
        ("True", "1 // 0", "wrong_answer"),
        ("[0] * 10**15", "True", "memory_limit"),
    ];
    for (alone, after_others, verdict) in ways {
        let source = format!(
            "seen = []\ndef canWinNim(n):\n    seen.append(n)\n    if n != 8: return n % 4 != 0\n    \
             return {alone} if len(seen) == 1 else {after_others}"
        );
        let report = Sandbox::new().judged("nim", "a.py", source, verdict);
        assert_no_leak_is_named(&report);
        assert_has(report["failure"]["replay"].as_str().unwrap(), "--input '[8]'");
    }
}

/// A file in the scratch folder stands in for chance: it outlives the process.
#[test]
fn luck_is_not_taken_for_a_leak() {
    needs!("python3");
    let judged = |is_wrong: &str| {
        let source = format!(
            "with open('runs', 'a') as file: run = file.tell(); file.write('x')\n\
             def canWinNim(n): return (n % 4 != 0) != ({is_wrong})"
        );
        let report = Sandbox::new().judged("nim", "a.py", source, "wrong_answer");
        assert_no_leak_is_named(&report);
        report
    };
    judged("n == 8 and run != 1");
    assert_has(message(&judged("run == 0")), "depends on chance");
}
