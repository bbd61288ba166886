//! `kata stats`: progress over all katas, or the history of one.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::trainer::stats;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata stats\n  kata stats stone4")]
pub struct Args {
    /// An id, LeetCode number, slug or URL
    kata: Option<String>,
    /// Only this set
    #[arg(long, conflicts_with = "kata")]
    set: Option<String>,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    match &args.kata {
        Some(kata) => console.show(&app.kata_stats(kata)?, |it| paged(|| stats::draw_kata(it))),
        None => console.show(&app.stats(args.set.as_deref())?, |it| paged(|| stats::draw(it))),
    }
}
