//! `kata explain`: why a kata's solution works, or its table for one input.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::game::walkthrough;
use crate::ui::pager::paged;
use crate::ui::trainer::solution;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata explain two-sum
  kata explain stone4 7
  kata explain coin-change '[1,2,5]' 11
  kata explain stone1 '[5,3,4,5]' --all")]
pub struct Args {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// An input to fill the kata's table for, written as LeetCode writes it
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Print every step of the table at once, without waiting for keys
    #[arg(long)]
    all: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    if args.arguments.is_empty() {
        let explained = app.explain(&args.kata)?;
        return console.show(&explained, |it| paged(|| solution::draw_explained(it)));
    }
    let table = app.work_table(&args.kata, &args.arguments)?;
    if !console.json {
        walkthrough::show(&table.explanation, console.is_attended() && !args.all)?;
    }
    console.show(&table, |_| {})
}
