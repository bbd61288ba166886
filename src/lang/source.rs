//! A solution's text, and the part of it that editor plug-ins would submit.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::scan::Dialect;
use super::superseded::last_definitions;
use super::{ALL, Language, by_path};
use crate::text::{self, MEGABYTE};

#[derive(Clone)]
pub struct Source {
    /// What messages call it: its path as the user gave it.
    pub name: String,
    pub text: String,
    pub language: &'static dyn Language,
}

/// A source, split at its `@lc code=` markers.
pub struct Marked {
    /// The text with the lines outside the markers blanked, so that line numbers hold.
    pub code: String,
    pub outside: String,
}

impl Marked {
    pub fn with_last_definitions(self, dialect: Dialect) -> Self {
        Self { code: last_definitions(&self.code, dialect), ..self }
    }
}

impl Source {
    /// The extension picks the language unless one is given.
    pub fn read(path: &Path, language: Option<&'static dyn Language>) -> Result<Self> {
        let text = text::read(path, MEGABYTE)?;
        let name = path.display().to_string();
        let language = language.or(by_path(path)).ok_or_else(|| {
            let known: Vec<String> =
                ALL.iter().map(|known| format!(".{}", known.extension())).collect();
            anyhow!(
                "{name} has an unknown extension; use one of {}, or add --lang",
                known.join(" ")
            )
        })?;
        Ok(Self { name, text, language })
    }

    /// Without a pair of markers, everything is code.
    pub fn marked(&self) -> Marked {
        let lines: Vec<&str> = self.text.lines().collect();
        let marker = |line: &&str, word: &str| {
            line.trim_start()
                .trim_start_matches(['/', '#', ' '])
                .strip_prefix("@lc code=")
                .is_some_and(|rest| rest.trim() == word)
        };
        let start = lines.iter().position(|line| marker(line, "start") || marker(line, "begin"));
        let end = lines.iter().rposition(|line| marker(line, "end"));
        let Some((start, end)) = start.zip(end).filter(|(start, end)| start < end) else {
            return Marked { code: self.text.clone(), outside: String::new() };
        };
        let code = "\n".repeat(start) + &lines[start..=end].join("\n") + "\n";
        Marked { code, outside: [&lines[..start], &lines[end + 1..]].concat().join("\n") }
    }
}
