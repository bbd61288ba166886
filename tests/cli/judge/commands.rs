//! `solve`, `cases`, `show`, `list` and `doctor`, and what holds for every command.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::needs;
use crate::support::{Run, Sandbox, repo_text};

#[test]
fn solve_prints_the_answer_alone() {
    let sandbox = Sandbox::new();
    let cases: [(&[&str], &str); 7] = [
        (&["stone4", "7"], "false"),
        (&["1510", "4"], "true"),
        (&["Stone-Game-IV", "n = 2"], "false"),
        (&["coin-change", "[1,", "2,", "5]", "11"], "3"),
        (&["take-away", "[1,4,5]", "1000000000000000"], "false"),
        (&["4", "[-3]", "[1]"], "-1.0"),
        (&["26", "[1,1,2]"], "[1,2]"),
    ];
    for (arguments, answer) in cases {
        assert_eq!(
            sandbox.run(&[&["solve"], arguments].concat()).exits(0).stdout,
            format!("{answer}\n")
        );
    }
}

#[test]
fn cases_are_fixed_by_the_seed_and_match_the_published_losses() {
    let sandbox = Sandbox::new();
    let cases =
        |seed| sandbox.run(&["cases", "stone4", "--seed", seed, "--json"]).json()["cases"].clone();
    assert_eq!(cases("5"), cases("5"));
    assert_ne!(cases("5"), cases("6"));
    let published: Value = serde_json::from_str(&repo_text("tests/data/games.json")).unwrap();
    let cases = cases("1");
    for (n, case) in cases.as_array().unwrap()[..150].iter().enumerate() {
        let loses = published["squares_losing"].as_array().unwrap().contains(&json!(n));
        assert_eq!((&case["input"], &case["expected"]), (&json!([n]), &json!(!loses)));
    }
    assert_eq!(cases.as_array().unwrap().last().unwrap()["name"], "maximum");
}

#[test]
fn show_gives_the_task_and_keeps_the_hints_back() {
    let run = Sandbox::new().run(&["show", "1510", "--lang", "rust"]).exits(0);
    let run = run
        .says("Stone Game IV")
        .says("0 ≤ n ≤ 100,000")
        .says("pub fn winner_square_game(n: i32) -> bool");
    assert!(!run.stdout.contains("wins[") && !run.stdout.contains('\x1b'));
}

#[test]
fn without_a_file_the_newest_fitting_source_is_judged() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let older = std::time::SystemTime::now() - std::time::Duration::from_secs(60);
    std::fs::File::open(sandbox.write("solution.py", "")).unwrap().set_modified(older).unwrap();
    sandbox.write("nim.py", "def canWinNim(n): return n % 4 != 0");
    sandbox.write("divisor.py", "");
    sandbox.write("nim/a.py", "");
    sandbox.run(&["check", "nim"]).exits(0);
}

#[test]
fn doctor_self_tests_each_language() {
    needs!("python3", "rustc");
    let report = Sandbox::new().run(&["doctor", "--json"]).exits(0).json();
    let works = |name: &str| {
        report["languages"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["language"] == name && it["ok"] == true)
    };
    assert!(works("python") && works("rust"), "{report:#}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        sandbox.command(&["cases", "nim"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(141), &b""[..]));
}

#[test]
fn every_command_has_an_example_and_is_in_the_man_page() {
    let sandbox = Sandbox::new();
    let (help, man) =
        (sandbox.run(&["--help"]).says("Examples:").stdout, sandbox.run(&["man"]).exits(0).stdout);
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() > 20);
    for command in commands {
        let text = sandbox.run(&[command, "--help"]).exits(0).stdout;
        assert!(
            text.split_once("Example")
                .is_some_and(|(_, rest)| rest.contains(&format!("kata {command}"))),
            "{text}"
        );
        assert!(man.contains(&format!(".SH \"KATA {}\"", command.to_uppercase())), "{command}");
    }
}

#[test]
fn shells_complete_commands_katas_and_files() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.run(&["completions", shell]).exits(0).says("KATA_COMPLETE");
    }
    sandbox.run(&["new", "stone-soup"]).exits(0);
    sandbox.write("stones.py", "");
    let complete = |words: &[&str]| {
        Run::of(sandbox.command(&[&["--", "kata"], words].concat()).env("KATA_COMPLETE", "fish"))
    };
    complete(&["che"]).says("check");
    complete(&["start", "ston"]).says("stone4").says("stone-soup");
    complete(&["check", "ston"]).says("stone4").says("stones.py");
    complete(&["drill", "win"]).says("win-lose-dp");
    complete(&["start", "--lang", "ru"]).says("rust");
}
