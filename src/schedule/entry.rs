//! One line of the review history.

use jiff::Timestamp;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Evidence, Grade};

/// Within a kata, `day` and `at` identify an entry.
// `note` and `undone` come last, so that uniting two versions of an entry keeps its rank.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub day: Date,
    pub at: Timestamp,
    pub grade: Grade,
    pub kind: ReviewKind,
    pub by_hand: bool,
    pub language: Option<String>,
    pub evidence: Evidence,
    /// The tool that an imported solve came from.
    pub source: Option<String>,
    /// An imported solve of unknown date. `day` is then that of the import.
    pub undated: bool,
    pub note: Option<String>,
    pub undone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ReviewKind {
    /// Written from a blank file.
    Write,
    /// The approach was said, and graded by the user.
    Card,
    /// Written in a mock interview.
    Mock,
    /// Solved elsewhere.
    Import,
}

/// What tells an entry from every other, in any copy of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId {
    pub kata: String,
    pub day: Date,
    pub at: Timestamp,
}

impl ReviewKind {
    pub const ALL: [Self; 4] = [Self::Write, Self::Card, Self::Mock, Self::Import];

    pub fn is_writing(self) -> bool {
        matches!(self, Self::Write | Self::Mock)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Write => "write",
            Self::Card => "card",
            Self::Mock => "mock",
            Self::Import => "import",
        }
    }
}

impl Entry {
    pub fn new(day: Date, at: Timestamp, grade: Grade) -> Self {
        Self {
            day,
            at,
            grade,
            kind: ReviewKind::Write,
            by_hand: false,
            language: None,
            evidence: Evidence::default(),
            source: None,
            undated: false,
            note: None,
            undone: false,
        }
    }

    pub fn id(&self, kata: &str) -> EntryId {
        EntryId { kata: kata.to_owned(), day: self.day, at: self.at }
    }

    /// `at` without the milliseconds that only keep entries apart.
    pub fn at_whole_second(&self) -> Timestamp {
        whole_second(self.at)
    }
}

pub fn whole_second(moment: Timestamp) -> Timestamp {
    Timestamp::from_second(moment.as_second()).unwrap_or(moment)
}

/// `now`, or a millisecond after `rival` if a clock has stood still or stepped back.
pub(super) fn after(rival: Option<Timestamp>, now: Timestamp) -> Timestamp {
    let now = whole_second(now);
    rival.filter(|&rival| rival >= now).map_or(now, |rival| {
        rival.checked_add(jiff::SignedDuration::from_millis(1)).unwrap_or(rival)
    })
}
