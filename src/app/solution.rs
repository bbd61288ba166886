//! The model solution: seeing it, comparing with it, and giving up.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::attempt::{named_or_open, refuse_in_interview};
use super::history::Consequence;
use super::{App, Result, USUAL_LANGUAGE, language_named};
use crate::catalog::{Kata, Summary};
use crate::error::refuse;
use crate::lang::{self, Source};
use crate::store::latest_first;
use crate::trainer::{Trainer, without_statement};

#[derive(Default)]
pub struct RevealRequest {
    /// Without one: the kata just passed, else the open attempt's.
    pub kata: Option<String>,
    /// Without one: that of the last attempt.
    pub language: Option<String>,
    pub diff: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Revealed {
    pub kata: String,
    pub language: &'static str,
    pub solution: String,
    /// In Markdown.
    pub explanation: Option<String>,
    /// From the user's last attempt to the solution. Each line starts with `-`, `+` or a space.
    pub diff: Option<Vec<String>>,
    pub counts_as_again: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct GaveUp {
    pub kata: String,
    pub review: Consequence,
    /// Null for a problem that is not bundled.
    pub solution: Option<String>,
    pub explanation: Option<String>,
}

/// A kata's model solution, in the language closest to the user's.
pub(super) struct Model {
    pub source: Source,
    /// The attempt to compare it with: the latest in the language wished for, else the latest.
    attempt: Option<PathBuf>,
}

impl App {
    pub fn reveal(&self, request: &RevealRequest) -> Result<Revealed> {
        let trainer = self.trainer()?;
        let name = match &request.kata {
            Some(name) => Some(name.clone()),
            None => {
                refuse_in_interview(&trainer)?;
                trainer.kata_in_mind()?
            }
        };
        let kata = trainer.catalog.find(&named_or_open(&trainer, name.as_deref())?.id)?;
        let model = self.model(&trainer, &kata, request.language.as_deref())?;
        let diff = request.diff.then(|| model.diff(&kata)).transpose()?;
        let explanation = kata.explanation()?;
        let counts_as_again = trainer.note_reveal(&kata.id)?;
        let Source { language, text: solution, .. } = model.source;
        Ok(Revealed {
            kata: kata.id,
            language: language.name(),
            solution,
            explanation,
            diff,
            counts_as_again,
        })
    }

    /// Closes the attempt as forgotten. Without a kata, the one that was opened last.
    pub fn give_up(&self, kata: Option<&str>) -> Result<GaveUp> {
        let trainer = self.trainer()?;
        let kata = named_or_open(&trainer, kata)?;
        let (mut solution, mut explanation) = (None, None);
        if !kata.is_elsewhere() {
            let kata = kata.load()?;
            solution = Some(self.model(&trainer, &kata, None)?.source.text);
            explanation = kata.explanation()?;
        }
        let review = Consequence::new(&trainer, &kata, trainer.give_up(&kata.id)?)?;
        Ok(GaveUp { kata: kata.id, review, solution, explanation })
    }

    pub(super) fn model(
        &self,
        trainer: &Trainer,
        kata: &Kata,
        named: Option<&str>,
    ) -> Result<Model> {
        let draft = trainer.store.attempts()?.take(&kata.id).map(|attempt| attempt.file);
        let past = latest_first(trainer.past_solutions(&Summary::of(kata)), trainer.clock.now);
        let attempts: Vec<PathBuf> = draft.into_iter().filter(|f| f.exists()).chain(past).collect();
        let wished = language_named(named)?
            .or(attempts.first().and_then(|file| lang::by_path(file)))
            .or(trainer.config.language.as_ref().and_then(|name| lang::by_name(name).ok()));
        let language = wished.unwrap_or(lang::by_name(USUAL_LANGUAGE)?);
        let source = kata.model_solution(language)?;
        if let Some(wished) = wished.filter(|&wished| !lang::serves(source.language, wished)) {
            let (wished, shown) = (wished.title(), source.language.title());
            self.notice(&format!(
                "There is no model solution in {wished}; this one is in {shown}."
            ));
        }
        let is_wished =
            |file: &&PathBuf| lang::by_path(file).is_some_and(|of| of.name() == language.name());
        Ok(Model { source, attempt: attempts.iter().find(is_wished).or(attempts.first()).cloned() })
    }
}

impl Model {
    fn diff(&self, kata: &Kata) -> Result<Vec<String>> {
        let Some(file) = &self.attempt else {
            let id = &kata.id;
            refuse!(
                NothingToDo,
                "you have no attempt at {id} to compare; `kata reveal {id}` shows the solution"
            );
        };
        let attempt = Source::read(file, None)?;
        let yours = without_statement(&attempt, kata);
        let [yours, model] =
            [yours, &self.source.text].map(|text| format!("{}\n", text.trim_end()));
        let line = |tag: ChangeTag, text: &str| format!("{tag} {text}").trim_end().to_owned();
        if lang::serves(self.source.language, attempt.language) {
            let diff = TextDiff::from_lines(&yours, &model);
            return Ok(diff.iter_all_changes().map(|it| line(it.tag(), it.value())).collect());
        }
        // Lines of two languages match only by chance, so each stays in one piece.
        let yours = yours.lines().map(|text| line(ChangeTag::Delete, text));
        Ok(yours.chain(model.lines().map(|text| line(ChangeTag::Insert, text))).collect())
    }
}
