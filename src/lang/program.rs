//! A built solution, ready to be started any number of times.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{Fault, Job, Language, SOLUTION_STEM, Session};
use crate::process::{Cancel, Scratch, Supervised};
use crate::spec::{Signature, Verdict};

/// The most that is kept of what a solution prints.
const PRINTED_BYTES: usize = 64 << 10;

/// How a language's build ended.
pub enum Build {
    Ready(Launch),
    /// The compiler's words.
    Rejected(String),
    /// Nothing has the entry's name, and no one function fits.
    NoEntry,
    /// The entry is there, but cannot be called as the kata needs; the text says why.
    WrongSignature(String),
}

#[derive(Default)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
}

pub struct Program {
    pub language: &'static dyn Language,
    pub(super) signature: Signature,
    source_name: String,
    launch: Launch,
    scratch: Scratch,
    cancel: Cancel,
}

impl Program {
    /// The inner error is the solution's fault; the outer one is not.
    pub fn build(job: &Job) -> Result<Result<Self, Fault>> {
        let language = job.source.language;
        let scratch = job.toolchains.scratch()?;
        let built = language.build(job, scratch.path())?;
        let (signature, source_name) = (job.signature.clone(), job.source.name.clone());
        let mut program = Self {
            language,
            signature,
            source_name,
            launch: Launch::default(),
            scratch,
            cancel: job.toolchains.cancel.clone(),
        };
        Ok(match built {
            Build::Ready(launch) => {
                program.launch = launch;
                Ok(program)
            }
            Build::Rejected(words) => Err(program.fault(Verdict::CompileError, &words)),
            Build::NoEntry => Err(program.entry_fault("")),
            Build::WrongSignature(why) => Err(program.entry_fault(&why)),
        })
    }

    pub fn start(&self) -> Result<Session> {
        let folder = self.scratch.path();
        let mut command = Command::new(&self.launch.program);
        command.args(&self.launch.arguments);
        command.envs(self.launch.environment.iter().cloned());
        Ok(Session::new(Supervised::spawn(command, Some(folder), PRINTED_BYTES, &self.cancel)?))
    }

    pub(super) fn fault(&self, verdict: Verdict, words: &str) -> Fault {
        let built_as = format!("{SOLUTION_STEM}.{}", self.language.extension());
        Fault { verdict, message: words.trim_end().replace(&built_as, &self.source_name) }
    }

    /// `why` is empty when nothing was found.
    pub(super) fn entry_fault(&self, why: &str) -> Fault {
        let why = if why.is_empty() { "found nothing to call" } else { why };
        let expected = self.language.declaration(&self.signature);
        let words =
            format!("{}: {why}\nThe expected signature is:\n\n{expected}", self.source_name);
        self.fault(Verdict::CompileError, &words)
    }
}
