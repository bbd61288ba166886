//! Progress is never lost.

use std::fs;
use std::process::Stdio;

use super::{Learner, NIM};
use crate::support::repo;
#[cfg(unix)]
use {
    super::through,
    crate::support::Run,
    std::fs::Permissions,
    std::os::unix::fs::{MetadataExt, PermissionsExt, symlink},
    std::os::unix::process::CommandExt,
    std::process::Command,
};

/// Written by the first release. Every later one must open it.
fn version_1() -> String {
    fs::read_to_string(repo("tests/data/progress-v1.toml")).unwrap()
}

fn veteran() -> Learner {
    let learner = Learner::new();
    learner.on(5).put("progress.toml", version_1());
    learner
}

#[track_caller]
fn assert_reads_as_version_1(learner: &Learner) {
    assert_eq!(learner.grades("coin-change"), ["again"]);
    assert_eq!(learner.grades("nim"), ["easy"]);
    assert_eq!(learner.json("stats stone4")["due"], "2027-01-14");
}

#[test]
fn a_version_1_file_opens_and_a_review_adds_one_line() {
    let learner = veteran();
    assert_reads_as_version_1(&learner);
    learner.ok("grade nim good");
    let line =
        "  { day = 2027-01-05, grade = \"good\", at = 2027-01-05T09:00:00Z, by_hand = true },\n";
    let text = learner.read("progress.toml");
    assert!(text.contains(line) && text.contains("retired-kata"));
    assert_eq!(text.replace(line, ""), version_1().replace("version = 1", "version = 2"));
}

#[test]
fn hand_edited_files_read_alike() {
    let clean = version_1();
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("},\n", "}, # é\n\n  # more\n"),
        clean.replace("\"good\"", "'GOOD'").replace("\"easy\"", "\"Easy\"").replace("nim", "Nim"),
        clean.replace("day = 2027-01-03", "day = \"2027-01-03\""),
        clean.replace("2027-01-03T09:30:00Z", "2027-01-03 10:30:00+01:00"),
        clean.replace(", at = 2027-01-03T09:30:00Z", ""),
    ] {
        let learner = Learner::new();
        learner.on(5).put("progress.toml", text);
        assert_reads_as_version_1(&learner);
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_by_line_and_never_overwritten() {
    let clean = version_1();
    for (text, message) in [
        (String::new(), "1: the line `version = 2` is missing"),
        (clean.replace("version = 1", "version = 3\nnew = 1"), "3: version 3 comes from a newer"),
        (clean.replace("\"easy\"", "\"esay\""), "12: \"esay\" is not a grade"),
        (clean.replace("hints", "hnits"), "7: unknown key `hnits`; did you mean `hints`?"),
        (clean.replace("day = 2027-01-02, ", ""), "7: this entry has no `day`"),
        (clean.replace("2027-01-02", "2027-02-30"), "7: "),
        (clean.replace("nim = [\n", "nim = [\n<<<<<<< HEAD\n"), "11: this is a git conflict"),
        (clean[..clean.len() - 30].to_owned(), "19: "),
    ] {
        let learner = Learner::new();
        learner.ok("grade nim good");
        let good = learner.read("progress.toml");
        learner.put("progress.toml", &text);
        learner.sandbox.write("nim.py", NIM);
        for line in ["", "due", "grade nim hard", "undo", "start nim", "check nim"] {
            let run = learner.run(line).refuses(&format!("progress.toml:{message}"));
            run.refuses("progress.toml.bak");
        }
        assert_eq!(learner.read("progress.toml"), text);
        assert_eq!(learner.read("progress.toml.bak"), good);
        learner.ok("check nim --no-record");
    }
}

#[test]
fn the_backup_of_a_deleted_file_is_set_aside() {
    let learner = Learner::new();
    learner.ok("grade nim good");
    fs::remove_file(learner.file("progress.toml")).unwrap();
    learner.ok("grade stone4 good");
    learner.ok("merge ../home/progress.toml.old.bak").says("1 review added");
}

#[test]
fn racing_writers_all_land() {
    let learner = Learner::new();
    let spawn = |day| learner.on(day).command("grade nim good").stdout(Stdio::null()).spawn();
    for writer in (1..=24).map(spawn).collect::<Vec<_>>() {
        assert!(writer.unwrap().wait().unwrap().success());
    }
    assert_eq!(learner.grades("nim").len(), 24);
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_in_the_middle_of_a_write_loses_nothing() {
    // Past the size limit a write fails as on a full disk, or kills, unless its signal is ignored.
    for (setup, status) in [("trap '' XFSZ", 2), ("ulimit -c 0", -1)] {
        let learner = veteran();
        let script = format!("{setup}; ulimit -f 1; exec \"$0\" \"$@\"");
        let lead = ["-c", &script, env!("CARGO_BIN_EXE_kata")];
        Run::of(&mut through(&learner.command("grade nim good"), "sh", &lead)).exits(status);
        assert_eq!(learner.read("progress.toml"), version_1());
        learner.ok("grade nim hard");
        assert_eq!(learner.grades("nim"), ["easy", "hard"]);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_home_can_be_read_and_refuses_changes() {
    const NOBODY: u32 = 65534;
    let learner = veteran();
    let set_mode = |path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    // Root may write anywhere, and the user that stands in for it may not reach the build folder.
    let is_root = fs::metadata(learner.sandbox.home()).unwrap().uid() == 0;
    let program = learner.sandbox.work().join("kata");
    Run::of(Command::new("cp").arg(env!("CARGO_BIN_EXE_kata")).arg(&program)).exits(0);
    let run = |line: &str| {
        let mut command = through(&learner.command(line), &program, &[]);
        Run::of(if is_root { command.uid(NOBODY) } else { &mut command })
    };
    set_mode(learner.file(".."), 0o755);
    set_mode(learner.sandbox.home(), 0o555);
    run("due").exits(0).says("coin-change");
    run("grade nim good").refuses("check its permissions");
    set_mode(learner.sandbox.home(), 0o755);
    assert_eq!(learner.read("progress.toml"), version_1());
}

#[cfg(unix)]
#[test]
fn a_symlink_stays_a_symlink_and_its_target_keeps_its_mode() {
    let learner = Learner::new();
    symlink("../work/synced.toml", learner.file("progress.toml")).unwrap();
    learner.ok("grade nim good");
    let target = learner.sandbox.work().join("synced.toml");
    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    learner.ok("grade stone4 good");
    assert!(learner.file("progress.toml").is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("stone4"));
    assert_eq!(fs::metadata(target).unwrap().mode() & 0o777, 0o640);
}
