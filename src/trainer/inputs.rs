//! The inputs that a check tries first, because the user has failed or saved them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Trainer;
use super::books::Books;
use crate::error::refuse;
use crate::schedule::History;
use crate::schedule::log::{FailedInput, SavedInput};
use crate::store::Store;
use crate::value::{Input, Value, input_text};

/// Every command reads the history, so longer inputs stay in this machine's archive.
const TRAVELLING_BYTES: usize = 1 << 10;

/// A saved input is always in the history.
const SAVED_BYTES: usize = 64 << 10;

pub fn first_inputs(store: &Store, history: &History, kata: &str) -> Result<Vec<Input>> {
    Ok([failed_inputs(store, history, kata)?, saved_inputs(history, kata)].concat())
}

/// The latest comes first.
pub fn failed_inputs(store: &Store, history: &History, kata: &str) -> Result<Vec<Input>> {
    let mut texts = store.archive(kata).failed_inputs()?;
    texts.extend(history.failed_inputs.latest_first(kata).map(|it| it.input.clone()));
    Ok(texts.iter().filter_map(|text| arguments(text)).collect())
}

/// In the order that they were saved.
pub fn saved_inputs(history: &History, kata: &str) -> Vec<Input> {
    let mut seen = BTreeSet::new();
    let latest = history.saved_inputs.latest_first(kata).filter(|it| seen.insert(&it.input));
    let kept: Vec<Input> =
        latest.filter(|it| !it.removed).filter_map(|it| arguments(&it.input)).collect();
    kept.into_iter().rev().collect()
}

/// `None` for a line that is no list of arguments.
fn arguments(text: &str) -> Option<Input> {
    match text.parse() {
        Ok(Value::List(arguments)) => Some(arguments),
        _ => None,
    }
}

impl Trainer {
    /// Saves inputs or forgets them, and returns how many that changed.
    pub fn set_saved(&self, kata: &str, inputs: &[Input], is_saved: bool) -> Result<usize> {
        if is_saved && inputs.iter().any(|input| input_text(input).len() > SAVED_BYTES) {
            refuse!(
                InvalidInput,
                "a saved input has at most {} KB; keep this one in a file, for --input-file",
                SAVED_BYTES >> 10
            );
        }
        self.change(|books| {
            let mut count = 0;
            for input in inputs {
                if saved_inputs(&books.history, kata).contains(input) != is_saved {
                    let at = books.history.saved_inputs.time_for_next(kata, self.clock.now);
                    let row = SavedInput { input: input_text(input), removed: !is_saved };
                    self.amend(books, |history| history.saved_inputs.add_at(kata, at, row));
                    count += 1;
                }
            }
            Ok(count)
        })
    }

    /// Keeps an input of the user's own choosing that failed. Trying one is not a failed check.
    pub fn keep_failed_input(&self, kata: &str, input: &str) -> Result<()> {
        self.change(|books| self.note_failed_input(books, kata, input))
    }

    pub(super) fn note_failed_input(
        &self,
        books: &mut Books,
        kata: &str,
        input: &str,
    ) -> Result<()> {
        self.store.archive(kata).keep_failed_input(&books.lock, input)?;
        self.amend(books, |history| self.send_travelling(history, kata, input));
        Ok(())
    }

    /// Version 1 kept failed inputs in the archive alone.
    pub(super) fn adopt_failed_inputs(&self, history: &mut History) -> Result<()> {
        for kata in self.catalog.summaries() {
            for input in self.store.archive(&kata.id).failed_inputs()?.iter().rev() {
                self.send_travelling(history, &kata.id, input);
            }
        }
        Ok(())
    }

    fn send_travelling(&self, history: &mut History, kata: &str, input: &str) {
        let is_latest =
            history.failed_inputs.latest_first(kata).next().map(|it| &*it.input) == Some(input);
        if input.len() <= TRAVELLING_BYTES && !is_latest {
            history.failed_inputs.add(kata, self.clock.now, FailedInput { input: input.into() });
        }
    }
}
