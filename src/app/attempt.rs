//! Opening an attempt, and taking hints during it.

use std::path::PathBuf;

use anyhow::Context;
use schemars::JsonSchema;
use serde::Serialize;

use super::blocks::Block;
use super::catalogue::Heading;
use super::check::Solution;
use super::problem::Problem;
use super::task::{Task, first_draft};
use super::{App, Result, USUAL_LANGUAGE};
use crate::catalog::Summary;
use crate::catalog::blocks::lesson;
use crate::error::refuse;
use crate::lang::{self, Language};
use crate::trainer::{Agenda, Opened, Starter, Survey, Trainer, is_untouched};

#[derive(Clone, Default)]
pub struct StartRequest {
    /// Without one: the next of the day's tasks that is a draft.
    pub kata: Option<String>,
    pub language: Option<String>,
    /// Whether the statement goes into the file too, for an editor that will cover the screen.
    pub with_statement: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Started {
    pub kata: String,
    pub file: PathBuf,
    pub language: String,
    /// Whether the file holds a draft from before.
    pub resumed: bool,
    /// Where to solve a problem that is not bundled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The block, if this is the user's first sight of it and it has a lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_block: Option<String>,
    /// Whether a previous solution was moved out of sight.
    #[serde(skip)]
    pub archived: bool,
    #[serde(skip)]
    pub heading: Heading,
    #[serde(skip)]
    pub par_minutes: u32,
    #[serde(skip)]
    pub problem: Option<Problem>,
}

#[derive(Serialize, JsonSchema)]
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
        let (trainer, problem) = (self.trainer()?, self.problem_to_start(request)?);
        let kata = (!problem.is_elsewhere()).then(|| problem.load()).transpose()?;
        let language =
            self.choose_language(&trainer, Some(&problem.id), request.language.as_deref())?;
        let starter = match &kata {
            Some(kata) => Starter::new(kata, language, request.with_statement)?,
            None => Starter::link(&problem, language),
        };
        let new_block = new_block(&trainer, &problem)?;
        let Opened { attempt, is_resumed, did_archive } = trainer.start(&problem.id, &starter)?;
        Ok(Started {
            kata: attempt.kata,
            file: attempt.file,
            language: attempt.language,
            resumed: is_resumed,
            url: problem.url().filter(|_| problem.is_elsewhere()),
            new_block,
            archived: did_archive,
            heading: Heading::of(&problem),
            par_minutes: problem.par_minutes,
            problem: kata.map(Problem::of).transpose()?,
        })
    }

    /// The block whose lesson is worth offering before this start sets the clock going.
    pub fn lesson_before(&self, request: &StartRequest) -> Result<Option<Block>> {
        let block = new_block(&self.trainer()?, &self.problem_to_start(request)?)?;
        block.map(|id| Ok(self.block_named(&id, request.language.as_deref())?.0)).transpose()
    }

    fn problem_to_start(&self, request: &StartRequest) -> Result<Summary> {
        match &request.kata {
            Some(name) => Ok(self.catalog().problem(name)?),
            None => next_to_write(&self.survey(None)?),
        }
    }

    /// Whether starting would fall back on the usual language, so that it is worth asking first.
    pub fn lacks_language(&self, request: &StartRequest) -> Result<bool> {
        let store = self.store();
        Ok(request.language.is_none()
            && store.config()?.language.is_none()
            && store.attempts()?.of(&self.problem_to_start(request)?.id).is_none())
    }

    /// The one named, else the open attempt's, else the saved one. The first choice is saved.
    pub(super) fn choose_language(
        &self,
        Trainer { store, config, .. }: &Trainer,
        kata: Option<&str>,
        named: Option<&str>,
    ) -> Result<&'static dyn Language> {
        let attempts = store.attempts()?;
        let chosen = match (named, kata.and_then(|kata| attempts.of(kata)), &config.language) {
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
        let kata = trainer.catalog.find(&named_or_open(&trainer, kata)?.id)?;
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

pub(super) fn new_block(trainer: &Trainer, kata: &Summary) -> Result<Option<String>> {
    let is_first = trainer.opens_its_block(kata)?;
    let block = kata.block.as_deref().filter(|_| is_first);
    Ok(block.map(lesson).transpose()?.flatten().map(|lesson| lesson.id))
}

pub(super) fn named_or_open(trainer: &Trainer, name: Option<&str>) -> Result<Summary> {
    let name = match name {
        Some(name) => Some(name.to_owned()),
        None => {
            refuse_in_interview(trainer)?;
            trainer.latest_attempt()?.map(|attempt| attempt.kata)
        }
    };
    match name {
        Some(name) => Ok(trainer.catalog.problem(&name)?),
        None => {
            refuse!(NothingToDo, "no attempt is open; begin one with `kata start`, or name a kata")
        }
    }
}

/// Where no kata is named, one is not to be guessed during an interview.
pub(super) fn refuse_in_interview(trainer: &Trainer) -> Result<()> {
    if trainer.is_interviewing()? {
        refuse!(
            NothingToDo,
            "an interview is under way, and has no help; go on with `kata mock`, or end it with `kata mock --end`"
        );
    }
    Ok(())
}

/// The day's first draft, and once the day is done whatever would come next.
fn next_to_write(survey: &Survey) -> Result<Summary> {
    let overview = survey.overview();
    let study = survey.study(&overview)?;
    let Agenda { tasks, reviews, waiting } = study.agenda();
    let tasks = [tasks, reviews, waiting].map(|tasks| Task::all(&study, &tasks));
    let next = (tasks.iter().find_map(|tasks| first_draft(tasks)))
        .and_then(|task| overview.of(&task.kata))
        .or(study.next_new());
    match (next, &study.set) {
        (Some(standing), _) => Ok(standing.kata.clone()),
        (None, Some(set)) => refuse!(
            NothingToDo,
            "nothing is due, and you have met every kata in {set}; name a kata, or go on to the rest with `kata {}`",
            if study.is_planned { "plan --set all" } else { "config set --unset" }
        ),
        (None, None) => refuse!(
            NothingToDo,
            "nothing is due, and you have met every kata; name one to review it early, \
             or drill one of `kata blocks`"
        ),
    }
}
