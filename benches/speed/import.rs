//! Importing a long git history, beside git's own reading of it.

use std::fmt::Write;
use std::fs::{self, File};
use std::time::Duration;

use crate::measure::{Bench, median, report, report_ratio, run};

const COMMITS: usize = 5_000;
const PROBLEMS: usize = 2_000;

pub fn run_all(bench: &Bench) {
    let git = |args: &[&str]| bench.command("git", &[&["-C", "solutions"], args].concat());
    bench.write("commits", &commits());
    run(&mut bench.command("git", &["init", "-q", "-b", "main", "solutions"]));
    let stream = File::open(bench.path("commits")).unwrap();
    assert!(git(&["fast-import", "--quiet"]).stdin(stream).status().unwrap().success());
    run(&mut git(&["reset", "-q", "--hard"]));

    let mut homes = 0;
    let time = median(3, || {
        homes += 1;
        let mut import = bench.kata(&["import", "solutions", "--json"]);
        let report = run(import.env("KATA_HOME", bench.path(&format!("home-{homes}"))));
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["imported"].as_array().unwrap().len(), COMMITS);
    });
    assert_eq!(fs::read_dir(bench.path("home-1/attempts")).unwrap().count(), PROBLEMS);
    let baseline = median(3, || run(&mut git(&["log", "--name-status"])));
    report_ratio("importing 5,000 commits against git log", time, baseline, 3.0);
    report(
        "importing 5,000 commits",
        &format!("{time:.1?}, at most 10s"),
        time < Duration::from_secs(10),
    );
}

/// For `git fast-import`: a solve every six hours, in LeetHub's layout.
fn commits() -> String {
    let rows = include_str!("../../data/problems.tsv").lines().skip(1).take(PROBLEMS);
    let mut stream = String::new();
    for (index, row) in rows.cycle().take(COMMITS).enumerate() {
        let cells: Vec<&str> = row.split('\t').collect();
        let (name, at) = (format!("{:0>4}-{}", cells[0], cells[1]), 1_600_000_000 + index * 21_600);
        writeln!(
            stream,
            "commit refs/heads/main\ncommitter bench <bench@example.com> {at} +0000\n\
             data <<END\nTime: 40 ms (90%), Space: 16 MB (50%) - LeetHub\nEND\n\
             M 644 inline {name}/{name}.py\ndata <<END\nclass Solution: pass  # {index}\nEND"
        )
        .unwrap();
    }
    stream
}
