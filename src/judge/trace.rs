//! Recording a solution's run on one input.

use std::time::Duration;

use anyhow::Result;

use super::run::{NotRun, tried, with_loaded};
use super::trial::Question;
use super::{Oracle, Tried};
use crate::lang::{Profile, Source, Traced};
use crate::process::{Printed, Stopwatch};
use crate::recording::{Recorder, Recording};
use crate::spec::{Shape, Verdict};

/// Each step has the judge's limits, and all of them together have this.
const RECORDING_TIME: Duration = Duration::from_secs(15);

/// With what became of the input, unless the recording stopped first.
pub type Recorded = (Recording, Option<Tried>);

pub fn record(
    oracle: &Oracle,
    source: &Source,
    question: Question,
) -> Result<Result<Recorded, NotRun>> {
    with_loaded(oracle, source, Profile::Traced, |trial| {
        let mut recorder =
            Recorder::new(&source.text, trial.spec.signature.shape == Shape::RoundTrip);
        let start = Stopwatch::start();
        trial.session.send(trial.program, &question.case.input);
        let reply = loop {
            match trial.session.receive_traced(trial.program, &trial.limits)? {
                Traced::Over(reply) => break reply,
                Traced::Event(event) => {
                    let Printed { stdout, stderr } = trial.session.take_printed();
                    recorder.note_prints(&(stdout + &stderr));
                    if !recorder.take(&event)? || start.elapsed() > RECORDING_TIME {
                        return Ok((recorder.finish(true), None));
                    }
                    trial.session.resume();
                }
            }
        };
        let outcome = trial.conclude(&question, reply)?;
        let mut tried = tried(trial, question, outcome);
        // The recording has all the prints, in their places.
        recorder
            .note_prints(&(std::mem::take(&mut tried.stdout) + &std::mem::take(&mut tried.stderr)));
        if let Some(failure) = &mut tried.failure {
            (failure.stdout, failure.stderr) = Default::default();
        }
        let was_stopped = matches!(
            tried.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        );
        Ok((recorder.finish(was_stopped), Some(tried)))
    })
}
