//! Which checks become reviews, and which count against one.

use std::fs;
use std::path::Path;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::Trainer;
use super::books::Books;
use super::recording::{Outcome, Uncounted};
use super::workspace::fingerprint;
use crate::catalog::Kata;
use crate::lang::Source;
use crate::schedule::Evidence;
use crate::store::Attempts;
use crate::text::{self, MEGABYTE};

/// How far ahead of this machine a file server's clock may run.
const FILE_CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(1);
/// A file that is older says nothing of what is remembered today.
const FRESH_FILE: SignedDuration = SignedDuration::from_hours(48);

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
    Accepted {
        missed_target: bool,
    },
    /// It did not compile, or was only saved and fails an example. That costs nothing.
    Unfinished,
    /// `input` is the failing input as JSON, if one is known.
    Failed {
        input: Option<String>,
        was_only_saved: bool,
    },
}

impl Trainer {
    pub fn record_check(&self, kata: &Kata, check: &Submission) -> Result<Outcome> {
        // Decided before locking, so that trying out the judge needs no writable home.
        if self.is_bundled(kata, check)? {
            return Ok(match check.result {
                CheckResult::Accepted { .. } => Outcome::Uncounted(Uncounted::Bundled),
                _ => Outcome::Failed,
            });
        }
        match &check.result {
            CheckResult::Unfinished => Ok(Outcome::Failed),
            CheckResult::Accepted { .. } => {
                self.change(|books| self.record_pass(books, kata, check))
            }
            CheckResult::Failed { input, was_only_saved } => self.change(|books| {
                if let Some(input) = input {
                    self.note_failed_input(books, &kata.id, input)?;
                }
                let marks = books.marks(&kata.id);
                let is_new =
                    marks.failed_inputs.insert(fingerprint(input.as_deref().unwrap_or_default()));
                if is_new || !was_only_saved {
                    marks.failed_checks = marks.failed_checks.saturating_add(1);
                }
                Ok(Outcome::Failed)
            }),
        }
    }

    /// Whether the file is the kata's work, not the user's. Short ones can match by chance, so a
    /// draft, which began blank, is the user's, and so is a mistake outside a kata's wrong/ folder.
    fn is_bundled(&self, kata: &Kata, check: &Submission) -> Result<bool> {
        let is_specimen = check.file.parent().is_some_and(|folder| folder.ends_with("wrong"));
        Ok((matches!(check.result, CheckResult::Accepted { .. }) || is_specimen)
            && kata.is_bundled_source(&check.source.text)
            && !is_draft(&self.store.attempts()?, &kata.id, check.file))
    }

    fn record_pass(&self, books: &mut Books, kata: &Kata, check: &Submission) -> Result<Outcome> {
        let id = &*kata.id;
        books.note_finished(id);
        if books.attempts.of(id).is_none() {
            if books.history.practised_on(id, books.today).is_some() {
                return Ok(Outcome::Stands(self.reviewed_today(books, id)));
            }
            if let Some(memory) = self.memory(&books.history, id).filter(|m| m.due > books.today) {
                return Ok(Outcome::Uncounted(Uncounted::NotDue(memory)));
            }
        }
        let written = fs::metadata(check.file).and_then(|file| file.modified()).ok();
        let written = written.and_then(|time| Timestamp::try_from(time).ok());
        let is_draft = is_draft(&books.attempts, id, check.file);
        if !is_draft && !written.is_some_and(|time| self.is_since_last_review(books, id, time)) {
            return Ok(Outcome::Uncounted(Uncounted::NotRewritten));
        }
        let extension = check.source.language.extension();
        self.store.archive(id).keep(&books.lock, self.clock.now, extension, &check.bytes())?;
        let is_recent = |time: Timestamp| {
            [self.clock.now, self.clock.system_now]
                .iter()
                .any(|now| now.duration_since(time).abs() < FRESH_FILE)
        };
        let unobserved = match books.attempts.of(id).filter(|_| is_draft) {
            Some(attempt) => self.is_stale(attempt),
            None => !written.is_some_and(is_recent),
        };
        let missed_target = matches!(check.result, CheckResult::Accepted { missed_target: true });
        let mut review =
            self.close(books, id, Evidence { unobserved, missed_target, ..Evidence::default() });
        review.language = Some(check.source.language.name().to_owned());
        Ok(self.record_once_a_day(books, id, review, written))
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
}

/// Whether a file is the one that the kata's open attempt began blank.
fn is_draft(attempts: &Attempts, kata: &str, file: &Path) -> bool {
    let draft = attempts.of(kata).and_then(|attempt| attempt.file.canonicalize().ok());
    draft.is_some() && draft == file.canonicalize().ok()
}
