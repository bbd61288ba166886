//! `kata explain`: a kata's table for one input, filled step by step.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::game::walkthrough;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata explain stone4 7
  kata explain coin-change '[1,2,5]' 11
  kata explain stone1 '[5,3,4,5]' --all")]
pub struct Args {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// The arguments, written as LeetCode writes them
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Print every step at once, without waiting for keys
    #[arg(long)]
    all: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let explained = app.explain(&args.kata, &args.arguments)?;
    if !console.json {
        walkthrough::show(&explained.explanation, console.is_attended() && !args.all)?;
    }
    console.show(&explained, |_| {})
}
