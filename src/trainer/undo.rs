//! Taking back what this machine did last, and restoring it.

use anyhow::Result;

use super::Trainer;
use super::books::Books;
use crate::schedule::{Entry, EntryId, History, Memory};
use crate::store::{Deed, Journal};

const DEEDS_KEPT: usize = 100;

/// What an undo or a redo touched.
pub struct Revision {
    /// The kata and the entry that was touched last.
    pub kata: String,
    pub entry: Entry,
    /// What is now remembered of that kata.
    pub memory: Option<Memory>,
}

impl Trainer {
    pub fn undo(&self) -> Result<Option<Revision>> {
        self.change(|books| {
            let Some(deed) = take_latest(&mut books.journal.done, &books.stored, false) else {
                return Ok(None);
            };
            self.amend(books, |history| deed.entries.iter().for_each(|id| history.mark_undone(id)));
            let revision = self.revision(books, &deed);
            push(&mut books.journal.undone, deed);
            Ok(revision)
        })
    }

    /// An undone entry stays undone in every copy of the history, so this adds new ones.
    pub fn redo(&self) -> Result<Option<Revision>> {
        self.change(|books| {
            let Some(undone) = take_latest(&mut books.journal.undone, &books.stored, true) else {
                return Ok(None);
            };
            let entries = self.amend(books, |history| {
                let restore = |id: &EntryId| {
                    let entry = Entry { undone: false, ..history.entry(id)?.clone() };
                    Some(history.record(&id.kata, entry))
                };
                undone.entries.iter().filter_map(restore).collect()
            });
            let deed = Deed { entries };
            let revision = self.revision(books, &deed);
            push(&mut books.journal.done, deed);
            Ok(revision)
        })
    }

    fn revision(&self, books: &Books, Deed { entries }: &Deed) -> Option<Revision> {
        let last = entries.last()?;
        Some(Revision {
            kata: last.kata.clone(),
            entry: books.stored.entry(last)?.clone(),
            memory: self.memory(&books.history, &last.kata),
        })
    }
}

/// The latest deed that has entries in that state, with only those. Deeds whose entries are in a
/// backup for now stay where they are.
fn take_latest(deeds: &mut Vec<Deed>, history: &History, undone: bool) -> Option<Deed> {
    let fits = |id: &EntryId| history.entry(id).is_some_and(|entry| entry.undone == undone);
    let mut deed = deeds.remove(deeds.iter().rposition(|deed| deed.entries.iter().any(fits))?);
    deed.entries.retain(fits);
    Some(deed)
}

fn push(deeds: &mut Vec<Deed>, deed: Deed) {
    deeds.push(deed);
    deeds.drain(..deeds.len().saturating_sub(DEEDS_KEPT));
}

/// Notes a new review. It is one deed with those that it regrades, and what was taken back of that
/// kata and day can no longer be restored over it.
pub(super) fn note_review(journal: &mut Journal, new: EntryId) {
    let is_its_day =
        |deed: &mut Deed| deed.entries.iter().all(|id| id.kata == new.kata && id.day == new.day);
    journal.undone.retain_mut(|deed| !is_its_day(deed));
    let earlier = journal.done.extract_if(.., is_its_day).flat_map(|deed| deed.entries);
    let mut entries: Vec<EntryId> = earlier.collect();
    entries.push(new);
    push(&mut journal.done, Deed { entries });
}

/// Version 1 kept no journal, only each kata's last review here. Without even those, all count.
pub(super) fn journal_of_version_1(Books { stored, attempts, .. }: &Books) -> Journal {
    let mut ours = Vec::new();
    for (kata, entries) in stored.entries() {
        let record = attempts.last_record.get(kata);
        let is_ours = |entry: &&Entry| {
            !entry.undone
                && record.map_or(attempts.last_record.is_empty(), |last| entry.at <= last.at)
        };
        for entry in entries.iter().filter(is_ours) {
            let made_at = record.filter(|last| last.at == entry.at).map(|last| last.system_time);
            ours.push(((made_at, entry.at), entry.id(kata)));
        }
    }
    ours.sort_by_key(|(order, _)| *order);
    let mut journal = Journal::default();
    for (_, id) in ours.split_off(ours.len().saturating_sub(2 * DEEDS_KEPT)) {
        note_review(&mut journal, id);
    }
    journal
}
