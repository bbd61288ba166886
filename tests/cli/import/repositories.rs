//! The tools whose record is a git history.

use std::process::Command;

use super::*;
use crate::needs;

const LEETHUB: &str = "Time: 40 ms (90.1%), Space: 16 MB (50%) - LeetHub";

struct Repository<'a>(&'a Sandbox);

impl<'a> Repository<'a> {
    fn new(sandbox: &'a Sandbox) -> Self {
        fs::create_dir(sandbox.work().join("repo")).unwrap();
        let repository = Self(sandbox);
        repository.git(&["init", "-q"]);
        repository
    }

    fn git(&self, args: &[&str]) {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]).args(args);
        git.env("GIT_CONFIG_GLOBAL", "/dev/null").current_dir(self.0.work().join("repo"));
        Run::of(&mut git).exits(0);
    }

    /// `at` is a day, at noon in UTC, or a whole time.
    fn commit(&self, at: &str, subject: &str, files: &[(&str, &str)]) {
        for (path, text) in files {
            self.0.write(format!("repo/{path}"), text);
        }
        let at = if at.contains('T') { at.to_owned() } else { format!("{at}T12:00:00Z") };
        self.git(&["add", "-A"]);
        self.git(&["commit", "-q", "-m", subject, "--date", &at]);
    }
}

#[test]
fn each_synced_commit_of_code_is_a_solve_whichever_tool_made_it() {
    needs!("git");
    let sandbox = Sandbox::new();
    let repo = Repository::new(&sandbox);
    repo.commit("2024-01-01", "Create README - LeetHub", &[("0001-two-sum/README.md", "")]);
    repo.commit("2024-01-02", LEETHUB, &[("0001-two-sum/0001-two-sum.py", "1")]);
    repo.commit("2024-01-03T02:00:00Z", LEETHUB, &[("0001-two-sum/0001-two-sum.py", "2")]);
    repo.commit("2024-01-04", "Attach NOTES - LeetHub", &[("0001-two-sum/NOTES.md", "")]);
    repo.commit("2024-01-05", LEETHUB, &[("0001-two-sum/0001-two-sum.py", "3")]);
    repo.commit("2024-01-06", LEETHUB, &[("15-3-sum/15-3-sum.kt", "")]);
    let by_internal_id =
        "lc/1171-shortest-path-in-binary-matrix/shortest-path-in-binary-matrix.cpp";
    repo.commit("2024-01-07", "Time: 4 ms | Memory: 9 MB - LeetSync", &[(by_internal_id, "")]);
    let stamped = "LeetCode/Hard/0065-valid-number/0065-valid-number-01-08-2024-11-59-58.go";
    repo.commit("2024-01-08", "my own words", &[(stamped, "")]);
    let subject = "Sync LeetCode submission - Implement strStr() (java)";
    repo.commit("2024-01-09", subject, &[("problems/implement-strstr/solution.java", "")]);
    repo.commit("2024-01-10", LEETHUB, &[("unknown-problem/unknown-problem.py", "")]);
    repo.commit(
        "2024-01-11",
        "Updated stats",
        &[("stats.json", r#"{"leetcode":{"shas":{"x":{}}}}"#)],
    );
    repo.git(&["mv", "0001-two-sum", "arrays"]);
    repo.commit("2024-02-01", "Sort by topic", &[]);
    repo.commit("2024-02-02", "Reformat", &[("arrays/0001-two-sum.py", "4"), (stamped, "\n")]);
    repo.git(&["rm", "-rq", "lc"]);
    repo.commit("2024-02-03", "Tidy", &[]);
    // Settings that change what `git log` prints.
    for setting in ["log.showRoot=false", "diff.renames=copies", "color.ui=always"] {
        repo.git(&[&["config"], &Vec::from_iter(setting.split('='))[..]].concat());
    }

    let report = import(&sandbox, &["repo"]);
    let expected = [
        "two-sum 2024-01-02",
        "two-sum 2024-01-05",
        "3sum 2024-01-06",
        "shortest-path-in-binary-matrix 2024-01-07",
        "valid-number 2024-01-08",
        "find-the-index-of-the-first-occurrence-in-a-string 2024-01-09",
    ];
    assert_eq!(solves(&report["imported"]), expected);
    assert_skipped(&report, &[("unknown-problem", "names no problem"), ("two-sum", "on that day")]);
    assert_eq!(past_attempts(&sandbox, "two-sum"), ["2024-01-05T120000Z.py"]);
    assert_has(
        &fs::read_to_string(sandbox.home().join("progress.toml")).unwrap(),
        r#"{ day = 2024-01-05, grade = "good", at = 2024-01-05T12:00:00Z, kind = "import", language = "python", source = "leethub" }"#,
    );

    repo.commit("2024-03-01", LEETHUB, &[("0001-two-sum/0001-two-sum.py", "5")]);
    let again = import(&sandbox, &["repo"]);
    assert_eq!(
        (solves(&again["imported"]), &again["kept"]),
        (vec!["two-sum 2024-03-01".into()], &1.into())
    );
    let diff = kata(&sandbox, &["reveal", "two-sum", "--diff", "--json"]).json();
    assert_eq!(diff["diff"][0], "- 5");
}

#[test]
fn neetcodes_submissions_are_judged_and_a_bulk_sync_has_no_dates() {
    needs!("git", "python3");
    let sandbox = Sandbox::new();
    let repo = Repository::new(&sandbox);
    let path = |rest: &str| format!("Data Structures & Algorithms/{rest}");
    let duplicate = "class Solution:\n    def hasDuplicate(self, nums):\n        return len(set(nums)) < len(nums)\n";
    let files = [
        (&*path("duplicate-integer/submission-0.py"), duplicate),
        (&*path("valid-number/submission-0.py"), "pass"),
        ("Python For Beginners/two-sum/submission-0.py", "pass"),
    ];
    repo.commit("2024-01-01", "Bulk sync: 3 submissions", &files);
    for (number, (day, text)) in [("2024-01-02", WRONG_NIM), ("2024-01-03", NIM)].iter().enumerate()
    {
        let file = path(&format!("nim-game/submission-{number}.py"));
        repo.commit(day, &format!("Add: nim-game - submission-{number}"), &[(&file, text)]);
    }

    let report = import(&sandbox, &["repo"]);
    assert_eq!(solves(&report["imported"]), ["nim 2024-01-03", "contains-duplicate -"]);
    let skipped = [
        ("nim-game/submission-0", "does not pass: wrong answer"),
        ("valid-number", "the problem is no kata here (--assume-solved"),
        ("Beginners", "another of NeetCode's courses"),
    ];
    assert_skipped(&report, &skipped);
    assert_eq!(past_attempts(&sandbox, "nim"), ["2024-01-03T120000Z.py"]);
    assert_eq!(
        solves(&import(&sandbox, &["repo", "--assume-solved"])["imported"]),
        ["valid-number -"]
    );
}

#[test]
fn a_part_of_a_repository_a_bare_one_and_a_shallow_clone_give_only_true_dates() {
    needs!("git");
    let sandbox = Sandbox::new();
    let repo = Repository::new(&sandbox);
    kata(&sandbox, &["import", "repo"]).refuses("found no solved problem in repo");
    repo.commit("2024-01-02", LEETHUB, &[("0001-two-sum/0001-two-sum.py", "")]);
    repo.commit("2024-01-03", LEETHUB, &[("spiel ü/0292-nim-game/0292-nim-game.py", "")]);
    repo.git(&["clone", "-q", "--bare", ".", "../bare"]);
    repo.git(&["clone", "-q", "--depth", "1", "--no-local", ".", "../shallow"]);

    let found = |path| solves(&import(&sandbox, &[path, "--dry-run"])["imported"]);
    assert_eq!(found("repo/spiel ü"), ["nim 2024-01-03"]);
    assert_eq!(found("repo/0001-two-sum/0001-two-sum.py"), ["two-sum 2024-01-02"]);
    assert_eq!(found("bare"), ["two-sum 2024-01-02", "nim 2024-01-03"]);
    assert_eq!(found("shallow"), ["two-sum -", "nim -"]);
    assert_has(&kata(&sandbox, &["import", "shallow"]).stderr, "git fetch --unshallow");

    Run::of(sandbox.command(&["import", "repo"]).env("PATH", "")).refuses("install git");
    sandbox.write("repo/.git/HEAD", "damaged");
    kata(&sandbox, &["import", "repo"]).refuses("git cannot read");
}
