//! `kata run`, saved inputs, and the forms that an input takes.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::needs;
use crate::support::{Sandbox, assert_has, message, repo_text};

const CHATTY: &str =
    "def canWinNim(n):\n    print('heap', n)\n    return n % 4 != 0 or str(n) == '777776'\n";

fn inputs(ran: &Value) -> Value {
    ran["cases"].as_array().unwrap().iter().map(|case| case["input"].clone()).collect()
}

fn with_reference(kata: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.py", repo_text(&format!("katas/{kata}/reference.py")));
    sandbox
}

#[test]
fn each_input_is_run_and_shown_whatever_became_of_the_one_before() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "import os, sys\ndef canWinNim(n):\n    print(n)\n    print('aside', file=sys.stderr)\n    return os._exit(3) if n == 2 else True\n");
    let ran = sandbox
        .run(&["run", "nim", "a.py", "--input", "2", "--input", "4\n5", "--json"])
        .exits(1)
        .json();
    let column = |field: &str| {
        Value::from_iter(ran["cases"].as_array().unwrap().iter().map(|it| it[field].clone()))
    };
    assert_eq!(column("input"), json!([[2], [4], [5]]));
    assert_eq!(column("expected"), json!([true, false, true]));
    assert_eq!(column("actual"), json!([null, true, true]));
    assert_eq!(column("passed"), json!([false, false, true]));
    assert_eq!(column("stdout"), json!(["2\n", "4\n", "5\n"]));
    assert_eq!(column("stderr"), json!(["aside\n", "aside\n", "aside\n"]));
    sandbox.write("a.py", "def canWinNim(n:");
    let broken = sandbox.run(&["run", "nim", "a.py", "--json"]).exits(1).json();
    assert_eq!((&broken["verdict"], &broken["cases"]), (&json!("compile_error"), &json!([])));
    assert_eq!(broken["failure"]["diagnostics"][0]["line"], 1);
}

#[test]
fn a_run_and_a_trace_cost_no_grade() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let started = sandbox.run(&["start", "nim", "--lang", "python", "--json"]).json();
    let draft = started["file"].as_str().unwrap();
    sandbox.write(draft, "def canWinNim(n): return True");
    let stored =
        || ["attempts.toml", "progress.toml"].map(|it| std::fs::read(sandbox.home().join(it)).ok());
    let before = stored();
    sandbox.run(&["run"]).exits(1).says("wrong answer").says("A run is not graded");
    sandbox.run(&["trace"]).exits(0).says("nim on [4], a failing input");
    sandbox.write(draft, CHATTY);
    sandbox.run(&["run"]).exits(0).says("✓ Example 1");
    assert_eq!(stored(), before);
}

#[test]
fn a_check_of_one_input_shows_its_answer_and_prints() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox
        .check("nim", "a.py", CHATTY, &["--input", "n = 5"])
        .exits(0)
        .says("actual true printed heap 5");
    let report = sandbox.check("nim", "a.py", CHATTY, &["--input", "[5]", "--json"]).json();
    assert_eq!((&report["cases"][0]["actual"], &report["passed"]), (&json!(true), &json!(1)));
}

#[test]
fn a_saved_input_is_in_every_later_check_until_it_is_forgotten() {
    needs!("python3");
    let sandbox = Sandbox::new();
    sandbox.judged("nim", "a.py", CHATTY, "accepted");
    let save = ["run", "nim", "a.py", "--input", "777776", "--save"];
    sandbox.run(&save).exits(1).says("Saved 1 input");
    sandbox.run(&save).says("saved already");
    sandbox.run(&["run", "nim", "a.py"]).exits(1).says("Saved input 1: wrong answer");
    assert_eq!(
        sandbox.judged("nim", "a.py", CHATTY, "wrong_answer")["failure"]["input"],
        json!([777_776])
    );
    sandbox.run(&["run", "nim", "--forget", "--input", "8"]).exits(0).says("Forgot 0");
    sandbox.run(&["run", "nim", "--forget"]).exits(0).says("Forgot 1 saved input");
    sandbox.judged("nim", "a.py", CHATTY, "accepted");
    sandbox.run(&["run", "nim", "a.py", "--save"]).refuses("--input");
}

#[test]
fn an_input_is_read_as_people_have_it() {
    needs!("python3");
    let table = [
        ("coin-change", "[[2,5],7]", json!([[[2, 5], 7]])),
        ("coin-change", "coins = [2,5], amount = 7", json!([[[2, 5], 7]])),
        ("coin-change", "Input: amount=7, coins = [2, 5]", json!([[[2, 5], 7]])),
        ("coin-change", "[2,5], 7", json!([[[2, 5], 7]])),
        ("coin-change", "[2,5]\r\n7\r\n[1]\r\n0\r\n", json!([[[2, 5], 7], [[1], 0]])),
        ("coin-change", "coins =\n[2,\n5]\namount\u{a0}=\n7", json!([[[2, 5], 7]])),
        ("coin-change", "[[2,5],7]\n[[1],0]", json!([[[2, 5], 7], [[1], 0]])),
        (
            "coin-change",
            "Example 1:\nInput: coins = [2], amount = 3\nOutput: -1\nExplanation: none,\nat all",
            json!([[[2], 3]]),
        ),
        ("maximum-subarray", "[1,2,3]", json!([[[1, 2, 3]]])),
        ("maximum-subarray", "[5]", json!([[[5]]])),
        ("maximum-subarray", "[[5]]", json!([[[5]]])),
        ("clone-graph", "adjList = [[2],[1]]", json!([[[[2], [1]]]])),
        ("merge-intervals", "[[1,3]]", json!([[[[1, 3]]]])),
        ("merge-k-sorted-lists", "[[]]", json!([[[]]])),
        ("valid-palindrome", "s = \"a, b = [c\"", json!([["a, b = [c"]])),
        ("valid-palindrome", "s = “abba”", json!([["abba"]])),
        ("decode-ways", "226", json!([["226"]])),
        (
            "min-stack",
            "Input\n[\"MinStack\",\"push\"]\n[[],[1]]",
            json!([[["MinStack", "push"], [[], [1]]]]),
        ),
    ];
    for (kata, text, wanted) in table {
        let ran = with_reference(kata).run(&["run", kata, "a.py", "--input", text, "--json"]);
        assert_eq!(inputs(&ran.exits(0).json()), wanted, "{text}");
    }
}

#[test]
fn a_mistake_names_the_parameter_and_shows_an_example() {
    let sandbox = with_reference("coin-change");
    let table = [
        ("coins = [2,5]", "amount is missing"),
        ("[2,5]", "amount is missing"),
        ("coins = [2,5], amont = 7", "there is no parameter amont"),
        ("coins = [2 5], amount = 7", "cannot read coins"),
        ("coins = 2, amount = 7", "coins is a list"),
        ("amount = 1, amount = 2", "amount is given twice"),
        ("[[2,5],\"7\"]", "amount is"),
        ("[[2,5],-1]", "amount"),
        (" ", "the input is empty"),
    ];
    for (text, why) in table {
        for command in ["run", "check", "trace", "debug"] {
            sandbox
                .run(&[command, "coin-change", "a.py", "--input", text])
                .refuses(why)
                .refuses("coins = [4,6], amount = 9");
        }
    }
}

#[test]
fn a_large_input_comes_from_a_file_or_from_stdin() {
    needs!("python3");
    let sandbox = with_reference("maximum-subarray");
    let text = format!("nums = {:?}\r\n", vec![1; 100_000]);
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    sandbox.write("big.txt", Vec::from_iter(utf16));
    let run = ["run", "maximum-subarray", "a.py", "--input-file"];
    sandbox.run(&[&run[..], &["big.txt"]].concat()).exits(0).says("actual 100000");
    sandbox.run(&[&run[..], &["big.txt", "--save"]].concat()).refuses("at most 64 KB");
    sandbox.run(&[&run[..], &["absent.txt"]].concat()).refuses("cannot read absent.txt");
    let mut command = sandbox.command(&[&run[..], &["-"]].concat());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    assert_has(
        &String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap(),
        "actual 100000",
    );
}

#[test]
fn a_breakpoint_points_to_the_debugger() {
    needs!("python3");
    let sandbox = Sandbox::new();
    for stop in ["breakpoint()", "import pdb; pdb.set_trace()"] {
        let source = format!("def canWinNim(n):\n    {stop}\n    return n % 4 != 0\n");
        let report =
            sandbox.check("nim", "a.py", &source, &["--input", "4", "--json"]).exits(1).json();
        assert_has(message(&report), "`kata debug`");
    }
    sandbox.write(
        "a.py",
        "def canWinNim(n):\n    m = n + 1000\n    breakpoint()\n    return m % 4 != 0\n",
    );
    let commands = std::fs::File::open(sandbox.write("commands", "c\np m\nc\n")).unwrap();
    let output = sandbox
        .command(&["debug", "nim", "a.py", "--input", "4"])
        .stdin(commands)
        .output()
        .unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), "(Pdb) 1004");
}
