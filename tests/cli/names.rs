//! The forms that `KATA` takes, and the user's own sets.

use std::fs;

use crate::needs;
use crate::support::{Run, Sandbox, assert_has, repo};

#[test]
fn a_kata_answers_to_its_number_slug_title_and_urls() {
    let sandbox = Sandbox::new();
    let names = [
        ("1. Two Sum", 1),
        ("#1", 1),
        ("LC 1", 1),
        ("0001-two-sum", 1),
        ("1. 两数之和", 1),
        ("3. Two Sum", 1),
        ("167. Two Sum II", 167),
        ("3-sum", 15),
        ("15. 3Sum", 15),
        ("Pow(x, n)", 50),
        ("coin-change-2", 518),
        ("https://leetcode.com/problems/stone-game-iv/", 1510),
        ("HTTPS://www.LeetCode.com/problems/two-sum/description/?envType=list&envId=7", 1),
        ("leetcode.cn/problems/two-sum#top", 1),
        ("https://leetcode.com/contest/biweekly-contest-30/problems/stone-game-iv", 1510),
        ("https://leetcode.com/problems/two-sum/solutions/3/coin-change/", 1),
        ("https://neetcode.io/problems/duplicate-integer/question?list=blind75", 217),
        ("neetcode.io/solutions/coin-change", 322),
    ];
    for (name, number) in names {
        assert_eq!(sandbox.run(&["show", name, "--json"]).json()["number"], number, "{name}");
    }
    for name in ["1. Two Sum IX", "https://example.com/problems/two-sum/", "1.py"] {
        sandbox.run(&["show", name]).refuses("unknown kata");
    }
}

#[test]
fn a_problem_without_a_kata_gets_its_link_and_an_unknown_number_no_suggestions() {
    let sandbox = Sandbox::new();
    sandbox.run(&["cases", "65"]).refuses(
        "https://leetcode.com/problems/valid-number/ (`kata start valid-number` schedules",
    );
    sandbox.run(&["cases", "valid-numbre"]).refuses("did you mean valid-number");
    let run = sandbox.run(&["cases", "15100"]).refuses("no LeetCode problem with that number");
    assert!(!run.stderr.contains("did you mean"));
}

#[test]
fn check_tells_a_url_from_a_path() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let source = fs::read(repo("katas/two-sum/reference.py")).unwrap();
    sandbox.write("0001-two-sum/solution.py", source);
    let check =
        |words: &[&str]| sandbox.run(&[&["check", "--no-record", "--json"], words].concat());
    for name in ["https://leetcode.com/problems/two-sum/", "1. Two Sum"] {
        assert_eq!(check(&[name, "0001-two-sum/solution.py"]).json()["verdict"], "accepted");
    }
    assert_eq!(check(&["0001-two-sum"]).json()["results"][0]["verdict"], "accepted");
    check(&["leetcode.com/problems/valid-number", "a.py"]).refuses("is no kata here");
    check(&["leetcode.com/problems/nothing-at-all", "a.py"]).refuses("unknown kata");
}

fn numbers(run: &Run) -> Vec<u64> {
    let listed = run.json();
    let katas = listed["katas"].as_array().unwrap().iter();
    let mut numbers: Vec<u64> = katas.map(|kata| kata["number"].as_u64().unwrap()).collect();
    numbers.sort();
    numbers
}

#[test]
fn an_own_set_is_read_as_people_save_it_and_a_bad_line_is_reported_only_when_it_is_used() {
    let sandbox = Sandbox::new();
    let lines = [
        "\u{feff}# Acme, phone screen",
        "",
        "- [x] [Two Sum](https://leetcode.com/problems/two-sum/)",
        "#20",
        "• 3Sum (twice)",
        "4) Coin Change - Medium",
        "5\tClimbing Stairs\tEasy\tBinary Search",
        "\"Pow(x, n)\"",
        "stone4  # a game",
        "200. Number of Islands Medium",
        "7 - Towers of Acme",
        "11, 42",
        "two-sum",
    ];
    let utf16 = lines.join("\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::create_dir(sandbox.home().join("sets")).unwrap();
    fs::write(sandbox.home().join("sets/Acme.txt.txt"), utf16).unwrap();
    fs::write(sandbox.home().join("sets/hot100.txt"), "1\n").unwrap();
    fs::write(sandbox.home().join("sets/huge.txt"), vec![b'1'; 2 << 20]).unwrap();

    let run = sandbox.run(&["list", "--set", "acme", "--json"]).exits(0);
    assert_eq!(numbers(&run), [1, 15, 20, 50, 70, 200, 322, 1510]);
    assert_has(&run.stderr, "Acme.txt.txt:11: \"7 - Towers of Acme\" names no problem");
    assert_has(&run.stderr, "Acme.txt.txt:12: \"11, 42\" names several problems");
    assert_eq!(run.stderr.matches("Acme.txt").count(), 2);

    let run = sandbox.run(&["list", "--set", "hot100", "--json"]).exits(0);
    assert_eq!((numbers(&run), &*run.stderr), (vec![1], ""));
    fs::write(sandbox.home().join("sets/blank.txt"), "").unwrap();
    assert_has(&sandbox.run(&["list", "--set", "blank"]).stderr, "blank.txt is empty");
    sandbox.run(&["list", "--set", "huge"]).refuses("over the limit of 1 MB");
}
