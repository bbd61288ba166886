//! `kata import` and `kata export`, on real files and git repositories.

mod export;
mod folders;
mod json;
mod lists;
mod repositories;
mod safety;

use std::fs;

use serde_json::Value;

use crate::support::{Run, Sandbox, assert_has};

const NIM: &str = "class Solution:\n    def canWinNim(self, n):\n        return n & 3 != 0\n";
const WRONG_NIM: &str = "class Solution:\n    def canWinNim(self, n):\n        return n != 4\n";

fn kata(sandbox: &Sandbox, args: &[&str]) -> Run {
    Run::of(sandbox.command(args).env("KATA_NOW", "2027-01-01T12:00:00Z"))
}

#[track_caller]
fn import(sandbox: &Sandbox, args: &[&str]) -> Value {
    kata(sandbox, &[&["import", "--json"], args].concat()).exits(0).json()
}

/// Each row as its kata and day, with `-` for none.
fn solves(rows: &Value) -> Vec<String> {
    let line = |row: &Value| {
        format!("{} {}", row["kata"].as_str().unwrap(), row["day"].as_str().unwrap_or("-"))
    };
    rows.as_array().unwrap().iter().map(line).collect()
}

fn history(sandbox: &Sandbox) -> Vec<String> {
    solves(&kata(sandbox, &["export", "--json"]).exits(0).json()["reviews"])
}

/// Asserts all that was skipped, each by a part of its source and of its reason.
#[track_caller]
fn assert_skipped(report: &Value, expected: &[(&str, &str)]) {
    let skipped = report["skipped"].as_array().unwrap();
    assert_eq!(skipped.len(), expected.len(), "{skipped:#?}");
    for (source, reason) in expected {
        let item = skipped.iter().find(|item| item["source"].as_str().unwrap().contains(source));
        let item = item.unwrap_or_else(|| panic!("no {source} in {skipped:#?}"));
        assert_has(item["reason"].as_str().unwrap(), reason);
    }
}

fn past_attempts(sandbox: &Sandbox, kata: &str) -> Vec<String> {
    let files = fs::read_dir(sandbox.home().join("attempts").join(kata)).into_iter().flatten();
    let mut names = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}
