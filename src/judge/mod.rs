//! From a source and a kata to a verdict.

pub mod complexity;
mod diagnose;
pub mod insight;
pub mod limits;
mod oracle;
#[cfg(test)]
mod properties;
mod report;
pub mod run;
pub mod self_test;
pub mod trace;
mod trial;

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::cases::{Extra, Seen, domain_size};
use crate::catalog::Kata;
use crate::lang::{Fault, Job, Profile, Program, Source, Toolchains};
use crate::process::Stopwatch;
use crate::spec::Verdict;
use crate::value::Input;
use diagnose::Finding;
pub use oracle::Oracle;
pub use report::{Failure, Report, Tried};
pub use trial::Question;
use trial::{Miss, Stop, Trial, given_case};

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
    /// As `Only`, but one at a time, to report what each gave and printed.
    Shown(Vec<Input>),
}

impl Cases {
    pub fn given(&self) -> Option<&[Input]> {
        match self {
            Self::Only(inputs) | Self::Shown(inputs) => Some(inputs),
            Self::Usual | Self::Thorough | Self::FixedOnly => None,
        }
    }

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
    let profile = if options.sanitize { Profile::Sanitized } else { Profile::Plain };
    let job = Job { source, signature: &spec.signature, toolchains, profile };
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
        cases: Vec::new(),
        slowest: Duration::ZERO,
    };
    let program = match built.map_err(|_| anyhow!("the build panicked"))?? {
        Ok(program) => program,
        Err(fault) => {
            let failure = diagnose::before_any_input(fault.into());
            return Ok(report.failed(Verdict::CompileError, failure));
        }
    };
    let limits = limits::for_solution(spec, source.language, profile);
    let is_shown = matches!(options.cases, Cases::Shown(_));
    let mut trial = Trial::start(spec, oracle, &program, limits, is_shown)?;
    let extra =
        Extra::after(oracle.maker(), options.seed, queue.iter().map(|question| &question.case));
    if let Some(miss) = trial.load()? {
        return Ok(report.failed(miss.fault.verdict, diagnose::before_any_input(miss)));
    }
    let mut missed = match is_shown {
        true => run_shown(&mut trial, queue, &mut report.cases)?,
        false => run_fixed(&mut trial, &mut queue)?,
    };
    if missed.is_none() {
        missed = match options.cases {
            Cases::Usual => run_extra(&mut trial, extra, &USUAL)?,
            Cases::Thorough => run_extra(&mut trial, extra, &THOROUGH)?,
            Cases::FixedOnly | Cases::Only(_) | Cases::Shown(_) => None,
        };
    }
    report.passed = trial.passed;
    report.total = report.total.max(trial.passed + usize::from(missed.is_some()));
    report.slowest = trial.slowest;
    let Some((question, miss)) = missed else {
        report.whole_domain = domain_size(spec) == Some(report.passed as u64);
        return Ok(report);
    };
    let finding = match options.investigate && options.cases.given().is_none() {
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
    if let Some(inputs) = options.cases.given() {
        return Question::given(oracle, inputs);
    }
    let maker = oracle.maker();
    let given = |input| given_case(maker.spec, input);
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
            (question, Fault::new(Verdict::TimeLimit, message).into())
        }),
    })
}

fn run_shown(
    trial: &mut Trial,
    queue: VecDeque<Question>,
    shown: &mut Vec<Tried>,
) -> Result<Option<(Question, Miss)>> {
    for question in queue {
        match trial.attempt(&question)? {
            Ok(hit) => shown.push(Tried::right(question, hit)),
            Err(miss) => return Ok(Some((question, miss))),
        }
        trial.passed += 1;
    }
    Ok(None)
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
