//! The review history: a set of entries that only grows, so that any two copies can be united.
//!
//! A new grade for a day is a new entry, and an undone entry stays with a mark on it. Neither can
//! therefore be reversed by merging an older copy.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::entry::after;
use super::log::{FailedInput, Log, MockResult, Note, SavedInput, Suspension};
use super::{Entry, EntryId, Grade, ReviewKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Each kata's entries, sorted.
    katas: BTreeMap<String, Vec<Entry>>,
    pub notes: Log<Note>,
    pub suspensions: Log<Suspension>,
    pub failed_inputs: Log<FailedInput>,
    pub saved_inputs: Log<SavedInput>,
    pub mocks: Log<MockResult>,
}

/// What a merge did to the reviews that count.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct MergeSummary {
    pub added: usize,
    pub regraded: usize,
    pub undone: usize,
    /// New notes, suspensions, inputs and mock results.
    #[serde(skip_serializing_if = "is_zero")]
    pub other: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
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

    /// The review of a day, unless it was only imported.
    pub fn practised_on(&self, kata: &str, day: Date) -> Option<&Entry> {
        self.review_on(kata, day).filter(|review| review.kind != ReviewKind::Import)
    }

    pub fn note(&self, kata: &str) -> Option<String> {
        let latest = self.notes.latest_first(kata).next()?;
        Some(latest.text.clone()).filter(|text| !text.is_empty())
    }

    pub fn is_suspended(&self, kata: &str) -> bool {
        self.suspensions.latest_first(kata).next().is_some_and(|latest| latest.suspended)
    }

    /// Every kata that has a review, a note or a suspension.
    pub fn katas(&self) -> BTreeSet<&str> {
        let reviewed = self
            .katas
            .keys()
            .map(String::as_str)
            .filter(|kata| self.reviews(kata).next().is_some());
        let noted = self.notes.all().map(|(kata, _)| kata);
        reviewed.chain(noted).chain(self.suspensions.all().map(|(kata, _)| kata)).collect()
    }

    /// Moves all of one kata's entries to another's.
    pub fn rename(&mut self, from: &str, to: &str) {
        let entries = self.katas.remove(from).unwrap_or_default();
        self.extend(to, entries);
        self.notes.rename(from, to);
        self.suspensions.rename(from, to);
        self.failed_inputs.rename(from, to);
        self.saved_inputs.rename(from, to);
        self.mocks.rename(from, to);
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

    /// Adds a new entry, after any of that kata and day, which it must be told from or overrule.
    pub fn record(&mut self, kata: &str, mut entry: Entry) -> EntryId {
        let rivals = self.katas.get(kata).into_iter().flatten().filter(|it| it.day == entry.day);
        entry.at = after(rivals.map(|rival| rival.at).max(), entry.at);
        let id = entry.id(kata);
        self.extend(kata, vec![entry]);
        id
    }

    pub fn entry(&self, id: &EntryId) -> Option<&Entry> {
        self.katas.get(&id.kata)?.get(self.position(id)?)
    }

    fn position(&self, id: &EntryId) -> Option<usize> {
        let entries = self.katas.get(&id.kata)?;
        entries.binary_search_by_key(&(id.day, id.at), |entry| (entry.day, entry.at)).ok()
    }

    pub fn mark_undone(&mut self, id: &EntryId) {
        if let Some((index, entries)) = self.position(id).zip(self.katas.get_mut(&id.kata)) {
            entries[index].undone = true;
        }
    }

    /// Takes out the entries whose day and time are both yet to come, and returns the reviews
    /// among them. One whose time has passed was only made further east.
    pub fn set_aside_future(&mut self, today: Date, now: Timestamp) -> Vec<EntryId> {
        let mut future = History::default();
        for (kata, entries) in &mut self.katas {
            let later = entries.extract_if(.., |entry| entry.day > today && entry.at > now);
            future.extend(kata, later.collect());
        }
        future.all_reviews().map(|(kata, review)| review.id(kata)).collect()
    }

    pub fn merge(&mut self, other: History) -> MergeSummary {
        let before = self.grades();
        let mut summary = MergeSummary { other: self.unite(other), ..MergeSummary::default() };
        let after = self.grades();
        for review in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
            match (before.get(review), after.get(review)) {
                (None, _) => summary.added += 1,
                (_, None) => summary.undone += 1,
                (old, new) => summary.regraded += usize::from(old != new),
            }
        }
        summary
    }

    /// Returns how many rows other than reviews were new.
    fn unite(&mut self, other: History) -> usize {
        let History { katas, notes, suspensions, failed_inputs, saved_inputs, mocks } = other;
        for (kata, entries) in katas {
            self.extend(&kata, entries);
        }
        self.notes.merge(notes)
            + self.suspensions.merge(suspensions)
            + self.failed_inputs.merge(failed_inputs)
            + self.saved_inputs.merge(saved_inputs)
            + self.mocks.merge(mocks)
    }

    /// How many entries, undos and other rows would be lost with `other`.
    pub fn lacks_of(&self, other: History) -> usize {
        let is_lacking = |kata, theirs: &Entry| {
            self.entry(&theirs.id(kata)).is_none_or(|ours| theirs.undone && !ours.undone)
        };
        let of_kata = |(kata, entries): (_, &[Entry])| {
            entries.iter().filter(|entry| is_lacking(kata, entry)).count()
        };
        let entries: usize = other.entries().map(of_kata).sum();
        entries + self.clone().unite(History { katas: BTreeMap::new(), ..other })
    }

    fn grades(&self) -> BTreeMap<(String, Date), Grade> {
        let graded = |(kata, review): (&str, &Entry)| ((kata.into(), review.day), review.grade);
        self.all_reviews().map(graded).collect()
    }
}

/// The user's last word, else the first recall of the day: a second one proves little. What was
/// imported counts only where there is nothing else.
fn review_of_the_day(entries: &[Entry]) -> Option<&Entry> {
    let standing = entries.iter().filter(|entry| !entry.undone);
    let by_hand = standing.clone().rfind(|entry| entry.by_hand);
    by_hand.or_else(|| standing.min_by_key(|entry| entry.kind == ReviewKind::Import))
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
        let review = history.record("nim", entry(1, 0, Grade::Hard, false));
        let first = history.clone();
        let regrade = history.record("nim", entry(1, 0, Grade::Easy, true));
        assert_eq!(grades(&united(&first, &history), "nim"), [Grade::Easy]);
        let second = history.clone();
        [review, regrade].iter().for_each(|id| history.mark_undone(id));
        assert_eq!(grades(&united(&second, &history), "nim"), []);
        history.record("nim", entry(1, 0, Grade::Good, false));
        assert_eq!(grades(&united(&history, &second), "nim"), [Grade::Good]);
    }

    #[test]
    fn the_first_of_two_machines_counts_unless_it_was_undone() {
        let (mut laptop, mut desktop) = (History::default(), History::default());
        let first = laptop.record("nim", entry(1, 10, Grade::Again, false));
        desktop.record("nim", entry(1, 20, Grade::Good, false));
        assert_eq!(grades(&united(&desktop, &laptop), "nim"), [Grade::Again]);
        laptop.mark_undone(&first);
        assert_eq!(grades(&united(&desktop, &laptop), "nim"), [Grade::Good]);
    }

    #[test]
    fn the_latest_note_counts_even_after_the_clock_has_stepped_back() {
        let mut history = History::default();
        for (second, text) in [(900, "old"), (5, "new")] {
            let now = Timestamp::from_second(second).unwrap();
            history.notes.add("nim", now, Note { text: text.into() });
        }
        assert_eq!(history.notes.latest_first("nim").next().unwrap().text, "new");
    }

    fn histories() -> impl Strategy<Value = History> {
        let step = (0..2usize, 1..3i8, 0..2i64, 0..10usize, any::<bool>(), 0..4usize);
        prop::collection::vec(step, 0..14).prop_map(|steps| {
            let (mut history, mut done) = (History::default(), Vec::new());
            for (kata, day, second, action, flag, variant) in steps {
                let kata = ["a", "b"][kata];
                let entry = entry(day, second, Grade::ALL[action % 4], flag);
                let (at, text) = (entry.at, variant.to_string());
                match action {
                    0..4 => {
                        let kind = ReviewKind::ALL[variant];
                        done.push(history.record(kata, Entry { kind, ..entry }));
                    }
                    4 => done.pop().iter().for_each(|id| history.mark_undone(id)),
                    5 => history.notes.add(kata, at, Note { text }),
                    6 => history.suspensions.add(kata, at, Suspension { suspended: flag }),
                    7 => history.saved_inputs.add(
                        kata,
                        at,
                        SavedInput { input: text, removed: flag },
                    ),
                    // Enough of them that a merge goes over the cap.
                    _ => (variant * 9..variant * 9 + 20).for_each(|number| {
                        history.failed_inputs.add(
                            kata,
                            at,
                            FailedInput { input: number.to_string() },
                        );
                    }),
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
            prop_assert_eq!(both.lacks_of(b.clone()), 0);
            prop_assert_eq!(united(&both, &c), united(&a, &united(&b, &c)));
        }
    }
}
