//! The user's editor.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::process::words;
use crate::ui::note;
use crate::ui::terminal::{harmless, is_interactive};

/// The command line in `$VISUAL` or `$EDITOR`.
pub struct Editor(String);

impl Editor {
    /// None unless someone is at the terminal to use it.
    pub fn from_environment() -> Option<Self> {
        let lines = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok());
        lines.filter(|_| is_interactive()).find(|line| !line.trim().is_empty()).map(Self)
    }

    /// Waits for the editor to end. One that cannot start costs a warning, not the attempt.
    pub fn open(&self, file: &Path) {
        let words = words::split(&self.0).unwrap_or_default();
        let problem = match words.split_first() {
            None => "its quotes do not match".to_owned(),
            Some((program, args)) => {
                // `Command` alone would not find VS Code's `code.cmd`.
                let program = which::which(program).unwrap_or_else(|_| program.into());
                match Command::new(program).args(args).arg(file).status() {
                    Ok(_) => return,
                    Err(error) => error.to_string(),
                }
            }
        };
        note!(
            "warning: cannot run the editor `{}`: {problem}\n\
             Open the file yourself, or correct VISUAL or EDITOR.",
            harmless(&self.0)
        );
    }
}
