//! Proving a kata sound.

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use crate::cases::Hooks;
use crate::catalog::Kata;
use crate::judge::{self, Cases, Options, Oracle, Question, Report, limits};
use crate::lang::{Source, Toolchains};
use crate::runtime::random::Rng;
use crate::spec::{Hook, Verdict, Wrong};
use crate::text::counted;
use crate::value::{Input, Value, input_text};

#[derive(Serialize)]
pub struct Audit {
    pub kata: String,
    pub sound: bool,
    pub checks: Vec<Proof>,
    /// Worth a look, but too dependent on the machine to fail a kata.
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Proof {
    pub name: String,
    pub passed: bool,
    pub detail: String,
}

/// A model solution should pass with this much time to spare.
const ROOM: u32 = 5;
const BRUTE_INPUTS: usize = 300;
const LEAST_BRUTE_INPUTS: usize = 5;

/// Fails only when the checks cannot be made, as with a missing toolchain.
pub fn verify(kata: &Kata, toolchains: &Toolchains, seed: u64) -> Result<Audit> {
    let references = kata.sources("reference")?;
    let wrong =
        kata.spec.wrong.keys().filter_map(|name| kata.source(&format!("wrong/{name}")).ok());
    for source in wrong.chain(references.clone()).chain(kata.sources("brute")?) {
        source.language.tool(toolchains)?;
    }
    let verifier = Verifier { kata, toolchains, seed, oracle: Oracle::new(kata, toolchains) };
    let mut checks = Vec::new();
    let mut warnings = Vec::new();
    let mut record = |name: &str, outcome: Result<String>| {
        let passed = outcome.is_ok();
        let detail = outcome.unwrap_or_else(|error| format!("{error:#}"));
        checks.push(Proof { name: name.to_owned(), passed, detail });
        toolchains.cancel.check()
    };
    record("statement", kata.statement().map(|_| "is there".into()))?;
    match judge::questions(&verifier.oracle, &verifier.options(Cases::FixedOnly)) {
        Err(error) => record("cases", Err(error))?,
        Ok(mut questions) => {
            let questions = &*questions.make_contiguous();
            record("cases", verifier.cases(questions, &mut warnings))?;
            record("examples", verifier.examples())?;
            record("brute force", verifier.brute_force(questions))?;
            if kata.spec.has_hook(Hook::Check) {
                record("checker", verifier.checker(questions))?;
            }
            for source in &references {
                let extension = source.language.extension();
                record(
                    &format!("reference.{extension}"),
                    verifier.reference(source, &mut warnings),
                )?;
                record(&format!("{} starter", source.language.title()), verifier.starter(source))?;
            }
            for (name, wrong) in &kata.spec.wrong {
                let name = format!("wrong/{name}");
                record(&name, verifier.wrong(&name, wrong))?;
            }
        }
    }
    Ok(Audit {
        kata: kata.id.clone(),
        sound: checks.iter().all(|check| check.passed),
        checks,
        warnings,
    })
}

struct Verifier<'a> {
    kata: &'a Kata,
    toolchains: &'a Toolchains,
    seed: u64,
    oracle: Oracle<'a>,
}

impl Verifier<'_> {
    fn options(&self, cases: Cases) -> Options {
        Options { seed: self.seed, cases, investigate: false, ..Options::default() }
    }

    fn judge(&self, source: &Source, cases: Cases) -> Result<Report> {
        judge::judge_with(&self.oracle, self.kata, source, self.toolchains, &self.options(cases))
    }

    fn accepted(&self, source: &Source, cases: Cases) -> Result<Report> {
        let report = self.judge(source, cases)?;
        ensure!(report.verdict == Verdict::Accepted, "{}", outcome(&report));
        Ok(report)
    }

    fn cases(&self, questions: &[Question], warnings: &mut Vec<String>) -> Result<String> {
        let spec = &self.kata.spec;
        if spec.has_hook(Hook::Generate) {
            let sizes = (1..=spec.cases.size).cycle().take(100).chain([spec.max_size()]);
            for input in self.oracle.generate("generate", &(0..).zip(sizes).collect::<Vec<_>>())? {
                // A hook may leave promises to the filter, but it must keep the constraints.
                if let Err(rule) = spec.check_input(&input) {
                    bail!("generate made {:.200}, which breaks: {rule}", input_text(&input));
                }
            }
        }
        let largest =
            questions.iter().map(|question| spec.size_of(&question.case.input)).max().unwrap_or(0);
        if largest < spec.max_size() * 9 / 10 {
            warnings.push(format!(
                "the largest case has size {largest}, of {} allowed",
                spec.max_size()
            ));
        }
        let share = |answer: &Value| {
            questions.iter().filter(|question| question.expected == *answer).count()
        };
        let commonest =
            questions.iter().take(200).map(|question| share(&question.expected)).max().unwrap_or(0);
        let (cases, percent) =
            (counted(questions.len(), "valid case"), 100 * commonest / questions.len());
        Ok(format!("{cases} up to size {largest}; the commonest answer has {percent}% of them"))
    }

    fn examples(&self) -> Result<String> {
        for example in &self.kata.spec.examples {
            let (input, output) = (example.input(), &example.output);
            let expected = self.oracle.answer(&input)?;
            ensure!(
                self.oracle.accepts(&input, &expected, output)?,
                "for {} the example says {output}, and the reference {expected}",
                input_text(&input)
            );
        }
        Ok(format!(
            "the reference agrees with {}",
            counted(self.kata.spec.examples.len(), "example")
        ))
    }

    fn brute_force(&self, questions: &[Question]) -> Result<String> {
        let spec = &self.kata.spec;
        let brute = self.kata.required_sources("brute")?.remove(0);
        let sizes: Vec<usize> =
            (1..=spec.cases.brute_size.min(spec.cases.size)).cycle().take(BRUTE_INPUTS).collect();
        let random = self.oracle.maker().random(&mut Rng::new(self.seed + 1), &sizes)?;
        let is_small = |input: &&Input| {
            spec.size_of(input) <= spec.cases.brute_size
                && spec.cases.brute_magnitude.is_none_or(|most| magnitude(input) <= most)
        };
        let mut seen = crate::cases::Seen::default();
        let inputs = questions.iter().map(|question| &question.case.input).chain(&random);
        let inputs: Vec<Input> =
            inputs.filter(is_small).filter(|input| seen.is_new(input)).cloned().collect();
        ensure!(
            inputs.len() >= LEAST_BRUTE_INPUTS,
            "too few inputs are small enough; raise `brute_size` under [cases]"
        );
        let report = self.accepted(&brute, Cases::Only(inputs))?;
        Ok(format!("agrees with the reference on {}", counted(report.passed, "input")))
    }

    fn checker(&self, questions: &[Question]) -> Result<String> {
        let mut rejected = [false; JUNK.len()];
        for pair in questions.windows(2).step_by(questions.len().div_ceil(100)) {
            let Question { case, expected } = &pair[1];
            let accepts =
                |answer: &Value| self.oracle.checker_accepts(&case.input, expected, answer);
            ensure!(
                accepts(expected)?,
                "it rejects the reference's answer to {:.200}",
                input_text(&case.input)
            );
            for (rejected, (_, spoil)) in rejected.iter_mut().zip(JUNK) {
                let junk = spoil(expected, &pair[0].expected);
                *rejected |= !self.oracle.accepts(&case.input, expected, &junk)?;
            }
        }
        match JUNK.iter().zip(rejected).find(|(_, rejected)| !rejected) {
            Some(((junk, _), _)) => bail!("it never rejects {junk}"),
            None => Ok(format!("accepts the reference and rejects {} kinds of junk", JUNK.len())),
        }
    }

    fn reference(&self, source: &Source, warnings: &mut Vec<String>) -> Result<String> {
        let Report { passed, slowest, .. } = self.accepted(source, Cases::Usual)?;
        let limit = limits::for_solution(&self.kata.spec, source.language, false).cpu;
        if slowest * ROOM > limit {
            let name = &source.name;
            warnings.push(format!(
                "{name} needs {slowest:.1?} of its {limit:.1?}; raise `time_limit` for {ROOM}× room"
            ));
        }
        Ok(format!("passes {}, the slowest in {slowest:.0?}", counted(passed, "case")))
    }

    fn starter(&self, reference: &Source) -> Result<String> {
        let language = reference.language;
        let text = language.starter(&self.kata.spec.signature);
        let starter = Source { name: format!("starter.{}", language.extension()), text, language };
        let report = self.judge(&starter, Cases::FixedOnly)?;
        ensure!(
            !matches!(report.verdict, Verdict::Accepted | Verdict::CompileError),
            "{}",
            outcome(&report)
        );
        Ok("compiles and fails".into())
    }

    fn wrong(&self, name: &str, Wrong { verdict, why }: &Wrong) -> Result<String> {
        let report = self.judge(&self.kata.source(name)?, Cases::FixedOnly)?;
        let title = verdict.title();
        ensure!(
            report.verdict == *verdict,
            "declared {title:?} ({why}), but got: {}",
            outcome(&report)
        );
        Ok(format!("{} after {}", title.to_lowercase(), counted(report.passed, "case")))
    }
}

fn outcome(report: &Report) -> String {
    let Some(failure) = &report.failure else { return "Accepted".into() };
    let input = failure.input.as_ref().map(|input| format!(" on {:.200}", input_text(input)));
    format!("{}{}\n{}", report.verdict.title(), input.unwrap_or_default(), failure.message)
}

fn magnitude(values: &[Value]) -> u64 {
    let one =
        |value: &Value| value.as_int().map_or_else(|| magnitude(value.items()), i64::unsigned_abs);
    values.iter().map(one).max().unwrap_or(0)
}

/// Makes a bad answer from the right one and another input's.
type Spoil = fn(&Value, &Value) -> Value;

const JUNK: [(&str, Spoil); 4] = [
    ("another input's answer", |_, other| other.clone()),
    ("an empty answer", |right, _| match right {
        Value::List(_) => Value::List(Vec::new()),
        Value::Str(_) => Value::Str(String::new()),
        other => out_of_range(other),
    }),
    ("the right answer twice over", |right, _| match right {
        Value::List(items) => Value::List([&items[..], items].concat()),
        Value::Str(text) => Value::Str(text.repeat(2)),
        other => out_of_range(other),
    }),
    ("values that are out of range", |right, _| out_of_range(right)),
];

fn out_of_range(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Bool(truth) => Value::Bool(!truth),
        Value::Int(number) => Value::Int(if number % 2 == 0 { i32::MAX } else { i32::MIN }.into()),
        Value::Float(_) => Value::Float(f64::NAN),
        Value::Str(text) => Value::Str("\u{a7}".repeat(text.chars().count())),
        Value::List(items) => Value::List(items.iter().map(out_of_range).collect()),
    }
}
