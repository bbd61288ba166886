//! Making the schedule one's own: notes, suspending katas, and dropping an attempt.

use schemars::JsonSchema;
use serde::Serialize;

use super::attempt::named_or_open;
use super::{App, Result};

#[derive(Serialize, JsonSchema)]
pub struct KataNote {
    pub kata: String,
    pub note: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Suspended {
    pub katas: Vec<String>,
    pub suspended: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Discarded {
    pub kata: String,
    /// False if the draft was still blank.
    pub archived: bool,
}

impl App {
    /// Shows the note, after setting it if there is a text. An empty one removes it.
    pub fn note(&self, kata: &str, text: Option<&str>) -> Result<KataNote> {
        let trainer = self.trainer()?;
        let kata = trainer.catalog.problem(kata)?.id;
        if let Some(text) = text {
            trainer.set_note(&kata, text)?;
        }
        Ok(KataNote { note: trainer.history()?.note(&kata), kata })
    }

    /// Takes katas off the schedule, or puts them back. One unknown name changes none.
    pub fn suspend(&self, names: &[String], suspended: bool) -> Result<Suspended> {
        let trainer = self.trainer()?;
        let ids = names.iter().map(|name| Ok(trainer.catalog.problem(name)?.id));
        let katas = ids.collect::<Result<Vec<_>>>()?;
        trainer.set_suspended(&katas, suspended)?;
        Ok(Suspended { katas, suspended })
    }

    /// Closes an attempt with no grade. Without a kata, the one that was opened last.
    pub fn discard(&self, kata: Option<&str>) -> Result<Discarded> {
        let trainer = self.trainer()?;
        let kata = named_or_open(&trainer, kata)?.id;
        Ok(Discarded { archived: trainer.discard(&kata)?, kata })
    }
}
