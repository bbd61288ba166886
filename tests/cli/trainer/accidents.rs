//! The history survives older copies, lost files, wrong clocks and other encodings.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;

use serde_json::json;

use super::{Learner, NIM, WRONG_NIM, column};
use crate::support::{assert_has, repo_text};

#[test]
fn an_older_copy_put_back_costs_nothing_however_often() {
    let learner = Learner::new();
    learner.ok("grade nim good");
    let older = learner.read("progress.toml");
    for (kata, backup) in [("stone4", "old.bak"), ("divisor", "old_2.bak")] {
        learner.ok(&format!("grade {kata} good"));
        learner.put("progress.toml", &older);
        assert_has(&learner.ok("due").stderr, "progress.toml.bak has");
        let remedy = format!("kata merge {}.{backup}", learner.file("progress.toml").display());
        assert_has(&learner.ok("grade take134 good").stderr, &remedy);
    }
    while let Some(remedy) = learner.json("")["next"].as_str().unwrap().strip_prefix("kata merge") {
        learner.ok(&format!("merge {remedy}"));
    }
    let stats = learner.ok("stats --json");
    assert_eq!((&stats.json()["reviews"], &*stats.stderr), (&json!(4), ""));
}

#[test]
fn an_undo_that_only_the_backup_has_is_not_lost_and_nor_is_a_damaged_backup() {
    let learner = Learner::new();
    learner.ok("grade nim good");
    let older = learner.read("progress.toml");
    learner.ok("undo");
    learner.put("progress.toml", &older);
    learner.ok("grade stone4 good");
    assert!(learner.read("progress.toml.old.bak").contains("undone = true"));
    learner.put("progress.toml.bak", "version = 9");
    learner.ok("grade divisor good");
    assert_eq!(learner.read("progress.toml.old_2.bak"), "version = 9");
}

#[cfg(unix)]
#[test]
fn a_missing_file_or_a_broken_link_is_named_with_its_backup() {
    for is_link in [false, true] {
        let learner = Learner::new();
        learner.ok("grade nim good");
        fs::remove_file(learner.file("progress.toml")).unwrap();
        if is_link {
            symlink("../work/gone.toml", learner.file("progress.toml")).unwrap();
        }
        let run = learner.ok("").says("Next: kata merge");
        assert!(!run.stdout.contains("Write a solution from memory"));
        assert_has(&run.stderr, "progress.toml is missing, and the backup");
        assert_eq!(run.stderr.contains("gone.toml"), is_link);
        learner.ok("merge ../home/progress.toml.bak");
        assert_eq!(
            (learner.grades("nim"), learner.ok("").stderr),
            (vec!["good".into()], "".into())
        );
    }
}

#[test]
fn doctor_looks_at_the_history_too() {
    let learner = Learner::new();
    let missing =
        ["rust", "cpp", "java", "javascript", "go"].map(|name| format!("{name} = 'none'"));
    learner.configure(&format!("[toolchains]\n{}", missing.join("\n")));
    learner.ok("grade nim good");
    fs::remove_file(learner.file("progress.toml")).unwrap();
    assert_has(&learner.ok("doctor").stderr, "progress.toml.bak");
    learner.put("progress.toml", "version = 1\nreviews = 3");
    assert_eq!(column(&learner.json("doctor")["warnings"], "kind"), ["unreadable"]);
}

#[test]
fn a_review_from_the_future_is_named_and_set_aside_until_its_day() {
    let learner = Learner::new();
    learner.ok("grade nim good");
    learner.at("2028-01-02T09:00:00Z").start("nim");
    learner.submit(&format!("# ahead\n{NIM}")).exits(0);
    assert_has(&learner.on(4).ok("").stderr, "nim on 2028-01-02");
    assert_eq!(learner.due(), ["nim"]);
    learner.start("nim");
    learner.submit(NIM).says("Graded good").says("on Mon 2027-01-18");
    assert!(!learner.ok("reveal --diff").stdout.contains("# ahead"));
    assert_eq!((learner.grades("nim").len(), &learner.json("stats")["reviews"]), (2, &json!(2)));
    assert_eq!(learner.at("2028-01-02T08:00:00Z").grades("nim").len(), 3);
}

#[test]
fn a_review_made_further_east_is_not_from_the_future() {
    let learner = Learner::new();
    let entry = "{ day = 2027-01-02, grade = 'good', at = 2027-01-01T20:00:00Z }";
    learner.put("progress.toml", format!("version = 2\n[reviews]\nnim = [{entry}]"));
    assert_eq!(learner.at("2027-01-01T23:00:00Z").grades("nim"), ["good"]);
}

#[test]
fn undo_takes_back_what_this_machine_did_last() {
    let (here, there) = (Learner::new(), Learner::new());
    here.on(5).ok("grade nim good");
    here.on(2).ok("grade stone4 good");
    there.on(6).ok("grade divisor good");
    there.at("2027-01-02T10:00:00Z").ok("grade stone4 hard");
    here.on(7).put("../work/other.toml", there.read("progress.toml"));
    here.ok("merge other.toml");
    assert_eq!(here.json("undo")["kata"], "stone4");
    assert_eq!(here.grades("stone4"), ["hard"]);
    assert_eq!(here.json("undo")["kata"], "nim");
    here.run("undo").refuses("no review to take back");
    assert_eq!(here.grades("divisor"), ["good"]);
}

#[test]
fn redo_restores_a_review_that_no_merge_cancels() {
    let learner = Learner::new();
    learner.run("redo").refuses("nothing to restore");
    for line in ["grade nim hard", "grade nim easy", "grade stone4 good", "undo", "undo"] {
        learner.ok(line);
    }
    learner.put("../work/undone.toml", learner.read("progress.toml"));
    learner.on(2).ok("redo").says("Restored the review of nim on 2027-01-01 (easy)");
    learner.ok("merge undone.toml").says("Nothing new");
    assert_eq!(learner.grades("nim"), ["easy"]);
    assert_eq!(learner.json("undo")["kata"], "nim");
    learner.ok("redo");
    learner.on(1).ok("grade stone4 again");
    learner.run("redo").refuses("nothing to restore");
}

#[test]
fn version_1_migrates_with_a_backup_and_keeps_its_attempts_inputs_and_undo() {
    let (learner, old) = (Learner::new(), repo_text("tests/data/progress-v1.toml"));
    let draft = learner.file("workspace/nim.py").display().to_string();
    let attempts = repo_text("tests/data/attempts-v1.toml").replace("DRAFT", &draft);
    learner.at("2027-01-20T09:05:00Z").put("progress.toml", &old);
    learner.put("attempts.toml", &attempts);
    learner.put("attempts/stone4/failed-inputs.jsonl", "[7]\n");
    learner.submit(NIM).says("Graded hard: 1 hint");
    assert_eq!(learner.read("progress.toml.v1.bak"), old);
    assert_eq!(learner.read("attempts.toml.v1.bak"), attempts);
    assert!(learner.read("progress.toml").contains("input = \"[7]\""));
    learner.ok("merge ../home/progress.toml.v1.bak").says("Nothing new");
    // The others came from another machine, by what attempts.toml says.
    let undone = [(); 3].map(|()| learner.json("undo")["undone"]["day"].clone());
    assert_eq!(undone, ["2027-01-20", "2027-01-01", "2027-01-01"]);
    assert_eq!(learner.grades("stone4"), ["good"]);
    learner.run("undo").refuses("no review to take back");
}

#[test]
fn version_2_opens_and_merges_whole() {
    let (learner, text) = (Learner::new(), repo_text("tests/data/progress-v2.toml"));
    learner.on(9).put("../work/other.toml", &text);
    assert_eq!(learner.json("merge other.toml")["other"], 6);
    assert_eq!(learner.read("progress.toml"), text);
}

#[test]
fn a_failed_input_travels_with_a_merge() {
    let (here, there) = (Learner::new(), Learner::new());
    there.start("nim");
    there.submit(WRONG_NIM).exits(1);
    here.put("../work/other.toml", there.read("progress.toml"));
    here.ok("merge other.toml");
    here.start("nim");
    here.submit(WRONG_NIM).says("passed 0 of");
}

#[test]
fn text_in_another_encoding_is_read_and_never_spoilt() {
    let learner = Learner::new();
    let progress =
        b"version = 1\n[reviews]\nnim = [{ day = 2027-01-01, grade = 'good', note = 'caf\xe9' }]";
    let config = b"language = 'python'\n# caf\xe9\n";
    learner.on(9).put("progress.toml", progress);
    learner.put("config.toml", config);
    assert_eq!(learner.due(), ["nim"]);
    learner.run("grade nim good").refuses("progress.toml:3: this line is not UTF-8");
    learner.run("config retention 0.8").refuses("config.toml:2: this line is not UTF-8");
    assert_eq!(fs::read(learner.file("progress.toml")).unwrap(), progress);
    assert_eq!(fs::read(learner.file("config.toml")).unwrap(), config);
    fs::rename(learner.file("progress.toml"), learner.file("../work/other.toml")).unwrap();
    learner.run("merge other.toml").refuses("other.toml:3: this line is not UTF-8");

    for ending in ["check", "give-up"] {
        let source = [NIM.as_bytes(), b"# caf\xe9 ", ending.as_bytes()].concat();
        fs::write(learner.start("nim"), &source).unwrap();
        learner.ok(ending);
        let kept = learner.json("stats nim")["attempts"].as_array_mut().unwrap().pop().unwrap();
        assert_eq!(fs::read(kept.as_str().unwrap()).unwrap(), source);
    }
}
