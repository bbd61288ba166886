//! What is due, and what `kata` alone says.

use super::{Learner, assert_fits, column};

const FIRST_KATAS: [&str; 8] =
    ["stone4", "nim", "divisor", "take134", "grundy134", "take-away", "stone1", "coin-change"];

#[test]
fn a_first_run_points_at_start_and_writes_nothing() {
    let learner = Learner::new();
    assert_fits(&learner.ok("").says("Friday 1 January").says("Next: kata start").stdout);
    learner.ok("due").says("Nothing is due");
    assert_eq!(learner.json("review")["kata"], serde_json::Value::Null);
    assert_eq!(std::fs::read_dir(learner.sandbox.home()).unwrap().count(), 1);
}

#[test]
fn the_most_forgotten_comes_first_and_blocks_alternate() {
    let learner = Learner::new();
    learner.configure("daily_minutes = 500");
    for line in ["nim hard", "stone4 again", "coin-change good"] {
        learner.ok(&format!("grade {line}"));
    }
    assert_eq!(learner.due(), [""; 0]);
    assert_eq!(learner.on(2).due(), ["stone4", "nim"]);
    assert_eq!(learner.on(20).due(), ["stone4", "coin-change", "nim"]);
    assert_eq!(learner.json("due")["due"][1]["due"], "2027-01-03");
    assert_eq!(learner.json("review")["kata"], "stone4");
    assert_eq!(learner.json("start")["kata"], "stone4");
}

#[test]
fn a_backlog_of_sixty_gives_one_day_that_does_not_refill() {
    let learner = Learner::new();
    let entry = |number| {
        learner.ok(&format!("new own-{number}"));
        format!("own-{number} = [{{ day = 2027-01-01, grade = \"good\" }}]\n")
    };
    learner.put(
        "progress.toml",
        format!("version = 1\n[reviews]\n{}", String::from_iter((0..60).map(entry))),
    );
    let queue = learner.on(31).json("due");
    let today = column(&queue["due"], "kata");
    let waiting = 60 - today.len();
    assert!(queue["minutes"].as_u64().unwrap() <= 45 && today.len() > 1);
    assert_fits(&learner.ok("").says(&format!("{waiting} more wait")).says("kata review").stdout);
    assert_eq!(column(&learner.json("due --all")["due"], "kata").len(), 60);
    for (done, kata) in today.iter().enumerate() {
        assert_eq!(learner.due(), today[done..]);
        learner.ok(&format!("grade {kata} good"));
    }
    learner.ok("due").says(&format!("enough for today: {waiting} more wait"));
}

#[test]
fn a_kata_longer_than_the_day_still_gets_its_turn() {
    let learner = Learner::new();
    learner.configure("daily_minutes = 1");
    learner.ok("grade stone4 again");
    learner.ok("grade nim good");
    assert_eq!(learner.on(9).due(), ["stone4"]);
}

#[test]
fn the_list_filters_by_block_set_difficulty_state_and_title() {
    let learner = Learner::new();
    learner.ok("grade nim again");
    learner.on(2).ok("grade stone4 good");
    let listed = |filters: &str| {
        let mut ids = column(&learner.json(&format!("list {filters}"))["katas"], "id");
        ids.retain(|id| FIRST_KATAS.contains(&id.as_str()));
        ids.sort();
        ids
    };
    assert_eq!(listed("--block win-lose-dp --difficulty easy"), ["divisor", "nim", "take134"]);
    assert_eq!(listed("--set Blind75"), ["coin-change"]);
    assert_eq!(listed("--state due"), ["nim"]);
    assert_eq!(listed("--state learning"), ["stone4"]);
    assert_eq!(listed("GAME stone"), ["stone1", "stone4"]);
    learner.run("list --block win-loose-dp").refuses("did you mean win-lose-dp");
    learner.run("list --set blind57").refuses("blind75");
}

#[test]
fn the_list_does_without_states_when_the_history_or_the_clock_cannot_be_read() {
    let learner = Learner::new();
    learner.put("progress.toml", "version = 9");
    assert!(learner.json("list nim")["katas"][0]["state"].is_null());
    learner.run("list --state due").refuses("newer kata");
    learner.at("noon").ok("list nim").says("Nim Game");
}
