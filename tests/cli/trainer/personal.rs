//! Notes, suspensions, discarded attempts, and problems that are not bundled.

use std::fs;

use serde_json::{Value, json};

use super::{Learner, NIM, WRONG_NIM, assert_fits, column};
use crate::support::Run;

const LINK: &str = "https://leetcode.com/problems/valid-number/";

#[test]
fn a_note_is_shown_after_a_pass_and_on_the_back_of_a_card_and_never_before() {
    let learner = Learner::new();
    Run::of(learner.command("note 292").arg("fours\u{1b}[2J")).exits(0);
    for line in ["start nim", "show nim", "hint", "", "list nim", "stats nim", "start nim --json"] {
        assert!(!learner.ok(line).stdout.contains("fours"), "{line}");
    }
    assert!(!learner.submit(WRONG_NIM).stdout.contains("fours"));
    learner.submit(NIM).says("Your note fours\\u{1b}[2J");
    let card = learner.on(3).ok("card nim").stdout;
    assert!(card.find("Say the approach").unwrap() < card.find("fours").unwrap());
    Run::of(learner.command("note nim").arg("")).exits(0);
    assert_eq!(learner.json("note nim")["note"], Value::Null);
}

#[test]
fn the_latest_note_and_suspension_win_on_both_machines() {
    let (here, there) = (Learner::new(), Learner::new());
    here.ok("note nim first");
    here.ok("suspend nim stone4");
    there.put("progress.toml", here.read("progress.toml"));
    there.on(2).ok("note nim second thoughts");
    there.ok("resume stone4");
    here.on(3).ok(&format!("merge {}", there.file("").display()));
    there.ok(&format!("merge {}", here.file("").display()));
    assert_eq!(here.read("progress.toml"), there.read("progress.toml"));
    assert_eq!(here.json("note nim")["note"], "second thoughts");
    assert_eq!(column(&here.json("list --state suspended")["katas"], "id"), ["nim"]);
}

#[test]
fn a_suspended_kata_is_neither_due_nor_new_until_it_is_resumed() {
    let learner = Learner::new();
    learner.ok("grade nim good");
    learner.on(9).run("suspend nim nonesuch").refuses("unknown kata");
    assert_eq!(learner.due(), ["nim"]);
    let first = learner.json("")["new"].take();
    learner.ok(&format!("suspend nim {}", first.as_str().unwrap()));
    assert!(learner.due().is_empty() && learner.json("")["new"] != first);
    let plan = learner.json("plan --set blind75 --by 10w --minutes 60 --dry-run");
    assert_eq!((&plan["forecast"]["met"], &plan["fits"]), (&json!(74), &json!(true)));
    learner.ok("resume nim");
    assert_eq!(learner.due(), ["nim"]);
}

#[test]
fn discarding_keeps_the_draft_gives_no_grade_and_does_not_wipe_a_reveal() {
    let learner = Learner::new();
    learner.run("discard").refuses("no attempt");
    fs::write(learner.start("nim"), "# half done").unwrap();
    learner.ok("reveal");
    learner.ok("discard").says("no grade");
    let stats = learner.json("stats nim");
    assert_eq!(fs::read_to_string(stats["attempts"][0].as_str().unwrap()).unwrap(), "# half done");
    assert_eq!([&stats["reviews"], &learner.json("")["open"]], [&json!([]); 2]);
    learner.start("nim");
    learner.submit(NIM).says("Graded again");
}

#[test]
fn a_problem_that_is_not_bundled_is_scheduled_like_any_other() {
    let learner = Learner::new();
    assert_fits(
        &learner
            .ok("start 65")
            .says(LINK)
            .says("par 15 min")
            .says("kata grade valid-number")
            .stdout,
    );
    learner.run("check").refuses(LINK);
    assert_eq!(learner.json("show 65")["url"], LINK);
    learner.at("2027-01-01T09:20:00Z").ok(&format!("grade {LINK} good")).says("in 2 days");
    learner.ok("note valid-number states");
    let due = learner.on(3).json("due")["due"].take();
    assert_eq!([&due[0]["kata"], &due[0]["url"]], ["valid-number", LINK]);
    learner.ok("card 65").says(LINK).says("states");
    assert_eq!(learner.json("review")["url"], LINK);
    learner.ok("give-up").says("Graded again");
    assert_eq!(learner.json("stats 65")["reviews"][0]["evidence"]["seconds"], 1200);
    let plan = learner.json("plan --set grind75 --by 12w --minutes 60");
    assert_eq!([&plan["total"], &plan["forecast"]["met"]], [75, 75]);
}

#[test]
fn its_history_carries_over_to_a_kata_that_is_written_or_bundled_later() {
    let learner = Learner::new();
    let entry = "[{ day = 2026-12-01, grade = 'hard' }]";
    learner.put("progress.toml", format!("version = 2\n[reviews]\nstone-game-iv = {entry}"));
    assert_eq!(
        (learner.due(), learner.grades("stone4")),
        (vec!["stone4".into()], vec!["hard".into()])
    );

    fs::write(learner.start("65"), "# pasted").unwrap();
    for line in ["grade 65 easy", "note 65 states", "start 65", "discard", "new mine"] {
        learner.ok(line);
    }
    learner.put(
        "katas/mine/kata.toml",
        format!("number = 65\n{}", learner.read("katas/mine/kata.toml")),
    );
    learner.on(20).ok("grade mine good");
    assert_eq!(learner.grades("valid-number"), ["easy", "good"]);
    assert_eq!(learner.json("note mine")["note"], "states");
    learner.ok("reveal mine --diff").says("- # pasted");
    assert_eq!(learner.json("stats")["reviews"], 3);
}

#[test]
fn imported_problems_count_as_met_and_come_as_a_few_cards_a_day() {
    let learner = Learner::new();
    let ids = column(&learner.json("list --set neetcode250")["katas"], "id");
    let entry = |(index, id): (usize, &String)| {
        let when =
            if index % 2 == 0 { "day = 2026-06-01" } else { "day = 2027-01-01, undated = true" };
        format!("{id} = [{{ {when}, grade = 'good', kind = 'import' }}]\n")
    };
    learner.put(
        "progress.toml",
        format!("version = 2\n[reviews]\n{}", String::from_iter(ids.iter().enumerate().map(entry))),
    );
    assert_eq!(learner.json(&format!("stats {}", ids[1]))["recall"], Value::Null);
    for goal in ["plan", "plan --set neetcode150 --by 6w --minutes 60"] {
        let (plan, today) = (learner.json(goal), learner.json(""));
        assert!((10..=40).contains(&today["cards"].as_array().unwrap().len()), "{today}");
        assert_eq!(
            [&today["due"], &today["waiting"], &today["streak"]],
            [&json!([]), &json!(0), &json!(0)]
        );
        assert!(plan["met"].as_u64().unwrap() >= 150);
    }
    learner.ok(&format!("grade {} again", ids[1]));
    assert_eq!(learner.grades(&ids[1]), ["again"]);
}
