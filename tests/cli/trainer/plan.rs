//! A goal, and the days that follow from it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Learner, assert_fits, column};

const GOAL: &str = "plan --set blind75 --by 2027-02-12 --minutes 60";

fn with_goal(line: &str) -> Learner {
    let learner = Learner::new();
    learner.ok(line);
    learner
}

/// Does the day's tasks with one grade, and returns each one's kata, mode and minutes.
fn obey(learner: &Learner, grade: &str) -> Vec<(String, String, f64)> {
    let mut done = Vec::new();
    while let Some(task) = learner.json("due")["tasks"].get(0) {
        let [kata, mode] = ["kata", "mode"].map(|key| task[key].as_str().unwrap().to_owned());
        learner.ok(&format!("grade {kata} {grade} {}", if mode == "card" { "--card" } else { "" }));
        done.push((kata, mode, task["minutes"].as_f64().unwrap()));
    }
    done
}

fn minutes(tasks: &Value) -> f64 {
    tasks.as_array().unwrap().iter().map(|task| task["minutes"].as_f64().unwrap()).sum()
}

fn mode_of(learner: &Learner, kata: &str) -> Value {
    let tasks = learner.json("due")["tasks"].take();
    tasks
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["kata"] == kata)
        .map_or(Value::Null, |it| it["mode"].clone())
}

/// A goal whose set has only these katas.
fn studying(katas: &str) -> Learner {
    let learner = Learner::new();
    learner.put("sets/mine.txt", katas.replace(' ', "\n"));
    learner.ok("plan --set mine --by 2027-06-01 --minutes 60");
    learner
}

#[test]
fn day_one_says_whether_the_goal_fits_and_what_would() {
    let learner = Learner::new();
    let plan = learner.json(GOAL);
    assert_eq!(
        [&plan["total"], &plan["met"], &plan["fits"]],
        [&json!(75), &json!(0), &json!(true)]
    );
    assert_eq!([&plan["forecast"]["met"], &plan["forecast"]["blocks"]], [75, 39]);
    assert!(plan["minutes_needed"].as_u64().unwrap() <= 60 && minutes(&plan["today"]) <= 60.0);

    let plan = learner.json("plan --set neetcode150");
    assert_eq!((&plan["fits"], &plan["by"]), (&json!(false), &json!("2027-02-12")));
    assert!((90..150).contains(&plan["forecast"]["met"].as_u64().unwrap()));
    for change in [
        format!("--minutes {}", plan["minutes_needed"]),
        format!("--by {}", plan["date_needed"].as_str().unwrap()),
    ] {
        assert_eq!(learner.json(&format!("plan {change} --dry-run"))["fits"], true);
    }
    assert_fits(&learner.ok("plan").says("It does not fit. It would with").stdout);
}

#[test]
fn a_goal_is_saved_beside_the_settings_that_it_overrides() {
    let learner = Learner::new();
    learner.configure("# mine\nset = 'neetcode150'\ndaily_minutes = 20\n");
    let before = learner.read("config.toml");
    learner.ok(&format!("{GOAL} --dry-run"));
    for (mistake, message) in [
        ("--set blind57", "no set"),
        ("--by 2026-01-01", "has passed"),
        ("--by 02/03/2027", "which date"),
        ("--minutes 0", "from 1"),
        ("--days funday", "mon-fri"),
    ] {
        learner.run(&format!("plan {mistake}")).refuses(message);
    }
    assert_eq!(learner.read("config.toml"), before);
    assert_eq!(learner.json("plan --by 6w")["minutes"], 20);
    learner.ok(GOAL);
    learner.ok("config retention 0.85");
    assert_eq!(
        (&learner.json("plan")["total"], &learner.json("config")["set"]),
        (&json!(75), &json!("neetcode150"))
    );
    assert_eq!(learner.json("plan --set all")["set"], Value::Null);
    assert_eq!(learner.json("plan --clear")["total"], 150);
    assert_eq!(learner.read("config.toml"), before + "retention = 0.85\n");
}

#[test]
fn every_block_is_met_once_and_after_those_it_needs_before_any_second_kata() {
    let learner = with_goal("plan --set blind75 --by 2027-01-12 --minutes 400");
    let (katas, blocks) = (
        learner.json("list --set blind75")["katas"].take(),
        learner.json("blocks")["blocks"].take(),
    );
    let find = |rows: &Value, id: &Value| {
        rows.as_array().unwrap().iter().find(|it| it["id"] == *id).unwrap().clone()
    };
    let mut order: Vec<Value> = Vec::new();
    for day in 1..=3 {
        let new = obey(learner.on(day), "good").into_iter().filter(|(_, mode, _)| mode == "new");
        order.extend(new.map(|(kata, ..)| find(&blocks, &find(&katas, &kata.into())["blocks"][0])));
    }
    let first = &order[..39];
    assert_eq!(BTreeSet::from_iter(column(&first.into(), "id")).len(), 39);
    for (place, block) in first.iter().enumerate() {
        let needs = block["needs"].as_array().unwrap();
        assert!(!first[place..].iter().any(|later| needs.contains(&later["id"])), "{block}");
    }
    assert!(BTreeSet::from_iter(column(&first[..8].into(), "area")).len() >= 4);
}

#[test]
fn days_keep_their_budget_and_a_missed_week_leaves_no_pile() {
    let learner = with_goal(GOAL);
    for day in [1, 2, 3, 4, 5, 13] {
        let done = obey(learner.on(day), "good");
        assert!((45.0..=60.0).contains(&done.iter().map(|task| task.2).sum::<f64>()), "{done:?}");
        assert_eq!(done[0].1, "new");
        assert_eq!(learner.json("")["waiting"], 0);
    }
    assert_fits(&learner.ok("").says("That is all for today").stdout);
    assert_fits(&learner.on(14).ok("plan").says("behind the first plan").stdout);
    assert_eq!(learner.json("plan"), learner.json("plan"));
}

#[test]
fn a_day_off_is_empty_and_after_the_date_the_schedule_goes_on() {
    let learner = with_goal("plan --set blind75 --by 2027-01-08 --minutes 30 --days mon-fri");
    let met = obey(&learner, "good");
    learner.on(2).ok("").says("day off");
    assert_eq!(learner.json("plan")["today"], json!([]));
    assert_eq!(learner.on(9).due().len(), met.len());
    assert!(learner.ok("plan").stderr.contains("has passed"));
}

#[test]
fn the_last_days_go_to_the_weakest() {
    let learner = with_goal("plan --set neetcode150 --by 2027-01-22 --minutes 30");
    for (kata, grade) in [("two-sum", "easy"), ("coin-change", "again"), ("valid-anagram", "hard")]
    {
        learner.on(10).ok(&format!("grade {kata} {grade}"));
    }
    assert!(column(&learner.on(18).json("due")["tasks"], "mode").contains(&"new".into()));
    let tasks = learner.on(21).json("due")["tasks"].take();
    assert!(!column(&tasks, "mode").contains(&"new".into()));
    assert!(column(&tasks, "kata").contains(&"coin-change".into()));
}

#[test]
fn the_budget_learns_the_users_pace() {
    let learner = with_goal(GOAL);
    assert_eq!(learner.json("plan")["today"][0]["minutes"], 7.5);
    for (day, kata) in (1..).zip(["nim", "contains-duplicate", "valid-anagram", "two-sum"]) {
        learner.on(day).start(kata);
        learner.at(&format!("2027-01-0{day}T09:18:00Z")).ok(&format!("grade {kata} good"));
    }
    let plan = learner.json("plan");
    assert!(plan["pace"]["new"].as_f64().unwrap() > 3.5 && plan["pace"]["write"] == 1.2);
    assert!(minutes(&plan["today"]) <= 60.0 - 18.0 && plan["fits"] == false);
}

#[test]
fn a_failed_card_calls_for_a_rewrite_on_a_later_day_and_scripts_get_drafts() {
    let learner = studying("two-sum");
    learner.ok("grade two-sum hard");
    let due = learner.on(2).json("due");
    assert_eq!((column(&due["cards"], "kata"), &due["due"]), (vec!["two-sum".into()], &json!([])));
    for command in ["start", "review"] {
        assert!(learner.json(command)["file"].as_str().unwrap().ends_with("two-sum.py"));
        learner.ok("discard");
    }
    let card = learner.ok("card").says("Remember").says("def twoSum").says("--card").stdout;
    assert!(!card.contains("complement-lookup"));
    learner.ok("grade two-sum again --card");
    assert_eq!(mode_of(&learner, "two-sum"), Value::Null);
    assert_eq!(mode_of(learner.on(3), "two-sum"), "write");
    learner.ok("grade two-sum good");
    assert_eq!(learner.json("grade two-sum again --card")["review"]["recorded"], false);
    assert_eq!(
        column(&learner.json("stats two-sum")["reviews"], "kind"),
        ["write", "card", "write"]
    );
}

#[test]
fn a_siblings_clean_solve_postpones_a_rewrite_but_not_for_ever() {
    let first_rewrite = |sibling_grade: &str| {
        let learner = studying("nim divisor");
        learner.ok("grade nim good");
        let is_rewritten = |day: &u8| {
            learner.on(*day).ok(&format!("grade divisor {sibling_grade}"));
            mode_of(&learner, "nim") == "write"
        };
        learner.ok("grade divisor good");
        (2..20).find(is_rewritten)
    };
    assert_eq!([first_rewrite("hard"), first_rewrite("good")], [Some(4), Some(11)]);
}

#[test]
fn without_a_goal_new_katas_get_their_share_of_a_full_day() {
    let learner = Learner::new();
    let ids = column(&learner.json("list --set blind75")["katas"], "id");
    let entry = |id: &String| format!("{id} = [{{ day = 2026-12-01, grade = 'good' }}]\n");
    learner.put(
        "progress.toml",
        format!("version = 1\n[reviews]\n{}", String::from_iter(ids.iter().map(entry))),
    );
    let done = obey(&learner, "good");
    let spent =
        |wanted: &str| done.iter().filter(|task| task.1 == wanted).map(|task| task.2).sum::<f64>();
    assert!(
        spent("new") >= 10.0 && spent("write") >= 20.0 && spent("new") + spent("write") <= 45.0
    );
}

#[test]
fn a_stale_draft_does_not_take_over_next() {
    let learner = with_goal(GOAL);
    learner.start("nim");
    assert_eq!(learner.json("")["next"], "kata check");
    assert_eq!(learner.on(4).json("")["next"], "kata review");
    learner.start("nim");
    assert_eq!(learner.json("")["next"], "kata check");
}

#[test]
fn the_list_has_states_and_topics_and_the_statistics_sets_and_areas() {
    let learner = Learner::new();
    learner.ok("grade two-sum good");
    learner.ok("list two sum").says("learning two-sum");
    let listed =
        |topic: &str| column(&learner.json(&format!("list --topic {topic}"))["katas"], "id");
    assert!(
        listed("hash-table").contains(&"two-sum".into())
            && !listed("Graphs").contains(&"two-sum".into())
    );
    learner.run("list --topic cooking").refuses("graphs");
    let stats = learner.json("stats --set blind75");
    assert_eq!(
        [&stats["sets"][0]["total"], &stats["sets"][0]["met"], &stats["katas"]["new"]],
        [75, 1, 74]
    );
    assert_eq!(
        (&stats["areas"][0]["name"], &stats["areas"][0]["met"]),
        (&json!("arrays"), &json!(1))
    );
}
