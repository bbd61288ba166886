//! What a front end with an editor of its own needs: the draft, and where its attempt stands.

use std::path::PathBuf;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::attempt::new_block;
use super::check::Solution;
use super::today::SessionReview;
use super::{App, Kind, Result};
use crate::catalog::Summary;
use crate::error::{Classify, refuse};
use crate::lang;
use crate::store::kept_at;
use crate::text::{self, MEGABYTE};
use crate::trainer::{DraftFile, Trainer};

#[derive(Serialize, JsonSchema)]
pub struct Draft {
    pub file: PathBuf,
    pub language: Option<&'static str>,
    pub text: String,
    /// What a save must name, to show that it has seen this text.
    pub revision: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Desk {
    pub kata: String,
    pub attempt: Option<AttemptClock>,
    /// Today's.
    pub review: Option<SessionReview>,
    /// Those taken so far.
    pub hints: Vec<String>,
    pub hints_left: usize,
    pub revealed: bool,
    /// As in `kata start`.
    pub new_block: Option<String>,
    /// The latest comes first.
    pub past: Vec<PastAttempt>,
}

#[derive(Serialize, JsonSchema)]
pub struct AttemptClock {
    /// Null once it has been open overnight.
    pub seconds: Option<u32>,
    pub paused: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct PastAttempt {
    /// For [`App::past_attempt`].
    pub index: usize,
    #[schemars(with = "Option<String>")]
    pub at: Option<Timestamp>,
    pub language: Option<&'static str>,
    /// Whether reading it now would count as a reveal.
    pub spoils: bool,
    #[serde(skip)]
    file: PathBuf,
}

impl From<DraftFile> for Draft {
    fn from(draft: DraftFile) -> Self {
        let (revision, language) = (draft.revision(), lang::by_path(&draft.file));
        Self {
            language: language.map(|it| it.name()),
            revision,
            file: draft.file,
            text: draft.text,
        }
    }
}

/// Where a kata is optional, none means the question in hand of the interview.
impl App {
    pub fn draft(&self, kata: Option<&str>) -> Result<Option<Draft>> {
        let trainer = self.trainer()?;
        Ok(trainer.draft(id_of(&trainer, kata)?.as_deref())?.map(Draft::from))
    }

    /// Saves nothing if the draft has changed since `revision`, or is gone. The result shows which.
    pub fn save_draft(
        &self,
        kata: Option<&str>,
        revision: &str,
        text: &str,
    ) -> Result<Option<Draft>> {
        let trainer = self.trainer()?;
        Ok(trainer.save_draft(id_of(&trainer, kata)?.as_deref(), revision, text)?.map(Draft::from))
    }

    /// Keeps the loser of two versions of a draft among the past attempts.
    pub fn keep_aside(&self, kata: Option<&str>, text: &str) -> Result<()> {
        let Solution { kata, file } = self.drafted(kata)?;
        Ok(self.trainer()?.keep_aside(&kata, &file, text)?)
    }

    pub fn drafted(&self, kata: Option<&str>) -> Result<Solution> {
        let trainer = self.trainer()?;
        match trainer.draft(id_of(&trainer, kata)?.as_deref())? {
            Some(DraftFile { kata, file, .. }) => Ok(Solution { kata, file }),
            None => refuse!(NothingToDo, "there is no draft; start the kata first"),
        }
    }

    pub fn desk(&self, kata: &str) -> Result<Desk> {
        let trainer = self.trainer()?;
        let kata = trainer.catalog.problem(kata)?;
        let mut hints =
            if kata.is_elsewhere() { Vec::new() } else { kata.load()?.spec.hints.clone() };
        let marks = trainer.marks(&kata.id)?;
        let hints_left = hints.split_off(hints.len().min(marks.hints as usize)).len();
        let attempt = trainer.store.attempts()?.take(&kata.id).filter(|it| it.file.exists());
        Ok(Desk {
            attempt: attempt.map(|it| AttemptClock {
                seconds: trainer.seconds_spent(&it),
                paused: it.paused.is_some(),
            }),
            review: self.session(std::slice::from_ref(&kata.id))?.remove(0).review,
            hints,
            hints_left,
            revealed: marks.revealed,
            new_block: new_block(&trainer, &kata)?,
            past: past_attempts(&trainer, &kata)?,
            kata: kata.id,
        })
    }

    /// Its text. During an attempt, an earlier solution is as good as the model.
    pub fn past_attempt(&self, kata: &str, index: usize) -> Result<String> {
        let trainer = self.trainer()?;
        let kata = trainer.catalog.problem(kata)?;
        let Some(past) = past_attempts(&trainer, &kata)?.into_iter().find(|it| it.index == index)
        else {
            refuse!(UnknownName, "{} has no such past attempt", kata.id);
        };
        let text = text::read(&past.file, MEGABYTE).or_kind(Kind::Io)?;
        if past.spoils {
            trainer.note_reading(&kata.id)?;
        }
        Ok(text)
    }
}

fn id_of(trainer: &Trainer, name: Option<&str>) -> Result<Option<String>> {
    Ok(name.map(|name| trainer.catalog.problem(name)).transpose()?.map(|kata| kata.id))
}

fn past_attempts(trainer: &Trainer, kata: &Summary) -> Result<Vec<PastAttempt>> {
    let started = trainer.store.attempts()?.of(&kata.id).map(|open| open.started.as_second());
    let past = |(index, file): (usize, PathBuf)| {
        let (at, language) = (kept_at(&file), lang::by_path(&file).map(|it| it.name()));
        // What the start itself cleared away is dated with it.
        let spoils = started.is_some_and(|started| at.is_none_or(|at| at.as_second() <= started));
        PastAttempt { index, at, language, spoils, file }
    };
    let files = trainer.past_solutions(kata);
    Ok(files.into_iter().enumerate().rev().map(past).collect())
}
