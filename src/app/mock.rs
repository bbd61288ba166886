//! A timed interview. It is stored between steps, so it outlives a closed terminal.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Serialize;

use super::problem::Problem;
use super::{App, Result, guarded};
use crate::catalog::Kata;
use crate::catalog::blocks::lessons;
use crate::error::refuse;
use crate::judge::{self, Cases, Options, Report};
use crate::lang::{self, Source};
use crate::schedule::Grade;
use crate::spec::Verdict;
use crate::store::{Interview, InterviewQuestion};
use crate::trainer::{Starter, Trainer, Turn};

pub const USUAL_MINUTES: u32 = 45;
pub const MINUTES: RangeInclusive<i64> = 1..=240;

#[derive(serde::Deserialize, JsonSchema)]
#[serde(tag = "step", rename_all = "lowercase")]
pub enum MockStep {
    /// Begins an interview, or shows the one under way.
    Begin {
        minutes: u32,
        set: Option<String>,
        language: Option<String>,
    },
    Look,
    /// Says how the question will be solved, and so gets its draft.
    Approach {
        approach: String,
        complexity: String,
        #[serde(skip)]
        with_statement: bool,
    },
    /// Runs the examples, which is free.
    Run,
    Submit,
    Skip,
    End,
}

#[derive(Serialize, JsonSchema)]
pub struct MockState {
    pub minutes: u32,
    pub seconds_left: u32,
    /// The verdict of this step, with all that would give the kata away left out.
    pub check: Option<Report>,
    /// Null once the interview is over.
    pub question: Option<MockQuestion>,
    /// Null until then.
    pub report: Option<Vec<MockAnswer>>,
    /// The kata that `check` is of.
    #[serde(skip)]
    pub checked: Option<Kata>,
}

#[derive(Serialize, JsonSchema)]
pub struct MockQuestion {
    pub number: usize,
    pub of: usize,
    #[serde(flatten)]
    pub problem: Problem,
    /// Null until the approach has been given.
    pub file: Option<PathBuf>,
    pub submissions: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct MockAnswer {
    pub kata: String,
    pub title: String,
    pub solved: bool,
    pub seconds: u32,
    pub submissions: u32,
    pub yours: Approach,
    pub ours: Approach,
    pub grade: Option<Grade>,
}

#[derive(Serialize, JsonSchema)]
pub struct Approach {
    pub approach: String,
    pub complexity: String,
}

impl App {
    pub fn mock(&self, step: &MockStep) -> Result<MockState> {
        let trainer = self.trainer()?;
        if let MockStep::Begin { minutes, set, language } = step
            && !self.is_in_interview()?
        {
            if !MINUTES.contains(&i64::from(*minutes)) {
                let (least, most) = MINUTES.into_inner();
                refuse!(InvalidInput, "an interview takes from {least} to {most} minutes");
            }
            let survey = self.survey(set.as_deref())?;
            let language = self.choose_language(&trainer, None, language.as_deref())?;
            trainer.begin_interview(
                &survey.study(&survey.overview())?,
                set.as_deref(),
                *minutes,
                language.name(),
            )?;
        }
        let interview = trainer.take_turn(Turn::None)?;
        let Some(index) = interview.current() else { return state(&trainer, interview) };
        let question = &interview.questions[index];
        // An interview must be able to end even if its kata has gone.
        let kata = || trainer.catalog.find(&question.kata);
        let interview = match step {
            MockStep::Begin { .. } | MockStep::Look => interview,
            MockStep::Approach { approach, complexity, with_statement } => {
                let starter = Starter::untitled(
                    &kata()?,
                    lang::by_name(&interview.language)?,
                    *with_statement,
                )?;
                trainer.take_turn(Turn::Approach { approach, complexity, starter: &starter })?
            }
            MockStep::Skip => trainer.take_turn(Turn::Skip)?,
            MockStep::End => trainer.take_turn(Turn::End)?,
            MockStep::Run | MockStep::Submit => {
                let (kata, is_run) = (kata()?, matches!(step, MockStep::Run));
                let report = self.judge_blind(&kata, &interview, index, is_run)?;
                // The clock is that of the submission, not of the verdict.
                let turn = Turn::Submitted {
                    is_accepted: report.verdict == Verdict::Accepted,
                    did_compile: report.verdict != Verdict::CompileError,
                    missed_target: report.misses_target(),
                };
                let interview = if is_run { interview } else { trainer.take_turn(turn)? };
                return Ok(MockState {
                    check: Some(report),
                    checked: Some(kata),
                    ..state(&trainer, interview)?
                });
            }
        };
        state(&trainer, interview)
    }

    pub fn is_in_interview(&self) -> Result<bool> {
        Ok(self.store().attempts()?.interview.is_some())
    }

    fn judge_blind(
        &self,
        kata: &Kata,
        interview: &Interview,
        index: usize,
        examples_only: bool,
    ) -> Result<Report> {
        let Some(file) = &interview.questions[index].file else {
            refuse!(
                NothingToDo,
                "say your approach first: kata mock --approach TEXT --complexity TEXT"
            );
        };
        let (source, toolchains) = (Source::read(file, None)?, self.toolchains()?);
        let options = match examples_only {
            true => Options { cases: Cases::examples(kata), ..Options::default() },
            false => Options { further_seed: interview.seed.map(u64::from), ..Options::default() },
        };
        let mut report = guarded(|| {
            Ok(judge::judge_and_measure(kata, &source, &toolchains, &options, |_| ())?)
        })?;
        report.kata =
            if examples_only { "(examples)".into() } else { format!("(question {})", index + 1) };
        if let Some(failure) = &mut report.failure {
            (failure.case, failure.reason, failure.insight) = (None, None, None);
            (failure.message, failure.notes) = (failure.words.clone(), Vec::new());
        }
        Ok(report)
    }
}

fn state(trainer: &Trainer, interview: Interview) -> Result<MockState> {
    let (minutes, seconds_left) = (interview.minutes, trainer.seconds_left(&interview));
    let mut state = MockState {
        minutes,
        seconds_left,
        check: None,
        question: None,
        report: None,
        checked: None,
    };
    match interview.current() {
        Some(index) => {
            let InterviewQuestion { kata, file, submissions, .. } =
                interview.questions[index].clone();
            let (problem, of) =
                (Problem::of(trainer.catalog.find(&kata)?)?, interview.questions.len());
            state.question =
                Some(MockQuestion { number: index + 1, of, problem, file, submissions });
        }
        None => state.report = Some(report(trainer, interview)?),
    }
    Ok(state)
}

fn report(trainer: &Trainer, interview: Interview) -> Result<Vec<MockAnswer>> {
    let (history, lessons) = (trainer.history()?, lessons()?);
    let answer = |question: InterviewQuestion| {
        let InterviewQuestion { kata, solved, seconds, submissions, approach, complexity, .. } =
            question;
        let Kata { spec, .. } = trainer.catalog.find(&kata)?;
        let lesson = lessons.iter().find(|lesson| spec.block.as_ref() == Some(&lesson.id));
        let technique = lesson.map(|lesson| format!("{}.", lesson.title));
        let ours =
            Vec::from_iter(technique.into_iter().chain(spec.hints.last().cloned())).join(" ");
        Ok(MockAnswer {
            title: spec.title.clone(),
            solved,
            seconds: seconds.unwrap_or(0),
            submissions,
            yours: Approach { approach, complexity },
            ours: Approach { approach: ours, complexity: spec.complexity.clone() },
            grade: history.reviews(&kata).next_back().map(|review| review.grade),
            kata,
        })
    };
    interview.questions.into_iter().map(answer).collect()
}
