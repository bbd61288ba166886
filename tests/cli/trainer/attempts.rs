//! From `kata start` to a grade.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::process::Command;

use super::{Learner, NIM, WRONG_NIM, assert_fits};
use crate::support::{Run, lacks};

fn past_attempts(learner: &Learner, kata: &str) -> Vec<String> {
    let stats = learner.json(&format!("stats {kata}"));
    let read = |path: &serde_json::Value| fs::read_to_string(path.as_str().unwrap()).unwrap();
    stats["attempts"].as_array().unwrap().iter().map(read).collect()
}

#[test]
fn a_clean_pass_is_good_and_says_why_and_when() {
    let learner = Learner::new();
    let file = learner.start("292");
    assert_eq!(file, learner.file("workspace/nim.py"));
    assert!(learner.read("workspace/nim.py").contains("def canWinNim("));
    learner.ok("").says("Next: kata check");
    let run = learner.at("2027-01-01T09:02:00Z").submit(NIM).exits(0);
    let run = run.says("Graded good: first try, no hints, 2 min against a par of");
    assert_fits(&run.says("Next review in 2 days, on Sun 2027-01-03.").says("Remember").stdout);
    let stats = learner.json("stats nim");
    assert_eq!(stats["reviews"][0]["at"], "2027-01-01T09:02:00Z");
    assert_eq!((&stats["due"], &stats["interval_days"]), (&"2027-01-03".into(), &2.into()));
    learner.run("hint").refuses("kata start");
}

#[test]
fn each_kind_of_evidence_gives_its_grade() {
    type Story = fn(&Learner);
    let stories: [(Story, &str, &str); 12] = [
        (|l| drop(l.ok("explain nim 7")), "hard", "1 hint"),
        (|l| drop(l.ok("hint").says("Hint 1 of")), "hard", "1 hint"),
        (|l| drop(l.submit(WRONG_NIM).exits(1)), "good", "second try"),
        (|l| (0..2).for_each(|_| drop(l.submit(WRONG_NIM).exits(1))), "hard", "2 failed checks"),
        (|l| (0..2).for_each(|_| drop(l.submit("def (:").exits(1))), "good", "first try"),
        (|l| (0..2).for_each(|_| drop(l.run("check --no-record").exits(1))), "good", "first try"),
        (|l| drop(l.ok("reveal").says("def canWinNim")), "again", "the solution was revealed"),
        (|l| _ = l.at("2027-01-01T12:00:00Z"), "good", "first try"),
        (|l| (0..3).for_each(|_| drop(l.ok("hint"))), "again", "the last hint"),
        (
            |l| ["trie", "win-lose-dp"].iter().for_each(|it| drop(l.ok(&format!("blocks {it}")))),
            "hard",
            "1 hint.",
        ),
        (|l| _ = l.on(2), "good", "first try, no hints."),
        (|l| _ = l.on(4), "hard", "nothing shows that it was written from memory"),
    ];
    for (story, grade, reason) in stories {
        let learner = Learner::new();
        learner.start("nim");
        story(&learner);
        learner.submit(NIM).exits(0).says(&format!("Graded {grade}: {reason}"));
        assert_eq!(learner.grades("nim"), [grade]);
    }
}

#[test]
fn time_counts_on_a_rewrite_from_when_its_blank_draft_was_last_started() {
    for (restart, grade) in
        [("2027-01-09T09:00:00Z", "hard: over twice the par"), ("2027-01-12T09:00:00Z", "good")]
    {
        let learner = Learner::new();
        learner.ok("grade nim good");
        learner.on(9).start("nim");
        learner.at(restart).start("nim");
        let end = if grade == "good" { "2027-01-12T09:05:00Z" } else { "2027-01-09T09:07:00Z" };
        learner.at(end).submit(NIM).says(&format!("Graded {grade}"));
    }
}

#[test]
fn a_hint_is_remembered_overnight_while_the_attempt_is_open() {
    let learner = Learner::new();
    learner.start("nim");
    learner.ok("hint");
    learner.on(3).submit(NIM).says("Graded hard: 1 hint.");
}

#[test]
fn hints_come_one_at_a_time_until_they_run_out() {
    let learner = Learner::new();
    learner.start("stone4");
    let first = learner.json("hint");
    let count = first["left"].as_u64().unwrap() as usize + 1;
    for taken in 2..=count + 1 {
        assert_eq!(learner.json("hint")["hints"].as_array().unwrap().len(), taken.min(count));
    }
    learner.ok("hint").says("no more hints");
}

#[test]
fn giving_up_is_again_and_a_second_attempt_that_day_changes_nothing() {
    let learner = Learner::new();
    learner.run("give-up nim").refuses("no attempt at nim is open");
    learner.start("nim");
    learner.ok("give-up").says("Model solution").says("Graded again: you gave up.");
    learner.start("nim");
    learner.submit(NIM).exits(0).says("today's grade stands: again");
    assert_eq!(learner.grades("nim"), ["again"]);
    assert_eq!(learner.json("")["open"], serde_json::json!([]));
}

#[test]
fn after_a_pass_the_solution_and_its_diff_are_free() {
    let learner = Learner::new();
    learner.start("nim");
    learner.submit(NIM).exits(0);
    learner.ok("reveal --diff").says("- return n & 3 != 0").says("+ class Solution:");
    assert_eq!(learner.on(2).json("reveal nim")["counts_as_again"], false);
    learner.start("nim");
    learner.submit(NIM).exits(0);
    assert_eq!(learner.grades("nim"), ["good", "good"]);
}

#[test]
fn starting_again_keeps_the_draft_in_every_language() {
    let learner = Learner::new();
    learner.start("nim");
    learner.put("workspace/nim.py", "# half done");
    assert_eq!(learner.json("start nim")["resumed"], true);
    assert_eq!(learner.start("nim --lang rust"), learner.file("workspace/nim.rs"));
    assert_eq!(learner.start("nim"), learner.file("workspace/nim.rs"));
    learner.start("nim --lang python");
    assert_eq!(learner.read("workspace/nim.py"), "# half done");
}

#[cfg(unix)]
#[test]
fn a_new_attempt_archives_the_workspace_and_touches_nothing_else() {
    let learner = Learner::new();
    let elsewhere = learner.sandbox.write("nim.rs", "// mine");
    learner.start("nim");
    learner.submit(NIM).exits(0);
    symlink(&elsewhere, learner.file("workspace/nim.rs")).unwrap();
    learner.put("workspace/nim.md", "notes");
    learner.on(3).start("nim");
    assert!(!learner.read("workspace/nim.py").contains("n & 3"));
    assert!(!learner.file("workspace/nim.rs").exists());
    assert_eq!(learner.read("workspace/nim.md"), "notes");
    assert_eq!(fs::read_to_string(elsewhere).unwrap(), "// mine");
    let mut kept = past_attempts(&learner, "nim");
    kept.sort();
    assert_eq!(kept, ["// mine", NIM]);
}

#[test]
fn a_draft_that_was_given_up_is_kept_unless_it_is_blank() {
    let learner = Learner::new();
    learner.start("nim --lang rust");
    learner.ok("give-up");
    learner.start("nim");
    learner.put("workspace/nim.py", "# half done");
    learner.ok("give-up");
    learner.start("nim");
    assert_eq!(past_attempts(&learner, "nim"), ["# half done"]);
}

#[test]
fn an_input_that_was_once_failed_is_tried_first() {
    let learner = Learner::new();
    learner.start("nim");
    let trap = "def canWinNim(n):\n    return n % 4 != 0 or n == 1234567892\n";
    learner.submit(WRONG_NIM).exits(1);
    assert_eq!(learner.read("attempts/nim/failed-inputs.jsonl"), "[8]\n");
    learner.put("workspace/nim.py", trap);
    learner.run("check --input [1234567892]").exits(1);
    learner.submit(NIM).exits(0);

    learner.on(9).start("nim");
    learner.put("workspace/nim.py", trap);
    let report = learner.run("check --json").exits(1).json();
    assert_eq!(
        (&report["failure"]["input"][0], &report["passed"]),
        (&1234567892.into(), &0.into())
    );
}

#[test]
fn kept_inputs_that_no_longer_fit_the_kata_are_passed_over() {
    let learner = Learner::new();
    learner.put("attempts/nim/failed-inputs.jsonl", "[-4]\n[\"a\",1]\nnot json\n");
    learner.start("nim");
    learner.submit(NIM).exits(0);
}

#[test]
fn rust_drafts_form_a_cargo_package_that_compiles() {
    if lacks("cargo") {
        return;
    }
    let learner = Learner::new();
    for kata in ["nim", "coin-change", "stone4"] {
        learner.start(&format!("{kata} --lang rust"));
    }
    learner.ok("give-up stone4");
    learner.start("stone4");
    let mut cargo = Command::new(which::which("cargo").unwrap());
    cargo.args(["check", "--offline", "--examples", "--message-format=json"]);
    cargo.arg("--target-dir").arg(learner.sandbox.tmp()).current_dir(learner.file("workspace"));
    let run = Run::of(&mut cargo).exits(0).says("nim.rs").says("coin-change.rs");
    assert!(!run.stdout.contains("stone4"));
}

#[test]
fn a_cargo_manifest_of_the_users_is_left_alone() {
    let learner = Learner::new();
    learner.put("workspace/Cargo.toml", "[package]\nname = \"mine\"\n");
    learner.start("nim --lang rust");
    assert_eq!(learner.read("workspace/Cargo.toml"), "[package]\nname = \"mine\"\n");
}

#[test]
fn reveal_means_the_kata_just_passed_until_work_on_another_goes_on() {
    let learner = Learner::new();
    learner.start("stone4");
    learner.start("nim");
    learner.submit(NIM).exits(0);
    let revealed = learner.json("reveal");
    assert_eq!((&revealed["kata"], &revealed["counts_as_again"]), (&"nim".into(), &false.into()));
    learner.ok("hint");
    assert_eq!(learner.json("reveal")["kata"], "stone4");
}

#[test]
fn an_attempt_in_a_language_with_no_model_is_set_beside_it_whole() {
    let learner = Learner::new();
    learner.ok("new gap");
    fs::write(learner.start("gap --lang java"), "class Solution {\n\n}\n").unwrap();
    let run = learner.ok("reveal --diff").says("- class Solution { - - } + from itertools");
    assert!(run.stderr.contains("no model solution in Java"));
}
