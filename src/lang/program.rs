//! A built solution, and its faults in the user's terms.

use std::sync::Mutex;

use anyhow::Result;

use super::entry::{Chosen, Misfit};
use super::launch::{Launch, Refusal};
use super::place::Diagnostic;
use super::rewrite::Code;
use super::scan::is_word_char;
use super::standby::Waiting;
use super::trace::Trace;
use super::{Job, Language, Profile};
use crate::process::{Cancel, Scratch, Supervised};
use crate::spec::{Signature, Verdict};

/// How many items of a container, and nodes of a variable, a trace lists.
const TRACED_ITEMS: &str = "100";

const FENCE: &str =
    "this line is a Markdown fence, and no code; delete the lines that start with ```";

/// What a solution did wrong, other than to give a wrong value.
#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
    pub diagnostics: Vec<Diagnostic>,
}

impl Fault {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), diagnostics: Vec::new() }
    }
}

/// It can be started any number of times.
pub struct Program {
    pub language: &'static dyn Language,
    pub(super) signature: Signature,
    source_name: String,
    launch: Launch,
    /// A runtime that was started before the build, for the first run.
    early: Mutex<Option<Supervised>>,
    scratch: Scratch,
    cancel: Cancel,
}

impl Program {
    /// The inner error is the solution's fault; the outer one is not.
    pub fn build(job: &Job) -> Result<Result<Self, Fault>> {
        Self::build_for(job, None)
    }

    /// Starts the runtime, if the language has one. It must be this thread that runs the program.
    pub fn start_runtime(job: &Job) -> Result<Option<Waiting>> {
        let runtime = job.source.language.runtime(job.toolchains)?;
        runtime.map(|launch| job.toolchains.waiting_for(launch)).transpose()
    }

    /// As [`Self::build`], for what [`Self::start_runtime`] gave.
    pub fn build_for(job: &Job, runtime: Option<Waiting>) -> Result<Result<Self, Fault>> {
        let language = job.source.language;
        // On an error, the process must end before its folder is removed.
        let (scratch, early) = match runtime {
            Some(Waiting { process, scratch, .. }) => (scratch, Mutex::new(Some(process))),
            None => (job.toolchains.scratch()?, Mutex::default()),
        };
        let built = match job.code().markdown_fence(language.dialect()) {
            Some(fence) => {
                let words = format!("{}:{fence}: {FENCE}", language.built_as());
                Err(Refusal::Errors(words, vec![fence.saying(FENCE)]))
            }
            None => language.build(job, scratch.path())?,
        };
        let (mut launch, refusal) = match built {
            Ok(launch) => (launch, None),
            Err(refusal) => (Launch { code: job.code(), ..Launch::default() }, Some(refusal)),
        };
        if job.profile == Profile::Traced {
            launch.environment.push(("KATA_TRACE", TRACED_ITEMS.into()));
        }
        let (signature, source_name) = (job.signature.clone(), job.source.name.clone());
        let cancel = job.toolchains.cancel.clone();
        let program = Self { language, signature, source_name, launch, early, scratch, cancel };
        Ok(match refusal {
            None => Ok(program),
            Some(Refusal::Entry(misfit)) => Err(program.entry_fault(&misfit)),
            Some(Refusal::Errors(words, diagnostics)) => {
                Err(program.fault(Verdict::CompileError, &words, diagnostics))
            }
        })
    }

    pub(super) fn spawn(&self, is_unbuffered: bool) -> Result<Supervised> {
        let switches = if is_unbuffered { &["KATA_UNBUFFERED"][..] } else { &[] };
        let mut process = match self.early.lock().ok().and_then(|mut early| early.take()) {
            Some(early) if !is_unbuffered => early,
            _ => self.launch.spawn(self.scratch.path(), switches, &self.cancel)?,
        };
        self.launch.plan.iter().for_each(|plan| process.send(plan));
        Ok(process)
    }

    /// What it calls, where that is known without running it.
    pub(super) fn chosen(&self) -> &[Chosen] {
        &self.launch.chosen
    }

    fn fault(&self, verdict: Verdict, words: &str, mut diagnostics: Vec<Diagnostic>) -> Fault {
        let built_as = self.language.built_as();
        let renamed = |words: &str| words.trim_end().replace(&built_as, &self.source_name);
        diagnostics.iter_mut().for_each(|it| it.message = renamed(&it.message));
        Fault { verdict, message: renamed(words), diagnostics }
    }

    pub(super) fn traced_fault(&self, verdict: Verdict, mut trace: Trace) -> Fault {
        let Launch { program, code, .. } = &self.launch;
        trace.look_up_addresses(program, &self.language.built_as());
        let diagnostic = trace.innermost(code).map(|position| position.saying(&trace.words));
        self.fault(verdict, &self.language.tell_trace(&trace, code), Vec::from_iter(diagnostic))
    }

    pub(super) fn entry_fault(&self, misfit: &Misfit) -> Fault {
        let (why, diagnostic) = match misfit {
            Misfit::NothingFound => ("found nothing to call", None),
            Misfit::Because(why) => (why.as_str(), self.at_the_entry(&self.launch.code, why)),
        };
        let expected = self.language.declaration(&self.signature);
        let words =
            format!("{}: {why}\nThe expected signature is:\n\n{expected}", self.source_name);
        self.fault(Verdict::CompileError, &words, Vec::from_iter(diagnostic))
    }

    /// No tool gives a place for an entry that does not fit, so it is where its name first stands.
    fn at_the_entry(&self, code: &Code, why: &str) -> Option<Diagnostic> {
        let text = code.text();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*', '#']));
        let mut words = lines.flat_map(|line| line.split(|c| !is_word_char(c)));
        let name = words.find(|word| self.signature.entry.is_called(word))?;
        Some(code.position(name.as_ptr().addr() - text.as_ptr().addr()).saying(why))
    }
}
