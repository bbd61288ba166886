//! Taking back what this machine did last, and restoring it.

use anyhow::Result;

use super::Trainer;
use super::books::Books;
use crate::schedule::{Entry, EntryId, History, Memory};
use crate::store::Deed;

/// What an undo or a redo touched.
pub struct Revision {
    /// The kata and the entry that was touched last.
    pub kata: String,
    pub entry: Entry,
    /// What is now remembered of that kata.
    pub memory: Option<Memory>,
    /// All that were touched, if it was an import.
    pub import: Option<Vec<EntryId>>,
}

impl Trainer {
    pub fn undo(&self) -> Result<Option<Revision>> {
        self.change(|books| {
            let Some(deed) = take_latest(&mut books.journal.done, &books.stored, false) else {
                return Ok(None);
            };
            self.amend(books, |history| deed.entries.iter().for_each(|id| history.mark_undone(id)));
            let revision = self.revision(books, &deed);
            books.journal.note_undone(deed);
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
            let deed = Deed { entries, ..undone };
            let revision = self.revision(books, &deed);
            books.journal.note_done(deed);
            Ok(revision)
        })
    }

    fn revision(&self, books: &Books, Deed { entries, is_import }: &Deed) -> Option<Revision> {
        let last = entries.last()?;
        let kata = self.catalog.id_of(&last.kata).unwrap_or(&last.kata);
        Some(Revision {
            kata: kata.to_owned(),
            entry: books.stored.entry(last)?.clone(),
            memory: self.memory(&books.history, kata),
            import: is_import.then(|| entries.clone()),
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
