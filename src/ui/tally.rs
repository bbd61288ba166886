//! The verdicts on several files.

use std::collections::BTreeMap;

use colored::Colorize;

use super::terminal::harmless;
use super::{say, values};
use crate::app::check::{Judged, Skipped, Tally};
use crate::spec::Verdict;
use crate::text::{counted, grouped};
use crate::value::Value;

const MOST_LISTED: usize = 20;

pub fn show(tally: &Tally) {
    for Judged { file, report } in &tally.results {
        if let Some(target) = report.target.as_ref().filter(|_| report.misses_target()) {
            say!("{} {}", "! Off target".yellow(), harmless(file));
            say!("  {}", harmless(&format!("{} {}", report.kata, target.why)).dimmed());
        }
        let Some(failure) = &report.failure else { continue };
        say!("{} {}", format!("✗ {}", report.verdict.title()).red(), harmless(file));
        let detail = match &failure.input {
            Some(input) => format!("on {}", values::shortened(&Value::List(input.clone()), 50)),
            None => failure.words.lines().next().unwrap_or_default().to_owned(),
        };
        say!("  {}", harmless(&format!("{} {detail}", report.kata)).dimmed());
    }
    for (heading, files) in [("Not placed", &tally.unplaced), ("Not judged", &tally.errors)] {
        if !files.is_empty() {
            say!("\n{}", format!("{heading}: {}", counted(files.len(), "file")).bold());
        }
        for Skipped { file, reason } in files.iter().take(MOST_LISTED) {
            say!("  {}: {}", harmless(file), harmless(reason).dimmed());
        }
        if files.len() > MOST_LISTED {
            say!("  … (--json lists them all)");
        }
    }
    show_table(&tally.results);
}

fn show_table(results: &[Judged]) {
    use Verdict::*;
    let columns = [
        ("accepted", Accepted),
        ("wrong", WrongAnswer),
        ("time", TimeLimit),
        ("memory", MemoryLimit),
        ("output", OutputLimit),
        ("runtime", RuntimeError),
        ("compile", CompileError),
    ];
    let mut rows: BTreeMap<&str, Vec<Verdict>> = BTreeMap::new();
    for Judged { report, .. } in results {
        rows.entry(report.language).or_default().push(report.verdict);
    }
    let all: Vec<Verdict> = rows.values().flatten().copied().collect();
    say!("\n{:<11}{}", "", columns.map(|(name, _)| format!("{name:>9}")).concat().bold());
    for (name, verdicts) in rows.iter().chain([(&"all", &all)]) {
        let count = |(_, verdict)| {
            format!("{:>9}", grouped(verdicts.iter().filter(|&&it| it == verdict).count()))
        };
        say!("{name:<11}{}", columns.map(count).concat());
    }
}
