//! `kata check` on folders and several files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use colored::Colorize;
use serde::Serialize;
use walkdir::WalkDir;

use super::check::set_replay;
use super::{Context, Status};
use crate::catalog::{Catalog, Summary, placement};
use crate::judge::{self, Options, Report};
use crate::lang::{self, Language, Source, Toolchains};
use crate::process::in_parallel;
use crate::spec::Verdict;
use crate::text::{counted, grouped};
use crate::ui::terminal::{harmless, print_json, progress_bar};
use crate::ui::{say, values};
use crate::value::Value;

#[derive(Serialize)]
struct Judged {
    file: String,
    #[serde(flatten)]
    report: Report,
}

#[derive(Serialize)]
struct Skipped {
    file: String,
    reason: String,
}

#[derive(Default, Serialize)]
struct Tally {
    results: Vec<Judged>,
    /// Files whose kata could not be worked out.
    unplaced: Vec<Skipped>,
    /// Files that could not be read or run, through no fault in their code.
    errors: Vec<Skipped>,
}

/// Folders that hold other people's packages or build output.
const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "target", "venv", "site-packages", "__pycache__"];
const MOST_LISTED: usize = 20;

pub fn run(
    context: &Context,
    catalog: &Catalog,
    paths: &[PathBuf],
    language: Option<&'static dyn Language>,
    options: &Options,
) -> Result<Status> {
    let index = placement::Index::new(catalog);
    let mut outcome = Tally::default();
    let mut placed = Vec::new();
    for path in source_files(paths, language)? {
        let skipped = |reason| Skipped { file: path.display().to_string(), reason };
        match Source::read(&path, language) {
            Err(error) => outcome.errors.push(skipped(format!("{error:#}"))),
            Ok(source) => match index.place(&std::path::absolute(&path)?, &source.text) {
                Ok(kata) => placed.push((kata, source)),
                Err(reason) => outcome.unplaced.push(skipped(reason)),
            },
        }
    }
    let toolchains = context.toolchains()?;
    let bar = progress_bar(placed.len());
    let reports = in_parallel(&placed, |(kata, source)| {
        let report = judge_one(kata, source, &toolchains, options);
        bar.inc(1);
        report
    })?;
    bar.finish_and_clear();
    toolchains.cancel.check()?;
    for ((_, source), report) in placed.into_iter().zip(reports) {
        match report {
            Ok(report) => outcome.results.push(Judged { file: source.name, report }),
            Err(error) => {
                outcome.errors.push(Skipped { file: source.name, reason: format!("{error:#}") })
            }
        }
    }
    if context.json {
        print_json(&outcome)?
    } else {
        show(&outcome)
    }
    ensure!(
        outcome.errors.is_empty(),
        "{} could not be judged",
        counted(outcome.errors.len(), "file")
    );
    ensure!(
        !outcome.results.is_empty(),
        "found no solution to judge; put the kata's number or slug in each path"
    );
    let all_pass = outcome.results.iter().all(|judged| judged.report.failure.is_none());
    Ok(if all_pass { Status::Success } else { Status::Failed })
}

/// Inside a folder, a language that is given picks the files; for a named file it overrides.
fn source_files(paths: &[PathBuf], language: Option<&dyn Language>) -> Result<Vec<PathBuf>> {
    let is_wanted = |path: &Path| {
        lang::by_path(path)
            .is_some_and(|found| language.is_none_or(|wanted| wanted.name() == found.name()))
    };
    let mut files = Vec::new();
    for root in paths {
        let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !name.starts_with('.') && !NOT_SOLUTIONS.contains(&&*name)
        });
        for entry in entries {
            let entry = entry.with_context(|| format!("cannot read {}", root.display()))?;
            if entry.path().is_file() && (entry.depth() == 0 || is_wanted(entry.path())) {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

fn judge_one(
    kata: &Summary,
    source: &Source,
    toolchains: &Toolchains,
    options: &Options,
) -> Result<Report> {
    toolchains.cancel.check()?;
    let mut report = judge::judge(&kata.load()?, source, toolchains, options)?;
    set_replay(&mut report, Some(source), options);
    Ok(report)
}

fn show(outcome: &Tally) {
    for Judged { file, report } in &outcome.results {
        let Some(failure) = &report.failure else { continue };
        say!("{} {}", format!("✗ {}", report.verdict.title()).red(), harmless(file));
        let detail = match &failure.input {
            Some(input) => format!("on {}", values::shortened(&Value::List(input.clone()), 50)),
            None => failure.words.lines().next().unwrap_or_default().to_owned(),
        };
        say!("  {}", harmless(&format!("{} {detail}", report.kata)).dimmed());
    }
    for (heading, files) in [("Not placed", &outcome.unplaced), ("Not judged", &outcome.errors)] {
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
    show_table(&outcome.results);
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
