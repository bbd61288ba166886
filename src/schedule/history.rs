//! The review history: a set of entries that only grows, so that any two copies can be united.
//!
//! A new grade for a day is a new entry, and an undone entry stays with a mark on it. Neither can
//! therefore be reversed by merging an older copy.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::{Evidence, Grade};

/// Within a kata, `day` and `at` identify an entry.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub day: Date,
    pub at: Timestamp,
    pub grade: Grade,
    pub by_hand: bool,
    pub language: Option<String>,
    pub evidence: Evidence,
    pub note: Option<String>,
    pub undone: bool,
}

impl Entry {
    pub fn new(day: Date, at: Timestamp, grade: Grade) -> Self {
        let evidence = Evidence::default();
        Self { day, at, grade, by_hand: false, language: None, evidence, note: None, undone: false }
    }

    /// `at` without the milliseconds that only keep entries apart.
    pub fn at_whole_second(&self) -> Timestamp {
        Timestamp::from_second(self.at.as_second()).unwrap_or(self.at)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Each kata's entries, sorted.
    katas: BTreeMap<String, Vec<Entry>>,
}

/// What a merge did to the reviews that count.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct MergeSummary {
    pub added: usize,
    pub regraded: usize,
    pub undone: usize,
}

impl History {
    pub fn entries(&self) -> impl Iterator<Item = (&str, &[Entry])> {
        self.katas.iter().map(|(kata, entries)| (kata.as_str(), entries.as_slice()))
    }

    /// The reviews that count, one a day, oldest first.
    pub fn reviews(&self, kata: &str) -> impl DoubleEndedIterator<Item = &Entry> + use<'_> {
        let entries = self.katas.get(kata).map_or(&[][..], Vec::as_slice);
        entries.chunk_by(|a, b| a.day == b.day).filter_map(review_of_the_day)
    }

    pub fn all_reviews(&self) -> impl Iterator<Item = (&str, &Entry)> {
        let of_kata = |kata| self.reviews(kata).map(move |review| (kata, review));
        self.katas.keys().map(String::as_str).flat_map(of_kata)
    }

    pub fn review_on(&self, kata: &str, day: Date) -> Option<&Entry> {
        self.reviews(kata).rfind(|review| review.day == day)
    }

    /// Adds entries in any order. Two versions of one entry become one, whichever came first.
    pub fn extend(&mut self, kata: &str, more: Vec<Entry>) {
        if more.is_empty() {
            return;
        }
        let entries = self.katas.entry(kata.to_owned()).or_default();
        entries.extend(more);
        entries.sort();
        entries.dedup_by(|other, kept| {
            let is_same = (other.day, other.at) == (kept.day, kept.at);
            if is_same {
                kept.undone |= other.undone;
                kept.note = kept.note.take().max(other.note.take());
            }
            is_same
        });
    }

    /// Adds a new entry, a millisecond after any that it must be told from or must overrule.
    pub fn record(&mut self, kata: &str, mut entry: Entry) {
        entry.at = entry.at_whole_second();
        let rivals = self.entries().flat_map(|(id, entries)| {
            let entry = &entry;
            entries.iter().filter(move |other| {
                other.at.as_second() == entry.at.as_second() || id == kata && other.day == entry.day
            })
        });
        if let Some(latest) = rivals.map(|other| other.at).max().filter(|&at| at >= entry.at) {
            entry.at = latest.checked_add(SignedDuration::from_millis(1)).unwrap_or(latest);
        }
        self.extend(kata, vec![entry]);
    }

    /// Takes back the review that was recorded or regraded last, and returns it.
    pub fn undo(&mut self) -> Option<(String, Entry)> {
        let (kata, last) = (self.entries())
            .flat_map(|(kata, entries)| entries.iter().map(move |entry| (kata, entry)))
            .filter(|(_, entry)| !entry.undone)
            .max_by_key(|(_, entry)| entry.at)?;
        let (kata, review) = (kata.to_owned(), self.review_on(kata, last.day)?.clone());
        for entry in self.katas.get_mut(&kata)? {
            entry.undone |= entry.day == review.day;
        }
        Some((kata, review))
    }

    pub fn merge(&mut self, other: History) -> MergeSummary {
        let before = self.grades();
        for (kata, entries) in other.katas {
            self.extend(&kata, entries);
        }
        let after = self.grades();
        let mut summary = MergeSummary::default();
        for review in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
            match (before.get(review), after.get(review)) {
                (None, _) => summary.added += 1,
                (_, None) => summary.undone += 1,
                (old, new) => summary.regraded += usize::from(old != new),
            }
        }
        summary
    }

    fn grades(&self) -> BTreeMap<(String, Date), Grade> {
        let graded = |(kata, review): (&str, &Entry)| ((kata.into(), review.day), review.grade);
        self.all_reviews().map(graded).collect()
    }
}

/// The user's last word, else the first recall of the day: a second one proves little.
fn review_of_the_day(entries: &[Entry]) -> Option<&Entry> {
    let mut standing = entries.iter().filter(|entry| !entry.undone);
    standing.clone().rfind(|entry| entry.by_hand).or_else(|| standing.next())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn entry(day: i8, second: i64, grade: Grade, by_hand: bool) -> Entry {
        let at = Timestamp::from_second(i64::from(day) * 86_400 + second).unwrap();
        Entry { by_hand, ..Entry::new(date(1970, 1, day), at, grade) }
    }

    fn grades(history: &History, kata: &str) -> Vec<Grade> {
        history.reviews(kata).map(|review| review.grade).collect()
    }

    fn united(a: &History, b: &History) -> History {
        let mut both = a.clone();
        both.merge(b.clone());
        both
    }

    #[test]
    fn an_older_copy_reverses_neither_a_regrade_nor_an_undo() {
        let mut history = History::default();
        history.record("nim", entry(1, 0, Grade::Hard, false));
        let first = history.clone();
        history.record("nim", entry(1, 0, Grade::Easy, true));
        assert_eq!(grades(&united(&first, &history), "nim"), [Grade::Easy]);
        let second = history.clone();
        assert_eq!(history.undo().unwrap().1.grade, Grade::Easy);
        assert_eq!(grades(&united(&second, &history), "nim"), []);
        history.record("nim", entry(1, 0, Grade::Good, false));
        assert_eq!(grades(&united(&history, &second), "nim"), [Grade::Good]);
    }

    #[test]
    fn the_first_of_two_machines_counts_unless_it_was_undone() {
        let (mut laptop, mut desktop) = (History::default(), History::default());
        laptop.record("nim", entry(1, 10, Grade::Again, false));
        desktop.record("nim", entry(1, 20, Grade::Good, false));
        assert_eq!(grades(&united(&desktop, &laptop), "nim"), [Grade::Again]);
        laptop.undo();
        assert_eq!(grades(&united(&desktop, &laptop), "nim"), [Grade::Good]);
    }

    #[test]
    fn undo_goes_back_in_the_order_of_recording_within_one_second() {
        let mut history = History::default();
        for kata in ["b", "c", "a"] {
            history.record(kata, entry(1, 0, Grade::Good, true));
        }
        let undone: Vec<String> = std::iter::from_fn(|| Some(history.undo()?.0)).collect();
        assert_eq!(undone, ["a", "c", "b"]);
    }

    fn histories() -> impl Strategy<Value = History> {
        let step = (0..2usize, 1..3i8, 0..2i64, 0..5usize, any::<bool>());
        prop::collection::vec(step, 0..10).prop_map(|steps| {
            let mut history = History::default();
            for (kata, day, second, grade, by_hand) in steps {
                match Grade::ALL.get(grade) {
                    Some(&grade) => {
                        history.record(["a", "b"][kata], entry(day, second, grade, by_hand))
                    }
                    None => drop(history.undo()),
                }
            }
            history
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn merging_is_the_same_in_any_order_and_any_number_of_times(
            a in histories(), b in histories(), c in histories()
        ) {
            let both = united(&a, &b);
            prop_assert_eq!(&both, &united(&b, &a));
            prop_assert_eq!(&both, &united(&both, &b));
            prop_assert_eq!(united(&both, &c), united(&a, &united(&b, &c)));
        }
    }
}
