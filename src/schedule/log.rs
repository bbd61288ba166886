//! What the history holds of a kata beside its reviews: dated rows, of which the latest counts.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::after;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dated<T> {
    pub at: Timestamp,
    pub row: T,
}

pub trait Row: Clone + Ord {
    /// Drops rows that are not worth keeping. To leave merging free of order, whether a row goes
    /// may depend only on later rows.
    fn prune(_rows: &mut BTreeSet<Dated<Self>>) {}
}

/// An empty one says that the note was removed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suspension {
    pub suspended: bool,
}

/// An input that the user has failed, as the JSON list of its arguments.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FailedInput {
    pub input: String,
}

/// An input that the user wants tried by every check, or no longer does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedInput {
    pub input: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// One kata's part in a mock interview. The parts of an interview share their date.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MockResult {
    /// Which question it was, from 1.
    pub position: u32,
    /// The time allowed for the whole interview.
    pub minutes: u32,
    pub solved: bool,
    pub seconds: u32,
    pub submissions: u32,
    /// What the user said before writing.
    #[serde(default)]
    pub approach: String,
    #[serde(default)]
    pub complexity: String,
}

impl Row for Note {}
impl Row for Suspension {}
impl Row for SavedInput {}
impl Row for MockResult {}

pub const FAILED_INPUTS_KEPT: usize = 32;

impl Row for FailedInput {
    fn prune(rows: &mut BTreeSet<Dated<Self>>) {
        let mut seen = BTreeSet::new();
        let latest_first = std::mem::take(rows).into_iter().rev();
        let distinct = latest_first.filter(|dated| seen.insert(dated.row.clone()));
        rows.extend(distinct.take(FAILED_INPUTS_KEPT));
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log<T> {
    katas: BTreeMap<String, BTreeSet<Dated<T>>>,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { katas: BTreeMap::new() }
    }
}

impl<T: Row> Log<T> {
    pub fn all(&self) -> impl Iterator<Item = (&str, &BTreeSet<Dated<T>>)> {
        self.katas.iter().map(|(kata, rows)| (kata.as_str(), rows))
    }

    pub fn latest_first(&self, kata: &str) -> impl Iterator<Item = &T> + use<'_, T> {
        self.katas.get(kata).into_iter().flatten().rev().map(|dated| &dated.row)
    }

    /// The date that makes a row the kata's latest, whatever the clock says.
    pub fn time_for_next(&self, kata: &str, now: Timestamp) -> Timestamp {
        after(self.katas.get(kata).and_then(BTreeSet::last).map(|dated| dated.at), now)
    }

    pub fn add(&mut self, kata: &str, now: Timestamp, row: T) {
        self.add_at(kata, self.time_for_next(kata, now), row);
    }

    pub fn add_at(&mut self, kata: &str, at: Timestamp, row: T) {
        self.extend(kata, [Dated { at, row }]);
    }

    pub(super) fn rename(&mut self, from: &str, to: &str) {
        let rows = self.katas.remove(from).unwrap_or_default();
        self.extend(to, rows);
    }

    pub fn extend(&mut self, kata: &str, more: impl IntoIterator<Item = Dated<T>>) {
        let mut rows = self.katas.remove(kata).unwrap_or_default();
        rows.extend(more);
        T::prune(&mut rows);
        if !rows.is_empty() {
            self.katas.insert(kata.to_owned(), rows);
        }
    }

    /// Returns how many rows were new.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let merge_kata = |(kata, rows): (String, BTreeSet<Dated<T>>)| {
            let known = self.katas.get(&kata).cloned().unwrap_or_default();
            self.extend(&kata, rows);
            self.katas[&kata].difference(&known).count()
        };
        other.katas.into_iter().map(merge_kata).sum()
    }
}
