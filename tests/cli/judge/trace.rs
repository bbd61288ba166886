//! What `kata trace` does in any language, tried in Python.

use serde_json::{Value, json};

use crate::needs;
use crate::support::Sandbox;

fn traced(kata: &str, source: &str, input: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("a.py", source);
    sandbox.run(&["trace", kata, "a.py", "--input", input, "--json"]).exits(0).json()
}

fn last(trace: &Value) -> &Value {
    trace["steps"].as_array().unwrap().last().unwrap()
}

#[test]
fn it_takes_the_smallest_failing_input_or_else_the_first_example() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let input = |source: &str| {
        sandbox.write("a.py", source);
        let trace = sandbox.run(&["trace", "nim", "a.py", "--json"]).exits(0).json();
        json!([trace["origin"], trace["input"]])
    };
    assert_eq!(input("def canWinNim(n): return n % 4 != 0 or n > 10"), json!(["failure", [12]]));
    assert_eq!(input("def canWinNim(n): return n % 4 != 0"), json!(["example", [4]]));
    sandbox.run(&["trace", "nim", "a.py", "--input", "1\n2"]).refuses("takes one input");
    sandbox.write("a.py", "def canWinNim(n:");
    sandbox.run(&["trace", "nim", "a.py"]).exits(1).says("Compile error");
}

#[test]
fn tracing_the_model_counts_as_a_reveal() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let started = sandbox.run(&["start", "nim", "--lang", "python", "--json"]).json();
    sandbox.run(&["trace", "--model"]).exits(0).says("n % 4").says("graded again");
    sandbox.write(started["file"].as_str().unwrap(), "def canWinNim(n): return n % 4 != 0");
    sandbox.run(&["check"]).exits(0).says("Graded again");
}

#[test]
fn the_same_node_has_the_same_id_and_a_cycle_is_named() {
    needs!("python3");
    let source = "def hasCycle(head):\n    second = head.next\n    return True\n";
    let trace = traced("linked-list-cycle", source, "[[7,7,8],1]");
    assert_eq!(last(&trace)["variables"], json!({"head": [7, 7, 8], "second": [7, 8]}));
    let kinds = &last(&trace)["kinds"];
    assert_eq!(
        kinds["head"],
        json!({"kind": "linked-list", "nodes": [1, 2, 3], "cycle": 1, "cut": false})
    );
    assert_eq!(kinds["second"]["nodes"], json!([2, 3]));
}

#[test]
fn awkward_values_are_capped_and_left_undisturbed() {
    needs!("python3");
    let source = "def canWinNim(n):\n    big, text, huge = list(range(10**5)), 'é' * 999 + '\\ud800', 2**64\n    \
        half, nan, ring = '\\ud800\\x1b', float('nan'), []\n    ring.append(ring)\n    \
        lazy = (x for x in [False])\n    return next(lazy)\n";
    let trace = traced("nim", source, "4");
    assert_eq!(trace["result"]["passed"], true);
    let (variables, kinds) = (&last(&trace)["variables"], &last(&trace)["kinds"]);
    assert_eq!(
        (variables["big"].as_array().unwrap().len(), &kinds["big"]["size"]),
        (100, &json!(100_000))
    );
    assert_eq!(variables["text"].as_str().unwrap().chars().count(), 201);
    let told = ["huge", "half", "nan", "lazy"].map(|name| &variables[name]);
    assert_eq!(told, ["18446744073709551616", "\u{fffd}\u{1b}", "nan", "generator"]);
}

#[test]
fn endless_recursion_and_a_line_that_never_ends_are_truncated() {
    needs!("python3");
    let deep = traced("nim", "def canWinNim(n):\n    return canWinNim(n + 1)\n", "1");
    assert_eq!((&deep["truncated"], &last(&deep)["depth"]), (&json!(true), &json!(100)));
    let asleep = traced("nim", "def canWinNim(n):\n    n += 1\n    time.sleep(999)\n", "1");
    assert_eq!((&asleep["truncated"], &last(&asleep)["line"]), (&json!(true), &json!(3)));
    assert_eq!(asleep["result"]["verdict"], "time_limit");
}

#[test]
fn an_exception_ends_its_calls_and_the_trace_ends_at_its_line() {
    needs!("python3");
    let source = "def share(n):\n    return 1 // n\ndef canWinNim(n):\n    try:\n        share(0)\n    \
        except ZeroDivisionError:\n        share(n)\n    return [][n]\n";
    let trace = traced("nim", source, "1");
    let calls = trace["calls"].as_array().unwrap().iter();
    let calls = Value::from_iter(calls.map(|it| json!([it["depth"], it.get("returned")])));
    assert_eq!(calls, json!([[1, null], [2, null], [2, 1]]));
    assert_eq!(
        (&last(&trace)["line"], &trace["result"]["verdict"]),
        (&json!(8), &json!("runtime_error"))
    );
}

#[test]
fn a_round_trip_is_traced_without_its_decoy() {
    needs!("python3");
    let kata = "serialize-and-deserialize-binary-tree";
    let trace = Sandbox::new().run(&["trace", kata, "--model", "--input", "[1]", "--json"]).json();
    let outermost = trace["calls"].as_array().unwrap().iter().filter(|call| call["depth"] == 1);
    assert_eq!(
        Vec::from_iter(outermost.map(|call| &call["function"])),
        ["serialize", "deserialize"]
    );
}
