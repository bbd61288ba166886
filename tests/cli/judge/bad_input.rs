//! Bad input gets exit status 2 and a message that says what to do.

use crate::needs;
use crate::support::{Run, Sandbox};

#[test]
fn unknown_katas_get_the_nearest_matches() {
    let sandbox = Sandbox::new();
    sandbox.run(&["show", "stnoe4"]).refuses("did you mean stone4");
    sandbox.run(&["check", "coin-chnage", "a.py"]).refuses("did you mean coin-change");
    sandbox.run(&["solve", "qqqqqqqq\x1b"]).refuses("kata list");
}

#[test]
fn files_that_cannot_be_judged_are_named() {
    let sandbox = Sandbox::new();
    sandbox.run(&["check", "nim", "gone.py"]).refuses("cannot read gone.py");
    sandbox.run(&["check", "nim"]).refuses("kata start nim");
    sandbox.check("nim", "a.rb", "", &[]).refuses("unknown extension");
    sandbox.check("nim", "a.py", "", &["--lang", "cobol"]).refuses("choose from python");
    sandbox
        .check("nim", "big.py", "#".repeat((1 << 20) + 1), &["--json"])
        .refuses("over the limit of 1 MB");
    sandbox.run(&["check", "nim", "/dev/zero", "--lang", "python"]).refuses("over the limit");
}

#[test]
fn a_missing_toolchain_says_how_to_install_it() {
    let sandbox = Sandbox::new();
    let without_tools = |args: &[&str]| Run::of(sandbox.command(args).env("PATH", sandbox.tmp()));
    for (file, advice) in [("a.rs", "rustup.rs"), ("a.py", "Install Python")] {
        sandbox.write(file, "");
        let run = without_tools(&["check", "nim", file, "--json"]).refuses(advice);
        assert_eq!(
            run.stderr,
            format!("error: {}\n", run.json()["error"]["message"].as_str().unwrap())
        );
    }
    without_tools(&["doctor"]).says("rustup.rs").refuses("no language works");
    without_tools(&["solve", "stone4", "7"]).exits(0).says("false");
}

#[test]
fn a_broken_toolchain_is_not_a_verdict() {
    needs!("rustc");
    let sandbox = Sandbox::new();
    let config = "[toolchains]\npython = 'false'\nrust = 'rustc -Clinker=no-such-linker'";
    std::fs::write(sandbox.home().join("config.toml"), config).unwrap();
    sandbox.check("nim", "a.py", "", &[]).refuses("does not work");
    sandbox
        .check("nim", "a.rs", "fn can_win_nim(n: i32) -> bool { true }", &[])
        .refuses("no-such-linker");
}

#[test]
fn inputs_outside_the_constraints_name_the_constraint() {
    let sandbox = Sandbox::new();
    let cases: [(&[&str], &str); 9] = [
        (&["stone4", "100001"], "0 ≤ n ≤ 100,000"),
        (&["stone4", "-1"], "0 ≤ n ≤ 100,000"),
        (&["stone4", "99999999999999999999"], "n is a 32-bit integer"),
        (&["stone4"], "takes 1 argument"),
        (&["stone1", "[1,2,4]"], "the number of piles is even"),
        (&["take-away", "[1,1]", "5"], "nothing occurs twice in moves"),
        (&["coin-change", "[1,2", "5"], "expected a comma or ]"),
        (&["104", "[1,null,null,2]"], "every value has a parent"),
        (&["155", r#"["MinStack","pop"]"#, "[[],[]]"], "never called on an empty stack"),
    ];
    for (arguments, words) in cases {
        sandbox.run(&[&["solve"], arguments].concat()).refuses(words);
    }
    sandbox.check("nim", "a.py", "", &["--input", "seven"]).refuses("cannot read n");
    sandbox.check("nim", "a.py", "", &["--input", "[0]"]).refuses("1 ≤ n");
}
