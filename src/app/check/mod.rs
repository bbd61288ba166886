//! Judging a file, and what the verdict does to the schedule.

mod folder;
mod replay;
mod target;

use std::path::{Path, PathBuf};

use anyhow::Context;
use schemars::JsonSchema;
use serde::Serialize;

use super::blocks::Kinship;
use super::history::Consequence;
use super::{App, Error, Result, guarded, inputs, language_named};
use crate::catalog::{Kata, Summary};
use crate::error::{Classify, Kind};
use crate::judge::complexity::{self, Growth};
use crate::judge::{self, Cases, Options, Report};
use crate::lang::{self, Source, Standby, Toolchains};
use crate::spec::Verdict;
use crate::trainer::{CheckResult, Submission, first_inputs};
use crate::value::input_text;
pub use folder::{Judged, Skipped, Tally};
pub use target::Target;

/// One file, for the kata with this id.
#[derive(Clone)]
pub struct Solution {
    pub kata: String,
    pub file: PathBuf,
}

#[derive(Clone)]
pub struct CheckOptions {
    /// The language, if the extension does not say.
    pub language: Option<String>,
    /// Without one: the usual fixed cases, and for a draft the further cases of its attempt.
    pub seed: Option<u64>,
    pub further_seed: Option<u64>,
    /// The only inputs to run, as the user wrote them.
    pub inputs: Vec<String>,
    pub thorough: bool,
    pub sanitize: bool,
    /// Whether the trainer hears of it.
    pub record: bool,
    /// Whether a save set it off, which an editor may do by itself.
    pub on_save: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Checked {
    #[serde(flatten)]
    pub report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complexity: Option<Growth>,
    pub review: Option<Consequence>,
    /// After a pass of all the cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<Kinship>,
    /// A history that cannot be written does not cost the verdict too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
    #[serde(skip)]
    pub kata: Kata,
}

impl Default for CheckOptions {
    fn default() -> Self {
        Self {
            language: None,
            seed: None,
            further_seed: None,
            inputs: Vec::new(),
            thorough: false,
            sanitize: false,
            record: true,
            on_save: false,
        }
    }
}

impl CheckOptions {
    /// Without the given inputs, which mean something only for one kata.
    fn for_judge(&self) -> Options {
        let cases = if self.thorough { Cases::Thorough } else { Cases::Usual };
        let (seed, further_seed) = (self.seed.unwrap_or(judge::DEFAULT_SEED), self.further_seed);
        Options { seed, further_seed, cases, sanitize: self.sanitize, ..Options::default() }
    }

    pub(super) fn read(&self, file: &Path) -> Result<Source> {
        Source::read(file, language_named(self.language.as_deref())?).or_kind(Kind::InvalidInput)
    }
}

impl App {
    /// `tell` gets the verdict as soon as it is known, before the target is measured.
    pub fn check(
        &self,
        Solution { kata, file }: &Solution,
        how: &CheckOptions,
        tell: impl Fn(&Kata, &Report) + Sync,
    ) -> Result<Checked> {
        let catalog = self.catalog();
        let (kata, source) = (catalog.find(kata)?, how.read(file)?);
        let (store, toolchains) = (self.store(), self.toolchains()?);
        let attempts =
            if how.record { store.attempts()? } else { store.attempts().unwrap_or_default() };
        let attempt = attempts.of(&kata.id).filter(|open| open.file == *file);
        let is_draft = how.record && attempt.is_some();
        let progress = store.progress();
        let history = if how.record {
            // A damaged history is better reported before a verdict than after it.
            let progress = progress?;
            progress.check_rewritable()?;
            progress.history
        } else {
            progress.map(|progress| progress.history).unwrap_or_default()
        };
        let first_inputs = first_inputs(&store, &history, &kata.id)?;
        let mut options = Options { first_inputs, ..how.for_judge() };
        if !how.inputs.is_empty() {
            options.cases = Cases::Shown(inputs::read(&kata.spec, &how.inputs)?);
        } else if how.seed.is_none() && how.further_seed.is_none() {
            options.further_seed = attempt.and_then(|open| open.seed).map(u64::from);
        }
        let accepted = |report: &Report| tell(&kata, report);
        let mut report = guarded(|| {
            Ok(judge::judge_and_measure(&kata, &source, &toolchains, &options, accepted)?)
        })?;
        replay::fill_in(&mut report, Some(&source).filter(|_| !is_draft), &options);
        if report.failure.is_some() {
            tell(&kata, &report);
        }
        let recorded = match options.cases.given() {
            _ if !how.record => Ok(None),
            Some(_) => self.record_single_input(&kata, &report).map(|()| None),
            None => {
                let result = guarded(|| result_of(&kata, &source, &toolchains, &report, how))?;
                self.record(&kata, &Submission { file, source: &source, result }).map(Some)
            }
        };
        let (review, error) = (recorded.as_ref().ok().cloned().flatten(), recorded.err());
        let block = match (&report.failure, options.cases.given()) {
            (None, None) => Kinship::of(&Summary::of(&kata), &catalog)?,
            _ => None,
        };
        Ok(Checked { report, complexity: None, review, block, error, kata })
    }

    /// For the checks of one file. What [`App::warm_up`] starts ends with it.
    pub fn with_own_standby(&self) -> Self {
        Self { standby: Standby::default(), ..self.clone() }
    }

    /// Starts what the next check of this file needs, which ends if this thread does. Whatever is
    /// wrong is left for that check to report.
    pub fn warm_up(&self, file: &Path, how: &CheckOptions) {
        let language = language_named(how.language.as_deref()).ok().flatten();
        if let Some(language) = language.or_else(|| lang::by_path(file))
            && let Ok(toolchains) = self.toolchains()
        {
            let _ = toolchains.warm_up(language);
        }
    }

    /// How the solution's time grows with its input. `None` if it does not build.
    pub fn growth(&self, solution: &Solution, how: &CheckOptions) -> Result<Option<Growth>> {
        let (kata, source) = (self.catalog().find(&solution.kata)?, how.read(&solution.file)?);
        let toolchains = self.toolchains()?;
        guarded(|| Ok(complexity::measure(&kata, &source, &toolchains, how.for_judge().seed)?))
    }

    /// One input proves nothing by passing and costs nothing by failing, but is worth trying again.
    fn record_single_input(&self, kata: &Kata, report: &Report) -> Result<()> {
        match failing_input(report) {
            Some(input) => Ok(self.trainer()?.keep_failed_input(&kata.id, &input)?),
            None => Ok(()),
        }
    }

    fn record(&self, kata: &Kata, submission: &Submission) -> Result<Consequence> {
        let trainer = self.trainer()?;
        let outcome =
            trainer.record_check(kata, submission).context("this check was not recorded")?;
        Consequence::new(&trainer, &Summary::of(kata), outcome)
    }
}

fn result_of(
    kata: &Kata,
    source: &Source,
    toolchains: &Toolchains,
    report: &Report,
    how: &CheckOptions,
) -> Result<CheckResult> {
    let fails_an_example = || -> Result<bool> {
        let input = report.failure.as_ref().and_then(|failure| failure.input.as_ref());
        let options = Options { cases: Cases::examples(kata), ..Options::default() };
        Ok(input.is_none_or(|input| kata.spec.examples.iter().any(|it| it.input() == *input))
            || judge::judge(kata, source, toolchains, &options)?.failure.is_some())
    };
    Ok(match report.verdict {
        Verdict::Accepted => CheckResult::Accepted { missed_target: report.misses_target() },
        Verdict::CompileError => CheckResult::Unfinished,
        _ if how.on_save && fails_an_example()? => CheckResult::Unfinished,
        _ => CheckResult::Failed { input: failing_input(report), was_only_saved: how.on_save },
    })
}

fn failing_input(report: &Report) -> Option<String> {
    report.failure.as_ref()?.input.as_deref().map(input_text)
}
