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
mod target;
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
pub use target::Target;
pub use trial::Question;
use trial::{Miss, Stop, Trial, given_case};

pub const DEFAULT_SEED: u64 = 1;

#[derive(Clone)]
pub struct Options {
    pub seed: u64,
    /// For the cases after the fixed ones, if not `seed`.
    pub further_seed: Option<u64>,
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
            further_seed: None,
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
/// Lists and strings have rare slips that a number or two do not.
const USUAL_FOR_SEQUENCES: Allowance = Allowance {
    cases: 5_000,
    solution_time: Duration::from_millis(100),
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

/// As [`judge`]. A pass is given to `accepted` at once, and then held against the kata's target.
pub fn judge_and_measure(
    kata: &Kata,
    source: &Source,
    toolchains: &Toolchains,
    options: &Options,
    accepted: impl FnOnce(&Report),
) -> Result<Report> {
    let oracle = Oracle::new(kata, toolchains);
    let measure = |report: &mut Report, trial: &mut Trial| {
        accepted(report);
        report.target = Some(match options {
            Options { sanitize: true, .. } => Target::not_measured("sanitizers distort the time"),
            _ if options.cases.given().is_some() => {
                Target::not_measured("only the given inputs ran")
            }
            _ => target::measure(trial, options.seed)?,
        });
        Ok(())
    };
    judge_then(&oracle, source, options, || questions(&oracle, options), measure)
}

/// As [`judge`], for judging several sources with one oracle and one set of [`questions`].
pub fn judge_with(
    oracle: &Oracle,
    source: &Source,
    options: &Options,
    questions: impl FnOnce() -> Result<VecDeque<Question>>,
) -> Result<Report> {
    judge_then(oracle, source, options, questions, |_, _| Ok(()))
}

fn judge_then(
    oracle: &Oracle,
    source: &Source,
    options: &Options,
    questions: impl FnOnce() -> Result<VecDeque<Question>>,
    after_a_pass: impl FnOnce(&mut Report, &mut Trial) -> Result<()>,
) -> Result<Report> {
    let Oracle { kata, toolchains, .. } = *oracle;
    let spec = &kata.spec;
    let profile = if options.sanitize { Profile::Sanitized } else { Profile::Plain };
    let job = Job { source, signature: &spec.signature, toolchains, profile };
    let runtime = Program::start_runtime(&job);
    let (built, questions) = std::thread::scope(|scope| {
        let building = scope.spawn(|| Program::build_for(&job, runtime?));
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
        further_seed: options.further_seed,
        whole_domain: false,
        target: None,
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
    let mut seen = Seen::of(queue.iter().map(|question| &question.case));
    let allowance = match options.cases {
        Cases::Usual if spec.has_sequences() => Some(USUAL_FOR_SEQUENCES),
        Cases::Usual => Some(USUAL),
        Cases::Thorough => Some(THOROUGH),
        Cases::FixedOnly | Cases::Only(_) | Cases::Shown(_) => None,
    };
    let further_seed = options.further_seed.unwrap_or(options.seed);
    // These are made while the program starts.
    let literals = allowance.as_ref().map(|_| source.literals()).unwrap_or_default();
    let mut echoes = oracle.maker().with_literals(further_seed, &literals)?;
    echoes.retain(|case| seen.is_new(&case.input));
    let mut echoes = Question::all(oracle, echoes)?;
    if let Some(miss) = trial.load()? {
        return Ok(report.failed(miss.fault.verdict, diagnose::before_any_input(miss)));
    }
    let mut missed = match is_shown {
        true => run_shown(&mut trial, queue, &mut report.cases)?,
        false => run_fixed(&mut trial, &mut queue)?,
    };
    if missed.is_none() {
        missed = run_fixed(&mut trial, &mut echoes)?;
    }
    if let Some(allowance) = allowance.filter(|_| missed.is_none()) {
        missed =
            run_extra(&mut trial, Extra::after(oracle.maker(), further_seed, seen), &allowance)?;
    }
    report.passed = trial.passed;
    report.total = report.total.max(trial.passed + usize::from(missed.is_some()));
    report.slowest = trial.slowest;
    let Some((question, miss)) = missed else {
        report.whole_domain = domain_size(spec) == Some(report.passed as u64);
        after_a_pass(&mut report, &mut trial)?;
        return Ok(report);
    };
    let finding = match options.investigate && options.cases.given().is_none() {
        true => diagnose::investigate(&mut trial, question, miss)?,
        false => Finding::new(question, miss),
    };
    Ok(report.failed(finding.miss.fault.verdict, diagnose::describe(kata, &trial, finding)))
}

impl Report {
    pub fn misses_target(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.met == Some(false))
    }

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
        cases.splice(0..0, maker.only_fair(options.first_inputs.clone())?.into_iter().map(given));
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
    Ok(match trial.run(queue, trial.spent + budget)? {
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
