//! How a language's build ends.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::entry::{Chosen, Misfit};
use super::place::Diagnostic;
use super::rewrite::Code;
use crate::error::{Error, Kind};
use crate::process::{Allowed, Cancel, Limit, Supervised};

/// The file that a compiler makes of a solution.
pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// The most that is kept of what a solution prints.
const PRINTED_BYTES: usize = 64 << 10;
/// Each is empty unless it is asked for, whatever kata's own environment says.
const SWITCHES: [&str; 3] = ["KATA_TRACE", "KATA_UNBUFFERED", "KATA_STANDBY"];

pub type Build = Result<Launch, Refusal>;

#[derive(Default)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// A debugger's command line, which is run instead and starts the program.
    pub debugger: Option<(PathBuf, Vec<OsString>)>,
    /// The one TCP port that it may use, for a debugger within it.
    pub port: Option<u16>,
    /// What it calls, if that was chosen before the build.
    pub chosen: Vec<Chosen>,
    /// What was built, which the places in its errors refer to.
    pub code: Code,
    /// The first line for a runtime that waits for it before it touches the solution.
    pub plan: Option<String>,
}

impl Launch {
    /// With these of the `SWITCHES` on.
    pub fn spawn(&self, folder: &Path, on: &[&str], cancel: &Cancel) -> Result<Supervised> {
        let Self { program, arguments, environment, debugger, port, .. } = self;
        let (program, arguments) =
            debugger.as_ref().map_or((program, arguments), |it| (&it.0, &it.1));
        let mut command = Command::new(program);
        command.envs(SWITCHES.map(|name| (name, if on.contains(&name) { "1" } else { "" })));
        command.args(arguments).envs(environment.iter().cloned());
        let allowed = Allowed { folder, port: *port };
        Supervised::spawn(command, Some(allowed), PRINTED_BYTES, cancel).map_err(blame_toolchain)
    }

    pub fn starts_as(&self, other: &Self) -> bool {
        (&self.program, &self.arguments, &self.environment)
            == (&other.program, &other.arguments, &other.environment)
    }
}

/// What is wrong with a solution that does not build.
pub enum Refusal {
    /// The compiler's words, and each error in them that has a place.
    Errors(String, Vec<Diagnostic>),
    Entry(Misfit),
}

impl Refusal {
    /// A source can make a compiler work without end, but not sleep.
    pub fn at(limit: Limit) -> Option<Self> {
        let words = "compiling took too long or too much memory";
        (limit != Limit::Idle).then(|| Self::Errors(words.into(), Vec::new()))
    }

    /// The entry was chosen, but the compiler would not call it.
    pub fn uncallable(complaint: &str) -> Self {
        Self::Entry(Misfit::Because(format!("it cannot be called ({complaint})")))
    }
}

/// For an error in running a tool or a runtime, whatever its cause, unless it was cancelled.
pub fn blame_toolchain(error: anyhow::Error) -> anyhow::Error {
    let error = Error::from(error);
    let kind = if error.kind == Kind::Cancelled { error.kind } else { Kind::Toolchain };
    Error { kind, ..error }.into()
}
