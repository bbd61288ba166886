//! Mock interviews and the quiz.

use std::fs;

use serde_json::{Value, json};

use super::{Learner, NIM, WRONG_NIM, assert_fits, column};

/// The questions are nim, and then coin-change.
fn interviewee() -> Learner {
    let learner = Learner::new();
    learner.put("sets/two.txt", "coin-change\nnim\n");
    learner
}

fn say_approach(learner: &Learner) -> String {
    learner.json("mock --approach guess --complexity O(1)")["question"]["file"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn an_interview_names_nothing_until_its_report_and_feeds_the_schedule() {
    let learner = interviewee();
    let mut seen = learner.ok("mock --set two").says("Question 1 of 2 · 45:00 left").stdout;
    learner.run("mock --run").refuses("approach first");
    learner.run("hint").refuses("no help");
    learner.run("reveal").refuses("no help");
    let file = say_approach(&learner);
    fs::write(&file, WRONG_NIM).unwrap();
    seen += &learner.ok("mock --run").stdout;
    seen += &learner.run("mock --submit").exits(1).says("Wrong answer").stdout;
    seen += &learner.run("check --json").exits(1).stdout;
    for giveaway in ["nim", "Nim Game", "win-lose", "Target", "loses"] {
        assert!(!seen.contains(giveaway), "{giveaway} in {seen}");
    }
    fs::write(&file, NIM).unwrap();
    learner.at("2027-01-01T09:10:00Z").ok("mock --submit").says("Question 2 of 2 · 35:00 left");
    let report = learner.at("2027-01-01T09:30:00Z").json("mock --skip")["report"].take();
    assert_eq!(
        [&report[0]["submissions"], &report[0]["seconds"], &report[1]["seconds"]],
        [3, 600, 1200]
    );
    assert_eq!(report[0]["yours"], json!({"approach": "guess", "complexity": "O(1)"}));
    assert_eq!(report[0]["ours"]["complexity"], "O(1) time and space");
    assert_eq!([learner.grades("nim"), learner.grades("coin-change")], [["hard"], ["again"]]);
    learner.ok("reveal nim --diff").says("- return n & 3 != 0");
    let mock = json!({"day": "2027-01-01", "katas": ["nim", "coin-change"], "solved": 1, "seconds": 1800, "submissions": 3});
    assert_eq!(learner.json("stats")["mocks"], json!([mock]));
    assert_fits(&learner.ok("stats").says("1 solved 30 min").stdout);
}

#[test]
fn an_interview_draws_its_own_cases_and_holds_an_answer_to_its_target() {
    let learner = Learner::new();
    learner.put("sets/one.txt", "binary-search\n");
    learner.ok("mock --set one");
    let file = say_approach(&learner);
    fs::write(&file, "def search(nums, it): return 0").unwrap();
    let failed = learner.run("mock --submit --json").exits(1).json();
    assert!(failed["check"]["further_seed"].is_u64(), "{failed}");
    learner.ok("mock --end");

    learner.on(2).ok("mock --set one");
    let scan = "def search(nums, it): return nums.index(it) if it in nums else -1";
    fs::write(say_approach(&learner), scan).unwrap();
    assert!(!learner.ok("mock --run").stdout.contains("target"));
    learner.ok("mock --submit").says("Off target: it grows like n");
    assert_eq!(learner.grades("binary-search"), ["again", "hard"]);
}

#[test]
fn the_clock_ends_an_interview_and_a_question_not_reached_is_not_graded() {
    let learner = interviewee();
    learner.ok("mock --set two --minutes 20");
    fs::write(say_approach(&learner), NIM).unwrap();
    assert_fits(&learner.on(3).ok("mock --submit").says("0 solved, in 20 min").stdout);
    assert_eq!(column(&learner.json("stats nim")["reviews"], "day"), ["2027-01-01"]);
    assert_eq!(learner.grades("coin-change"), [""; 0]);
    learner.run("mock --end").refuses("no interview");
}

#[test]
fn an_interview_that_was_left_does_not_take_over_a_later_check() {
    let learner = interviewee();
    learner.ok("mock --set blind75");
    learner.at("2027-01-01T09:05:00Z").start("nim");
    learner.ok("hint");
    learner.submit(NIM).says("Graded hard");
    learner.on(2).run("check").refuses("no attempt is open");
}

#[test]
fn an_interview_asks_what_is_new_and_then_what_was_seen_least_lately() {
    let learner = Learner::new();
    learner.put("sets/four.txt", "nim\ntwo-sum\ncoin-change\n3sum\n");
    for (day, kata) in [(1, "two-sum"), (2, "nim"), (3, "3sum")] {
        learner.on(day).ok(&format!("grade {kata} good"));
    }
    learner.on(9).ok("mock --set four");
    learner.ok("mock --skip");
    assert_eq!(column(&learner.json("mock --skip")["report"], "kata"), ["two-sum", "coin-change"]);
}

#[test]
fn a_quiz_has_one_right_technique_among_four_and_records_nothing() {
    let learner = Learner::new();
    learner.ok("grade two-sum good");
    let before = learner.read("progress.toml");
    let questions: Vec<Value> =
        serde_json::from_value(learner.json("quiz --count 30")["questions"].take()).unwrap();
    assert_eq!((questions.len(), &questions[0]["kata"]), (30, &json!("two-sum")));
    for question in &questions {
        let blocks = column(&question["choices"], "block");
        let kata = learner.json(&format!("show {}", question["kata"].as_str().unwrap()));
        let right = Vec::from_iter((0..4).filter(|&index| kata["blocks"][0] == blocks[index]));
        assert_eq!(json!(right), json!([question["answer"]]));
        assert_ne!(question["why"], "");
    }
    assert!((0..4).all(|place| questions.iter().any(|question| question["answer"] == place)));
    assert_fits(&learner.ok("quiz").says("Which technique?").stdout);
    assert_eq!(learner.read("progress.toml"), before);
}
