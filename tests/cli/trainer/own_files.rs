//! When a check with no open attempt counts as a review.

use std::fs;

use super::{Learner, NIM, WRONG_NIM};
use crate::support::{Run, repo};

#[test]
fn a_retyped_file_counts_when_due_and_an_untouched_one_never_again() {
    // The overridden clock may be on either side of the one that dates the files.
    for year in [2020, 2090] {
        let learner = Learner::new();
        let on = |day: u8| learner.at(&format!("{year}-01-{day:02}T09:00:00Z"));
        learner.sandbox.write("older.py", NIM);
        learner.sandbox.write("nim.py", NIM);
        on(1).ok("check nim").says("Graded good");
        on(1).ok("check nim").says("today's grade stands");
        on(5).ok("check nim").says("was not written since the last one");
        on(5).ok("check nim older.py").says("was not written since the last one");
        learner.sandbox.write("nim.py", NIM);
        on(2).ok("check nim").says("nim is due tomorrow");
        assert_eq!(learner.grades("nim"), ["good"]);
        on(5).ok("check nim.py").says("Graded good");
        assert_eq!(learner.grades("nim"), ["good", "good"]);
    }
}

#[test]
fn the_real_clock_records_too_and_an_undone_file_stays_undone() {
    let learner = Learner::new();
    learner.sandbox.write("nim.py", NIM);
    let run = |line: &str| Run::of(learner.command(line).env_remove("KATA_NOW")).exits(0);
    run("check nim").says("Graded good");
    run("undo");
    run("check nim").says("Not counted");
    assert_eq!(learner.grades("nim"), [""; 0]);
}

#[test]
fn only_the_same_days_failed_checks_count() {
    for (day, grade) in [(1, "hard"), (2, "good")] {
        let learner = Learner::new();
        learner.sandbox.write("nim.py", WRONG_NIM);
        learner.run("check nim").exits(1);
        learner.run("check nim").exits(1);
        learner.sandbox.write("nim.py", NIM);
        assert_eq!(learner.on(day).json("check nim")["review"]["grade"], grade);
    }
}

#[test]
fn trying_out_the_bundled_mistakes_and_the_tables_costs_nothing() {
    let learner = Learner::new();
    learner.sandbox.write("wrong/parity.py", fs::read(repo("katas/nim/wrong/parity.py")).unwrap());
    learner.run("check nim wrong/parity.py").exits(1);
    learner.run("check nim wrong/parity.py").exits(1);
    learner.ok("explain nim 7");
    learner.sandbox.write("nim.py", NIM);
    learner.ok("check nim").says("Graded good: first try");
}

#[test]
fn a_solution_seen_earlier_that_day_makes_it_again() {
    let learner = Learner::new();
    learner.ok("reveal nim");
    learner.sandbox.write("nim.py", NIM);
    learner.ok("check nim").says("Graded again");
}

#[test]
fn bundled_solutions_several_files_and_partial_checks_never_count() {
    let learner = Learner::new();
    let bundled = fs::read_to_string(repo("katas/nim/reference.py")).unwrap();
    learner.sandbox.write("copy.py", bundled.replace('\n', "\r\n"));
    learner.ok("check nim copy.py").says("comes with kata");
    learner.sandbox.write("nim.py", NIM);
    learner.ok("check nim --no-record");
    learner.ok("check nim --input [4]");
    learner.sandbox.write("again/nim.py", NIM);
    learner.ok("check nim.py again/nim.py");
    learner.start("nim");
    learner.ok("check nim copy.py").says("comes with kata");
    assert_eq!(learner.grades("nim"), [""; 0]);
    assert_eq!(learner.json("")["open"][0]["kata"], "nim");
}

#[test]
fn a_file_from_months_ago_is_no_better_than_hard() {
    let learner = Learner::new();
    let file = fs::File::options().append(true).open(learner.sandbox.write("nim.py", NIM)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_700_000_000))
        .unwrap();
    learner.ok("check nim").says("Graded hard: nothing shows");
}
