//! Recording a solution line by line, and choosing the input to look at.

use schemars::JsonSchema;
use serde::Serialize;

use super::attempt::refuse_in_interview;
use super::check::{CheckOptions, Solution};
use super::{App, Result, guarded, inputs};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::judge::run::NotRun;
use crate::judge::{self, Options, Oracle, Question, Tried, trace};
use crate::lang::Source;
use crate::recording::Recording;
use crate::trainer::{failed_inputs, first_inputs};
use crate::value::{Input, Value};

#[derive(Serialize, JsonSchema)]
pub struct Traced {
    #[serde(rename = "kata")]
    pub id: String,
    pub language: &'static str,
    pub source: String,
    pub input: Input,
    pub expected: Value,
    pub origin: Origin,
    #[serde(flatten)]
    pub recording: Recording,
    /// Null if the recording stopped first.
    pub result: Option<Tried>,
    #[serde(flatten)]
    pub not_run: Option<NotRun>,
    pub counts_as_again: bool,
    #[serde(skip)]
    pub kata: Kata,
}

/// Where an input came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Given,
    Failure,
    Example,
}

impl App {
    pub fn trace(&self, solution: &Solution, how: &CheckOptions) -> Result<Traced> {
        let (kata, source) = (self.catalog().find(&solution.kata)?, how.read(&solution.file)?);
        let input = chosen_input(&kata, how, || self.smallest_failure(&kata, &source))?;
        self.record_steps(kata, source, input)
    }

    /// Without an input, it takes the one that the user failed last.
    pub fn trace_model(&self, kata: &str, how: &CheckOptions) -> Result<Traced> {
        let trainer = self.trainer()?;
        refuse_in_interview(&trainer)?;
        let kata = trainer.catalog.find(kata)?;
        let source = self.model(&trainer, &kata, how.language.as_deref())?.source;
        let input = chosen_input(&kata, how, || {
            let failed =
                failed_inputs(&trainer.store, &trainer.store.progress()?.history, &kata.id)?;
            Ok(failed.into_iter().find(|input| kata.spec.check_input(input).is_ok()))
        })?;
        let traced = self.record_steps(kata, source, input)?;
        Ok(Traced { counts_as_again: trainer.note_reveal(&traced.id)?, ..traced })
    }

    /// As a check would find it, but with no word to the trainer.
    pub(super) fn smallest_failure(&self, kata: &Kata, source: &Source) -> Result<Option<Input>> {
        let (store, toolchains) = (self.store(), self.toolchains()?);
        let history = store.progress().map(|progress| progress.history).unwrap_or_default();
        let first_inputs = first_inputs(&store, &history, &kata.id)?;
        let options = Options { first_inputs, ..Options::default() };
        let report = guarded(|| Ok(judge::judge(kata, source, &toolchains, &options)?))?;
        Ok(report.failure.and_then(|failure| failure.input))
    }

    fn record_steps(
        &self,
        kata: Kata,
        source: Source,
        (input, origin): (Input, Origin),
    ) -> Result<Traced> {
        let toolchains = self.toolchains()?;
        let (expected, recorded) = guarded(|| {
            let oracle = Oracle::new(&kata, &toolchains);
            let question = Question::one(&oracle, &input)?;
            Ok((question.expected.clone(), trace::record(&oracle, &source, question)?))
        })?;
        let ((recording, result), not_run) =
            recorded.map_or_else(|it| (Default::default(), Some(it)), |it| (it, None));
        Ok(Traced {
            id: kata.id.clone(),
            language: source.language.name(),
            source: source.text,
            input,
            expected,
            origin,
            recording,
            result,
            not_run,
            counts_as_again: false,
            kata,
        })
    }
}

/// The input that was given, else one that fails, else the first example.
pub(super) fn chosen_input(
    kata: &Kata,
    how: &CheckOptions,
    failing: impl FnOnce() -> Result<Option<Input>>,
) -> Result<(Input, Origin)> {
    let mut given = inputs::read(&kata.spec, &how.inputs)?;
    if given.len() > 1 {
        refuse!(
            Usage,
            "this takes one input, and was given {}; `kata run` takes several",
            given.len()
        );
    }
    if let Some(input) = given.pop() {
        return Ok((input, Origin::Given));
    }
    Ok(match (failing()?, kata.spec.examples.first()) {
        (Some(input), _) => (input, Origin::Failure),
        (None, Some(example)) => (example.input(), Origin::Example),
        (None, None) => refuse!(NothingToDo, "{} has no example; give an --input", kata.id),
    })
}
