//! config.toml.

use super::Learner;
use crate::support::Run;

#[test]
fn changing_a_setting_keeps_the_comments() {
    let learner = Learner::new();
    let before = "# mine\n# too long\ndaily_minutes = 90 # for now\n\n[toolchains]\n# old\n";
    learner.put("config.toml", format!("\u{feff}{}", before.replace('\n', "\r\n")));
    learner.ok("config daily_minutes 30");
    learner.start("nim --lang RUST");
    assert_eq!(
        learner.read("config.toml"),
        before.replace("90 # for now\n", "30 # for now\nlanguage = \"rust\"\n")
    );
    assert_eq!(learner.start("stone4"), learner.file("workspace/stone4.rs"));
    learner.ok("config daily_minutes --unset").says("daily_minutes = 45");
    assert!(learner.read("config.toml").contains("# too long\n# daily_minutes = 30 # for now"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let learner = Learner::new();
    for (line, message) in [
        ("retension = 0.8", "unknown key `retension`; did you mean `retention`?"),
        ("retention = 90", "`retention` must be a number from 0.5 to 0.99"),
        ("retention = nan", "`retention` must be a number"),
        ("day_starts_at = 24", "`day_starts_at` must be a whole number from 0 to 23"),
        ("max_interval_days = 0", "`max_interval_days` must be a whole number from 1"),
        ("daily_minutes = '9'", "`daily_minutes` must be a whole number from 1 to 100000, without"),
        ("set = blind75", "string values must be quoted"),
    ] {
        learner.configure(line);
        learner.run("due").refuses(&format!("config.toml:2: {message}"));
    }
    learner.configure("set\u{a0}= 'blind75'");
    learner.run("due").refuses("no-break space");
    learner.configure("[toolchains]\nset = \"blind75\"");
    learner.run("due").refuses("config.toml:3: `set` must be above the line [toolchains]");
    learner.configure("");
    learner.run("config retention 2").refuses("from 0.5 to 0.99");
    learner.run("config language cobol").refuses("python");
    assert_eq!(learner.read("config.toml"), "language = \"python\"\n");
}

#[test]
fn settings_shape_the_schedule() {
    for (setting, due) in [
        ("", "2027-01-09"),
        ("max_interval_days = 3", "2027-01-04"),
        ("retention = 0.95", "2027-01-04"),
        ("day_starts_at = 10", "2027-01-08"),
    ] {
        let learner = Learner::new();
        learner.configure(setting);
        assert_eq!(learner.json("grade nim easy")["review"]["due"], due, "{setting}");
    }
}

#[test]
fn the_workspace_may_be_in_the_home_folder() {
    let learner = Learner::new();
    learner.configure("workspace = \"~/my katas\"");
    let run = Run::of(learner.command("start nim").env("HOME", learner.sandbox.work()));
    run.exits(0);
    assert!(learner.sandbox.work().join("my katas/nim.py").exists());
}

#[test]
fn a_toolchain_line_reaches_the_judge() {
    let learner = Learner::new();
    learner.configure("[toolchains]\npython = \"no-such-python\"");
    learner.start("nim");
    learner.run("check").refuses("no-such-python");
}

#[test]
fn a_number_is_taken_as_people_type_it() {
    let learner = Learner::new();
    for typed in [".85", "0,85", "85%", "+0.850"] {
        assert_eq!(learner.json(&format!("config retention {typed}"))["retention"], 0.85);
    }
    assert_eq!(learner.json("config daily_minutes 060")["daily_minutes"], 60);
}

#[test]
fn a_change_that_is_refused_writes_nothing_and_one_may_mend_the_file() {
    let learner = Learner::new();
    learner.configure("colour = true\n");
    learner.run("config daily_minutes 30").refuses("config.toml:2: unknown key `colour`");
    assert_eq!(learner.read("config.toml"), "language = \"python\"\ncolour = true\n");
    learner.configure("retention = 90\n");
    learner.ok("config retention 0.8");
}
