//! `kata grade` and `kata merge`: changing the history by hand.

use std::path::PathBuf;

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::schedule::Grade;
use crate::ui::trainer::outcome;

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

pub fn grade(app: &App, console: &Console, args: &GradeArgs) -> Result<Status> {
    console.show(&app.grade(&args.kata, args.grade)?, |graded| outcome::draw_review(&graded.review))
}

pub fn merge(app: &App, console: &Console, args: &MergeArgs) -> Result<Status> {
    console.show(&app.merge(&args.file)?, outcome::draw_merged)
}
