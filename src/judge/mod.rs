//! From a source and a kata to a verdict.

pub mod complexity;
mod diagnose;
pub mod insight;
pub mod limits;
mod oracle;
#[cfg(test)]
mod properties;
mod report;
pub mod self_test;
mod trial;

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::cases::{Case, Extra, Seen, domain_size};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::lang::{Fault, Job, Program, Source, Toolchains};
use crate::process::Stopwatch;
use crate::spec::Verdict;
use crate::value::Input;
use diagnose::Finding;
pub use oracle::Oracle;
pub use report::{Failure, Report};
pub use trial::Question;
use trial::{Miss, Stop, Trial};

pub const DEFAULT_SEED: u64 = 1;

#[derive(Clone)]
pub struct Options {
    pub seed: u64,
    pub cases: Cases,
    /// Tried before all others; those that the constraints no longer allow are passed over.
    pub first_inputs: Vec<Input>,
    /// Whether to rerun a failure alone and shrink it.
    pub investigate: bool,
    pub sanitize: bool,
}

#[derive(Clone)]
pub enum Cases {
    /// The fixed set, then more for as long as that is quick.
    Usual,
    Thorough,
    FixedOnly,
    Only(Vec<Input>),
}

impl Cases {
    pub fn examples(kata: &Kata) -> Self {
        Self::Only(kata.spec.examples.iter().map(|example| example.input()).collect())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: DEFAULT_SEED,
            cases: Cases::Usual,
            first_inputs: Vec::new(),
            investigate: true,
            sanitize: false,
        }
    }
}

/// How far the extra cases go.
struct Allowance {
    cases: usize,
    solution_time: Duration,
    /// Bounds kata's own work too: making the cases and their answers.
    wall_time: Duration,
}

const USUAL: Allowance = Allowance {
    cases: 2_000,
    solution_time: Duration::from_millis(50),
    wall_time: Duration::from_secs(1),
};
const THOROUGH: Allowance = Allowance {
    cases: usize::MAX,
    solution_time: Duration::from_secs(10),
    wall_time: Duration::from_secs(10),
};

pub fn judge(
    kata: &Kata,
    source: &Source,
    toolchains: &Toolchains,
    options: &Options,
) -> Result<Report> {
    let oracle = Oracle::new(kata, toolchains);
    judge_with(&oracle, source, options, || questions(&oracle, options))
}

/// As [`judge`], for judging several sources with one oracle and one set of [`questions`].
pub fn judge_with(
    oracle: &Oracle,
    source: &Source,
    options: &Options,
    questions: impl FnOnce() -> Result<VecDeque<Question>>,
) -> Result<Report> {
    let Oracle { kata, toolchains, .. } = *oracle;
    let spec = &kata.spec;
    let job = Job { source, signature: &spec.signature, toolchains, sanitize: options.sanitize };
    let (built, questions) = std::thread::scope(|scope| {
        let building = scope.spawn(|| Program::build(&job));
        let questions = questions();
        (building.join(), questions)
    });
    let mut queue = questions?;
    let mut report = Report {
        kata: kata.id.clone(),
        language: source.language.name(),
        verdict: Verdict::Accepted,
        passed: 0,
        total: queue.len(),
        seed: options.seed,
        whole_domain: false,
        failure: None,
        slowest: Duration::ZERO,
    };
    let program = match built.map_err(|_| anyhow!("the build panicked"))?? {
        Ok(program) => program,
        Err(fault) => {
            let miss = Miss { fault, actual: None, printed: Default::default() };
            return Ok(report.failed(Verdict::CompileError, diagnose::before_any_input(miss)));
        }
    };
    let limits = limits::for_solution(spec, source.language, options.sanitize);
    let mut trial = Trial::start(spec, oracle, &program, limits)?;
    let extra =
        Extra::after(oracle.maker(), options.seed, queue.iter().map(|question| &question.case));
    if let Some(miss) = trial.load()? {
        return Ok(report.failed(miss.fault.verdict, diagnose::before_any_input(miss)));
    }
    let mut missed = run_fixed(&mut trial, &mut queue)?;
    if missed.is_none() {
        missed = match options.cases {
            Cases::Usual => run_extra(&mut trial, extra, &USUAL)?,
            Cases::Thorough => run_extra(&mut trial, extra, &THOROUGH)?,
            Cases::FixedOnly | Cases::Only(_) => None,
        };
    }
    report.passed = trial.passed;
    report.total = report.total.max(trial.passed + usize::from(missed.is_some()));
    report.slowest = trial.slowest;
    let Some((question, miss)) = missed else {
        report.whole_domain = domain_size(spec) == Some(report.passed as u64);
        return Ok(report);
    };
    let finding = match options.investigate && !matches!(options.cases, Cases::Only(_)) {
        true => diagnose::investigate(&mut trial, question, miss)?,
        false => Finding::new(question, miss),
    };
    Ok(report.failed(finding.miss.fault.verdict, diagnose::describe(kata, &trial, finding)))
}

impl Report {
    fn failed(self, verdict: Verdict, failure: Failure) -> Self {
        Self { verdict, failure: Some(failure), ..self }
    }
}

/// The cases that the options ask for, with their answers.
pub fn questions(oracle: &Oracle, options: &Options) -> Result<VecDeque<Question>> {
    let maker = oracle.maker();
    let given = |input: Input| {
        let edge = maker.spec.edge_with(&input);
        Case { name: "given".into(), input, edge }
    };
    if let Cases::Only(inputs) = &options.cases {
        for input in inputs {
            if let Some(rule) = maker.broken_rule(input)? {
                refuse!(InvalidInput, "the input breaks the constraint: {rule}");
            }
        }
        return Question::all(oracle, inputs.iter().cloned().map(given).collect());
    }
    let mut cases = maker.fixed(options.seed)?;
    if !options.first_inputs.is_empty() {
        cases.splice(0..0, maker.only_valid(options.first_inputs.clone())?.into_iter().map(given));
        let mut seen = Seen::default();
        cases.retain(|case| seen.is_new(&case.input));
    }
    Question::all(oracle, cases)
}

fn run_fixed(
    trial: &mut Trial,
    queue: &mut VecDeque<Question>,
) -> Result<Option<(Question, Miss)>> {
    let budget = trial.limits.cpu * limits::ALL_CASES_FACTOR;
    Ok(match trial.run(queue, budget)? {
        Stop::Finished => None,
        Stop::Missed(missed) => Some(*missed),
        Stop::OutOfBudget => queue.pop_front().map(|question| {
            let message = format!("{} {} s", diagnose::ALL_CASES_TOO_SLOW, budget.as_secs_f32());
            let fault = Fault::new(Verdict::TimeLimit, message);
            (question, Miss { fault, actual: None, printed: Default::default() })
        }),
    })
}

fn run_extra(
    trial: &mut Trial,
    mut extra: Extra,
    allowance: &Allowance,
) -> Result<Option<(Question, Miss)>> {
    let (start, budget) = (Stopwatch::start(), trial.spent + allowance.solution_time);
    let mut left = allowance.cases;
    while left > 0 && start.elapsed() < allowance.wall_time {
        let mut cases = extra.next_block()?;
        if cases.is_empty() {
            break;
        }
        cases.truncate(left);
        left -= cases.len();
        match trial.run(&mut Question::all(trial.oracle, cases)?, budget)? {
            Stop::Finished => {}
            Stop::OutOfBudget => break,
            Stop::Missed(missed) => return Ok(Some(*missed)),
        }
    }
    Ok(None)
}
