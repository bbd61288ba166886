//! Bringing in the history that other tools hold.

use schemars::JsonSchema;
use serde::Serialize;

use super::check::{self, Judged, Tally};
use super::{App, Progress, Result};
use crate::catalog::{Catalog, Summary};
pub use crate::import::{DateOrder, Origin, Skipped};
use crate::import::{Findings, Reader, Solve};
use crate::judge::{Options, Report};
use crate::lang::Source;
use crate::spec::Verdict;
use crate::text;
pub use crate::trainer::Imported;
use crate::trainer::{Admission, Trainer};

pub struct ImportRequest {
    pub origin: Origin,
    pub dry_run: bool,
    /// Whether to judge the files that were accepted elsewhere too.
    pub check: bool,
    pub date_order: Option<DateOrder>,
    /// Whether a file counts that has no recorded outcome and cannot be judged here.
    pub assume_solved: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct ImportReport {
    pub imported: Vec<Imported>,
    pub skipped: Vec<Skipped>,
    /// How many source files became past attempts.
    pub kept: usize,
    pub dry_run: bool,
    /// The verdicts on the files of solved problems, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<Tally>,
}

/// What judging made of a solve's file.
enum Trial {
    NotNeeded,
    /// With the reason.
    Impossible(String),
    Judged(Box<Report>),
}

impl App {
    pub fn import(&self, request: &ImportRequest) -> Result<ImportReport> {
        let trainer = self.trainer()?;
        let Findings { solves: found, mut skipped, remarks } =
            self.metered("Reading", |advance| {
                let Trainer { catalog, clock, .. } = &trainer;
                let (host, cancel, date_order) = (&self.host, &self.cancel, request.date_order);
                Reader { catalog, clock, host, cancel, date_order, advance }.read(&request.origin)
            })?;
        remarks.iter().for_each(|remark| (self.progress)(Progress::Warning(remark)));
        let (mut solves, mut tally) = (Vec::new(), Tally::default());
        let trials = self.try_solves(&trainer, &found, request.check)?;
        for (solve, trial) in found.into_iter().zip(trials) {
            if let Some(reason) = objection(&solve, &trial, request.assume_solved) {
                skipped.push(Skipped { source: solve.source, reason });
                continue;
            }
            let file = solve.source.clone();
            match trial {
                Trial::NotNeeded => {}
                Trial::Impossible(reason) => tally.errors.push(check::Skipped { file, reason }),
                Trial::Judged(report) => tally.results.push(Judged { file, report: *report }),
            }
            solves.push(solve);
        }
        let Admission { imported, skipped: known, kept } = match request.dry_run {
            true => trainer.preview_import(&solves)?,
            false => self.metered("Saving", |advance| {
                trainer
                    .import(&solves, &|share| Ok(self.cancel.check().map(|()| advance(share))?))
            })?,
        };
        skipped.extend(known);
        let (dry_run, checked) = (request.dry_run, request.check.then_some(tally));
        Ok(ImportReport { imported, skipped, kept, dry_run, checked })
    }

    /// One for each solve. Without `check`, only what nothing else vouches for is judged.
    fn try_solves(&self, trainer: &Trainer, solves: &[Solve], check: bool) -> Result<Vec<Trial>> {
        let history = trainer.history()?;
        let (mut trials, mut places, mut sources) = (Vec::new(), Vec::new(), Vec::new());
        for solve in solves {
            let is_vouched_for = || solve.is_accepted || trainer.has_imported(&history, solve);
            let is_needed = solve.code.is_some() && (check || !is_vouched_for());
            trials.push(match is_needed.then(|| judgeable(&trainer.catalog, solve)) {
                None => Trial::NotNeeded,
                Some(Err(reason)) => Trial::Impossible(reason.to_owned()),
                Some(Ok(source)) => {
                    places.push(trials.len());
                    sources.push(source);
                    Trial::NotNeeded
                }
            });
        }
        if !sources.is_empty() {
            // Only a check shows the failing input, so only it needs a small one.
            let options = Options { investigate: check, ..Options::default() };
            for (place, report) in places.into_iter().zip(self.judge_all(&sources, &options)?) {
                trials[place] = match report {
                    Ok(report) => Trial::Judged(Box::new(report)),
                    Err(error) => Trial::Impossible(error.message),
                };
            }
        }
        Ok(trials)
    }
}

fn judgeable<'a>(
    catalog: &'a Catalog,
    solve: &Solve,
) -> std::result::Result<(&'a Summary, Source), &'static str> {
    let kata = catalog.lookup(&solve.kata).filter(|kata| !kata.is_elsewhere());
    let kata = kata.ok_or("the problem is no kata here")?;
    let (language, code) =
        solve.language.zip(solve.code.as_ref()).ok_or("kata does not run its language")?;
    Ok((kata, Source { name: solve.source.clone(), text: text::decode(&code.bytes).0, language }))
}

/// Why a file with no recorded outcome is no solve.
fn objection(solve: &Solve, trial: &Trial, assume_solved: bool) -> Option<String> {
    match trial {
        _ if solve.is_accepted => None,
        Trial::Judged(report) if report.verdict != Verdict::Accepted => {
            Some(format!("it does not pass: {}", report.verdict.title().to_lowercase()))
        }
        Trial::Impossible(why) if !assume_solved => {
            Some(format!("it has no recorded outcome, and {why} (--assume-solved counts it)"))
        }
        _ => None,
    }
}
