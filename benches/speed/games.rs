//! The game lab: counting against the textbook table, and the longest periods.

use std::hint::black_box;
use std::time::Duration;

use crate::measure::{Bench, median, report_ratio, run};

const HEAPS: usize = 10_000_000;
const LOSING: usize = 69_489;

pub fn run_all(bench: &Bench) {
    let textbook = median(1, || assert_eq!(textbook_count(black_box(HEAPS)), LOSING));
    let time = |args: &[&str], expected: &str| -> Duration {
        let args = [&["game", "--json"], args].concat();
        median(5, || assert!(run(&mut bench.kata(&args)).contains(expected), "{args:?}"))
    };
    let count =
        time(&["squares", "--upto", &HEAPS.to_string(), "--count"], &format!(":{LOSING}}}"));
    report_ratio("count squares to 10^7 / textbook table", count, textbook, 1.0 / 15.0);
    for (rules, expected) in
        [("10,40,121,161", "\"period\":61291,"), ("0.127", "\"preperiod\":46578,")]
    {
        // The textbook table takes seconds, which is the promise for these.
        let what = format!("period of {rules} / textbook table");
        report_ratio(&what, time(&[rules], expected), textbook, 1.0);
    }
    #[cfg(target_os = "linux")]
    report_memory(bench);
}

/// The usual solution, which stops at the first winning move. Its arithmetic is unchecked, as it
/// is in a default release build.
fn textbook_count(heaps: usize) -> usize {
    let mut wins = vec![false; heaps + 1];
    for heap in 1..=heaps {
        let mut root: usize = 1;
        while root.wrapping_mul(root) <= heap {
            if !wins[heap.wrapping_sub(root.wrapping_mul(root))] {
                wins[heap] = true;
                break;
            }
            root = root.wrapping_add(1);
        }
    }
    wins.iter().filter(|&&wins| !wins).count()
}

/// The growth in peak memory from one count to a larger, which leaves the program's own size out.
#[cfg(target_os = "linux")]
fn report_memory(bench: &Bench) {
    use crate::measure::{peak_memory, report};
    let peak = |heaps: usize| {
        peak_memory(&mut bench.kata(&["game", "squares", "--count", "--upto", &heaps.to_string()]))
    };
    let bits = (peak(5 * HEAPS) - peak(HEAPS)) * 8.0 / (4 * HEAPS) as f64;
    report("memory of a count", &format!("{bits:.2} bits a heap, at most 1.25"), bits <= 1.25);
}
