//! Which checks become reviews, and the other ways in which the history changes.

use std::fs;
use std::path::Path;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::books::Books;
use super::{Trainer, undo};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::lang::Source;
use crate::schedule::{Entry, Evidence, Grade, History, Memory, MergeSummary, Reason};
use crate::store::{Attempts, LastRecord};
use crate::text::{self, MEGABYTE};

/// How far ahead of this machine a file server's clock may run.
const FILE_CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(1);

/// One file, judged.
pub struct Submission<'a> {
    pub file: &'a Path,
    pub source: &'a Source,
    pub result: CheckResult,
}

impl Submission<'_> {
    /// The file in its own encoding, unless it has been changed since it was judged.
    fn bytes(&self) -> Vec<u8> {
        let saved = text::read_bytes(self.file, MEGABYTE).ok();
        let saved = saved.filter(|bytes| text::decode(bytes).0 == self.source.text);
        saved.unwrap_or_else(|| self.source.text.clone().into())
    }
}

pub enum CheckResult {
    Accepted,
    DidNotCompile,
    /// With the failing input as JSON, if one is known.
    Failed(Option<String>),
}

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
    pub fn record_check(&self, kata: &Kata, check: &Submission) -> Result<Outcome> {
        // Decided before locking, so that trying out the judge needs no writable home.
        if self.is_bundled(kata, check)? {
            return Ok(match check.result {
                CheckResult::Accepted => Outcome::Uncounted(Uncounted::Bundled),
                _ => Outcome::Failed,
            });
        }
        match &check.result {
            CheckResult::DidNotCompile => Ok(Outcome::Failed),
            CheckResult::Accepted => self.change(|books| self.record_pass(books, kata, check)),
            CheckResult::Failed(input) => self.change(|books| {
                if let Some(input) = input {
                    self.note_failed_input(books, &kata.id, input)?;
                }
                let marks = books.marks(&kata.id);
                marks.failed_checks = marks.failed_checks.saturating_add(1);
                Ok(Outcome::Failed)
            }),
        }
    }

    /// Whether the file is the kata's work, not the user's. Short ones can match by chance, so a
    /// draft, which began blank, is the user's, and so is a mistake outside a kata's wrong/ folder.
    fn is_bundled(&self, kata: &Kata, check: &Submission) -> Result<bool> {
        let is_specimen = check.file.parent().is_some_and(|folder| folder.ends_with("wrong"));
        Ok((matches!(check.result, CheckResult::Accepted) || is_specimen)
            && kata.is_bundled_source(&check.source.text)
            && !is_draft(&self.store.attempts()?, &kata.id, check.file))
    }

    fn record_pass(&self, books: &mut Books, kata: &Kata, check: &Submission) -> Result<Outcome> {
        let id = &*kata.id;
        books.note_finished(id);
        if books.attempts.of(id).is_none() {
            if books.history.review_on(id, books.today).is_some() {
                return Ok(Outcome::Stands(self.reviewed_today(books, kata)));
            }
            if let Some(memory) = self.memory(&books.history, id).filter(|m| m.due > books.today) {
                return Ok(Outcome::Uncounted(Uncounted::NotDue(memory)));
            }
        }
        let written = fs::metadata(check.file).and_then(|file| file.modified()).ok();
        let written = written.and_then(|time| Timestamp::try_from(time).ok());
        let is_fresh = is_draft(&books.attempts, id, check.file)
            || written.is_some_and(|time| self.is_since_last_review(books, id, time));
        if !is_fresh {
            return Ok(Outcome::Uncounted(Uncounted::NotRewritten));
        }
        let extension = check.source.language.extension();
        self.store.archive(id).keep(&books.lock, self.clock.now, extension, &check.bytes())?;
        let mut review = self.close(books, kata, false);
        review.language = Some(check.source.language.name().to_owned());
        Ok(self.record_once_a_day(books, kata, review, written))
    }

    /// Whether a file's date lies between the last review and now, on either of the two clocks.
    fn is_since_last_review(&self, books: &Books, kata: &str, written: Timestamp) -> bool {
        let record = books.attempts.last_record.get(kata);
        if record.is_some_and(|record| record.file_written == Some(written)) {
            return false;
        }
        let Some(last) = books.history.reviews(kata).next_back() else {
            return true;
        };
        let (now, system_now) = (self.clock.now, self.clock.system_now);
        let last_by_system = match record {
            Some(record) if record.at == last.at || last.at > system_now => record.system_time,
            None if last.at > system_now => Timestamp::MIN,
            _ => last.at,
        };
        [(last.at, now), (last_by_system, system_now)]
            .into_iter()
            .any(|(last, now)| written > last && written.duration_since(now) < FILE_CLOCK_SLACK)
    }

    pub fn give_up(&self, kata: &Kata) -> Result<Outcome> {
        self.change(|books| {
            let id = &*kata.id;
            let Some(attempt) = books.attempts.of(id) else {
                refuse!(
                    NothingToDo,
                    "no attempt at {id} is open; `kata grade {id} again` needs none"
                );
            };
            self.archive_draft(&books.lock, attempt)?;
            let review = self.close(books, kata, true);
            Ok(self.record_once_a_day(books, kata, review, None))
        })
    }

    /// Records today's review by hand, or replaces its grade. An open attempt ends with it.
    pub fn grade(&self, kata: &Kata, grade: Grade) -> Result<Reviewed> {
        self.change(|books| {
            let closed = self.close(books, kata, false);
            let earlier = books.history.review_on(&kata.id, books.today).cloned();
            let replaced = earlier.as_ref().map(|review| review.grade);
            let review = Entry { at: closed.at, grade, by_hand: true, ..earlier.unwrap_or(closed) };
            self.record(books, &kata.id, review, None);
            Ok(Reviewed { replaced, ..self.reviewed_today(books, kata) })
        })
    }

    pub fn merge(&self, other: History) -> Result<MergeSummary> {
        self.change(|books| Ok(self.amend(books, |history| history.merge(other))))
    }

    /// Ends a kata's attempt, if it has one, and turns what was gathered into a review.
    fn close(&self, books: &mut Books, kata: &Kata, gave_up: bool) -> Entry {
        books.note_finished(&kata.id);
        let attempt = books.attempts.take(&kata.id);
        let marks = books.attempts.marks.remove(&*kata.id).unwrap_or_default();
        let evidence = Evidence {
            seconds: attempt.as_ref().and_then(|attempt| self.seconds_spent(attempt)),
            hints: marks.hints.saturating_add(marks.explained.into()),
            failed_checks: marks.failed_checks,
            revealed: marks.revealed,
            gave_up,
            ..Evidence::default()
        };
        let (grade, _) = evidence.grade(kata.spec.par_minutes);
        let language = attempt.map(|attempt| attempt.language);
        Entry { evidence, language, ..Entry::new(books.today, self.clock.now, grade) }
    }

    fn record_once_a_day(
        &self,
        books: &mut Books,
        kata: &Kata,
        review: Entry,
        file_written: Option<Timestamp>,
    ) -> Outcome {
        if books.history.review_on(&kata.id, books.today).is_some() {
            self.note_record(books, &kata.id, file_written);
            return Outcome::Stands(self.reviewed_today(books, kata));
        }
        self.record(books, &kata.id, review, file_written);
        Outcome::Recorded(self.reviewed_today(books, kata))
    }

    fn record(&self, books: &mut Books, kata: &str, review: Entry, written: Option<Timestamp>) {
        let id = self.amend(books, |history| history.record(kata, review));
        undo::note_review(&mut books.journal, id);
        self.note_record(books, kata, written);
    }

    fn note_record(&self, books: &mut Books, kata: &str, written: Option<Timestamp>) {
        let at = books.history.review_on(kata, books.today).map_or(self.clock.now, |r| r.at);
        let records = &mut books.attempts.last_record;
        let file_written = written.or_else(|| records.get(kata)?.file_written);
        let record = LastRecord { at, system_time: self.clock.system_now, file_written };
        records.insert(kata.to_owned(), record);
    }

    fn reviewed_today(&self, books: &Books, kata: &Kata) -> Reviewed {
        let review = books.history.review_on(&kata.id, books.today).cloned();
        let (review, memory) =
            review.zip(self.memory(&books.history, &kata.id)).expect("today's review is recorded");
        let reasons = review.evidence.grade(kata.spec.par_minutes).1;
        Reviewed { review, reasons, replaced: None, memory }
    }
}

/// Whether a file is the one that the kata's open attempt began blank.
fn is_draft(attempts: &Attempts, kata: &str, file: &Path) -> bool {
    let draft = attempts.of(kata).and_then(|attempt| attempt.file.canonicalize().ok());
    draft.is_some() && draft == file.canonicalize().ok()
}
