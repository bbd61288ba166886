//! Grading by hand, undoing, merging, and the statistics.

use serde_json::{Value, json};

use super::{Learner, assert_fits, column};
use crate::support::Run;

fn merge(into: &Learner, from: &Learner) -> Value {
    into.put("../work/other.toml", from.read("progress.toml"));
    into.json("merge other.toml")
}

#[test]
fn a_kata_without_reviews_has_null_statistics() {
    let stats = Learner::new().json("stats nim");
    assert_eq!(stats["reviews"], json!([]));
    for key in ["stability", "difficulty", "interval_days", "due"] {
        assert_eq!(stats.get(key), Some(&Value::Null));
    }
}

#[test]
fn a_grade_replaces_todays_and_undo_takes_the_review_back() {
    let learner = Learner::new();
    learner.run("undo").refuses("no review to take back");
    learner.run("grade nim fine").refuses("use again, hard, good or easy");
    learner.ok("grade nim good");
    learner.on(3).ok("grade NIM Hard");
    learner.ok("grade nim easy").says("Graded easy: by hand, in place of hard.");
    assert_eq!(learner.grades("nim"), ["good", "easy"]);
    learner.ok("undo").says("nim on 2027-01-03 (easy)").says("due today");
    assert_eq!(learner.grades("nim"), ["good"]);
    learner.ok("undo").says("new again");
}

#[test]
fn a_review_keeps_its_local_day_when_the_time_zone_changes() {
    let learner = Learner::new();
    let in_new_york = |now: &str| {
        Run::of(learner.at(now).command("grade nim good").env("TZ", "EST5EDT,M3.2.0,M11.1.0"))
    };
    in_new_york("2027-03-14T03:59:00-04:00").exits(0);
    in_new_york("2027-03-14T04:00:00-04:00").exits(0);
    let days = column(&learner.json("stats nim")["reviews"], "day");
    assert_eq!(days, ["2027-03-13", "2027-03-14"]);
    learner.at("noon").run("due").refuses("KATA_NOW");
}

#[test]
fn two_machines_end_with_the_same_file_and_a_second_merge_changes_nothing() {
    let (laptop, desktop) = (Learner::new(), Learner::new());
    laptop.ok("grade nim good");
    laptop.ok("grade stone4 good");
    assert_eq!(merge(&desktop, &laptop), json!({"added": 2, "regraded": 0, "undone": 0}));
    laptop.ok("undo");
    laptop.ok("grade nim again");
    laptop.on(2).ok("grade divisor good");
    desktop.at("2027-01-02T20:00:00Z").ok("grade divisor good");

    merge(&laptop, &desktop);
    assert_eq!(laptop.grades("nim"), ["again"]);
    assert_eq!(laptop.grades("stone4"), [""; 0]);
    assert_eq!(laptop.grades("divisor"), ["good"]);
    assert_eq!(merge(&desktop, &laptop), json!({"added": 0, "regraded": 1, "undone": 1}));
    desktop.ok("merge other.toml").says("Nothing new");
    assert_eq!(laptop.read("progress.toml"), desktop.read("progress.toml"));
    desktop.run("merge missing.toml").refuses("missing.toml");
    desktop.run("merge ../home/config.toml").refuses("config.toml:1");
}

#[test]
fn statistics_count_streaks_lapses_and_what_is_coming() {
    let learner = Learner::new();
    for (day, line) in [
        (1, "nim good"),
        (2, "stone4 good"),
        (3, "nim easy"),
        (6, "divisor good"),
        (7, "stone4 again"),
    ] {
        learner.on(day).ok(&format!("grade {line}"));
    }
    let stats = learner.on(8).json("stats");
    assert_eq!((&stats["streak"], &stats["longest_streak"]), (&json!(2), &json!(3)));
    assert_eq!((&stats["reviews"], &stats["recalled"]), (&json!(5), &json!(0.5)));
    assert_eq!(stats["forecast"][0], json!({"day": "2027-01-08", "due": 2}));
    assert_eq!(column(&stats["weakest"], "kata"), ["stone4", "divisor", "nim"]);
    let screen = learner.ok("stats").says("Streak 2 days · longest 3").stdout;
    let wednesdays = screen.lines().find(|line| line.starts_with("  Wed")).unwrap();
    assert!(wednesdays.ends_with("· · ░"), "{screen}");
    assert_fits(&screen);
    assert_fits(&learner.ok("stats stone4").says("2027-01-07 again").stdout);
    assert_eq!(learner.on(9).json("stats")["streak"], 0);
}
