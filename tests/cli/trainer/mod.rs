//! The trainer, as someone who practises meets it.

mod accidents;
mod attempts;
mod blocks;
mod config;
mod drills;
mod history;
mod own_files;
mod personal;
mod plan;
mod queue;
#[cfg(unix)]
mod session;
mod storage;
mod teaching;

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Sandbox};

const NIM: &str = "def canWinNim(n):\n    return n & 3 != 0\n";
const WRONG_NIM: &str = "def canWinNim(n):\n    return n != 4\n";

/// A sandbox with a clock, whose user writes Python.
struct Learner {
    sandbox: Sandbox,
    now: RefCell<String>,
}

impl Learner {
    fn new() -> Self {
        let learner = Self { sandbox: Sandbox::new(), now: RefCell::default() };
        learner.at("2027-01-01T09:00:00Z").configure("");
        learner
    }

    fn at(&self, now: &str) -> &Self {
        self.now.replace(now.to_owned());
        self
    }

    /// Moves to 09:00 on a day of January 2027.
    fn on(&self, day: u8) -> &Self {
        self.at(&format!("2027-01-{day:02}T09:00:00Z"))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.sandbox.home().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        self.sandbox.write(self.file(name), content);
    }

    fn configure(&self, settings: &str) {
        self.put("config.toml", format!("language = \"python\"\n{settings}"));
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.sandbox.command(&line.split_whitespace().collect::<Vec<_>>());
        command.env("KATA_NOW", &*self.now.borrow());
        command
    }

    fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    #[track_caller]
    fn ok(&self, line: &str) -> Run {
        self.run(line).exits(0)
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        self.ok(&format!("{line} --json")).json()
    }

    #[track_caller]
    fn start(&self, kata: &str) -> PathBuf {
        self.json(&format!("start {kata}"))["file"].as_str().unwrap().into()
    }

    /// Saves the draft of nim and checks it.
    fn submit(&self, source: &str) -> Run {
        self.put("workspace/nim.py", source);
        self.run("check")
    }

    #[track_caller]
    fn grades(&self, kata: &str) -> Vec<String> {
        column(&self.json(&format!("stats {kata}"))["reviews"], "grade")
    }

    #[track_caller]
    fn due(&self) -> Vec<String> {
        column(&self.json("due")["due"], "kata")
    }
}

#[track_caller]
fn column(rows: &Value, key: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_fits(screen: &str) {
    for line in screen.lines() {
        assert!(line.chars().count() <= 80, "wider than 80 columns: {line}");
    }
}

/// The same command, run through `program` with `lead` before its arguments.
#[cfg(unix)]
fn through(command: &Command, program: impl AsRef<std::ffi::OsStr>, lead: &[&str]) -> Command {
    let mut new = Command::new(program);
    new.args(lead).args(command.get_args()).current_dir(command.get_current_dir().unwrap());
    new.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    new
}
