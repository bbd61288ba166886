//! Judging folders and several files. It never touches the schedule.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Context;
use schemars::JsonSchema;
use serde::Serialize;
use walkdir::WalkDir;

use super::target::is_source;
use super::{CheckOptions, replay};
use crate::app::{App, Error, Kind, Result, language_named};
use crate::catalog::{Summary, placement};
use crate::judge::{self, Options, Report};
use crate::lang::{Language, Source, Toolchains};
use crate::process::in_parallel;
use crate::text::counted;

#[derive(Serialize, JsonSchema)]
pub struct Judged {
    pub file: String,
    #[serde(flatten)]
    pub report: Report,
}

#[derive(Serialize, JsonSchema)]
pub struct Skipped {
    pub file: String,
    pub reason: String,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Tally {
    pub results: Vec<Judged>,
    /// Files whose kata could not be worked out.
    pub unplaced: Vec<Skipped>,
    /// Files that could not be read or run, through no fault in their code.
    pub errors: Vec<Skipped>,
    /// Why the tally is not the whole answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

impl App {
    pub fn check_many(&self, paths: &[PathBuf], how: &CheckOptions) -> Result<Tally> {
        let (catalog, options) = (self.catalog(), how.for_judge());
        let index = placement::Index::new(&catalog);
        let (mut tally, mut placed, mut errors) = (Tally::default(), Vec::new(), Vec::new());
        for path in source_files(paths, language_named(how.language.as_deref())?)? {
            let file = path.display().to_string();
            match how.read(&path) {
                Err(error) => errors.push((file, error)),
                Ok(source) => match index.place(&std::path::absolute(&path)?, &source.text) {
                    Ok(kata) => placed.push((kata, source)),
                    Err(reason) => tally.unplaced.push(Skipped { file, reason }),
                },
            }
        }
        let reports = self.judge_all(&placed, &options)?;
        for ((_, source), report) in placed.into_iter().zip(reports) {
            match report {
                Ok(report) => tally.results.push(Judged { file: source.name, report }),
                Err(error) => errors.push((source.name, error)),
            }
        }
        tally.error = match errors.first() {
            Some((_, first)) => Some(
                first.kind.error(format!("{} could not be judged", counted(errors.len(), "file"))),
            ),
            None => tally.results.is_empty().then(|| {
                Kind::NothingToDo
                    .error("found no solution to judge; put the kata's number or slug in each path")
            }),
        };
        let skipped = |(file, error): (String, Error)| Skipped { file, reason: error.message };
        Ok(Tally { errors: errors.into_iter().map(skipped).collect(), ..tally })
    }

    /// On all cores. One source's error does not stop the others.
    pub(in crate::app) fn judge_all(
        &self,
        sources: &[(&Summary, Source)],
        options: &Options,
    ) -> Result<Vec<Result<Report>>> {
        let (toolchains, done) = (self.toolchains()?, AtomicUsize::new(0));
        let reports = self.metered("Judging", |advance| {
            in_parallel(sources, |(kata, source)| {
                let report = judge_one(kata, source, &toolchains, options);
                advance((done.fetch_add(1, Relaxed) + 1) as f64 / sources.len() as f64);
                report
            })
        })?;
        self.cancel.check()?;
        Ok(reports)
    }
}

/// Inside a folder, a language that is given picks the files; for a named file it overrides.
fn source_files(paths: &[PathBuf], language: Option<&dyn Language>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for root in paths {
        let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !placement::holds_no_solutions(entry.file_name())
        });
        for entry in entries {
            let entry = (entry.with_context(|| format!("cannot read {}", root.display())))
                .map_err(|error| Kind::Io.error(format!("{error:#}")))?;
            if entry.path().is_file() && (entry.depth() == 0 || is_source(entry.path(), language)) {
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
    let mut report = judge::judge_and_measure(&kata.load()?, source, toolchains, options, |_| {})?;
    replay::fill_in(&mut report, Some(source), options);
    Ok(report)
}
