//! `kata grade`, `kata undo` and `kata merge`: changing the history by hand.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use serde_json::json;

use super::{Context, Status, practice};
use crate::schedule::{Grade, MergeSummary};
use crate::store::read_history;
use crate::text::counted;
use crate::trainer::Outcome;
use crate::ui::say;
use crate::ui::terminal::{harmless, print_json};
use crate::ui::trainer::{graded, outcome, paragraph, when};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata grade stone4 easy")]
pub struct GradeArgs {
    /// An id, LeetCode number or slug
    kata: String,
    /// again, hard, good or easy
    grade: Grade,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata merge ~/Downloads/progress.toml")]
pub struct MergeArgs {
    /// The other machine's progress.toml. It is only read
    file: PathBuf,
}

pub fn grade(context: &Context, args: GradeArgs) -> Result<Status> {
    let (trainer, kata) = (context.trainer()?, context.catalog()?.find(&args.kata)?);
    let reviewed = trainer.grade(&kata, args.grade)?;
    if context.json {
        let review = practice::review_document(&Outcome::Recorded(reviewed));
        print_json(&json!({"kata": kata.id, "review": review}))?;
    } else {
        outcome::draw_review(&kata, &reviewed, trainer.clock.today());
    }
    Ok(Status::Success)
}

pub fn undo(context: &Context) -> Result<Status> {
    let trainer = context.trainer()?;
    let (kata, review, memory) =
        trainer.undo()?.context("there is no review to take back; `kata start` begins one")?;
    let due = memory.map(|memory| memory.due);
    if context.json {
        let undone = json!({"day": review.day, "grade": review.grade});
        print_json(&json!({"kata": kata, "undone": undone, "due": due}))?;
    } else {
        let (kata, grade) = (harmless(&kata), graded(review.grade));
        paragraph(&format!("Took back the review of {kata} on {} ({grade}).", review.day));
        match due {
            Some(day) => say!("It is due {}.", when(day, trainer.clock.today())),
            None => say!("It counts as new again."),
        }
    }
    Ok(Status::Success)
}

pub fn merge(context: &Context, args: MergeArgs) -> Result<Status> {
    let file = if args.file.is_dir() { args.file.join("progress.toml") } else { args.file };
    let summary = context.trainer()?.merge(read_history(&file)?)?;
    let MergeSummary { added, regraded, undone } = summary;
    if context.json {
        print_json(&summary)?;
    } else if summary == MergeSummary::default() {
        say!("Nothing new: your history already has every review in that file.");
    } else {
        say!("Merged: {} added, {regraded} regraded, {undone} undone.", counted(added, "review"));
    }
    Ok(Status::Success)
}
