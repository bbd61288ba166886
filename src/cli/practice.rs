//! Where the judge meets the trainer: which attempt is meant, and what a verdict does to it.

use std::path::Path;

use anyhow::{Context as _, Result};
use serde_json::{Value, json};

use super::Context;
use crate::catalog::Kata;
use crate::judge::Report;
use crate::lang::Source;
use crate::spec::Verdict;
use crate::store::Attempt;
use crate::trainer::{CheckResult, Outcome, Reviewed, Submission};
use crate::ui::trainer::outcome;
use crate::value::{self, Input, input_text};

/// The attempt that was opened last, of a kata that still exists.
pub fn latest_attempt(context: &Context) -> Result<Option<Attempt>> {
    let (open, catalog) = (context.store().attempts()?.open, context.catalog()?);
    Ok(open.into_iter().rfind(|attempt| catalog.knows(&attempt.kata)))
}

pub fn named_or_open(context: &Context, name: Option<&str>) -> Result<Kata> {
    let name = match name {
        Some(name) => name.to_owned(),
        None => {
            latest_attempt(context)?
                .context("no attempt is open; begin one with `kata start`, or name a kata")?
                .kata
        }
    };
    context.catalog()?.find(&name)
}

pub fn failed_inputs(context: &Context, kata: &Kata) -> Result<Vec<Input>> {
    let lines = context.store().archive(&kata.id).failed_inputs()?;
    let arguments = |line: &String| match line.parse() {
        Ok(value::Value::List(arguments)) => Some(arguments),
        _ => None,
    };
    Ok(lines.iter().filter_map(arguments).collect())
}

fn failing_input(report: &Report) -> Option<String> {
    report.failure.as_ref()?.input.as_deref().map(input_text)
}

/// One input proves nothing by passing and costs nothing by failing, but is worth trying again.
pub fn record_single_input(context: &Context, kata: &Kata, report: &Report) -> Result<()> {
    match failing_input(report) {
        Some(input) => context.trainer()?.keep_failed_input(kata, &input),
        None => Ok(()),
    }
}

/// Tells the trainer of a full check, and the user of what came of it.
pub fn record(
    context: &Context,
    kata: &Kata,
    file: &Path,
    source: &Source,
    report: &Report,
) -> Result<Outcome> {
    let result = match report.verdict {
        Verdict::Accepted => CheckResult::Accepted,
        Verdict::CompileError => CheckResult::DidNotCompile,
        _ => CheckResult::Failed(failing_input(report)),
    };
    let trainer = context.trainer()?;
    let outcome = (trainer.record_check(kata, &Submission { file, source, result }))
        .context("this check was not recorded")?;
    if !context.json {
        outcome::draw(kata, &outcome, trainer.clock.today());
    }
    Ok(outcome)
}

/// Null unless the kata has a review for today.
pub fn review_document(outcome: &Outcome) -> Value {
    let (Outcome::Recorded(reviewed) | Outcome::Stands(reviewed)) = outcome else {
        return Value::Null;
    };
    let Reviewed { review, reasons, memory, .. } = reviewed;
    json!({
        "recorded": matches!(outcome, Outcome::Recorded(_)),
        "grade": review.grade,
        "reasons": Vec::from_iter(reasons.iter().filter(|_| !review.by_hand).map(ToString::to_string)),
        "interval_days": memory.interval_days,
        "due": memory.due,
    })
}
