//! Dry runs, second imports, undo and redo.

use super::*;

const LIST: &str = "nim 2024-01-02\nnim 2024-02-03\nnim\nvalid-number\ntwo-sum 2027-01-01\n";

#[test]
fn a_dry_run_tells_all_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("out/0292-nim-game/0292-nim-game.py", NIM);
    let mut dry = import(&sandbox, &["out", "--dry-run"]);
    kata(&sandbox, &["import", "out", "--dry-run"]).says("Would keep 1 source file");
    assert_eq!(fs::read_dir(sandbox.home()).unwrap().count(), 0);
    dry["dry_run"] = false.into();
    assert_eq!(import(&sandbox, &["out"]), dry);
}

#[test]
fn an_import_adds_only_what_is_new_and_is_taken_back_and_restored_as_one() {
    let sandbox = Sandbox::new();
    sandbox.write("list", LIST);
    kata(&sandbox, &["grade", "two-sum", "hard"]).exits(0);
    let (before, report) = (history(&sandbox), import(&sandbox, &["list"]));
    let new = ["nim 2024-01-02", "nim 2024-02-03", "valid-number -"];
    assert_eq!(solves(&report["imported"]), new);
    assert_skipped(&report, &[(":3", "already in the history"), (":5", "a review on that day")]);
    let progress = || fs::read_to_string(sandbox.home().join("progress.toml")).unwrap();
    let (after, saved) = (history(&sandbox), progress());
    assert_has(
        &saved,
        r#"{ day = 2027-01-01, grade = "good", at = 2027-01-01T12:00:00Z, kind = "import", source = "list", undated = true }"#,
    );

    kata(&sandbox, &["import", "list"]).says("Nothing new to import").says("already imported");
    assert_eq!(progress(), saved);
    kata(&sandbox, &["undo"]).says("Took back the import: 3 solves of 2 problems.");
    assert_eq!(history(&sandbox), before);
    assert_eq!(kata(&sandbox, &["redo", "--json"]).json()["import"]["solves"], 3);
    assert_eq!(history(&sandbox), after);

    kata(&sandbox, &["undo"]).exits(0);
    assert_eq!(solves(&import(&sandbox, &["list"])["imported"]), new);
    assert_eq!(history(&sandbox), after);
    kata(&sandbox, &["redo"]).refuses("nothing to restore");
    kata(&sandbox, &["undo"]).says("the import");
    kata(&sandbox, &["undo"]).says("the review of two-sum");
}

#[test]
fn a_review_on_the_day_of_an_import_is_a_deed_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "nim");
    import(&sandbox, &["list"]);
    kata(&sandbox, &["grade", "nim", "hard"]).exits(0);
    assert_eq!(history(&sandbox), ["nim 2027-01-01"]);
    kata(&sandbox, &["undo"]).says("the review of nim");
    assert_eq!(history(&sandbox), ["nim -"]);
}

#[test]
fn what_a_file_says_cannot_drive_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "nim\nbad \x1b[2J line\n");
    let run = kata(&sandbox, &["import", "list"]).says("bad \\u{1b}[2J line");
    assert!(!run.stdout.contains('\x1b'));
}
