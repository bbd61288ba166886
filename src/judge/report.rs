//! A verdict, as data. It serialises as the JSON of `kata check`.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;

use super::target::Target;
use super::trial::{Hit, Question};
use crate::lang::Diagnostic;
use crate::process::Printed;
use crate::spec::Verdict;
use crate::value::{Input, Value};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Report {
    pub kata: String,
    pub language: &'static str,
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    pub seed: u64,
    /// The seed of the cases after the fixed ones, if it is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub further_seed: Option<u64>,
    /// Whether every valid input was tried.
    pub whole_domain: bool,
    pub failure: Option<Failure>,
    /// For an accepted solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// The inputs that were given and passed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Tried>,
    /// The longest call that passed.
    #[serde(skip)]
    pub slowest: Duration,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Failure {
    /// `None` when the solution failed before its first input.
    pub input: Option<Input>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub stdout: String,
    pub stderr: String,
    /// `words`, `insight` and `notes` together.
    pub message: String,
    /// For a compile or runtime error: each error that has a place in the user's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnostics: Option<Vec<Diagnostic>>,
    /// The name of the edge case, if it is one.
    pub case: Option<String>,
    /// Why that edge case is there.
    pub reason: Option<String>,
    /// Whether the input would pass if it were the only one.
    pub needs_earlier_cases: bool,
    /// The command that shows the failure again; the command line fills it in.
    pub replay: String,
    /// The compiler's, the runtime's or the judge's own.
    pub words: String,
    /// Why the expected answer is right.
    pub insight: Option<String>,
    pub notes: Vec<String>,
}

/// What a solution made of one input.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Tried {
    pub input: Input,
    pub expected: Value,
    pub actual: Option<Value>,
    pub passed: bool,
    pub verdict: Verdict,
    pub stdout: String,
    pub stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Box<Failure>>,
}

impl Tried {
    pub(super) fn right(question: Question, Hit { actual, printed }: Hit) -> Self {
        let Printed { stdout, stderr } = printed;
        Self {
            input: question.case.input,
            expected: question.expected,
            actual: Some(actual),
            passed: true,
            verdict: Verdict::Accepted,
            stdout,
            stderr,
            failure: None,
        }
    }
}
