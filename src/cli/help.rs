//! `kata hint`, `kata reveal` and `kata give-up`: for when memory fails.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use colored::Colorize;
use serde_json::json;

use super::{Context, Status, practice, start};
use crate::catalog::Kata;
use crate::lang::{self, Source};
use crate::text::{self, MEGABYTE};
use crate::ui::terminal::print_json;
use crate::ui::trainer::{attempt, heading, outcome, solution};
use crate::ui::{note, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata hint\n  kata hint stone4")]
pub struct HintArgs {
    /// An id, LeetCode number or slug [default: the open attempt]
    kata: Option<String>,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata reveal\n  kata reveal stone4 --diff")]
pub struct RevealArgs {
    /// An id, LeetCode number or slug [default: the open attempt, else the last review]
    kata: Option<String>,
    /// The language of the solution [default: that of your last attempt]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// Show how it differs from your last attempt
    #[arg(long)]
    diff: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata give-up\n  kata give-up stone4")]
pub struct GiveUpArgs {
    /// An id, LeetCode number or slug [default: the open attempt]
    kata: Option<String>,
}

pub fn hint(context: &Context, args: HintArgs) -> Result<Status> {
    let kata = practice::named_or_open(context, args.kata.as_deref())?;
    let hints = &kata.spec.hints;
    let taken = context.trainer()?.take_hint(&kata.id, hints.len())?;
    if context.json {
        let (seen, left) = (&hints[..taken], hints.len() - taken);
        print_json(&json!({"kata": kata.id, "hint": seen.last(), "hints": seen, "left": left}))?;
    } else {
        solution::draw_hints(hints, 0, taken);
        if taken == hints.len() {
            let gap = if taken > 0 { "\n" } else { "" };
            say!("{gap}There are no more hints. To see the solution: kata reveal");
        }
    }
    Ok(Status::Success)
}

pub fn reveal(context: &Context, args: RevealArgs) -> Result<Status> {
    let trainer = context.trainer()?;
    let mut name = args.kata;
    if name.is_none() && practice::latest_attempt(context)?.is_none() {
        let history = trainer.store.history()?;
        name = history.all_reviews().max_by_key(|(_, review)| review.at).map(|(id, _)| id.into());
    }
    let kata = practice::named_or_open(context, name.as_deref())?;
    let model = Model::choose(context, &kata, args.lang.as_deref())?;
    let diff = args.diff.then(|| model.diff(&kata)).transpose()?;
    let costs = trainer.note_reveal(&kata.id)?;
    if context.json {
        print_json(&json!({
            "kata": kata.id, "language": model.source.language.name(), "solution": model.source.text,
            "diff": diff, "counts_as_again": costs,
        }))?;
        return Ok(Status::Success);
    }
    match diff {
        Some(lines) => solution::draw_diff(&lines),
        None => solution::draw_source(&model.source.text),
    }
    // On stderr, so that the output is the source and nothing else.
    if costs {
        note!("\n{}", REVEALED.dimmed());
    }
    Ok(Status::Success)
}

pub const REVEALED: &str = "This review will be graded again. Now write it without looking.";

pub fn give_up(context: &Context, args: GiveUpArgs) -> Result<Status> {
    let kata = practice::named_or_open(context, args.kata.as_deref())?;
    abandon(context, &kata).map(|()| Status::Success)
}

/// Closes the attempt as forgotten, and shows what there was to remember.
pub fn abandon(context: &Context, kata: &Kata) -> Result<()> {
    let trainer = context.trainer()?;
    let model = Model::choose(context, kata, None)?;
    let outcome = trainer.give_up(kata)?;
    if context.json {
        let review = practice::review_document(&outcome);
        print_json(&json!({"kata": kata.id, "review": review, "solution": model.source.text}))?;
    } else {
        model.draw();
        outcome::draw(kata, &outcome, trainer.clock.today());
    }
    Ok(())
}

/// A kata's model solution, in the language closest to the user's.
pub struct Model {
    source: Source,
    /// The user's draft and past solutions, latest first.
    attempts: Vec<PathBuf>,
}

impl Model {
    pub fn choose(context: &Context, kata: &Kata, flag: Option<&str>) -> Result<Self> {
        let trainer = context.trainer()?;
        let draft = trainer.store.attempts()?.take(&kata.id).map(|attempt| attempt.file);
        let past = trainer.store.archive(&kata.id).solutions().into_iter().rev();
        let attempts: Vec<PathBuf> = draft.into_iter().filter(|f| f.exists()).chain(past).collect();
        let wishes = [
            flag.map(lang::by_name).transpose()?,
            attempts.first().and_then(|file| lang::by_path(file)),
            trainer.config.language.and_then(|name| lang::by_name(&name).ok()),
        ];
        let wished = wishes.into_iter().flatten().next();
        let source =
            kata.model_solution(wished.unwrap_or(lang::by_name(start::USUAL_LANGUAGE)?))?;
        if let Some(wished) = wished.filter(|wished| wished.name() != source.language.name()) {
            let (wished, shown) = (wished.title(), source.language.title());
            note!("There is no model solution in {wished}; this one is in {shown}.");
        }
        Ok(Self { source, attempts })
    }

    pub fn draw(&self) {
        heading("Model solution");
        solution::draw_source(&self.source.text);
    }

    pub fn diff(&self, kata: &Kata) -> Result<Vec<String>> {
        let is_comparable = |file: &&Path| {
            lang::by_path(file).is_some_and(|of| of.name() == self.source.language.name())
        };
        let yours = self.attempts.iter().map(PathBuf::as_path).find(is_comparable);
        let yours = yours.with_context(|| {
            let (id, language) = (&kata.id, self.source.language.name());
            format!("you have no attempt at {id} in {language} to compare; `kata reveal {id}` shows the solution")
        })?;
        let yours = text::read(yours, MEGABYTE)?;
        let statement = attempt::statement_as_comment(kata, self.source.language)?;
        Ok(solution::diff(yours.strip_prefix(&statement).unwrap_or(&yours), &self.source.text))
    }
}
