//! `kata due` must grow no faster than the history that it reads.

use std::fmt::Write;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::date;

use crate::measure::{Bench, median, report_ratio, run};

const KATAS: usize = 200;

pub fn run_all(bench: &Bench) {
    // Only katas that exist are scheduled, so the catalogue is filled up with own ones.
    for number in kata_ids(bench).len()..KATAS {
        run(&mut bench.kata(&["new", &format!("own-{number}")]));
    }
    let ids = &kata_ids(bench)[..KATAS];
    let (few, many) = (time_due(bench, ids, 2_000), time_due(bench, ids, 20_000));
    report_ratio("due with 20,000 reviews against 2,000", many, few, 12.0);
}

fn kata_ids(bench: &Bench) -> Vec<String> {
    let list: serde_json::Value =
        serde_json::from_str(&run(&mut bench.kata(&["list", "--json"]))).unwrap();
    let id = |kata: &serde_json::Value| kata["id"].as_str().unwrap().to_owned();
    list["katas"].as_array().unwrap().iter().map(id).collect()
}

fn time_due(bench: &Bench, ids: &[String], reviews: usize) -> Duration {
    let mut text = String::from("version = 1\n[reviews]\n");
    for (index, id) in ids.iter().enumerate() {
        writeln!(text, "{id} = [").unwrap();
        for (count, day) in date(2020, 1, 1).series(9.days()).take(reviews / KATAS).enumerate() {
            let grade = ["good", "hard", "good", "again", "easy"][(index + count) % 5];
            let rest = format!("at = {day}T09:30:00Z, language = \"python\", seconds = 412");
            writeln!(text, "  {{ day = {day}, grade = \"{grade}\", {rest} }},").unwrap();
        }
        text += "]\n";
    }
    bench.write("progress.toml", &text);
    let mut due = bench.kata(&["due", "--json"]);
    due.env("KATA_NOW", "2027-01-01T12:00:00Z");
    let queue: serde_json::Value = serde_json::from_str(&run(&mut due)).unwrap();
    let waiting = queue["waiting"].as_u64().unwrap() as usize;
    assert_eq!(queue["due"].as_array().unwrap().len() + waiting, KATAS);
    median(15, || run(&mut due))
}
