//! How a language's build ends.

use std::ffi::OsString;
use std::path::PathBuf;

use super::entry::{Chosen, Misfit};
use super::place::Diagnostic;
use super::rewrite::Code;

/// The file that a compiler makes of a solution.
pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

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
}

/// What is wrong with a solution that does not build.
pub enum Refusal {
    /// The compiler's words, and each error in them that has a place.
    Errors(String, Vec<Diagnostic>),
    Entry(Misfit),
}

impl Refusal {
    /// The entry was chosen, but the compiler would not call it.
    pub fn uncallable(complaint: &str) -> Self {
        Self::Entry(Misfit::Because(format!("it cannot be called ({complaint})")))
    }
}
