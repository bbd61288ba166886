//! One running solution, and the host's side of the protocol in docs/architecture.md.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;

use super::Program;
use crate::process::{Event, Limit, Limits, Printed, Supervised};
use crate::spec::Verdict;
use crate::value::{Value, input_text};

#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
}

pub enum Reply {
    /// `time` is the call's alone, by the wall clock.
    Answer {
        value: Value,
        time: Duration,
    },
    Fault(Fault),
}

/// Starting a runtime and filling a table at the top level take no less where a case has little time.
const LEAST_LOADING_TIME: Duration = Duration::from_secs(3);

pub struct Session {
    process: Supervised,
    is_loaded: bool,
    is_over: bool,
    /// What a crash left, when it had to be read to explain the crash.
    last_words: Option<Printed>,
}

impl Session {
    pub(super) fn new(process: Supervised) -> Self {
        Self { process, is_loaded: false, is_over: false, last_words: None }
    }

    /// Waits for the solution's top level to have run. Call it before sending inputs.
    pub fn load(&mut self, program: &Program, limits: &Limits) -> Result<Option<Fault>> {
        if self.is_loaded {
            return Ok(None);
        }
        let limits = &Limits { cpu: limits.cpu.max(LEAST_LOADING_TIME), ..*limits };
        let event = self.process.next_event(limits)?;
        if matches!(&event, Event::Line(line) if line == "ready") {
            self.is_loaded = true;
            self.take_printed();
            return Ok(None);
        }
        let reply = self.reply(program, event, limits);
        self.is_over = true;
        Ok(Some(match reply {
            Reply::Fault(fault) => fault,
            Reply::Answer { .. } => program.fault(Verdict::RuntimeError, TAMPERED),
        }))
    }

    pub fn send(&mut self, program: &Program, input: &[Value]) {
        self.process.send(&match &program.signature.decoy {
            Some(decoy) => input_text(&[input, std::slice::from_ref(decoy)].concat()),
            None => input_text(input),
        });
    }

    /// The reply of the earliest input that has none yet.
    pub fn receive(&mut self, program: &Program, limits: &Limits) -> Result<Reply> {
        let event = self.process.next_event(limits)?;
        Ok(self.reply(program, event, limits))
    }

    /// Loads if need be, and runs one input.
    pub fn call(&mut self, program: &Program, input: &[Value], limits: &Limits) -> Result<Reply> {
        if let Some(fault) = self.load(program, limits)? {
            return Ok(Reply::Fault(fault));
        }
        self.take_printed();
        self.send(program, input);
        self.receive(program, limits)
    }

    /// Whether it can take no more inputs.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn take_printed(&mut self) -> Printed {
        self.last_words.take().unwrap_or_else(|| self.process.take_printed())
    }

    pub fn cpu_time(&self) -> Duration {
        self.process.cpu_time()
    }

    fn reply(&mut self, program: &Program, event: Event, limits: &Limits) -> Reply {
        self.is_over = !matches!(event, Event::Line(_));
        let (verdict, words) = match event {
            Event::Line(line) => return record(program, &line),
            Event::Exceeded(limit) => exceeded(limit, limits),
            Event::Ended(status) => {
                let printed = self.last_words.insert(self.process.take_printed());
                let explained =
                    program.language.explain_crash(printed).filter(|_| !status.success());
                let starts =
                    program.language.crash_dump_starts().iter().filter(|_| explained.is_some());
                if let Some(dump) = starts.filter_map(|start| printed.stderr.find(start)).min() {
                    printed.stderr.truncate(dump);
                }
                explained.unwrap_or_else(|| (Verdict::RuntimeError, ended(status)))
            }
        };
        Reply::Fault(program.fault(verdict, &words))
    }
}

const TAMPERED: &str = "the solution wrote to descriptor 3, which carries its results";

fn record(program: &Program, line: &str) -> Reply {
    let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
    let fault = |verdict, words: &str| Reply::Fault(program.fault(verdict, words));
    if let Some((time, text)) = rest.split_once(' ').filter(|_| kind == "ok") {
        let time = Duration::from_nanos(time.parse().unwrap_or(0));
        return match text.parse() {
            Ok(value) => Reply::Answer { value, time },
            Err(why) => fault(
                Verdict::WrongAnswer,
                &format!("returned {text:.80}, which is no value: {why}"),
            ),
        };
    }
    match (kind, rest.parse()) {
        ("bad", Ok(Value::Str(words))) => fault(Verdict::WrongAnswer, &words),
        ("error", Ok(Value::Str(words))) => fault(Verdict::RuntimeError, &words),
        ("memory", Ok(Value::Str(words))) => fault(Verdict::MemoryLimit, &words),
        ("compile", Ok(Value::Str(words))) => fault(Verdict::CompileError, &words),
        ("entry", Ok(Value::Str(why))) => Reply::Fault(program.entry_fault(&why)),
        _ => fault(Verdict::RuntimeError, TAMPERED),
    }
}

fn exceeded(limit: Limit, limits: &Limits) -> (Verdict, String) {
    match limit {
        Limit::Cpu => {
            (Verdict::TimeLimit, format!("still running after {} s", limits.cpu.as_secs_f32()))
        }
        Limit::Idle => {
            (Verdict::TimeLimit, format!("asleep or waiting for {} s", limits.idle.as_secs_f32()))
        }
        Limit::Memory => {
            (Verdict::MemoryLimit, format!("used more than {} MB", limits.memory_bytes >> 20))
        }
        Limit::Output => (
            Verdict::OutputLimit,
            "printed or returned far too much; look for a print in a loop".into(),
        ),
    }
}

fn ended(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(code), _) => format!("exited with status {code} instead of returning an answer"),
        (_, Some("SIGSEGV")) => "crashed with SIGSEGV: a bad pointer, or endless recursion".into(),
        (_, signal) => format!("crashed with {}", signal.unwrap_or("a signal")),
    }
}
