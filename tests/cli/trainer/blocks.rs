//! The map, the drills, and the order of new katas.

use std::process::Command;

use serde_json::Value;

use super::{Learner, assert_fits, column};
use crate::support::{Run, lacks};

fn block(learner: &Learner, id: &str) -> Value {
    learner.json(&format!("blocks {id}"))["blocks"][0].clone()
}

#[test]
fn blocks_follow_what_they_need_and_lead_with_their_drill() {
    let learner = Learner::new();
    let map = learner.json("blocks")["blocks"].clone();
    let ids = column(&map, "id");
    for (place, block) in map.as_array().unwrap().iter().enumerate() {
        for need in block["needs"].as_array().unwrap() {
            assert!(!ids[place..].iter().any(|later| later == need), "{block}");
        }
        assert!(block["drill"].is_null() || block["drill"] == block["katas"][0], "{block}");
    }
    let first = map.as_array().unwrap().iter().find_map(|block| block["katas"].get(0)).unwrap();
    assert_eq!(&learner.json("start")["kata"], first);
    assert_fits(&learner.ok("blocks").stdout);
}

#[test]
fn every_lesson_fits_the_screen_and_its_template_is_python() {
    if lacks("python3") {
        return;
    }
    let learner = Learner::new();
    let mut python = Command::new("python3");
    python.args(["-m", "py_compile"]);
    for id in column(&learner.json("blocks")["blocks"], "id") {
        assert_fits(&learner.ok(&format!("blocks {id}")).stdout);
        if let Some(template) = block(&learner, &id)["lesson"]["template"].as_str() {
            python.arg(learner.sandbox.write(format!("{id}.py"), template));
        }
    }
    Run::of(&mut python).exits(0);
}

#[test]
fn a_drill_teaches_once_and_then_goes_for_the_weakest() {
    let learner = Learner::new();
    learner.ok("drill win-lose-dp").says("Classic slips").says("stone4.py");
    assert!(!learner.ok("drill Win-Lose-DP").says("stone4.py").stdout.contains("Classic slips"));
    assert_eq!(block(&learner, "win-lose-dp")["mastery"], 0.0);
    for kata in block(&learner, "win-lose-dp")["katas"].as_array().unwrap() {
        assert_eq!(&learner.json("drill win-lose-dp")["kata"], kata);
        let grade = if kata == "nim" { "good" } else { "easy" };
        learner.ok(&format!("grade {} {grade}", kata.as_str().unwrap()));
    }
    assert_eq!(learner.on(2).json("drill win-lose-dp")["kata"], "nim");
    assert!((0.2..0.4).contains(&block(&learner, "win-lose-dp")["mastery"].as_f64().unwrap()));
    learner.run("drill grundy").refuses("did you mean grundy-values");
}

#[test]
fn a_chosen_set_limits_new_katas_and_not_reviews() {
    let learner = Learner::new();
    learner.ok("config set blind75");
    let in_set = column(&learner.json("list --set blind75")["katas"], "id");
    let entry = |id: &String| format!("{id} = [{{ day = 2027-01-01, grade = \"easy\" }}]\n");
    let met: String = in_set.iter().filter(|id| *id != "coin-change").map(entry).collect();
    learner.put("progress.toml", format!("version = 1\n[reviews]\n{met}"));
    assert_eq!(learner.json("start")["kata"], "coin-change");
    learner.ok("grade coin-change easy");
    learner.run("start").refuses("every kata in blind75");
    learner.ok("grade nim again");
    assert_eq!(learner.on(2).json("start")["kata"], "nim");
}

#[test]
fn a_block_without_a_lesson_can_be_drilled() {
    let learner = Learner::new();
    learner.ok("new mine");
    let spec = learner.read("katas/mine/kata.toml");
    let keys: Vec<&str> = spec.lines().filter(|line| !line.starts_with("block ")).collect();
    learner.put("katas/mine/kata.toml", format!("block = \"My Tricks\"\n{}", keys.join("\n")));
    learner.ok("blocks").says("My Tricks");
    assert_eq!(block(&learner, "my-tricks")["area"], "other");
    assert_eq!(block(&learner, "my-tricks")["lesson"], Value::Null);
    learner.ok("drill my-tricks").says("mine.py");
}
