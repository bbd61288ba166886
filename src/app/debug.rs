//! A solution as a program of its own: for the language's debugger, or for an IDE's.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::check::{CheckOptions, Solution};
use super::trace::chosen_input;
use super::{App, Result, guarded};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::judge::run::{self, NotRun};
use crate::judge::{Oracle, Question};
use crate::lang::alone::{Call, Debugger};
use crate::lang::{Job, Profile, Source, Toolchains};
use crate::process::Scratch;
use crate::value::{Input, Value};

/// A debugger that has yet to be started, with the terminal as its own.
pub struct Ready {
    pub debugger: Debugger,
    pub input: Input,
    pub expected: Value,
    _program: Scratch,
}

#[derive(Serialize)]
pub struct Emitted {
    pub folder: PathBuf,
    pub input: Input,
    /// Files in the folder.
    pub main: String,
    pub solution: String,
    /// How to run it there.
    pub command: String,
}

/// The inner error is the solution's.
type Outcome<T> = Result<std::result::Result<T, NotRun>>;

/// A solution that builds and loads, with the call to make.
struct Rehearsed {
    kata: Kata,
    source: Source,
    toolchains: Toolchains,
    question: Question,
}

impl Rehearsed {
    fn job(&self) -> Job<'_> {
        let Self { kata, source, toolchains, .. } = self;
        Job { source, signature: &kata.spec.signature, toolchains, profile: Profile::Plain }
    }
}

impl App {
    pub fn debugger(&self, solution: &Solution, how: &CheckOptions) -> Outcome<Ready> {
        self.rehearse(solution, how, |rehearsed, call| {
            let (job, language) = (rehearsed.job(), rehearsed.source.language);
            let call = call.shown_as(std::path::absolute(&solution.file)?);
            let folder = rehearsed.toolchains.scratch()?;
            language.stand_alone(&job, &call)?.write(folder.path())?;
            let debugger = language.debugger(&job, &call, folder.path())?;
            let Question { case, expected } = rehearsed.question;
            Ok(Ready { debugger, input: case.input, expected, _program: folder })
        })
    }

    pub fn emit(&self, solution: &Solution, how: &CheckOptions, folder: &Path) -> Outcome<Emitted> {
        if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            refuse!(InvalidInput, "{} is in use; name a new or empty folder", folder.display());
        }
        self.rehearse(solution, how, |rehearsed, call| {
            let project = rehearsed.source.language.stand_alone(&rehearsed.job(), &call)?;
            project.write(folder)?;
            let (folder, input) = (std::path::absolute(folder)?, rehearsed.question.case.input);
            let (main, solution, command) = (project.main, project.solution, project.command);
            Ok(Emitted { folder, input, main, solution, command })
        })
    }

    fn rehearse<T>(
        &self,
        solution: &Solution,
        how: &CheckOptions,
        then: impl FnOnce(Rehearsed, Call) -> Result<T>,
    ) -> Outcome<T> {
        let (kata, source) = (self.catalog().find(&solution.kata)?, how.read(&solution.file)?);
        let (input, _) = chosen_input(&kata, how, || self.smallest_failure(&kata, &source))?;
        let toolchains = self.toolchains()?;
        let (question, chosen) = guarded(|| {
            let oracle = Oracle::new(&kata, &toolchains);
            Ok((Question::one(&oracle, &input)?, run::chosen(&oracle, &source, &input)?))
        })?;
        let call = match chosen {
            Ok(chosen) => Call::new(&kata.spec.signature, &input, chosen),
            Err(not_run) => return Ok(Err(not_run)),
        };
        then(Rehearsed { kata, source, toolchains, question }, call).map(Ok)
    }
}
