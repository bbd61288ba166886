//! attempts.toml: what this machine knows of work that is not yet a review.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use super::document::{self, Flaw};
use super::{Lock, Store, atomic};

const VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// Blocks whose lesson has been shown.
    pub lessons_seen: BTreeSet<String>,
    /// In the order in which they were last opened.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Attempt>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<String, Marks>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub last_record: BTreeMap<String, LastRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub kata: String,
    pub language: String,
    pub file: PathBuf,
    /// The hash of the starter, by which an untouched draft is known.
    pub starter: String,
    pub started: Timestamp,
    #[serde(default)]
    pub seconds_paused: i64,
    pub paused: Option<Timestamp>,
}

/// What counts against a kata's next review: for as long as its attempt is open, else for `day`.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub day: Date,
    pub hints: u32,
    /// A worked table counts as a hint, but does not use up one of the kata's own.
    pub explained: bool,
    pub failed_checks: u32,
    pub revealed: bool,
}

/// How the last review made here relates to the dates of files.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct LastRecord {
    pub at: Timestamp,
    pub system_time: Timestamp,
    /// When the last file that counted was written.
    pub file_written: Option<Timestamp>,
}

impl Attempts {
    pub fn of(&self, kata: &str) -> Option<&Attempt> {
        self.open.iter().find(|attempt| attempt.kata == kata)
    }

    pub fn take(&mut self, kata: &str) -> Option<Attempt> {
        let index = self.open.iter().position(|attempt| attempt.kata == kata)?;
        Some(self.open.remove(index))
    }
}

impl Store {
    fn attempts_path(&self) -> PathBuf {
        self.home.join("attempts.toml")
    }

    pub fn attempts(&self) -> Result<Attempts> {
        let path = self.attempts_path();
        let Some(text) = document::read_if_present(&path)? else {
            return Ok(Attempts::default());
        };
        let advice = "Or delete the file: that closes open attempts, and keeps drafts and reviews.";
        parse(&text).map_err(|flaw| flaw.in_file(&path, &text, advice))
    }

    pub fn save_attempts(&self, _: &Lock, attempts: &Attempts) -> Result<()> {
        let text = format!("version = {VERSION}\n{}", toml::to_string(attempts)?);
        atomic::write(&self.attempts_path(), text)
    }
}

fn parse(text: &str) -> Result<Attempts, Flaw> {
    let table = DeTable::parse(text)?;
    document::check_version(table.get_ref(), VERSION)?;
    Ok(Attempts::deserialize(toml::de::Deserializer::from(table))?)
}
