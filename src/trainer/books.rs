//! Reading the store as it counts today, and changing it under its lock.

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::civil::Date;

use super::Trainer;
use crate::schedule::{EntryId, Evidence, History};
use crate::store::{Attempts, Finished, Journal, Lock, Marks};

/// The store's content while it is locked for a change.
pub(super) struct Books {
    pub lock: Lock,
    /// As it counts today. [`Trainer::amend`] changes it.
    pub history: History,
    /// As it is in the file.
    pub stored: History,
    pub attempts: Attempts,
    pub journal: Journal,
    pub today: Date,
}

impl Trainer {
    /// The history as it counts today, and the reviews that are set aside for now.
    pub(super) fn as_it_counts(&self, mut stored: History) -> (History, Vec<EntryId>) {
        // A problem goes by its slug until there is a kata for it.
        let ids = BTreeSet::from_iter(self.catalog.summaries().iter().map(|kata| kata.id.as_str()));
        let strays = stored.katas().into_iter().filter(|name| !ids.contains(name));
        let moves = strays.filter_map(|name| Some((name.to_owned(), self.catalog.id_of(name)?)));
        for (slug, id) in Vec::from_iter(moves) {
            stored.rename(&slug, id);
        }
        let future = stored.set_aside_future(self.clock.today(), self.clock.now);
        (stored, future)
    }

    pub fn history(&self) -> Result<History> {
        Ok(self.as_it_counts(self.store.progress()?.history).0)
    }

    pub(super) fn amend<T>(&self, books: &mut Books, edit: impl FnOnce(&mut History) -> T) -> T {
        let result = edit(&mut books.stored);
        books.history = self.as_it_counts(books.stored.clone()).0;
        result
    }

    /// Locks, reads, lets `work` change what it will, and saves what it changed.
    pub(super) fn change<T>(&self, work: impl FnOnce(&mut Books) -> Result<T>) -> Result<T> {
        let lock = self.store.lock()?;
        let (progress, attempts) = (self.store.progress()?, self.store.attempts()?);
        let (journal, today): (Journal, _) = (self.store.load()?, self.clock.today());
        let mut books = Books {
            lock,
            history: self.as_it_counts(progress.history.clone()).0,
            stored: progress.history.clone(),
            attempts: attempts.clone(),
            journal: journal.clone(),
            today,
        };
        books.attempts.drop_spent_marks(today);
        if progress.is_version_1() && journal == Journal::default() {
            books.journal = Journal::of_version_1(&books.stored, &books.attempts);
        }
        let result = work(&mut books)?;
        // The history goes first: a crash in between leaves an attempt open, and loses no review.
        if books.stored != progress.history {
            if progress.is_version_1() {
                self.adopt_failed_inputs(&mut books.stored)?;
            }
            let saved = self.store.save_history(&books.lock, progress, books.stored)?;
            self.report(&self.file_concerns(&saved));
            if books.journal != journal {
                self.store.save(&books.lock, &books.journal)?;
            }
        }
        if books.attempts != attempts {
            self.store.save(&books.lock, &books.attempts)?;
        }
        Ok(result)
    }
}

impl Books {
    /// The marks of a kata that is being worked on.
    pub fn marks(&mut self, kata: &str) -> &mut Marks {
        self.attempts.just_finished.take_if(|finished| finished.kata != kata);
        let clean = Marks { day: self.today, ..Marks::default() };
        self.attempts.marks.entry(kata.to_owned()).or_insert(clean)
    }

    /// What has been marked against a kata, which then counts no further.
    pub fn take_evidence(&mut self, kata: &str) -> Evidence {
        let marks = self.attempts.marks.remove(kata).unwrap_or_default();
        Evidence {
            hints: marks.hints.saturating_add(u32::from(marks.explained) + u32::from(marks.lesson)),
            last_hint: marks.last_hint,
            failed_checks: marks.failed_checks,
            revealed: marks.revealed,
            ..Evidence::default()
        }
    }

    pub fn note_finished(&mut self, kata: &str) {
        self.attempts.just_finished = Some(Finished { kata: kata.to_owned(), day: self.today });
    }
}
