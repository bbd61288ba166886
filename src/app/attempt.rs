//! Opening an attempt, and taking hints during it.

use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;

use super::catalogue::Statement;
use super::check::Solution;
use super::{App, Result, USUAL_LANGUAGE};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::lang::{self, Language};
use crate::trainer::{Opened, Queue, Starter, Trainer, is_untouched};

#[derive(Clone, Default)]
pub struct StartRequest {
    /// Without one: the next kata due, else the next new one.
    pub kata: Option<String>,
    pub language: Option<String>,
    /// Whether the statement goes into the file too, for an editor that will cover the screen.
    pub with_statement: bool,
}

#[derive(Serialize)]
pub struct Started {
    pub kata: String,
    pub file: PathBuf,
    pub language: String,
    /// Whether the file holds a draft from before.
    pub resumed: bool,
    /// Whether a previous solution was moved out of sight.
    #[serde(skip)]
    pub archived: bool,
    #[serde(skip)]
    pub statement: Statement,
}

#[derive(Serialize)]
pub struct Hints {
    pub kata: String,
    /// The latest of `hints`.
    pub hint: Option<String>,
    pub hints: Vec<String>,
    pub left: usize,
}

impl Started {
    pub fn solution(&self) -> Solution {
        Solution { kata: self.kata.clone(), file: self.file.clone() }
    }
}

impl App {
    pub fn start(&self, request: &StartRequest) -> Result<Started> {
        let trainer = self.trainer()?;
        let kata = kata_to_start(&trainer, request)?;
        let language = self.choose_language(&trainer, &kata, request.language.as_deref())?;
        let starter = Starter::new(&kata, language, request.with_statement)?;
        let Opened { attempt, is_resumed, did_archive } = trainer.start(&kata.id, &starter)?;
        Ok(Started {
            kata: attempt.kata,
            file: attempt.file,
            language: attempt.language,
            resumed: is_resumed,
            archived: did_archive,
            statement: Statement::of(kata, language)?,
        })
    }

    /// Whether starting would fall back on the usual language, so that it is worth asking first.
    pub fn lacks_language(&self, request: &StartRequest) -> Result<bool> {
        let trainer = self.trainer()?;
        Ok(request.language.is_none()
            && trainer.config.language.is_none()
            && trainer.store.attempts()?.of(&kata_to_start(&trainer, request)?.id).is_none())
    }

    /// The one named, else the open attempt's, else the saved one. The first choice is saved.
    fn choose_language(
        &self,
        Trainer { store, config, .. }: &Trainer,
        kata: &Kata,
        named: Option<&str>,
    ) -> Result<&'static dyn Language> {
        let chosen = match (named, store.attempts()?.of(&kata.id), &config.language) {
            (Some(name), ..) => lang::by_name(name)?,
            (None, Some(open), _) => return Ok(lang::by_name(&open.language)?),
            (None, None, Some(name)) => lang::by_name(name)
                .with_context(|| format!("`language` in {}", store.config_path().display()))?,
            (None, None, None) => {
                self.notice(&format!(
                    "Using {USUAL_LANGUAGE}. To choose: kata config language NAME"
                ));
                return Ok(lang::by_name(USUAL_LANGUAGE)?);
            }
        };
        if config.language.is_none() {
            let name = chosen.name();
            store.configure("language", Some(name))?;
            self.notice(&format!(
                "Your language is {name}. To change it: kata config language NAME\n"
            ));
        }
        Ok(chosen)
    }

    /// Shows one more hint. Without a kata, that of the open attempt.
    pub fn hint(&self, kata: Option<&str>) -> Result<Hints> {
        let trainer = self.trainer()?;
        let kata = named_or_open(&trainer, kata)?;
        let all = &kata.spec.hints;
        let hints = all[..trainer.take_hint(&kata.id, all.len())?].to_vec();
        let (hint, left) = (hints.last().cloned(), all.len() - hints.len());
        Ok(Hints { kata: kata.id, hint, hints, left })
    }

    /// Stops an attempt's clock until it is started again.
    pub fn pause(&self, kata: &str) -> Result<()> {
        Ok(self.trainer()?.pause(kata)?)
    }

    pub fn is_open(&self, kata: &str) -> Result<bool> {
        Ok(self.store().attempts()?.of(kata).is_some())
    }

    /// Whether a text is still the starter of the open attempt, which is not worth a failed check.
    pub fn is_blank(&self, kata: &str, text: &str) -> Result<bool> {
        Ok(self.store().attempts()?.of(kata).is_some_and(|attempt| is_untouched(attempt, text)))
    }
}

pub(super) fn named_or_open(trainer: &Trainer, name: Option<&str>) -> Result<Kata> {
    let name = match name {
        Some(name) => Some(name.to_owned()),
        None => trainer.latest_attempt()?.map(|attempt| attempt.kata),
    };
    match name {
        Some(name) => Ok(trainer.catalog.find(&name)?),
        None => {
            refuse!(NothingToDo, "no attempt is open; begin one with `kata start`, or name a kata")
        }
    }
}

fn kata_to_start(trainer: &Trainer, request: &StartRequest) -> Result<Kata> {
    if let Some(name) = &request.kata {
        return Ok(trainer.catalog.find(name)?);
    }
    let overview = trainer.overview()?;
    let queue = Queue::new(&overview, trainer.config.daily_minutes);
    let next = match queue.today.first().or(queue.waiting.first()) {
        Some(due) => due.kata,
        None => match (trainer.next_new(&overview)?, &trainer.config.set) {
            (Some(new), _) => new,
            (None, Some(set)) => refuse!(
                NothingToDo,
                "nothing is due, and you have met every kata in {set}; name a kata, \
                 or go on to the rest with `kata config set --unset`"
            ),
            (None, None) => refuse!(
                NothingToDo,
                "nothing is due, and you have met every kata; name one to review it early, \
                 or drill one of `kata blocks`"
            ),
        },
    };
    Ok(next.load()?)
}
