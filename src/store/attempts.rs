//! attempts.toml: what this machine knows of work that is not yet a review.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Store;
use super::local::LocalFile;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// Blocks whose lesson has been shown.
    pub lessons_seen: BTreeSet<String>,
    /// Whether the first run's questions have been asked.
    pub welcomed: bool,
    pub interview: Option<Interview>,
    /// The kata that was passed or closed last, until work on another goes on.
    pub just_finished: Option<Finished>,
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
    /// When it was last gone on with, if not at `started`.
    pub resumed: Option<Timestamp>,
    /// For its further cases, so that no slip passes on every attempt.
    pub seed: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub kata: String,
    pub day: Date,
}

/// A mock interview that is under way.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Interview {
    pub started: Timestamp,
    pub minutes: u32,
    pub language: String,
    pub questions: Vec<InterviewQuestion>,
    /// As an attempt's.
    pub seed: Option<u32>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InterviewQuestion {
    pub kata: String,
    pub approach: String,
    pub complexity: String,
    /// The draft, which is written once the approach has been given.
    pub file: Option<PathBuf>,
    pub submissions: u32,
    pub solved: bool,
    /// How long it took, once it is over.
    pub seconds: Option<u32>,
}

impl Interview {
    /// The index of the question in hand.
    pub fn current(&self) -> Option<usize> {
        self.questions.iter().position(|question| question.seconds.is_none())
    }
}

/// What counts against a kata's next review: for as long as its attempt is open, else for `day`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub day: Date,
    pub hints: u32,
    /// A worked table counts as a hint, but does not use up one of the kata's own.
    pub explained: bool,
    /// So does the lesson of the kata's block.
    pub lesson: bool,
    pub last_hint: bool,
    pub failed_checks: u32,
    /// The hashes of the inputs that were failed, since a save counts each only once.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub failed_inputs: BTreeSet<String>,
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

    /// In an attempt, or in the interview.
    pub fn is_working_on(&self, kata: &str) -> bool {
        let mut questions = self.interview.iter().flat_map(|interview| &interview.questions);
        self.of(kata).is_some() || questions.any(|it| it.kata == kata && it.seconds.is_none())
    }

    /// Those of other days, unless their attempt is still open.
    pub fn drop_spent_marks(&mut self, today: Date) {
        let mut marks = std::mem::take(&mut self.marks);
        marks.retain(|kata, marks| marks.day == today || self.is_working_on(kata));
        self.marks = marks;
    }

    /// The one that was opened last, of a kata that still exists.
    pub fn latest(self, exists: impl Fn(&str) -> bool) -> Option<Attempt> {
        self.open.into_iter().rfind(|attempt| exists(&attempt.kata))
    }

    pub fn take(&mut self, kata: &str) -> Option<Attempt> {
        let index = self.open.iter().position(|attempt| attempt.kata == kata)?;
        Some(self.open.remove(index))
    }
}

impl LocalFile for Attempts {
    const NAME: &str = "attempts.toml";
    const ADVICE: &str =
        "Or delete the file: that closes open attempts, and keeps drafts and reviews.";
}

impl Store {
    pub fn attempts(&self) -> Result<Attempts> {
        self.load()
    }
}
