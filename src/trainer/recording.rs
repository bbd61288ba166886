//! Turning the end of an attempt, a card or the user's word into a review.

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;

use super::Trainer;
use super::books::Books;
use crate::error::refuse;
use crate::schedule::{Entry, Evidence, Grade, History, Memory, MergeSummary, Reason, ReviewKind};
use crate::store::LastRecord;

#[derive(Clone)]
pub enum Outcome {
    Recorded(Reviewed),
    /// The kata had its review for today already.
    Stands(Reviewed),
    Uncounted(Uncounted),
    Failed,
}

/// Why a passing check left the schedule as it was.
#[derive(Clone)]
pub enum Uncounted {
    Bundled,
    NotDue(Memory),
    NotRewritten,
}

/// A kata's review of today, and the memory that it leaves.
#[derive(Clone)]
pub struct Reviewed {
    pub review: Entry,
    pub reasons: Vec<Reason>,
    pub replaced: Option<Grade>,
    pub memory: Memory,
}

impl Trainer {
    pub fn give_up(&self, kata: &str) -> Result<Outcome> {
        self.change(|books| {
            let Some(attempt) = books.attempts.of(kata) else {
                refuse!(
                    NothingToDo,
                    "no attempt at {kata} is open; `kata grade {kata} again` needs none"
                );
            };
            self.archive_draft(&books.lock, attempt)?;
            let review = self.close(books, kata, Evidence { gave_up: true, ..Evidence::default() });
            Ok(self.record_once_a_day(books, kata, review, None))
        })
    }

    /// Records today's review by hand, or replaces its grade. An open attempt ends with it.
    pub fn grade(&self, kata: &str, grade: Grade) -> Result<Outcome> {
        self.change(|books| {
            let closed = self.close(books, kata, Evidence::default());
            Ok(self.record_by_hand(books, kata, Entry { grade, ..closed }))
        })
    }

    /// A card does not overrule what was written that day, and leaves an open attempt open.
    pub fn grade_card(&self, kata: &str, grade: Grade, seconds: Option<u32>) -> Result<Outcome> {
        self.change(|books| {
            if books.history.practised_on(kata, books.today).is_some_and(|it| it.kind.is_writing())
            {
                return Ok(Outcome::Stands(self.reviewed_today(books, kata)));
            }
            books.note_finished(kata);
            let (kind, evidence) = (ReviewKind::Card, Evidence { seconds, ..Evidence::default() });
            let card = Entry { kind, evidence, ..Entry::new(books.today, self.clock.now, grade) };
            Ok(self.record_by_hand(books, kata, card))
        })
    }

    /// Where the day has a review already, only its grade changes.
    fn record_by_hand(&self, books: &mut Books, kata: &str, new: Entry) -> Outcome {
        let earlier = books.history.practised_on(kata, books.today).cloned();
        let (replaced, Entry { at, grade, .. }) =
            (earlier.as_ref().map(|it| it.grade), new.clone());
        self.record(
            books,
            kata,
            Entry { at, grade, by_hand: true, ..earlier.unwrap_or(new) },
            None,
        );
        Outcome::Recorded(Reviewed { replaced, ..self.reviewed_today(books, kata) })
    }

    pub fn merge(&self, other: History) -> Result<MergeSummary> {
        self.change(|books| Ok(self.amend(books, |history| history.merge(other))))
    }

    /// Ends a kata's attempt, if it has one, and makes a review of what was gathered and of how it
    /// ended.
    pub(super) fn close(&self, books: &mut Books, kata: &str, ending: Evidence) -> Entry {
        books.note_finished(kata);
        let attempt = books.attempts.take(kata);
        let evidence = Evidence {
            seconds: attempt.as_ref().and_then(|attempt| self.seconds_spent(attempt)),
            gave_up: ending.gave_up,
            unobserved: ending.unobserved,
            missed_target: ending.missed_target,
            ..books.take_evidence(kata)
        };
        let (grade, _) = evidence.grade(self.par_if_timed(books, kata, books.today));
        let language = attempt.map(|attempt| attempt.language);
        Entry { evidence, language, ..Entry::new(books.today, self.clock.now, grade) }
    }

    /// The par that a review on this day is held to, which only a rewrite is.
    pub(super) fn par_if_timed(&self, books: &Books, kata: &str, day: Date) -> Option<u32> {
        let is_rewrite = books.history.reviews(kata).any(|it| it.day < day && it.kind.is_writing());
        self.catalog.lookup(kata).filter(|_| is_rewrite).map(|kata| kata.par_minutes)
    }

    pub(super) fn record_once_a_day(
        &self,
        books: &mut Books,
        kata: &str,
        review: Entry,
        file_written: Option<Timestamp>,
    ) -> Outcome {
        if books.history.practised_on(kata, books.today).is_some() {
            self.note_record(books, kata, file_written);
            return Outcome::Stands(self.reviewed_today(books, kata));
        }
        self.record(books, kata, review, file_written);
        Outcome::Recorded(self.reviewed_today(books, kata))
    }

    pub(super) fn record(
        &self,
        books: &mut Books,
        kata: &str,
        review: Entry,
        written: Option<Timestamp>,
    ) {
        let id = self.amend(books, |history| history.record(kata, review));
        books.journal.note_review(id);
        self.note_record(books, kata, written);
    }

    fn note_record(&self, books: &mut Books, kata: &str, written: Option<Timestamp>) {
        let at = books.history.review_on(kata, books.today).map_or(self.clock.now, |r| r.at);
        let records = &mut books.attempts.last_record;
        let file_written = written.or_else(|| records.get(kata)?.file_written);
        let record = LastRecord { at, system_time: self.clock.system_now, file_written };
        records.insert(kata.to_owned(), record);
    }

    pub(super) fn reviewed_today(&self, books: &Books, kata: &str) -> Reviewed {
        let review = books.history.review_on(kata, books.today).cloned();
        let (review, memory) =
            review.zip(self.memory(&books.history, kata)).expect("today's review is recorded");
        let reasons = review.evidence.grade(self.par_if_timed(books, kata, books.today)).1;
        Reviewed { review, reasons, replaced: None, memory }
    }
}
