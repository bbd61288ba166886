//! Talking to a running process while holding it to its limits.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::Result;

use super::capture::{Capture, Printed};
use super::interrupt::Deferral;
use super::os::{self, Family, Pipes, Stopwatch};
use super::{Allowed, CHUNK_BYTES, Cancel};
use crate::error::refuse;

/// All but memory count from the last line of results.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Time asleep or blocked. Waiting for a core does not count, so a busy machine fails nobody.
    pub idle: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cpu,
    Idle,
    Memory,
    Output,
}

pub enum Event {
    Line(String),
    Ended(ExitStatus),
    Exceeded(Limit),
}

/// A process that runs out of time after printing this much was stuck printing.
const FLOOD_BYTES: usize = 256 << 10;
const LONGEST_LINE_BYTES: usize = 64 << 20;

pub struct Supervised {
    family: Family,
    pipes: Pipes,
    status: Option<ExitStatus>,
    unsent: VecDeque<u8>,
    lines: VecDeque<String>,
    partial_line: Vec<u8>,
    captures: [Capture; 2],
    buffer: Vec<u8>,
    sampled_at: Stopwatch,
    spent: Spent,
    cancel: Cancel,
    _deferral: Deferral,
}

/// What has been used since the last line.
#[derive(Default)]
struct Spent {
    /// The process's CPU clock at the first sample and at the latest.
    cpu: Option<(Duration, Duration)>,
    idle: Duration,
    output_bytes: usize,
}

impl Supervised {
    /// Keeps the first `room` bytes of stdout and of stderr. With `allowed`, the process is a
    /// solution: it gets the channels, and where possible is confined to that.
    pub fn spawn(
        mut command: Command,
        allowed: Option<Allowed>,
        room: usize,
        cancel: &Cancel,
    ) -> Result<Self> {
        let _deferral = Deferral::new();
        cancel.check()?;
        if let Some(Allowed { folder, .. }) = allowed {
            command.current_dir(folder).envs(os::TEMP_VARIABLES.map(|name| (name, folder)));
        }
        let (family, pipes) = match Family::spawn(&mut command, allowed) {
            Ok(started) => started,
            Err(why) => refuse!(Toolchain, "cannot run {}: {why}", command.get_program().display()),
        };
        Ok(Self {
            family,
            pipes,
            status: None,
            unsent: VecDeque::new(),
            lines: VecDeque::new(),
            partial_line: Vec::new(),
            captures: [Capture::new(room), Capture::new(room)],
            buffer: vec![0; CHUNK_BYTES],
            sampled_at: Stopwatch::start(),
            spent: Spent::default(),
            cancel: cancel.clone(),
            _deferral,
        })
    }

    /// From now on, this cancels it.
    pub fn heed(&mut self, cancel: &Cancel) {
        self.cancel = cancel.clone();
    }

    pub fn is_running(&mut self) -> bool {
        self.status = self.status.or_else(|| self.family.try_wait().ok().flatten());
        self.status.is_none()
    }

    /// Queues a line of input.
    pub fn send(&mut self, line: &str) {
        self.unsent.extend(line.as_bytes());
        self.unsent.push_back(b'\n');
    }

    /// Waits for a line of results, the end of the process, or a broken limit.
    pub fn next_event(&mut self, limits: &Limits) -> Result<Event> {
        loop {
            self.cancel.check()?;
            if let Some(line) = self.lines.pop_front() {
                self.spent = Spent::default();
                return Ok(Event::Line(line));
            }
            if let Some(status) = self.status {
                return Ok(Event::Ended(status));
            }
            self.write_some();
            self.pipes.wait(!self.unsent.is_empty());
            self.read_some();
            if !self.lines.is_empty() {
                continue;
            }
            if let Some(status) = self.family.try_wait()? {
                self.status = Some(status);
                self.read_some();
            } else if let Some(limit) = self.exceeded(limits) {
                self.family.kill();
                return Ok(Event::Exceeded(limit));
            }
        }
    }

    /// What was printed since this was last called.
    pub fn take_printed(&mut self) -> Printed {
        let [stdout, stderr] = self.captures.each_mut().map(Capture::take);
        Printed { stdout, stderr }
    }

    pub fn cpu_time(&self) -> Duration {
        self.family.cpu_time()
    }

    fn write_some(&mut self) {
        let Some(pipe) = self.pipes.inputs.as_mut().filter(|_| !self.unsent.is_empty()) else {
            return;
        };
        match pipe.write(self.unsent.as_slices().0) {
            Ok(count) => drop(self.unsent.drain(..count)),
            Err(error) if is_passing(&error) => {}
            Err(_) => self.pipes.inputs = None,
        }
    }

    /// Results are read first, so that all that was printed before a result arrives with it.
    fn read_some(&mut self) {
        for (index, reader) in self.pipes.readers.iter_mut().enumerate() {
            let Some(pipe) = reader else { continue };
            let bytes = match pipe.read(&mut self.buffer) {
                Err(error) if is_passing(&error) => continue,
                Ok(0) | Err(_) => {
                    *reader = None;
                    continue;
                }
                Ok(count) => &self.buffer[..count],
            };
            if index > 0 {
                self.spent.output_bytes += bytes.len();
                self.captures[index - 1].push(bytes);
                continue;
            }
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                self.partial_line.extend(piece);
                if self.partial_line.pop_if(|byte| *byte == b'\n').is_some() {
                    self.lines.push_back(String::from_utf8_lossy(&self.partial_line).into_owned());
                    self.partial_line.clear();
                }
            }
        }
    }

    fn exceeded(&mut self, limits: &Limits) -> Option<Limit> {
        let spent = &mut self.spent;
        if spent.output_bytes > limits.output_bytes || self.partial_line.len() > LONGEST_LINE_BYTES
        {
            return Some(Limit::Output);
        }
        let elapsed = self.sampled_at.elapsed();
        if elapsed < os::SAMPLE_EVERY {
            return None;
        }
        self.sampled_at = Stopwatch::start();
        let usage = self.family.sample()?;
        let (first, previous) = spent.cpu.unwrap_or((usage.cpu, usage.cpu));
        spent.cpu = Some((first, usage.cpu));
        // A long gap means that kata itself was held up, and saw nothing.
        let elapsed = elapsed.min(10 * os::SAMPLE_EVERY);
        if usage.cpu.saturating_sub(previous) < elapsed / 2 && !self.family.wants_to_run() {
            spent.idle += elapsed;
        }
        let out_of_time =
            |limit| if spent.output_bytes > FLOOD_BYTES { Limit::Output } else { limit };
        if usage.resident_bytes > limits.memory_bytes {
            Some(Limit::Memory)
        } else if usage.cpu.saturating_sub(first) > limits.cpu {
            Some(out_of_time(Limit::Cpu))
        } else {
            (spent.idle > limits.idle).then(|| out_of_time(Limit::Idle))
        }
    }
}

fn is_passing(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
