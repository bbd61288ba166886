//! `kata grade` and `kata merge`: changing the history by hand.

use std::path::PathBuf;

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::schedule::Grade;
use crate::ui::trainer::outcome;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata grade stone4 easy")]
pub struct GradeArgs {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// again, hard, good or easy
    grade: Grade,
    /// It was a card: you said the approach, and did not write it
    #[arg(long)]
    card: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata merge ~/Downloads/progress.toml")]
pub struct MergeArgs {
    /// The other machine's progress.toml. It is only read
    file: PathBuf,
}

pub fn grade(app: &App, console: &Console, args: &GradeArgs) -> Result<Status> {
    let GradeArgs { kata, grade, card } = args;
    let graded = if *card { app.grade_card(kata, *grade, None) } else { app.grade(kata, *grade) }?;
    console.show(&graded, |graded| {
        outcome::draw_review(&graded.review);
        outcome::draw_note(graded.review.note.as_deref());
    })
}

pub fn merge(app: &App, console: &Console, args: &MergeArgs) -> Result<Status> {
    console.show(&app.merge(&args.file)?, outcome::draw_merged)
}
