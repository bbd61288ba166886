//! Notes, suspensions, and attempts that end with no grade.

use anyhow::Result;

use super::Trainer;
use crate::error::refuse;
use crate::schedule::log::{Note, Suspension};
use crate::text::grouped;

const LONGEST_NOTE: usize = 10_000;

impl Trainer {
    /// An empty text removes the note.
    pub fn set_note(&self, kata: &str, text: &str) -> Result<()> {
        let text = text.replace("\r\n", "\n").trim().to_owned();
        if text.chars().count() > LONGEST_NOTE {
            refuse!(InvalidInput, "a note has at most {} characters", grouped(LONGEST_NOTE));
        }
        self.change(|books| {
            if books.history.note(kata).unwrap_or_default() != text {
                let now = books.history.notes.time_for_next(kata, self.clock.now);
                self.amend(books, |history| history.notes.add_at(kata, now, Note { text }));
            }
            Ok(())
        })
    }

    pub fn set_suspended(&self, katas: &[String], suspended: bool) -> Result<()> {
        self.change(|books| {
            let changing =
                katas.iter().filter(|kata| books.history.is_suspended(kata) != suspended);
            let dated =
                |kata| (kata, books.history.suspensions.time_for_next(kata, self.clock.now));
            let rows = Vec::from_iter(changing.map(String::as_str).map(dated));
            self.amend(books, |history| {
                for (kata, at) in rows {
                    history.suspensions.add_at(kata, at, Suspension { suspended });
                }
            });
            Ok(())
        })
    }

    /// Closes an attempt and archives its draft. Help that was taken today still counts today.
    pub fn discard(&self, kata: &str) -> Result<bool> {
        self.change(|books| {
            let Some(attempt) = books.attempts.take(kata) else {
                refuse!(NothingToDo, "no attempt at {kata} is open");
            };
            if let Some(marks) = books.attempts.marks.get_mut(kata) {
                (marks.failed_checks, marks.failed_inputs) = (0, Default::default());
            }
            self.put_draft_away(&books.lock, &attempt)
        })
    }
}
