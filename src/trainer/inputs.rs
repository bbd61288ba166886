//! The inputs that a check tries first, because the user has failed or saved them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Trainer;
use super::books::Books;
use crate::schedule::History;
use crate::schedule::log::FailedInput;
use crate::store::Store;
use crate::value::{Input, Value};

/// Every command reads the history, so longer inputs stay in this machine's archive.
const TRAVELLING_BYTES: usize = 1 << 10;

/// Lines that are no list of arguments are passed over.
pub fn first_inputs(store: &Store, history: &History, kata: &str) -> Result<Vec<Input>> {
    let mut seen = BTreeSet::new();
    let saved = history.saved_inputs.latest_first(kata).filter(|it| seen.insert(&it.input));
    let mut texts = store.archive(kata).failed_inputs()?;
    texts.extend(history.failed_inputs.latest_first(kata).map(|it| it.input.clone()));
    texts.extend(saved.filter(|it| !it.removed).map(|it| it.input.clone()));
    let arguments = |text: &String| match text.parse() {
        Ok(Value::List(arguments)) => Some(arguments),
        _ => None,
    };
    Ok(texts.iter().filter_map(arguments).collect())
}

impl Trainer {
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
