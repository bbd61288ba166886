//! `kata explain`: a kata's table for one input, filled step by step.

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::{Context, Status, arguments};
use crate::game::explain::Explanation;
use crate::game::words::listed;
use crate::judge::insight;
use crate::ui::game::walkthrough;
use crate::ui::note;
use crate::ui::terminal::{is_interactive, print_json};
use crate::value::Value;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata explain stone4 7
  kata explain coin-change '[1,2,5]' 11
  kata explain stone1 '[5,3,4,5]' --all")]
pub struct Args {
    /// An id, a LeetCode number or a slug
    kata: String,
    /// The arguments, written as LeetCode writes them
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Print every step at once, without waiting for keys
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Document<'a> {
    kata: &'a str,
    input: &'a [Value],
    #[serde(flatten)]
    explanation: &'a Explanation,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let catalog = context.catalog()?;
    let kata = catalog.find(&args.kata)?;
    let id = kata.id.as_str();
    let no_table = || {
        let others = insight::katas_with_table(&catalog);
        let others: Vec<&str> = others.iter().map(|kata| kata.id.as_str()).collect();
        format!("{id} has no table to draw; try a kata that has: {}", listed(&others, "or"))
    };
    ensure!(insight::has_table(&kata), no_table());
    let input = arguments::parse(&kata, &args.arguments)?;
    let explanation = insight::puzzle(&kata, &input).with_context(no_table)?.explain()?;
    if context.trainer()?.note_explanation(id)? {
        note!("Your attempt at {id} is open, so this counts as a hint.\n");
    }
    if context.json {
        print_json(&Document { kata: id, input: &input, explanation: &explanation })?;
    } else {
        walkthrough::show(&explanation, is_interactive() && !args.all)?;
    }
    Ok(Status::Success)
}
