//! Running a solution to see what it does. The grade never hears of it.

use schemars::JsonSchema;
use serde::Serialize;

use super::check::{CheckOptions, Solution};
use super::{App, Result, guarded, inputs};
use crate::catalog::Kata;
use crate::judge::run::{self, NotRun};
use crate::judge::{Oracle, Tried};
use crate::trainer::saved_inputs;
use crate::value::Input;

#[derive(Serialize, JsonSchema)]
pub struct Ran {
    #[serde(rename = "kata")]
    pub id: String,
    pub language: &'static str,
    pub cases: Vec<Tried>,
    #[serde(flatten)]
    pub not_run: Option<NotRun>,
    /// How many inputs were newly saved, if saving was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<usize>,
    /// How many of the cases, from the first, are examples. `None` if the inputs were given.
    #[serde(skip)]
    pub examples: Option<usize>,
    #[serde(skip)]
    pub kata: Kata,
}

#[derive(Serialize)]
pub struct Forgotten {
    pub kata: String,
    pub forgotten: usize,
}

impl Ran {
    pub fn has_passed(&self) -> bool {
        self.not_run.is_none() && self.cases.iter().all(|case| case.passed)
    }
}

impl App {
    /// Runs the inputs of `how`, or else the examples and the saved inputs.
    pub fn run(&self, solution: &Solution, how: &CheckOptions, save: bool) -> Result<Ran> {
        let (kata, source) = (self.catalog().find(&solution.kata)?, how.read(&solution.file)?);
        let (toolchains, given) = (self.toolchains()?, inputs::read(&kata.spec, &how.inputs)?);
        let examples: Vec<Input> = kata.spec.examples.iter().map(|it| it.input()).collect();
        let mut saved = self.saved_inputs(&kata).unwrap_or_default();
        saved.retain(|input| !examples.contains(input));
        let outcome = guarded(|| {
            let oracle = Oracle::new(&kata, &toolchains);
            let inputs = match given.is_empty() {
                true => [examples, oracle.maker().only_fair(saved)?].concat(),
                false => given.clone(),
            };
            Ok(run::run(&oracle, &source, &inputs)?)
        })?;
        let (cases, not_run) = outcome.map_or_else(|it| (Vec::new(), Some(it)), |it| (it, None));
        let saved =
            if save { Some(self.trainer()?.set_saved(&kata.id, &given, true)?) } else { None };
        let (id, examples) =
            (kata.id.clone(), given.is_empty().then_some(kata.spec.examples.len()));
        Ok(Ran { id, language: source.language.name(), cases, not_run, saved, examples, kata })
    }

    /// Forgets the saved inputs that are in `texts`, or all of them.
    pub fn forget_inputs(&self, kata: &str, texts: &[String]) -> Result<Forgotten> {
        let kata = self.catalog().find(kata)?;
        let inputs = match texts {
            [] => self.saved_inputs(&kata)?,
            texts => inputs::read(&kata.spec, texts)?,
        };
        let forgotten = self.trainer()?.set_saved(&kata.id, &inputs, false)?;
        Ok(Forgotten { kata: kata.id, forgotten })
    }

    fn saved_inputs(&self, kata: &Kata) -> Result<Vec<Input>> {
        Ok(saved_inputs(&self.store().progress()?.history, &kata.id))
    }
}
