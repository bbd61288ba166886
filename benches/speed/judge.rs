//! Edit to verdict, the judge's own overhead, and the whole catalogue.

use std::cell::Cell;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::measure::{Bench, median, peak_memory, report, report_ratio, run};

/// What a Python solution may use without importing it.
const AMBIENT: &str = "typing string re datetime collections heapq bisect copy math random statistics \
    itertools functools operator io sys json";

fn reference(kata: &str, extension: &str) -> String {
    format!("{}/katas/{kata}/reference.{extension}", env!("CARGO_MANIFEST_DIR"))
}

fn check(bench: &Bench, kata: &str, file: &str) -> String {
    run(&mut bench.kata(&["check", kata, file, "--no-record"]))
}

/// Each run judges a file that has never been compiled.
fn edit_to_verdict(bench: &Bench, extension: &str, comment: &str) -> Duration {
    let (source, edits) = (fs::read_to_string(reference("nim", extension)).unwrap(), Cell::new(0));
    let file = format!("nim.{extension}");
    median(15, || {
        edits.set(edits.get() + 1);
        bench.write(&file, &format!("{source}{comment} {:?} {}", bench.path(""), edits.get()));
        check(bench, "nim", &file)
    })
}

pub fn verdicts(bench: &Bench) {
    let source = fs::read_to_string(reference("nim", "rs")).unwrap();
    let main = "struct Solution; fn main() { println!(\"{}\", Solution::can_win_nim(7)) }";
    bench.write("plain.rs", &(source + main));
    let plain = median(15, || {
        run(&mut bench.command("rustc", &["-O", "plain.rs"]));
        run(&mut bench.command(bench.path("plain"), &[]))
    });
    report_ratio(
        "Rust, nim, over rustc -O and one run",
        edit_to_verdict(bench, "rs", "//"),
        plain,
        1.3,
    );

    let python = run(&mut bench.command("python3", &["-c", "import sys; print(sys.executable)"]));
    let plain_python = |runs, imports: &str, kata: &str, call: &str| {
        let source = fs::read_to_string(reference(kata, "py")).unwrap();
        bench.write("plain.py", &format!("{imports}{source}print(Solution().{call})"));
        median(runs, || run(&mut bench.command(python.trim(), &["plain.py"])))
    };
    let imports: String =
        AMBIENT.split_whitespace().map(|name| format!("from {name} import *\n")).collect();
    let plain = plain_python(15, &imports, "nim", "canWinNim(7)");
    report_ratio(
        "Python, nim, over python3 with the same imports",
        edit_to_verdict(bench, "py", "#"),
        plain,
        1.3,
    );

    let plain = plain_python(3, "", "stone4", "winnerSquareGame(100_000)");
    let table = reference("stone4", "py");
    let judged = median(3, || check(bench, "stone4", &table));
    report_ratio("Python, stone4, over its own run at n = 100,000", judged, plain, 5.0);
    if !cfg!(target_os = "linux") {
        return;
    }
    let megabytes = peak_memory(&mut bench.kata(&["check", "stone4", &table, "--no-record"])) / 1e6;
    report(
        "kata's own memory on stone4",
        &format!("{megabytes:.1} MB, at most 50"),
        megabytes < 50.0,
    );
}

/// A kata whose solution does next to nothing, so that the time is all the judge's.
pub fn overhead(bench: &Bench) {
    let time_at = |length: usize| {
        let id = format!("reverse-{length}");
        fs::create_dir_all(bench.path(&format!("katas/{id}"))).unwrap();
        let spec = format!(
            "title = 'Reverse'\nentry = 'reverse'\nreturns = 'int[]'\n\
             params = [{{ name = 'a', type = 'int[]', length = [1, {length}], range = [-99999, 99999] }}]\n\
             example = [{{ input = '[[1]]', output = '[1]' }}]"
        );
        bench.write(&format!("katas/{id}/kata.toml"), &spec);
        let source = format!("katas/{id}/reference.rs");
        bench.write(&source, "fn reverse(mut a: Vec<i32>) -> Vec<i32> { a.reverse(); a }");
        median(7, || check(bench, &id, &source))
    };
    let [small, large, tenfold] = [100, 100_000, 1_000_000].map(time_at);
    let (added, added_tenfold) = (large.saturating_sub(small), tenfold.saturating_sub(small));
    report_ratio(
        "added by eleven inputs of 100,000 numbers, over 25 ms for each",
        added,
        Duration::from_millis(25) * 11,
        1.0,
    );
    report_ratio("added at ten times that size, over that", added_tenfold, added, 12.0);
}

pub fn catalogue(bench: &Bench) {
    let time_of = |argument| median(101, || run(&mut bench.kata(&[argument])));
    report_ratio("kata list, over kata --version", time_of("list"), time_of("--version"), 2.0);
    let katas = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/katas")).unwrap();
    let mut after_verdicts = Vec::new();
    let mut judge_twin = |id: String| {
        let mut command = bench.kata(&["check", &id, &reference(&id, "py"), "--no-record"]);
        let start = Instant::now();
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.next().unwrap().unwrap().contains("Accepted"), "{id}");
        let verdict = start.elapsed();
        lines.for_each(drop);
        assert!(child.wait().unwrap().success());
        after_verdicts.push(start.elapsed() - verdict);
        (verdict, id)
    };
    let mut times: Vec<_> =
        katas.map(|kata| judge_twin(kata.unwrap().file_name().into_string().unwrap())).collect();
    times.sort();
    report_ratio(
        "the median Python twin, over 0.5 s",
        times[times.len() / 2].0,
        Duration::from_millis(500),
        1.0,
    );
    after_verdicts.sort();
    let added = after_verdicts[after_verdicts.len() / 2];
    report_ratio(
        "the median added by its target, over 0.3 s",
        added,
        Duration::from_millis(300),
        1.0,
    );
    let slowest: Vec<String> =
        times.iter().rev().take(5).map(|(time, id)| format!("{id} {time:.1?}")).collect();
    println!("         the slowest: {}", slowest.join(", "));
}
