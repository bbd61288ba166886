//! A kata's table for one input, filled step by step.

use serde::Serialize;

use super::{App, Kind, Result, arguments};
use crate::error::Classify;
use crate::game::explain::Explanation;
use crate::game::words::listed;
use crate::judge::insight;
use crate::value::Input;

#[derive(Serialize)]
pub struct Explained {
    pub kata: String,
    pub input: Input,
    #[serde(flatten)]
    pub explanation: Explanation,
}

impl App {
    /// `words` has one word for each argument.
    pub fn explain(&self, kata: &str, words: &[String]) -> Result<Explained> {
        let trainer = self.trainer()?;
        let kata = trainer.catalog.find(kata)?;
        let id = &kata.id;
        let no_table = || {
            let others = insight::katas_with_table(&trainer.catalog);
            let others = listed(&Vec::from_iter(others.iter().map(|kata| &kata.id)), "or");
            Kind::NothingToDo
                .error(format!("{id} has no table to draw; try a kata that has: {others}"))
        };
        if !insight::has_table(&kata) {
            return Err(no_table());
        }
        let input = arguments::parse(&kata, words).or_kind(Kind::InvalidInput)?;
        let puzzle = insight::puzzle(&kata, &input).ok_or_else(no_table)?;
        let explanation = puzzle.explain().or_kind(Kind::InvalidInput)?;
        if trainer.note_explanation(id)? {
            self.notice(&format!("Your attempt at {id} is open, so this counts as a hint.\n"));
        }
        Ok(Explained { kata: kata.id, input, explanation })
    }
}
