//! undo.toml: what this machine added to the history, in the order in which it did so.
//!
//! The history cannot tell: it holds other machines' entries too, and clocks step back.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::attempts::Attempts;
use super::local::LocalFile;
use crate::schedule::{Entry, EntryId, History};

const DEEDS_KEPT: usize = 100;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// The latest comes last, in both.
    pub done: Vec<Deed>,
    pub undone: Vec<Deed>,
}

/// What is taken back as one: a review with its regrades, or a whole import.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_import: bool,
    pub entries: Vec<EntryId>,
}

impl LocalFile for Journal {
    const NAME: &str = "undo.toml";
    const ADVICE: &str = "Or delete the file: reviews stay, and can no longer be taken back.";
}

impl Journal {
    pub fn note_done(&mut self, deed: Deed) {
        push(&mut self.done, deed);
    }

    pub fn note_undone(&mut self, deed: Deed) {
        push(&mut self.undone, deed);
    }

    /// A review is one deed with those that it regrades, and what was taken back of that kata and
    /// day can no longer be restored over it.
    pub fn note_review(&mut self, new: EntryId) {
        let is_its_day = |deed: &mut Deed| {
            !deed.is_import
                && deed.entries.iter().all(|id| id.kata == new.kata && id.day == new.day)
        };
        self.undone.retain_mut(|deed| !is_its_day(deed));
        let earlier = self.done.extract_if(.., is_its_day).flat_map(|deed| deed.entries);
        let mut entries: Vec<EntryId> = earlier.collect();
        entries.push(new);
        self.note_done(Deed { is_import: false, entries });
    }

    /// What an undone import shares with this one can no longer be restored beside it.
    pub fn note_import(&mut self, entries: Vec<EntryId>) {
        if entries.is_empty() {
            return;
        }
        let days: HashSet<_> = entries.iter().map(|id| (&id.kata, id.day)).collect();
        for deed in self.undone.iter_mut().filter(|deed| deed.is_import) {
            deed.entries.retain(|id| !days.contains(&(&id.kata, id.day)));
        }
        self.undone.retain(|deed| !deed.entries.is_empty());
        self.note_done(Deed { is_import: true, entries });
    }

    /// Version 1 kept no journal, only each kata's last review here. Without even those, all count.
    pub fn of_version_1(history: &History, attempts: &Attempts) -> Self {
        let mut ours = Vec::new();
        for (kata, entries) in history.entries() {
            let record = attempts.last_record.get(kata);
            let is_ours = |entry: &&Entry| {
                !entry.undone
                    && record.map_or(attempts.last_record.is_empty(), |last| entry.at <= last.at)
            };
            for entry in entries.iter().filter(is_ours) {
                let made_at =
                    record.filter(|last| last.at == entry.at).map(|last| last.system_time);
                ours.push(((made_at, entry.at), entry.id(kata)));
            }
        }
        ours.sort_by_key(|(order, _)| *order);
        let mut journal = Self::default();
        for (_, id) in ours.split_off(ours.len().saturating_sub(2 * DEEDS_KEPT)) {
            journal.note_review(id);
        }
        journal
    }
}

fn push(deeds: &mut Vec<Deed>, deed: Deed) {
    deeds.push(deed);
    deeds.drain(..deeds.len().saturating_sub(DEEDS_KEPT));
}
