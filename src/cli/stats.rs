//! `kata stats`: progress over all katas, or the history of one.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::trainer::stats;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata stats\n  kata stats stone4")]
pub struct Args {
    /// An id, LeetCode number or slug
    kata: Option<String>,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    match &args.kata {
        Some(kata) => console.show(&app.kata_stats(kata)?, stats::draw_kata),
        None => console.show(&app.stats()?, stats::draw),
    }
}
